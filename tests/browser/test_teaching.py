"""What the board and the quiz tell the reader."""

import pytest
from playwright.sync_api import expect

from boards import Board
from checkers_rules import Position
from samples import KEY, OPENING, QUESTION, quiz
from sites import fence

REFUSALS = [
    ("B:W22:B10", [22, 18], "It is Black's turn", [22]),
    ("B:W22:B10", [15], "Square 15 is empty", [15]),
    ("B:W22:B10", [10, 7], "backward", [7, 10]),
    ("W:W22:B10", [22, 26], "backward", [22, 26]),
    ("B:W22:BK10", [10, 24], "Kings do not fly", [10, 24]),
    ("B:W14,17:B10", [10, 14], "Square 14 is occupied", [10, 14]),
    ("B:W32:B10,14", [10, 14], "Square 14 is occupied", [10, 14]),
    ("B:W14,17:B10", [10, 17], "landing square 17 is taken", [10, 14, 17]),
    ("B:W32:B10,14", [10, 17], "your own piece on 14", [10, 14, 17]),
    ("B:W18:B1,14", [1, 5], "You must capture when you can: 14x23", [1, 5]),
    ("B:W18:B1,14", [14, 17], "You must capture when you can: 14x23", [14, 17]),
    ("B:W14,22:B1,10", [10, 17, 1], "not finished", [1, 17]),
    ("B:W14,15,22,23:B10", [10, 26], "10x17x26 or 10x19x26", []),
    ("B:W26,27:B22", [22, 31, 31, 24], "Crowning ended the move", [31]),
    ("B:W18:B14", [14, 23, 23], "game is over", [23]),
]


def test_refusals_have_their_real_reasons_without_python(host, visit):
    server = host("".join(fence(fen) for fen, *_ in REFUSALS))
    server.intercept = lambda handler: "pyodide" in handler.path and not handler.send_error(404)
    page = visit(server.url)
    for index, (_, squares, reason, lit) in enumerate(REFUSALS):
        board = Board(page, index)
        board.click(*squares)
        board.says(reason)
        assert board.marked("refused") == lit, reason


def test_after_a_refusal_the_piece_can_be_tapped_again_or_just_moved(show):
    board = Board(show(fence("B:W30:B10")))
    board.click(10, 7, 10, 14, 30, 22, 26)
    board.shows("B:W26:B14")


def test_a_light_square_is_refused_with_a_link_to_the_rule(host, visit):
    pages = {"index.md": "# Rules\n\n## Dark", "deep/page.md": OPENING}
    server = host(pages, {"links": {"light-square": "index.md#dark"}})
    page = visit(server.url + "deep/page/")
    board = Board(page)
    board.click(11)
    (x, y), (next_x, _) = board.centre(14), board.centre(15)
    page.mouse.click((x + next_x) / 2, y)
    board.says("light square")
    board.status.get_by_role("link").click()
    expect(page).to_have_url(server.url + "#dark")


def test_news_of_crowns_blocks_and_claims(show):
    page = show(fence("B:W12:B26") + fence("B:W5:B2,K6") + fence("B:WK32:BK1"))
    for index, (squares, news) in enumerate(
        [
            ([26, 31], "crowned"),
            ([6, 1], "White is blocked"),
            ([1, 5, 32, 28, 5, 1, 28, 32] * 2, "A draw can be claimed by repetition"),
        ]
    ):
        Board(page, index).click(*squares)
        Board(page, index).says(news)


def test_moves_in_the_prose(show):
    page = show(OPENING + "`11-15` `22-18` `15x22!` `25x18 8-11`, not `1-32`.")
    board = Board(page)
    page.get_by_role("button", name="15x22!").hover()
    expect(board.element.locator("svg .ck-preview")).to_have_count(1)
    page.get_by_role("button", name="15x22!").click()
    board.shows(position := Position.start().play("11-15").play("22-18").play("15x22"))
    page.get_by_role("button", name="25x18").press("Enter")
    board.shows(position.play("25x18").play("8-11"))
    expect(page.locator("checkers-move")).to_have_count(4)


def test_the_key(show):
    page = show(KEY + "`29-25-22-18`")
    board = Board(page)
    page.get_by_role("button", name="29-25").focus()
    assert board.marked("lit") == [18, 22, 25, 29]
    board.click(22)
    board.says("Square 22. A Black man steps to 25 or 26. A White man steps to 17 or 18.")


def test_a_quiz(show):
    page = show(quiz(QUESTION, QUESTION))
    question = page.locator("fieldset").first
    status, check = question.get_by_role("status"), question.get_by_role("button", name="Check")
    check.click()
    expect(status).to_have_text("Choose an answer first.")
    question.get_by_label("White").check()
    check.click()
    expect(question).to_have_attribute("data-result", "wrong")
    expect(status).to_contain_text("Thinking of chess?")
    question.get_by_label("White").press("ArrowDown")
    expect(question.get_by_label("Black")).to_be_checked()
    assert question.get_attribute("data-result") is None
    check.click()
    expect(question).to_have_attribute("data-result", "right")
    expect(status).to_contain_text("The darker side opens.")
    expect(page.locator("checkers-quiz")).to_contain_text("Score: 1 of 2")


@pytest.mark.parametrize("script", [True, False])
def test_tournament_style_calls_the_first_player_red(show, script):
    options = {"style": "tournament", "palette": "wood"}
    board = Board(show(OPENING, options, java_script_enabled=script))
    expect(board.square(1)).to_have_attribute("aria-label", "1, red man")
    expect(board.square(16)).to_have_css("background-color", "rgb(150, 100, 60)")
    expect(board.element).to_contain_text("Red to move")
    if script:
        board.click(11, 15)
        board.says("Red plays 11-15")
