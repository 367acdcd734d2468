"""How many pieces a move loses by force, with a line that shows just that many."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from ..moves import Move
from ..position import Position
from ..sides import Side
from . import aims
from .search import Budget, OutOfNodes, Search


class Shot(NamedTuple):
    """`pieces` is net of those given up. It is None if the shot wins the game."""

    pieces: int | None
    line: tuple[Move, ...]


def find_shot(before: Position, move: Move, depth: int, nodes: int) -> Shot | None:
    """The most that the other side forces within `depth` plies of `move`, counted from before it.

    If `nodes` run out, it is the most within the plies that were searched in full.
    """
    side, after, budget = before.turn.opponent, before.play(move), Budget(nodes)
    army = before.boards[0].bit_count()

    def gain(pieces: int) -> Search:
        return Search(after, side, aims.gain(side, before, pieces, budget), budget)

    pieces, won, more = 0, None, gain(1)
    with suppress(OutOfNodes):
        for plies in range(depth + 1):
            while more.forces_by(more.start, plies):
                pieces, won, more = pieces + 1, more, gain(pieces + 2)
                won.depth = plies
            more.depth = plies
    if won is None or more.depth < won.depth:
        return None
    budget.nodes = inf  # The line goes over ground that is searched already.
    line = _best_play(won, more)
    if pieces == army:
        return Shot(None, line)
    end = before.after([move, *line])
    shown = aims.lead(side, end.boards) - aims.lead(side, before.boards)
    return Shot(pieces, line) if shown == pieces else None


def taken_back(start: Position, line: Sequence[Move], side: Side, pieces: int) -> list[Move]:
    """If `line` seems to win `side` so many pieces, the moves that undo that straight away."""
    end = start.after(line)
    if aims.lead(side, end.boards) < aims.lead(side, start.boards) + pieces:
        return []
    undo = aims.regain(side.opponent, start, pieces, aims.too_dear(side, start))
    search = Search(end, side.opponent, undo, Budget(inf))
    return search.main_line() if search.succeeds(aims.KEPT_PLIES + 1) else []


def _best_play(won: Search, more: Search) -> tuple[Move, ...]:
    """The attacker keeps to `won`. The defender denies `more`, and holds out longest."""
    stage, line = won.start, list[Move]()

    def resistance(move: Move) -> tuple[bool, int]:
        after = stage.play(move)
        lasts = next(n for n in range(won.depth) if won.forces_by(after, after.ply + n))
        return not more.forces_by(after, more.depth), lasts

    while not won.settled(stage):
        attacking, moves = stage.position.turn is won.side, stage.position.legal_moves()
        line.append(won.choice(stage) if attacking else max(moves, key=resistance))
        stage = stage.play(line[-1])
    return tuple(line)
