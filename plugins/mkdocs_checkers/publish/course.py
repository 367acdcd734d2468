"""The site's chapters and what each asks, for the progress block and the ticks in the menu."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from ..blocks.exercise.task import Task
from ..blocks.exercise.write import task_key, task_prompt
from ..blocks.puzzles.catalogue import publish_catalogue
from ..blocks.puzzles.read import Puzzles
from ..blocks.quiz.read import Quiz
from ..blocks.quiz.write import question_key
from ..blocks.tools.read import Drill, Review, Tool
from ..html.tags import Attach
from ..page.read import Block
from ..settings import Settings


@dataclass(frozen=True)
class Item:
    """A question or exercise. Its result is kept under `key`, and its id is ``q-{key}``."""

    key: str
    text: str
    kind: str = "question"
    """Or else what a page offers for practice: a "puzzle", the "drill", "review" or "play"."""
    index: str = ""
    """The index of a set of puzzles. If it has no such file, `key` is all their keys in a row."""
    locked: bool = False
    """Whether its page has a password."""
    twins: tuple[str, ...] = ()
    """The keys of a question's other languages."""
    optional: bool = False
    """Whether it has neither proof nor solution, so that no tick waits on it."""
    retired: str = ""
    """The keys of a set's retired puzzles in a row, if it has no `index`."""


@dataclass(frozen=True)
class Chapter:
    title: str
    url: str
    """From the top of the site."""
    source: str
    items: list[Item]


def items_of(block: Block, settings: Settings, attach: Attach) -> list[Item]:
    if isinstance(block, Task):
        text = f"{task_prompt(block, settings)} {plain(block.board.caption)}"
        return [Item(task_key(block), text.strip(), optional=is_open(block))]
    if isinstance(block, Puzzles):
        index = publish_catalogue(block, settings, attach).index
        if isinstance(index, str):
            return [Item("", "", "puzzle", index)]
        return [Item(index["keys"], "", "puzzle", retired="".join(map(task_key, block.retired)))]
    if isinstance(block, Drill) or (isinstance(block, Tool) and block.name == "play"):
        return [Item("", "", "drill" if isinstance(block, Drill) else "play")]
    if isinstance(block, Review):
        return [Item("", "", "review")]
    questions = block.questions if isinstance(block, Quiz) else ()
    return [Item(question_key(question), plain(question.text)) for question in questions]


def is_open(task: Task) -> bool:
    """Whether a proved task turned out to have neither proof nor solution."""
    return task.problem is not None and task.problem.basis == "open"


def course_json(chapters: Iterable[Chapter]) -> str:
    return json.dumps([asdict(chapter) for chapter in chapters if chapter.items])


def plain(markdown: str) -> str:
    return re.sub(r"[*`]|\[([^\[\]]*)\]\([^()]*\)", r"\1", markdown)
