"""The reader's rating and streak, the daily puzzle, the timed run, and themes."""

import csv
import json
import re
import subprocess
import threading
from datetime import UTC, datetime, timedelta
from statistics import median

import pytest
from playwright.sync_api import expect

from boards import PHONE, QUICK_REPLIES, Board, axe_faults
from checkers_rules import Position
from checkers_rules.exercise import Exercise, read_goal
from sites import INSTANT, ROOT, build_site, fence, serve

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
with (ROOT / "docs/assets/puzzles.tsv").open(encoding="utf-8") as file:
    SHORT = [
        row["fen"]
        for row in csv.DictReader(file, delimiter="\t")
        if row["depth"] == "5" and not row["retired"]
    ]
RATINGS = dict(zip(SHORT, range(700, 1900, 100), strict=False))
TABLE = "fen;goal;depth;rating;theme\n" + "".join(
    f"{fen};win material;5;{rating};{'fork' if rating < 1300 else 'Payne <b>'}\n"
    for fen, rating in RATINGS.items()
)
PAGES = {
    "index.md": "# Home\n\n## Forks\n\n" + fence("", "checkers-progress"),
    "puzzles.md": fence("file: p.csv", "checkers-puzzles"),
    "analyse.md": fence("", "checkers-analysis"),
    "p.csv": TABLE,
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with serve(folder / "site") as server:
        options = {"themes": {"Fork": "index.md#forks"}}
        assert not build_site(folder, PAGES, options, theme=INSTANT, site_url=server.url).warnings
        over = threading.Event()  # Python never comes, which no puzzle here needs.
        server.intercept = lambda request: "worker.js" in request.path and over.wait()
        yield server.url
        over.set()


def posed(page):
    """The puzzle on the board, and its rating."""
    expect(page.locator("checkers-exercise[data-key]:not([data-loading])")).to_be_visible()
    expect(page.locator("checkers-exercise")).not_to_have_attribute("data-result", re.compile("."))
    fen = Board(page).fen
    return Exercise(Position.from_fen(fen), read_goal("win material"), 5), RATINGS[fen]


def solve(page):
    (task, rating), board = posed(page), Board(page)
    position = task.start
    for ply, move in enumerate(task.check()):
        if ply % 2 == 0:
            board.shows(position)
            board.click(*move.path)
        position = position.play(move)
    board.says("Solved!")
    return rating


def miss(page):
    (task, rating), board = posed(page), Board(page)
    wrong = set(task.start.legal_moves()) - set(task.right_moves([]))
    board.click(*min(wrong, key=str).path)
    board.says("Not quite")
    return rating


def figure(page, name):
    return expect(page.locator(f"[data-figure={name}] b"))


def press(page, name):
    page.locator("figure").get_by_role("button", name=name, exact=True).click()


def test_only_a_clean_first_attempt_raises_the_rating_and_the_next_puzzle_is_near(club, visit):
    page = visit(club + "puzzles/", QUICK_REPLIES, **PHONE)
    change, theme = page.locator(".ck-change"), page.locator(".ck-theme")
    expect(page.locator("[data-figure=rating]")).to_have_text("1200 your rating provisional")
    expect(page.locator(".ck-difficulty")).to_have_text("Author's rating: 1200")
    expect(theme).to_be_empty()
    assert solve(page) == 1200
    expect(change).to_have_text("Rating 1375 (+175)")  # Glickman's formulas, for an even chance
    expect(change).to_be_in_viewport()
    expect(theme.get_by_role("link")).to_have_attribute("href", re.compile("#forks$"))
    assert axe_faults(page) == []
    first = page.url

    press(page, "Next")
    assert posed(page)[1] == 1400
    press(page, "Hint")
    expect(change).to_contain_text("(-")
    lowered = change.inner_text()
    solve(page)
    expect(change).to_have_text(lowered)
    expect(theme).to_contain_text("not a clean one. This one's theme: Payne <b>.")
    press(page, "Next")
    assert miss(page) == 1300
    press(page, "Next")
    skipped = posed(page)[1]
    press(page, "Next")
    expect(page.locator(".ck-difficulty")).not_to_contain_text(str(skipped))
    press(page, "Previous")
    expect(page.locator(".ck-difficulty")).to_contain_text(str(skipped))

    rating = page.locator("[data-figure=rating] b").inner_text()
    page.clock.set_fixed_time(datetime(2020, 1, 1, tzinfo=UTC))
    page.goto(first)
    miss(page)
    expect(change).to_have_text("Not rated")
    figure(page, "rating").to_have_text(rating)

    page.goto(club)
    expect(page.locator(".ck-chart")).to_have_accessible_name(
        re.compile(f"over 3 puzzles.* and 1375. It is now {rating}")
    )
    expect(page.locator(".ck-themes li")).to_have_text(["Payne <b>0 of 2 first timePractise"])
    assert axe_faults(page) == []
    page.get_by_role("link", name="Practise: Payne").click()
    expect(page.get_by_label("Theme")).to_have_value("Payne <b>")
    assert posed(page)[1] == 1500


def test_a_hint_before_a_reload_or_in_another_tab_leaves_no_clean_solve(club, visit):
    page = visit(club + "puzzles/", QUICK_REPLIES)
    posed(page)
    press(page, "Hint")
    expect(page.locator("[data-tool=analysis]")).to_be_hidden()
    page.reload()
    solve(page)
    expect(page.locator("[data-tool=analysis]")).to_be_visible()
    figure(page, "rating").to_have_text("1025")

    press(page, "Next")
    assert posed(page)[1] == 1000
    other = page.context.new_page()
    other.goto(page.url)
    posed(other)
    press(other, "Hint")
    figure(page, "rating").not_to_have_text("1025")
    solve(page)
    expect(page.locator(".ck-change")).to_have_text("Not rated")


def test_the_daily_puzzle_is_the_dates_and_a_streak_lasts_until_a_day_is_missed(club, visit):
    page = visit(
        club, QUICK_REPLIES, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]
    )
    ratings = []
    for day, before, after in ((0, 0, 1), (1, 1, 2), (3, 0, 1), (2, 4, 4)):
        page.clock.set_fixed_time(NOON + timedelta(days=day))
        page.goto(club + "puzzles/?daily&theme=fork")
        expect(page.locator(".ck-title")).to_have_text(f"Daily puzzle, {1 + day} March 2027")
        figure(page, "streak").to_have_text(str(2 if day == 2 else before))
        ratings.append(solve(page))
        figure(page, "streak").to_have_text(str(after))
    assert len(set(ratings)) == 4
    press(page, "Share")
    expect(page.get_by_role("alert")).to_contain_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith(f"at the first try. {club}puzzles/?daily=2027-03-03")
    friend = visit(shared.split()[-1], timezone_id="Pacific/Auckland")
    assert posed(friend)[1] == ratings[-1]
    friend.goto(club + "puzzles/?daily=2027-02-30")
    expect(friend.get_by_role("alert")).to_contain_text("is not a day")


def test_a_timed_run_gets_harder_and_its_score_is_kept_however_it_ends(club, visit):
    page = visit(club, QUICK_REPLIES, **PHONE)
    page.clock.install()
    page.goto(club + "puzzles/?run")
    board = Board(page)

    def play(*turns):
        press(page, "Start the run")
        for count, turn in enumerate(turns):
            board.shows(SHORT[count])
            turn(page)
            done = turns[: count + 1]
            tally = f"✓ {done.count(solve)}✗ {done.count(miss)}"
            expect(page.get_by_role("timer")).to_contain_text(tally)
            page.clock.fast_forward(2000)

    board.says("three minutes")
    play(solve, miss, solve)
    board.shows(SHORT[3])
    assert axe_faults(page) == []
    page.clock.fast_forward("03:00")
    board.says("You solved 2 puzzles. That is your best yet!")
    play(miss, miss, miss)
    board.says("You solved 0 puzzles.")
    play(solve)
    page.reload()
    board.says("Last time you solved 1 puzzle.")
    figure(page, "run").to_have_text("2")
    figure(page, "rating").to_have_text("1200")
    press(page, "Puzzles")
    assert posed(page)[1] == 1200


def test_a_small_table_goes_in_its_order_and_says_what_is_computed(host, visit):
    table = "fen;goal;depth\n" + "".join(f"{fen};win material;5\n" for fen in SHORT[:3])
    page = visit(host(PAGES | {"p.csv": table}).url + "puzzles/")
    for number in (1, 2, 3, 1):
        expect(page.locator(".ck-title")).to_have_text(f"Puzzle {number}")
        expect(page.locator(".ck-difficulty")).to_contain_text("Computed difficulty: ")
        press(page, "Next")


def test_a_themes_link_is_checked(tmp_path):
    themes = {"frok": "index.md", "payne <b>": "index.md#gone", "squeeze": "index.md"}
    misspelt, gone = build_site(tmp_path, PAGES, {"themes": themes}).warnings
    assert 'themes: unknown theme "frok"' in misspelt
    assert '"fork"' in misspelt
    assert 'has no section "#gone"' in gone


@pytest.mark.parametrize("strength", [800, 1200, 1600])
def test_a_simulated_reader_is_rated_within_150_points_after_50_puzzles(guide, strength):
    [index] = re.findall("data-index='\"../([^']*)\"'", guide.site.html("puzzles/index.html"))
    script = ROOT / "tests/support/simulate_reader.mjs"
    command = ["node", script, guide.site.folder / "assets/checkers" / index, str(strength), "40"]
    errors = [abs(rating - strength) for rating in json.loads(subprocess.check_output(command))]
    assert len(errors) == 40
    assert sum(error <= 150 for error in errors) >= 38  # Luck alone can mislead any method.
    assert median(errors) < 60
