"""The idea on which a puzzle's solution turns."""

from collections.abc import Sequence
from itertools import combinations

from ..board.movement import MOST_PIECES
from ..exercise import Exercise
from ..moves import Move
from ..position import Position
from ..proof.aims import lead
from ..sides import Side


def theme_of(exercise: Exercise, solution: Sequence[Move]) -> str:
    start, first = exercise.start, solution[0]
    if first.captures:
        return "choice of capture"
    if exercise.goal.kind == "draw":
        return "saving a draw"
    offers = any(reply.captures for reply in start.play(first).legal_moves())
    if exercise.goal.kind == "win":
        return _ending(start, solution, offers)
    return _stroke(start, solution) if offers else _attack(start, solution)


def _ending(start: Position, solution: Sequence[Move], offers: bool) -> str:
    if offers:
        even = [len(move.captures) for move in solution[1:3]] == [1, 1]
        return "exchange" if even else "winning ending"
    if all(piece.king for piece in start.pieces().values() if piece.side is not start.turn):
        return "trapping a king"
    return "winning ending" if lead(start.turn, start.boards) else "the move"


def _attack(start: Position, solution: Sequence[Move]) -> str:
    """A first move that gives nothing away."""
    first = solution[0]
    threats = start.play(first).with_turn(start.turn).legal_moves()
    attacked = {move.captures[0] for move in threats if move.captures}
    own = {m.captures[0] for m in threats if m.captures and m.origin == first.destination}
    between = start.variant.grid.between
    if any(first.destination in (between(*pair) or ()) for pair in combinations(own, 2)):
        return "breeches"
    if len(attacked) > 1:
        return "fork"
    return "squeeze" if attacked else "quiet move"


def _stroke(start: Position, solution: Sequence[Move]) -> str:
    """A first move that gives a piece away."""
    played = list(zip(start.along(solution), solution, strict=False))
    own, replies = played[::2], played[1::2]
    taken, given = (sum(len(move.captures) for _, move in side) for side in (own, replies))
    for before, _ in replies:
        if theme := _priority(before):
            return theme
    if any(move.captures and before.crowns(move) for before, move in replies):
        return "in and out"
    for before, move in own:
        if move.captures and before.pieces()[move.origin].king:
            return "king's raid"
        if before.crowns(move):
            return "breakthrough"
    if not all(move.captures for _, move in replies):
        return "quiet follow-up"
    if any(_jumps_back(before, move) for before, move in own):
        return "backward capture"
    return {(2, 1): "two for one", (3, 2): "three for two"}.get((taken, given), "long stroke")


def _priority(position: Position) -> str | None:
    """The rule that denies the side to move a capture that it would otherwise have."""
    variant, boards = position.variant, position.boards
    denied = set(variant.rules.finished(boards)) - set(variant.rules.routes(boards))
    if not denied:
        return None
    return "majority rule" if variant.outranked(boards, denied) is MOST_PIECES else "quality rule"


def _jumps_back(before: Position, move: Move) -> bool:
    """Whether a man's first hop leads away from its king row."""
    (row, _), (next_row, _) = map(before.variant.grid.coordinates, move.path[:2])
    backward = (next_row < row) == (before.turn is Side.BLACK)
    return backward and not before.pieces()[move.origin].king
