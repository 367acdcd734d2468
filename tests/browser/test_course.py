"""The project's own course, from end to end."""

import re

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board
from mkdocs_checkers.blocks.quiz import Quiz
from mkdocs_checkers.page.read import read_page
from sites import ROOT

CHAPTERS = {
    path.stem: [block for _, block in read_page(path.read_text("utf-8").split("\n")).blocks]
    for path in sorted((ROOT / "docs/guide").glob("*.md"))
    if not path.match("*.es.md")
}
QUESTIONS = [
    question
    for blocks in CHAPTERS.values()
    for block in blocks
    if isinstance(block, Quiz)
    for question in block.questions
]
# The endings take well over a hundred moves, and a reader is given time to watch each.
NO_PAUSES = """{
    const wait = setTimeout;
    window.setTimeout = (act, ms, ...rest) => wait(act, ms < 1000 ? 0 : ms, ...rest);
}"""


def test_the_course_is_whole_and_explains_every_wrong_choice(guide):
    html = "".join(guide.site.html(f"guide/{name}/index.html") for name in CHAPTERS)
    assert len(CHAPTERS) == 8
    assert html.count("<checkers-board") >= 60
    assert html.count("<checkers-exercise") >= 30
    assert len(QUESTIONS) >= 30
    for question in QUESTIONS:
        assert all(why or number == question.answer for number, why in enumerate(question.why))
    answers = [question.answer for question in QUESTIONS if question.choices]
    assert max(map(answers.count, answers)) < len(answers) / 2


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_exercise_can_be_solved_on_a_phone(guide, visit, name):
    page = visit(f"{guide.url}guide/{name}/", NO_PAUSES, **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    tasks = [block.task for block in CHAPTERS[name] if block.kind == "exercise"]
    expect(page.locator("checkers-exercise")).to_have_count(len(tasks))
    for index, task in enumerate(tasks):
        board = Board(page, within=page.locator("checkers-exercise").nth(index))
        if task.problem and not task.problem.moves:  # Nobody knows a line that solves it.
            board.says("Play it out against the engine")
            continue
        judge, played, solved = task.problem or task.exercise, [], False
        while not solved:
            move = judge.solution(played, 1)[0]
            _, solved, reply, _ = judge.judge(played, move)
            played += [move, *reply]
            board.click(*move.path)
            board.says("Solved!" if solved else re.compile(f"Good. .* plays {reply[0]}"))
