import threading

from playwright.sync_api import expect

from boards import PHONE, Board, ask_python, axe_faults
from checkers_rules import Position
from mkdocs_checkers.page.read import read_page
from samples import OPENING, staggered
from sites import INSTANT, fence

ANALYSIS = fence("", "checkers-analysis")
FIRST_POSITION = "W:WK19,K23:B12,K28"


def paste(page, text):
    page.get_by_role("textbox", name="A FEN").fill(text)
    page.get_by_role("button", name="Load").click()


def test_exact_values_fetch_only_the_tables_that_they_need(host, visit):
    server = host(ANALYSIS)
    page = visit(f"{server.url}?v=1&fen={FIRST_POSITION}", **PHONE)
    expect(page.locator(".ck-title")).to_have_text("White wins in 61 plies.")
    moves = Position.from_fen(FIRST_POSITION).legal_moves()
    expect(page.locator(".ck-values button")).to_have_count(len(moves))
    assert 0 < len([path for path in server.requests if "endgames-" in path]) < 12
    assert axe_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("button", name="wins in 61").first.click()
    expect(page.locator(".ck-title")).to_have_text("White wins in 60 plies.")


def test_three_against_two_is_exact(show):
    page = show(fence("B:WK14,K22:B5,K13,K21", "checkers-analysis"))
    expect(page.locator(".ck-title")).to_have_text("Black wins in 113 plies.")


def test_pasting_sharing_and_copying(show):
    page = show(ANALYSIS, permissions=["clipboard-read", "clipboard-write"])
    board = Board(page)
    expect(page.locator(".ck-values button")).to_have_count(7)
    paste(page, staggered("B:W22:BK10"))
    board.shows("?:W22:BK10")
    paste(page, '[Event "A"]\n1. 11-15 23-19 *')
    board.shows(position := Position.start().play("11-15").play("23-19"))
    paste(page, "1. 11-15 11-15")
    expect(page.get_by_role("alert")).to_contain_text("illegal")
    board.tool("Undo").click()
    board.tool("Redo").click()
    board.shows(position)

    page.get_by_role("button", name="Copy as Markdown").click()
    board.says("The diagram is copied")
    [(_, block)] = read_page(page.evaluate("navigator.clipboard.readText()").split("\n")).blocks
    assert block.board.position == position
    page.get_by_role("button", name="Copy link").click()
    board.says("The link is copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("&moves=11-15_23-19")
    other = page.context.new_page()
    other.goto(link)
    Board(other).shows(position)


def test_setting_up_by_hand(show):
    page = show(ANALYSIS)
    board = Board(page)
    for name in ("Set up", "Clear"):
        page.locator("figure").get_by_role("button", name=name).click()
    expect(board.element.get_by_role("toolbar").get_by_role("button")).to_have_count(3)
    board.click(30)
    page.get_by_role("button", name="White king").click()
    board.click(18)
    page.get_by_label("Side to move", exact=False).last.select_option("W")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("alert")).to_contain_text("not crowned")
    page.get_by_role("button", name="Black king").click()
    board.click(30)
    page.get_by_role("button", name="Done").click()
    board.shows("W:WK18:BK30")
    expect(page.locator(".ck-title")).to_contain_text("White wins")


def test_a_lesson_links_here_without_loading_this_code(host, visit):
    server = host({"index.md": OPENING, "tools/analyse.md": ANALYSIS})
    page = visit(server.url)
    Board(page).click(9, 13)
    assert not [path for path in server.requests if "analysis" in path or "panel" in path]
    Board(page).use("analysis")
    page.wait_for_url("**/analyse/*")
    Board(page).shows(Position.start().play("9-13"))
    page.goto(server.url + "tools/analyse/?v=9&fen=x")
    expect(page.get_by_role("alert")).to_contain_text("another version")


def test_a_move_can_be_pressed_while_the_values_change(show):
    page = show(ANALYSIS)
    pressed = page.get_by_role("button", name="10-15")
    pressed.hover()
    page.mouse.down()
    page.evaluate("""() => {
        const block = document.querySelector("checkers-analysis");
        const value = { code: "analysis.value.draw", values: {} };
        const moves = block.board.position.moves.map((move) => ({ move, value }));
        block.values.show(moves.reverse());
    }""")
    page.mouse.up()
    Board(page).shows(Position.start().play("10-15"))


def test_a_late_answer_leaves_the_next_page_alone(host, visit):
    server = host({"index.md": ANALYSIS + "[On](b.md)", "b.md": OPENING}, theme=INSTANT)
    gate = threading.Event()
    server.intercept = lambda handler: handler.path.endswith(".wasm") and not gate.wait(60)
    page = visit(server.url + "?fen=B:W30:B10")
    Board(page).says("loading")
    page.get_by_role("link", name="On", exact=True).click()
    expect(page.locator("checkers-diagram")).to_be_visible()
    gate.set()
    ask_python(page, [{"op": "describe", "fen": "B:W30:B10", "moves": []}])
    assert page.url == server.url + "b/"
