"""What a side may set out to force."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from ..board.rules import Boards
from ..endgames import SMALL, Probe, covers, probe_boards
from ..endgames.lookup import LOST, WON
from ..moves import Move
from ..position import Position
from ..sides import Side
from ..variants import Variant
from .counting import FLYING_KING, king_bonus, kings
from .counting import lead as lead
from .search import NEVER as NEVER
from .search import Aim, Budget, Search
from .standoff import FEW, holds_for_ever

KEPT_PLIES = 4
"""For how long a success must last, from the other side's turn: two moves each."""

NEAR = 3
"""How many plies from the board a reader's search looks up five pieces: enough for an exchange.

Further on it would fetch megabytes of tables.
"""


_RUN_PLIES = 5  # A man that can force its way to a crown in three moves is through.

Test = Callable[[Boards], bool]


def win(side: Side, variant: Variant, by: int = NEVER, near: int = NEVER) -> Aim:
    """Win the game, no later than ply `by`. Five pieces are looked up as far as ply `near`."""
    black, has_tables, too_late = side is Side.BLACK, variant.has_tables, _too_late(side, variant)

    def test(boards: Boards, moves: tuple[Move, ...], ply: int, left: int = NEVER) -> bool | None:
        end: Probe | None = None
        if not (moves and boards[1]):
            end = WON if moves else LOST
        elif not has_tables:
            if left <= 2 and too_late(boards, moves, left):
                return False
        elif ply <= near or (boards[0] | boards[1]).bit_count() <= SMALL:
            end = probe_boards(boards)
        if end:
            if end.plies is None or ply + end.plies > by:
                return False
            return (end.result == "win") == (boards[3] == black)
        return None if ply < by else False

    return test


def hold(side: Side, variant: Variant, through: int = NEVER, near: int = NEVER) -> Aim:
    """Be sure not to have lost by ply `through`."""
    defeat = win(side.opponent, variant, through, near)
    by_search, too_late = not variant.has_tables, _too_late(side, variant)

    def test(boards: Boards, moves: tuple[Move, ...], ply: int, left: int = NEVER) -> bool | None:
        if (lost := defeat(boards, moves, ply)) is not None:
            return not lost
        if not by_search:
            return None
        if through < NEVER:  # With too few plies to last out, only a win would make it sure.
            return False if ply + left < through and too_late(boards, moves, left) else None
        if (boards[0] | boards[1]).bit_count() <= FEW:
            return holds_for_ever(variant, side, boards) or None
        return False if left <= 1 and not moves[0].captures and too_late(boards, moves, 1) else None

    return test


def _too_late(side: Side, variant: Variant) -> Callable[[Boards, tuple[Move, ...], int], bool]:
    """Whether, plainly, `side` can neither capture nor end the game in the plies left."""
    black, step_targets = side is Side.BLACK, variant.rules.step_targets

    def test(boards: Boards, moves: tuple[Move, ...], left: int) -> bool:
        own, other, kings, black_to_move = boards
        if black_to_move != black:
            return left <= 1
        if left > 2 or moves[0].captures:
            return False
        # A last step, however long, can block only one square.
        return step_targets((other, own, kings, not black)).bit_count() > 1

    return test


def ahead(side: Side, variant: Variant, target: int, dear: Test | None = None) -> Aim:
    """Lead by `target` when neither side has a capture, unless that is too `dear`, or win."""
    black = side is Side.BLACK
    can_jump, step_targets = variant.rules.can_jump, variant.rules.step_targets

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
        if can_jump(other, own, kings, not black_to_move) or (dear and dear(boards)):
            return None
        return True

    return test


def regain(side: Side, start: Position, pieces: int, dear: Test | None) -> Aim:
    """Undo the other side's gain of `pieces`. Its own further threats do not put off the count."""
    black, target = side is Side.BLACK, lead(side, start.boards) - pieces + 1
    can_jump = start.variant.rules.can_jump

    def test(boards: Boards, moves: tuple[Move, ...], _ply: int, _left: int = NEVER) -> bool | None:
        own, other, kings, black_to_move = boards
        on_move = black_to_move == black
        if not moves:
            return not on_move
        if moves[0].captures or not (lead(side, boards) >= target or (dear and dear(boards))):
            return None
        return None if on_move and can_jump(other, own, kings, not black) else True

    return test


@lru_cache(maxsize=64)
def too_dear(side: Side, start: Position) -> Test | None:
    """Whether, for the kings that it has lost or given, `side` is no better off than at `start`.

    It is None unless kings fly. A man that was through already is no gift when it is crowned.
    """
    if not start.variant.kings_fly:
        return None
    other = side.opponent
    run = Search(start.with_turn(other), other, crown(other, start), Budget(inf))
    counted = kings(other, start.boards) if run.succeeds(_RUN_PLIES) else start.variant.grid.army
    before = lead(side, start.boards) + king_bonus(side, start)

    def test(boards: Boards) -> bool:
        more_kings = kings(side, boards) - min(counted, kings(other, boards))
        return lead(side, boards) + (FLYING_KING - 1) * more_kings <= before

    return test


def gain(side: Side, start: Position, pieces: int, budget: Budget, weighed: bool = True) -> Aim:
    """Be `pieces` better off than at `start`, and neither give them straight back nor lose.

    Ending the game counts as winning every piece that the other side had. A gain that is
    `too_dear` is none, if kings are `weighed`.
    """
    if start.boards[start.turn is side].bit_count() < pieces:
        return lambda *_: False
    dear = too_dear(side, start) if weighed else None
    won = ahead(side, start.variant, lead(side, start.boards) + pieces, dear)
    return lasting(side, start, won, budget, regain(side.opponent, start, pieces, dear))


def lasting(side: Side, start: Position, aim: Aim, budget: Budget, undo: Aim | None = None) -> Aim:
    """Reach `aim` where the other side cannot force `undo`, or a win, in `KEPT_PLIES`.

    A win by the tables counts, unless the other side had one already at `start`. Those of five
    pieces count only if they hold `start`, so that the aim is the same at every turn.
    """
    black = side is Side.BLACK
    defeat = win(side.opponent, start.variant, near=NEVER if covers(start) else -1)
    already_lost = defeat(start.boards, tuple(start.legal_moves()), 0)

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


def crown(side: Side, start: Position) -> Aim:
    """Have more kings than at `start`."""
    before = kings(side, start.boards)

    def test(boards: Boards, moves: tuple[Move, ...], _ply: int, _left: int = NEVER) -> bool | None:
        return True if kings(side, boards) > before else None if moves else False

    return test
