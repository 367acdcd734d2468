import pytest

from checkers_rules import PositionError, Side
from checkers_rules.squares import (
    DOUBLE_CORNERS,
    KING_ROW,
    MAIN_ROAD,
    SQUARES,
    coordinates,
    square_at,
    steps,
)


def test_squares_are_numbered_in_reading_order_on_the_dark_squares():
    board = [square_at(row, column) for row in range(-1, 9) for column in range(-1, 9)]
    assert list(filter(None, board)) == list(SQUARES) == list(range(1, 33))
    assert [square_at(*coordinates(square)) for square in SQUARES] == list(SQUARES)
    assert (square_at(0, 0), square_at(7, 0)) == (None, 29)


def test_landmarks():
    assert tuple(square_at(row, 7 - row) for row in range(8)) == MAIN_ROAD
    assert DOUBLE_CORNERS == ((1, 5), (28, 32))
    for side in Side:
        assert KING_ROW[side] == tuple(square for square in SQUARES if not steps(square, side))


def test_white_steps_are_blacks_turned_round():
    assert (steps(1, Side.BLACK), steps(5, Side.BLACK)) == ((5, 6), (9,))
    assert steps(10, Side.WHITE) == (6, 7)
    for square in SQUARES:
        assert {33 - to for to in steps(square, Side.BLACK)} == set(steps(33 - square, Side.WHITE))


def test_sides():
    assert [(str(side), side.opponent.value) for side in Side] == [
        ("Black", "white"),
        ("White", "black"),
    ]
    with pytest.raises(PositionError, match=r"expected Side\.BLACK"):
        steps(1, "black")


@pytest.mark.parametrize("square", [0, 33, -1, "5", 1.0, None])
def test_a_square_must_exist(square):
    with pytest.raises(PositionError, match="squares run from 1 to 32"):
        coordinates(square)
