"""What a side may set out to force."""

from ..bitboards import Boards, legal_moves
from ..endgames import Probe, probe_boards
from ..moves import Move
from ..squares import Side
from .search import Aim

NEVER = 150
"""More plies than any proof and any table's ending take together."""

_LOST, _WON = Probe("loss", 0), Probe("win", 0)


def known(boards: Boards, moves: tuple[Move, ...]) -> Probe | None:
    """The result, if the game is over or the tables have it."""
    if not moves:
        return _LOST
    return probe_boards(boards) if boards[1] else _WON


def win(side: Side, by: int = NEVER) -> Aim:
    """Win the game, no later than ply `by`."""
    black = side is Side.BLACK

    def goal(boards: Boards, moves: tuple[Move, ...], ply: int) -> bool | None:
        if end := known(boards, moves):
            if end.plies is None or ply + end.plies > by:
                return False
            return (end.result == "win") == (boards[3] == black)
        return None if ply < by else False

    return goal


def hold(side: Side, through: int = NEVER) -> Aim:
    """Be sure not to have lost by ply `through`."""
    defeat = win(side.opponent, through)

    def goal(boards: Boards, moves: tuple[Move, ...], ply: int) -> bool | None:
        lost = defeat(boards, moves, ply)
        return None if lost is None else not lost

    return goal


def gain(side: Side, start: Boards, pieces: int) -> Aim:
    """Be `pieces` better off than at `start` when neither side has a capture.

    Ending the game counts as winning every piece that the other side had.
    """
    black = side is Side.BLACK
    lead = start[0].bit_count() - start[1].bit_count()
    target = (lead if start[3] == black else -lead) + pieces
    enough = start[start[3] == black].bit_count() >= pieces

    def goal(boards: Boards, moves: tuple[Move, ...], _ply: int) -> bool | None:
        own, other, kings, black_to_move = boards
        on_move = black_to_move == black
        if not moves:
            return enough and not on_move
        lead = own.bit_count() - other.bit_count()
        if (lead if on_move else -lead) < target or moves[0].captures:
            return None
        threats = legal_moves((other, own, kings, not black_to_move))
        return None if threats and threats[0].captures else True

    return goal


def capture(side: Side) -> Aim:
    """Take every enemy piece. Blocking the last ones is not enough."""
    black = side is Side.BLACK

    def goal(boards: Boards, moves: tuple[Move, ...], _ply: int) -> bool | None:
        return None if moves else not boards[boards[3] == black]

    return goal


def crown(side: Side, start: Boards) -> Aim:
    """Have more kings than at `start`."""
    black = side is Side.BLACK

    def kings(boards: Boards) -> int:
        return (boards[boards[3] != black] & boards[2]).bit_count()

    before = kings(start)

    def goal(boards: Boards, moves: tuple[Move, ...], _ply: int) -> bool | None:
        return True if kings(boards) > before else None if moves else False

    return goal
