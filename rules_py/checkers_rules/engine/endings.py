"""What the engine knows about endings: the tables, and how to press an advantage without them."""

from collections.abc import Generator
from functools import lru_cache

from .. import endgames
from ..board.movegen import play
from ..board.rules import Boards
from ..endgames.endgame import Endgame
from ..moves import Move
from ..position import Position
from .analysis import WIN

ENDING = 10  # With this many pieces or fewer, the stronger side must go and win.
NEAR_TABLES = 7  # From more pieces, a search seldom reaches a table, and a browser fetches none.
_LARGE_PLIES = 3  # A line through the tables of five pieces stops here, or it would fetch many.

_TRADE = 480  # Shared among the pieces left, so each exchange makes a lead worth more.
_CHASE = 6  # For each step between a king and its nearest prey.


def pressure(own: int, other: int, kings: int, squares: int) -> int:
    """A bonus for the side with more pieces, which grows as it trades and as its kings close in.

    It is for kings that step, on the `squares` of a board of eight rows.
    """
    mine, theirs = own.bit_count(), other.bit_count()
    if mine == theirs or not (mine and theirs):
        return 0
    trade = abs(mine - theirs) * _TRADE // (mine + theirs)
    if mine > theirs:
        return trade - _CHASE * _distance(own & kings, other, squares)
    return _CHASE * _distance(other & kings, own, squares) - trade


@lru_cache(maxsize=1 << 12)
def _distance(hunters: int, prey: int, squares: int) -> int:
    """The steps that would bring every hunter next to its nearest prey."""
    steps, near = 0, prey
    while hunters:
        near = (near | near << 4 | near << 5 | near >> 4 | near >> 5) & squares
        hunters &= ~near
        steps += hunters.bit_count()
    return steps


def tables_for(position: Position) -> int:
    """The most pieces with which a search from here looks a position up."""
    pieces = (position.boards[0] | position.boards[1]).bit_count()
    if pieces > NEAR_TABLES or not position.variant.has_tables:
        return 0
    return pieces if endgames.SMALL < pieces <= endgames.MOST_PIECES else endgames.SMALL


def table_score(boards: Boards, ply: int, most: int = endgames.MOST_PIECES) -> int | None:
    """The exact score of a position `ply` plies into a search, if it has at `most` those pieces."""
    if not boards[0]:
        return ply - WIN
    if (boards[0] | boards[1]).bit_count() > most:
        return None
    found = endgames.probe_boards(boards)
    return found and score_of(found, ply)


def score_of(found: endgames.Probe, ply: int = 0) -> int:
    """A result of the tables as a score, `ply` plies into a search."""
    if found.result == "draw":
        return 0
    score = WIN - ply - (found.plies or 0)
    return score if found.result == "win" else -score


def perfect_line(endgame: Endgame) -> Generator[None, None, tuple[Move, ...]]:
    """The quickest win that the rules allow, against the longest defence."""
    line: list[Move] = []
    boards = endgame.boards
    for move in endgame.best_play():
        yield None
        line.append(move)
        boards = play(boards, move)
        if len(line) >= _LARGE_PLIES and (boards[0] | boards[1]).bit_count() > endgames.SMALL:
            break
    return tuple(line)
