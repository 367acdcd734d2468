"""Positions that may make puzzles. Weak levels play, since shots come from mistakes."""

import random
from collections.abc import Iterator
from contextlib import suppress

from checkers_rules import CheckersError, Game, Position, engine
from checkers_rules.endgames import SMALL
from checkers_rules.proof.aims import lead
from checkers_rules.puzzles import Puzzle, ending_in, shot_in
from checkers_rules.variants import Variant

from .deep import can_lead

LONGEST_SHOT = 9
_MOST_PIECES, _MOST_MOVES = 24, 12  # With more of either, an audit takes many seconds.
_GLANCE_NODES = 300
_SIEVE_STEPS = 3, 6
_ENDINGS_A_GAME = 40
_RANDOM_PLIES = 3
_LONGEST_GAME = 140
_LONGEST_LULL = 20


def found_in(variant: Variant, seed: str) -> list[Puzzle]:
    """One puzzle of each theme from the moves that might have been made in a game, and endings."""
    rng = random.Random(seed)
    positions = engine_game(variant, rng).positions
    roomy = (each for each in positions if len(each.pieces()) <= _MOST_PIECES)
    nearby = dict.fromkeys(each.play(move) for each in roomy for move in each.legal_moves())
    # A shot lasts for many positions, so each first move is tried once.
    candidates = {move: each for each in nearby if (move := only_shot(each))}
    shots = (shot_in(each, _GLANCE_NODES, LONGEST_SHOT) for each in candidates.values())
    found = filter(None, [*shots, *map(ending_in, endings(rng) if variant.has_tables else ())])
    return list({puzzle.theme: puzzle for puzzle in found}.values())


def engine_game(variant: Variant, rng: random.Random) -> Game:
    game = Game(Position.start(variant))
    for _ in range(_RANDOM_PLIES):
        game.play(rng.choice(game.position.legal_moves()))
    while is_worth_playing_on(game):
        seed = str(rng.random())
        job = engine.play_level(game.position, 2, history=game.positions[:-1], seed=seed)
        *_, chosen = filter(None, job)
        game.play(chosen.move)
    return game


def is_worth_playing_on(game: Game) -> bool:
    """A rout, or a long lull, would cost time and give no puzzles."""
    position, lull = game.position, game.moves[-_LONGEST_LULL:]
    return (
        not game.outcome
        and len(game.moves) < _LONGEST_GAME
        and len(position.pieces()) > SMALL
        and abs(lead(position.turn, position.boards)) <= 2
        and (len(lull) < _LONGEST_LULL or any(move.captures for move in lull))
    )


def only_shot(position: Position) -> str | None:
    """The one move that wins a piece, in a game that is still close."""
    side, moves = position.turn, position.legal_moves()
    ahead, (short, long) = lead(side, position.boards), _SIEVE_STEPS
    choices = len(moves), len(position.with_turn(side.opponent).legal_moves())
    if abs(ahead) > 1 or len(moves) < 2 or max(choices) > _MOST_MOVES:
        return None
    if not can_lead(side, position, ahead + 1, short):
        return None
    winning = [move for move in moves if can_lead(side, position.play(move), ahead + 1, long)]
    return str(winning[0]) if len(winning) == 1 else None


def endings(rng: random.Random) -> Iterator[Position]:
    """Pieces set down at random, as games seldom reach an ending that only one line wins."""
    for _ in range(_ENDINGS_A_GAME):
        squares = rng.sample(range(1, 33), rng.randint(2, SMALL))
        pieces = [rng.choice(["", "K"]) + str(square) for square in squares]
        white = rng.randrange(1, len(pieces))
        fen = f"{rng.choice('BW')}:W{','.join(pieces[:white])}:B{','.join(pieces[white:])}"
        with suppress(CheckersError):  # A man may have landed on its king row.
            yield Position.from_fen(fen)
