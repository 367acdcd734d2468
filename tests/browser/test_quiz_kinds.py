"""Questions with several right choices, shuffled choices, or a typed answer."""

from playwright.sync_api import expect

from boards import axe_faults
from samples import quiz
from sites import fence

SEVERAL = {
    "q": "Which are king-row squares?",
    "choices": ["1", "*5*", "29", "16"],
    "answer": [2, 0],
    "why": ["Top row.", "Second row.", None, None],
    "explain": "Both ends.",
    "shuffle": True,
}
MOVE = {
    "q": "Take two.",
    "board": "B:W14,15,22:B10",
    "answer": "10x26",
    "why": {"10-19": "Only one."},
    "explain": "By way of 17.",
}
NUMBER = {"q": "How many men?", "answer": "12", "explain": "Three rows of four."}


def check(question, result, told):
    question.get_by_role("button", name="Check").click()
    status = question.locator("> [role=status]")
    expect(status).to_contain_text(told)
    assert question.get_attribute("data-result") == result
    return status.inner_text()


def test_each_kind_is_judged_explained_and_kept(show):
    page = show(quiz(SEVERAL, MOVE, NUMBER))
    several, move, number = page.locator("fieldset").all()

    several.get_by_label("1", exact=True).check()
    assert "Both ends" not in check(several, "wrong", "more to choose")
    several.get_by_label("5").check()
    assert "Top row" not in check(several, "wrong", "Second row.")
    several.get_by_label("5").uncheck()
    several.get_by_label("29").check()
    check(several, "right", "Top row. Both ends.")

    for question, typed, result, told in [
        (move, "ten", None, "Type a move"),
        (move, "10x19", "wrong", "Only one."),
        (move, "10x17", "wrong", "Not quite"),
        (move, "1026", "right", "By way of 17."),
        (move, "1. 10 \u2013 17X26!", "right", "By way of 17."),
        (number, "", None, "Type a number"),
        (number, "1 2", None, "Type a number"),
        (number, "-12", "wrong", "Not quite"),
        (number, " 012,0", "right", "Three rows"),
    ]:
        question.locator("label input").fill(typed)
        check(question, result, told)
    assert axe_faults(page) == []

    for chance, order in [(0, ["1", "5", "29", "16"]), (0.99, ["16", "29", "5", "1"])]:
        page.add_init_script(f"Math.random = () => {chance}")
        page.reload()
        expect(page.locator("fieldset[data-result=right]")).to_have_count(3)
        assert several.locator("label").all_inner_texts() == order


WORDS = """Which opening starts `11-15 23-19 8-11 22-17`?
answer: Old Fourteenth | Vieille défense
wrong: Glasgow
> That needs 11-16.

The **[[Black|Red]] side** moves first, and starts the game with [[12]] men.

> Three rows of four."""


def test_words_and_blanks_are_judged_kindly_and_kept(show):
    page = show(fence(WORDS, "quiz"))
    words, blanks = page.locator("fieldset").all()
    for typed, result, told in [
        (" ?", None, "Type an answer"),
        ("glasgow", "wrong", "needs 11-16"),
        ("Old", "wrong", "Not quite"),
        (" old-FOURTEENTH !", "right", ""),
        ("vieille  defense.", "right", ""),
    ]:
        words.get_by_label("Type the answer").fill(typed)
        check(words, result, told)

    side, men = (blanks.get_by_role("textbox", name=f"Blank {number}") for number in (1, 2))
    side.fill("red")
    side.press("Enter")
    expect(men).to_be_focused()
    men.fill("8")
    assert "Three rows" not in check(blanks, "wrong", "Not quite")
    assert [each.get_attribute("aria-invalid") for each in (side, men)] == ["false", "true"]
    assert axe_faults(page) == []
    men.fill("12")
    check(blanks, "right", "Three rows")

    page.reload()
    expect(page.locator("fieldset[data-result=right]")).to_have_count(2)
    assert [side.input_value(), men.input_value()] == ["red", "12"]
    page.emulate_media(media="print")
    expect(side).to_be_hidden()
    expect(page.locator(".ck-answers")).to_contain_text("Black or Red; 12")
