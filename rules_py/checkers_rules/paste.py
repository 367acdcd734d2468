"""Read whatever a person pastes: a FEN, a diagram or PDN."""

from .errors import CheckersError
from .pdn import Record
from .reading import read


def read_paste(text: str | bytes) -> list[Record]:
    """The games in `text`, of which the first is sound. A position is a game with no moves."""
    found = read(text)
    if found.games and not found.games[0].errors:
        return list(found.games)
    if found.flaws:
        raise found.flaws[0].error
    cause = "this is not a FEN such as B:W18:B14, a diagram or a game in PDN"
    raise CheckersError(cause).saying("error.nothing")
