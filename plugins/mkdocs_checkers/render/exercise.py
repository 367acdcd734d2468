"""An exercise: a board with a task, and a solution that opens without JavaScript."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from checkers_rules.phrases import phrase
from checkers_rules.protocol.packing import pack_positions

from ..blocks.exercise import Puzzles, Task
from ..settings import Settings
from .board import board_html
from .controls import choices, panel, row, select
from .html import Attach, content_key, data, json_data

_MOST_EMBEDDED = 4_000  # Longer answers are fetched when their exercise comes into view.


def task_key(task: Task) -> str:
    """Names an exercise by what it asks, so that its caption or place may change."""
    start, goal, _ = task.exercise
    return task.key or content_key(start.fen(), goal.kind, goal.length, goal.pieces, goal.moves)


def task_prompt(task: Task, settings: Settings) -> str:
    start, goal, _ = task.exercise
    return settings.words.told(phrase("goal.prompt", side=start.turn, goal=goal.task))


def exercise_html(
    task: Task, settings: Settings, inline: Callable[[str], str], attach: Attach
) -> str:
    key, words = task_key(task), settings.words
    board = board_html(task.board, settings, row(words, "hint", hidden="retry"), "solve")
    caption = [inline(task.board.caption), *map(escape, task.board.notes)]
    if len(task.answers) > _MOST_EMBEDDED and (file := attach(task.answers)):
        known = pack_positions([task.exercise.start])
        answers = data("known", known) + data("file", file)
    else:
        answers = json_data("answers", task.answers)
    return (
        f'<checkers-exercise id="q-{key}" data-key="{key}"{data("task", task.request)}'
        f"{answers}>"
        f'<p class="ck-task"><strong>{escape(task_prompt(task, settings))}</strong>'
        f" {' '.join(caption)}</p>{board}"
        f"<details><summary>{words('html.solution')}</summary><p>{task.solution}</p>"
        f'<p class="ck-explain">{inline(task.explain)}</p></details></checkers-exercise>'
    )


def puzzles_html(puzzles: Puzzles, settings: Settings, attach: Attach) -> str:
    """A page could not hold every puzzle's answers, so without files they wait for Python."""
    tasks, words = puzzles.tasks, settings.words
    listed = [
        {
            "key": task_key(task),
            "task": task.request,
            "prompt": task_prompt(task, settings),
            "difficulty": task.difficulty,
            "theme": task.theme,
            "file": task.answers and attach(task.answers),
        }
        for task in tasks
    ]
    filters = {"difficulty": [t.difficulty for t in tasks], "theme": sorted(t.theme for t in tasks)}
    fields = "".join(
        select(
            words,
            name,
            {"": words("html.choice.any")} | {v: escape(v.capitalize()) for v in values if v},
        )
        for name, values in filters.items()
    )
    fields += select(words, "show", {"": words("html.choice.all")} | choices(words, "new missed"))
    actions = row(words, "previous hint retry next", hidden="retry")
    tally = '<p class="ck-title" aria-live="polite">&nbsp;</p>'
    tally += '<progress value="0" aria-hidden="true"></progress><p class="ck-tally"></p>'
    side = panel(words, f'{tally}<div class="ck-fields">{fields}</div>')
    return (
        f"<checkers-puzzles{data('puzzles', listed)}><checkers-exercise>"
        f'<p class="ck-task"><strong>{escape(task_prompt(tasks[0], settings))}</strong></p>'
        f"{board_html(tasks[0].board, settings, actions, 'solve')}</checkers-exercise>{side}"
        "</checkers-puzzles>"
    )
