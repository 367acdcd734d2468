"""A set of puzzles: one board, and a panel to choose what it shows."""

from __future__ import annotations

from html import escape

from ..blocks.puzzles import Puzzles
from ..settings import Settings
from .catalogue import publish_catalogue
from .controls import choices, panel, row, select
from .exercise import task_board_html, task_credit, task_prompt
from .html import Attach, data


def puzzles_html(puzzles: Puzzles, settings: Settings, attach: Attach) -> str:
    """A page could not hold every puzzle's answers, so without files they wait for Python."""
    tasks, words = puzzles.tasks, settings.words
    catalogue = publish_catalogue(tasks, settings, attach)
    filters = {"difficulty": [t.difficulty for t in tasks], "theme": sorted(t.theme for t in tasks)}
    fields = "".join(
        select(
            words,
            name,
            {"": words("html.choice.any")} | {v: escape(v.capitalize()) for v in values if v},
        )
        for name, values in filters.items()
        if any(values)
    )
    fields += select(words, "show", {"": words("html.choice.all")} | choices(words, "new missed"))
    credit = escape(task_credit(tasks[0], settings))
    side = (
        f'<p class="ck-title" aria-live="polite">{escape(tasks[0].title) or "&nbsp;"}</p>'
        f'<p class="ck-credit">{credit}</p>'
        '<progress value="0" aria-hidden="true"></progress><p class="ck-tally"></p>'
        f'<div class="ck-fields">{fields}</div>'
        f'<form class="ck-go" novalidate><label>{words("html.field.number")}'
        '<input name="number" inputmode="numeric" enterkeyhint="go" autocomplete="off"></label>'
        f'<button class="ck-button">{words("html.go")}</button>{select(words, "range", {})}</form>'
        f'<div class="ck-list" role="group" aria-label="{words("html.puzzle-list")}"></div>'
    )
    actions = row(words, "previous hint retry next", hidden="retry")
    return (
        f"<checkers-puzzles{data('index', catalogue.index)}{data('first', catalogue.first)}>"
        "<checkers-exercise>"
        f'<p class="ck-task"><strong>{escape(task_prompt(tasks[0], settings))}</strong></p>'
        f"{task_board_html(tasks[0], settings, actions)}"
        '<p class="ck-hint" hidden></p><p class="ck-explain" hidden></p>'
        f"</checkers-exercise>{panel(words, side)}</checkers-puzzles>"
    )
