"""The analysis board as a study: a tree of moves with notes, which outlives its page."""

from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from checkers_rules.pdn import read_games, write_game
from mkdocs_checkers.page.read import read_page
from sites import INSTANT, fence

ANALYSIS = fence("", "checkers-analysis")
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
GAME = """[Black "Ann"] [White "Bo <b>"] [Result "0-1"] [FEN "W:W19,21,26,30:B6,10,11,12"]
{Late on.} 23... 19-16! $10 {[%clk 0:04:58] A *bold* offer. [%cal R1219]} (23... 21-17 {Quiet.})
24. 12x19 /FEN "B:W30:B1"/ 7. 1-5 30-25 0-1"""


def press(page, name):
    page.locator("figure").get_by_role("button", name=name, exact=True).click()


def paste(page, text):
    page.get_by_role("textbox", name="A FEN").fill(text)
    press(page, "Load")


def sheet(page):
    return expect(page.locator(".ck-score-sheet"))


def exported(page):
    with page.expect_download() as download:
        press(page, "Save as PDN")
    return download.value.path().read_text()


def copied(page, name):
    press(page, name)
    Board(page).says("is copied")
    return page.evaluate("navigator.clipboard.readText()")


def shelved(page):
    stored = page.evaluate("({...localStorage})")
    return [text for key, text in stored.items() if ":study:" in key]


def test_a_game_comes_in_and_goes_out_whole(show):
    page = show(ANALYSIS, **CLIPBOARD, **PHONE)
    paste(page, GAME)
    Board(page).shows("B:W25:B5")
    whole = (
        "Late on. 23... 19-16! = A bold offer. 23... 21-17 Quiet. 24. 12x19 New position"
        " 7. 1-5 30-25 0-1"
    )
    sheet(page).to_have_text(whole)
    expect(page.locator(".ck-names")).to_have_text("Ann v Bo <b>")
    expect(page.locator(".ck-comment em")).to_have_text("bold")
    pdn = exported(page)
    moved = GAME.replace(" A *bold* offer. [%cal R1219]", " [%cal R1219] A *bold* offer.")
    assert pdn == write_game(read_games(moved)[0])
    [(_, block)] = read_page(copied(page, "Copy pdn fence").split("\n")).blocks
    assert write_game(block.records[0]) == pdn

    other = page.context.browser.new_page()
    other.goto(copied(page, "Copy link"))
    page.reload()
    for each in (page, other):
        sheet(each).to_have_text(whole)
        Board(each).shows("B:W25:B5")
    other.close()
    press(page, "23... 19-16! =")
    expect(page.locator(".ck-drawn-R")).to_have_count(1)
    expect(page.get_by_role("textbox", name="Comment")).to_have_value("A *bold* offer.")
    assert axe_faults(page) == []


def test_a_side_move_branches_and_can_be_promoted_noted_and_deleted(show):
    page = show(ANALYSIS)
    board = Board(page)
    paste(page, "1. 11-15 23-19 2. 8-11 *")
    press(page, "1. 11-15")
    board.click(22, 18, 15, 22)
    sheet(page).to_have_text("1. 11-15 23-19 1... 22-18 2. 15x22 2. 8-11")
    press(page, "Promote")
    page.get_by_role("textbox", name="Comment").press_sequentially("Forced. {Really}")
    page.get_by_role("combobox", name="Mark").select_option("!")
    press(page, "Arrows")
    board.click(25, 18, 26, 26)
    page.mouse.move(*board.centre(26))
    page.mouse.down(button="right")
    page.mouse.move(*board.centre(17))
    page.mouse.up(button="right")
    [game] = read_games(exported(page))
    assert list(map(str, game.mainline())) == ["11-15", "22-18", "15x22"]
    last = game.root.children[0].children[0].children[0]
    assert (last.annotation, last.comment) == (
        "!",
        "[%csl G26] [%cal G2518,G2617] Forced. {Really}",
    )

    press(page, "22-18")
    press(page, "Delete")
    sheet(page).to_have_text("1. 11-15 23-19 2. 8-11")
    board.tool("Undo").click()
    sheet(page).to_contain_text("15x22! Forced.")
    page.reload()
    sheet(page).to_contain_text("15x22! Forced.")
    board.shows(Position.start().play("11-15").play("22-18"))


def test_a_study_that_is_replaced_waits_on_the_shelf(show):
    page = show(ANALYSIS)
    Board(page).click(9, 14)
    page.get_by_role("textbox", name="Comment").fill("Mine. " * 500)
    page.wait_for_url("**#pdn=*")  # too long for a host to be sent
    page.reload()
    sheet(page).to_contain_text("Mine.")
    Board(page).click(22, 18)
    paste(page, "B:W18:B14")
    sheet(page).to_have_text("")
    page.get_by_text("Your other studies").click()
    press(page, "Open")
    sheet(page).to_contain_text("Mine. 1... 22-18")
    assert len(shelved(page)) == 1


def test_a_file_of_several_games_lists_them(show):
    page = show(ANALYSIS)
    games = '[Event "Slip"] 1. 9-12 * [Event "Café"] 1. 9-13 * [Event "Last"] 1. 12-16 *'
    file = page.locator("figure [type=file]")
    assert file.get_attribute("accept") is None
    file.set_input_files({"name": "a.pdn", "mimeType": "", "buffer": games.encode("cp1252")})
    press(page, "Load")
    chooser = page.get_by_role("combobox", name="Game")
    expect(chooser).to_have_value("2. Café")
    page.get_by_role("textbox", name="Comment").fill("Mine.")
    chooser.select_option("3. Last")
    sheet(page).to_have_text("1. 12-16")
    chooser.select_option("1. Slip")
    expect(page.get_by_role("alert")).to_contain_text("9-12")
    expect(chooser).to_have_value("3. Last")
    chooser.select_option("2. Café")
    sheet(page).to_have_text("1. 9-13 Mine.")
    paste(page, "B:W18:B14")
    expect(chooser).to_be_hidden()
    Board(page).tool("Undo").click()
    expect(chooser).to_have_value("2. Café")
    sheet(page).to_have_text("1. 9-13 Mine.")
    assert len(shelved(page)) == 1
    russian = '[Event "Кубок"] 1. 9-13 * [Event "Финал"] 1. 12-16 *'.encode("cp1251")
    file.set_input_files({"name": "b.pdn", "mimeType": "", "buffer": russian})
    press(page, "Load")
    expect(chooser).to_have_value("1. Кубок")


def test_what_is_pasted_or_set_up_is_kept_and_every_loss_can_be_undone(show):
    page = show(ANALYSIS)
    board = Board(page)
    for _ in range(2):
        paste(page, "1. 11-15 23-19 *")
        sheet(page).to_have_text("1. 11-15 23-19")
        paste(page, "B:W18:B14")
        board.shows("B:W18:B14")
    board.tool("Undo").click()
    sheet(page).to_have_text("1. 11-15 23-19")

    press(page, "Set up")
    press(page, "Clear")
    board.click(1, 2)
    for loss in ("Clear", "Cancel"):
        press(page, loss)
        board.tool("Undo").click()
        board.shows("B:W:B1,2")
    page.reload()
    board.shows("B:W:B1,2")
    press(page, "White king")
    board.click(18)
    press(page, "Done")
    sheet(page).to_have_text("")
    board.tool("Undo").click()
    sheet(page).to_have_text("1. 11-15 23-19")
    board.tool("Redo").click()
    board.shows("B:WK18:B1,2")
    press(page, "New study")
    expect(page.locator(".ck-shelf li")).to_contain_text(
        ["White K18 · Black 1, 2", "1. 11-15 23-19"]
    )
    assert len(shelved(page)) == 2
    assert "B:WK18:B1,2" in "".join(shelved(page))


def test_the_bar_leans_to_the_winner_and_the_best_line_plays_to_its_end(host, visit):
    page = visit(host(ANALYSIS).url + "?fen=W:WK10,K13,K14:BK1")
    expect(page.locator(".ck-title")).to_have_text("White wins in 3 plies.")
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", "0")
    press(page, "Play the engine's line 1")
    expect(page.locator(".ck-score-sheet button")).to_have_count(3)
    Board(page).says("White wins")


def test_the_viewer_shows_notes_and_hands_its_whole_game_on(host, visit):
    server = host({"index.md": fence(GAME, "pdn"), "a.md": ANALYSIS}, theme=INSTANT)
    page = visit(server.url)
    shown = page.locator(".ck-score-sheet").text_content()
    press(page, "23... 19-16! =")
    expect(page.locator(".ck-drawn-R")).to_have_count(1)
    assert "%" not in shown
    Board(page).use("analysis")
    expect(page.locator("checkers-analysis [aria-current]")).to_have_text("23... 19-16! =")
    sheet(page).to_have_text(shown)


def test_analyse_from_an_earlier_move_takes_all_that_may_be_seen(host, visit):
    game = "1. 11-15 23-19 2. 8-11 22-17 *"
    pages = {
        "index.md": ANALYSIS,
        "guess.md": fence(f"guess: black\n{game}", "pdn"),
        "games.md": fence("file: a.pdn", "checkers-games"),
        "a.pdn": game,
        "play.md": fence("", "checkers-play"),
    }
    server = host(pages, theme=INSTANT)
    page = visit(server.url + "games/?line=11-15_23-19")
    board = Board(page)

    def step_back_and_analyse():
        board.shows(Position.start().play("11-15").play("23-19"))
        page.locator("[data-step=back]").click()
        Board(page).use("analysis")
        expect(page.locator("checkers-analysis [aria-current]")).to_have_text("1. 11-15")
        sheet(page).to_have_text("1. 11-15 23-19")

    step_back_and_analyse()
    page.locator("nav").get_by_role("link", name="Guess").click()
    expect(page.locator("checkers-guess")).to_be_visible()
    board.click(11, 15)
    step_back_and_analyse()
    page.goto(server.url + "play/?moves=11-15_23-19")
    step_back_and_analyse()


def test_placing_a_piece_ends_a_load_that_waits_for_python(host, visit):
    server = host(ANALYSIS)
    server.intercept = lambda handler: "pyodide" in handler.path and not handler.send_error(503)
    page = visit(server.url)
    analysis = page.locator("checkers-analysis")
    press(page, "Set up")
    paste(page, "1. 11-15 *")
    expect(analysis).to_have_attribute("data-loading", "")
    Board(page).click(14)
    page.locator("[data-do=clear]").click()
    expect(analysis.locator("[data-square][data-piece]")).to_have_count(0)
