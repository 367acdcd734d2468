"""Words for beginners: why a move is refused, and what a move did."""

from __future__ import annotations

from enum import Enum
from functools import cache, lru_cache

from .bitboards import squares_of
from .game import Outcome, Reason
from .moves import Move
from .position import Position
from .squares import Side, coordinates, jumped_square, steps

LIGHT = 0
"""Stands for any light square, since those have no number."""


class Refusal(Enum):
    """A reason to refuse a move. Its value is a sentence with blanks for the board to fill."""

    NO_PIECE = "Square {from} is empty. Choose one of {turn}'s pieces."
    NOT_YOUR_TURN = "It is {turn}'s turn, so the piece on {from} has to wait."
    GAME_OVER = "The game is over, so there are no more moves."
    STUCK = "The piece on {from} is blocked: it has no free square to go to."
    LIGHT_SQUARE = "That is a light square. Pieces only ever stand on the dark squares."
    OCCUPIED = "Square {to} is occupied. A piece can only move to an empty square."
    BACKWARD = "Men do not move or jump backward. Only a king could go that way."
    ONE_STEP = "A man moves one square diagonally forward, or jumps an enemy piece next to it."
    NOT_DIAGONAL = "A king moves one square along a diagonal, never straight or sideways."
    FLYING = "Kings do not fly. A king moves one square, or jumps an enemy piece next to it."
    MUST_CAPTURE = "You must capture when you can: {captures}."
    UNFINISHED = "The jump is not finished. The same piece must keep jumping, on to {next}."
    TWO_ROUTES = "More than one route leads there: {routes}. Choose each landing square in turn."
    LANDING_TAKEN = "The landing square {to} is taken. A jump needs an empty square to land on."
    OWN_PIECE = "That is your own piece on {over}. You can only jump your opponent's pieces."
    CROWNED = "Crowning ended the move. The new king on {from} has to wait: it is {turn}'s turn."

    __hash__ = object.__hash__  # Enum's own is slow, and a build looks up 33 for each position.

    @property
    def slug(self) -> str:
        """The reason's name in site options, such as ``must-capture``."""
        return self.name.lower().replace("_", "-")


def refuse_touches(position: Position) -> list[Refusal | None]:
    """For each square by number, why no move starts there, or None if one does."""
    moves = position.legal_moves()
    if not moves:
        return [Refusal.GAME_OVER] * 33
    refusals: list[Refusal | None] = [Refusal.NO_PIECE] * 33
    refusals[LIGHT] = Refusal.LIGHT_SQUARE
    own, other, _, _ = position.boards
    unmoved = Refusal.MUST_CAPTURE if moves[0].captures else Refusal.STUCK
    for army, refusal in ((own, unmoved), (other, Refusal.NOT_YOUR_TURN)):
        for square in _squares(army):
            refusals[square] = refusal
    for move in moves:
        refusals[move.path[0]] = None
    return refusals


@lru_cache(maxsize=1024)
def _squares(army: int) -> tuple[int, ...]:
    return tuple(squares_of(army))


@cache
def _way(origin: int, target: int) -> tuple[int, int, int | None]:
    """The rows and columns from one square to another, and the square that a jump would pass."""
    (row, column), (to_row, to_column) = coordinates(origin), coordinates(target)
    return to_row - row, to_column - column, jumped_square(origin, target)


def refuse_hop(position: Position, origin: int, target: int) -> Refusal | None:
    """Why the piece on `origin` may not start its move by going to `target`, or None if it may.

    >>> refuse_hop(Position.from_fen("B:W18:B14"), 14, 17)
    <Refusal.MUST_CAPTURE: 'You must capture when you can: {captures}.'>
    """
    piece = position.piece_at(origin)
    if piece is None or piece.side is not position.turn:
        return refuse_touches(position)[origin]
    if target == LIGHT:
        return Refusal.LIGHT_SQUARE
    rows, columns, over = _way(origin, target)
    if not piece.king and (rows < 0 if piece.side is Side.BLACK else rows > 0):
        return Refusal.BACKWARD
    if rows == 0 or abs(rows) != abs(columns):
        return Refusal.NOT_DIAGONAL if piece.king else Refusal.ONE_STEP
    if abs(rows) == 1:
        if position.piece_at(target):
            return Refusal.OCCUPIED
        return Refusal.MUST_CAPTURE if position.legal_moves()[0].captures else None
    jumped = position.piece_at(over) if over else None
    if jumped is None:
        return Refusal.FLYING if piece.king else Refusal.ONE_STEP
    if jumped.side is piece.side:
        return Refusal.OWN_PIECE
    return Refusal.LANDING_TAKEN if position.piece_at(target) else None


def tell_move(side: Side, move: Move, crowned: bool) -> str:
    """What a move did, in a sentence or two."""
    told = f"{side} plays {move}"
    if move.captures:
        told += f" and captures on {listed(move.captures, 'and')}"
    return f"{told}. The man is crowned: it is now a king." if crowned else f"{told}."


def tell_outcome(outcome: Outcome) -> str:
    """How the game ended, and why."""
    if outcome.winner is None:
        return f"The game is drawn {_DRAWS[outcome.reason]}."
    return f"{outcome.winner} wins: {outcome.winner.opponent} {_LOSSES[outcome.reason]}."


def tell_claim(reason: Reason, move: Move | None = None) -> str:
    """Which draw can be claimed now, or by playing `move`."""
    opening = f"After {move}, a draw could" if move else "A draw can"
    return f"{opening} be claimed {_DRAWS[reason]}."


def tell_square(square: int) -> str:
    """Where each side's man steps from `square`."""
    told = [f"Square {square}."]
    for side in Side:
        targets = listed(steps(square, side), "or") if steps(square, side) else None
        told.append(f"A {side} man {f'steps to {targets}' if targets else 'is crowned here'}.")
    return " ".join(told)


def listed(items: tuple[object, ...], conjunction: str) -> str:
    """Items as a reader would say them: ``14, 22 and 23``."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


_LOSSES = {
    Reason.NO_PIECES: "has no pieces left",
    Reason.BLOCKED: "is blocked and cannot move",
    Reason.RESIGNATION: "resigned",
    Reason.FORFEIT: "forfeited the game",
}
_DRAWS = {
    Reason.AGREEMENT: "by agreement",
    Reason.REPETITION: "by repetition: the same position for the third time",
    Reason.FORTY_MOVES: "by the 40-move rule: 40 moves each with no capture and no man moved",
}
