"""The idea on which a puzzle's solution turns."""

from collections.abc import Sequence

from ..exercise import Exercise
from ..moves import Move
from ..position import Position
from ..proof.aims import lead
from ..squares import coordinates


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
    own = {coordinates(m.captures[0]) for m in threats if m.captures and m.origin == first.path[-1]}
    row, column = coordinates(first.destination)
    if any((2 * row - down, 2 * column - across) in own for down, across in own):
        return "breeches"
    if len(attacked) > 1:
        return "fork"
    return "squeeze" if attacked else "quiet move"


def _stroke(start: Position, solution: Sequence[Move]) -> str:
    """A first move that gives a piece away."""
    played = list(zip(start.along(solution), solution, strict=False))
    own, replies = played[::2], played[1::2]
    taken, given = (sum(len(move.captures) for _, move in side) for side in (own, replies))
    if any(move.captures and before.crowns(move) for before, move in replies):
        return "in and out"
    for before, move in own:
        if move.captures and before.pieces()[move.origin].king:
            return "king's raid"
        if before.crowns(move):
            return "breakthrough"
    if not all(move.captures for _, move in replies):
        return "quiet follow-up"
    return {(2, 1): "two for one", (3, 2): "three for two"}.get((taken, given), "long stroke")
