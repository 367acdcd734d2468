"""Click to painted move, beside a move on lichess's chessground in the same page.

Chessground is GPL. It is put into the open page from `node_modules`, and into nothing that we ship.
"""

import shutil
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from playwright.sync_api import sync_playwright

from boards import START
from browsers import find_chromium
from paired import settle
from sites import ROOT, build_config, fence, serve

PEER = ROOT / "node_modules/@lichess-org/chessground"
PROBES = Path(__file__).with_name("probes.js")
SCREEN = {"width": 360, "height": 1000}  # A phone's width, and room for both boards.
PRESS_MS = 100  # With no delay, a click would queue behind its own press.
# 50 Mbit/s. With no limit, a fast machine has Python before the second click.
LINE = {"offline": False, "latency": 0, "downloadThroughput": 6_250_000, "uploadThroughput": -1}
OUR_GAME = [(11, 15), (23, 19), (8, 11), (22, 17)]
THEIR_GAME = [("e2", "e4"), ("e7", "e5"), ("g1", "f3"), ("b8", "c6")]


def build_chapter(folder, url):
    """Our longest chapter, with the starting position half way down. Returns its address.

    The other pages keep only their titles, for the menu, so that the build is quick.
    """
    docs = shutil.copytree(ROOT / "docs", folder / "docs")
    english = (page for page in docs.glob("guide/*.md") if page.suffixes == [".md"])
    chapter = max(english, key=lambda page: page.stat().st_size)
    sections = chapter.read_text(encoding="utf-8").split("\n## ")
    sections[len(sections) // 2] += f'\n<div id="timed"></div>\n\n{fence(START)}'
    for page in docs.rglob("*.md"):
        page.write_text(f"# {page.stem}\n", encoding="utf-8")
    chapter.write_text("\n## ".join(sections), encoding="utf-8")
    build_config(ROOT / "mkdocs.yml", folder / "site", docs_dir=str(docs), site_url=url)
    return f"{url}guide/{chapter.stem}/"


@contextmanager
def visit(browser, url):
    """The chapter, with empty caches, a slow processor, and both boards in view."""
    with browser.new_context(viewport=SCREEN) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(path=PROBES)
        page = context.new_page()
        page.goto(url)
        for sheet in ("base", "brown", "cburnett"):
            page.add_style_tag(path=PEER / f"assets/chessground.{sheet}.css")
        script = (PEER / "dist/chessground.min.js").read_text(encoding="utf-8")
        page.evaluate("script => probes.addChessground(script)", script)
        tools = context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", LINE)
        yield page


def click(page, square):
    page.mouse.move(*page.evaluate("square => probes.centre(square)", square))
    page.wait_for_timeout(50)
    page.mouse.down()
    page.wait_for_timeout(PRESS_MS)
    page.mouse.up()


def time_moves(page, ply, ours_first):
    """The milliseconds of our move and of theirs, and whether Python was loading during both."""
    ours, theirs = OUR_GAME[ply], THEIR_GAME[ply]
    for start, _ in (theirs, ours):
        click(page, start)
    for _, end in (ours, theirs) if ours_first else (theirs, ours):
        page.evaluate("probes.rest()")
        click(page, end)
    loading = page.evaluate("probes.board.dataset.rules") == "loading"
    page.evaluate("probes.rest()")
    page.keyboard.press("Control")
    return page.evaluate("ends => probes.timeMoves(...ends)", [ours[1], theirs[1]]), loading


def while_loading(browser, url):
    """The first move of each visit, whose first click starts Python."""
    late = 0
    for turn in count():
        with visit(browser, url) as page:
            pair, loading = time_moves(page, 0, ours_first=turn % 2)
        if loading:
            yield pair
        elif (late := late + 1) > 4 + turn / 2:
            raise RuntimeError("Python loads too soon for the moves to be timed against it.")


def once_loaded(browser, url):
    for turn in count():
        with visit(browser, url) as page:
            page.evaluate("probes.loadPython()")
            pairs = [time_moves(page, ply, ours_first=(turn + ply) % 2)[0] for ply in range(4)]
        yield from pairs


def rows():
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder, "site")) as server,
        sync_playwright() as playwright,
    ):
        url = build_chapter(Path(folder), server.url)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for what, pairs in (
            ("Click to painted move, CPU slowed 4x, while Python loads", while_loading),
            ("The same once it has loaded", once_loaded),
        ):
            ours, theirs, verdict = settle(pairs(browser, url), 1, cap=32)
            yield what, f"{ours:.0f} ms", f"{theirs:.0f} ms, chessground", *verdict
