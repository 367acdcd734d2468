"""A seeded, hurried reader uses each widget at random, and loses nothing by it."""

import json
import os
import random
from collections import Counter
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from boards import MOVING, PHONE, Board
from checkers_rules import Position
from samples import KEY, OPENING, QUESTION, quiz
from sites import INSTANT, fence

STEPS = 70
SEED = os.environ.get("CLUMSY_SEED", "")  # for trying other readers by hand
SHOT = "W:W19,23,28,32:B5,9,11,20"
PUZZLES = f"fen;goal;depth;difficulty;theme\n{SHOT};win material;9;hard;b\n"
PUZZLES += "B:W18:B14;capture all;3;easy;a"
WIDGETS = {
    "lesson": OPENING + "`11-15 22-18`\n\n" + KEY + fence("1. 9-13 22-18 (1... 21-17) *", "pdn"),
    "questions": fence(f"{SHOT}\ngoal: win material", "exercise")
    + fence("B:W18:B14\ngoal: capture all", "exercise")
    + quiz(QUESTION, {"q": "Where?", "board": "B:W30:B10", "squares": [15]})
    + fence("", "checkers-progress"),
    "play": fence("", "checkers-play"),
    "analysis": fence("", "checkers-analysis"),
    "puzzles": fence("file: p.csv", "checkers-puzzles"),
    "drill": fence("", "checkers-drill"),
}
# What can be pressed now, but for the buttons by which a reader means to give something up.
CONTROLS = """() => {
    document.querySelector("#__drawer").checked = false;  // A stray tap may open the theme's menu.
    const within = document.querySelector("dialog[open]") ?? document.querySelector("article");
    const all = within.querySelectorAll("button, summary, input:not([type=file]), checkers-move");
    window.controls = [...all].filter((each) => each.checkVisibility({ visibilityProperty: true })
        && each.ariaDisabled !== "true" && !/^Yes/.test(each.textContent));
    return controls.map((each) => each.dataset.do ?? each.dataset.tool ?? "");
}"""
CENTRE = """([element]) => {
    element.scrollIntoView({ block: "nearest" });
    if (element.getBoundingClientRect().top < 60) scrollBy(0, -60);
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
CHANGES = """
window.changes = 0;
new MutationObserver(() => changes++).observe(document, {
    subtree: true, attributes: true, childList: true,
});
"""


class Reader:
    def __init__(self, page, seed):
        self.page, self.url, self.chance = page, page.url, random.Random(seed)
        self.pressed, self.answered = Counter(), set()
        self.solved, self.games = set(), {}

    def tap(self, x, y):
        for _ in range(self.chance.choice([1, 1, 1, 2])):
            self.page.touchscreen.tap(x, y)

    def board(self):
        """One that is put away has no place, and a tap on it would open the theme's menu."""
        boards = self.page.locator("checkers-board")
        shown = boards.evaluate_all("all => all.map((board) => board.checkVisibility())")
        return Board(self.page, self.chance.choice([n for n, seen in enumerate(shown) if seen]))

    def move(self):
        board = self.board()
        with suppress(ValueError):  # The key has no position, and one being set up may be illegal.
            moves = Position.from_fen(board.fen).legal_moves()
            for square in self.chance.choice(moves).path if moves else ():
                self.page.touchscreen.tap(*board.square(square).evaluate_all(CENTRE))

    def stray(self):
        self.tap(*self.board().square(self.chance.randint(1, 32)).evaluate_all(CENTRE))

    def type(self):
        self.board().square(1).focus()
        self.page.keyboard.type(self.chance.choice(["11-15\n", "28-24\n", "99\n", "1.n\n", "x"]))
        self.page.keyboard.press(self.chance.choice(["Escape", "ArrowLeft", "End", "Backspace"]))

    def press(self):
        names = self.page.evaluate(CONTROLS)
        index = self.chance.randrange(len(names))
        before, centre = self.page.evaluate(f"[changes, ({CENTRE})([controls[{index}]])]")
        self.tap(*centre)
        self.page.wait_for_timeout(30)
        self.pressed[names[index]] += 1
        if self.page.evaluate("changes") != before:
            self.answered.add(names[index])

    def wait(self):
        self.page.wait_for_timeout(500)

    def reload(self):
        self.page.context.set_offline(False)
        self.page.reload()

    def go_away_and_back(self):
        self.page.context.set_offline(False)
        self.page.evaluate("document.querySelector('a[href*=away]').click()")
        self.page.wait_for_url("**/away/")
        expect(self.page.get_by_text("Elsewhere")).to_be_visible()
        self.page.go_back()

    def second_tab(self):
        self.page.context.set_offline(False)
        others = [page for page in self.page.context.pages if page != self.page]
        self.page = others[0] if others else self.page.context.new_page()
        if not others:
            self.page.goto(self.url)

    def cut_network(self):
        self.page.context.set_offline(True)

    def check_records(self):
        """What was solved stays solved, and a game is only ever played on or taken back."""
        stored = self.page.evaluate("({...localStorage})")
        records = {k: json.loads(v) for k, v in stored.items() if k.startswith("mkdocs-checkers:")}
        solved = {key for key, record in records.items() if record.get("result") == "right"}
        assert solved >= self.solved
        games = [(r["human"], *r["moves"]) for r in records.values() if "human" in r]
        for game in self.games:
            shorter = any(game[: len(now)] == now for now in games) and self.pressed["back"]
            assert shorter or any(now[: len(game)] == game for now in games), (game, games)
        self.solved, self.games = solved, [game for game in games if len(game) > 4]


@pytest.mark.parametrize("name", WIDGETS)
def test_clumsy_use_loses_no_record_and_kills_no_control(host, visit, name):
    pages = {"index.md": "# Title\n\n" + WIDGETS[name], "away.md": "Elsewhere", "p.csv": PUZZLES}
    page = visit(host(pages, theme=INSTANT, search=True).url, CHANGES, **PHONE, **MOVING)
    errors = []
    page.context.on("console", lambda line: line.type == "error" and errors.append(line.text))
    reader = Reader(page, name + SEED)
    weights = {reader.move: 12, reader.press: 14, reader.stray: 4, reader.type: 3, reader.wait: 4}
    weights |= dict.fromkeys([reader.reload, reader.go_away_and_back, reader.second_tab], 1)
    weights[reader.cut_network] = 1
    for action in reader.chance.choices([*weights], [*weights.values()], k=STEPS):
        expect(reader.page.locator("checkers-board:defined").first).to_be_attached()
        action()
        reader.check_records()

    page.context.set_offline(False)
    # Until a timed run is started, its board is meant to wait.
    stuck = "[data-loading]:not(:has([data-do=start-run]:not([hidden])))"
    # A study's board is put away, and asks for nothing, while its lines are learnt.
    waiting = reader.page.locator(f"{stuck}, [data-rules=failed], [data-rules=loading]")
    expect(waiting.filter(visible=True)).to_have_count(0)
    expect(reader.page.locator("article")).not_to_contain_text("went wrong")
    assert [error for error in errors if "net::ERR_" not in error] == []
    often = {name for name, times in reader.pressed.items() if times >= 3}
    assert reader.answered >= often - {"pdn", "save", "restore"}  # Those only open a file.
