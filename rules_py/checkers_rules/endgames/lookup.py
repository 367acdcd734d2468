"""What the tables say of a position by itself, with no game behind it."""

from typing import Literal, NamedTuple

from ..board.bitboards import BIT
from ..board.movegen import legal_moves, play
from ..board.rules import Boards
from ..moves import Move
from .files import entry
from .layout import MOST_PIECES, SMALL, TO_END, TO_RESET, rank


class Probe(NamedTuple):
    """The result for the side to move, and the plies to the end of the game unless it is drawn.

    The plies are those of a winner who hurries and a loser who delays, with no draw claimed.
    """

    result: Literal["win", "loss", "draw"]
    plies: int | None


DRAW = Probe("draw", None)
# By a table's entry. The winner makes the last move, so a win takes an odd number of plies.
PROBES = (DRAW, *(Probe("win" if plies % 2 else "loss", plies) for plies in range(255)))
LOST, WON = Probe("loss", 0), Probe("win", 0)


def in_tables(boards: Boards) -> bool:
    """Whether the tables have the result. This reads none of them."""
    pieces = (boards[0] | boards[1]).bit_count()
    return pieces <= SMALL or (pieces == MOST_PIECES and boards[0].bit_count() in (2, 3))


def probe_boards(boards: Boards) -> Probe | None:
    """`probe` for a search, on raw bitboards."""
    if not in_tables(boards):
        return None
    own, other, _, _ = boards
    if not other and own:  # Only a set-up position gives the turn to the side that has won.
        return WON
    return PROBES[end_entry(boards)]


def end_entry(boards: Boards) -> int:
    """0 for a draw, or else one more than the plies to the end. So it is odd for a loss."""
    own, other, _, _ = boards
    if not own:
        return 1
    if (own | other).bit_count() > SMALL:
        # Captures, and the side of three to move, are not stored. That halves the tables.
        moves = legal_moves(boards)
        if not moves or moves[0].captures or own.bit_count() == 3:
            after = [end_entry(play(boards, move)) for move in moves]
            if losses := [each for each in after if each % 2]:
                return min(losses) + 1
            return 0 if 0 in after else max(after, default=0) + 1
    return _stored(boards, TO_END)


def plies_to_reset(boards: Boards) -> int:
    """In a won or lost position, the plies until a capture, a man's move or the end of the game.

    The winner hurries but keeps the win, and the loser delays.
    """
    moves = legal_moves(boards)
    if not moves:
        return 0
    if moves[0].captures:
        return 1
    if boards[0].bit_count() < 3 or boards[1].bit_count() < 2:
        return _stored(boards, TO_RESET)
    wins = [move for move in moves if end_entry(play(boards, move)) % 2]
    return (min if wins else max)(reset_by(boards, move) for move in wins or moves)


def reset_by(boards: Boards, move: Move) -> int:
    """`plies_to_reset`, if play begins with `move`."""
    return 1 + plies_to_reset(play(boards, move)) if is_quiet(boards, move) else 1


def is_quiet(boards: Boards, move: Move) -> bool:
    """Whether a move is a king's step, which adds to the count of forty moves."""
    return not move.captures and bool(BIT[move.origin] & boards[2])


def _stored(boards: Boards, section: int) -> int:
    own, other, kings, black = boards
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
        section,
    )
