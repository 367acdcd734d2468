"""Go over a game: who stood better after each move, and which moves were mistakes."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ..engine import search
from ..game import Game
from ..openings.book import book_moves
from ..position import Position
from ..sides import Side
from .coach import MISTAKE, REPEATS, SCORE_CAP, Mistake, capped, find_mistake, last_answer

CAREFUL_NODES = 30_000
_BRIEF_PER_CAREFUL = 5  # So many brief searches cost as much as a careful one.
_MOST_MISTAKES = 3  # A beginner's game has a dozen, which would crowd all else out of a review.


class Annotation(NamedTuple):
    scores: list[int]
    """Of each position, for its own side to move. The opening book's, where it has one."""
    mistakes: dict[int, Mistake]
    """By ply, from 0."""


def annotate_game(
    game: Game, nodes: int = CAREFUL_NODES
) -> Generator[float | None, None, Annotation]:
    """Search each position briefly, and each doubtful move for `nodes`. Yields the share done."""
    positions, moves = game.positions, game.moves
    # First, since a browser starts the job again whenever it must fetch a piece of the book.
    booked = [book_moves(position) for position in positions]
    scores, brief = [], max(1, nodes // _BRIEF_PER_CAREFUL)
    for ply in range(len(positions)):
        scores.append((yield from _score(positions[: ply + 1], brief)))
        yield 0.6 * (ply + 1) / len(positions)

    mistakes = {}
    for ply, move in enumerate(moves):
        # A brief search may see a shot two plies late, so the move before is doubtful too.
        later = min(-score for score in scores[ply + 1 : ply + 4 : 2])
        if scores[ply] - later < MISTAKE // 2:
            continue
        if mistake := (yield from find_mistake(positions[: ply + 1], move, nodes)):
            scores[ply + 1] = -capped(mistake.played)
            mistakes[ply] = mistake
        yield 0.6 + 0.4 * (ply + 1) / len(moves)
    for ply, valued in enumerate(booked):
        if valued and ply - 1 not in mistakes:
            scores[ply] = max(-SCORE_CAP, min(SCORE_CAP, valued[0].score))
    return Annotation(scores, mistakes)


def costliest_mistakes(
    game: Game, side: Side, first_ply: int
) -> Generator[float | None, None, dict[int, Mistake]]:
    """The few worst mistakes of `side` from `first_ply` on, by ply and in the order of play."""
    _, mistakes = yield from annotate_game(game)
    own = [ply for ply in mistakes if ply >= first_ply and game.positions[ply].turn is side]
    worst = sorted(own, key=lambda ply: -mistakes[ply].cost)[:_MOST_MISTAKES]
    return {ply: mistakes[ply] for ply in sorted(worst)}


def _score(positions: Sequence[Position], nodes: int) -> Generator[None, None, int]:
    *history, now = positions
    if not now.legal_moves():
        return -SCORE_CAP
    best = yield from last_answer(search(now, history=history, nodes=nodes, repeats=REPEATS))
    return capped(best)
