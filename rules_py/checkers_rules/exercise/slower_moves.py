"""Whether a move that is not the quickest may still reach the goal.

Finding no proof within an exercise's depth shows nothing, so this looks well past its solution.
"""

from collections.abc import Sequence
from contextlib import suppress

from ..moves import Move
from ..proof import DEPTH, MOST_DEPTH
from ..proof.search import Budget, OutOfNodes, Search
from .material import MaterialSearch
from .tried_move import RESULT_NODES, TriedMove

EXTRA_PLIES = 4
"""A move is wrong only after a search this many plies past the solution's end."""

_LEAST_STEPS = 6  # The least depth of a `MaterialSearch`, in plies that capture nothing.
_DOUBT_STEPS = 4  # How much deeper it goes unless the engine finds the move bad.
_VERDICT_NODES = 200_000  # For the search without which no move is called wrong: about a second.
_SPARE_NODES = 60_000  # For searching deeper than that.
_PROMISING = 35  # If the nodes run out, an estimated gain of so much leaves a move in doubt.

HALF_A_MAN = 50
"""If the engine estimates such a gain, a whole man mostly follows, though none is proved."""


def still_reaches(tried: TriedMove, solution: Sequence[Move]) -> bool | None:
    """True if a search shows that the goal is still reached, False if it is gone, else None.

    `solution` is the line that was asked for in place of the move.
    """
    kind = tried.goal.kind
    if kind == "play":  # The goal names the move itself, so no later move can reach it.
        return False
    if kind in ("win", "draw", "capture"):
        return _keeps_result(tried)
    if tried.loses_by_tables:
        return False
    return _gains(tried, solution) if kind == "material" else _crowns(tried, solution)


def _keeps_result(tried: TriedMove) -> bool | None:
    kind, kept = tried.goal.kind, tried.result.kept
    if kept is None and kind != "draw":  # A drawn position often looks lost, so needs a proof.
        return False if tried.reply.score >= HALF_A_MAN and tried.shot else None
    return None if kept and kind == "capture" else kept  # A win by a block leaves pieces.


def _gains(tried: TriedMove, solution: Sequence[Move]) -> bool | None:
    if tried.reply.result == "loss":
        return True
    estimated_gain = tried.estimated_gain
    needed = max(_LEAST_STEPS, sum(not move.captures for move in solution[1:]) + EXTRA_PLIES)
    budget, gained = Budget(_VERDICT_NODES), []
    search = MaterialSearch(tried.start, tried.goal.pieces, budget)
    with suppress(OutOfNodes):
        for steps in range(needed + 1 + _DOUBT_STEPS * (estimated_gain > -HALF_A_MAN)):
            gained.append(search.gains(tried.after.boards, steps))
            if steps >= needed:
                budget.nodes = min(budget.nodes, _SPARE_NODES)
                if gained[-2:] == [True, True]:
                    return True
    # A piece that is taken back within two steps was never won.
    promising = estimated_gain >= (_PROMISING if budget.nodes < 0 else HALF_A_MAN)
    doubtful = any(gained[2:]) or len(gained) <= needed or promising
    return None if doubtful else False


def _crowns(tried: TriedMove, solution: Sequence[Move]) -> bool | None:
    needed, budget = max(DEPTH, len(solution) + EXTRA_PLIES), Budget(_VERDICT_NODES)
    aim = tried.goal.aim(tried.start, tried.ply, budget, ahead=1)
    search = Search(tried.after, tried.start.turn, aim, budget, tried.quiet)
    with suppress(OutOfNodes):
        if search.succeeds(needed):
            return True
        budget.nodes = RESULT_NODES
        if search.succeeds(MOST_DEPTH):
            return True
    far_enough = budget.nodes >= 0 or search.depth > needed
    return False if far_enough and tried.reply.score > -HALF_A_MAN else None
