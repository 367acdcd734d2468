"""What the editor puts into a lesson for its author to change."""

from __future__ import annotations

import re

from checkers_rules.phrases import phrase
from checkers_rules.variants import AMERICAN, Variant

from ...locales import Words
from .. import exercise
from ..block import FenceType
from ..quiz.read import CHOICES_EXAMPLE

SAMPLES = {
    "games": '[Event "Single Corner"]\n1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25 *\n\n'
    '[Event "Old Fourteenth"]\n1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 *\n',
    "problems": "Black: 2, 4, 7\nWhite: 15, 16, 30\nBlack to play and win a man\n\n"
    "White: 26, 29, 31\nBlack: 1, 17, 18\nWhite to play and win a man\n",
    "table": "fen;goal\nB:W15,16,30:B2,4,7;win a man\nW:W26,29,31:B1,17,18;win a man\n",
}
"""Each stands in for a file that an example names, until the author brings their own."""
_LONGER = {"quiz": CHOICES_EXAMPLE}
"""Better to start from than the two lines that are shown beside a fault."""


def insertion(fence: FenceType, naming_game: bool) -> str:
    """A block's example, such that it works in a lesson, which has no folders."""
    example = _LONGER.get(fence.language, fence.example)
    lines = [line for line in example.splitlines() if not line.startswith("folder:")]
    if naming_game and re.search(r"\d|^file:", example):
        lines.insert(0, f"variant: {AMERICAN}")
    return "\n".join((f"```{fence.language}", *lines, "```"))


def first_lesson(words: Words, game: Variant) -> str:
    title, text = (words.told(phrase(code)) for code in ("html.first-title", "html.first-text"))
    return f"# {title}\n\n{text}\n\n{insertion(exercise.FENCE, not game.implied)}\n"
