// What `bench_browser.py` runs inside a page.

const sleep = ((timer) => (ms) => new Promise((resolve) => timer(resolve, ms)))(setTimeout);

// The browser's own measure, from the input to the frame on the screen, in steps of 8 ms.
const SHORTEST_REPORTED_MS = 16;
const UNREPORTED_MS = 8;
const inputs = [];
new PerformanceObserver((list) => inputs.push(...list.getEntries())).observe({
  type: "event",
  durationThreshold: SHORTEST_REPORTED_MS,
});
let clicked = 0;
addEventListener("click", (event) => (clicked = event.timeStamp), true);

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const probes = {
  async until(test) {
    const deadline = performance.now() + 120_000;
    while (!test()) {
      if (performance.now() > deadline) throw new Error(`Gave up waiting for ${test}`);
      await sleep(10);
    }
  },

  async askAtFirstTouch(fen) {
    const script = document.querySelector("script[src*='assets/checkers']").src;
    const { rules } = await import(new URL("core.js", script));
    if (rules.state !== "idle") throw new Error("Python started before the touch");
    probes.firstAnswer = new Promise((resolve) =>
      addEventListener("pointerdown", resolve, { once: true }),
    ).then(async (touch) => {
      await rules.ask({ op: "describe", fen, moves: [] });
      return performance.now() - touch.timeStamp;
    });
  },

  async timeBareWorker() {
    const started = performance.now();
    await new Promise((onmessage, onerror) =>
      Object.assign(new Worker("worker.js", { type: "module" }), { onmessage, onerror }),
    );
    return performance.now() - started;
  },

  centres(board, squares) {
    return squares.map((square) => centre(board.querySelector(`[data-square="${square}"]`)));
  },

  /**
   * The least that a click can show: a button that counts. It lies over the page, since among the
   * text it would take three times as long, mostly in hit tests, and flatter the board.
   */
  addButton(board) {
    const button = Object.assign(document.createElement("button"), { id: "bare", textContent: 0 });
    button.addEventListener("click", () => button.textContent++);
    button.style.cssText = "position: fixed; top: 60px; left: 8px; z-index: 9";
    document.body.append(button);
    board.scrollIntoView({ block: "center" });
  },

  buttonCentre() {
    return centre(document.getElementById("bare"));
  },

  async lastClick(board) {
    const entry = () => inputs.find((each) => each.name === "click" && each.startTime > clicked - 1);
    // An entry follows its frame, and there is none for the quickest clicks.
    await probes.until(() => entry() || performance.now() > clicked + 2000);
    const loading = board.dataset.rules === "loading";
    // The next click must not pay for the end of this one.
    await Promise.all(board.getAnimations({ subtree: true }).map((each) => each.finished));
    await sleep(150);
    return { ms: entry()?.duration ?? UNREPORTED_MS, loading };
  },

  /** From asking for the next puzzle, and at once making a move in it, until that is judged. */
  async timeNextPuzzle() {
    const { board } = document.querySelector("checkers-exercise");
    const started = performance.now();
    board.wake();
    document.querySelector("[data-do=next]").click();
    await probes.until(() => board.position);
    for (const square of board.position.moves[0].path) board.squares.cell(square).click();
    await probes.until(() => board.dataset.verdict);
    const taken = performance.now() - started;
    await sleep(2000); // By the later puzzles, the runtime has the whole line.
    return taken;
  },

  /** Choose an export, and wait until the progress page has drawn it and says so. */
  async import(text) {
    const input = document.querySelector("checkers-progress [type=file]");
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "export.json"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
    await probes.until(() => document.querySelector(".ck-alert").textContent);
  },

  /** Make a move in a game of two players, and wait until the board is at rest. */
  async move() {
    const { board } = document.querySelector("checkers-play");
    const before = board.dataset.fen;
    for (const square of board.position.moves[0].path) board.squares.cell(square).click();
    if (board.dataset.fen === before) throw new Error("The board refused a move");
    for (const animation of board.getAnimations({ subtree: true })) animation.cancel();
    await probes.until(() => board.position && !board.waiting);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  },

  /** The engine waits before it replies, for the reader's sake. */
  skipPauses() {
    const timer = setTimeout;
    window.setTimeout = (action, ms, ...rest) => timer(action, ms < 1000 ? 0 : ms, ...rest);
  },

  /** Play arbitrary moves against the Expert until the game ends. */
  async playGame(seed) {
    const play = document.querySelector("checkers-play");
    const { board } = play;
    await probes.until(() => play.state.phase.name === "playing");
    play.panel.field("coach").checked = false;
    play.panel.action("new").click();
    play.querySelector("[name=level][value='4']").click();
    play.panel.action("begin").click();
    await probes.until(() => !play.game.moves.length && board.position);
    for (let turn = 0; turn < 100 && !play.game.result; turn++) {
      const { moves } = board.position;
      seed = (seed * 48271) % 2147483647;
      for (const square of moves[seed % moves.length].path) board.squares.cell(square).click();
      if (play.game.moves.length <= 2 * turn) throw new Error("The board refused a move");
      await probes.until(
        () => play.game.result || (board.position && !board.waiting),
      );
    }
  },

  /** Follow a link of the menu. A full page load would end this call with an error. */
  async turnTo(url) {
    const old = document.querySelector("article");
    [...document.querySelectorAll("a.md-nav__link")].find((link) => link.href === url).click();
    await probes.until(() => !old.isConnected && !document.querySelector("article :not(:defined)"));
    await sleep(50);
  },
};
window.probes = probes;
