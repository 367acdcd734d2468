"""Why a move is wrong: a sentence that is proved, and a line that bears it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import chain, islice
from typing import NamedTuple

from .. import endgames, engine
from ..moves import Move
from ..phrases import Phrase, phrase
from ..position import Position
from ..proof import DEPTH, NODES, goals
from ..proof.search import Aim, Budget, OutOfNodes, Search
from ..proof.shots import find_shot, taken_back
from ..squares import Side
from .goal import Goal

_PLIES = 7  # How far a punishment is looked for, and how much of a long line is shown.
_NODES = 10_000  # For each proof that a verdict can do without.
_ENGINE_PLIES = 4

_Told = tuple[tuple[Move, ...], Phrase]


class Attempt(NamedTuple):
    """A `move`, the last of `ply`, after which the goal was not forced in `depth` more plies."""

    start: Position
    goal: Goal
    before: Position
    move: Move
    ply: int
    depth: int

    @property
    def after(self) -> Position:
        return self.before.play(self.move)

    @property
    def too_late(self) -> bool:
        """Whether the goal counts moves, and is known to be out of reach in those that are left."""
        kind, length, _, _ = self.goal
        if not length or kind == "draw":
            return False
        by_tables = kind == "win" and endgames.probe(self.after) is not None
        return by_tables or self.depth == 2 * length - self.ply

    def told(self, code: str, line: Sequence[Move] = (), **values: object) -> _Told:
        values |= {"move": self.move, "side": self.after.turn, "goal": self.goal.task}
        return tuple(line), phrase(f"verdict.{code}", reply=line[0] if line else "", **values)


def refute(attempt: Attempt) -> _Told:
    """The answer to a wrong move, and what is said of it."""
    if not attempt.after.legal_moves():
        return attempt.told("other-task")
    found = _by_tables(attempt) or _slower(attempt) or _punished(attempt)
    return found or (attempt.told("not-asked") if attempt.goal.kind == "play" else _held(attempt))


def _by_tables(attempt: Attempt) -> _Told | None:
    after, kind = attempt.after, attempt.goal.kind
    known = endgames.probe(after)
    if known and known.result == "win":
        return attempt.told("loses", _shown(after, [], _PLIES))
    if known and known.result == "draw" and kind == "win":
        line = [next(_ranked(after)).move]
        while (after := after.play(line[-1])).legal_moves()[0].captures:
            line.append(endgames.best_moves(after)[0])
        return attempt.told("draws", line)
    return None


def _slower(attempt: Attempt) -> _Told | None:
    """The goal can still be forced, but not in the moves that it allows."""
    if not attempt.too_late:
        return None
    goal, budget = attempt.goal._replace(length=None), Budget(_NODES)
    aim = goal.aim(attempt.start, attempt.ply, budget, ahead=1)
    line = _forced(attempt.after, attempt.start.turn, aim, DEPTH - 1, budget)
    if line is None:
        return None
    end = reduce(Position.play, line, attempt.after)
    known = endgames.probe(end) if goal.kind == "win" else None
    plies = len(line) + (known.plies or 0 if known else 0)
    if attempt.ply + plies <= 2 * (attempt.goal.length or 0):
        return None
    if goal.kind == "win":
        return attempt.told("wins-slower", _shown(attempt.after, line, _PLIES + 1))
    return attempt.told("slower", line, aim=goal.task)


def _punished(attempt: Attempt) -> _Told | None:
    """The other side wins pieces, or the game."""
    after = attempt.after
    known = endgames.probe(after)
    if known and known.result == "loss":
        return None  # What is given up on the way to a win is not lost.
    if shot := find_shot(attempt.before, attempt.move, _PLIES, _NODES):
        if shot.pieces:
            return attempt.told("loses-pieces", shot.line, count=shot.pieces)
        return attempt.told("loses", shot.line)
    defeat = goals.win(after.turn, near=goals.NEAR - 1)
    if len(after.pieces()) <= endgames.SMALL + _PLIES // 2 and (
        line := _forced(after, after.turn, defeat, _PLIES, Budget(_NODES))
    ):
        return attempt.told("loses", _shown(after, line, _PLIES))
    return None


def _held(attempt: Attempt) -> _Told:
    """The strongest reply that defeats the goal, and the captures that follow it."""
    start, goal, after = attempt.start, attempt.goal, attempt.after
    failures = (_failure(attempt, each.line) for each in _ranked(after))
    line, searched = next(filter(None, failures))
    if goal.kind == "material":
        played = [attempt.move, *line]
        gained = goals.lead(start.turn, attempt.before.boards) - goals.lead(
            start.turn, start.boards
        )
        line += taken_back(attempt.before, played, start.turn, goal.pieces - gained)
    if goal.kind == "crown":
        crown = goals.crown(start.turn, start.boards)
        if _forced(after.play(line[0]), start.turn, crown, searched, Budget(NODES)) is not None:
            return attempt.told("crown-loses", line)
    if attempt.too_late:
        return attempt.told("cannot", line)
    return attempt.told("no-quick-way", line, count=searched)


def _failure(attempt: Attempt, plan: Sequence[Move]) -> tuple[list[Move], int] | None:
    """If the first move of `plan` defeats the goal: its line, and the plies searched after it."""
    reply, budget = plan[0], Budget(NODES)
    aim = attempt.goal.aim(attempt.start, attempt.ply + 1, budget, ahead=2)
    position = attempt.after.play(reply)
    search = Search(position.boards, attempt.start.turn, aim, budget)
    try:
        if search.succeeds(attempt.depth - 1):
            return None
        line = [reply]
        if any(move.captures for move in position.legal_moves()):
            quiet = next((n for n, move in enumerate(plan) if n and not move.captures), len(plan))
            line += search.refutation(plan[1:quiet], least=1)
    except OutOfNodes:
        return None if attempt.too_late else ([reply], search.depth - 1)
    return line, search.depth


def _ranked(position: Position) -> Iterator[engine.Analysis]:
    """The best move first. To value them all costs several times as much, and is seldom needed."""
    *_, best = filter(None, engine.search(position, depth=_ENGINE_PLIES))
    yield best
    *_, ranking = filter(None, engine.rank_moves(position, depth=_ENGINE_PLIES))
    yield from ranking


def _forced(start: Position, side: Side, aim: Aim, depth: int, budget: Budget) -> list[Move] | None:
    search = Search(start.boards, side, aim, budget)
    with suppress(OutOfNodes):  # What is not proved is not said.
        if search.succeeds(depth):
            return search.main_line()
    return None


def _shown(start: Position, line: list[Move], plies: int) -> list[Move]:
    """The first `plies` of a won line, played on from the tables if it has reached them."""
    end = reduce(Position.play, line, start)
    rest = endgames.best_play(end) if endgames.holds(end.boards) else ()
    return list(islice(chain(line, rest), plies))
