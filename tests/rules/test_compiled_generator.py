"""The tools' compiled move generator gives the same positions as the rules of every game."""

import random

import numpy as np
import pytest

from checkers_rules import Position, Side
from checkers_rules.moves import PIECES
from checkers_rules.variants import VARIANTS
from tools.generator import COLUMNS, MOST_MOVES, children, described, jumpers


def scattered(variant, chance):
    grid, pieces = variant.grid, {}
    for square in chance.sample(grid.squares, chance.randint(2, grid.army)):
        side = chance.choice(list(Side))
        pieces[square] = PIECES[side][square in grid.king_row[side] or chance.random() < 0.3]
    return Position.from_pieces(pieces, chance.choice(list(Side)), variant)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=str)
def test_the_children_are_those_of_the_rules(variant):
    chance, game = random.Random(1), described(variant)
    rows = np.zeros((MOST_MOVES, COLUMNS), np.int64)
    for _ in range(2000):
        position = scattered(variant, chance)
        moves = position.legal_moves()
        made = children(game, *position.boards, rows)
        distinct = {(m.origin, m.destination, position.play(m).boards[:3]) for m in moves}
        assert sorted(map(tuple, rows[:made, :3])) == sorted(e[2] for e in distinct), position
        assert bool(jumpers(game, *position.boards)) == any(move.captures for move in moves)
