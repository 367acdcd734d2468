"""Strokes that start with a quiet move, from the moves that might have been made in real games."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from checkers_rules import Move, Position
from checkers_rules.pdn import Record
from checkers_rules.proof.aims import lead
from checkers_rules.puzzles import Puzzle, shot_in

from ..puzzles.deep import can_lead

_PIECES = range(7, 19)  # With more, an audit takes many seconds.
_MOST_MOVES = 10
_PLAIN_STEPS, _STROKE_STEPS = 2, 5
_GLANCE_NODES = 1_000
_LONGEST = 9


class Origin(NamedTuple):
    """The position comes from playing `move` after so many plies of the game."""

    game: Record
    ply: int
    move: Move


def strokes_in(games: Iterable[Record]) -> Iterator[tuple[Puzzle, Origin]]:
    seen: set[Position] = set()
    for game in games:
        for ply, before in enumerate(game.start.along(game.mainline())[:-1]):
            if before in seen or len(before.pieces()) not in _PIECES:
                continue
            seen.add(before)
            for move in before.legal_moves():
                if puzzle := stroke_in(before.play(move)):
                    yield puzzle, Origin(game, ply, move)


def stroke_in(position: Position) -> Puzzle | None:
    """With level forces, a gain that only one move wins. That move is quiet, and a stroke follows."""
    side = position.turn
    if lead(side, position.boards) or not can_lead(side, position, 1, _STROKE_STEPS):
        return None
    moves = position.legal_moves()
    if not 3 <= len(moves) <= _MOST_MOVES or can_lead(side, position, 1, _PLAIN_STEPS):
        return None
    winning = [move for move in moves if can_lead(side, position.play(move), 1, _STROKE_STEPS + 1)]
    if len(winning) != 1 or not is_quiet(position, winning[0]):
        return None
    puzzle = shot_in(position, _GLANCE_NODES, _LONGEST)
    return puzzle if puzzle and puzzle.solution[0] in winning and is_stroke(puzzle) else None


def is_quiet(position: Position, move: Move) -> bool:
    """Whether it takes nothing, gives nothing and attacks nothing."""
    after = position.play(move)
    next_moves = *after.legal_moves(), *after.with_turn(position.turn).legal_moves()
    return not any(each.captures for each in (move, *next_moves))


def is_stroke(puzzle: Puzzle) -> bool:
    """Whether the solver gives a piece away, and takes several in one turn."""
    own, replies = puzzle.solution[::2], puzzle.solution[1::2]
    gives = any(reply.captures and not move.captures for move, reply in zip(own, replies, strict=False))
    return gives and any(len(move.captures) > 1 for move in own)
