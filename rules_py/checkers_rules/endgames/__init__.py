"""Perfect play with up to four pieces on the board, or three against two.

>>> probe(Position.from_fen("W:WK19,K23:B12,K28"))
Probe(result='win', plies=61)

Any function here may raise `MissingTable`, or `CheckersError` for a damaged table.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..bitboards import Boards, legal_moves, play
from ..errors import CheckersError, quoted
from ..moves import Move
from ..position import Position, check_position
from .files import CHECKSUMS, TABLES, MissingTable, entry, use_folder
from .layout import MOST_PIECES, SMALL, rank

__all__ = [
    "CHECKSUMS",
    "MOST_PIECES",
    "SCOPE",
    "SMALL",
    "TABLES",
    "MissingTable",
    "Probe",
    "best_line",
    "best_moves",
    "best_play",
    "holds",
    "probe",
    "probe_boards",
    "use_folder",
]

SCOPE = f"positions of at most {SMALL} pieces, and three against two"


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
_WON = Probe("win", 0)


def holds(boards: Boards) -> bool:
    """Whether the tables have the result. This reads none of them."""
    pieces = (boards[0] | boards[1]).bit_count()
    return pieces <= SMALL or (pieces == MOST_PIECES and boards[0].bit_count() in (2, 3))


def probe(position: Position) -> Probe | None:
    """The result of perfect play, or None for material that has no table."""
    check_position(position)
    return probe_boards(position.boards)


def probe_boards(boards: Boards) -> Probe | None:
    """`probe` for a search, on raw bitboards."""
    try:  # This costs a search nothing, as a check beforehand would.
        own, other, _, _ = boards
        if not holds(boards):
            return None
    except (TypeError, ValueError, AttributeError):
        raise CheckersError(f"expected a position's boards, not {quoted(boards)}") from None
    if not other and own:  # Only a set-up position gives the turn to the side that has won.
        return _WON
    return _PROBES[_entry(boards)]


def _entry(boards: Boards) -> int:
    own, other, kings, black = boards
    if not own:
        return 1
    if (own | other).bit_count() > SMALL:
        # Leaving out what one ply settles makes the tables less than half the size.
        moves = legal_moves(boards)
        if not moves or moves[0].captures or own.bit_count() == 3:
            after = [_entry(play(boards, move)) for move in moves]
            if losses := [each for each in after if each % 2]:
                return min(losses) + 1
            return 0 if 0 in after else max(after, default=0) + 1
    own_kings, other_kings = own & kings, other & kings
    men, other_men, white = own ^ own_kings, other ^ other_kings, not black
    return entry(
        (men.bit_count(), other_men.bit_count(), own_kings.bit_count(), other_kings.bit_count()),
        (
            rank(men, black),
            rank(other_men, white),
            rank(own_kings, black),
            rank(other_kings, white),
        ),
    )


def best_moves(position: Position) -> list[Move]:
    """The shortest wins, the longest losses or every move that draws; none once the game is over.

    Raises `CheckersError` for material that has no table.
    """
    known, boards = probe(position), position.boards
    if known is None:
        raise CheckersError(f"the endgame tables hold {SCOPE}")
    if known.plies == 0:
        return []
    after = known if known.plies is None else _PROBES[known.plies]  # That is one ply fewer.
    return [move for move in legal_moves(boards) if probe_boards(play(boards, move)) == after]


def best_line(position: Position) -> list[Move]:
    """Best moves by both sides, to the end of the game or, in a draw, to the first repetition."""
    check_position(position)
    return list(best_play(position))


def best_play(position: Position) -> Iterator[Move]:
    """`best_line` move by move, so that its start needs only the nearest tables."""
    seen = set()
    while position not in seen and (moves := best_moves(position)):
        seen.add(position)
        # Going back where possible keeps a drawn line short.
        move = next((move for move in moves if position.play(move) in seen), moves[0])
        yield move
        position = position.play(move)
