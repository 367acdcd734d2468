"""Positions and moves, as a board takes them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..errors import GameError
from ..game import Game, Outcome, outcome_of
from ..moves import Move
from ..notation import is_open
from ..phrases import phrase
from ..position import Position
from ..sides import Side
from ..squares import SQUARES, steps
from ..teaching.refusals import Refusal
from .refusals import LETTERS, describe_touches, list_hops
from .shapes import Description, News, Operations, Ply


def describe(position: Position) -> Description:
    """What a board needs to know about `position`, whatever came before it."""
    description: Description = {
        "fen": position.key(),
        "moves": [describe_move(position, move) for move in position.legal_moves()],
        "touch": describe_touches(position),
        "hops": {origin: (letters, dict(jumps)) for origin, letters, jumps in list_hops(position)},
    }
    if outcome := outcome_of(position):
        return {**description, **describe_outcome(outcome)}
    return description


def describe_move(position: Position, move: Move) -> Ply:
    """What a board needs to show `move` being played."""
    fen = position.play(move).key()
    ply: Ply = {"text": str(move), "path": move.path, "captures": move.captures, "fen": fen}
    if position.crowns(move):
        ply["touch"] = {move.destination: LETTERS[Refusal.CROWNED]}
    return ply


def describe_line(position: Position, moves: Sequence[Move]) -> list[Ply]:
    """`describe_move` for each of a sequence of moves."""
    return list(map(describe_move, position.along(moves), moves))


def describe_game(fen: str, moves: list[str]) -> Description:
    """The position after `moves`, with any draw that they allow a player to claim."""
    game = replay(fen, moves)
    description = describe(game.position)
    for move in (None, *game.position.legal_moves()):
        if reason := game.claimable_draw(move):
            description["claim"] = {"reason": reason.value}
            description["news"] = phrase("claim.now", reason=reason)
            if move:
                description["claim"]["move"] = describe_move(game.position, move)
                description["news"] = phrase("claim.after", reason=reason, move=move)
            break
    return description


def replay(fen: str, moves: list[str]) -> Game:
    """The game that a request names by its start and its moves, which settle an open turn."""
    start = Position.from_fen(fen)
    if is_open(fen) and moves and (first := re.match("[0-9]+", moves[0])):
        piece = start.pieces().get(int(first[0]))
        start = start.with_turn(piece.side) if piece else start
    return Game.from_moves(start, moves)


def replay_unfinished(fen: str, moves: list[str]) -> Game:
    """As `replay`, for a request about the next move."""
    game = replay(fen, moves)
    if game.outcome:
        raise GameError("the game is over").saying("error.game-over")
    return game


def replay_moved(fen: str, moves: list[str]) -> Game:
    """As `replay`, for a request about the last move."""
    if not moves:
        raise GameError("no move has been played").saying("error.nothing-played")
    return replay(fen, moves)


def first_positions(start: Position) -> list[Position]:
    """The positions that a board needs for two plies from `start`, if those end the game too."""
    positions = [start, start.with_turn(start.turn.opponent)]
    for move in start.legal_moves():
        reply = start.play(move)
        positions += [reply, *_finishes(reply)]
    return positions


def _finishes(position: Position) -> list[Position]:
    """The positions after each move that ends the game."""
    boards, rules, moves = position.boards, position.variant.rules, position.legal_moves()
    own, other, kings, black = boards
    ways_out = rules.step_targets((other, own, kings, not black))
    if moves and not moves[0].captures and ways_out.bit_count() > 1:
        return []  # A step blocks only one square.
    after = (rules.play(boards, move) for move in moves)
    ended = (each for each in after if not (rules.step_targets(each) or rules.legal_moves(each)))
    return [Position.from_boards(each, position.variant) for each in ended]


def reasons() -> dict[str, dict[str, str]]:
    """The name of each refusal, by its letter."""
    return {LETTERS[refusal]: {"name": refusal.slug} for refusal in Refusal}


def numbering() -> dict[int, dict[str, tuple[int, ...]]]:
    """For each square of the numbering key, where each side's man steps from it."""
    return {square: {side.value: steps(square, side) for side in Side} for square in SQUARES}


def describe_outcome(outcome: Outcome) -> News:
    winner, reason = outcome
    news = phrase("outcome.draw", reason=reason)
    if winner:
        news = phrase(f"outcome.{reason.value}", winner=winner, loser=winner.opponent)
    name = str(winner) if winner else None
    return {
        "outcome": {"winner": name, "reason": reason.value, "result": outcome.result},
        "news": news,
    }


OPERATIONS: Operations = {"describe": describe_game}
