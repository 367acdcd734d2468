"""Value the moves that a reader might guess, so that the page can answer at once."""

from __future__ import annotations

from dataclasses import replace
from itertools import accumulate

from checkers_rules import Position
from checkers_rules.engine import rank_moves
from checkers_rules.teaching.coach import REPEATS, capped

from ...page.proofs import remembered
from .read import Games

NODES_A_GAME = 600_000
NODES_A_MOVE = 60_000
AS_GOOD = 10
"""In hundredths of a man. The engine's values move by about this much from depth to depth."""
_RESULTS = ("loss", "draw", "win")

Value = tuple[int, str | None]
"""A move's score, and its result if that is proved."""


def valued(games: Games) -> Games:
    """`games` with a verdict on each move that its reader could play instead of the game's."""
    board, guess = games.board, games.guess
    assert board.position
    assert guess
    positions = tuple(accumulate(board.score, Position.play, initial=board.position))
    nodes = min(NODES_A_MOVE, NODES_A_GAME // len(guess.choices))
    choices = []
    for choice in guess.choices:
        values = dict(_values(positions[: choice.ply + 1], nodes))
        played = values.pop(str(board.score[choice.ply]))
        verdicts = {move: said for move in values if (said := _verdict(values[move], played))}
        choices.append(replace(choice, verdicts=verdicts))
    return replace(games, guess=replace(guess, choices=tuple(choices)))


@remembered
def _values(positions: tuple[Position, ...], nodes: int) -> dict[str, Value]:
    *history, position = positions
    *_, ranking = filter(None, rank_moves(position, history=history, nodes=nodes, repeats=REPEATS))
    return {str(each.move): (capped(each), each.result) for each in ranking}


def _verdict(guessed: Value, played: Value) -> str | None:
    (score, result), (standard, needed) = guessed, played
    if result and needed:
        return "proved" if _RESULTS.index(result) >= _RESULTS.index(needed) else "refuted"
    if result == "win":
        return "proved"
    return "good" if result != "loss" and score >= standard - AS_GOOD else None
