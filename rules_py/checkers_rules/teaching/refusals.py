"""Why a move is refused, in the terms that a beginner needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache

from ..grid import Grid
from ..moves import Move
from ..position import Position
from ..sides import Side

LIGHT = 0
"""Stands for any light square, since those have no number."""


class Refusal(Enum):
    """A reason to refuse a move."""

    NO_PIECE = auto()
    NOT_YOUR_TURN = auto()
    GAME_OVER = auto()
    STUCK = auto()
    LIGHT_SQUARE = auto()
    OCCUPIED = auto()
    BACKWARD = auto()
    ONE_STEP = auto()
    NOT_DIAGONAL = auto()
    FLYING = auto()
    MUST_CAPTURE = auto()
    UNFINISHED = auto()
    TWO_ROUTES = auto()
    LANDING_TAKEN = auto()
    OWN_PIECE = auto()
    CROWNED = auto()
    # The rest never arise in American checkers. The first four are named after a `Priority`.
    MOST_PIECES = auto()
    WITH_KING = auto()
    MOST_KINGS = auto()
    KINGS_SOONEST = auto()
    JUMP_AGAIN = auto()
    MAN_TAKES_KING = auto()
    STEP_FORWARD = auto()
    OFF_DIAGONAL = auto()
    TWO_IN_A_ROW = auto()
    ONE_AT_A_TIME = auto()
    JUMPED_TWICE = auto()
    TAKEN_BLOCKS = auto()
    STILL_A_MAN = auto()

    __hash__ = object.__hash__  # Enum's own is slow, and a build looks up 33 for each position.

    @property
    def slug(self) -> str:
        """The reason's name in site options and in the catalogue, such as ``must-capture``."""
        return self.name.lower().replace("_", "-")


BY_SLUG = {refusal.slug: refusal for refusal in Refusal}
OF_OTHER_GAMES = frozenset(each for each in Refusal if each.value > Refusal.CROWNED.value)
DUTIES = frozenset(
    {Refusal.MUST_CAPTURE, Refusal.JUMP_AGAIN, Refusal.WITH_KING}
    | {Refusal.MOST_PIECES, Refusal.MOST_KINGS, Refusal.KINGS_SOONEST}
)
"""These name the captures that must be made instead."""

Why = tuple[Refusal | None, int]
"""A refusal if there is one, and the square of the piece in the way if there is one, else 0."""


def refuse_touches(position: Position) -> list[Refusal | None]:
    """For each square by number, why no move starts there, or None if one does."""
    moves, variant = position.legal_moves(), position.variant
    count = len(variant.grid.squares) + 1
    if not moves:
        return [Refusal.GAME_OVER] * count
    refusals: list[Refusal | None] = [Refusal.NO_PIECE] * count
    refusals[LIGHT] = Refusal.LIGHT_SQUARE
    own, other, _, _ = position.boards
    unmoved = Refusal.MUST_CAPTURE if moves[0].captures else Refusal.STUCK
    for army, refusal in ((own, unmoved), (other, Refusal.NOT_YOUR_TURN)):
        for square in variant.grid.squares_of(army):
            refusals[square] = refusal
    if moves[0].captures and variant.priorities:
        for attempt in Attempt.of_each_piece(position):
            refusals[attempt.at] = attempt.outranked(attempt.finished) or unmoved
    for move in moves:
        refusals[move.path[0]] = None
    return refusals


def refuse_hop(position: Position, origin: int, *landings: int) -> Refusal | None:
    """Why the piece on `origin` may not go on to the last of some `landings`, or None if it may.

    >>> refuse_hop(Position.from_fen("B:W18:B14"), 14, 17).slug
    'must-capture'
    """
    piece = position.piece_at(origin)
    if piece is None or piece.side is not position.turn:
        return refuse_touches(position)[origin]
    attempt = next(each for each in Attempt.of_each_piece(position) if each.at == origin)
    for landing in landings[:-1]:
        attempt = attempt.after(landing)
    return attempt.refuse(landings[-1])[0]


class Attempt:
    """A piece that has been picked up, and has made the first hops of a legal move if any.

    Of the routes that begin with its `path`, some are `legal`. The `finished` captures include
    those that the game's priorities rule out.
    """

    def __init__(
        self,
        position: Position,
        path: tuple[int, ...],
        legal: Sequence[Move],
        finished: Sequence[Move],
    ) -> None:
        self.position, self.variant, self.path, self.at = position, position.variant, path, path[-1]
        self.hops = hops = len(path) - 1
        self.legal = [route for route in legal if route.path[: hops + 1] == path]
        self.finished = [route for route in finished if route.path[: hops + 1] == path]
        self.taken = self.legal[0].captures[:hops] if hops else ()
        grid = self.variant.grid
        self.far_row = grid.king_row[position.turn]
        crowned = self.variant.crowns_in_passing and any(each in self.far_row for each in path)
        self.king = crowned or bool(position.boards[2] & grid.bit[path[0]])

    @staticmethod
    def of_each_piece(position: Position) -> Iterator[Attempt]:
        variant, boards = position.variant, position.boards
        legal, finished = list(position.routes()), variant.rules.finished(boards)
        for origin in variant.grid.squares_of(boards[0]):
            yield Attempt(position, (origin,), legal, finished)

    def after(self, landing: int) -> Attempt:
        return Attempt(self.position, (*self.path, landing), self.legal, self.finished)

    def onward(self) -> Iterator[Attempt]:
        """Each point from here at which a legal capture is under way."""
        going_on = (route for route in self.legal if len(route.captures) > self.hops + 1)
        for landing in dict.fromkeys(route.path[self.hops + 1] for route in going_on):
            yield (attempt := self.after(landing))
            yield from attempt.onward()

    def outranked(self, captures: Sequence[Move]) -> Refusal | None:
        """The priority that rules out all of some finished `captures`, if one does."""
        priority = captures and self.variant.outranked(self.position.boards, captures)
        return BY_SLUG[priority.name] if priority else None

    def refuse(self, target: int) -> Why:
        """Why the piece may not land on `target` next."""
        hop = self.hops + 1
        if any(route.path[hop] == target for route in self.legal):
            return None, 0
        # A reader may give a capture by its next landing, or by a later one.
        meant = [route for route in self.finished if route.path[hop] == target]
        meant = meant or [route for route in self.finished if target in route.path[hop:]]
        if priority := self.outranked(meant):
            return priority, 0
        refusal, over = self._obstacle(target) if target else (Refusal.LIGHT_SQUARE, 0)
        if not self.hops or over:
            return refusal, over
        uncrowned = self.at in self.far_row and not self.king and self.variant.kings_fly
        if uncrowned and target and _way(self.variant.grid, self.at, target)[1]:
            return Refusal.STILL_A_MAN, 0
        return Refusal.UNFINISHED, 0

    def _obstacle(self, target: int) -> Why:
        variant, grid = self.variant, self.variant.grid
        rows, passed = _way(grid, self.at, target)
        backward = not self.king and (rows < 0 if self.position.turn is Side.BLACK else rows > 0)
        flies = self.king and variant.kings_fly
        too_far = Refusal.FLYING if self.king else Refusal.ONE_STEP
        if backward and not variant.men_jump_back:
            jumped = self._pieces(passed) if self.hops and passed and len(passed) == 1 else ()
            return Refusal.BACKWARD, next((each for each in jumped if each not in self.taken), 0)
        if passed is None:
            crooked = Refusal.OFF_DIAGONAL if flies else Refusal.NOT_DIAGONAL
            return crooked if self.king else Refusal.ONE_STEP, 0
        pieces = self._pieces(passed)
        if not flies and passed and (len(passed) > 1 or not pieces):
            return too_far, 0
        if pieces:
            return self._refuse_jump(pieces, target)
        if backward:
            return Refusal.STEP_FORWARD, 0
        return Refusal.OCCUPIED if self._pieces((target,)) else Refusal.MUST_CAPTURE, 0

    def _refuse_jump(self, pieces: Sequence[int], target: int) -> Why:
        """The `pieces` are those that it would pass over."""
        (own, _, kings, _), grid, over = self.position.boards, self.variant.grid, pieces[0]
        for square in pieces:
            if grid.bit[square] & own:
                return Refusal.OWN_PIECE, square
            if square in self.taken:
                return Refusal.JUMPED_TWICE if len(pieces) == 1 else Refusal.TAKEN_BLOCKS, square
        if len(pieces) > 1:
            apart = _way(grid, over, pieces[1])[1]
            return Refusal.ONE_AT_A_TIME if apart else Refusal.TWO_IN_A_ROW, over
        if grid.bit[over] & kings and not (self.king or self.variant.men_take_kings):
            return Refusal.MAN_TAKES_KING, over
        if target in self.taken:
            return Refusal.TAKEN_BLOCKS, target
        if self._pieces((target,)):
            return Refusal.LANDING_TAKEN, over
        # The jump is sound, so it is only the wrong place for a flying king to land.
        alike = [route for route in self.finished if route.captures[self.hops] == over]
        return self.outranked(alike) or Refusal.JUMP_AGAIN, over

    def _pieces(self, squares: Sequence[int]) -> list[int]:
        """Those that are occupied. The piece has left its own square, and taken ones have not."""
        (own, other, _, _), bit = self.position.boards, self.variant.grid.bit
        return [each for each in squares if bit[each] & (own | other) and each != self.path[0]]


@cache
def _way(grid: Grid, origin: int, target: int) -> tuple[int, tuple[int, ...] | None]:
    """The rows down from one square to another, and the squares between if on one diagonal."""
    return grid.coordinates(target)[0] - grid.coordinates(origin)[0], grid.between(origin, target)
