"""A problem book, as its reader meets it."""

from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from reviews import stored
from sites import fence

FOURTH = "B:W30,K31,K32:BK20,21,K22,K23"
SECOND = "B:W12,13,K8:B3,6,K1"
BOOK = f"""[Event "Fourth <i>"][Composer "Ann"][Hint "Step back."][FEN "{FOURTH}"]
1. 22-18 31-27 (32-27 23x32) 2. 23-19 {{Well done.}} 1-0

[FEN "W:WK14:BK1"] 0-1

[FEN "B:WK14,K18:BK1"] 1. 1-5 18-15 0-1

[FEN "{SECOND}"] 1-0
"""
PAGES = {"index.md": fence("file: b.pdn\non_fault: skip", "checkers-puzzles"), "b.pdn": BOOK}


def test_a_book_from_its_authors_line_to_a_game_against_the_engine(host, visit):
    page = visit(host(PAGES).url, **PHONE)
    board, exercise = Board(page), page.locator("checkers-exercise")
    expect(page.locator(".ck-about")).to_contain_text("Puzzle 1: Fourth <i>")
    expect(page.locator(".ck-task .ck-credit")).to_contain_text("By Ann")
    expect(page.locator(".ck-basis")).to_have_text("The author's solution")
    board.click(23, 18)
    board.says("not the author's move")
    board.shows(FOURTH)
    assert exercise.get_attribute("data-result") is None
    assert [each["grade"] for each in stored(page, "attempt:")] == ["guessed"]
    for words in ("Step back.", "the piece on 22"):
        board.tool("Hint").click()
        board.says(words)
    for reply, answer, end in [("31-27", (23, 19), "Well done"), ("32-27", (23, 32), "Solved")]:
        board.click(22, 18)
        board.says(f"White plays {reply}")
        board.click(*answer)
        board.says(end)
        board.tool("Try again").click()
    expect(page.get_by_role("button", name="Puzzle 1, solved")).to_be_visible()
    assert axe_faults(page) == []

    number = page.get_by_label("Go to number")
    number.fill("2")
    number.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no puzzle of that number")
    page.get_by_role("button", name="Puzzle 3").click()
    board.says("Black plays 1-5")
    page.reload()
    board.shows(Position.from_fen("B:WK14,K18:BK1").play("1-5"))
    board.click(18, 15)
    expect(exercise).to_have_attribute("data-result", "right")
    expect(page.locator(".ck-tally")).to_contain_text("2 of 3")

    number.fill("4")
    number.press("Enter")
    board.says("Play it out against the engine")
    for move, count in ((1, 5), 1), ((6, 10), 2):  # The second is Python's to answer.
        board.click(*move)
        expect(board.square(move[1])).to_have_attribute("data-piece", "B" if count == 1 else "b")
        expect(board.element.locator(".ck-turn")).to_have_text("Black to move")
    board.says("White plays")
    assert exercise.get_attribute("data-result") is None
