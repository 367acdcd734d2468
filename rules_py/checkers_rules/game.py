"""A game: its moves so far, and how it ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .draw_rules import Reason
from .errors import GameError, IllegalMoveError, check_type
from .moves import Move
from .position import Position
from .sides import Side, check_side
from .variants import AMERICAN, Variant

REPETITIONS = 3
QUIET_PLIES = 80  # Forty moves by each side.
RESULTS = AMERICAN.results
WINNERS = {result: winner for winner, result in RESULTS.items()}


class _Outcome(NamedTuple):
    winner: Side | None
    reason: Reason


class Outcome(_Outcome):
    """How a game ended. A draw has no winner."""

    result: str
    """The score as PDN writes it, first that of the side that starts the game."""

    def __new__(cls, winner: Side | None, reason: Reason, variant: Variant = AMERICAN) -> Outcome:
        outcome = super().__new__(cls, winner, reason)
        outcome.result = variant.results[winner]
        return outcome


def outcome_of(position: Position) -> Outcome | None:
    """The outcome that the board alone decides: a side with no move on its turn has lost."""
    if position.legal_moves():
        return None
    own, _, _, _ = position.boards
    reason = Reason.BLOCKED if own else Reason.NO_PIECES
    return Outcome(position.turn.opponent, reason, position.variant)


class Game:
    """A game from any position. Draws are claimed or agreed, never automatic.

    >>> game = Game(Position.from_fen("B:W14,22:B10"))
    >>> game.play("10x26")
    Move((10, 17, 26))
    >>> game.outcome.result, game.outcome.reason.value
    ('1-0', 'no-pieces')
    """

    def __init__(self, start: Position = Position.start()) -> None:  # noqa: B008 (immutable)
        if not isinstance(start, Position):
            raise TypeError("a Game starts from a Position; read a FEN with Position.from_fen()")
        self._moves: list[Move] = []
        self._positions = [start]
        self._quiet = [0]  # For each position, the plies since a capture or a man's move.
        self._seen = Counter([start])
        self._declared: Outcome | None = None

    @staticmethod
    def from_moves(start: Position, moves: Iterable[Move | str]) -> Game:
        """The game after a line of moves."""
        game = Game(start)
        for move in moves:
            game.play(move)
        return game

    def __copy__(self) -> Game:
        twin = Game.from_moves(self.start, self._moves)
        twin._declared = self._declared
        return twin

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self._positions[0]

    @property
    def position(self) -> Position:
        """The position now."""
        return self._positions[-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far."""
        return tuple(self._moves)

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each move."""
        return tuple(self._positions)

    @property
    def count(self) -> int:
        """The plies since the last capture or man's move, which most games limit."""
        return self._quiet[-1]

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._declared or outcome_of(self.position)

    def play(self, move: Move | str) -> Move:
        """Play a move and return it. Once the game is over, every move is illegal."""
        if self._declared:
            cause = f"no move can be played: {_over(self._declared)}"
            raise IllegalMoveError(cause).saying("error.game-over")
        move, position, quiet = self._preview(move)
        self._moves.append(move)
        self._positions.append(position)
        self._quiet.append(quiet)
        self._seen[position] += 1
        return move

    def undo(self) -> Move | None:
        """Take back the last thing done.

        That is a resignation, forfeit or draw if one ended the game; otherwise it is the last
        move, which is returned.
        """
        if self._declared:
            self._declared = None
            return None
        if not self._moves:
            raise GameError("there is no move to undo")
        self._seen[self._positions.pop()] -= 1
        self._quiet.pop()
        return self._moves.pop()

    def resign(self, side: Side) -> Outcome:
        """End the game with `side` giving up."""
        check_side(side)
        return self._declare(side.opponent, Reason.RESIGNATION)

    def forfeit(self, side: Side) -> Outcome:
        """End the game with `side` losing by forfeit."""
        check_side(side)
        return self._declare(side.opponent, Reason.FORFEIT)

    def agree_draw(self) -> Outcome:
        """End the game as a draw by agreement."""
        return self._declare(None, Reason.AGREEMENT)

    def claimable_draw(self, move: Move | str | None = None) -> Reason | None:
        """The draw that can be claimed now or, given `move`, the one that it would bring about."""
        check_type("move", move, Move | str | None, "a Move or its text")
        if self.outcome:
            return None
        if move is None:
            return _draw(self.position, self._seen[self.position], self._quiet[-1])
        _, position, quiet = self._preview(move)
        return None if outcome_of(position) else _draw(position, self._seen[position] + 1, quiet)

    def claim_draw(self, move: Move | str | None = None) -> Outcome:
        """Claim the draw that `claimable_draw` finds, playing `move` if one is given.

        A false claim raises `GameError` and changes nothing.
        """
        self._check_unfinished()
        reason = self.claimable_draw(move)
        if reason is None:
            variant = self.start.variant
            counts = filter(None, (variant.king_moves, *variant.lone_king))
            ways = ", or ".join(["the third occurrence of a position", *map(str, counts)])
            raise GameError(f"no draw can be claimed: that takes {ways}").saying("error.no-draw")
        if move is not None:
            self.play(move)
        return self._declare(None, reason)

    def _preview(self, move: Move | str) -> tuple[Move, Position, int]:
        """The move, the position after it, and the count of quiet plies there."""
        before = self.position
        if not isinstance(move, Move):
            move = before.parse_move(move)
        after = before.play(move)
        quiet = not move.captures and before.piece_at(move.origin) == (before.turn, True)
        return move, after, self._quiet[-1] + 1 if quiet else 0

    def _declare(self, winner: Side | None, reason: Reason) -> Outcome:
        self._check_unfinished()
        self._declared = Outcome(winner, reason, self.start.variant)
        return self._declared

    def _check_unfinished(self) -> None:
        if outcome := self.outcome:
            raise GameError(_over(outcome)).saying("error.game-over")


def _draw(position: Position, occurrences: int, quiet_plies: int) -> Reason | None:
    if occurrences >= REPETITIONS:
        return Reason.REPETITION
    limit = position.variant.quiet_limit(position.boards)
    return limit.reason if limit and quiet_plies >= limit.plies else None


def _over(outcome: Outcome) -> str:
    return f"the game is over ({outcome.result}, {outcome.reason.value})"
