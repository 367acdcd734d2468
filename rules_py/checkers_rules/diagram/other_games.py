"""Tells that a position is of another kind of draughts than it was taken for, and of which."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..phrases import phrase
from ..variants import VARIANTS, Variant
from .model import DiagramError

NOT_PLAYED = ("canadian", "czech", "frisian", "spantsiretti", "thai", "turkish")
# As a title has it. "Unlike Russian draughts" and "Russian draughts differs" only speak of it.
_TITLE = re.compile(
    rf"^[\W_]*({'|'.join([*VARIANTS, *NOT_PLAYED])}) (?:draughts|checkers)[*_]*(?:$|[.:)])"
)


class OtherGameError(DiagramError):
    """The position is plainly not of the game in force. It is of one of the `games`, if any."""

    def __init__(self, cause: str, index: int, games: Sequence[Variant] = ()) -> None:
        say = phrase("error.other-game")
        if games:
            titles = _either([each.title for each in games])
            lines = _either([f'"variant: {each}"' for each in games])
            cause += f". It fits {titles}; to read it so, add the line {lines} to the fence"
            say = phrase("error.other-game-fits", game=phrase(f"variant.{games[0]}"))
        super().__init__(cause, index, say)


def not_played(title: str, index: int) -> OtherGameError:
    return OtherGameError(f"this is {title}, which is not a game that we play", index)


def in_letters(cause: str, index: int) -> OtherGameError:
    return OtherGameError(cause, index, [each for each in VARIANTS.values() if each.grid.lettered])


def check_title(words: str, index: int, variant: Variant) -> None:
    """Raise `OtherGameError` if a caption's line of lower-case words is another game's title."""
    if not (found := _TITLE.match(words)) or (game := VARIANTS.get(found[1])) is variant:
        return
    if not game:
        raise not_played(f"{found[1].capitalize()} draughts", index)
    raise OtherGameError(f"the caption says that this is not {variant.title}", index, [game])


def _either(choices: Sequence[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
