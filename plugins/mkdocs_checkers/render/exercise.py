"""An exercise: a board with a task, and a solution that opens without JavaScript."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from ..blocks.exercise import Puzzles, Task
from ..settings import Settings
from .board import board_html
from .html import content_key, data
from .tools import NEEDS_SCRIPT, buttons, row, select

_ACTIONS = row(buttons(hint="Hint") + buttons(hidden=True, retry="Try again"))


def task_key(task: Task) -> str:
    """Names an exercise by what it asks, so that its caption or place may change."""
    start, goal, _ = task.exercise
    return content_key(start.fen(), goal.kind, goal.length, goal.pieces, goal.moves)


def task_prompt(task: Task, settings: Settings) -> str:
    start, goal, _ = task.exercise
    return f"{settings.name(start.turn)} to move: {goal}."


def exercise_html(task: Task, settings: Settings, inline: Callable[[str], str]) -> str:
    key = task_key(task)
    words = [inline(task.board.caption), *map(escape, task.board.notes)]
    return (
        f'<checkers-exercise id="q-{key}" data-key="{key}"{data("task", task.request)}'
        f"{data('answers', task.answers)}>"
        f'<p class="ck-task"><strong>{task_prompt(task, settings)}</strong> {" ".join(words)}</p>'
        f"{board_html(task.board, settings, _ACTIONS)}"
        f"<details><summary>Show the solution</summary><p>{task.solution}</p>"
        f'<p class="ck-explain">{inline(task.explain)}</p></details></checkers-exercise>'
    )


def puzzles_html(puzzles: Puzzles, settings: Settings) -> str:
    tasks = puzzles.tasks
    listed = [
        {
            "key": task_key(task),
            "task": task.request,
            "prompt": task_prompt(task, settings),
            "difficulty": task.difficulty,
            "theme": task.theme,
        }
        for task in tasks
    ]
    difficulties = {"": "Any"} | {task.difficulty: task.difficulty.capitalize() for task in tasks}
    themes = {"": "Any"} | {name: name.capitalize() for name in sorted({t.theme for t in tasks})}
    shown = {"": "All", "new": "Not solved yet", "missed": "Missed"}
    actions = buttons(hint="Hint") + buttons(hidden=True, retry="Try again")
    actions += buttons(previous="Previous", next="Next")
    return (
        f"<checkers-puzzles{data('puzzles', listed)}><checkers-exercise>"
        f'<p class="ck-task"><strong>{listed[0]["prompt"]}</strong></p>'
        f"{board_html(tasks[0].board, settings, row(actions))}</checkers-exercise>"
        f'<div class="ck-panel">{NEEDS_SCRIPT}<div class="ck-alert" role="alert"></div>'
        '<p class="ck-title" aria-live="polite">&nbsp;</p><p class="ck-tally">&nbsp;</p>'
        f'<div class="ck-fields ck-box">{select("Difficulty", "difficulty", difficulties, "")}'
        f"{select('Theme', 'theme', themes, '')}{select('Show', 'show', shown, '')}</div></div>"
        "</checkers-puzzles>"
    )
