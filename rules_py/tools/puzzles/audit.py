"""Our standard for a puzzle: at each of the solver's turns one move wins, and the gain lasts."""

from checkers_rules import Position
from checkers_rules.exercise.refutation import write_refutation
from checkers_rules.exercise.slower_moves import HALF_A_MAN
from checkers_rules.exercise.tried_move import TriedMove
from checkers_rules.proof.aims import lead
from checkers_rules.puzzles import Puzzle

from .deep import can_lead

STEPS = 11
"""How many plies that capture nothing are searched after each move, with all their captures."""

_QUICK_STEPS = range(2, 9)
_DEEP_STEPS = range(9, STEPS + 1)


def audited(puzzle: Puzzle) -> str | None:
    """The refutations of the other first moves and captures, or None if the puzzle falls short."""
    exercise, solution = puzzle.exercise, puzzle.solution
    start, goal, _ = exercise
    positions = start.along(solution)
    turns = range(0, len(solution), 2)
    others = [
        TriedMove(start, goal, positions[ply], move, ply + 1)
        for ply in turns
        for move in positions[ply].legal_moves()
        if move != solution[ply]
    ]
    # The cheaper tests come first. For a win or a draw, the tables make the judge exact.
    counted = goal.kind == "material"
    if (
        (counted and not all(is_only_gain(positions, others, steps) for steps in _QUICK_STEPS))
        or any(exercise.right_moves(solution[:ply]) != [solution[ply]] for ply in turns)
        or (counted and any(each.estimated_gain >= HALF_A_MAN for each in others))
        or (counted and not all(is_only_gain(positions, others, steps) for steps in _DEEP_STEPS))
    ):
        return None
    return ", ".join(
        write_refutation(each, solution[: each.ply - 1])
        for each in others
        if each.ply == 1 or each.move.captures
    )


def is_only_gain(line: list[Position], others: list[TriedMove], steps: int) -> bool:
    """Whether after so many steps the solution's piece is still won, and no other move wins one."""
    start, end = line[0], line[-1]
    target = lead(start.turn, start.boards) + 1

    def gains(position: Position) -> bool:
        return can_lead(start.turn, position, target, steps)

    # A shallow search after the first move may stop before a slow defence has lost its piece.
    lasts = gains(end) and (steps < STEPS or gains(line[1]))
    return lasts and not any(gains(each.after) for each in others)
