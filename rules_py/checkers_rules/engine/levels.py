"""Opponents of graded strength."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from ..errors import CheckersError, check_type, quoted
from ..moves import Move
from ..openings.book import book_moves
from ..position import Position
from .analysis import Analysis
from .deepening import check_seconds, rank_moves, search


class Level(NamedTuple):
    """An opponent. What a reader is told of it is in a site's catalogue."""

    name: str
    depth: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    noise: int = 0  # Each move is misjudged by up to this many hundredths of a man, either way.
    tables: bool = False
    book: bool = False


# Only the top level watches the clock, so the others play alike on every device.
LEVELS = (
    Level("Beginner", depth=1, noise=400),
    Level("Casual", depth=1, noise=72),
    Level("Club", depth=3, noise=28),
    Level("Expert", nodes=2_500),
    Level("Master", seconds=1.5, tables=True, book=True),
)


def play_level(
    position: Position,
    level: int,
    *,
    history: Iterable[Position] = (),
    seed: int | str | None = None,
) -> Iterator[Analysis | None]:
    """As `search`, for the move of a level, counted from 1. A `seed` repeats its choices."""
    if type(level) is not int or not 1 <= level <= len(LEVELS):
        raise CheckersError(f"the level must be from 1 to {len(LEVELS)}, not {quoted(level)}")
    check_type("seed", seed, int | float | str | bytes | None, "a number or text")
    _, depth, nodes, seconds, noise, tables, book = LEVELS[level - 1]
    # The position is part of the seed, so that one seed can serve a whole game.
    random = Random(None if seed is None else f"{seed} {position}")
    if noise:
        rankings = rank_moves(position, history=history, depth=depth, tables=tables)
        return _misjudge(rankings, noise, random)
    depth = 1 if _is_forced(position) else depth
    searched = search(
        position, history=history, seconds=seconds, nodes=nodes, depth=depth, tables=tables
    )
    return book_or(searched, position, random) if book else searched


def book_or(
    searched: Iterator[Analysis | None], position: Position, random: Random
) -> Iterator[Analysis | None]:
    """One of the book's moves, by lot, or outside the book what is `searched`."""
    if known := book_moves(position):
        ((move, score, _),) = random.choices(known, [each.share for each in known])
        yield Analysis(move, score, (move,), depth=0, nodes=0)
    else:
        yield from searched


def best_move(
    position: Position,
    seconds: float = 0.5,
    *,
    history: Iterable[Position] = (),
    nodes: int | None = None,
) -> Move:
    """A move from the book, or the strongest found before `seconds` or `nodes` run out.

    Raises `CheckersError` if the game is over.
    """
    check_seconds(seconds)
    depth = 1 if _is_forced(position) else None
    searched = search(position, history=history, seconds=seconds, nodes=nodes, depth=depth)
    move = None
    for analysis in book_or(searched, position, Random(str(position))):
        if analysis:
            move = analysis.move
    if move is None:
        raise CheckersError(f"the game is over, as {position.turn} has no legal move")
    return move


def _is_forced(position: object) -> bool:
    return isinstance(position, Position) and len(position.legal_moves()) == 1


def _misjudge(
    rankings: Iterator[list[Analysis] | None], noise: int, random: Random
) -> Iterator[Analysis | None]:
    for ranking in rankings:
        if ranking is None:
            yield None
        else:
            yield max(ranking, key=lambda each: each.score + random.uniform(-noise, noise))
