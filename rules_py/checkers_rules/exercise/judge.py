"""Judge a solver's move, and answer it with the best defence or with its refutation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .. import endgames
from ..errors import CheckersError
from ..moves import Move
from ..phrases import Phrase, phrase
from ..position import Position
from ..proof import DEPTH, MOST_DEPTH, NODES, aims, prove_result
from ..proof.search import Budget, OutOfNodes, Search
from ..proof.stage import Stage
from ..proof.standoff import FEW
from .goal import Goal
from .progress import tell_progress
from .refutation import refute
from .slower_moves import still_reaches
from .tried_move import TriedMove


class Unproved(CheckersError):
    """A search neither reached the goal nor showed that it is out of reach."""


class TooLarge(Unproved):
    """A search ran out of nodes."""


class Verdict(NamedTuple):
    """`line` answers the move: the defence if it is right, its refutation if it is wrong."""

    right: bool | None
    """None for a move that is not the line asked for, and is not shown to be worse either."""
    solved: bool
    line: tuple[Move, ...]
    say: Phrase | None = None


class Exercise(NamedTuple):
    """Unless the goal counts moves, a move is right if it forces the goal in `depth` more plies.

    Any other is wrong only if a much deeper search shows that it is worse.
    Of a `depth` above the usual one, only as much is used as the shortest solution needs.
    """

    start: Position
    goal: Goal
    depth: int = DEPTH

    @property
    def depth_used(self) -> int:
        """The depth without the plies that no verdict needs."""
        return _needed_depth(self) if self.depth > DEPTH else self.depth

    @property
    def may_reach_five(self) -> bool:
        """Whether judging it could need the tables of five pieces."""
        fewer, more = sorted(side.bit_count() for side in self.start.boards[:2])
        return self.start.variant.has_tables and fewer >= 2 and more >= 3

    def check_unfinished(self) -> None:
        """Raise `CheckersError` if there is nothing left to play for."""
        side = self.start.turn
        if not self.start.legal_moves():
            raise CheckersError(f"the game is already over: {side} has no move")
        if not self.start.boards[1]:
            raise CheckersError(f"the game is already over: {side.opponent} has no pieces")

    def check(self) -> list[Move]:
        """A solution, or a `CheckersError` that says why there is none."""
        self.check_unfinished()
        side = self.start.turn
        to_draw = self.goal.kind == "draw"
        if to_draw and prove_result(self.start, side, depth=self.depth).verdict == "proved":
            raise CheckersError(f'{side} is winning, so there is no draw to hold; ask to "win"')
        if line := self.solution([]):
            return line
        raise self._why_unsolved()

    def solution(self, played: Sequence[Move], plies: int | None = None) -> list[Move]:
        """A line from the solver's turn after `played` to the goal. Empty if there is none.

        Its replies are those that `judge` makes. It stops after `plies`, if that is given.
        """
        stage = self.stage(played)
        if self.goal.kind == "play":
            return list(map(stage.position.parse_move, self.goal.moves))[:1]
        line: list[Move] = []
        while len(line) != plies and not self._solved(stage):
            if not stage.position.legal_moves():
                return []
            if stage.position.turn is not self.start.turn:
                move = self._defend(stage)
            elif advance := self._solvers_move([*played, *line]):
                move = advance
            else:
                return []
            line.append(move)
            stage = stage.play(move)
        return line

    def stage(self, played: Sequence[Move]) -> Stage:
        return Stage(self.start).after(played)

    def reached(self, played: Sequence[Move]) -> bool:
        """Whether `played`, of which every move was right, has met the goal."""
        return self._solved(self.stage(played))

    def right_moves(self, played: Sequence[Move]) -> list[Move]:
        """The solver's moves after `played` that keep the goal in reach."""
        return self._right(self.stage(played))

    def judge(
        self, played: Sequence[Move], move: Move | str, asked: Sequence[Move] = ()
    ) -> Verdict:
        """The verdict on `move`, made after the right moves and replies `played`.

        `asked` is an author's line from there, which may be longer than any that is proved.
        """
        before = self.stage(played)
        move = move if isinstance(move, Move) else before.position.parse_move(move)
        after = before.play(move)
        if not self._right(before, [move]):
            if after.draw:
                return Verdict(False, False, (), phrase("outcome.draw", reason=after.draw))
            tried = TriedMove(self.start, self.goal, before.position, move, after.ply, after.quiet)
            return _not_right(tried, asked or _quickest(self, before))
        if self._solved(after):
            exchange = _exchange(after.position) if self.goal.kind == "play" else ()
            return Verdict(True, True, exchange)
        reply = self._defend(after)
        say = tell_progress(self.goal, self.start.along([*played, move, reply]))
        return Verdict(True, self._solved(after.play(reply)), (reply,), say)

    def is_late(self, played: Sequence[Move], move: Move) -> bool:
        """Whether it is proved that `move` leaves too few moves for a goal that counts them."""
        before = self.stage(played)
        timed = self.goal.kind == "win" and endgames.covers(before.position)
        try:
            return (timed or self.counts_every_ply(before.ply)) and not self._right(before, [move])
        except TooLarge:
            return False

    def _why_unsolved(self) -> CheckersError:
        side, kind = self.start.turn, self.goal.kind
        known, plies_left = endgames.probe(self.start), self._plies_left(0)
        if known and kind in ("win", "draw"):
            plies = f" in {known.plies} plies" * bool(known.plies)
            timely = " in time" * (kind == known.result)
            return CheckersError(
                f"{side} cannot {kind}{timely} by force: it is a {known.result}{plies}"
            )
        if self.goal.pieces > (left := self.start.boards[1].bit_count()):
            return CheckersError(f"{side} cannot do this by force: {side.opponent} has only {left}")
        if self.counts_every_ply(0):
            return CheckersError(
                f"{side} cannot do this by force: a search finds a defence to every move"
            )
        hint = "start from a later position"
        if self.depth < MOST_DEPTH:
            hint = f'if it takes longer, raise "depth" (at most {MOST_DEPTH})'
        if kind in ("win", "draw") and not self.start.variant.has_tables:
            end = "the end" + f", or {FEW} pieces with a king of its own" * (kind == "draw")
            hint += f", as it must reach {end}: {self.start.variant.title} has no endgame tables"
        elif kind in ("win", "draw"):
            hint += (
                f", as it must reach the tables: {endgames.SMALL} pieces,"
                f" or within {aims.NEAR} plies three against two"
            )
        return Unproved(f"unproved: {side} cannot force this within {plies_left} plies; {hint}")

    def _plies_left(self, ply: int, depth: int = 0) -> int:
        """How many plies may follow the solver's turn at `ply`, at `depth` or the depth used."""
        depth = depth or self.depth_used
        if not self.goal.length or self.goal.kind == "draw":
            return depth
        left = 2 * self.goal.length - ply
        return min(left, depth) if self.goal.kind == "win" else left

    def _solved(self, stage: Stage) -> bool:
        (kind, length, _, _), (position, ply, _) = self.goal, stage
        moves = tuple(position.legal_moves())
        if kind == "draw" and moves:
            held = ply >= 2 * (length or 0) - 1
            # Without tables, every right move has had a proof of its own.
            known = endgames.covers(position) or not position.variant.has_tables
            return bool(stage.draw or (held and known))
        if kind == "win" and moves:
            return False
        if kind == "play":
            return True
        return self.goal.aim(self.start, ply, Budget(NODES))(position.boards, moves, 0) is True

    def _search(self, stage: Stage, depth: int) -> Search | None:
        """The search that forces the goal from here, if one does."""
        budget, (position, ply, quiet) = Budget(NODES), stage
        aim = self.goal.aim(self.start, ply, budget, ahead=ply % 2)
        search = Search(position, self.start.turn, aim, budget, quiet)
        try:
            return search if search.succeeds(depth) else None
        except OutOfNodes:
            cause = f"a search of {search.depth} plies needs more than {NODES:,} positions"
            raise TooLarge(f"unproved: {cause}; start from a later position") from None

    def _keeps(self, after: Stage, depth: int) -> bool:
        """Whether a search finds that the goal can still be forced."""
        try:
            return self._search(after, depth) is not None
        except TooLarge:
            if self.counts_every_ply(after.ply):
                raise  # The reader would be told that it cannot be done, which is not known.
            return False

    def counts_every_ply(self, ply: int) -> bool:
        """Whether the search covers all the moves that the solver has left."""
        kind, length, _, _ = self.goal
        return bool(length and kind != "draw" and self._plies_left(ply) == 2 * length - ply)

    def _forced(self, stage: Stage, depth: int) -> list[Move]:
        """The line to the goal, or to the tables that promise it. Empty if there is none."""
        search = self._search(stage, depth)
        return search.main_line() if search else []

    def _right(self, stage: Stage, moves: Sequence[Move] = ()) -> list[Move]:
        """Which of the solver's `moves`, or of all the legal ones, keep the goal in reach."""
        position = stage.position
        moves = moves or position.legal_moves()
        if self.goal.kind == "play":
            return [move for move in moves if move in map(position.parse_move, self.goal.moves)]
        depth = self._plies_left(stage.ply) - 1
        return [move for move in moves if self._keeps(stage.play(move), depth)]

    def _solvers_move(self, played: Sequence[Move]) -> Move | None:
        """The solver's quickest way on, if there is one."""
        (*history, position), stage = self.start.along(played), self.stage(played)
        if self.goal.kind in ("win", "draw") and endgames.covers(position):
            # A goal that counts moves may leave no time for a detour round the 40-move rule.
            moves = endgames.best_moves(position, history=history), endgames.best_moves(position, 0)
            return next((move for some in moves for move in self._right(stage, some)), None)
        line = self._forced(stage, self._plies_left(stage.ply))
        if not line and self.goal.kind == "draw" and not position.variant.has_tables:
            line = self._right(stage)[:1]  # A standoff is held with no line to follow.
        return next(iter(line), None)

    def _defend(self, stage: Stage) -> Move:
        """The opponent's reply to a right move."""
        moves = stage.position.legal_moves()
        if self.goal.kind in ("win", "draw") and endgames.covers(stage.position):
            moves = endgames.best_moves(stage.position)
        defend = self._most_testing if self.goal.kind == "draw" else self._longest_defence
        return moves[0] if len(moves) == 1 else defend(stage, moves)

    def _longest_defence(self, stage: Stage, moves: Sequence[Move]) -> Move:
        """The defence that lasts longest, and of those the one that keeps the most pieces."""

        def resistance(move: Move) -> tuple[int, int]:
            line = self._forced(stage.play(move), self._plies_left(stage.ply - 1) - 2)
            end = stage.position.after([move, *line])
            known = endgames.probe(end) if self.goal.kind == "win" else None
            plies = len(line) + (known.plies or 0 if known else 0)
            if known and len(end.pieces()) <= endgames.SMALL:  # More would fetch tables.
                line += endgames.best_line(end)
            return plies, -sum(len(each.captures) for each in line[::2])

        return max(moves, key=resistance)

    def _most_testing(self, stage: Stage, moves: Sequence[Move]) -> Move:
        """Of the best moves against a draw, the one that leaves the most ways to go wrong."""

        def danger(move: Move) -> float:
            after = stage.play(move)
            replies = after.position.legal_moves()
            return 1 - len(self._right(after)) / len(replies) if replies else 1

        return max(moves, key=danger)


def _not_right(tried: TriedMove, solution: Sequence[Move]) -> Verdict:
    if not tried.after.legal_moves():
        return Verdict(None, False, (), phrase("verdict.other-task", goal=tried.goal.wording))
    reaches = still_reaches(tried, solution)
    if reaches is False:
        return Verdict(False, False, *refute(tried))
    code = "exercise.slower" if reaches else "exercise.not-asked"
    return Verdict(None, False, (), phrase(code, move=tried.move))


@lru_cache(maxsize=64)
def _quickest(exercise: Exercise, stage: Stage) -> list[Move]:
    """The line that is asked for. Every other move from `stage` is measured against it."""
    if exercise.goal.kind not in ("material", "crown"):
        return []  # A result is kept or lost, however long it takes.
    return exercise._forced(stage, exercise._plies_left(stage.ply))


@lru_cache(maxsize=64)
def _needed_depth(exercise: Exercise) -> int:
    """A wrong move is searched to the full depth, so every spare ply would multiply its cost."""
    if exercise.goal.kind == "play":
        return DEPTH
    search = exercise._search(exercise.stage([]), exercise._plies_left(0, exercise.depth))
    return max(DEPTH, search.depth) if search else exercise.depth


def _exchange(position: Position) -> tuple[Move, ...]:
    """The captures that follow with no choice, if they take pieces of both sides."""
    line = []
    while len(moves := position.legal_moves()) == 1 and moves[0].captures:
        line.append(moves[0])
        position = position.play(moves[0])
    return tuple(line) if len(line) > 1 else ()
