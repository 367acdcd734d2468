"""A page that is a test, sat by a pupil who reloads, opens a second tab and runs out of time."""

import json
from itertools import count
from pathlib import Path

from playwright.sync_api import expect

from boards import Board, axe_faults
from checkers_rules import Position, endgames
from checkers_rules.classroom.handed import Tray
from samples import quiz
from sites import fence

CHOICE = {"q": "Who starts?", "choices": ["Black", "White", "Either", "Nobody"], "answer": 0}
SEVERAL = {"q": "Which crown?", "choices": ["1", "5", "29"], "answer": [0, 2]}
TYPED = {"q": "Take two.", "board": "B:W14,15,22:B10", "answer": "10x26"}
PICK = {"q": "Where to?", "board": "B:W30:B10", "squares": [14, 15]}
QUESTIONS = quiz(*({**each, "explain": "Because."} for each in (CHOICE, SEVERAL, TYPED, PICK)))
SHOT = fence("W:W26,28,29,31:B3,12,17,18\ngoal: win a man\nhint: Give one.", "exercise")
PAPER = (
    f"# Captures\n\nGood luck.\n\n## Rules\n\n{QUESTIONS}"
    + fence("when: first weak section\nBegin with the rules.", "checkers-advice")
    + f"## Shots\n\n{SHOT}"
    + fence("when: first weak section\nBegin with [the shots](lesson.md).", "checkers-advice")
    + fence("when: no weak section\nSkip it all.", "checkers-advice")
    + fence("when: 80-100%\nWell done.", "checkers-advice")
)
PAGES = {
    "index.md": f"---\ncheckers:\n  test: true\n  shuffle: true\n---\n{PAPER}",
    "timed.md": f"---\ncheckers:\n  test: true\n  minutes: 2\n---\n# Quick\n\n{QUESTIONS}",
    "lesson.md": QUESTIONS + fence("", "checkers-analysis"),
    "progress.md": fence("", "checkers-progress"),
}
PHONE = {"viewport": {"width": 375, "height": 740}}
PLAYED = """plies => {
  const key = Object.keys(localStorage).find((key) => key.includes("sitting:"));
  const played = key ? Object.values(JSON.parse(localStorage[key]).played) : [];
  return played[0]?.moves.length === plies && played;
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def asking(page, text):
    return page.locator("fieldset", has_text=text)


def shot_on(page):
    return Board(page, within=page.locator("checkers-exercise"))


def order(page):
    return page.locator("legend, fieldset label").all_inner_texts()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))


def test_a_test_tells_nothing_until_it_is_handed_in_and_gives_one_try(host, visit):
    server = host(PAGES)
    page = visit(f"{server.url}lesson/", **PHONE)
    page.context.route("**/rules.zip", lambda route: None)  # No reply may wait for Python.
    asking(page, "Who starts?").get_by_label("Black").check()
    asking(page, "Who starts?").get_by_role("button", name="Check").click()
    page.goto(server.url)
    expect(page.locator(".ck-test-bar")).to_contain_text("0 of 5 answered")
    expect(page.locator("article :checked")).to_have_count(0)
    first = order(page)

    page.get_by_label("Your name").fill("Ann <b>")
    asking(page, "Who starts?").get_by_label("Black").check()
    asking(page, "Which crown?").get_by_label("29").check()
    asking(page, "Take two.").locator("input").fill("10x17x26")
    Board(page, within=asking(page, "Where to?")).click(14, 15)
    other = page.context.new_page()
    other.goto(server.url)
    shot_on(page).click(29, 25)
    shot_on(page).says("Black plays 17-21. Play move 2 of 2.")
    shot_on(other).says("Black plays 17-21. Play move 2 of 2.")
    other.close()
    page.reload()
    shot_on(page).click(25, 22)
    shot_on(page).says("Your answer is 29-25 17-21 25-22.")
    expect(page.locator(".ck-test-bar")).to_contain_text("5 of 5 answered")
    assert order(page) == first
    told = "[data-result], [data-verdict], details, .ck-answers, [data-do], checkers-board a"
    expect(page.locator("article").locator(told).locator("visible=true")).to_have_count(0)
    assert not any(text in page.inner_text("article") for text in ("Because", "Give", "Begin"))
    assert axe_faults(page) == []

    press(page, "Hand in")
    head = page.locator("checkers-test")
    expect(head).to_contain_text("3 of 5 right")
    assert page.locator(".ck-test-advice").all_inner_texts() == ["Begin with the shots."]
    expect(asking(page, "Which crown?")).to_have_attribute("data-result", "wrong")
    expect(asking(page, "Which crown?")).to_contain_text("Because.")
    expect(page.locator("checkers-exercise details")).to_contain_text("26-22")
    assert axe_faults(page) == []
    [result] = downloaded(page, "Download result")["tests"].values()
    assert (result["title"], result["name"], result["sitting"]) == ("Captures", "Ann <b>", 1)
    assert [(each["mark"], each["given"]) for each in result["items"]] == [
        ("right", "Black"),
        ("wrong", "29"),
        ("right", "10x17x26"),
        ("right", "14; 15"),
        ("wrong", "29-25 17-21 25-22"),
    ]
    press(page, "Copy link")
    expect(field := page.get_by_label("The link to your result")).to_be_visible()
    teacher = visit(link := field.input_value())
    (tray := Tray()).add("mail", link.encode())
    [[sitting]] = (export.sittings for export in tray.exports)
    assert sitting.name == "Ann <b>"
    assert [each.mark for each in sitting.answers] == [each["mark"] for each in result["items"]]
    expect(teacher.locator("checkers-test")).to_contain_text("The result of Ann <b> in “Captures”")
    teacher.goto(link[:-9])
    expect(teacher.locator("checkers-test")).to_contain_text("damaged or cut short")

    page.reload()
    press(page, "Take the test again")
    press(page, "Retake")
    expect(page.locator("article :checked, [data-result]")).to_have_count(0)
    shot_on(page).click(26, 22)
    shot_on(page).says("Play move 2 of 2.")
    shot_on(page).click(31, 22, 15)
    press(page, "Hand in")
    press(page, "Hand in anyway")
    expect(head).to_contain_text("Retake (sitting 2)")
    expect(page.locator("checkers-exercise")).to_have_attribute("data-result", "right")
    assert page.locator(".ck-test-advice").all_inner_texts() == ["Begin with the rules."]
    page.goto(f"{server.url}progress/")
    expect(page.locator("checkers-progress")).to_contain_text("3 of 5 · Retake: 1 of 5")
    export = downloaded(page, "Export")
    assert (len(export["tests"]), len(export["attempts"])) == (2, 1)


def test_the_clock_survives_a_reload_and_hands_in_by_itself(host, visit):
    page = visit(f"{host(PAGES).url}timed/")
    page.clock.install()
    page.reload()
    expect(page.locator("checkers-test")).to_contain_text("4 questions · 2 minutes")
    expect(asking(page, "Who starts?")).to_be_hidden()
    press(page, "Start the test")
    asking(page, "Who starts?").get_by_label("Black").check()
    page.clock.fast_forward(61_000)
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("0:")
    page.clock.fast_forward(600_000)
    expect(page.locator("checkers-test")).to_contain_text("The time ran out")
    expect(asking(page, "Who starts?").get_by_label("White")).to_be_disabled()
    press(page, "Download result")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Bo")
    [result] = downloaded(page, "Download result")["tests"].values()
    assert (result["name"], result["ended"] - result["at"]) == ("Bo", 120_000)
    assert [each["mark"] for each in result["items"]] == ["right", "blank", "blank", "blank"]


def test_footnotes_wait_for_the_marks_and_another_language_is_a_retake(host, visit):
    def paper(question, notes):
        asked = quiz({**CHOICE, "q": f"{question}[^q]", "explain": "See[^why]."})
        return f"---\ncheckers:\n  test: true\n---\n# T\n\n{asked}[^why]: {notes}\n[^q]: At home.\n"

    languages = [{"locale": "en", "name": "E", "default": True}, {"locale": "es", "name": "S"}]
    pages = {"a.md": paper("Who?", "Black does."), "a.es.md": paper("¿Quién?", "Las negras.")}
    server = host(
        pages | {"index.md": fence("", "checkers-progress")},
        plugins=["search", {"i18n": {"languages": languages}}, "checkers"],
        markdown_extensions=["footnotes"],
    )
    assert "Black does" not in server.site.html("search/search_index.json")
    page = visit(f"{server.url}a/")
    expect(page.get_by_text("At home.")).to_be_visible()
    expect(page.get_by_text("Black does.")).to_be_hidden()
    page.get_by_label("Black").check()
    page.goto(f"{server.url}es/a/")
    expect(page.locator("checkers-test")).to_contain_text("2)")
    page.go_back()
    expect(page.get_by_label("Black")).to_be_checked()
    press(page, "Hand in")
    expect(page.get_by_text("Black does.")).to_be_visible()
    page.goto(f"{server.url}es/a/")
    page.get_by_label("White").check()
    press(page, "Entregar")
    expect(page.locator(".ck-test-score")).to_contain_text("2)")
    page.goto(server.url)
    expect(page.locator("checkers-progress li", has_text="1 of 1 · Retake: 0 of 1")).to_be_visible()


def test_a_win_is_played_out_past_what_the_page_has_prepared(show):
    ending = fence("B:WK32:BK19,K23\ngoal: win", "exercise")
    page = show(f"---\ncheckers:\n  test: true\n---\n{ending}")
    board, position = shot_on(page), Position.from_fen("B:WK32:BK19,K23")
    for ply in count(0, 2):
        board.says("Play the game to its end.")
        move = endgames.best_moves(position)[0]
        board.click(*move.path)
        if not (position := position.play(move)).legal_moves():
            break
        [played] = page.wait_for_function(PLAYED, arg=ply + 2).json_value()
        position = Position.from_fen(played["moves"][-1]["fen"])
    board.says("It is marked when you hand in.")
    press(page, "Hand in")
    expect(page.locator("checkers-test")).to_contain_text("1 of 1 right")


def test_the_first_move_that_settles_a_mark_gives_it_past_what_is_prepared(show):
    ending = fence("B:WK32:BK19,K23\ngoal: win in 8", "exercise")
    page = show(f"---\ncheckers:\n  test: true\n---\n{ending}")
    board = Board(page)
    for number, move in enumerate([(19, 24), (23, 19), (24, 28), (19, 15), (15, 10)], 1):
        board.click(*move)
        board.says(f"Play move {number + 1} of 8.")
    press(page, "Hand in")
    press(page, "Hand in anyway")
    board.says("After 19-15, you can no longer")
