// What the benchmarks run inside a page.

const sleep = (
  (timer) => (ms) =>
    new Promise((resolve) => timer(resolve, ms))
)(setTimeout);

// The browser's own measure, from the input to the frame on the screen, in steps of 8 ms.
const SHORTEST_REPORTED_MS = 16;
const UNREPORTED_MS = 8;
const inputs = [];
new PerformanceObserver((list) => inputs.push(...list.getEntries())).observe({
  type: "event",
  durationThreshold: SHORTEST_REPORTED_MS,
});
// The quickest inputs get no entry. A later key, made slow enough for one, shows that none is coming.
addEventListener(
  "keydown",
  () => {
    for (const end = performance.now() + SHORTEST_REPORTED_MS; performance.now() < end;);
  },
  true,
);
// Our board moves on the click, and chessground on the press. Each is timed from its own input.
const MOVED_BY = { click: "checkers-board", mousedown: "cg-board" };
const latest = {};
for (const [name, board] of Object.entries(MOVED_BY)) {
  addEventListener(name, (event) => event.target.closest(board) && (latest[name] = event), true);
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

  /** Put a stock chessground, as wide as our squares, just above the board that is timed. */
  async addChessground(script) {
    const { Chessground } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    const figure = document.querySelector("#timed + figure");
    probes.board = figure.querySelector("checkers-board");
    await probes.until(() => probes.board.position);
    const { width } = figure.querySelector("[role=grid]").getBoundingClientRect();
    const wrap = document.createElement("div");
    wrap.style.cssText = `width: ${width}px; height: ${width}px; margin: auto`;
    figure.before(wrap);
    probes.chessground = Chessground(wrap);
    scrollBy(0, wrap.getBoundingClientRect().top - 100);
    await sleep(500);
  },

  async loadPython() {
    probes.board.wake();
    await probes.until(() => probes.board.dataset.rules === "ready");
  },

  /** A number is one of our squares, and a name such as "e4" one of chessground's. */
  centre(square) {
    const ours = typeof square === "number";
    const element = ours ? probes.board.squares.cell(square) : document.querySelector("cg-board");
    const { x, y, width } = element.getBoundingClientRect();
    if (ours) return [x + width / 2, y + width / 2];
    const [file, rank] = ["abcdefgh".indexOf(square[0]), 8 - square[1]];
    return [x + ((file + 0.5) * width) / 8, y + ((rank + 0.5) * width) / 8];
  },

  /** A click must not pay for the end of the one before, on either board. */
  async rest() {
    await Promise.all(document.getAnimations().map((each) => each.finished));
    await probes.until(() => !probes.chessground.state.animation.current);
    await sleep(100);
  },

  /** The milliseconds from input to paint of each board's last move. A key must have followed. */
  async timeMoves(...squares) {
    const reached = [probes.board.last?.path.at(-1), probes.chessground.state.lastMove?.at(-1)];
    if (`${reached}` !== `${squares}`) throw new Error(`The moves did not reach ${squares}`);
    const entry = (name, { timeStamp }) =>
      inputs.find((each) => each.name === name && each.startTime > timeStamp - 1);
    await probes.until(() => entry("keydown", latest.click));
    return Object.keys(MOVED_BY).map((name) => {
      const made = entry(name, latest[name]);
      return made?.startTime < latest[name].timeStamp + 1 ? made.duration : UNREPORTED_MS;
    });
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
      await probes.until(() => play.game.result || (board.position && !board.waiting));
    }
  },

  /** Follow a link by instant navigation. A full page load would end this call with an error. */
  async turnTo(url) {
    const old = document.querySelector("article");
    old.appendChild(Object.assign(document.createElement("a"), { href: url })).click();
    // A game to guess fetches its script only when it nears the screen.
    const waiting = "article :not(:defined, checkers-guess)";
    await probes.until(() => !old.isConnected && !document.querySelector(waiting));
    await sleep(50);
  },
};
window.probes = probes;
