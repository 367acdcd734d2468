"""Positions and moves, as a board takes them.

A description tells the board everything about a position, so that JavaScript needs no rules:

``fen``, ``turn``
    The position, and the name of the side to move.
``moves``
    Each legal move's ``text``, ``path``, ``captures``, the ``fen`` after it and what to ``say``.
    A move that crowns has ``touch``: refusals that replace the next position's.
``touch``
    For each square number (0 is a light square), the letter of the reason that no move starts
    there, or a dot. `reasons` has the sentence for each letter.
``hops``
    For each piece of the side to move, the same for each square it might be sent to, and the
    square that a refused jump passes over.
``outcome``, ``claim``, ``news``
    Present when the game is over or a draw can be claimed; ``news`` says so in words. A claim
    has a ``move`` if that must be played first.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from .. import explain, notation
from ..bitboards import legal_moves, play
from ..explain import Refusal
from ..game import Game, Outcome, outcome_of
from ..moves import Move
from ..position import Position
from ..squares import SQUARES, Side, steps
from .refusals import LETTERS, describe_hops, describe_touches

Json = dict[str, Any]


def describe(position: Position) -> Json:
    """What a board needs to know about `position`, whatever came before it."""
    moves = position.legal_moves()
    description: Json = {
        "fen": position.fen(),
        "turn": str(position.turn),
        "moves": [_describe_legal(position, move) for move in moves],
        "touch": describe_touches(position),
        "hops": describe_hops(position, bool(moves[0].captures)) if moves else {},
    }
    if not moves:
        description.update(describe_outcome(outcome_of(position)))
    return description


def describe_move(position: Position, move: Move) -> Json:
    """What a board needs to show `move` being played."""
    position.play(move)  # refuses an illegal one
    return _describe_legal(position, move)


def _describe_legal(position: Position, move: Move) -> Json:
    boards = position.boards
    description = _told(move, boards[3], position.crowns(move)).copy()
    description["fen"] = notation.write_fen(play(boards, move))
    return description


@lru_cache(maxsize=4096)
def _told(move: Move, black: bool, crowned: bool) -> Json:
    """The part of a move's description that is the same in every position."""
    description: Json = {
        "text": str(move),
        "path": move.path,
        "captures": move.captures,
        "fen": None,
        "say": explain.tell_move(Side.BLACK if black else Side.WHITE, move, crowned),
    }
    if crowned:
        description["touch"] = {move.destination: LETTERS[Refusal.CROWNED]}
    return description


def describe_line(position: Position, moves: Iterable[Move]) -> list[Json]:
    """`describe_move` for each of a sequence of moves."""
    described = []
    for move in moves:
        described.append(describe_move(position, move))
        position = position.play(move)
    return described


def describe_game(fen: str, moves: list[str]) -> Json:
    """The position after `moves`, with any draw that they allow a player to claim."""
    game = replay(fen, moves)
    description = describe(game.position)
    if reason := game.claimable_draw():
        description.update(claim={"reason": reason.value}, news=explain.tell_claim(reason))
        return description
    for move in game.position.legal_moves():
        if reason := game.claimable_draw(move):
            claim = {"reason": reason.value, "move": describe_move(game.position, move)}
            return description | {"claim": claim, "news": explain.tell_claim(reason, move)}
    return description


def replay(fen: str, moves: list[str]) -> Game:
    """The game that a request names by its start and its moves."""
    game = Game(Position.from_fen(fen))
    for move in moves:
        game.play(move)
    return game


def opening_plies(start: Position) -> dict[str, Json]:
    """Descriptions by FEN, enough to play two plies from `start` and to see them end the game."""
    positions = [start, start.with_turn(start.turn.opponent)]
    for move in start.legal_moves():
        reply = start.play(move)
        positions += [reply, *_endings(reply)]
    return {description["fen"]: description for description in map(describe, positions)}


def _endings(position: Position) -> list[Position]:
    """The finished games that are one move away."""
    own, other, kings, black_to_move = boards = position.boards
    moves = position.legal_moves()
    if moves and not moves[0].captures:
        ways_out = {move.path[1] for move in legal_moves((other, own, kings, not black_to_move))}
        if len(ways_out) > 1:
            return []  # A step blocks only one square.
    ends = [play(boards, move) for move in moves]
    return [Position.from_boards(end) for end in ends if not legal_moves(end)]


def reasons() -> dict[str, Json]:
    """The name and sentence of each refusal, by its letter."""
    return {LETTERS[refusal]: {"name": refusal.slug, "say": refusal.value} for refusal in Refusal}


def numbering() -> dict[int, Json]:
    """For each square of the numbering key, where each side's man steps from it."""
    return {
        square: {
            "black": steps(square, Side.BLACK),
            "white": steps(square, Side.WHITE),
            "say": explain.tell_square(square),
        }
        for square in SQUARES
    }


def describe_outcome(outcome: Outcome | None) -> Json:
    """The fields that say how a game ended, if it has."""
    if outcome is None:
        return {}
    winner = str(outcome.winner) if outcome.winner else None
    return {
        "outcome": {"winner": winner, "reason": outcome.reason.value, "result": outcome.result},
        "news": explain.tell_outcome(outcome),
    }
