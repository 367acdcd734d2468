"""What a side may set out to force."""

from ..board.movegen import legal_moves, step_targets
from ..board.rules import Boards
from ..endgames import SMALL, Probe, in_tables, probe_boards
from ..endgames.lookup import LOST, WON
from ..moves import Move
from ..sides import Side
from .search import Aim, Budget, Search

NEVER = 200
"""More plies than any proof and any table's ending take together: 25 and 162."""

KEPT_PLIES = 4
"""For how long a success must last, from the other side's turn: two moves each."""

NEAR = 3
"""How many plies from the board a reader's search looks up five pieces: enough for an exchange.

Further on it would fetch megabytes of tables.
"""


def known_result(boards: Boards, moves: tuple[Move, ...], large: bool = True) -> Probe | None:
    """The result, if the game is over or the tables have it, with or without the `large` ones."""
    if not moves:
        return LOST
    if not boards[1]:
        return WON
    return probe_boards(boards) if large or (boards[0] | boards[1]).bit_count() <= SMALL else None


def win(side: Side, by: int = NEVER, near: int = NEVER) -> Aim:
    """Win the game, no later than ply `by`. Five pieces are looked up as far as ply `near`."""
    black = side is Side.BLACK

    def test(boards: Boards, moves: tuple[Move, ...], ply: int, _left: int = NEVER) -> bool | None:
        if end := known_result(boards, moves, ply <= near):
            if end.plies is None or ply + end.plies > by:
                return False
            return (end.result == "win") == (boards[3] == black)
        return None if ply < by else False

    return test


def hold(side: Side, through: int = NEVER, near: int = NEVER) -> Aim:
    """Be sure not to have lost by ply `through`."""
    defeat = win(side.opponent, through, near)

    def test(boards: Boards, moves: tuple[Move, ...], ply: int, _left: int = NEVER) -> bool | None:
        lost = defeat(boards, moves, ply)
        return None if lost is None else not lost

    return test


def lead(side: Side, boards: Boards) -> int:
    """How many more pieces `side` has than the other side."""
    ahead = boards[0].bit_count() - boards[1].bit_count()
    return ahead if boards[3] == (side is Side.BLACK) else -ahead


def ahead(side: Side, target: int) -> Aim:
    """Lead by `target` when neither side has a capture, or win the game."""
    black = side is Side.BLACK

    def test(boards: Boards, moves: tuple[Move, ...], _ply: int, left: int = NEVER) -> bool | None:
        own, other, kings, black_to_move = boards
        on_move = black_to_move == black
        if not moves:
            return not on_move
        if moves[0].captures:
            return None
        lead = own.bit_count() - other.bit_count()
        if (lead if on_move else -lead) < target:
            # A last step takes nothing, and can block only one square. That is most of the tree.
            if left <= 1 + on_move and (
                not on_move or step_targets((other, own, kings, not black)).bit_count() > 1
            ):
                return False
            return None
        threats = legal_moves((other, own, kings, not black_to_move))
        return None if threats and threats[0].captures else True

    return test


def regain(side: Side, target: int) -> Aim:
    """As `ahead`, but further threats of its own do not put off the count."""
    black, quiet = side is Side.BLACK, ahead(side, target)

    def test(boards: Boards, moves: tuple[Move, ...], ply: int, _left: int = NEVER) -> bool | None:
        if boards[3] == black or not moves:
            return quiet(boards, moves, ply)
        return True if not moves[0].captures and lead(side, boards) >= target else None

    return test


def gain(side: Side, start: Boards, pieces: int, budget: Budget) -> Aim:
    """Be `pieces` better off than at `start`, and neither give them straight back nor lose.

    Ending the game counts as winning every piece that the other side had.
    """
    target = lead(side, start) + pieces
    if start[start[3] == (side is Side.BLACK)].bit_count() < pieces:
        return lambda *_: False
    return lasting(side, start, ahead(side, target), budget, regain(side.opponent, 1 - target))


def lasting(side: Side, start: Boards, aim: Aim, budget: Budget, undo: Aim | None = None) -> Aim:
    """Reach `aim` where the other side cannot force `undo`, or a win, in `KEPT_PLIES`.

    A win by the tables counts, unless the other side had one already at `start`. Those of five
    pieces count only if they hold `start`, so that the aim is the same at every turn.
    """
    black, defeat = side is Side.BLACK, win(side.opponent, near=NEVER if in_tables(start) else -1)
    already_lost = defeat(start, legal_moves(start), 0)

    def setback(
        boards: Boards, moves: tuple[Move, ...], ply: int, _left: int = NEVER
    ) -> bool | None:
        if not moves:
            return boards[3] == black
        if not already_lost and defeat(boards, moves, ply):
            return True
        return undo(boards, moves, ply) if undo else None

    answer = Search(start, side.opponent, setback, budget)

    def test(boards: Boards, moves: tuple[Move, ...], ply: int, left: int = NEVER) -> bool | None:
        reached = aim(boards, moves, ply, left)
        if reached and answer.forces(boards, 0, KEPT_PLIES + (boards[3] == black)):
            return None if moves else False
        return reached

    return test


def capture(side: Side) -> Aim:
    """Take every enemy piece. Blocking the last ones is not enough."""
    black = side is Side.BLACK

    def test(boards: Boards, moves: tuple[Move, ...], _ply: int, _left: int = NEVER) -> bool | None:
        return None if moves else not boards[boards[3] == black]

    return test


def crown(side: Side, start: Boards) -> Aim:
    """Have more kings than at `start`."""
    black = side is Side.BLACK

    def kings(boards: Boards) -> int:
        return (boards[boards[3] != black] & boards[2]).bit_count()

    before = kings(start)

    def test(boards: Boards, moves: tuple[Move, ...], _ply: int, _left: int = NEVER) -> bool | None:
        return True if kings(boards) > before else None if moves else False

    return test
