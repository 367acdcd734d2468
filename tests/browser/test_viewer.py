from playwright.sync_api import expect

from boards import PHONE, START, Board, axe_faults
from checkers_rules import Position
from checkers_rules.pdn import read_games
from samples import QUESTION, quiz, staggered
from sites import fence

GAME = "1. 11-15 22-18 {An offer.} 2. 15x22 25x18 (2... 26x17 3. 8-11) 3. 8-11 29-25 *"


def after(moves):
    position = Position.start()
    for move in moves.split():
        position = position.play(move)
    return position


def test_stepping_by_button_list_and_key_needs_no_python(host, visit):
    server = host(fence(GAME, "pdn") + "Note `3. 8-11`.")
    page = visit(server.url, **PHONE)
    board = Board(page)
    board.tool("Next move").click()
    page.keyboard.press("ArrowRight")
    board.shows(after("11-15 22-18"))
    board.says("An offer.")
    page.get_by_role("button", name="25x18").click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("End")
    board.shows(after("11-15 22-18 15x22 26x17 8-11"))
    page.keyboard.press("Home")
    board.shows(START)
    page.locator("checkers-move").click()
    board.shows(after("11-15 22-18 15x22 25x18 8-11"))
    expect(page.locator("figure [aria-current]")).to_have_text("3. 8-11")
    assert not [path for path in server.requests if "pyodide" in path]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert axe_faults(page) == []


def test_leaving_the_line_and_returning(show):
    page = show(fence(GAME, "pdn"))
    board = Board(page)
    board.click(11, 15, 23, 19, 8, 11, 22, 17)
    expect(board.element).to_contain_text("Your line: 1... 23-19 2. 8-11 22-17")
    board.tool("Return to the game").click()
    board.shows(after("11-15"))


def test_choosing_and_downloading_a_game(host, visit):
    games = "".join(f'[Event "Round {n}"]\n{GAME}\n' for n in range(30))
    games += '[Event "Ending"]\n[FEN "W:W22:B10"]\n1... 22-18 /FEN "B:W30:B1"/ 1. 1-5 *'
    page = visit(host({"index.md": fence("file: a/b.pdn", "pdn"), "a/b.pdn": games}).url)
    page.get_by_role("combobox").select_option(label="31. Ending")
    Board(page).shows("W:W22:B10")
    Board(page).tool("Last move").click()
    Board(page).shows("W:W30:B5")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    [record] = read_games(download.value.path().read_bytes())
    assert (record.tags["Event"], record.errors) == ("Ending", [])


def test_the_prose_speaks_of_the_first_game(show):
    page = show(fence(f"{GAME}\n1. 9-13 *", "pdn") + "`29-25`")
    page.get_by_role("combobox").select_option(index=1)
    expect(page.locator(".ck-score-sheet")).to_contain_text("9-13")
    page.locator("checkers-move").click()
    expect(page.locator("figure [aria-current]")).to_have_text("29-25")


def test_a_move_list_is_a_viewer(show):
    page = show(fence("1. 9-13 (an edge)\n   22-18\n2. 10-15", "text"))
    Board(page).tool("Last move").click()
    Board(page).shows(after("9-13 22-18 10-15"))
    expect(page.locator(".ck-comment")).to_have_text("an edge")


def test_hostile_text_stays_text(show):
    bad = "</script></template>'><img src=x onerror=alert(1)>"
    page = show(
        fence(
            f'caption: {bad}\n[Event "{bad}"]\n[Black "{bad}"]\n1. 9-13 {{{bad}}} *\n'
            f'[Event "{bad}"]\n{{{bad}}} 1. 9-14 *',
            "pdn",
        )
        + fence(f"{bad}\n\n{staggered('B:W22:B10')}", "text")
        + quiz(QUESTION | {"q": bad, "choices": [bad, "b", "c"], "explain": bad, "why": [bad] * 3})
    )
    Board(page).tool("Next move").click()
    page.get_by_role("combobox").select_option(index=1)
    expect(page.locator(".ck-score-sheet")).to_contain_text(f"{bad} 1. 9-14")
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Check").click()
    expect(page.locator("fieldset").get_by_role("status")).to_contain_text(bad)
    expect(page.locator("figcaption")).to_have_text([bad, bad])
    expect(page.locator("article img")).to_have_count(0)


def test_a_move_in_prose_may_start_with_the_other_side(host, visit):
    text = fence("B:W12,26:B4,18") + "Black to move: `18-22`.\n\nWhite to move: `26-23` `18x27`."
    page = visit(host(text).url)
    board = page.locator("checkers-board")
    for number, fen in (2, "W:W12:B4,27"), (0, "W:W12,26:B4,22"), (1, "B:W12,23:B4,18"):
        page.locator("checkers-move").nth(number).click()
        expect(board).to_have_attribute("data-fen", fen)
