"""An exercise: a board with a task, and a solution that opens without JavaScript."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from html import escape

from checkers_rules.phrases import phrase
from checkers_rules.protocol.packing import pack_line, pack_positions

from ...html.board import board_html
from ...html.controls import row
from ...html.tags import Attach, content_key, data, json_data
from ...page.board import Board
from ...settings import Settings
from .task import Task

_MOST_EMBEDDED = 4_000  # Longer answers are fetched when their exercise comes into view.


def task_key(task: Task) -> str:
    """Names an exercise by what it asks, so that its caption, place or solution may change."""
    start, goal, _ = task.exercise
    asked = [start.fen(), goal.kind, goal.length, goal.pieces, goal.moves]
    if task.repeat or task.side is not start.turn:
        asked += [task.side.value, task.repeat]
    return task.key or content_key(*asked)


def task_prompt(task: Task, settings: Settings) -> str:
    goal = task.exercise.goal
    # A book's draw lasts as long as its solution, or until it is settled.
    asked = phrase("goal.any-draw") if task.problem and goal.kind == "draw" else goal.task
    return settings.words.told(phrase("goal.prompt", side=task.side, goal=asked))


def task_basis(task: Task, settings: Settings) -> str:
    """The label that keeps what is proved apart from what an author says."""
    basis = task.problem.basis if task.problem else "proved"
    return settings.words.told(phrase(f"html.basis.{basis}"))


def task_credit(task: Task, settings: Settings) -> str:
    composer = phrase("html.composer", name=task.composer)
    return " · ".join(filter(None, (task.composer and settings.words.told(composer), task.source)))


def task_book(task: Task) -> dict[str, object]:
    """What the page must know of a book's problem: its defences, and how each starts."""
    if not (problem := task.problem):
        return {}
    leads = [pack_line(problem.start, [move]) for move in task.leads]
    return {"defences": len(problem.book.defences), "leads": leads}


def first_board(task: Task) -> Board:
    """The board at the solver's first turn."""
    if not task.leads:
        return task.board
    position = task.exercise.start.play(task.leads[0])
    return replace(task.board, drawn=position, turn=position.turn)


def task_board_html(task: Task, settings: Settings, actions: str, label_html: str = "") -> str:
    basis = f'<span class="ck-basis">{escape(task_basis(task, settings))}</span>'
    return board_html(first_board(task), settings, actions, "solve", label_html + basis)


def exercise_html(
    task: Task, number: int, settings: Settings, inline: Callable[[str], str], attach: Attach
) -> str:
    key, words = task_key(task), settings.words
    board = task_board_html(task, settings, row(words, "hint", hidden="retry"))
    caption = [inline(task.board.caption), *map(escape, task.board.notes)]
    if named := " · ".join(filter(None, (task.title, task_credit(task, settings)))):
        caption.append(f'<span class="ck-credit">{escape(named)}</span>')
    if task.leads:  # On a screen, the board's first message says this.
        after = words("puzzles.after", move=str(task.leads[0]))
        caption.append(f'<span class="ck-credit ck-after" hidden>{after}</span>')
    if len(task.answers) > _MOST_EMBEDDED and (file := attach(task.answers)):
        known = pack_positions(filter(None, [first_board(task).position]))
        answers = data("known", known) + data("file", file)
    else:
        answers = json_data("answers", task.answers)
    book = data("book", task_book(task)) if task.problem else ""
    hint = f'<p class="ck-hint" hidden>{inline(task.hint)}</p>' if task.hint else ""
    summary = "html.authors-solution" if task.problem and task.problem.moves else "html.solution"
    return (
        f'<checkers-exercise id="q-{key}" data-key="{key}"{data("task", task.request)}'
        f"{book}{answers}>"
        f'<p class="ck-task"{data("number", number)}>'
        f"<strong>{escape(task_prompt(task, settings))}</strong>"
        f" {' '.join(caption)}</p>{board}{hint}"
        f"<details{' hidden' * (not task.solution)}><summary>{words(summary)}</summary>"
        f"<p>{escape(task.solution)}</p>"
        f'<p class="ck-explain">{inline(task.explain)}</p></details></checkers-exercise>'
    )
