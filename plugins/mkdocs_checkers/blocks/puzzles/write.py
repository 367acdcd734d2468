"""A set of puzzles: one board, and a panel to choose what it shows."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from statistics import mean
from unicodedata import normalize

from ...html.controls import annex, choices, panel, row, select
from ...html.tags import capitalised, data
from ...html.writer import Writer
from ...locales import Words
from ..exercise.posed import Posed
from ..exercise.write import credit_of, posed_board_html, prompt_of
from .index import PublishedSet, is_for_practice, names_of, opener

_MOST_IN_A_BOOK = 24  # A table of no more, with no ratings, is taken to be in a meant order.
_DIFFICULTIES = ("easy", "medium", "hard")
_SCORE = (
    '<span class="ck-change" aria-live="polite"></span><span class="ck-clock" role="timer"></span>'
)


def puzzles_html(posed: Sequence[Posed], published: PublishedSet, writer: Writer) -> str:
    words, first = writer.words, opener(posed)
    rated = any(each.rating for each in posed)
    credit = escape(credit_of(first.task, words))
    # Any set follows a link to its daily puzzle or its run, and then shows the way back.
    hidden = "" if is_for_practice(posed) else " hidden"
    side = (
        f'<div class="ck-modes"{hidden}>{row(words, "puzzles daily" + " run" * rated)}</div>'
        '<div class="ck-about"><div>'
        f'<p class="ck-title" aria-live="polite">{escape(first.task.title) or "&nbsp;"}</p>'
        '<p class="ck-difficulty"></p></div>'
        f'{row(words, "share")}</div><p class="ck-theme"></p><div class="ck-scoreboard"></div>'
    )
    browsing = (
        '<div><p class="ck-tally"></p><progress value="0" aria-hidden="true"></progress></div>'
        f'<div class="ck-fields">{_fields(posed, words, rated)}</div>'
        f'<div class="ck-list" role="group" aria-label="{words("html.puzzle-list")}"></div>'
        f'<form class="ck-go" novalidate><label>{words("html.field.number")}'
        '<input name="number" inputmode="numeric" enterkeyhint="go" autocomplete="off"></label>'
        f'<button class="ck-button">{words("html.go")}</button>{select(words, "range", {})}</form>'
        f'<div class="ck-print">{select(words, "printed", {})}{row(words, "print")}</div>'
        '<p class="ck-limit ck-credit"></p>'
    )
    actions = row(words, "previous hint retry next", hidden="retry start-run end-run")
    return (
        f"<checkers-puzzles{data('index', published.index)}{data('first', published.first)}>"
        "<checkers-exercise>"
        f'<p class="ck-task"{data("number", writer.number)}>'
        f"<strong>{escape(prompt_of(first, words))}</strong>"
        f'<span class="ck-credit">{credit}</span></p>'
        f"{posed_board_html(first, writer.settings, actions, _SCORE)}"
        '<p class="ck-hint" hidden></p><p class="ck-explain" hidden></p>'
        f"</checkers-exercise>{panel(words, side)}{annex(browsing)}</checkers-puzzles>"
    )


def _fields(posed: Sequence[Posed], words: Words, rated: bool) -> str:
    """A set has a filter only for what its puzzles say of themselves."""
    tasks = [each.task for each in posed]
    filters = {
        "difficulty": _easiest_first(names_of("difficulty", tasks, words), posed),
        "theme": dict(sorted(names_of("theme", tasks, words).items(), key=_alphabetical)),
    }
    fields = ""
    for name, names in filters.items():
        if named := {v: escape(capitalised(text)) for v, text in names.items() if v}:
            fields += select(words, name, {"": words("html.choice.any")} | named)
    fields += select(words, "show", {"": words("html.choice.all")} | choices(words, "new missed"))
    small = len(tasks) <= _MOST_IN_A_BOOK and not any(task.rating for task in tasks)
    orders = "by-number by-rating" if small or tasks[0].from_pdn else "by-rating by-number"
    return fields + (select(words, "order", choices(words, orders)) if rated else "")


def _easiest_first(names: dict[str, str], posed: Sequence[Posed]) -> dict[str, str]:
    """An author's own words go by their puzzles' ratings, or else stay in the author's order."""
    values = [value for value in names if value]
    rated = [each for each in posed if each.rating]
    if all(value.lower() in _DIFFICULTIES for value in values):
        values.sort(key=lambda value: _DIFFICULTIES.index(value.lower()))
    elif all(value.isdecimal() for value in values):
        values.sort(key=float)
    elif set(values) <= {each.task.difficulty for each in rated}:
        values.sort(key=lambda value: mean(e.rating for e in rated if e.task.difficulty == value))
    return {value: names[value] for value in values}


def _alphabetical(named: tuple[str, str]) -> str:
    return normalize("NFD", named[1]).casefold()
