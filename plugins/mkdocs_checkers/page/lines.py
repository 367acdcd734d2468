"""The lines of play that the prose grows on one board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from checkers_rules import Move, Position, Side
from checkers_rules.notation import squares_in

from ..board import Board, Step

_STEPS_TRIED = 40  # how far back in a line an alternative may branch
_PLIES_TRIED = 200  # how far into a game a move with a wrong number is looked for

Start = int | Side
"""The number of a step to play after, or the side that moves first in the diagram."""


class Lines:
    """A board's steps, of which those of its own game come first."""

    def __init__(self, board: Board) -> None:
        self._board, self._position = board, board.start
        self._steps: list[Step] = []
        self.play(self._position.turn, board.score)
        self._played: dict[tuple[int, int], list[int]] = {}
        for number, move in enumerate(board.score):
            self._played.setdefault((move.origin, move.destination), []).append(number)

    def board(self) -> Board:
        return replace(self._board, steps=tuple(self._steps))

    def play(self, start: Start, moves: Sequence[Move | str]) -> tuple[int, ...]:
        """Add a step for each move, and give their numbers. An illegal move adds none."""
        after = None if isinstance(start, Side) else start
        position, first, added = self._position_at(start), len(self._steps), list[Step]()
        for ply, each in enumerate(moves, self._ply_at(start)):
            move = each if isinstance(each, Move) else position.parse_move(each)
            added.append(Step(after, position, move, ply))
            after, position = first + len(added) - 1, position.play(move)
        self._steps += added
        return tuple(range(first, len(self._steps)))

    def starts(self, move: str, ply: int | None, last: int | None) -> Iterator[Start]:
        """Where a move might be played, likeliest first, given its `ply` and the `last` step."""
        latest: list[Start] = [] if last is None else [last]
        latest += [self._board.opens - 1] if self._board.opens else []
        # Last come alternatives to moves named earlier, and returns to lines that were left.
        squares = self._squares(move) or (0,)
        others: list[Start] = [self._first_side(squares[0])]
        others += range(len(self._steps))[::-1][:_STEPS_TRIED]
        game = len(self._board.score)
        if ply is not None:
            number = ply - self._ply_at(self._position.turn)
            own = [number - 1] if 0 < number <= game else []
            as_played = own if 0 < number < game and self._is_played(move, number) else []
            yield from (
                at for at in chain(latest, as_played, others, own) if self._ply_at(at) == ply
            )
        yield from latest
        for number in self._played.get((squares[0], squares[-1]), [])[:_STEPS_TRIED]:
            if self._is_played(move, number):
                yield number - 1 if number else self._position.turn
        yield from others
        yield from range(min(game, _PLIES_TRIED)) if ply is not None else ()

    def _first_side(self, origin: int) -> Side:
        """An open turn belongs to the piece that moves."""
        piece = self._position.pieces().get(origin)
        return piece.side if piece and not self._board.turn else self._position.turn

    def _is_played(self, move: str, number: int) -> bool:
        step = self._steps[number]
        return step.move in step.position.moves_through(self._squares(move))

    def _squares(self, move: str) -> tuple[int, ...]:
        return squares_in(move, self._board.variant.grid)

    def _position_at(self, start: Start) -> Position:
        if isinstance(start, Side):
            return self._position.with_turn(start)
        return self._steps[start].position.play(self._steps[start].move)

    def _ply_at(self, start: Start) -> int:
        """The number of the next ply, from 0 for a game's first move."""
        if isinstance(start, Side):
            return 2 * (self._board.first_move - 1) + (start is not self._board.variant.first)
        return self._steps[start].ply + 1
