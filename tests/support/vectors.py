"""Positions and games for any test to use: recorded vectors, and seeded random ones."""

import random
from pathlib import Path

import draughts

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


# From Rein Halbersma's Draughts and Checkers Template Library, with equal moves merged.
PUBLISHED_COUNTS = {
    "international": [9, 81, 658, 4265, 27117, 167140, 1049442, 6483961],
    "brazilian": [7, 49, 302, 1469, 7473, 37628, 187302, 907830],
    "russian": [7, 49, 302, 1469, 7482, 37986, 190146, 929899],
    "pool": [7, 49, 302, 1469, 7482, 37986, 190146, 929896],
    "italian": [7, 49, 302, 1469, 7361, 36473, 177532, 828783],
    "spanish": [7, 49, 302, 1469, 7361, 36473, 177532, 828783],
}


def after_pydraughts_moves(position):
    """The positions to which pydraughts' legal moves lead."""
    name = position.variant.name.replace("international", "standard")
    board, reached = draughts.Board(name, position.fen()), set()
    for move in board.legal_moves():
        after = board.copy()
        after.push(move)
        reached.add(Position.from_fen(after.fen, variant=position.variant))
    return reached
