"""A reader who solves the puzzles of several games."""

from playwright.sync_api import expect

from boards import QUICK_REPLIES, Board
from reviews import Review, store, stored
from sites import fence

LARGE, LETTERED = "W:W20,23,24,25,28,29,39,50:B2,7,9,14,15,21,26,27", "W:Wc3:Bd4"


def puzzles(file, variant):
    return f"---\ncheckers: {{variant: {variant}}}\n---\n" + fence(
        f"file: {file}", "checkers-puzzles"
    )


def test_each_game_has_its_rating_and_its_board_in_review(host, visit):
    pages = {
        "index.md": fence("", "checkers-progress"),
        "review.md": fence("", "checkers-review"),
        "small.md": puzzles("small.csv", "american"),
        "large.md": puzzles("large.csv", "international"),
        "small.csv": "fen;goal\nB:W15,16,21,30:B2,4,5,7;win material",
        "large.csv": f"fen;goal\n{LARGE};win material",
        "lesson.md": fence(f"variant: russian\n{LETTERED}\ngoal: capture all", "exercise"),
    }
    server = host(pages)
    board = Board(page := visit(f"{server.url}small/", QUICK_REPLIES))
    rating = page.locator("[data-figure=rating] b")

    def solve(first, answered, last):
        board.click(*first)
        expect(board.status).to_contain_text(answered)
        board.click(*last)

    solve((7, 11), "15x8", (4, 11, 20))
    expect(rating).not_to_have_text("1200")
    won = rating.inner_text()
    page.goto(f"{server.url}large/")
    expect(rating).to_have_text("1200")
    page.get_by_role("button", name="Hint").click()
    solve((28, 22), "27x18", (23, 12, 1))
    expect(page.locator("[data-result=right]")).to_be_visible()
    lost = rating.inner_text()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".ck-cell [data-size='10'] > .ck-frame")).to_have_count(1)
    attempts = {each.get("variant"): each for each in stored(page, "attempt:")}
    assert attempts.keys() == {None, "international"}

    page.goto(server.url)
    expect(page.locator(".ck-course h3")).to_have_text(
        ["International draughts", "American checkers"]
    )
    expect(rating).to_have_text([lost, won])
    expect(page.locator(".ck-tiles")).to_contain_text("of 2")

    page.goto(f"{server.url}lesson/")
    keys = attempts["international"]["item"], page.locator("[data-key]").get_attribute("data-key")
    page.evaluate("localStorage.clear()")
    for at, key in enumerate(keys, 1):
        missed = {
            "item": key,
            "at": at,
            "day": f"2020-01-0{at}",
            "grade": "missed",
            "solved": False,
        }
        store(page, f"attempt:{key}:{at}", missed)
    page.goto(f"{server.url}review/")
    review = Review(page)
    expect(review.board.element).to_have_attribute("data-variant", "international")
    expect(review.board.element).to_be_visible()
    swapped = review.board.fen != LARGE
    review.board.click(*((23, 29) if swapped else (28, 22)))
    expect(review.board.status).to_contain_text("24x33" if swapped else "27x18")
    review.press("Skip")
    expect(review.board.element).to_have_attribute("data-variant", "russian")
    review.board.click(*(("c3", "e5") if review.board.fen == LETTERED else ("f6", "d4")))
    review.judged("right")
