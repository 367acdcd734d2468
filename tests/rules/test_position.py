import copy
import pickle
import subprocess
import sys

import pytest

from checkers_rules import IllegalMoveError, Move, Piece, Position, PositionError, Side

POSITION = Position.from_fen("B:W18,K30:B12,K14")


def test_pieces():
    assert [(square, str(piece)) for square, piece in POSITION.pieces().items()] == [
        (12, "black man"),
        (14, "black king"),
        (18, "white man"),
        (30, "white king"),
    ]
    assert (POSITION.piece_at(30), POSITION.piece_at(1)) == (Piece(Side.WHITE, king=True), None)


def test_with_turn_changes_only_the_turn():
    turned = POSITION.with_turn(Side.WHITE)
    assert (turned.turn, turned.pieces()) == (Side.WHITE, POSITION.pieces())
    assert turned != POSITION
    assert turned.with_turn(Side.BLACK) == POSITION.with_turn(Side.BLACK) == POSITION


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (POSITION, "turn"),
        (POSITION, "boards"),
        (Move((9, 13)), "path"),
        (Piece(Side.BLACK), "king"),
    ],
)
def test_values_are_immutable_hashable_and_picklable(value, name):
    for attribute in (name, "anything"):
        with pytest.raises(AttributeError):
            setattr(value, attribute, None)
    with pytest.raises(AttributeError):
        delattr(value, name)
    assert len({value, pickle.loads(pickle.dumps(value)), copy.deepcopy(value)}) == 1


def test_changing_the_list_of_moves_leaves_the_position_alone():
    POSITION.legal_moves().clear()
    assert POSITION.legal_moves() == [Move([14, 23])]


def test_a_move_from_another_position_is_validated():
    with pytest.raises(IllegalMoveError, match="compulsory"):
        POSITION.play(Position.start().parse_move("12-16"))
    with pytest.raises(IllegalMoveError, match="compulsory"):
        POSITION.short_notation(Move((12, 16)))


@pytest.mark.parametrize("path", [(), (9,), (9, 9), (9, 20), (9, 14, 18), (10, 17, 10)])
def test_a_move_needs_a_possible_path(path):
    with pytest.raises(IllegalMoveError, match="neither a step nor a chain"):
        Move(path)


def test_bad_squares_and_sides_are_refused():
    with pytest.raises(PositionError, match="no square 33"):
        Position.from_pieces({33: Piece(Side.BLACK)}, Side.BLACK)
    with pytest.raises(PositionError, match="no square 0"):
        POSITION.piece_at(0)
    with pytest.raises(PositionError, match="not 'black'"):
        POSITION.with_turn("black")


def test_the_import_is_light_enough_for_a_trimmed_runtime():
    script = "import sys; old = {*sys.modules}; import checkers_rules; print(*{*sys.modules} - old)"
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    loaded = {name.partition(".")[0] for name in output.split()}
    assert loaded - sys.stdlib_module_names == {"checkers_rules"}
    assert not loaded & {"hashlib", "datetime", "inspect", "random"}
