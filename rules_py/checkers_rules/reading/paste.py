"""Read whatever a person pastes: a FEN, a diagram, PDN or a whole fence."""

from ..errors import CheckersError
from ..pdn import Record
from . import read


def read_paste(text: str | bytes, most: int | None = None) -> list[Record]:
    """At `most` so many games, of which the first is sound. A position is a game with no moves."""
    found = read(text, most=most)
    if found.games and not found.games[0].errors:
        return list(found.games)
    if found.flaws:
        raise found.flaws[0].error
    cause = "this is not a FEN such as B:W18:B14, a diagram or a game in PDN"
    raise CheckersError(cause).saying("error.nothing")
