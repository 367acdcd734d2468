"""What a reader of our own site downloads and waits for, and what their browser holds on to."""

import gzip
import tempfile
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from boards import PHONE, Board
from browsers import find_chromium
from folders import write_files
from mkdocs_checkers.publish.pyodide.fetch import fetch
from paired import in_turns, settle
from sites import ROOT, build_config, serve

PUZZLES = 7
SLOW_LINE = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": -1}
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
        pages = sorted(
            folder.glob("guide/[0-9]*/index.html"), key=lambda page: -page.stat().st_size
        )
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
    stock = write_files(reader.folder / "stock", fetch(None))
    (stock / "worker.js").write_text(BARE_WORKER)
    (stock / "index.html").write_text("<!doctype html><title>Stock Pyodide</title>")

    def time_ours():
        with reader.visit(reader.chapters[0]) as page:
            board = fullest_board(page)
            page.evaluate("fen => probes.askAtFirstTouch(fen)", board.fen)
            board.click(1)
            return page.evaluate("probes.firstAnswer") / 1000

    def time_stock():
        with reader.visit("stock/") as page:
            return page.evaluate("probes.timeBareWorker()") / 1000

    ours, theirs, verdict = settle(in_turns(time_ours, time_stock), 2.5, cap=32, faster=True)
    what = "First touch to Python's first answer, cold"
    yield what, f"{ours:.2f} s", f"{theirs:.2f} s, stock Pyodide", *verdict
    time_ours()
    our_size = reader.downloaded("/pyodide-", "/rules.zip", "/worker.js") / 1e6
    time_stock()
    their_size = reader.downloaded("stock/py") / 1e6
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
    html = (reader.folder / reader.chapters[0] / "index.html").read_bytes()
    size, sent = len(html) / 1000, len(gzip.compress(html, 6)) / 1000
    ours = f"{size:.0f} kB, {sent:.0f} kB gzipped"
    yield "The heaviest chapter's HTML", ours, "", "", "277 kB at most", size <= 277


def slow_line_rows(reader):
    with reader.visit("puzzles/", **PHONE) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW_LINE)
        waits = [page.evaluate("probes.timeNextPuzzle()") / 1000 for _ in range(PUZZLES)]
        assert Board(page).element.get_attribute("data-rules") == "loading"
    what = "Next puzzle to the verdict on a move, at 400 kbit/s, while Python loads"
    yield what, f"{max(waits):.1f} s", "", "", "3 s at most", max(waits) <= 3


def held(page, tools):
    """What the page and any worker of ours hold once rubbish is collected."""
    page.wait_for_timeout(1500)  # Widgets leave a page a second after the reader does.
    for _ in range(3):  # Freeing a node can free a script's objects, and so on.
        tools.send("HeapProfiler.collectGarbage")
    workers = [worker for worker in page.workers if "assets/checkers" in worker.url]
    return {
        ("JS heap", "kB"): tools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        ("DOM", "nodes"): tools.send("Memory.getDOMCounters")["nodes"],
        ("Python's memory", "kB"): sum(
            each.evaluate("memory.buffer.byteLength") for each in workers
        )
        / 1000,
    }


def long_visit(reader, chapters, playing):
    """What is held half way through a long visit, and at its end. Each half sees the same pages."""
    with reader.visit("play/") as page:
        tools = page.context.new_cdp_session(page)
        page.evaluate("probes.skipPauses()")
        for half in range(2):
            tour = cycle([*chapters, "puzzles/", "drill/", "analyse/", "progress/"])
            for game in range(GAMES // 2):
                if playing:
                    page.evaluate("seed => probes.playGame(seed)", 1 + 2 * game + half)
                for path in [*islice(tour, CHANGES_PER_GAME - 1), "play/"]:
                    page.evaluate("url => probes.turnTo(url)", reader.server.url + path)
            yield held(page, tools)


def memory_rows(reader):
    [worker] = reader.folder.glob("assets/checkers/*/worker.js")
    worker.write_text(MEMORY_SPY + worker.read_text(encoding="utf-8"), encoding="utf-8")
    half, end = long_visit(reader, reader.chapters, playing=True)
    with site(reader.browser, plugins=["search"]) as plain:
        plain_half, plain_end = long_visit(plain, reader.chapters, playing=False)
    for key in end:
        what, unit = key
        growth, themes = end[key] - half[key], plain_end[key] - plain_half[key]
        ratio = (end[key] - themes) / half[key]
        yield (
            f"{what}: growth in the last {GAMES // 2} of {GAMES} games, with their page changes",
            f"{growth:+,.0f} {unit} on {half[key]:,.0f}",
            f"{themes:+,.0f} without the plugin",
            f"{ratio:.2f}x",
            f"less that, flat: {FLAT}x at most",
            ratio <= FLAT,
        )


@contextmanager
def site(browser, **overrides):
    with tempfile.TemporaryDirectory() as folder, serve(folder) as server:
        build_config(ROOT / "mkdocs.yml", folder, site_url=server.url, **overrides)
        yield Reader(browser, server, Path(folder))


def rows():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with site(browser) as reader:
            for measure in (start_rows, slow_line_rows, weight_rows, memory_rows):
                yield from measure(reader)
