"""An exercise: a board with a task, and a solution that opens without JavaScript."""

from __future__ import annotations

from html import escape

from checkers_rules import Side
from checkers_rules.phrases import phrase
from checkers_rules.protocol.packing import pack_line, pack_positions

from ...html.board import board_html
from ...html.controls import row
from ...html.tags import data, json_data
from ...html.writer import Writer, paper_answer
from ...locales import Words
from ...settings import Settings
from .posed import Posed
from .task import Task

_MOST_EMBEDDED = 5_000  # Longer answers are fetched when their exercise comes into view.


def prompt_of(posed: Posed, words: Words) -> str:
    asked = (posed.problem or posed.task.exercise.goal).wording
    return words.told(phrase("goal.prompt", side=posed.task.side, goal=asked))


def basis_of(posed: Posed, words: Words) -> str:
    """The label that keeps what is proved apart from what an author says."""
    return words.told(phrase(f"html.basis.{posed.proof.basis}"))


def credit_of(task: Task, words: Words) -> str:
    composer = task.composer and words.told(phrase("html.composer", name=task.composer))
    return " · ".join(filter(None, (composer, task.source)))


def book_of(posed: Posed) -> dict[str, object]:
    """What the page must know of a book's problem: its defences, and how each starts."""
    if not (problem := posed.problem):
        return {}
    starts = [pack_line(problem.start, [move]) for move in posed.opponent_starts]
    return {"defences": len(problem.book.defences), "starts": starts}


def posed_board_html(posed: Posed, settings: Settings, actions: str, label_html: str = "") -> str:
    basis = f'<span class="ck-basis">{escape(basis_of(posed, settings.words))}</span>'
    return board_html(posed.first_board, settings, actions, "solve", label_html + basis)


def paper_solution(posed: Posed, words: Words, why: str) -> str:
    # Even where the result is proved, the moves that a book gives are its author's.
    basis = words("html.basis.author") if posed.task.book_moves else escape(basis_of(posed, words))
    return paper_answer(escape(posed.proof.solution), basis, why)


def _caption(task: Task, writer: Writer) -> list[str]:
    caption = [writer.inline(task.board.caption), *map(escape, task.board.notes)]
    if named := " · ".join(filter(None, (task.title, credit_of(task, writer.words)))):
        caption.append(f'<span class="ck-credit">{escape(named)}</span>')
    return caption


def _told(posed: Posed, writer: Writer) -> str:
    task, solution = posed.task, posed.proof.solution
    summary = "html.authors-solution" if task.book_moves else "html.solution"
    return (
        f"<details{' hidden' * (not solution)}><summary>{writer.words(summary)}</summary>"
        f"<p>{escape(solution)}</p>"
        f'<p class="ck-explain">{writer.inline(task.explain)}</p></details>'
    )


def tested_exercise_html(posed: Posed, label: str, writer: Writer) -> str:
    """With no `data-key`, it is left to the test's script, which takes its buttons away."""
    task, words = posed.task, writer.words
    board = posed_board_html(posed, writer.settings, row(words, "", hidden="hint retry"))
    return (
        f'<checkers-exercise id="q-{task.key}" data-item="{task.key}" data-one-move="true"'
        f"{data('label', label)}{data('task', posed.request)}{data('book', book_of(posed))}"
        f"{json_data('script', posed.answers or 'null')}>"
        f'<p class="ck-task"><strong>{escape(prompt_of(posed, words))}</strong>'
        f" {' '.join(_caption(task, writer))}</p>{board}"
        f"<template data-told>{_told(posed, writer)}</template></checkers-exercise>"
    )


def exercise_html(posed: Posed, writer: Writer) -> str:
    task, words, inline = posed.task, writer.words, writer.inline
    board = posed_board_html(posed, writer.settings, row(words, "hint", hidden="retry"))
    caption = _caption(task, writer)
    captioned = any(caption)
    if starts := posed.proof.opponent_starts:  # On a screen, the board's first message says this.
        after = words("puzzles.after", move=starts[0])
        caption.append(f'<span class="ck-credit ck-after" hidden>{after}</span>')
    book = data("book", book_of(posed)) if posed.problem else ""
    hint = f'<p class="ck-hint" hidden>{inline(task.hint)}</p>' if task.hint else ""
    html = (
        f'<checkers-exercise id="q-{task.key}" data-key="{task.key}"{data("task", posed.request)}'
        f"{book}{_answers_data(posed, writer)}>"
        f'<p class="ck-task"{data("number", writer.number)}>'
        f"<strong>{escape(prompt_of(posed, words))}</strong>"
        f" {' '.join(caption)}</p>{board}{hint}{_told(posed, writer)}</checkers-exercise>"
    )
    numbers = posed.first_board.numbers
    return writer.card(
        task.key,
        html,
        # With these it can be posed afresh, with the colours swapped.
        task=posed.request,
        book=book_of(posed) or None,
        basis=basis_of(posed, words),
        captioned=captioned,
        flipped=posed.first_board.top is Side.WHITE,
        numbers=writer.settings.numbers if numbers is None else numbers,
    )


def _answers_data(posed: Posed, writer: Writer) -> str:
    file = len(posed.answers) > _MOST_EMBEDDED and writer.attach(posed.answers)
    if posed.answers and not file:
        return json_data("answers", posed.answers)
    known = pack_positions([posed.first_board.start])
    if file:
        return data("known", known) + data("file", file)
    return data("answers", {"known": known, "turns": {}})
