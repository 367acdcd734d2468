"""Moving pieces: by click, drag, touch and keyboard."""

import html
import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from boards import PHONE, START, Board, axe_faults
from checkers_rules import Position
from samples import OPENING
from sites import fence
from vectors import random_game

GAME = next(
    game
    for game in map(random_game, count())
    if game.outcome and len(game.moves) < 60 and any(len(m.path) > 2 for m in game.moves)
)


def test_a_whole_game_by_clicks(show):
    board = Board(show(OPENING))
    for move, after in zip(GAME.moves, GAME.positions[1:], strict=True):
        board.click(*move.path)
        board.shows(after)
    board.says(f"{GAME.outcome.winner} wins")


def test_a_whole_game_by_keyboard_alone(show):
    page = show(OPENING)
    board = Board(page)
    focused = lambda: int(page.evaluate("document.activeElement.dataset.square ?? 0"))  # noqa: E731
    while not focused():
        page.keyboard.press("Tab")
    for number, move in enumerate(GAME.moves):
        if number % 4:
            page.keyboard.type(f"{move}\n")
        else:
            for square in move.path:
                while gap := square - focused():
                    keys = ("ArrowUp", "ArrowDown") if abs(gap) > 3 else ("ArrowLeft", "ArrowRight")
                    page.keyboard.press(keys[gap > 0])
                page.keyboard.press("Enter")
        board.shows(GAME.positions[number + 1])
    board.says("wins")


def test_a_chain_is_played_hop_by_hop(show):
    board = Board(show(fence("B:W14,22:B10")))
    board.click(10)
    assert board.marked("target") == [17]
    board.click(17)
    assert (board.fen, board.marked("piece")) == ("B:W14,22:B10", [17, 22])
    board.page.keyboard.press("Escape")
    assert board.marked("piece") == [10, 14, 22]
    board.click(10, 17, 26)
    board.shows("W:W:B26")
    assert (board.marked("last"), board.marked("captured")) == ([10, 17, 26], [14, 22])
    expect(board.square(26)).to_have_accessible_name("26, black man")
    board.says("captures on 14 and 22. Black wins: White has no pieces left")


@pytest.mark.parametrize(
    ("fen", "routes"),
    [
        ("B:W14,15,22,23:B10", ["10x17x26", "10x19x26"]),
        ("B:W14,15,22,23:BK10", ["10x17x26x19x10", "10x19x26x17x10"]),
    ],
)
def test_each_route_can_be_chosen(show, fen, routes):
    board = Board(show(fence(fen)))
    for route in routes:
        for typed in (False, True):
            if typed:
                board.square(1).press_sequentially(route + "\n")
            else:
                board.click(*route.split("x"))
            board.shows(Position.from_fen(fen).play(route))
            board.says(route)
            board.tool("Undo").click()


def test_a_tap_may_skip_ahead_in_a_chain(show):
    board = Board(show(fence("B:W6,14,22,32:B1")))
    board.click(1, 17)
    board.says("Keep jumping: on to 26")
    board.click(26)
    board.shows("W:W32:B26")


def test_the_tools(show):
    board = Board(show(OPENING))
    board.click(11, 15, 23, 19)
    expect(board.element).to_contain_text("1. 11-15 23-19")
    board.tool("Undo").click()
    board.shows(Position.start().play("11-15"))
    board.tool("Reset").click()
    board.shows(START)
    board.use("switch")
    board.click(22, 18)
    expect(board.element).to_contain_text("1... 22-18")
    board.use("flip")
    assert board.centre(1)[1] > board.centre(29)[1]
    expect(board.square(5).get_by_text("5")).to_be_hidden()
    board.use("numbers")
    expect(board.square(5).get_by_text("5")).to_be_visible()


def test_the_menu_by_keyboard_and_the_tools_without_it(show):
    page = show(fence("W:W30:B10\ncaption: White to move."))
    board, menu, turn = Board(page), page.get_by_role("menu", name="More"), page.locator(".ck-turn")
    expect(page.get_by_role("toolbar").get_by_role("button")).to_have_text(
        ["Undo", "Reset", "More"]
    )
    expect(turn).to_be_hidden()  # The caption has said it.
    board.click(30, 26)
    expect(turn).to_be_visible()
    numbers = menu.get_by_role("menuitemcheckbox", name="Square numbers")
    for checked in False, True:
        board.tool("More").press("Enter")
        expect(numbers).to_be_checked(checked=checked)
        assert axe_faults(page) == []
        for key in "ArrowDown", "ArrowDown", "Escape" if checked else "Enter":
            page.keyboard.press(key)
        expect(menu).to_have_count(0)
        expect(board.tool("More")).to_be_focused()

    page.route("**/menu.js", lambda route: route.abort())
    page.reload()
    board.tool("More").click()
    board.tool("Flip").click()
    expect(board.element).to_have_attribute("data-flipped", "")


def test_dragging_with_a_mouse(show):
    board = Board(show(fence("B:W14,22,32:B10")))
    for origin, target in [(10, 17), (17, 26), (32, 27)]:
        board.square(origin).drag_to(board.square(target))
    board.shows("B:W27:B26")


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_drags_taps_and_scrolls(show):
    page = show(OPENING + "Text\n\n" * 50, **PHONE)
    board = Board(page)
    swipe(page, board.centre(11), board.centre(15))
    board.square(23).tap()
    board.square(19).tap()
    board.shows(after := Position.start().play("11-15").play("23-19"))
    assert page.evaluate("scrollY") == 0
    x, y = board.centre(15)
    swipe(page, (x, y), (x + 5, y - 150))
    page.wait_for_function("scrollY > 50")
    board.shows(after)


@pytest.mark.parametrize(("motion", "frames"), [("no-preference", [3]), ("reduce", [])])
def test_animation_has_a_frame_for_each_square_unless_motion_is_reduced(show, motion, frames):
    page = show(fence("B:W14,22:B10") + "`10x17x26`", reduced_motion=motion)
    assert frames == page.evaluate("""async () => {
        document.querySelector("checkers-move").click();
        await Promise.resolve();
        const piece = document.querySelector("[data-square='26'] i");
        return piece.getAnimations().map((each) => each.effect.getKeyframes().length);
    }""")


def test_the_board_obeys_a_false_move_table(host, visit):
    server = host(fence("B:W22:B10"))
    path = server.site.folder / "index.html"

    def falsify(found):
        known = json.loads(html.unescape(found[1]))
        known["positions"]["B:W22:B10"][0] = "10-3/22=p"  # a step back that captures and crowns
        return f'data-known="{html.escape(json.dumps(known))}"'

    path.write_text(re.sub("data-known='([^']*)'", falsify, path.read_text()))
    board = Board(visit(server.url))
    board.click(10)
    assert board.marked("target") == [3]
    board.click(14)
    assert board.fen == "B:W22:B10"
    board.click(3)
    board.shows("W:W:BK3")
