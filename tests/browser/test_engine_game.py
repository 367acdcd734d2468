"""The play block."""

import json
import re
import threading
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from boards import PHONE, QUICK_REPLIES, START, Board, axe_faults
from checkers_rules import Position
from checkers_rules.engine import LEVELS
from checkers_rules.pdn import read_games
from samples import OPENING
from sites import INSTANT, fence

PLAY = fence("", "checkers-play")
KEY = f"mkdocs-checkers:/:game:{START}"
VERSION_1 = {
    "version": 1,
    "fen": START,
    "moves": ["11-15", "23-19"],
    "human": "both",
    "level": 3,
    "coach": False,
    "tags": {},
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def with_stored(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()


def new_game(page, *choices, text=None):
    press(page, "New game")
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    if text:
        page.get_by_role("textbox", name="A FEN").fill(text)
    press(page, "Start the game")


def start_from(page, text, human):
    new_game(page, {"both": "Two players"}.get(human, human), "Diagram or PDN", text=text)


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download PDN")
    [record] = read_games(download.value.path().read_bytes())
    return record


def test_the_chosen_level_says_how_it_plays(show):
    page = show(PLAY)
    press(page, "New game")
    descriptions = {
        "Beginner": "Gives pieces away and misses yours.",
        "Casual": "Usually keeps its pieces safe, but falls for shots.",
        "Club": "Sees short shots, and sets some of its own.",
        "Expert": "Looks several moves ahead and punishes loose play.",
        "Master": "Full strength, and perfect in endings up to three against two.",
    }
    for level in LEVELS:
        page.get_by_role("radio", name=level.name).check()
        expect(page.locator(".ck-levels > :visible")).to_have_text([descriptions[level.name]])


def test_a_whole_game_with_a_reload_and_a_review(show):
    page = show(PLAY, script=QUICK_REPLIES, **PHONE)
    board = Board(page)
    new_game(page, "Club")
    for turn in range(200):
        position = Position.from_fen(board.fen)
        if not position.legal_moves():
            break
        board.click(*position.legal_moves()[-1].path)
        expect(board.element.locator(".ck-turn")).not_to_have_text("White to move")
        if turn == 4:
            before = board.fen
            page.reload()
            board.shows(before)
            expect(page.locator(".ck-players")).to_contain_text("Club")
    board.says("White wins")
    record = downloaded(page)
    assert (record.result, record.errors) == ("0-1", [])
    assert (record.tags["Black"], record.tags["White"]) == ("Player", "Engine, level 3")
    assert record.tags["Date"][:2] == "20"

    press(page, "Review")
    expect(page.get_by_role("img", name="Evaluation graph")).to_be_visible(timeout=120_000)
    page.locator(".ck-mistake").first.click()
    board.says("Find a better move")
    expect(page.locator(".ck-result")).to_have_text("0-1")
    assert axe_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    before = board.fen
    played = re.search(r"Black's ([-x\d]+)", board.status.text_content())[1]
    board.square(1).press_sequentially(f"{played}\n")
    board.says("Not quite")
    press(page, "Show the best move")
    expect(board.element).not_to_have_attribute("data-fen", before)
    best = re.search(r"prefers ([-x\d]+)", board.status.text_content())[1]
    board.square(1).press_sequentially(f"{best}\n")
    board.says("Right.")


def test_the_page_answers_while_the_engine_thinks(show):
    page = show(PLAY)
    board = Board(page)
    new_game(page, "Master")
    press(page, "Hint")
    board.says("Try ")
    # Frames are painted, and Take back works, before the reply arrives.
    shown = page.evaluate("""async () => {
        const board = document.querySelector("checkers-board");
        for (const square of [11, 15]) board.querySelector(`[data-square="${square}"]`).click();
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        const thinking = board.dataset.fen;
        document.querySelector("[data-do=back]").click();
        return [thinking, board.dataset.fen];
    }""")
    assert shown == [Position.start().play("11-15").fen(), START]
    press(page, "Hint")
    board.says("Try ")
    board.shows(START)


def test_the_coach(show):
    page = show(PLAY)
    board = Board(page)
    page.get_by_label("Coach").check()
    start_from(page, "1. 11-16 23-18 2. 16-20 24-19", "black")
    board.says("24-19")
    before = board.fen
    board.click(8, 11)
    board.says("Careful")
    press(page, "Show me")
    board.says("19-15")
    press(page, "Take it back")
    board.shows(before)


def test_ballots_offers_claims_and_resignation(show):
    page = show(PLAY)
    board = Board(page)
    new_game(page, "White", "ballot")
    expect(page.locator(".ck-moves")).to_contain_text("2.")
    page.reload()
    expect(page.locator(".ck-moves")).to_contain_text("2.")
    press(page, "Take back")
    board.says("cannot be taken back")
    press(page, "Offer a draw")
    board.says("declined")
    press(page, "Resign")
    press(page, "Yes, resign")
    board.says("White resigned")
    page.reload()
    board.says("White resigned")

    start_from(page, "B:WK32:BK1", "both")
    board.shows("B:WK32:BK1")
    board.click(*([1, 5, 32, 28, 5, 1, 28, 32] * 2)[:-2])
    press(page, "Claim the draw")
    board.says("drawn by repetition")


def test_choosing_white_starts_the_engine_and_a_finished_game_can_be_reviewed(show):
    page = show(PLAY)
    new_game(page, "White")
    Board(page).says("Black plays")
    start_from(page, "1. 11-15 23-19 2. 8-11 0-1\n1. 9-13 *", "black")
    expect(page.get_by_role("alert")).to_contain_text("This is the first")
    page.reload()
    Board(page).says("recorded as a win for White")
    press(page, "Review")
    Board(page).says("review is ready")


def test_nothing_can_be_played_until_a_link_has_loaded(host, visit):
    server, gate = host(PLAY + "[Other](?fen=B:W18:B14)", theme=INSTANT), threading.Event()
    server.intercept = lambda handler: handler.path.endswith(".wasm") and not gate.wait(60)
    page = visit(server.url + "?fen=B:W27,28:B1,10")
    Board(page).click(11, 15)
    page.get_by_role("button", name="New game").press("Enter")
    Board(page).says("The position is loading")
    gate.set()
    Board(page).shows("B:W27,28:B1,10")
    assert stored(page) is None
    page.get_by_role("link", name="Other").click()
    Board(page).shows("B:W18:B14")


def test_the_first_stored_format_opens(show):
    page = show(PLAY)
    with_stored(page, json.dumps(VERSION_1))
    Board(page).shows(Position.start().play("11-15").play("23-19"))
    Board(page).click(8, 11)
    expect(page.locator(".ck-moves")).to_contain_text("8-11")
    longer = VERSION_1 | {"moves": ["11-15", "23-19", "8-11"], "id": ANY, "changed": ANY}
    assert json.loads(stored(page)) == longer


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{oops", "damaged"),
        (json.dumps(VERSION_1 | {"version": 2}), "newer version"),
        (json.dumps(VERSION_1 | {"moves": ["1-32"]}), "illegal"),
    ],
)
def test_a_broken_save_is_never_overwritten(show, text, message):
    page = show(PLAY)
    with_stored(page, text)
    expect(page.get_by_role("alert")).to_contain_text(message)
    Board(page).click(11, 15)
    assert stored(page) == text
    press(page, "Save this one instead")
    assert stored(page) == text
    press(page, "Yes, delete it")
    expect(page.get_by_role("alert")).to_be_empty()
    assert json.loads(stored(page))["moves"][0] == "11-15"


def test_links_and_pastes_overwrite_nothing(host, visit):
    server = host({"index.md": fence("W:W22,30:B1,10") + OPENING, "game.md": PLAY})
    page = visit(server.url + "game/")
    with_stored(page, saved := json.dumps(VERSION_1))
    start_from(page, "<img src=x> nonsense", "black")
    expect(page.get_by_role("dialog", name="New game")).to_contain_text("not a FEN")
    page.goto(server.url + "game/?fen=B:W99:B1")
    expect(page.get_by_role("alert")).to_contain_text("This link cannot be opened")
    page.goto(server.url)
    Board(page).use("play")
    page.wait_for_url("**/game/*")
    Board(page).shows("W:W22,30:B1,10")
    expect(page.get_by_role("alert")).to_contain_text("another game saved")
    assert stored(page) == saved
    press(page, "Resume that one")
    Board(page).says("23-19")


def test_a_slip_loses_no_game(show):
    page = show(PLAY)
    board = Board(page)
    board.click(11, 15)
    board.says("White plays")
    played = board.fen
    resign = page.get_by_role("button", name="Resign", exact=True)
    resign.dblclick(delay=150)
    expect(page.get_by_role("alertdialog")).to_contain_text("Resign this game against Casual?")
    assert axe_faults(page) == []
    page.keyboard.press("Enter")
    expect(resign).to_be_focused()
    assert "ending" not in json.loads(stored(page))
    resign.click()
    page.get_by_role("button", name="Yes, resign").dblclick(delay=150)
    board.says("Black resigned")
    board.shows(played)
    page.get_by_role("button", name="Play again").dblclick(delay=150)
    board.shows(START)
    page.get_by_text("My games").click()
    press(page, "Open")
    board.shows(played)
    page.reload()
    board.shows(played)


def test_every_game_in_progress_survives_the_next_and_keeps_its_side(host, visit):
    server = host("# Play\n\n" + "Words.\n\n" * 4 + PLAY)
    page = visit(server.url, **PHONE)
    with_stored(page, saved := json.dumps(VERSION_1))
    page.goto(server.url + "?fen=W:W18,K32:B14,K1&top=white")
    expect(page.get_by_role("button", name="Resume that one")).to_be_in_viewport(ratio=1)
    expect(Board(page).element).to_have_attribute("data-flipped", "")
    assert stored(page) == saved
    Board(page).click(18, 9)
    page.reload()
    Board(page).says("Black plays")
    assert (json.loads(stored(page))["human"], json.loads(stored(page))["level"]) == ("white", 5)

    other = page.context.new_page()
    other.goto(server.url)
    Board(other).says("Black plays")
    new_game(other, "Two players")
    Board(other).click(9, 13)
    Board(page).click(32, 27)
    page.reload()
    page.get_by_text("My games").click()
    expect(page.locator(".ck-shelf li")).to_have_count(2)
    page.get_by_role("button", name="Open").last.press("Enter")
    Board(page).says("23-19")
    expect(page.locator("[data-square]:focus")).to_have_count(1)
    page.get_by_text("My games").click()
    page.get_by_role("button", name="Delete").first.click()
    press(page, "Yes, delete it")
    expect(page.locator(".ck-shelf li")).to_have_count(1)


def test_a_game_that_cannot_be_stored_keeps_its_side_in_the_address(show):
    page = show(PLAY, script="Storage.prototype.setItem = () => { throw new DOMException('no') }")
    new_game(page, "White", "Beginner")
    Board(page).says("Black plays")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    fen = Board(page).fen
    page.reload()
    Board(page).shows(fen)
    expect(page.locator(".ck-player strong")).to_have_text(["Beginner", "You"])


def test_take_back_after_the_engine_claims_a_draw(show):
    page = show(PLAY)
    moves = ["1-5", "32-28", "5-1", "28-32"] * 2
    with_stored(
        page, json.dumps(VERSION_1 | {"fen": "B:WK32:BK1", "moves": moves, "human": "white"})
    )
    Board(page).says("drawn by repetition")
    press(page, "Take back")
    Board(page).shows("W:WK28:BK1")


def test_two_players_say_who_resigns_and_can_step_through_the_game(show):
    page = show(PLAY)
    with_stored(page, json.dumps(VERSION_1))
    Board(page).says("23-19")
    press(page, "Previous move")
    Board(page).shows(Position.start().play("11-15"))
    press(page, "Resign")
    press(page, "White")
    Board(page).says("White resigned")


def test_a_game_won_on_the_board_makes_way_for_a_linked_one(host, visit):
    server = host(PLAY)
    page = visit(server.url)
    with_stored(page, json.dumps(VERSION_1 | {"fen": "B:W18:B14", "moves": ["14x23"]}))
    page.goto(server.url + "?fen=B:W32:B1")
    Board(page).shows("B:W32:B1")
    Board(page).click(1, 5)
    Board(page).says("White plays")
    assert json.loads(stored(page))["fen"] == "B:W32:B1"


def test_taking_back_an_imported_result_takes_it_out_of_the_pdn(show):
    page = show(PLAY)
    start_from(page, '[Black "Ann"] [Result "1-0"] 1. 11-15 22-18 1-0', "both")
    Board(page).says("recorded as")
    press(page, "Take back")
    record = downloaded(page)
    assert (record.result, record.tags["Black"]) == ("*", "Player")


def test_play_and_analysis_on_one_page_keep_their_own_games(show):
    page = show(PLAY + fence("", "checkers-analysis"))
    new_game(page, "Two players")
    for index, move in (1, (9, 13)), (0, (11, 15)):
        Board(page, index).click(*move)
    page.reload()
    Board(page, 0).shows(Position.start().play("11-15"))
    Board(page, 1).shows(Position.start().play("9-13"))


def test_a_review_numbers_moves_as_their_list_does_when_white_began(show):
    page = show(PLAY)
    board = Board(page)
    fen = Position.start().play("11-16").play("23-18").play("16-20").fen()
    start_from(page, f'[FEN "{fen}"] 1. 24-19 8-11 2. 19-15 0-1', "black")
    press(page, "Review")
    expect(page.locator(".ck-moves")).to_contain_text("1. 24-19 8-11 2.")
    expect(page.locator(".ck-mistake")).to_have_text([re.compile("Move 1: .*8-11")])
    board.says("Find a better move")
