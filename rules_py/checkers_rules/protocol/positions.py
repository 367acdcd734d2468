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
from functools import cache
from typing import Any

from .. import explain
from ..explain import LIGHT, Refusal
from ..game import Game, Outcome, outcome_of
from ..moves import Move, Piece
from ..position import Position
from ..squares import SQUARES, Side, jumped_square, steps

Json = dict[str, Any]
_Hops = tuple[str, dict[int, int | None]]

_LETTERS: dict[Refusal | None, str] = {
    None: ".",
    **{refusal: chr(ord("a") + index) for index, refusal in enumerate(Refusal)},
}
_MOST_PATTERNS = 20_000  # about 8 MB; kings in a crowd could make millions
_known_hops: dict[tuple[object, ...], _Hops] = {}


def describe(position: Position) -> Json:
    """What a board needs to know about `position`, whatever came before it."""
    moves = position.legal_moves()
    turn = position.turn
    pieces = position.pieces()
    must_capture = bool(moves and moves[0].captures)
    description: Json = {
        "fen": position.fen(),
        "turn": str(turn),
        "moves": [describe_move(position, move) for move in moves],
        "touch": "".join(map(_LETTERS.__getitem__, explain.refuse_touches(position))),
        "hops": {
            square: _hops(position, pieces, square, must_capture)
            for square, piece in pieces.items()
            if moves and piece.side is turn
        },
    }
    if not moves:
        description.update(describe_outcome(outcome_of(position)))
    return description


def describe_move(position: Position, move: Move) -> Json:
    """What a board needs to show `move` being played."""
    crowned = position.crowns(move)
    description: Json = {
        "text": str(move),
        "path": move.path,
        "captures": move.captures,
        "fen": position.play(move).fen(),
        "say": explain.tell_move(position.turn, move, crowned),
    }
    if crowned:
        description["touch"] = {move.destination: _LETTERS[Refusal.CROWNED]}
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
        positions.append(reply)
        positions += [end for end in map(reply.play, reply.legal_moves()) if not end.legal_moves()]
    return {position.fen(): describe(position) for position in positions}


def reasons() -> dict[str, Json]:
    """The name and sentence of each refusal, by its letter."""
    return {_LETTERS[refusal]: {"name": refusal.slug, "say": refusal.value} for refusal in Refusal}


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


def _hops(position: Position, pieces: dict[int, Piece], origin: int, must_capture: bool) -> _Hops:
    # Only the pieces within a jump matter, and those patterns recur on nearly every board.
    piece = pieces[origin]
    pattern = (origin, piece, must_capture, *map(pieces.get, _reach(origin, piece)))
    if pattern not in _known_hops:
        if len(_known_hops) >= _MOST_PATTERNS:
            _known_hops.clear()
        refusals = [explain.refuse_hop(position, origin, target) for target in (LIGHT, *SQUARES)]
        jumps = {
            target: jumped_square(origin, target)
            for target in SQUARES
            if refusals[target] in (Refusal.OWN_PIECE, Refusal.LANDING_TAKEN)
        }
        _known_hops[pattern] = "".join(map(_LETTERS.__getitem__, refusals)), jumps
    return _known_hops[pattern]


@cache
def _reach(origin: int, piece: Piece) -> tuple[int, ...]:
    """The squares that `piece` could step to, jump over or land on."""
    sides = tuple(Side) if piece.king else (piece.side,)
    near = [square for side in sides for square in steps(origin, side)]
    far = [square for square in SQUARES if jumped_square(origin, square) in near]
    return (*near, *far)
