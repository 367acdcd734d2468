"""The boards of the six other games."""

import html
import json
import re

from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from sites import fence

FORK = "W:WK17:B8,18,28,29,36,40,42"  # two captures with the same ends
RING = "W:WK2:B7,13,32,34"  # one capture, which may go round either way


def diagram(variant, fen):
    return fence(f"variant: {variant}\n{fen}")


def type_on(board, text):
    board.element.locator("[data-square][tabindex='0']").focus()
    board.page.keyboard.type(f"{text}\n")


def test_boards_of_several_games_share_a_page(show):
    games = [
        ("russian", "W:Wc3,a1:Bd4,f6,h8,b8"),
        ("international", "W:W32:B1"),
        ("american", "B:W22:B9"),
        ("italian", "W:W32:B1"),
        ("spanish", "W:W1:B32"),
    ]
    page = show("".join(diagram(*each) for each in games), **PHONE)
    russian, international, american, italian, spanish = (Board(page, n) for n in range(5))
    corners = [(russian, "a1", 0, 1), (international, 46, 0, 1), (international, 5, 1, 0)]
    for board, square, right, bottom in [*corners, (italian, 1, 0, 0), (spanish, 1, 1, 1)]:
        cell, grid = (
            e.bounding_box() for e in (board.square(square), board.element.get_by_role("grid"))
        )
        assert abs(cell["x"] + right * cell["width"] - grid["x"] - right * grid["width"]) < 1
        assert abs(cell["y"] + bottom * cell["height"] - grid["y"] - bottom * grid["height"]) < 1
        assert min(cell["width"], cell["height"]) > 30
    expect(russian.square("c3")).to_have_attribute("aria-label", "c3, white man")
    assert axe_faults(page) == []

    russian.click("c3", "e5")
    russian.says("on to g7")
    russian.click("g7")
    russian.says("captures on d4 and f6")
    russian.shows("B:Wg7,a1:Bb8,h8")
    type_on(russian, "H8xF6")
    russian.shows("W:Wa1:Bb8,f6")
    type_on(international, "32-51")
    international.says("They run from 1 to 50")
    type_on(international, "32-28")
    international.shows("B:W28:B1")
    international.click(1, 7, 28, 23, 7, 12)  # past what the page holds, so Python answers
    international.shows("W:W23:B12")
    american.click(9, 13)
    american.shows("W:W22:B13")
    american.element.evaluate("board => board.become('russian')")
    expect(american.square("c3")).to_have_attribute("aria-label", "c3, empty")


def test_a_refusal_gives_the_games_rule_and_links_only_to_that_games_lesson(host, visit):
    boards = diagram("international", "W:W28,35,50:B14,23,30") + diagram("italian", "W:W22:BK18")
    pages = {"index.md": boards + fence("B:W18:B1,14"), "rule.md": "# Rule"}
    page = visit(
        host(pages, {"links": dict.fromkeys(["must-capture", "man-takes-king"], "rule.md")}).url
    )
    international, italian, american = (Board(page, n) for n in range(3))
    international.click(35, 24)
    international.says("You must take the most pieces: 28x19x10 takes two.")
    international.click(50)
    international.says("You must capture when you can: 28x19x10.")
    italian.click(22, 13)
    italian.says("A man cannot take a king.")
    american.click(1)
    for board, links in (american, 1), (international, 0), (italian, 1):
        expect(board.status.get_by_role("link")).to_have_count(links)


def test_flying_captures_by_touch_drag_and_keyboard(show):
    page = show(diagram("international", FORK) + diagram("international", RING), **PHONE)
    fork, ring = Board(page), Board(page, 1)
    for square in 17, 2:
        fork.square(square).tap()
    fork.says("More than one route leads there: 17x33x24x2 or 17x44x35x2.")
    for square in 33, 2:
        fork.square(square).tap()
    fork.shows("B:WK2:B18,36,40,42")
    fork.tool("Undo").click()
    type_on(fork, "17x44x35x2")
    fork.shows("B:WK2:B18,29,36,42")

    for route in (2, 16, 43, 30, 2), (2, 30, 43, 16, 2):
        ring.click(*route)
        ring.shows("B:WK2:B")
        ring.tool("Undo").click()
    for start, end in (2, 30), (30, 43), (43, 2):
        ring.square(start).drag_to(ring.square(end))
    ring.shows("B:WK2:B")


def test_squares_are_picked_by_their_names(show):
    question = "Where can it go?\n\nboard: W:Wc3:Bh8\nsquares: b4, d4"
    page = show(fence(f"variant: russian\n\n{question}", "quiz"))
    Board(page).click("d4", "b4")
    Board(page).says("b4, d4")
    page.get_by_role("button", name="Check").click()
    expect(Board(page).element).to_have_attribute("data-verdict", "right")


def test_the_board_of_another_game_obeys_a_false_move_table(host, visit):
    server = host(diagram("russian", "W:Wc3:Bh8"))
    path = server.site.folder / "index.html"

    def falsify(found):
        known = json.loads(html.unescape(found[1]))
        known["positions"]["W:W22:B4:russian"][0] = "c3:c1/4/22,30=b"  # back, and it takes afar
        return f'data-known="{html.escape(json.dumps(known))}"'

    path.write_text(re.sub("data-known='([^']*)'", falsify, path.read_text()))
    board = Board(visit(server.url))
    board.click("c3", "d4")
    assert board.fen == "W:Wc3:Bh8"
    board.click("c1")
    board.shows("B:WKc1:B")
