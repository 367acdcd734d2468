"""A page's answers, which are printed last and never shown. `styles/paper.css` is their style."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from checkers_rules import Side

from ..blocks.exercise.task import Task
from ..blocks.exercise.write import task_basis
from ..blocks.game.read import Games
from ..blocks.puzzles.read import Puzzles
from ..blocks.quiz.read import Quiz
from ..blocks.quiz.write import Inline, answer_html
from ..locales import Words
from ..settings import Settings
from .read import Block

ANSWERS = '<aside class="ck-answers" '
"""How the page of answers starts."""
_ID = re.compile(r'(<[^<>]*?) id="[^"]*"')


class Answer(NamedTuple):
    number: int
    figure: str
    """The id of the figure that asks."""
    html: str


def answers_to(block: Block, settings: Settings, inline: Inline) -> Iterator[str]:
    """One for each question that `block` asks on paper."""
    match block:
        case Quiz():
            for question in block.questions:
                told = answer_html(question, settings.words, inline)
                yield _answer(told, "", inline(question.explain))
        case Task():
            yield _solution(block, settings, inline(block.explain))
        case Puzzles():  # The others are fetched, by `practice/worksheet.js`.
            yield _solution(block.tasks[0], settings, escape(block.tasks[0].explain))
        case Games() if block.guess:
            yield _answer(_rest_of(block), settings.words("html.basis.played"), "")


def answers_html(answers: Iterable[Answer], words: Words) -> str:
    """Ids stay with the texts in the widgets, of which these are copies."""
    listed = "".join(
        f'<p data-number="{number}" data-for="{figure}">{html}</p>\n'
        for number, figure, html in answers
    )
    listed = _ID.sub(r"\1", listed)
    title = f"<header>{words('html.answers')}</header>"
    return listed and f"\n{ANSWERS}hidden data-search-exclude>{title}{listed}</aside>"


def _answer(told: str, basis: str, why: str) -> str:
    return f"{told} <small>{basis}</small> <span>{why}</span>"


def _solution(task: Task, settings: Settings, why: str) -> str:
    # Even where the result is proved, the moves that a book gives are its author's.
    authors = task.problem and task.problem.moves
    basis = settings.words("html.basis.author") if authors else escape(task_basis(task, settings))
    return _answer(escape(task.solution), basis, why)


def _rest_of(games: Games) -> str:
    """The moves after the position at which the guessing starts."""
    board = games.board
    assert board.position
    first = board.opens + (board.position.turn is Side.WHITE)
    written = []
    for ply, move in enumerate(board.score[board.opens :], first):
        turn, reply = divmod(ply, 2)
        number = f"{turn + 1}{'...' if reply else '.'}\xa0"
        written.append(f"{number * (ply == first or not reply)}{move}")
    return " ".join(written)
