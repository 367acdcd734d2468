"""No input is dropped, every move is heard, and an address means one thing."""

import json
import re

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board
from checkers_rules import Position
from samples import OPENING, QUESTION, quiz
from sites import fence

SHOT = "W:W19,23,28,32:B5,9,11,20"
EXERCISE = fence(f"{SHOT}\ngoal: win material", "exercise")


@pytest.mark.parametrize("way", ["tap", "type", "early", "drag"])
def test_the_input_after_a_wrong_move_counts(show, way):
    board = Board(show(EXERCISE))
    board.click(19, 15)
    if way != "early":
        board.says("Not quite")
    if way == "type":
        board.says("plays 11x18x27")
        board.square(1).press_sequentially("1... 28-24\n")
    elif way == "drag":
        board.square(28).drag_to(board.square(24))
    else:
        board.click(28, 24)
    board.says("Good. Black plays 20x27")


def test_a_reply_is_still_there_once_a_piece_is_picked_up(show):
    board = Board(show(EXERCISE))
    board.click(28, 24, 19)
    board.says("The piece on 19")
    board.says("Black plays 20x27")


def test_a_solve_is_stored_at_once_and_later_input_gets_a_word(show):
    page = show(fence("B:W18:B14\ngoal: capture all", "exercise"))
    stored = page.evaluate("""async () => {
        for (const n of [14, 23]) document.querySelector(`[data-square="${n}"]`).click();
        await new Promise((resolve) => setTimeout(resolve));
        return Object.keys(localStorage).filter((key) => key.includes("attempt:"));
    }""")
    assert len(stored) == 1
    expect(page.locator("checkers-exercise")).to_have_attribute("data-solved", "")
    Board(page).says("Solved!")
    Board(page).click(1)
    Board(page).says("Press Try again")


def test_keys_typed_on_a_board_stay_there(host, visit):
    page = visit(host({"index.md": OPENING + quiz(QUESTION), "next.md": "# Next"}, search=True).url)
    page.evaluate("heard = []; addEventListener('keydown', (event) => heard.push(event.key))")
    for target in Board(page).square(1), page.get_by_role("radio").first:
        target.press_sequentially(".,nps/f")
    assert page.evaluate("heard") == []


def test_a_double_tap_on_check_is_one_answer(show):
    page = show(quiz({"q": "Where?", "board": "B:W30:B10", "squares": [15], "explain": "To 15."}))
    Board(page).click(14)
    page.get_by_role("button", name="Check").dblclick()
    expect(page.locator("fieldset > [role=status]")).to_have_text("Not quite. Try again.")


def test_the_drill_takes_a_keypads_answers_and_a_double_tap_once(show):
    page = show(fence("", "checkers-drill"), **PHONE)
    board, task = Board(page), page.locator(".ck-task")
    board.tool("Start").dblclick()
    for number in range(1, 13):
        expect(task).to_contain_text(f"{number} of 12")
        path = page.evaluate(
            "n => document.querySelector('checkers-drill').state.rounds[n].path", number - 1
        )
        if number > 6:
            page.keyboard.type("".join(f"{square:02}" for square in path) + "\n")
        else:
            board.click(*path[:-1])
            board.square(path[-1]).dblclick()
    expect(task).to_have_text("You scored 12 of 12.")


def test_an_import_never_unsolves_and_an_answer_survives_a_reload(host, visit, tmp_path):
    server = host({"index.md": fence("", "checkers-progress"), "one.md": quiz(QUESTION)})
    page = visit(server.url + "one/#q-45efaf477c56")
    page.get_by_label("Black").check()
    page.get_by_role("button", name="Check").click()
    page.reload()
    expect(page.locator("fieldset")).to_have_attribute("data-result", "right")
    later = {"result": "wrong", "missed": True, "chosen": "White", "at": 9e12}
    (tmp_path / "p.json").write_text(json.dumps({"version": 1, "marks": {"45efaf477c56": later}}))
    page.goto(server.url)
    page.locator("[type=file]").set_input_files(tmp_path / "p.json")
    expect(page.get_by_role("alert")).to_contain_text("imported: 1 result")
    expect(page.locator(".ck-chapters span")).to_have_text("1 of 1")
    expect(page.locator("figure")).to_contain_text("Some browsers clear it")


def test_the_address_holds_the_puzzle_and_its_filters_apply(guide, visit):
    page = visit(guide.url + "puzzles/?difficulty=Hard")
    expect(page.locator(".ck-title")).to_contain_text("hard")
    assert re.search(r"puzzle=\w{12}", page.url)
    flipped = Board(page).element.get_attribute("data-flipped")
    Board(page).use("flip")
    fen = Board(page).fen
    page.reload()
    Board(page).shows(fen)
    assert Board(page).element.get_attribute("data-flipped") != flipped
    page.goto(guide.url + "puzzles/?puzzle=gone")
    expect(page.get_by_role("alert")).to_contain_text("not in this set")


def test_white_is_on_top_of_any_page_that_is_asked(guide, visit):
    page = visit(guide.url)
    for path in ("", "puzzles/", "drill/", "analyse/", f"play/?fen={SHOT}&"):
        page.goto(f"{guide.url}{path}{'' if '?' in path else '?'}top=white")
        expect(Board(page).element).to_have_attribute("data-flipped", "")
    Board(page).shows(Position.from_fen(SHOT))
    expect(Board(page).element).to_have_attribute("data-flipped", "")


def test_an_empty_or_illegal_setup_cannot_be_shared(show):
    page = show(fence("", "checkers-analysis"))
    for name in ("Set up", "Clear", "Copy link"):
        page.locator("figure").get_by_role("button", name=name).click()
    expect(page.get_by_role("alert")).to_contain_text("at least one piece")
    Board(page).click(30)
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.get_by_role("alert")).to_contain_text("not crowned")
    assert "fen=B:W:B30" not in page.url
