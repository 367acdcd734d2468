"""Every reader on every device."""

import gzip
import re
import time

import pytest
from playwright.sync_api import expect

from boards import MOVING, PHONE, START, Board, axe_faults
from samples import LESSON
from sites import fence, serve

SHIFTS = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
    .observe({ type: "layout-shift", buffered: true });
"""


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_axe_finds_nothing(host, visit, scheme):
    theme = {"name": "material", "font": False, "palette": {"scheme": scheme}}
    page = visit(host(LESSON, {"links": {"backward": "index.md"}}, theme=theme).url)
    assert axe_faults(page) == []
    Board(page).click(11, 15, 22, 26)
    Board(page, 1).click(10)
    for number, question in enumerate(page.locator("fieldset").all()):
        question.get_by_role("radio").nth(number).check()
        question.get_by_role("button").click()
    assert axe_faults(page) == []


def test_each_board_is_one_tab_stop_and_its_tools_open_once_it_is_used(show):
    page = show(LESSON)
    Board(page).square(1).focus()
    stops = []
    for _ in range(4):
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.role"))
    assert stops == ["button", "gridcell"] * 2  # the buttons are in the prose
    page.keyboard.type("10x17x26\n")
    Board(page, 2).shows("W:W:BK26")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(Board(page, 2).tool("Reset")).to_be_focused()


def test_a_phone_has_no_overflow_small_targets_or_layout_shift(host, visit):
    server = host(LESSON)
    page = visit(server.url, SHIFTS, **PHONE, **MOVING)
    static = visit(server.url, java_script_enabled=False, **PHONE)
    figures = [[f.bounding_box() for f in p.locator("figure").all()] for p in (page, static)]
    assert figures[0] == figures[1]
    assert page.evaluate("shift") == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    targets = page.locator("figure :is(button, input, summary, a, [data-square]):visible")
    sizes = targets.evaluate_all("all => all.flatMap(t => [t.offsetWidth, t.offsetHeight])")
    assert min(sizes) >= 24


@pytest.mark.parametrize("way", ["no script", "file", "forced colours"])
def test_boards_are_diagrams_and_answers_open(host, visit, way):
    server = host(LESSON)
    url = (server.site.folder / "index.html").as_uri() if way == "file" else server.url
    colours = "active" if way == "forced colours" else "none"
    page = visit(url, java_script_enabled=way != "no script", forced_colors=colours)
    board = Board(page)
    assert board.fen == START
    expect(board.square(16)).to_have_css("background-color", "rgb(79, 125, 88)")
    expect(board.square(16)).to_have_css("print-color-adjust", "exact")
    looks = {board.square(n).screenshot() for n in (6, 14, 22)}
    assert len(looks) == 3
    answer = page.get_by_text("The darker side opens.").first
    expect(answer).to_be_hidden()
    page.get_by_text("Show the answer").first.click()
    expect(answer).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_our_own_pages_stand_still_and_pass_axe(guide, visit, scheme):
    for path in ("guide/08-tournament-rules/", "play/", "puzzles/", "drill/", "progress/"):
        page = visit(guide.url + path, SHIFTS, color_scheme=scheme, **PHONE, **MOVING)
        page.wait_for_load_state("networkidle")
        assert page.evaluate("shift") < 0.01, path
        assert axe_faults(page) == [], path


def test_a_board_stands_still_while_its_bar_arrives(host, visit):
    table = "fen;goal\nB:W18:B14;win"
    server = host({"index.md": fence("file: p.csv", "checkers-puzzles"), "p.csv": table})
    parts = re.split('(?=<span class="ck-turn")|(?=<div class="ck-bar")', server.site.html())

    def in_parts(handler):
        if handler.path != "/":
            return False
        handler.send_response(200)
        handler.send_header("Content-Type", "text/html; charset=utf-8")
        handler.end_headers()
        for part in parts:
            handler.wfile.write(part.encode())
            time.sleep(0.4)
        return True

    server.intercept = in_parts
    page = visit(server.url, SHIFTS, **PHONE)
    expect(Board(page).square(14)).to_be_visible()
    assert len(parts) == 3
    assert page.evaluate("shift") < 0.01


def test_a_lesson_is_light_until_it_is_touched(guide, visit):
    # Between them, these have every kind of block that the course uses.
    for chapter in sorted(guide.site.folder.glob("guide/0[157]*")):
        with serve(guide.site.folder) as server:
            page = visit(f"{server.url}guide/{chapter.name}/")
            expect(page.locator("checkers-board:defined").first).to_be_attached()
            page.wait_for_timeout(1000)
            page.close()
        ours = [path for path in server.requests if "assets/checkers" in path]
        files = [(guide.site.folder / path.lstrip("/")).read_bytes() for path in ours]
        assert 0 < sum(len(gzip.compress(file, 6)) for file in files) <= 30_000, chapter.name
