from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from checkers_rules.openings.book import book_moves
from sites import fence

MOVES = ["11-15", "23-19", "8-11"]
BALLOT = Position.start().after(MOVES)
BEST = book_moves(BALLOT)[0].move
FAVOURITE = max(book_moves(BALLOT), key=lambda each: each.share).move
PAGES = {
    "index.md": fence("file: games.pdn", "checkers-deck"),
    "games.md": fence("file: games.pdn", "checkers-games"),
    "play.md": fence("", "checkers-play"),
    "analyse.md": fence("", "checkers-analysis"),
    "games.pdn": '[Black "Ann"] 1. 11-15 23-19 2. 8-11 22-17 1-0\n\n[Black "Bo"] 1. 9-13 0-1',
}


def test_a_ballot_is_practised_looked_up_played_and_analysed(host, visit):
    server = host(PAGES)
    page = visit(server.url, **PHONE)
    row, board = page.locator("li", has_text=" ".join(MOVES)), Board(page)
    page.get_by_role("radio", name="White").check()
    page.locator("summary", has_text="Old Faithful").click()
    assert axe_faults(page) == []
    row.get_by_role("button", name="Practise").click()
    board.shows(BALLOT)
    page.reload()
    page.locator("dialog [data-do=practise]").click()
    expect(page.locator("dialog")).to_contain_text("White")
    assert axe_faults(page) == []
    board.click(*FAVOURITE.path)
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('study:'))")
    page.keyboard.press("Escape")
    expect(row.get_by_role("button")).to_be_focused()

    row.get_by_role("link", name="1 game").click()
    expect(page.locator("[data-game] >> visible=true")).to_contain_text(["Ann"])
    page.go_back()
    row.get_by_role("link", name="Play").click()
    board.shows(BALLOT)
    page.locator("[data-do=resign]").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    page.locator("[data-do=review]").click()
    expect(page.locator(".ck-booked")).to_contain_text(f"Opening book (computed): {BEST}")

    page.goto(f"{server.url}analyse/?moves={'_'.join(MOVES)}")
    expect(page.locator(".ck-booked")).to_contain_text(f"Opening book (computed): {BEST}")
    expect(page.locator(".ck-shelf")).to_contain_text("11-15 23-19 8-11")
