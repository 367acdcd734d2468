"""What a page has for paper alone, such as its answers. `styles/paper.css` is their style."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..locales import Words

ANSWERS = '<aside class="ck-answers" '
"""How the page of answers starts."""
OFFER = '<div class="ck-to-paper screen-only" '
"""How the offer to print the exercises starts."""
_NUMBERED = re.compile(r"(?<=[0-9]\.) (?=[a-h]?[0-9])|(?<=[0-9]\.\.\.) ")
_ASKS_FOR_SQUARES = re.compile("(?<=<legend>)(?:(?!</legend>).)*(?=</legend><checkers-pick)", re.S)
_BEFORE_A_CLAUSE = r"(?:.*[.!?:;,](?:</\w+>)*\s+)?(?:<\w+>)*"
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
    listed = _NUMBERED.sub("\N{NO-BREAK SPACE}", _ID.sub(r"\1", listed))
    title = f"<header>{words('html.answers')}</header>"
    return listed and f"\n{ANSWERS}hidden data-search-exclude>{title}{listed}</aside>"


def offer_html(words: Words) -> str:
    """Its button has the look of the theme's own. `widgets/page/print.js` answers it."""
    button = f'<button type="button" class="md-button btn">{words("html.paper.print")}</button>'
    return f"\n{OFFER}data-search-exclude>{button}</div>"


def with_paper_verbs(html: str, words: Words) -> str:
    """Nobody can tap paper, so "Tap every square" is printed as "Mark every square"."""
    verbs = "|".join(map(re.escape, words("html.paper.tap").split("|")))
    # Only the last such sentence asks. In Spanish, one before it may tell whose turn it is.
    asking = re.compile(f"({_BEFORE_A_CLAUSE})({verbs})(?=[ <])", re.S | re.I)

    def printable(legend: re.Match[str]) -> str:
        if not (found := asking.match(legend[0])):
            return legend[0]
        mark = words("html.paper.mark")
        mark = mark.lower() if found[2].islower() else mark
        verb = f'<span data-paper="{mark}"><span class="screen-only">{found[2]}</span></span>'
        return found[1] + verb + legend[0][found.end() :]

    return _ASKS_FOR_SQUARES.sub(printable, html)
