"""Perfect play with up to four pieces on the board, or three against two, in American checkers.

>>> probe(Position.from_fen("W:WK19,K23:B12,K28"))
Probe(result='win', plies=61)

A `count` is the plies since the last capture or man's move: at 80 a draw can be claimed. A
`history` is the game before now. It gives the count, and the positions that must not come again.

Any function here may raise `MissingTable`, or `CheckersError` for a damaged table.
"""

from collections.abc import Iterable, Iterator

from ..errors import CheckersError, check_whole, checked_list
from ..moves import Move
from ..position import Position, check_position
from .endgame import Endgame
from .files import CHECKSUMS, TABLES, MissingTable, use_folder
from .layout import MOST_PIECES, SLOW_SQUARES, SMALL, rank
from .lookup import DRAW, Probe, in_tables, probe_boards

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
    "covers",
    "in_tables",
    "probe",
    "probe_boards",
    "use_folder",
]

SCOPE = f"positions of at most {SMALL} pieces, and three against two"


def covers(position: Position) -> bool:
    """Whether the tables have this position of this game. This reads none of them."""
    check_position(position)
    return position.variant.has_tables and in_tables(position.boards)


def probe(
    position: Position, count: int | None = None, *, history: Iterable[Position] = ()
) -> Probe | None:
    """The result of perfect play, or None if there is no table or repetitions leave it unknown."""
    endgame = _endgame(position, count, history)
    if not endgame:
        return None
    known = probe_boards(position.boards)
    if endgame.count and known and known.plies:  # A fresh count spoils no win.
        if endgame.is_claimable or (choices := endgame.choices())[0].value is DRAW:
            return DRAW
        sure = [each.sure for each in choices if each.value.result == known.result]
        return known if (any(sure) if known.result == "win" else all(sure)) else None
    return known


def best_moves(
    position: Position, count: int | None = None, *, history: Iterable[Position] = ()
) -> list[Move]:
    """The shortest wins that come in time, the longest losses or the moves that draw best.

    With no `count` or `history`, they win from a fresh count however long they are followed.
    There are none once the game is over. Raises `CheckersError` for material that has no table.
    """
    endgame = _required(position, count, history)
    if not position.boards[1]:  # A set-up position may give the turn to the side that has won.
        return []
    choices = endgame.choices(hurry=count is None and not history and _is_slow(position))
    return [each.move for each in choices if each.rank == choices[0].rank]


def best_line(
    position: Position, count: int | None = None, *, history: Iterable[Position] = ()
) -> list[Move]:
    """Best moves by both sides, to the end or, in a draw, to a repetition or the count's end."""
    return list(best_play(position, count, history=history))


def best_play(
    position: Position, count: int | None = None, *, history: Iterable[Position] = ()
) -> Iterator[Move]:
    """`best_line` move by move, so that its start needs only the nearest tables."""
    return _required(position, count, history).best_play()


def _endgame(position: Position, count: int | None, history: Iterable[Position]) -> Endgame | None:
    check_position(position)
    if count is not None:
        check_whole("count", count, 0)
    game = [each.boards for each in checked_list("history", history, Position, "Position objects")]
    return Endgame([*game, position.boards], count) if covers(position) else None


def _is_slow(position: Position) -> bool:
    """Whether this is one of the endings in which shortest wins can outlast a fresh count."""
    own, other, kings, black = position.boards
    material = own.bit_count(), (own & kings).bit_count(), (other & kings).bit_count()
    return material == (3, 2, 2) and rank(own & ~kings, black) + 1 in SLOW_SQUARES


def _required(position: Position, count: int | None, history: Iterable[Position]) -> Endgame:
    if endgame := _endgame(position, count, history):
        return endgame
    if position.variant.has_tables:
        raise CheckersError(f"the endgame tables hold {SCOPE}")
    raise CheckersError(f"there are no endgame tables for {position.variant.title}")
