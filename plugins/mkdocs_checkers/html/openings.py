"""The line that names the opening on a board. `opening.js` fills it."""

from __future__ import annotations

from checkers_rules.openings import LINES, named_positions
from checkers_rules.phrases import phrase

from ..locales import Words
from .tags import data


def opening_names(words: Words) -> dict[str, str]:
    """The name of each opening, by its code."""
    return {code: words.told(phrase(f"html.opening.{code}")) for code in LINES}


def opening_html(words: Words) -> str:
    names = opening_names(words)
    by_fen = {position.fen(): names[code] for position, code in named_positions().items()}
    return f'<p class="ck-opening"{data("names", by_fen)}></p>'
