// The one classic script of a site's page. Every lesson loads it, so it does as little as it can.

const { src, parentElement: holder } = /** @type {HTMLScriptElement} */ (document.currentScript);

if (location.protocol === "file:")
  document.head.appendChild(document.createElement("script")).src = `${src}/../portable.js`;
else holder?.dataset.scripts?.split(" ").map((name) => import(`${src}/../${name}`));
