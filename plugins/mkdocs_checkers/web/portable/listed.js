// A site that is meant for a disk only lists its modules. If it is served, this loads them.

if (location.protocol !== "file:") {
  const { src, parentElement: holder } = /** @type {HTMLScriptElement} */ (document.currentScript);
  holder?.dataset.scripts?.split(" ").map((name) => import(`${src}/../${name}`));
}
