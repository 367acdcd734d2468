// What cannot wait for the modules. Every lesson loads it, so it does as little as it can.

// A frame stays blank until `alone.js` has hidden the page round its widget, or has failed to.
if (/[?&]embed=/.test(location.search)) document.body.animate({ opacity: [0, 0] }, 9000);

if (location.protocol === "file:")
  document.head.appendChild(document.createElement("script")).src =
    `${/** @type {HTMLScriptElement} */ (document.currentScript).src}/../portable.js`;
