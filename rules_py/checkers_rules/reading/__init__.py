"""The one place that decides what a text is: a FEN, a diagram, a list of moves or PDN.

>>> [str(move) for move in read("W:W22:B10\\n1. 22-18 10-14").games[0].mainline()]
['22-18', '10-14']
>>> print(read("?:W22:B10", "position").diagram.turn)
None
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from ..diagram import Diagram, DiagramError
from ..errors import CheckersError
from ..pdn import Record
from ..position import Position
from ..text import text_of
from ..variants import AMERICAN, Variant, variant_named
from .fenced import FENCE_LINE, each_fenced
from .model import Reading, joined
from .options import Options
from .plain import read_plain
from .setup import flaws_of, read_setup
from .values import BOARD
from .variant import variant_atop

__all__ = ["FENCE_LINE", "Reading", "read", "read_each", "read_paste"]


def read(
    source: str | bytes,
    expect: Literal["games", "position", "nothing"] = "games",
    *,
    before: Sequence[Diagram | Position] = (),
    title: str = "",
    most: int | None = None,
    variant: Variant | str = AMERICAN,
) -> Reading:
    """Read `source`, whose author has led us to `expect` one of these:

    - "games": a file or a paste, of which the first `most` games are read. A position in it starts
      the moves below it, if there are any.
    - "position": one FEN or diagram with its options, beside which moves are only words.
    - "nothing": it may be about anything, so only a sure diagram or list of moves counts. The list
      may go on from what stood `before` it: a diagram, or the position in which a game ended.

    A `title` is read as a position's own caption is. The game is the `variant`, unless the text
    names its own, by a `variant:` line or a `GameType` tag.
    """
    variant = variant_named(variant)
    try:
        if expect == "nothing" and isinstance(source, str):
            return read_plain(source, before, title, variant)
        text, variant = variant_atop(text_of(source), variant)
        if expect == "position":
            given = Options(text.split("\n"), BOARD, variant=variant)
            return Reading(flaws=flaws_of(given)) if given.flaws else read_setup(given, title)
        return joined(each_fenced(text, most, variant))
    except CheckersError as error:
        return _refused(error)


def read_each(source: str | bytes, variant: Variant | str = AMERICAN) -> Iterator[Reading]:
    """What `read` finds in a file, a game at a time: an archive's trees would fill the memory."""
    variant = variant_named(variant)
    try:
        text, variant = variant_atop(text_of(source), variant)
        yield from each_fenced(text, variant=variant)
    except CheckersError as error:
        yield _refused(error)


def read_paste(
    text: str | bytes, most: int | None = None, variant: Variant | str = AMERICAN
) -> list[Record]:
    """At `most` so many games, of which the first is sound. A position is a game with no moves."""
    found = read(text, most=most, variant=variant)
    if found.games and not found.games[0].errors:
        return list(found.games)
    if found.flaws:
        raise found.flaws[0]
    cause = "this is not a FEN such as B:W18:B14, a diagram or a game in PDN"
    raise CheckersError(cause).saying("error.nothing")


def _refused(error: CheckersError) -> Reading:
    if not isinstance(error, DiagramError):
        error = DiagramError(str(error), say=error.say)
    return Reading(flaws=[error])
