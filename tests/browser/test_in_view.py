"""What the reader needs is seen without scrolling."""

import pytest
from playwright.sync_api import expect

from boards import Board, axe_faults
from samples import QUESTION, quiz
from sites import fence

WHOLE = {"ratio": 0.99}
NOTE = "Black offers the centre, and " + "White must think about it for a while, " * 3 + "or lose."
GAME = f"{{An old game.}} 1. 11-15 {{{NOTE}}} 22-18 2. 15x22 25x18 {{Level.}} *"
FILLER = "\n\n" + "Words.\n\n" * 25
PROBLEM = '[Composer "A. Reader"]\n[FEN "B:W14,22:B10"]\n{Black to play and win} 1. 10x17x26 *'


def phone(width=360, height=640):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def tap_at(control, edge):
    """With the control at the screen's "start" or "end", and so with all beyond it out of sight."""
    control.evaluate("(control, block) => control.scrollIntoView({ block })", edge)
    control.evaluate("(_, by) => scrollBy(0, by)", -60 if edge == "start" else 0)
    control.tap()


@pytest.mark.parametrize("size", [(320, 568), (390, 664)])
def test_a_lessons_notes_and_verdicts(show, size):
    page = show(
        FILLER.join([fence(GAME, "pdn"), quiz(QUESTION), fence("start"), ""]), **phone(*size)
    )
    board, frame = Board(page), page.locator(".ck-frame").first
    board.says("An old game.")
    step = page.locator("[data-step=next]")
    below = step.bounding_box()["y"] - frame.bounding_box()["y"]
    tap_at(page.get_by_role("button", name="1. 11-15"), "start")
    for part in (frame, board.status.get_by_text(NOTE), step):
        expect(part).to_be_in_viewport(**WHOLE)
    assert step.bounding_box()["y"] - frame.bounding_box()["y"] == pytest.approx(below, abs=1)
    signs = "all => all.map((move) => getComputedStyle(move, '::after').content !== 'none')"
    assert page.locator("[data-id]").evaluate_all(signs) == [True, False, False, True]
    assert axe_faults(page) == []

    board.click(23, 19)
    expect(board.status.get_by_text("Your line: 1... 23-19")).to_be_in_viewport(**WHOLE)
    expect(board.status).not_to_contain_text(NOTE)

    tap_at(page.locator("fieldset > details > summary"), "end")
    expect(page.locator("fieldset > details")).to_be_in_viewport(**WHOLE)
    page.get_by_role("radio").first.check()
    tap_at(page.locator(".ck-check"), "end")
    expect(page.locator("fieldset > [role=status]:has(strong)")).to_be_in_viewport(**WHOLE)

    outside = """(figure) => [...figure.querySelectorAll("*")].filter((each) => {
        const { left, right } = each.getBoundingClientRect();
        return each.checkVisibility() && (left < 0 || right > document.documentElement.clientWidth);
    }).map((each) => each.outerHTML)"""
    assert page.locator("figure").last.evaluate(outside) == []


def test_a_screens_answers(host, visit):
    pages = {"index.md": fence("", "checkers-analysis") + FILLER, "p.pdn": PROBLEM}
    url = host(pages | {"book.md": fence("file: p.pdn", "checkers-puzzles")}).url
    page = visit(url, permissions=["clipboard-write"], **phone())
    board, echo = Board(page), page.locator(".ck-echo")
    board.click(11, 15)
    expect(page.locator(".ck-best [data-goes-on]")).to_have_count(3)

    comment = page.get_by_role("textbox", name="Comment")
    comment.fill(NOTE)
    assert comment.evaluate("box => box.scrollHeight - box.clientHeight") == 0
    for action, said in ("fen", "copied"), ("delete", "Undo brings it back"):
        control = page.locator(f"[data-do={action}]")
        tap_at(control, "start")
        board.says(said)
        expect(echo).to_be_in_viewport(**WHOLE)
        assert said in echo.get_attribute("data-said")
        expect(page.locator(".ck-frame").first).not_to_be_in_viewport()

    page.locator("[data-do=setup]").tap()
    for part in (".ck-frame", ".ck-palette", "[data-do=clear]", "[data-do=done]"):
        expect(page.locator(part).first).to_be_in_viewport(**WHOLE)
    expect(echo).to_have_count(0)
    page.locator("[data-do=clear]").tap()
    page.locator("[data-do=done]").tap()
    expect(page.locator(".ck-alert:not(:empty)")).to_be_in_viewport(**WHOLE)

    page.goto(url + "book/")
    expect(page.get_by_text("A. Reader")).to_be_in_viewport(**WHOLE)
