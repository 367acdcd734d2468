"""Results, as files write them. The first score is that of the side that starts the game."""

import re

from ..notation import DASH
from ..variants import Variant

UNFINISHED = "*"
BOTH_LOST = "0-0"
"""A double forfeit, which only the Result tag keeps: no game on the board ends so."""

# Some federations give two points for a win, and the files of any game use both scales.
_SPELLINGS = ("1-0", "2-0"), ("0-1", "0-2"), ("1/2-1/2", "1-1", "½-½", "1/2", "½", "0.5-0.5")
_SCORES = {text: index for index, spellings in enumerate(_SPELLINGS) for text in spellings}


def result_of(text: str, variant: Variant) -> str:
    """A written result as that game scores it, or `*` if it gives none."""
    index = _SCORES.get(plain_result(text))
    return UNFINISHED if index is None else variant.scores[index]


def plain_result(text: str) -> str:
    """A written result without its spaces, and with a plain dash."""
    return re.sub(f"{DASH}|:", "-", "".join(text.split()))


def reversed_result(text: str) -> str:
    """A written result, with the sides in the other order."""
    plain = plain_result(text)
    return "-".join(reversed(plain.split("-"))) if plain in _SCORES else text
