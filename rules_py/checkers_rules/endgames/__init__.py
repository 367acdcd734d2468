"""Perfect play with up to four pieces on the board.

>>> probe(Position.from_fen("W:WK19,K23:B12,K28"))
Probe(result='win', plies=61)

Any function here may raise `MissingTable`, or `CheckersError` for a damaged table.
"""

from typing import Literal, NamedTuple

from ..bitboards import Boards, legal_moves, play
from ..errors import CheckersError, quoted
from ..moves import Move
from ..position import Position, check_position
from .files import TABLES, MissingTable, table, use_folder
from .layout import MOST_PIECES, rank

__all__ = [
    "MOST_PIECES",
    "TABLES",
    "MissingTable",
    "Probe",
    "best_line",
    "best_moves",
    "probe",
    "probe_boards",
    "use_folder",
]


class Probe(NamedTuple):
    """The result for the side to move, and the plies to the end of the game unless it is drawn.

    The winner hurries, the loser delays, and nobody claims the 40-move rule.
    """

    result: Literal["win", "loss", "draw"]
    plies: int | None


# By a table's entry. The winner makes the last move, so a win takes an odd number of plies.
_PROBES = (
    Probe("draw", None),
    *(Probe("win" if plies % 2 else "loss", plies) for plies in range(255)),
)
_LOST, _WON = Probe("loss", 0), Probe("win", 0)


def probe(position: Position) -> Probe | None:
    """The result of perfect play, or None with more than `MOST_PIECES` on the board."""
    check_position(position)
    return probe_boards(position.boards)


def probe_boards(boards: Boards) -> Probe | None:
    """`probe` for a search, on raw bitboards."""
    try:  # This costs a search nothing, as a check beforehand would.
        own, other, kings, black = boards
        if (own | other).bit_count() > MOST_PIECES:
            return None
    except (TypeError, ValueError, AttributeError):
        raise CheckersError(f"expected a position's boards, not {quoted(boards)}") from None
    if not own:
        return _LOST
    if not other:  # Only a set-up position gives the turn to the side that has won.
        return _WON
    own_kings, other_kings = own & kings, other & kings
    men, other_men = own ^ own_kings, other ^ other_kings
    entries, shape = table(
        men.bit_count(), other_men.bit_count(), own_kings.bit_count(), other_kings.bit_count()
    )
    index = rank(men, black) * shape[1] + rank(other_men, not black)
    index = (index * shape[2] + rank(own_kings, black)) * shape[3] + rank(other_kings, not black)
    return _PROBES[entries[index]]


def best_moves(position: Position) -> list[Move]:
    """The shortest wins, the longest losses or every move that draws; none once the game is over.

    Raises `CheckersError` with more than `MOST_PIECES` on the board.
    """
    known, boards = probe(position), position.boards
    if known is None:
        raise CheckersError(f"the endgame tables hold positions of at most {MOST_PIECES} pieces")
    if known.plies == 0:
        return []
    after = known if known.plies is None else _PROBES[known.plies]  # That is one ply fewer.
    return [move for move in legal_moves(boards) if probe_boards(play(boards, move)) == after]


def best_line(position: Position) -> list[Move]:
    """Best moves by both sides, to the end of the game or, in a draw, to the first repetition."""
    check_position(position)
    line, seen = [], set()
    while position not in seen and (moves := best_moves(position)):
        seen.add(position)
        # Going back where possible keeps a drawn line short.
        move = next((move for move in moves if position.play(move) in seen), moves[0])
        line.append(move)
        position = position.play(move)
    return line
