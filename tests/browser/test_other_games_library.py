"""Viewers, guessing and a library in the other games, none of which needs Python."""

from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules.pdn import read_games
from sites import fence

GAMES = """[White "Ann"] [Black "Bo"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0

[White "Bo"] [Black "Ann"] 1. cd4 ba5 1/2-1/2

[White "Cy"] [Black "Di"] [GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 1-0
"""
RUSSIAN, _, INTERNATIONAL = (game.root.onward() for game in read_games(GAMES, variant="russian"))
PAGES = {
    "index.md": fence("file: a.pdn", "checkers-games"),
    "game.md": fence("file: a.pdn", "pdn") + fence("file: a.pdn\ngame: 1\nguess: white", "pdn"),
    "a.pdn": GAMES,
}


def test_each_game_has_its_own_board_notation_and_result(host, visit):
    server = host(PAGES, {"variant": "russian"})
    server.intercept = lambda handler: "pyodide" in handler.path and not handler.send_error(404)
    page = visit(server.url, **PHONE)
    board, found = Board(page), page.locator("[data-pane=list] a")
    expect(found.locator("strong")).to_have_text(["Ann v Bo", "Bo v Ann", "Cy v Di"])
    page.locator("checkers-games [name=search]").fill("1-0")
    expect(found.locator("b")).to_have_text(["1-0", "2-0"])
    page.locator(".ck-views").get_by_role("button", name="Explorer").click()
    expect(page.locator(".ck-score")).to_have_count(1)
    page.get_by_role("button", name="c3-d4").click()
    page.get_by_role("button", name="f6-e5").click()
    page.reload()
    board.shows(RUSSIAN[2].position.fen())
    page.locator(".ck-views").get_by_role("button", name="Games").click()
    found.last.click()
    page.get_by_role("button", name="2. 28x19").click()
    page.reload()
    board.shows(INTERNATIONAL[3].position.fen())
    expect(board.square(50)).to_be_visible()
    assert not axe_faults(page)

    page.goto(f"{server.url}game/")
    page.locator("checkers-game select").select_option(index=2)
    page.get_by_role("button", name="14x23").click()
    board.shows(INTERNATIONAL[4].position.fen())
    guessed = Board(page, 1)
    guessed.says("What did White play?")
    guessed.click("c3", "d4")
    guessed.says("Your total is 1 of 1")
    guessed.shows(RUSSIAN[4].position.fen())
