"""A screen says what is happening, and nothing that is stale."""

import threading

from playwright.sync_api import expect

from boards import Board
from sites import fence

FOURTH = "B:W30,K31,K32:BK20,21,K22,K23"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_engine_is_said_to_load_and_then_to_work(host, visit):
    server = host({f"{name}.md": fence("", f"checkers-{name}") for name in ("play", "analysis")})
    arrived = threading.Event()
    server.intercept = lambda request: "worker.js" in request.path and not arrived.wait()
    try:
        page = visit(server.url + "analysis/")
        board = Board(page)
        expect(page.locator(".ck-report .ck-title")).to_have_text("Loading the engine…")
        board.click(11, 15)
        board.says("11-15")
        page.locator("[data-do=setup]").click()
        press(page, "Clear")
        expect(board.status.locator(".ck-news")).to_contain_text("Choose a piece")
        expect(board.status).not_to_contain_text("11-15")

        page.goto(server.url + "play/")
        page.get_by_label("Coach").check()
        page.locator("[data-do=offer]").click()
        board.says("Loading the engine…")
        page.evaluate("""() => {
            const message = document.querySelector(".ck-message");
            window.said = [];
            const note = () => said.push(message.textContent);
            new MutationObserver(note).observe(message, { childList: true });
        }""")
    finally:
        arrived.set()
    board.says("The offer is declined")
    assert "You offer a draw. The engine is considering it…" in page.evaluate("said")
    page.goto(f"{server.url}play/?fen={FOURTH}")
    board.shows(FOURTH)
    expect(page.get_by_label("Coach")).to_be_checked()


def test_a_double_tap_leaves_the_reply_and_the_praise_comes_before_it(show):
    shot = "B:W15,16,21,30:B2,4,5,7\ngoal: win material\nsolution: 7-11 15x8 4x11x20"
    page = show(fence(shot, "exercise"))
    board = Board(page)
    board.click(7)
    board.square(11).dblclick()
    board.says("Good. That is the author's move. White plays")
    board.shows("B:W8,16,21,30:B2,4,5")
    expect(board.status.locator(".ck-message")).to_be_empty()
    board.click(11)
    board.says("Square 11 is empty")


def test_clearing_the_missed_puzzles_is_a_success_and_a_small_set_has_no_run(host, visit):
    table = "fen;goal\nB:W32:B10;play 10-14\nB:W32:B11;play 11-15\n"
    page = visit(host({"index.md": fence("file: p.csv", "checkers-puzzles"), "p.csv": table}).url)
    board, alert = Board(page), page.get_by_role("alert")
    expect(page.locator("[data-figure]")).to_have_count(2)
    expect(page.locator("[data-do=daily]")).to_be_hidden()
    page.locator("[name=show]").select_option("missed")
    expect(alert).to_have_text("No puzzle fits those choices.")
    board.click(10, 15)
    board.says("Not quite")
    page.reload()
    page.locator("[name=show]").select_option("missed")
    expect(page.locator(".ck-list button")).to_have_text(["1"])
    board.click(10, 14)
    expect(alert.locator(".ck-success")).to_contain_text("No missed puzzle is left")
    press(page, "Next")
    board.shows("B:W32:B11")
    expect(alert.locator(".ck-success")).to_be_visible()
