"""What is in view, on a phone and on a laptop."""

import re

import pytest
from playwright.sync_api import expect

from boards import Board, axe_faults
from samples import LESSON, OPENING, QUESTION, quiz
from sites import MATERIAL, fence

PHONES = [(390, 664), (360, 640)]
SCREENS = {"play/": "do=hint", "puzzles/": "do=hint", "drill/": "do=start", "analyse/": "step=next"}
WHOLE = {"ratio": 0.999}
SMALL = """(all) => all
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def frame(page):
    return page.locator(".ck-frame").first.bounding_box()


@pytest.mark.parametrize(("width", "height"), PHONES)
def test_a_screen_fits_a_phone(guide, visit, width, height):
    page = visit(guide.url, **phone(width, height))
    for part in (".ck-frame", ".checkers-continue", ".site-home > ul", ".site-home > p"):
        expect(page.locator(part)).to_be_in_viewport(**WHOLE)
    for path, action in SCREENS.items():
        page.goto(guide.url + path)
        Board(page).square(11).tap()
        whose = ".ck-task" if path in ("drill/", "puzzles/") else ".ck-turn"
        for part in (".ck-frame", whose, "figure [role=status]", f"[data-{action}]"):
            expect(page.locator(part)).to_be_in_viewport(**WHOLE)
        assert frame(page)["width"] >= 0.85 * width
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, width]
        controls = page.locator("figure :is(button, a, select, summary):not([role=status] a)")
        assert controls.evaluate_all(SMALL) == []


def test_a_screen_fits_a_laptop(guide, visit):
    page = visit(guide.url, viewport={"width": 1366, "height": 768})
    for path in SCREENS:
        page.goto(guide.url + path)
        for part in (".ck-frame", ".ck-actions", ".ck-tools", ".ck-panel"):
            expect(page.locator(part).first).to_be_in_viewport(**WHOLE)
        board, status = frame(page), Board(page).status.bounding_box()
        assert board["width"] >= 520
        assert status["x"] >= board["x"] + board["width"]


def test_no_panel_scrolls_between_two_sidebars(host, visit):
    pages = {f"{name}.md": fence("", f"checkers-{name}") for name in ("play", "drill", "analysis")}
    pages["puzzles.md"] = fence("file: p.csv", "checkers-puzzles")
    url = host(pages | {"p.csv": "fen;goal\nB:W14,15,22:B10;play 10x17x26\n"}).url
    page = visit(url, viewport={"width": 1280, "height": 720})
    for name in pages:
        page.goto(url + name.replace(".md", "/"))
        expect(page.locator(".ck-tools")).to_be_in_viewport(**WHOLE)
        expect(Board(page).element).to_be_in_viewport(**WHOLE)  # or a move would scroll the page
        panel = page.locator(".ck-panel").first
        assert panel.bounding_box()["x"] > frame(page)["x"] + frame(page)["width"]
        assert panel.evaluate("panel => panel.scrollHeight - panel.clientHeight") == 0


def test_a_lessons_board_and_message_come_into_view_and_nothing_moves(show):
    page = show("Words.\n\n" * 12 + OPENING + "After.", **phone(360, 640))
    place = "document.querySelector('article > p:last-of-type').offsetTop"
    before = page.evaluate(place)
    board = Board(page)
    for act in (board.square(1).tap, lambda: page.keyboard.type("11-15\n22-18\n9-13\n")):
        act()
        for part in (board.status, page.locator(".ck-frame")):
            expect(part).to_be_in_viewport(**WHOLE)
        assert frame(page)["y"] >= 48  # below Material's header
        page.evaluate("scrollTo(0, 0)")
    board.says("must capture")
    assert page.evaluate(place) == before


def test_a_verdict_shows_on_the_board(show):
    board = Board(show(fence("B:W30:B10\ngoal: play 10-14", "exercise")))
    for target, verdict in (15, "wrong"), (14, "right"):
        board.click(10, target)
        expect(board.element).to_have_attribute("data-verdict", verdict)
        assert board.marked("judged") == [target]


def test_sound_is_off_until_it_is_asked_for(show):
    count = (
        "tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++"
    )
    page = show(fence("B:WK32:BK1", "checkers-play"), script=count)
    Board(page).click(1, 5)
    Board(page).says("White plays")
    assert page.evaluate("tones") == 0
    Board(page).use("sound")
    page.reload()
    Board(page).says("White plays")
    Board(page).click(5, 1)
    assert page.evaluate("tones") > 0


def test_right_to_left(host, visit):
    page = visit(host(quiz(QUESTION) + OPENING, theme=MATERIAL | {"language": "he"}).url)
    check, answer = (page.locator(each).bounding_box() for each in (".ck-check", "summary"))
    assert answer["x"] + answer["width"] < check["x"]
    assert Board(page).centre(1)[0] < Board(page).centre(4)[0]


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs"])
def test_other_themes(host, visit, theme):
    server = host(
        fence("", "checkers-play") + LESSON,
        theme={"name": theme, "highlightjs": False},
        search=True,
    )
    page = visit(server.url, **phone(360, 640))
    page.get_by_role("button", name="New game").click()
    assert axe_faults(page) == []
    page.get_by_role("button", name="Start the game").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_home_page_leads_on_from_the_readers_place(guide, visit):
    page = visit(guide.url + "guide/03-tactics/")
    page.locator("figure [type=radio]").first.check()
    page.get_by_role("button", name="Check").first.click()
    page.goto(guide.url)
    page.get_by_role("link", name="Continue: 3. Tactics").click()
    page.wait_for_url("**/03-tactics/#q-*")
    page.goto(guide.url + "play/")
    Board(page).click(11, 15)
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Yes, resign").click()
    Board(page).says("resigned")
    page.goto(guide.url + "progress/")
    expect(page.locator("[aria-current=step] > *")).to_contain_text(["3", re.compile("^Tactics")])
    expect(page.locator(".ck-tiles a")).to_contain_text(["0 puzzles", "0 drills", "1 game played"])
