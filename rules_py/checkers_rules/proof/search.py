"""Can a side force a goal against every defence? An exhaustive AND/OR search.

Guesses only decide which move is tried first, so an answer is always exact for its depth.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import Protocol

from .. import heartbeat
from ..board.rules import Boards
from ..moves import Move
from ..position import Position
from ..sides import Side
from .stage import Stage, is_quiet, runs_out, soonest_draw

NEVER = 200
"""More plies than any proof and any table's ending take together: 25 and 162."""

_NODES_PER_BEAT = 10_000


class Aim(Protocol):
    def __call__(
        self, boards: Boards, moves: tuple[Move, ...], ply: int, left: int = ..., /
    ) -> bool | None:
        """True if the aim is reached after `ply` plies, False if it is missed, or else None.

        It is also missed when the plies `left` are plainly too few. `moves` are the legal ones.
        A drawn game is put to it as one that has lasted `NEVER` plies.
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
    """Whether `side` can force `aim` from `start`. Any method may raise `OutOfNodes`.

    So many `quiet` plies count towards a draw already.
    """

    def __init__(
        self, start: Position, side: Side, aim: Aim, budget: Budget, quiet: int = 0
    ) -> None:
        self.start, self._variant = Stage(start, 0, quiet), start.variant
        self._soonest_draw = soonest_draw(start.variant) or inf
        self.side, self.aim, self._budget = side, aim, budget
        self._black = side is Side.BLACK
        self._legal_moves, self._play = start.variant.rules.legal_moves, start.variant.rules.play
        self.depth = 0
        """The depth last tried, which after a success is the least that is enough."""
        # By boards, ply and count: a depth known to be enough or too little, and the deciding move.
        self._memo: dict[tuple[Boards, int, int | None], tuple[bool, int, Move | None]] = {}
        self._ranks: tuple[dict[Move, int], ...] = defaultdict(int), defaultdict(int)

    def succeeds(self, depth: int) -> bool:
        """Whether the goal can be forced within `depth` plies."""
        return first_to_succeed([self], depth) is self

    def forces(self, boards: Boards, ply: int, depth: int, quiet: int | None = None) -> bool:
        """Whether the goal can be forced within `depth` more plies, after `ply` of them.

        The `quiet` plies are None where they cannot draw the game so soon.
        """
        self._budget.spend()
        moves: Sequence[Move]
        legal_moves, aim = self._legal_moves, self.aim  # Python calls them faster by a name.
        moves = legal = legal_moves(boards)
        if quiet is None or quiet + depth < self._soonest_draw:
            settled, quiet = aim(boards, legal, ply, depth), None
        elif (settled := aim(boards, legal, ply)) is None and runs_out(
            self._variant, boards, quiet
        ):
            settled = bool(aim(boards, legal, NEVER))
        if settled is not None:
            return settled
        if depth <= 0:
            return False
        attacking = boards[3] == self._black
        ranks = self._ranks[attacking]
        if len(moves) > 1:
            moves = sorted(moves, key=ranks.__getitem__, reverse=True)
        key = boards, ply, quiet
        if known := self._memo.get(key):
            forced, searched, decisive = known
            if depth >= searched if forced else depth <= searched:
                return forced
            if decisive:
                moves = [decisive, *(move for move in moves if move is not decisive)]
        # The attacker needs one move that succeeds, and the defender one that fails.
        forced, decisive, play, later = not attacking, None, self._play, None
        for move in moves:
            if quiet is not None:
                later = quiet + 1 if is_quiet(self._variant, boards, move) else 0
            if self.forces(play(boards, move), ply + 1, depth - 1, later) == attacking:
                forced, decisive = attacking, move
                ranks[move] += depth * depth
                break
        if depth > 1:  # The last ply is most of the tree, and is cheap to search again.
            self._memo[key] = forced, depth, decisive
        return forced

    def forces_by(self, stage: Stage, last_ply: int) -> bool:
        """Whether, from a stage of this search, the goal can be forced by `last_ply`."""
        position, ply, quiet = stage
        return ply <= last_ply and self.forces(position.boards, ply, last_ply - ply, quiet)

    def settled(self, stage: Stage) -> bool | None:
        """What the aim says of a stage of this search."""
        position, ply, _ = stage
        moves = tuple(position.legal_moves())
        settled = self.aim(position.boards, moves, ply)
        if settled is None and stage.draw:
            return bool(self.aim(position.boards, moves, NEVER))
        return settled

    def choice(self, stage: Stage) -> Move:
        """After a success: a move of `side` that still forces the goal from this stage."""
        position, ply, _ = stage
        decisive = self._memo.get((position.boards, ply, None), (None,))[-1]
        moves = sorted(position.legal_moves(), key=lambda move: move is not decisive)
        return next(move for move in moves if self.forces_by(stage.play(move), self.depth))

    def main_line(self) -> list[Move]:
        """After a success: the quickest way to the goal, against the longest resistance."""
        stage, line = self.start, list[Move]()
        for _ in range(self.depth):
            if stage.position.turn is self.side:
                line.append(self.choice(stage))
            else:
                line.append(self._defence(stage, self.depth - 1, stage.position.legal_moves()))
            stage = stage.play(line[-1])
        return line

    def refutation(self, attempt: Sequence[Move]) -> list[Move]:
        """After a failure: a try and its answer, up to the end of the captures.

        The try is `attempt` for as long as the defence allows, or else the most forcing move.
        A quiet move is added only to make up two plies.
        """
        stage, line = self.start, list[Move]()
        for ply in range(self.depth):
            moves = stage.position.legal_moves()
            planned = attempt[ply : ply + 1] if line == list(attempt[:ply]) else ()
            if self.settled(stage) is not None:
                break
            if ply >= 2 and not planned and not moves[0].captures:
                break
            if stage.position.turn is self.side:
                line.append(planned[0] if planned else _most_forcing(stage.position))
            else:
                line.append(self._defence(stage, self.depth, [*planned, *moves]))
            stage = stage.play(line[-1])
        return line

    def _defence(self, stage: Stage, last_ply: int, moves: Sequence[Move]) -> Move:
        return next(move for move in moves if not self.forces_by(stage.play(move), last_ply))


def first_to_succeed(searches: Sequence[Search], depth: int) -> Search | None:
    """Deepen the searches in step, so that a long failure cannot hide a short success."""
    for plies in range(depth + 1):
        for search in searches:
            search.depth = plies
            if search.forces_by(search.start, plies):
                return search
    return None


def _most_forcing(position: Position) -> Move:
    def force(move: Move) -> tuple[int, int]:
        return len(move.captures), -len(position.play(move).legal_moves())

    return max(position.legal_moves(), key=force)
