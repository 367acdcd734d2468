"""Opening lines outside their block: in review, progress, a reader's studies and their games."""

import json

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults, overflows
from checkers_rules import Position
from checkers_rules.teaching.repertoire import card_key
from reviews import Review, store, stored
from sites import fence

START = Position.start()
OLD_FOURTEENTH = "1. 11-15 23-19 (1... 22-18 2. 15x22) 2. 8-11 {Fill the gap.} (2. 9-14) 22-17"
SETS = [
    f"side: black\ncaption: Main lines\n{OLD_FOURTEENTH} 3. 4-8",
    "side: black\ncaption: Sidelines\n1. 9-13 22-18 2. 10-15",
    "variant: international\nside: white\n1. 32-28 18-23 2. 33-29",
]
PAGES = {"index.md": "# Home", "lines.md": "".join(fence(s, "checkers-openings") for s in SETS)} | {
    f"{name}.md": fence("", f"checkers-{name}")
    for name in ("review", "progress", "analysis", "play")
}


@pytest.fixture
def club(host):
    return host(PAGES)


def after(moves, position=START):
    for move in moves.split():
        position = position.play(move)
    return position


def learnt_long_ago(page, *positions):
    for key in map(card_key, positions):
        attempt = {"item": key, "at": 1, "day": "2020-01-01", "grade": "clean", "solved": True}
        store(page, f"attempt:{key}:1", attempt | {"mode": "openings"})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def without_python(page):
    page.context.route("**/*.wasm", lambda route: None)  # It is never answered.


def test_cards_come_back_in_review_and_count_in_progress_without_python(club, visit):
    without_python(page := visit(club.url + "progress/", **PHONE))
    rows = page.locator(".ck-line-sets li")
    expect(rows).to_contain_text(["Not begun"] * 3)
    large = after("32-28 18-23", Position.start("international"))
    learnt_long_ago(page, after("11-15 23-19"), START, large)
    page.reload()
    expect(rows.first).to_contain_text("0 of 4 learnt · 2 to practise")
    page.locator(".ck-tiles a").first.click()

    review = Review(page)
    review.says("3 left today")
    review.board.shows(START.fen())
    review.board.click(9, 13)  # The set that has this move is not begun.
    review.judged("wrong")
    review.board.says("Your line is 11-15")
    review.press("Try again")
    review.board.click(11, 15)
    review.judged("right")
    review.press("Next")
    review.says("11-15 23-19")
    assert axe_faults(page) == [] and not overflows(page)
    review.board.click(9, 14)
    review.judged("right")
    review.press("Next")
    review.board.shows(large.fen())
    review.board.click(33, 29)
    review.judged("right")
    review.press("Next")
    review.says("That is all for today")
    page.goto(club.url + "progress/")
    expect(rows.first).to_contain_text("1 of 4 learnt · 1 to practise")
    expect(rows.last).to_contain_text("1 of 2 learnt · 0 to practise")


def test_a_games_review_says_who_left_the_lines(club, visit):
    page = visit(club.url + "play/")
    learnt_long_ago(page, START, after("11-15 23-19"))
    for moves, said in {
        "11-15 23-19 7-11": "You left your lines with 2. 7-11. They give 8-11 or 9-14.",
        "11-15 24-20": "Your opponent left your lines with 1... 24-20. They expect 23-19 or 22-18.",
        "9-14 23-19 11-15 22-18": "You followed your lines as far as 2. 11-15.",
        "9-13 22-18": "You left your lines with 1. 9-13. They give 11-15.",
    }.items():
        game = {"fen": START.fen(), "moves": moves.split(), "human": "black", "level": 1}
        ending = {"ending": {"reason": "resignation", "side": "black"}, "result": "0-1"}
        page.goto(club.url)
        store(page, f"game:{START.fen()}", game | ending | {"coach": False, "tags": {}})
        page.goto(club.url + "play/")
        press(page, "Review")
        expect(page.locator(".ck-left-lines button")).to_have_text(said)
    Board(page).says("review is ready")
    page.locator(".ck-left-lines button").click()
    Board(page).shows(START.fen())
    page.get_by_role("link", name="Main lines").click()
    expect(page.locator("checkers-openings:target")).to_be_visible()


def test_a_study_is_learnt_follows_its_edits_and_moves_to_another_device(club, visit, tmp_path):
    page = visit(club.url + "analysis/")
    trainer = Board(page, within=page.locator("checkers-openings"))
    press(page, "Learn as Black")
    expect(page.get_by_role("alert")).to_contain_text("no move for Black to learn")
    pdn = '[GameType "25"] [Event "Mine <b>"] 1. c3-d4 {<i>Centre</i>} f6-g5 *'
    page.get_by_role("textbox", name="A FEN").fill(pdn)
    press(page, "Load")
    expect(page.locator(".ck-names")).to_have_text("Mine <b>")
    press(page, "Learn as White")
    press(page, "Learn")
    trainer.says("<i>Centre</i>")
    assert axe_faults(page) == []
    trainer.click("c3", "d4")
    trainer.says("The line is complete")
    press(page, "Back to the study")
    Board(page).click("b2", "c3")
    page.wait_for_function(
        """() => Object.keys(localStorage).some(key => key.includes(':study:')
            && Object.keys(JSON.parse(localStorage[key]).lines.set.cards).length == 2)"""
    )
    page.goto(club.url + "progress/")
    with page.expect_download() as download:
        press(page, "Export")
    export = json.loads(download.value.path().read_text())
    for attempt in export["attempts"].values():
        attempt["day"] = "2020-01-01"
    (file := tmp_path / "mine.json").write_text(json.dumps(export))

    without_python(page := visit(club.url + "progress/"))
    page.locator("[name=file]").set_input_files(file)
    expect(page.locator(".ck-line-sets li").last).to_contain_text("0 of 2 learnt · 1 to practise")
    page.goto(club.url + "review/")
    review = Review(page)
    review.says("White to move")
    review.board.click("c3", "d4")
    review.judged("right")
    page.get_by_role("link", name="Mine <b>").click()
    press(page, "Learn")
    trainer = Board(page, within=page.locator("checkers-openings"))
    trainer.says("Play b2-c3")

    page.context.unroute("**/*.wasm")
    page.reload()
    press(page, "Back to the study")
    press(page, "Stop learning this study")
    [study] = stored(page, "study:")
    assert "lines" not in study and "b2-c3" in study["pdn"]
