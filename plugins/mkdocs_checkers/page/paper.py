"""A page's answers, which are printed last and never shown. `styles/paper.css` is their style."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..locales import Words

ANSWERS = '<aside class="ck-answers" '
"""How the page of answers starts."""
_ID = re.compile(r'(<[^<>]*?) id="[^"]*"')


class PaperAnswer(NamedTuple):
    number: int
    figure: str
    """The id of the figure that asks."""
    html: str


def answers_html(answers: Iterable[PaperAnswer], words: Words) -> str:
    """Ids stay with the texts in the widgets, of which these are copies."""
    listed = "".join(
        f'<p data-number="{number}" data-for="{figure}">{html}</p>\n'
        for number, figure, html in answers
    )
    listed = _ID.sub(r"\1", listed)
    title = f"<header>{words('html.answers')}</header>"
    return listed and f"\n{ANSWERS}hidden data-search-exclude>{title}{listed}</aside>"
