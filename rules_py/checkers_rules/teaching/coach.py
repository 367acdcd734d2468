"""What the engine's numbers mean to a learner: verdicts, shots and mistakes."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..endgames import probe
from ..engine import Analysis, rank_moves
from ..engine.endings import ENDING
from ..game import REPETITIONS, Game
from ..moves import Move
from ..openings.book import book_moves
from ..phrases import Phrase, phrase
from ..position import Position

SCORE_CAP = 400
"""Scores are capped here: past four men, a bigger lead is no better."""
REPEATS = REPETITIONS - 1  # Only a position that has come so often is a draw if it comes again.
MISTAKE = 50
"""A move that loses so much is a mistake. In the opening, a man may be worth no more."""

_PLIES_BEFORE_AGREEING = 30  # With the whole game ahead, a level score is no reason to stop.

_Value = TypeVar("_Value")


class Mistake(NamedTuple):
    played: Analysis
    best: Analysis

    @property
    def cost(self) -> int:
        return capped(self.best) - capped(self.played)


def last_answer(job: Iterator[_Value | None]) -> Generator[None, None, _Value]:
    """Run one of the engine's generators, pausing when it does, and return its last answer."""
    last = None
    for found in job:
        last = found or last
        yield None
    assert last is not None
    return last


def capped(analysis: Analysis) -> int:
    """The score of a move, within `SCORE_CAP` either way."""
    exact = {"win": SCORE_CAP, "loss": -SCORE_CAP, "draw": 0}
    return exact.get(analysis.result or "", max(-SCORE_CAP, min(SCORE_CAP, analysis.score)))


def would_claim_draw(best: Analysis) -> bool:
    """Whether the engine takes a draw that the rules allow it, when `best` is its move."""
    return capped(best) < MISTAKE


def would_accept_draw(game: Game, best: Analysis) -> bool:
    """Whether the engine accepts a draw from the side to move, whose `best` move it has found."""
    settled = len(game.moves) >= _PLIES_BEFORE_AGREEING or len(game.position.pieces()) <= ENDING
    return capped(best) >= (-MISTAKE // 2 if settled else MISTAKE)


def find_mistake(
    positions: Sequence[Position], move: Move, nodes: int
) -> Generator[None, None, Mistake | None]:
    """Compare `move`, played in the last of `positions`, with the best move there."""
    *history, position = positions
    if len(position.legal_moves()) < 2:
        return None
    ranking = yield from last_answer(
        rank_moves(position, history=history, nodes=nodes, repeats=REPEATS)
    )
    mistake = Mistake(next(each for each in ranking if each.move == move), ranking[0])
    if mistake.cost < MISTAKE:
        return None
    # The book has looked further than this search, but gives way to a proof.
    proved = mistake.played.result or mistake.best.result
    return mistake if proved or not _book_holds_sound(position, move) else None


def _book_holds_sound(position: Position, move: Move) -> bool:
    valued = book_moves(position)
    return any(each.move == move and valued[0].score - each.score < MISTAKE for each in valued)


def tell_value(analysis: Analysis) -> Phrase:
    """A move's value for its player, in a few characters: ``+0.4``, ``wins in 61``."""
    if analysis.result:
        return phrase(f"analysis.value.{analysis.result}", count=analysis.plies or 0)
    return phrase("analysis.value.estimate", men=f"{round(analysis.score / 100, 1) + 0.0:+.1f}")


def tell_book_value(score: int) -> Phrase:
    """Sound openings differ by less than a tenth of a man, so it has two places: ``+0.06``."""
    return phrase("lines.book-value", men=f"{score / 100:+.2f}")


def tell_draw_by_rule(game: Game, best: Analysis) -> Phrase | None:
    """The draw that can be claimed now, or the rule that spoils a win of the tables."""
    if game.claimable_draw():
        return phrase("analysis.claimable")
    position = game.position
    if best.result == "draw" and (known := probe(position)) and known.plies:
        winner = position.turn if known.result == "win" else position.turn.opponent
        timely = probe(position, game.count) == known
        return phrase("analysis.repeats" if timely else "analysis.too-late", side=winner)
    return None


def tell_verdict(position: Position, ranking: Sequence[Analysis]) -> Phrase:
    """Who stands better, given every move's value."""
    best = ranking[0]
    leader = position.turn if capped(best) > 0 else position.turn.opponent
    if best.result == "draw":  # A move that is only estimated may yet win.
        return phrase("analysis.draw" if all(each.result for each in ranking) else "analysis.level")
    if best.result:
        return phrase("analysis.win", side=leader, count=best.plies)
    if abs(best.score) < MISTAKE // 2:
        return phrase("analysis.level")
    return phrase("analysis.ahead", side=leader, men=f"{abs(best.score) / 100:.1f}")


def tell_mistake(position: Position, mistake: Mistake) -> Phrase:
    played, best = mistake
    if played.result == "loss":
        harm = "loses"
    elif best.result == "win":
        harm = "slip" if played.result == "draw" else "missed"
    else:
        harm = "costs"
    men = max(1, round(mistake.cost / 100))
    return phrase(f"play.mistake.{harm}", side=position.turn, move=played.move, count=men)
