"""A position whose turn nothing tells: the first piece that the reader picks up decides."""

from playwright.sync_api import expect

from boards import Board
from sites import fence

OPEN = "?:W22,30:B3,10"


def test_the_piece_that_is_picked_up_decides_without_python(host, visit):
    server = host({"index.md": fence(OPEN), "play.md": fence("", "checkers-play")})
    server.intercept = lambda handler: "pyodide" in handler.path and not handler.send_error(404)
    assert f'data-fen="{OPEN}"' in (server.site.folder / "index.html").read_text(encoding="utf-8")
    page = visit(server.url)
    board, turn = Board(page), page.locator(".ck-turn")
    board.click(15)
    board.says("Choose a piece of either side.")
    board.shows(OPEN)
    expect(turn).to_be_empty()
    expect(page.locator("[data-tool=play]")).to_have_attribute(
        "href", f"{server.url}play/?v=1&fen=%3F{OPEN[1:]}"
    )

    board.click(10)
    expect(turn).to_have_text("Black to move")
    board.click(22)
    board.shows("W:W22,30:B3,10")
    board.click(18, 10, 15)
    board.shows("W:W18,30:B3,15")
    expect(page.locator(".ck-moves")).to_have_text("1... 22-18 2. 10-15")
    board.tool("Undo").click()
    board.tool("Undo").click()
    board.shows(OPEN)

    board.square(3).focus()
    page.keyboard.type("10-22\n")
    board.shows("B:W22,30:B3,10")  # Where a move ends, no piece is picked up.
    page.keyboard.type("30-26\n")
    board.shows("B:W22,26:B3,10")
    board.tool("Reset").click()
    board.shows(OPEN)
    board.square(22).drag_to(board.square(17))
    board.shows("B:W17,30:B3,10")


def test_the_first_move_of_a_game_gives_the_reader_that_side(show):
    page = show(fence(OPEN, "checkers-play"))
    board, players = Board(page), page.locator(".ck-player strong")
    expect(players).to_have_text(["Black", "White"])
    board.click(30, 26)
    expect(players.last).to_have_text("You")
    expect(page.locator(".ck-score-sheet button")).to_have_count(2)
    page.locator("[data-do=back]").click()
    board.shows(OPEN)
    page.reload()
    board.says("You then play that side")
    board.click(3, 7)
    expect(players.first).to_have_text("You")


def test_a_pasted_position_keeps_its_turn_open_in_a_study(show):
    page = show(fence("", "checkers-analysis"))
    board = Board(page)
    page.locator("textarea[name=text]").fill(OPEN)
    page.locator("[data-do=load]").click()
    board.shows(OPEN)
    page.wait_for_url("**/*fen=%3F*")
    page.reload()
    board.shows(OPEN)
    expect(page.locator(".ck-report")).to_contain_text("Move either side to begin.")
    board.click(22, 18)
    board.shows("B:W18,30:B3,10")
    board.tool("Undo").click()
    board.shows(OPEN)
