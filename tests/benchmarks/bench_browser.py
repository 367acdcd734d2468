"""What a reader of our own site downloads and waits for, and what their browser holds on to."""

import gzip
import json
import shutil
import tempfile
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from boards import PHONE, Board
from browsers import find_chromium
from checkers_rules import Position
from mkdocs_checkers.runtime.fetch import fetch
from sites import ROOT, build_config, serve

RUNS = 5
GAMES, CHANGES_PER_GAME = 20, 5
FLAT = 1.1
PROBES = Path(__file__).with_name("probes.js")
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));
"""
# Pyodide keeps its memory to itself, so this goes before the worker's own code.
MEMORY_SPY = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  self.memory = made.instance.exports.memory ?? given[1].env.memory;
  return made;
};
"""


class Reader:
    """Visits the site with empty caches each time."""

    def __init__(self, browser, server, folder):
        self.browser, self.server, self.folder = browser, server, folder
        pages = sorted(folder.glob("guide/*/index.html"), key=lambda page: -page.stat().st_size)
        self.chapters = [f"guide/{page.parent.name}/" for page in pages]
        """The longest first."""

    @contextmanager
    def visit(self, path, **options):
        self.server.requests.clear()
        with self.browser.new_context(**options) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(path=PROBES)
            page = context.new_page()
            page.goto(self.server.url + path, wait_until="networkidle")
            yield page

    def downloaded(self, *marks):
        """The gzipped size of the files of this visit that have one of `marks` in their paths."""
        paths = {path.partition("?")[0].lstrip("/") for path in self.server.requests}
        files = [self.folder / path for path in paths if any(mark in path for mark in marks)]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def fullest_board(page):
    """The diagram with the most pieces, and so with a game ahead of it."""
    fens = page.locator("checkers-board").evaluate_all(
        "all => all.map(board => board.closest('checkers-diagram') && board.dataset.fen)"
    )
    return Board(page, max(range(len(fens)), key=lambda index: (fens[index] or "").count(",")))


def start_rows(reader):
    stock = shutil.copytree(fetch(None), reader.folder / "stock")
    (stock / "worker.js").write_text(BARE_WORKER)
    (stock / "index.html").write_text("<!doctype html><title>Stock Pyodide</title>")
    ours, theirs = [], []
    for _ in range(RUNS):
        with reader.visit(reader.chapters[0]) as page:
            board = fullest_board(page)
            page.evaluate("fen => probes.askAtFirstTouch(fen)", board.fen)
            board.click(1)
            ours.append(page.evaluate("probes.firstAnswer") / 1000)
            our_size = reader.downloaded("/pyodide-", "/rules.zip", "/worker.js") / 1e6
        with reader.visit("stock/") as page:
            theirs.append(page.evaluate("probes.timeBareWorker()") / 1000)
            their_size = reader.downloaded("stock/py") / 1e6
    ours, theirs = median(ours), median(theirs)
    yield (
        "First touch to Python's first answer, cold",
        f"{ours:.2f} s",
        f"{theirs:.2f} s, stock Pyodide",
        f"{theirs / ours:.2f}x faster",
        "2.5x or more",
        theirs / ours >= 2.5,
    )
    yield (
        "Runtime and rules, gzipped",
        f"{our_size:.2f} MB",
        f"{their_size:.2f} MB, stock Pyodide",
        f"{our_size / their_size:.2f}x",
        "5.3 MB at most",
        our_size <= 5.3,
    )


def weight_rows(reader):
    sizes = []
    for chapter in reader.chapters:
        with reader.visit(chapter):
            sizes.append(reader.downloaded("assets/checkers") / 1000)
    yield (
        "Our JS and CSS before a touch, heaviest chapter",
        f"{max(sizes):.1f} kB",
        "",
        "",
        "30 kB at most",
        max(sizes) <= 30,
    )


def time_move(page, board):
    """Play a move with the mouse, and return the milliseconds from its last click to the paint."""
    position = Position.from_fen(board.evaluate("board => board.dataset.fen"))
    move = position.legal_moves()[0]
    for square in move.path:
        page.mouse.click(*page.evaluate("([b, n]) => probes.centre(b, n)", [board, square]))
        taken = page.evaluate("probes.lastClick()")
    assert board.evaluate("board => board.dataset.fen") == position.play(move).fen()
    return taken


def longest_task(trace):
    """The most CPU time, in milliseconds, that any task took on a page's main thread."""
    events = json.loads(trace)["traceEvents"]
    named = (event for event in events if event["name"] == "thread_name")
    main = {(each["pid"], each["tid"]) for each in named if "RendererMain" in each["args"]["name"]}
    return max(each.get("tdur", 0) for each in events if (each["pid"], each["tid"]) in main) / 1000


@contextmanager
def slow_phone(reader):
    """The longest chapter, open at a board."""
    with reader.visit(reader.chapters[0], viewport=PHONE["viewport"]) as page:
        board = fullest_board(page).element.element_handle()
        board.evaluate("board => board.scrollIntoView({block: 'center'})")
        page.wait_for_timeout(500)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield page, board


def time_moves(page, board):
    """The times of one move before Python has loaded, and of three after."""
    first = time_move(page, board)
    assert board.evaluate("board => board.dataset.rules") == "loading"
    board.evaluate("board => probes.until(() => board.dataset.rules === 'ready')")
    return [first, *(time_move(page, board) for _ in range(3))]


def click_rows(reader):
    before, after, tasks = [], [], []
    for _ in range(RUNS):
        with slow_phone(reader) as (page, board):
            first, *later = time_moves(page, board)
            before.append(first)
            after += later
        with slow_phone(reader) as (page, board):  # Once more, because tracing takes time.
            reader.browser.start_tracing(page=page, categories=["toplevel"])
            time_moves(page, board)
            tasks.append(longest_task(reader.browser.stop_tracing()))
    for what, times in (
        ("Click to painted move, CPU slowed 4x, while Python loads", before),
        ("The same once it has loaded", after),
        ("Longest main-thread task meanwhile", tasks),
    ):
        ours = f"{median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})"
        yield what, ours, "", "", "50 ms at most", median(times) <= 50


def held(page, tools):
    """What the page and its worker hold once rubbish is collected."""
    for _ in range(3):  # Freeing a node can free a script's objects, and so on.
        tools.send("HeapProfiler.collectGarbage")
    [worker] = [worker for worker in page.workers if "assets/checkers" in worker.url]
    return {
        ("JS heap", "kB"): tools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        ("DOM", "nodes"): tools.send("Memory.getDOMCounters")["nodes"],
        ("Python's memory", "kB"): worker.evaluate("memory.buffer.byteLength") / 1000,
    }


def long_visit(reader, *setup):
    """What is held half way through a long visit, and at its end."""
    tour = cycle([*reader.chapters, "puzzles/", "drill/", "analyse/", "progress/"])
    with reader.visit("play/") as page:
        tools = page.context.new_cdp_session(page)
        for probe in ("skipPauses", *setup):
            page.evaluate(f"probes.{probe}()")
        for game in range(1, GAMES + 1):
            page.evaluate("seed => probes.playGame(seed)", game)
            for path in [*islice(tour, CHANGES_PER_GAME - 1), "play/"]:
                page.evaluate("url => probes.turnTo(url)", reader.server.url + path)
            if game in (GAMES // 2, GAMES):
                yield held(page, tools)


def memory_rows(reader):
    [worker] = reader.folder.glob("assets/checkers/*/worker.js")
    worker.write_text(MEMORY_SPY + worker.read_text(encoding="utf-8"), encoding="utf-8")
    for when, setup in (
        (f"after {GAMES} games and {GAMES * CHANGES_PER_GAME} page changes", ()),
        ("with Material's own leak stopped", ("stopThemeLeak",)),
    ):
        half, end = long_visit(reader, *setup)
        for what, unit in end:
            then, now = half[what, unit], end[what, unit]
            yield (
                f"{what} {when}",
                f"{now:,.0f} {unit}",
                f"{then:,.0f} {unit} half way",
                f"{now / then:.2f}x",
                f"flat: {FLAT}x at most",
                now <= FLAT * then,
            )


@contextmanager
def reading():
    with tempfile.TemporaryDirectory() as folder, serve(folder) as server:
        build_config(ROOT / "mkdocs.yml", folder, site_url=server.url)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            yield Reader(browser, server, Path(folder))


def rows():
    with reading() as reader:
        for measure in (start_rows, click_rows, weight_rows, memory_rows):
            yield from measure(reader)
