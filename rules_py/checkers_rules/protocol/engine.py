"""The operations that need the engine. They are generators, so that they can be cancelled."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import TypedDict

from .. import engine
from ..openings.book import book_moves
from ..phrases import Phrase, phrase
from ..position import Position
from ..proof.shots import find_shot
from ..sides import Side
from ..teaching import coach
from ..teaching.annotation import CAREFUL_NODES, annotate_game
from ..teaching.coach import last_answer
from .games import load
from .positions import describe_line, describe_move, replay, replay_moved, replay_unfinished
from .shapes import Claim, Job, Loaded, Operations, Ply

_SHOT_PLIES = 11
_HINT_SECONDS = 0.8
_ANALYSIS_SECONDS = 6.0
_BETTER_PLIES = 5


class Reply(TypedDict, total=False):
    move: Ply
    claim: Claim


class Remark(TypedDict):
    """What the coach says of move number `ply`, from 0, and the line that shows it."""

    ply: int
    say: Phrase
    line: list[Ply]


class BookValue(TypedDict):
    """What the opening book makes of a move, for its player."""

    move: str
    value: Phrase


class Annotations(TypedDict):
    """`scores` run from -1 when White is winning to 1 when Black is.

    `book` has the opening book's moves in each position, the best first.
    """

    scores: list[float]
    mistakes: list[Remark]
    book: list[list[BookValue]]


class MoveValue(TypedDict):
    """The `line` is the expected play, from `move` on. It `ends` if no move can follow it."""

    move: Ply
    value: Phrase
    line: list[Ply]
    ends: bool


class Report(TypedDict):
    """There is no `depth` if every value is exact. `lead` is Black's, in hundredths of a man."""

    verdict: Phrase
    depth: int | None
    lead: int
    moves: list[MoveValue]
    book: list[BookValue]


def ballot() -> Loaded:
    """A game that starts with an opening drawn by lot from the tournament deck."""
    return load(Position.start().key(), list(random.choice(engine.DECK)))


def reply(fen: str, moves: list[str], level: int) -> Job[None, Reply]:
    """The engine's move, or its claim of a draw if it has one and stands no better."""
    game = replay_unfinished(fen, moves)
    # A player that is ahead should not repeat even once.
    chosen = yield from last_answer(
        engine.play_level(game.position, level, history=game.positions[:-1])
    )
    if (reason := game.claimable_draw()) and coach.would_claim_draw(chosen):
        return {"claim": {"reason": reason.value}}
    return {"move": describe_move(game.position, chosen.move)}


def hint(fen: str, moves: list[str]) -> Job[None, Ply]:
    game = replay_unfinished(fen, moves)
    best = yield from last_answer(_search(game.positions, seconds=_HINT_SECONDS))
    return describe_move(game.position, best.move)


def offer(fen: str, moves: list[str]) -> Job[None, bool]:
    """Whether the engine accepts a draw that the side to move offers."""
    game = replay_unfinished(fen, moves)
    best = yield from last_answer(_search(game.positions, nodes=CAREFUL_NODES))
    return coach.would_accept_draw(game, best)


def shot(fen: str, moves: list[str]) -> Job[None, Remark | None]:
    """A warning if the last move lets the other side win pieces, with the line that does it."""
    game = replay_moved(fen, moves)
    before, move = game.positions[-2], game.moves[-1]
    mistake = yield from coach.find_mistake(game.positions[:-1], move, CAREFUL_NODES)
    found = mistake and find_shot(before, move, _SHOT_PLIES, CAREFUL_NODES)
    if not found:
        return None
    code = "play.shot" if found.pieces else "play.shot-wins"
    say = phrase(code, move=move, side=game.position.turn, count=found.pieces or 0)
    return {"ply": len(moves) - 1, "say": say, "line": describe_line(game.position, found.line)}


def annotate(fen: str, moves: list[str]) -> Job[float, Annotations]:
    """Black's score in each position of a game, and the mistakes. Updates give the share done."""
    game = replay(fen, moves)
    positions = game.positions
    scores, found = yield from annotate_game(game)
    mistakes = [_remark(ply, positions[ply], mistake) for ply, mistake in found.items()]
    signs = [1 if position.turn is Side.BLACK else -1 for position in positions]
    shares = [sign * score / coach.SCORE_CAP for sign, score in zip(signs, scores, strict=True)]
    return {"scores": shares, "mistakes": mistakes, "book": list(map(_book_values, positions))}


def weigh(fen: str, moves: list[str]) -> Job[None, Remark | None]:
    """What a review would say against the last move, if anything."""
    game = replay_moved(fen, moves)
    mistake = yield from coach.find_mistake(game.positions[:-1], game.moves[-1], CAREFUL_NODES)
    return mistake and _remark(len(moves) - 1, game.positions[-2], mistake)


def _remark(ply: int, position: Position, mistake: coach.Mistake) -> Remark:
    better = describe_line(position, mistake.best.line[:_BETTER_PLIES])
    return {"ply": ply, "say": coach.tell_mistake(position, mistake), "line": better}


def analyse(fen: str, moves: list[str]) -> Job[Report, Report | None]:
    """Every legal move's value and the best line. Each deeper search is an update."""
    game = replay_unfinished(fen, moves)
    *history, position = game.positions
    book = _book_values(position)
    job = engine.rank_moves(
        position, history=history, seconds=_ANALYSIS_SECONDS, repeats=coach.REPEATS
    )
    described: Report | None = None
    for ranking in job:
        if ranking is None:
            yield None
            continue
        best = ranking[0]
        described = {
            "verdict": coach.tell_draw_by_rule(game, best) or coach.tell_verdict(position, ranking),
            "depth": None if all(each.result for each in ranking) else best.depth,
            "lead": best.score if position.turn is Side.BLACK else -best.score,
            "moves": [_move_value(position, each) for each in ranking],
            "book": book,
        }
        yield described
    return described


def _move_value(position: Position, analysis: engine.Analysis) -> MoveValue:
    line = describe_line(position, analysis.line)
    ends = not Position.from_fen(line[-1]["fen"]).legal_moves()
    return {"move": line[0], "value": coach.tell_value(analysis), "line": line, "ends": ends}


def _book_values(position: Position) -> list[BookValue]:
    return [
        {"move": str(each.move), "value": coach.tell_book_value(each.score)}
        for each in book_moves(position)
    ]


def _search(
    positions: Sequence[Position], seconds: float | None = None, nodes: int | None = None
) -> Iterator[engine.Analysis | None]:
    *history, now = positions
    return engine.search(now, history=history, seconds=seconds, nodes=nodes, repeats=coach.REPEATS)


OPERATIONS: Operations = {
    each.__name__: each for each in (ballot, reply, hint, offer, shot, annotate, weigh, analyse)
}
