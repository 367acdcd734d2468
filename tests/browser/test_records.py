"""Records say what happened, and a reload loses nothing."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from reviews import store, stored
from sites import build_site, fence, serve

FOURTH = "B:W30,K31,K32:BK20,21,K22,K23"
LINE = "22-18 31-27 23-19"
BEGUN = Position.from_fen(FOURTH).play("22-18").play("31-27")
TABLE = f"""fen;goal;rating;solution;retired
B:W20,21,27,28,30:B5,9,11,12,13,22;win material;1200;;yes
{FOURTH};win;1200;{LINE}
"""
PUZZLES = tasks_in("p.csv", TABLE.encode())
KEY, RETIRED = PUZZLES.tasks[0].key, PUZZLES.retired[0].key
PAGES = {
    "index.md": fence("", "checkers-progress"),
    "lesson.md": fence(f"{FOURTH}\ngoal: win\nsolution: {LINE}", "exercise")
    + fence("B:W12,13,K8:B3,6,K1\ngoal: win\nsolution: none", "exercise"),
    "puzzles.md": fence("file: p.csv", "checkers-puzzles"),
    "review.md": fence("", "checkers-review"),
    "analyse.md": fence("", "checkers-analysis"),
    "p.csv": TABLE,
}
LATE, EARLY = datetime(2027, 3, 1, 23, 59, tzinfo=UTC), datetime(2027, 3, 2, 0, 1, tzinfo=UTC)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with serve(folder / "site") as server:
        assert not build_site(folder, PAGES, site_url=server.url).warnings
        yield server.url


def guess(board):
    board.click(23, 18)
    board.says("Not the line asked for")
    board.shows(FOURTH)


def begin(board):
    board.click(22, 18)
    board.says("White plays 31-27")


def finish(board):
    board.click(23, 19)
    board.says("Solved")


def figure(page, name):
    return expect(page.locator(f"[data-figure={name}] b"))


def test_a_guess_outlives_a_reload_and_the_solve_is_unrated_and_dated_by_its_end(club, visit):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = visit(club, timezone_id="UTC", permissions=clipboard, **PHONE)
    page.clock.set_fixed_time(LATE)
    page.goto(club + "puzzles/?daily")
    board, analysis = Board(page), page.locator("[data-tool=analysis]")
    guess(board)
    expect(analysis).to_be_hidden()
    assert axe_faults(page) == []
    page.reload()
    begin(board)
    page.clock.set_fixed_time(EARLY)
    finish(board)
    board.says("not a first-try solve")
    expect(analysis).to_be_visible()
    expect(page.locator(".ck-change")).to_have_text("Not rated")
    figure(page, "rating").to_have_text("1200")
    [attempt] = stored(page, "attempt:")
    assert (attempt["grade"], attempt["solved"], attempt["day"]) == ("guessed", True, "2027-03-02")
    assert stored(page, "unfinished:") == []
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("alert")).to_contain_text("Copied")
    assert "though not at the first try" in page.evaluate("navigator.clipboard.readText()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".ck-title")).to_have_text("Daily puzzle, 2 March 2027")

    page.goto(club + "puzzles/?run")
    page.locator("[data-do=start-run]").click()
    expect(page.locator("checkers-exercise:not([data-loading])")).to_be_visible()
    guess(board)
    begin(board)
    board.click(23, 19)
    board.says("no point, and no miss")
    board.says("You solved 0 puzzles")


def test_a_lesson_resumes_and_ticks_without_its_open_exercise_and_is_no_puzzle(club, visit):
    page = visit(club + "lesson/")
    board = Board(page)
    board.tool("Hint").click()
    begin(board)
    page.reload()
    board.says("back where you left off")
    board.shows(BEGUN)
    Board(page).use("reset")
    assert stored(page, "unfinished:") == []
    begin(board)

    [saved] = stored(page, "unfinished:")
    store(page, f"unfinished:lesson:{KEY}", saved | {"asked": "another solution"})
    page.reload()
    begin(board)
    finish(board)
    assert [(a["grade"], a["solved"]) for a in stored(page, "attempt:")] == [("hinted", True)]
    page.goto(club)
    expect(page.locator(".ck-chapters .ck-done")).to_have_text("1 of 1")
    expect(page.locator(".ck-tiles")).to_contain_text("0 puzzles solved of 1")
    page.goto(club + "puzzles/")
    expect(page.locator(".ck-tally")).to_have_text("You have solved 0 of 1.")
    begin(board)
    finish(board)
    expect(page.locator(".ck-tally")).to_have_text("You have solved 1 of 1.")


def test_a_review_resumes_though_a_hint_has_put_its_item_off(club, visit):
    page = visit(club)
    # Colours are swapped on every other go, and this one is to be as drawn.
    for day in range(1, 2 + ord(KEY[-1]) % 2):
        miss = {"item": KEY, "at": day, "day": f"2020-01-0{day}", "grade": "missed"}
        store(page, f"attempt:{KEY}:{day}", miss | {"solved": False})
    page.goto(club + "review/")
    board = Board(page)
    board.tool("Hint").click()
    begin(board)
    expect(page.locator("[data-tool=analysis]")).to_be_hidden()
    page.reload()
    board.shows(BEGUN)
    finish(board)
    [review] = [each for each in stored(page, "attempt:") if each.get("mode") == "review"]
    assert (review["grade"], review["solved"]) == ("hinted", True)


def test_a_retired_puzzle_opens_by_its_link_and_a_past_miss_costs_nothing(club, visit):
    page = visit(club)
    past = {"at": 1, "day": "2020-01-01"}
    miss = {"item": RETIRED, "grade": "missed", "solved": False, "rating": 1200}
    store(page, f"attempt:{RETIRED}:1", past | miss)
    store(page, "run:1", past | {"set": RETIRED, "solved": 7, "missed": 3})
    page.reload()
    figure(page, "rating").to_have_text("1200")
    expect(page.locator(".ck-tiles")).to_contain_text("0 due today")
    page.goto(f"{club}puzzles/?puzzle={RETIRED}")
    expect(page.locator(".ck-difficulty")).to_contain_text("retired, and is not rated")
    figure(page, "rating").to_have_text("1200")
    figure(page, "run").to_have_text("7")
    expect(page.locator(".ck-list button")).to_have_text(["2"])
    Board(page).tool("Hint").click()
    Board(page).says("Look at the piece on")
    figure(page, "rating").to_have_text("1200")
    page.get_by_role("button", name="Next").click()
    Board(page).shows(FOURTH)


def test_starting_a_long_line_again_can_be_undone_and_a_reset_erases_it(show):
    exercise = fence(f"{FOURTH}\ngoal: win\nsolution: {LINE} 27-31 19-24", "exercise")
    page = show(exercise + fence("", "checkers-progress"))
    board = Board(page)
    begin(board)
    board.click(23, 19)
    board.says("White plays 27-31")
    board.use("reset")
    board.shows(FOURTH)
    board.tool("Undo").click()
    page.reload()
    board.shows(BEGUN.play("23-19").play("27-31"))
    page.locator("[data-do=reset]").click()
    page.get_by_role("button", name="Yes, erase it").click()
    expect(page.get_by_role("alert")).to_contain_text("erased")
    assert stored(page, "unfinished:") == []


def test_a_slower_win_is_taken_back_and_leaves_no_record(show):
    page = show(fence("B:WK29:BK14,K18,K22\ngoal: win in 2", "exercise"))
    board = Board(page)
    board.click(22, 17)
    board.says("Not the line asked for")
    board.shows("B:WK29:BK14,K18,K22")
    assert stored(page, "") == []
