"""What the engine's numbers mean to a learner: verdicts, shots and mistakes."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from ..engine import Analysis, rank_moves
from ..moves import Move
from ..phrases import Phrase, phrase
from ..position import Position

SCORE_CAP = 400
"""Scores are capped here: past four men, a bigger lead is no better."""
MISTAKE = 50
"""The least that the engine charges for a man given away, which is in the opening."""

_Value = TypeVar("_Value")


class Mistake(NamedTuple):
    played: Analysis
    best: Analysis

    @property
    def cost(self) -> int:
        return capped(self.best) - capped(self.played)


def finish(job: Iterator[_Value | None]) -> Generator[None, None, _Value]:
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


def find_mistake(
    positions: Sequence[Position], move: Move, nodes: int
) -> Generator[None, None, Mistake | None]:
    """Compare `move`, played in the last of `positions`, with the best move there."""
    *history, position = positions
    if len(position.legal_moves()) < 2:
        return None
    ranking = yield from finish(rank_moves(position, history=history, nodes=nodes))
    mistake = Mistake(next(each for each in ranking if each.move == move), ranking[0])
    return mistake if mistake.cost >= MISTAKE else None


def shot_in(position: Position, line: Sequence[Move]) -> tuple[Sequence[Move], int]:
    """The part of `line` in which the side to move loses pieces for good, and how many it loses.

    The count is 0 if the line loses none.
    """
    positions = list(accumulate(line, Position.play, initial=position))
    gains = [len(move.captures) * (1 if ply % 2 else -1) for ply, move in enumerate(line)]
    lost = list(accumulate(gains, initial=0))
    for ply in range(2, len(line) + 1):
        pending = any(move.captures for move in positions[ply].legal_moves())
        if lost[ply] > 0 and lost[-1] > 0 and not pending:
            return line[:ply], lost[ply]
    return line, max(0, lost[-1])


def tell_value(analysis: Analysis) -> Phrase:
    """A move's value for its player, in a few characters: ``+0.4``, ``wins in 61``."""
    if analysis.result:
        return phrase(f"analysis.value.{analysis.result}", count=analysis.plies or 0)
    return phrase("analysis.value.estimate", men=f"{round(analysis.score / 100, 1) + 0.0:+.1f}")


def tell_verdict(position: Position, best: Analysis) -> Phrase:
    """Who stands better, given the best move."""
    leader = position.turn if capped(best) > 0 else position.turn.opponent
    if best.result == "draw":
        return phrase("analysis.draw")
    if best.result:
        return phrase("analysis.win", side=leader, count=best.plies)
    if abs(best.score) < MISTAKE // 2:
        return phrase("analysis.level")
    return phrase("analysis.ahead", side=leader, men=f"{abs(best.score) / 100:.1f}")


def tell_mistake(position: Position, mistake: Mistake) -> Phrase:
    played, best = mistake
    harm = "loses" if played.result == "loss" else "slip" if best.result == "win" else "costs"
    men = max(1, round(mistake.cost / 100))
    return phrase(f"play.mistake.{harm}", side=position.turn, move=played.move, count=men)
