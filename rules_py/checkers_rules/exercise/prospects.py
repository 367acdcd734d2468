"""Whether a move that is not the quickest may still reach the goal.

Finding no proof within an exercise's depth shows nothing, so this looks well past its solution.
"""

from collections.abc import Sequence
from contextlib import suppress

from ..moves import Move
from ..proof import DEPTH, MOST_DEPTH, goals
from ..proof.search import Budget, OutOfNodes, Search
from ..proof.shots import find_shot
from .attempt import Attempt
from .outlook import Outlook
from .refutation import PUNISHMENT_NODES, PUNISHMENT_PLIES, RESULT_NODES
from .standing import standing

PAST = 4
"""A move is wrong only after a look this many plies past the solution's end."""

LEAST_STEPS = 6  # The shortest look at the count of pieces, in plies that capture nothing.
_FURTHER = 4  # How much further it goes where the engine does not find the move bad.
_NEEDED_NODES = 200_000  # For the look that a wrong verdict needs: about a second.
_SPARE_NODES = 30_000  # For a look that it can do without.

EDGE = 50
"""Half a man, by the engine, mostly becomes a whole one beyond any search."""


def still_reaches(attempt: Attempt, solution: Sequence[Move]) -> bool | None:
    """True if a search shows that the goal is still reached, False if it is gone, else None.

    `solution` is the line that was asked for in place of the move.
    """
    kind = attempt.goal.kind
    if kind == "play":  # It is a question, which no later move can answer.
        return False
    if kind in ("win", "draw", "capture"):
        return _keeps_result(attempt)
    if attempt.loses_by_tables:
        return False
    return _gains(attempt, solution) if kind == "material" else _crowns(attempt, solution)


def _keeps_result(attempt: Attempt) -> bool | None:
    kind, side = attempt.goal.kind, attempt.start.turn
    near = goals.NEAR - 1
    kept = standing(attempt.after, side, kind != "draw", MOST_DEPTH, RESULT_NODES, near).kept
    if kept is None and kind != "draw":  # Many a draw looks lost, so only a proof refutes one.
        return False if _is_blunder(attempt) else None
    return None if kept and kind == "capture" else kept  # A win may end in a block.


def _is_blunder(attempt: Attempt) -> bool:
    return attempt.answer.score >= EDGE and bool(
        find_shot(attempt.before, attempt.move, PUNISHMENT_PLIES, PUNISHMENT_NODES)
    )


def _gains(attempt: Attempt, solution: Sequence[Move]) -> bool | None:
    if attempt.answer.result == "loss":
        return True
    promise = attempt.promise
    needed = max(LEAST_STEPS, sum(not move.captures for move in solution[1:]) + PAST)
    budget, gained = Budget(_NEEDED_NODES), []
    outlook = Outlook(attempt.start.turn, attempt.target, budget)
    with suppress(OutOfNodes):
        for steps in range(needed + 1 + _FURTHER * (promise > -EDGE)):
            gained.append(outlook.gains(attempt.after.boards, steps))
            if steps >= needed:
                budget.nodes = min(budget.nodes, _SPARE_NODES)
                if gained[-2:] == [True, True]:
                    return True
    # A piece that is taken back within two steps was never won.
    return None if any(gained[2:]) or len(gained) <= needed or promise >= EDGE else False


def _crowns(attempt: Attempt, solution: Sequence[Move]) -> bool | None:
    needed, budget = max(DEPTH, len(solution) + PAST), Budget(_NEEDED_NODES)
    aim = attempt.goal.aim(attempt.start, attempt.ply, budget, ahead=1)
    search = Search(attempt.after.boards, attempt.start.turn, aim, budget)
    with suppress(OutOfNodes):
        if search.succeeds(needed):
            return True
        budget.nodes = _SPARE_NODES
        if search.succeeds(MOST_DEPTH):
            return True
    looked = budget.nodes >= 0 or search.depth > needed
    return False if looked and attempt.answer.score > -EDGE else None
