"""Value the moves that a reader might guess, so that the page can answer at once."""

from __future__ import annotations

from itertools import accumulate

from checkers_rules import Position
from checkers_rules.engine import rank_moves
from checkers_rules.teaching.coach import REPEATS, capped

NODES_A_GAME = 600_000
NODES_A_MOVE = 60_000
AS_GOOD = 10
"""In hundredths of a man. The engine's values move by about this much from depth to depth."""
_RESULTS = ("loss", "draw", "win")

Value = tuple[int, str | None]
"""A move's score, and its result if that is proved."""


def judge_guesses(fen: str, moves: tuple[str, ...], nodes: int) -> dict[str, str]:
    """The verdicts on the moves that could be played instead of the last of `moves`."""
    *history, position = accumulate(moves[:-1], Position.play, initial=Position.from_fen(fen))
    *_, ranking = filter(None, rank_moves(position, history=history, nodes=nodes, repeats=REPEATS))
    values = {str(each.move): (capped(each), each.result) for each in ranking}
    played = values.pop(moves[-1])
    return {move: said for move, value in values.items() if (said := _verdict(value, played))}


def _verdict(guessed: Value, played: Value) -> str | None:
    (score, result), (standard, needed) = guessed, played
    if result and needed:
        return "proved" if _RESULTS.index(result) >= _RESULTS.index(needed) else "refuted"
    if result == "win":
        return "proved"
    return "good" if result != "loss" and score >= standard - AS_GOOD else None
