"""Positions and moves, as a board takes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..errors import GameError
from ..game import Game, Outcome, outcome_of
from ..moves import Move
from ..notation import is_open, read_squares
from ..phrases import phrase
from ..position import Position
from ..sides import Side
from ..teaching.refusals import DUTIES, Refusal
from ..variants import AMERICAN, Variant
from .refusals import LETTERS, crowning_letter, describe_touches, list_hops
from .shapes import Chains, Description, News, Operations, Ply

_MOST_IN_WORDS = 9


def describe(position: Position) -> Description:
    """What a board needs to know about `position`, whatever came before it."""
    description: Description = {
        "fen": position.key(),
        "moves": [describe_move(position, move) for move in position.legal_moves()],
        "touch": describe_touches(position),
        "hops": {path: (letters, dict(jumps)) for path, letters, jumps in list_hops(position)},
    }
    outcome = outcome_of(position)
    news: News = describe_outcome(outcome) if outcome else {}
    return {**description, **describe_chains(position), **news}


def describe_chains(position: Position) -> Chains:
    """What a board needs beyond the moves, while a capture of several pieces is entered."""
    moves, variant = position.legal_moves(), position.variant
    if variant.tuned or not any(len(move.captures) > 1 for move in moves):
        return {}
    chains: Chains = {"staying": True}
    others = [(route, move) for route, move in position.routes().items() if route is not move]
    if others:
        chains["routes"] = [(moves.index(move), each.path, each.captures) for each, move in others]
    if variant.crowns_in_passing:
        chains["crowning"] = variant.grid.king_row[position.turn]
    if variant.priorities:
        count = len(moves[0].captures)
        in_words = count <= _MOST_IN_WORDS
        chains["takes"] = phrase(f"count.{count}") if in_words else phrase("count.many", n=count)
    return chains


def describe_move(position: Position, move: Move) -> Ply:
    """What a board needs to show `move` being played."""
    fen = position.play(move).key()
    ply: Ply = {"text": str(move), "path": move.path, "captures": move.captures, "fen": fen}
    if position.crowns(move):
        ply["touch"] = {move.destination: crowning_letter(position.variant)}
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
    if is_open(fen) and moves:
        piece = start.pieces().get(read_squares(moves[0], start.variant.grid)[0])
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


def reasons(refusals: Iterable[Refusal] = Refusal) -> dict[str, dict[str, object]]:
    """The name of each refusal by its letter, and whether it is a `duty` to capture."""
    return {
        LETTERS[each]: {"name": each.slug, **({"duty": 1} if each in DUTIES else {})}
        for each in refusals
    }


def numbering(variant: Variant = AMERICAN) -> dict[int, dict[str, tuple[int, ...]]]:
    """For each square of the numbering key, where each side's man steps from it."""
    grid = variant.grid
    return {at: {side.value: grid.steps(at, side) for side in Side} for at in grid.squares}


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
