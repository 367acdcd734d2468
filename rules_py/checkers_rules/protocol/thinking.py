"""The operations that need the engine. They are generators, so that they can be cancelled."""

from __future__ import annotations

import random
from collections.abc import Generator
from typing import TypeVar

from .. import coach, engine
from ..coach import capped, finish
from ..game import Game
from ..position import Position
from ..squares import Side
from .games import load
from .positions import Json, describe_line, describe_move, replay

_Value = TypeVar("_Value")
Job = Generator[Json | None, None, _Value]

_GLANCE_NODES = 6_000
_CAREFUL_NODES = 30_000
_HINT_SECONDS = 0.8
_ANALYSIS_SECONDS = 6.0
_LINE_SHOWN = 10
_PLIES_BEFORE_AGREEING = 30  # with the whole game ahead, a level score is no reason to stop


def ballot() -> Json:
    """A game that starts with a three-move opening drawn by lot."""
    return load(Position.start().fen(), list(random.choice(engine.BALLOTS)))


def reply(fen: str, moves: list[str], level: int) -> Job[Json]:
    """The engine's move, or its claim of a draw if it has one and stands no better."""
    game = replay(fen, moves)
    chosen = yield from finish(engine.play_level(game.position, level, history=_history(game)))
    if (reason := game.claimable_draw()) and capped(chosen) < coach.MISTAKE:
        return {"claim": {"reason": reason.value}}
    return {"move": describe_move(game.position, chosen.move)}


def hint(fen: str, moves: list[str]) -> Job[Json]:
    game = replay(fen, moves)
    best = yield from finish(
        engine.search(game.position, history=_history(game), seconds=_HINT_SECONDS)
    )
    return describe_move(game.position, best.move)


def offer(fen: str, moves: list[str]) -> Job[bool]:
    """Whether the engine accepts a draw that the side to move offers."""
    game = replay(fen, moves)
    best = yield from finish(
        engine.search(game.position, history=_history(game), nodes=_CAREFUL_NODES)
    )
    settled = len(moves) >= _PLIES_BEFORE_AGREEING or len(game.position.pieces()) <= 10
    return capped(best) >= (-coach.MISTAKE // 2 if settled else coach.MISTAKE)


def shot(fen: str, moves: list[str]) -> Job[Json | None]:
    """A warning if the last move lets the other side win pieces, with the line that does it."""
    game = replay(fen, moves)
    before, move = game.positions[-2], game.moves[-1]
    mistake = yield from coach.find_mistake(game.positions[:-1], move, _CAREFUL_NODES)
    if mistake is None:
        return None
    line, lost = coach.shot_in(before, mistake.played.line)
    if not lost:
        return None
    prize = "a piece" if lost == 1 else f"{lost} pieces"
    return {
        "say": f"Careful: after {move}, {game.position.turn} can win {prize}.",
        "line": describe_line(game.position, line[1:]),
    }


def review(fen: str, moves: list[str]) -> Job[Json]:
    """Black's score in each position of a game, and the mistakes. Updates give the share done."""
    game = replay(fen, moves)
    positions = game.positions
    scores = []  # each for its own side to move
    for ply, position in enumerate(positions):
        if position.legal_moves():
            job = engine.search(position, history=positions[:ply], nodes=_GLANCE_NODES)
            scores.append(capped((yield from finish(job))))
        else:
            scores.append(-coach.SCORE_CAP)
        yield {"done": 0.6 * (ply + 1) / len(positions)}

    mistakes = []
    for ply, move in enumerate(game.moves):
        # A glance may see a shot only two plies late, so the move before it is a suspect too.
        later = min(-score for score in scores[ply + 1 : ply + 4 : 2])
        if scores[ply] - later < coach.MISTAKE // 2:
            continue
        mistake = yield from coach.find_mistake(positions[: ply + 1], move, _CAREFUL_NODES)
        if mistake:
            scores[ply + 1] = -capped(mistake.played)
            mistakes.append(_describe_mistake(ply, positions[ply], mistake))
        yield {"done": 0.6 + 0.4 * (ply + 1) / len(moves)}
    signs = [1 if position.turn is Side.BLACK else -1 for position in positions]
    shares = [sign * score / coach.SCORE_CAP for sign, score in zip(signs, scores, strict=True)]
    return {"scores": shares, "mistakes": mistakes}


def analyse(fen: str, moves: list[str]) -> Job[Json | None]:
    """Every legal move's value and the best line. Each deeper search is an update."""
    game = replay(fen, moves)
    position, described = game.position, None
    for ranking in engine.rank_moves(position, history=_history(game), seconds=_ANALYSIS_SECONDS):
        if ranking is None:
            yield None
            continue
        best = ranking[0]
        described = {
            "verdict": coach.tell_verdict(position, best),
            "depth": None if all(each.result for each in ranking) else best.depth,
            "line": describe_line(position, best.line[:_LINE_SHOWN]),
            "moves": [
                {"move": describe_move(position, each.move), "value": coach.tell_value(each)}
                for each in ranking
            ],
        }
        yield described
    return described


def _history(game: Game) -> tuple[Position, ...]:
    return game.positions[:-1]


def _describe_mistake(ply: int, position: Position, mistake: coach.Mistake) -> Json:
    played, best = mistake
    if played.result == "loss":
        harm = "loses by force"
    elif best.result == "win":
        harm = "lets the win slip"
    else:
        men = max(1, round(mistake.cost / 100))
        harm = f"costs about {'a man' if men == 1 else f'{men} men'}"
    return {
        "ply": ply,
        "say": f"{position.turn}'s {played.move} {harm}. {best.move} was better.",
        "better": describe_line(position, best.line[: _LINE_SHOWN // 2]),
    }
