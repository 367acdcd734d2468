"""My games, drill scores and the export: nothing is lost by a tab, a device or a full storage."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from boards import START, Board, axe_faults
from checkers_rules import Position
from checkers_rules.reading import read
from histories import long_history, released
from samples import QUESTION, quiz
from sites import fence

PAGES = {
    "index.md": fence("", "checkers-progress"),
    "one.md": quiz(QUESTION) + fence("B:W18:B14\ngoal: capture all", "exercise"),
    "play.md": fence("", "checkers-play"),
    "drill.md": fence("", "checkers-drill"),
}
PREFIX = "mkdocs-checkers:/:"
FILL = """() => {
    for (let size = 1 << 22; size; size >>= 1)
        try { localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size) } catch {}
}"""
COUNT_READS = """{
    const real = Storage.prototype.getItem;
    window.reads = 0;
    Storage.prototype.getItem = function (key) { reads++; return real.call(this, key) };
}"""


def game(*moves, **more):
    played = {"fen": START, "moves": moves, "human": "black", "level": 2, "coach": False}
    return played | {"tags": {"Date": "2026.03.04"}} | more


def store(page, records):
    texts = {PREFIX + name: json.dumps(each | {"version": 1}) for name, each in records.items()}
    page.evaluate("texts => Object.assign(localStorage, texts)", texts)
    page.reload()


def stored(page):
    texts = page.evaluate("({...localStorage})").items()
    return {key.removeprefix(PREFIX): json.loads(text) for key, text in texts if PREFIX in key}


def press(place, name):
    place.get_by_role("button", name=name, exact=True).first.click()


def resign(page):
    press(page, "Resign")
    press(page, "Yes, resign")
    Board(page).says("resigned")


def asks_before_closing(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path()).read_bytes()


def upload(page, content, news):
    file = {"name": "export.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text(news)


def test_what_the_first_release_kept_opens_whole(host, visit):
    page = visit(url := host(PAGES).url)
    first = released("8734ea7")
    upload(page, first["export"].encode("utf-16"), "imported: 2 results")
    expect(page.locator(".ck-chapters span")).to_have_text("2 of 2")
    assert {
        (it["item"], it["at"], it["grade"], it.get("chosen")) for it in stored(page).values()
    } == {
        ("18631b7348a6", 1798275429340, "clean", None),
        ("45efaf477c56", 1798275428676, "missed", "Black"),
    }
    page.evaluate("localStorage.clear()")
    page.evaluate("kept => Object.assign(localStorage, kept)", first["storage"])
    page.reload()
    expect(page.locator(".ck-chapters span")).to_have_text("2 of 2")
    expect(page.locator(".ck-missed a")).to_have_text("Who moves first?")
    upload(page, first["export"].encode(), "Nothing in that file is new")
    page.get_by_role("link", name="Open").click()
    Board(page).says("Black resigned")
    expect(page.locator(".ck-shelf li")).to_contain_text(["Lost · Casual (level 2)"])
    page.goto(f"{url}play/?v=1&fen={START}&moves=9-13_22-18")
    expect(page.locator(".ck-score-sheet")).to_contain_text("9-13 22-18")


def test_what_the_second_release_kept_opens_whole_with_no_room_and_after_any_export(host, visit):
    other = {"q": "Which squares are used?", "choices": ["Dark", "Light", "All"], "answer": 0}
    pages = {
        "one.md": quiz(QUESTION, other) + fence("B:W18:B14\ngoal: capture all", "exercise"),
        "puzzles.md": fence("file: p.csv", "checkers-puzzles"),
        "p.csv": "fen;goal;rating\nB:W19:B15;capture all;1200\n",
    }
    url, second = host(PAGES | pages).url, released("ad49daf")

    def shows_what_that_release_did(page):
        expect(page.locator(".ck-chapters span")).to_have_text("2 of 3")
        expect(page.locator(".ck-missed a")).to_have_count(3)
        expect(page.locator("[data-figure=rating] b")).to_have_text("1375")
        expect(page.locator(".ck-tiles")).to_contain_text("1 puzzle solved")
        expect(page.locator(".ck-shelf li b")).to_have_text("Unfinished")
        expect(page.get_by_label("Your name")).to_have_value("Ann")
        export = downloaded(page, "Export")
        page.goto(url + "one/")
        for choice in "Black", "Light":
            expect(page.get_by_label(choice, exact=True)).to_be_checked()
        expect(page.locator("checkers-exercise")).to_have_attribute("data-solved", "")
        return export

    page = visit(url)
    damaged = {PREFIX + "mark:a": "[]"}
    page.evaluate("kept => Object.assign(localStorage, kept)", second["storage"] | damaged)
    before = stored(page)
    page.evaluate(FILL)
    page.reload()
    export = shows_what_that_release_did(page)
    assert stored(page) == before
    kept = json.loads(export)
    assert (len(kept["attempts"]), len(kept["studies"]), kept["unreadable"]) == (
        5,
        1,
        {"mark:a": "[]"},
    )

    page.evaluate("delete localStorage.ballast")
    page.get_by_label("Dark").check()
    page.get_by_role("button", name="Check").last.click()
    page.reload()
    expect(page.locator("fieldset[data-result=right]")).to_have_count(2)
    expect(page.get_by_label("Dark")).to_be_checked()

    for file in second["export"].encode(), export:
        page = visit(url)
        upload(page, file, "5 attempts")
        assert json.loads(shows_what_that_release_did(page))["attempts"] == kept["attempts"]


def test_finished_games_are_kept_reviewed_and_exported_and_suggest_a_level(host, visit):
    page = visit((url := host(PAGES).url) + "play/")
    won = game("11-15", ending={"reason": "resignation", "side": "white"}, result="1-0")
    store(page, {f"shelf:{START}:{at}": won | {"at": at} for at in (1, 2)})
    press(page, "New game")
    expect(page.locator("dialog")).to_contain_text("Suggested level: Club")
    press(page, "Cancel")
    Board(page).click(9, 13)
    Board(page).says("White plays")
    resign(page)
    press(page, "Play again")
    Board(page).click(11, 15)
    other = page.context.new_page()
    other.goto(url)
    states = ["Unfinished", "Lost", "Won", "Won"]
    expect(other.locator(".ck-shelf li b")).to_have_text(states)
    expect(other.locator(".ck-shelf li").last).to_contain_text("4 Mar 2026")
    assert axe_faults(other) == []
    games = read(downloaded(other, "Download all games")).games
    assert [each.result for each in games] == ["1-0", "1-0", "0-1", "*"]
    other.get_by_role("link", name="Review", exact=True).last.click()
    expect(other.locator(".ck-graph")).to_be_visible()
    other.goto(url)
    expect(other.locator(".ck-shelf li b")).to_have_text(states)


def test_games_that_find_no_room_are_in_the_export_and_are_stored_later(host, visit):
    page = visit((url := host(PAGES).url) + "play/")
    store(page, {"study:1": {"pdn": "x" * 2_500_000, "title": "Long", "date": 1}})
    page.evaluate(FILL)
    Board(page).click(9, 13)
    resign(page)
    press(page, "Play again")
    Board(page).click(11, 15)
    Board(page).says("White plays")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert asks_before_closing(page)
    export = downloaded(page, "Export everything")
    upload(visit(url), export, "2 games and 1 study")
    page.reload()
    page.evaluate("delete localStorage.ballast")
    expect(page.locator(".ck-score-sheet")).to_contain_text("11-15")
    resign(page)
    assert not asks_before_closing(page)
    games = [each for each in stored(page).values() if "moves" in each]
    assert sorted((each["moves"][0], each["result"]) for each in games) == [
        ("11-15", "0-1"),
        ("9-13", "0-1"),
    ]


def test_closing_asks_first_only_while_an_answer_is_not_stored(host, visit):
    page = visit(host(PAGES).url + "one/")
    page.evaluate(FILL)
    assert not asks_before_closing(page)
    Board(page).click(14, 23)
    Board(page).says("storage is full")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_one_game_is_one_record_in_two_tabs_and_after_an_import(host, visit):
    page = visit((url := host(PAGES).url) + "play/")
    store(page, {f"game:{START}": game("11-15", "23-19")})
    Board(page).says("23-19")
    other, home = page.context.new_page(), page.context.new_page()
    other.goto(url + "play/")
    Board(other).says("23-19")
    home.goto(url)
    states = home.locator(".ck-shelf li b")
    old_link = home.get_by_role("link", name="Open").evaluate("link => link.href")

    resign(page)
    Board(other).says("resigned")
    expect(states).to_have_text(["Lost"])
    export = downloaded(home, "Export")
    page.reload()
    Board(page).says("resigned")
    press(page, "Take back")
    expect(states).to_have_text(["Unfinished"])
    upload(home, export, "Nothing in that file is new")
    Board(page).click(8, 11)
    expect(other.locator(".ck-moves button")).to_have_count(4)
    export = downloaded(home, "Export")
    press(page, "Take back")
    expect(other.locator(".ck-moves button")).to_have_count(2)
    home.reload()
    upload(home, export, "Nothing in that file is new")
    Board(page).click(7, 11)
    expect(other.locator(".ck-moves button")).to_have_count(4)
    home.reload()
    upload(home, export, "Nothing in that file is new")
    other.get_by_label("Coach").check()
    other.goto(old_link)
    expect(other.locator(".ck-moves button")).to_have_count(4)
    resign(other)
    Board(page).says("resigned")
    expect(states).to_have_text(["Lost"])
    assert len(stored(page)) == 1

    page.get_by_text("My games").click()
    press(page, "Delete")
    expect(page.get_by_role("alertdialog")).to_contain_text("Lost · Casual (level 2)")
    press(page, "Yes, delete it")
    for tab in page, other:
        Board(tab).shows(START)
        tab.get_by_label("Coach").click()
    assert stored(page) == {}


def test_a_new_game_offers_the_unfinished_one_back(show):
    page = show(PAGES["play.md"])
    store(page, {f"game:{START}": game("11-15", "23-19")})
    Board(page).says("23-19")
    press(page, "New game")
    press(page, "Start the game")
    Board(page).shows(START)
    press(page, "Resume that one")
    Board(page).says("23-19")
    assert [each["moves"] for each in stored(page).values()] == [["11-15", "23-19"]]


def test_an_import_reads_each_record_a_few_times_and_a_move_reads_no_other(host, visit):
    page = visit(url := host(PAGES).url, COUNT_READS)
    upload(page, long_history(games=200, attempts=200, studies=200), "200 games")
    assert page.evaluate("reads") < 20 * 600
    page.goto(url + "one/")
    Board(page).click(14, 23)
    Board(page).says("Solved")
    assert page.evaluate("reads") < 20
    page.goto(url + "play/")
    Board(page).click(11, 15)
    Board(page).says("White plays")
    page.evaluate("reads = 0")
    Board(page).click(*Position.from_fen(Board(page).fen).legal_moves()[0].path)
    expect(page.locator(".ck-moves button")).to_have_count(4)
    assert page.evaluate("reads") < 20
    page.get_by_text("My games").click()
    expect(page.locator(".ck-shelf li b")).to_have_count(20)
    press(page, "Show earlier games")
    expect(page.locator(".ck-shelf li b")).to_have_count(60)


def test_an_import_from_a_second_device_only_adds(host, visit):
    phone, laptop = visit(url := host(PAGES).url), visit(url)
    day = {"at": 5, "day": "2026-01-01"}
    drill = {"mode": "find", "side": "black", "timed": True, "at": 5}
    only_there = {
        "attempt:a:5": {"item": "a", "grade": "hinted", "solved": True} | day,
        "run:5": {"set": "a", "solved": 3, "missed": 1} | day,
        "turn:a": {"points": []} | day,
    }
    for page, move, score in (phone, "9-13", 3), (laptop, "11-15", 7):
        records = {
            f"game:{START}": game(move),
            f"shelf:{START}:1": game(*["10-14", "22-18"][: 1 + (page is phone)]),
            "study:1": {"pdn": f"1. {move} *", "title": "", "date": 1},
            "drill:5": drill | {"score": score},
            "drills": {"runs": 10 - score, "best": score, "of": 12},
            "guess:a": {"guesses": [move], "best": 10 - score},
        }
        store(page, records | (only_there if page is phone else {}))
    phone.get_by_label("Your name").fill("Zoë <b>")
    export = downloaded(phone, "Export")
    upload(laptop, export, "2 games")
    merged = stored(laptop)
    assert sorted(each["moves"] for each in merged.values() if "moves" in each) == [
        *(["10-14", "22-18"], ["11-15"], ["9-13"])
    ]
    assert sorted(each["score"] for each in merged.values() if "score" in each) == [3, 7]
    assert sum("pdn" in each for each in merged.values()) == 2
    assert (merged["drills"]["runs"], merged["drills"]["best"]) == (7, 7)
    assert merged["guess:a"] == {"guesses": ["11-15"], "best": 7, "version": 1}
    assert only_there.keys() <= merged.keys()
    expect(laptop.get_by_label("Your name")).to_have_value("Zoë <b>")
    upload(laptop, export, "Nothing in that file is new")
    odd = json.loads(export) | {"medals": {}, "runs": {"9": None}}
    upload(laptop, json.dumps(odd).encode(), "Not taken: run:9 and medals")
    assert stored(laptop) == merged
    press(laptop, "Reset")
    press(laptop, "Yes, erase it")
    expect(laptop.get_by_label("Your name")).to_have_value("")
    assert {name.split(":")[0] for name in stored(laptop)} == {"game", "shelf", "study"}


def test_the_drill_keeps_a_best_for_each_mode_and_side(show):
    page = show(PAGES["drill.md"] + PAGES["index.md"])
    page.clock.install()
    store(page, {"drills": {"runs": 3, "best": 11, "of": 12}})
    bests = page.locator(".ck-bests td")
    expect(bests).to_have_text(["11 of 12", *"\N{EN DASH}" * 7])
    for label in "Find the square", "Against the clock":
        page.get_by_label(label).check()
    page.get_by_role("radio", name="Black").check()
    expect(Board(page).element).to_have_attribute("data-flipped", "")
    for score in 13, 1:
        Board(page).tool("Start").click()
        for _ in range(score):
            square = re.findall(r"\d+", page.locator(".ck-task").inner_text())[-1]
            Board(page).click(square)
        page.clock.fast_forward(30_000)
        expect(page.locator(".ck-task")).to_contain_text(f"You scored {score} in")
    page.reload()
    expect(bests).to_have_text([*"\N{EN DASH}" * 3, "13", *"\N{EN DASH}" * 4])
    page.get_by_label("Name the square").check()
    Board(page).tool("Start").click()
    page.clock.fast_forward(30_000)
    Board(page).says("Time is up")
    page.reload()
    expect(page.locator(".ck-tiles")).to_have_text("6 drills done best: 13")
    assert axe_faults(page) == []
