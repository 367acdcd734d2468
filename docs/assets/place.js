// Keeps the reader's place across a change of language: the section, and how far through it.

const KEY = "site-place";
const article = () => document.querySelector("article");
const headings = () => [...article().querySelectorAll(":scope > :is(h2, h3)")];

/** The top and the height of a section. Number 0 is the text before the first heading. */
function section(number) {
  const tops = headings().map((each) => each.getBoundingClientRect().top + scrollY);
  const edges = [0, ...tops, document.body.scrollHeight];
  return [edges[number], edges[number + 1] - edges[number]];
}

function leave(event) {
  const link = event.target.closest?.(".site-language");
  if (!link) return;
  // A tool has already put its own address there.
  link.search ||= location.search;
  link.hash ||= location.hash;
  const all = headings();
  // What is read lies below the header, so the place is measured from a quarter of the way down.
  const eye = innerHeight / 4;
  const number = all.filter((each) => each.getBoundingClientRect().top <= eye).length;
  const [top, height] = section(number);
  const part = scrollY && (scrollY + eye - top) / height;
  const id = all[number - 1]?.id;
  sessionStorage[KEY] = JSON.stringify([link.pathname, id, scrollY && number, part]);
}

function arrive([path, id, number, part]) {
  if (path !== location.pathname) return;
  const all = headings();
  // A translation may have anchors of its own, or fewer sections.
  number = (number && all.findIndex((each) => each.id === id) + 1) || Math.min(number, all.length);
  // Boards may still grow, so the place is held for a moment, or until the reader acts.
  const holding = new ResizeObserver(() => {
    const [top, height] = section(number);
    scrollTo({ top: top + part * height - innerHeight / 4, behavior: "instant" });
  });
  holding.observe(article());
  const release = () => holding.disconnect();
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, release, { once: true, passive: true });
  setTimeout(release, 2000);
}

try {
  const place = sessionStorage[KEY];
  delete sessionStorage[KEY];
  if (place) arrive(JSON.parse(place));
  addEventListener("click", leave);
} catch (error) {
  console.warn("The place on the page cannot be kept:", error);
}
