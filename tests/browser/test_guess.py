from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from checkers_rules.pdn import read_games
from sites import fence

GAME = """1. 11-15 22-18 {An offer. [#]} 2. 15x22 25x18 3. 12-16 29-25 4. 9-13 {Secret.} 18-14
5. 10x17 21x14 6. 16-20 24-19 *"""
MOVES = read_games(GAME)[0].mainline()


def after(plies):
    position = Position.start()
    for move in MOVES[:plies]:
        position = position.play(move)
    return position


def test_a_whole_run_needs_no_python_and_survives_a_reload(host, visit):
    server = host(fence(f"guess: black\n{GAME}", "pdn"), search=True)
    server.intercept = lambda handler: "pyodide" in handler.path and not handler.send_error(404)
    page = visit(server.url, **PHONE)
    board, widget = Board(page), page.locator("checkers-guess")
    expect(widget).to_contain_text("4 moves to find")
    assert "Secret" not in widget.text_content() + server.site.html("search/search_index.json")
    board.click(11, 15)
    board.says("15x22 is forced")
    board.shows(after(4))
    board.says("What did Black play?")
    board.tool("Last move").click()
    board.click(8, 11)
    board.says("A point: by the engine")
    page.reload()
    board.shows(after(6))
    expect(widget).to_contain_text("Score: 2 of 2.")
    expect(widget).not_to_contain_text("9-13")
    assert axe_faults(page) == []
    board.click(16, 19)
    board.says("16-19 is not as good")
    board.shows(after(10))
    expect(widget).to_contain_text("Secret")
    board.tool("Give up").dblclick()
    board.says("Your total is 2 of 4. You matched 1 move of the game.")
    expect(page.get_by_role("link", name="Download")).to_be_visible()
    board.tool("Start again").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("which score 2 of 4, will be erased")
    page.get_by_role("button", name="No", exact=True).click()
    page.reload()
    board.says("Your total is 2 of 4.")
    board.tool("Start again").click()
    page.get_by_role("button", name="Yes, start again").click()
    board.shows(after(0))
    expect(widget).to_contain_text("4 moves to find. Best: 2 of 4.")
    expect(widget).not_to_contain_text("offer")


def test_a_continued_game_steps_back_and_loads_no_guessing(host, visit):
    first, rest = GAME.split("3. ")
    server = host(fence(first, "pdn") + "## Later\n" + fence(f"3. {rest}", "pdn") + "`8-11`")
    page = visit(server.url)
    board = Board(page, within=page.locator("checkers-game").last)
    expect(page.locator("figure [aria-current]")).to_have_text("25x18")
    board.tool("Previous move").click()
    board.shows(after(3))
    page.locator("checkers-move").click()
    board.shows(after(4).play("8-11"))
    expect(page.get_by_role("img", name="Diagram. Black to move.").first).to_be_visible()
    assert not [path for path in server.requests if "guess" in path]
