"""Play, analysis and the drill, as a reader goes from one of the seven games to another."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from boards import PHONE, QUICK_REPLIES, START, Board, axe_faults
from checkers_rules import Position
from sites import fence

RUSSIAN, INTERNATIONAL = Position.start("russian"), Position.start("international")


def chooser(page):
    return page.locator("select[name=variant]")


def press(page, action):
    page.locator(f"[data-do={action}]").click()


def stored(page, start):
    entries = page.evaluate("Object.entries(localStorage)")
    return [json.loads(text) for key, text in entries if f"/:{start}" in key]


def test_an_unfinished_game_waits_while_another_is_played(host, visit):
    page = visit(host(fence("variants: all", "checkers-play")).url, QUICK_REPLIES, **PHONE)
    board, moves = Board(page), page.locator(".ck-score-sheet button")
    board.click(11, 15)
    expect(moves).to_have_count(2)
    american = board.fen

    chooser(page).select_option("russian")
    board.shows(RUSSIAN)
    expect(page.locator(".ck-player strong")).to_have_text(["You", "Casual"])
    board.click("c3", "d4")
    expect(moves).to_have_count(2)
    expect(page.locator(".ck-score-sheet")).to_contain_text("1. c3-d4")
    russian = board.fen
    page.reload()
    board.shows(russian)
    expect(chooser(page)).to_have_value("russian")

    chooser(page).select_option("american")
    board.shows(american)
    expect(page.locator(".ck-shelf li")).to_contain_text(["Russian draughts"])
    assert [game["fen"] for game in stored(page, "game:")] == [START]
    assert [game["fen"] for game in stored(page, "shelf:")] == [RUSSIAN.key()]

    chooser(page).select_option("international")
    board.shows(INTERNATIONAL)
    press(page, "new")
    expect(page.get_by_label("Three-move ballot")).to_be_hidden()
    expect(page.locator("dialog")).not_to_contain_text("perfect", use_inner_text=True)
    assert axe_faults(page) == []


def test_a_link_brings_its_game_to_a_page_that_offers_no_choice(host, visit):
    lesson = fence("variant: international\nW:WK46:B28")
    page = visit(host({"index.md": lesson, "play.md": fence("", "checkers-play")}).url)
    Board(page).use("play")
    page.wait_for_url("**/play/**")
    board = Board(page)
    expect(chooser(page).locator("option")).to_have_count(2)
    board.click(46, 5)
    board.says("You win!")
    expect(page.locator(".ck-result")).to_have_text("2-0")
    expect(page.locator(".ck-shelf [data-outcome]")).to_have_text("Won")
    with page.expect_download() as download:
        press(page, "pdn")
    written = Path(download.value.path()).read_text(encoding="utf-8")
    assert '[GameType "20' in written
    assert '[Result "2-0"]' in written
    assert '[FEN "W:WK46:B28"]' in written
    won = board.fen
    page.reload()
    board.shows(won)
    # Every block with this start shares the stored game, but a lesson's must keep to its own kind.
    page.goto(page.url.partition("?")[0])
    expect(page.locator(".ck-shelf li")).to_contain_text(["International draughts"])
    board.click(11, 15)
    expect(page.locator(".ck-score-sheet")).to_contain_text("11-15")
    expect(chooser(page)).to_be_hidden()


def test_a_study_keeps_its_game(show):
    allowed = {"permissions": ["clipboard-read", "clipboard-write"]}
    page = show(fence("variants: all", "checkers-analysis"), **allowed)
    board = Board(page)

    def copied(action, said):
        press(page, action)
        board.says(said)
        return page.evaluate("navigator.clipboard.readText()")

    chooser(page).select_option("russian")
    board.shows(RUSSIAN)
    press(page, "setup")
    press(page, "clear")
    board.click("f6")
    page.locator(".ck-palette [data-piece=W]").click()
    board.click("a1")
    page.reload()
    expect(page.locator(".ck-setup")).to_be_visible()
    press(page, "done")
    expect(page.locator(".ck-values button")).to_have_count(2)
    assert copied("fen", "The FEN") == "W:WKa1:Bf6"
    diagram = copied("markdown", "The diagram")
    assert "variant: russian\n" in diagram

    page.locator("textarea[name=text]").fill('[GameType "20"] 1. 32-28 19-23 *')
    press(page, "load")
    board.shows(INTERNATIONAL.after(["32-28", "19-23"]))
    expect(chooser(page)).to_have_value("international")
    expect(page.locator(".ck-shelf li")).to_contain_text(["Russian draughts"])
    board.tool("Undo").click()
    board.shows("W:WKa1:Bf6")
    chooser(page).select_option("italian")
    page.locator("textarea[name=text]").fill(diagram)
    press(page, "load")
    board.shows("W:WKa1:Bf6")

    chooser(page).select_option("american")
    page.locator("textarea[name=text]").fill("1. c3-d4 f6-e5 2. d4:f6 *")
    press(page, "load")
    page.locator(".ck-alert").get_by_role("button", name="Russian draughts").click()
    board.shows(RUSSIAN.after(["c3-d4", "f6-e5", "d4:f6"]))


def test_the_drill_asks_each_games_names_and_keeps_its_bests(show):
    page = show(fence("variants: american, russian", "checkers-drill"))
    board, task = Board(page), page.locator(".ck-task")
    best = page.locator("[data-mode=name][data-from=white]")
    chooser(page).select_option("russian")
    page.reload()
    expect(board.square("c3")).to_be_visible()
    page.get_by_label("Name the square").check()
    press(page, "start")
    for asked in range(1, 13):
        expect(task).to_contain_text(f"{asked} of 12")
        name = page.locator("[data-lit]").get_attribute("data-square")
        row, column = map(int, re.search(r"row (\d), column (\d)", task.text_content()).groups())
        assert name == f"{'abcdefgh'[column - 1]}{9 - row}"
        page.keyboard.type(f"{name.upper()}\n")
    expect(best).to_have_text("12 of 12")
    chooser(page).select_option("american")
    expect(best).to_have_text("\N{EN DASH}")
