"""A game to play through, or to guess."""

from checkers_rules import reading

from ..block import FenceType
from .read import read_pdn_fence


def _has_moves(text: str) -> bool:
    return any(game.mainline() for game in reading.read(text).games)


# Games are limited as a file is.
_EXAMPLE = '[Event "Club match"]\n1. 11-15 23-19 {A sound reply.} 2. 8-11 22-17 *'
FENCE = FenceType("pdn", read_pdn_fence, _EXAMPLE, most_characters=None, recognises=_has_moves)
