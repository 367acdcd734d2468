"""Positions and games for any test to use: recorded vectors, and seeded random ones."""

import random
from pathlib import Path

from checkers_rules import VARIANTS, Game, Piece, Position, Side

DATA = Path(__file__).parents[1] / "rules/data"


def legal_move_vectors():
    """Pairs of a FEN and its legal moves as text, on which two other programs agree."""
    lines = (DATA / "legal_moves.tsv").read_text(encoding="utf-8").splitlines()
    return [(fen, moves.split()) for fen, moves in (line.split("\t") for line in lines)]


def random_game(seed, start=None, plies=200):
    """A game of random legal moves, to its end or for `plies` moves."""
    rng = random.Random(seed)
    game = Game(start or Position.start())
    for _ in range(plies):
        if game.outcome:
            break
        game.play(rng.choice(game.position.legal_moves()))
    return game


def random_position(seed, variant="american"):
    """Scattered pieces, richer in kings and long chains than positions from play."""
    rng, grid = random.Random(seed), VARIANTS[variant].grid
    squares = rng.sample(grid.squares, 24)
    pieces = {
        square: Piece(side, king=square in grid.king_row[side] or rng.random() < 0.4)
        for side, army in zip(Side, (squares[:12], squares[12:]), strict=True)
        for square in army[: rng.randint(1, 12)]
    }
    return Position.from_pieces(pieces, rng.choice(list(Side)), variant)
