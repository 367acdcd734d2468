"""Can a side force a goal against every defence? An exhaustive AND/OR search.

Guesses only decide which move is tried first, so an answer is always exact for its depth.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol

from .. import heartbeat
from ..board.movegen import legal_moves, play
from ..board.rules import Boards
from ..moves import Move
from ..sides import Side

_NODES_PER_BEAT = 10_000


class Aim(Protocol):
    def __call__(
        self, boards: Boards, moves: tuple[Move, ...], ply: int, left: int = ..., /
    ) -> bool | None:
        """True if the aim is reached after `ply` plies, False if it is missed, or else None.

        It is also missed when the plies `left` are plainly too few. `moves` are the legal ones.
        """


class OutOfNodes(Exception):
    """The budget is spent."""


class Budget:
    """The positions that some searches may still visit between them."""

    def __init__(self, nodes: float) -> None:
        self.nodes = nodes

    def spend(self) -> None:
        self.nodes -= 1
        if self.nodes < 0:
            raise OutOfNodes
        if not self.nodes % _NODES_PER_BEAT:
            heartbeat.beat()


class Search:
    """Whether `side` can force `aim` from `start`. Any method may raise `OutOfNodes`."""

    def __init__(self, start: Boards, side: Side, aim: Aim, budget: Budget) -> None:
        self.start, self.side, self.aim, self._budget = start, side, aim, budget
        self._black = side is Side.BLACK
        self.depth = 0
        """The depth last tried, which after a success is the least that is enough."""
        # By boards and ply: a depth known to be enough or too little, and the move that decided.
        self._memo: dict[tuple[Boards, int], tuple[bool, int, Move | None]] = {}
        self._ranks: tuple[dict[Move, int], ...] = defaultdict(int), defaultdict(int)

    def succeeds(self, depth: int) -> bool:
        """Whether the goal can be forced within `depth` plies."""
        return first_to_succeed([self], depth) is self

    def forces(self, boards: Boards, ply: int, depth: int) -> bool:
        """Whether the goal can be forced within `depth` more plies, after `ply` of them."""
        self._budget.spend()
        moves: Sequence[Move]
        moves = legal = legal_moves(boards)
        if (settled := self.aim(boards, legal, ply, depth)) is not None:
            return settled
        if depth <= 0:
            return False
        attacking = boards[3] == self._black
        ranks = self._ranks[attacking]
        if len(moves) > 1:
            moves = sorted(moves, key=ranks.__getitem__, reverse=True)
        key = boards, ply
        if known := self._memo.get(key):
            forced, searched, decisive = known
            if depth >= searched if forced else depth <= searched:
                return forced
            if decisive:
                moves = [decisive, *(move for move in moves if move is not decisive)]
        # The attacker needs one move that succeeds, and the defender one that fails.
        forced, decisive = not attacking, None
        for move in moves:
            if self.forces(play(boards, move), ply + 1, depth - 1) == attacking:
                forced, decisive = attacking, move
                ranks[move] += depth * depth
                break
        if depth > 1:  # The last ply is most of the tree, and is cheap to search again.
            self._memo[key] = forced, depth, decisive
        return forced

    def choice(self, boards: Boards, ply: int) -> Move:
        """After a success: a move of `side` that still forces the goal from these boards."""
        decisive = self._memo.get((boards, ply), (None,))[-1]
        moves = sorted(legal_moves(boards), key=lambda move: move is not decisive)
        return next(move for move in moves if self._after(boards, move, ply, self.depth))

    def main_line(self) -> list[Move]:
        """After a success: the quickest way to the goal, against the longest resistance."""
        boards, line = self.start, list[Move]()
        for ply in range(self.depth):
            if boards[3] == self._black:
                line.append(self.choice(boards, ply))
            else:
                line.append(self._defence(boards, ply, self.depth - 1, legal_moves(boards)))
            boards = play(boards, line[-1])
        return line

    def refutation(self, attempt: Sequence[Move]) -> list[Move]:
        """After a failure: a try and its answer, up to the end of the captures.

        The try is `attempt` for as long as the defence allows, or else the most forcing move.
        A quiet move is added only to make up two plies.
        """
        boards, line = self.start, list[Move]()
        for ply in range(self.depth):
            moves = legal_moves(boards)
            planned = attempt[ply : ply + 1] if line == list(attempt[:ply]) else ()
            if self.aim(boards, moves, ply) is not None:
                break
            if ply >= 2 and not planned and not moves[0].captures:
                break
            if boards[3] == self._black:
                line.append(planned[0] if planned else _most_forcing(boards))
            else:
                line.append(self._defence(boards, ply, self.depth, [*planned, *moves]))
            boards = play(boards, line[-1])
        return line

    def _defence(self, boards: Boards, ply: int, depth: int, moves: Sequence[Move]) -> Move:
        return next(move for move in moves if not self._after(boards, move, ply, depth))

    def _after(self, boards: Boards, move: Move, ply: int, depth: int) -> bool:
        """Whether after `move` the goal can be forced within `depth` plies of the start."""
        return ply < depth and self.forces(play(boards, move), ply + 1, depth - ply - 1)


def first_to_succeed(searches: Sequence[Search], depth: int) -> Search | None:
    """Deepen the searches in step, so that a long failure cannot hide a short success."""
    for plies in range(depth + 1):
        for search in searches:
            search.depth = plies
            if search.forces(search.start, 0, plies):
                return search
    return None


def _most_forcing(boards: Boards) -> Move:
    def force(move: Move) -> tuple[int, int]:
        return len(move.captures), -len(legal_moves(play(boards, move)))

    return max(legal_moves(boards), key=force)
