"""The project's own course, in a browser. `test_whole_course.py` holds the rest of it."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board
from course import CHAPTERS, tasks_of

# To solve them all would take minutes. Some have no known line, and are played against the engine.
SAMPLE = Random(0).sample(
    [
        (name, index)
        for name in CHAPTERS
        for index, task in enumerate(tasks_of(name))
        if not task.problem or task.problem.moves
    ],
    12,
)
# The endings take well over a hundred moves, and a reader is given time to watch each.
NO_PAUSES = """{
    const wait = setTimeout;
    window.setTimeout = (act, ms, ...rest) => wait(act, ms < 1000 ? 0 : ms, ...rest);
}"""


def test_every_chapter_fits_a_phone_and_has_its_exercises(guide, visit):
    page = visit(guide.url, **PHONE)
    for name in CHAPTERS:
        page.goto(f"{guide.url}guide/{name}/")
        expect(page.locator("checkers-exercise")).to_have_count(len(tasks_of(name)))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


@pytest.mark.parametrize(("name", "index"), SAMPLE)
def test_an_exercise_can_be_solved_on_a_phone(guide, visit, name, index):
    page = visit(f"{guide.url}guide/{name}/", NO_PAUSES, **PHONE)
    board = Board(page, within=page.locator("checkers-exercise").nth(index))
    task = tasks_of(name)[index]
    judge, played, solved = task.problem or task.exercise, [], False
    while not solved:
        move = judge.solution(played, 1)[0]
        _, solved, reply, _ = judge.judge(played, move)
        played += [move, *reply]
        board.click(*move.path)
        board.says("Solved!" if solved else re.compile(f"Good. .* plays {reply[0]}"))
