"""Strokes that start with a quiet move, from the moves that might have been made in real games."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from checkers_rules import Move, Position, Side
from checkers_rules.pdn import Record
from checkers_rules.proof.aims import lead
from checkers_rules.puzzles import Puzzle, shot_in

from ..puzzles.deep import can_lead

PIECES = {1: range(7, 19), 2: range(8, 15)}
"""How full a board is searched, by the plies from the game. Fuller ones cost much more."""
_MOST_MOVES = 10
_PLAIN_STEPS, _STROKE_STEPS, _SLOW_STEPS = 2, 5, 8
_GLANCE_NODES = 1_000
_LONGEST = 9


class Origin(NamedTuple):
    """The position comes from playing `moves` after so many plies of the game."""

    game: Record
    ply: int
    moves: tuple[Move, ...]


def strokes_in(games: Iterable[Record], plies: int) -> Iterator[tuple[Puzzle, Origin]]:
    """Those that lie so many plies away from a position of the games."""
    seen: set[Position] = set()
    for game in games:
        for ply, before in enumerate(game.root.position.along(game.mainline())[:-1]):
            if len(before.pieces()) not in PIECES[plies]:
                continue
            for moves, position in _lines(before, plies):
                if position not in seen and (puzzle := stroke_in(position)):
                    yield puzzle, Origin(game, ply, moves)
                seen.add(position)


def _lines(start: Position, plies: int) -> list[tuple[tuple[Move, ...], Position]]:
    if not plies:
        return [((), start)]
    return [
        ((*moves, move), position.play(move))
        for moves, position in _lines(start, plies - 1)
        for move in position.legal_moves()
    ]


def stroke_in(position: Position) -> Puzzle | None:
    """With level forces, only a quiet move wins a piece, and a stroke follows it."""
    side = position.turn
    if lead(side, position.boards) or not can_lead(side, position, 1, _STROKE_STEPS):
        return None
    moves = position.legal_moves()
    if not 3 <= len(moves) <= _MOST_MOVES or can_lead(side, position, 1, _PLAIN_STEPS):
        return None
    winning = [move for move in moves if can_lead(side, position.play(move), 1, _STROKE_STEPS + 1)]
    if len(winning) != 1 or not is_quiet(position, winning[0]):
        return None
    others = (position.play(move) for move in moves if move not in winning)
    if any(can_lead(side, each, 1, _SLOW_STEPS) for each in others):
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
    gives = any(
        reply.captures and not move.captures for move, reply in zip(own, replies, strict=False)
    )
    return gives and any(len(move.captures) > 1 for move in own)


def idea_of(start: Position, solution: Sequence[Move]) -> list[int]:
    """The squares of its first move and its longest jump, as Black would play them."""
    own = solution[::2]
    squares = [*own[0].path, *max(own, key=lambda move: len(move.captures)).path]
    return squares if start.turn is Side.BLACK else list(map(start.variant.grid.opposite, squares))
