import pickle
import random

import pytest

from checkers_rules import (
    AmbiguousMoveError,
    CheckersError,
    FenError,
    IllegalMoveError,
    MalformedMoveError,
    Position,
)

START = Position.start().fen()
CHAIN = "B:W14,22:B1,10"
FORK = "B:W14,15,18,21,22,23,30:B6,7,8,10,12,13"
HUGE = "9" * 100_000


def short(value):
    return repr(value)[:30]


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("B:B1-12:W21-32", START),
        ("?:W18:B12", "B:W18:B12"),
        ("W:WK1-3:B05,009.", "W:WK1,K2,K3:B5,9"),
        ("W:W:B19", "W:W:B19"),
        ("B:W:B", "B:W:B"),
        (" w:wk30, 18 : b12\n", "W:W18,K30:B12"),
    ],
)
def test_fen_habits(text, fen):
    assert Position.from_fen(text).fen() == fen


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected the turn"),
        (None, "expected the turn"),
        ("B:W18", "expected the turn"),
        ("R:W18:B12", "turn must be B, W or"),
        ("B:W18:W12", "the other with B"),
        ("B:W18,,19:B12", "expected a square"),
        ("B:W18 19:B12", "expected a square"),
        ("B:WK:B12", "expected a square"),
        ("B:W\N{ARABIC-INDIC DIGIT NINE}:B12", "expected a square"),
        ("B:W33:B12", "no square 33"),
        ("B:W0:B12", "no square 0"),
        (f"B:W{HUGE}:B12", "no square 999"),
        (f"B:W5-{HUGE}:B1", "no square 999"),
        ("B:W24-21:B12", "runs backwards"),
        ("B:W12:BK12", "square 12 is used twice"),
        ("B:W18,18:B12", "square 18 is used twice"),
        ("B:W18:B30", "black man on 30 is on its king row"),
        ("B:W4:B12", "white man on 4 is on its king row"),
        ("B:W32:B1-13", "Black has 13 pieces"),
    ],
    ids=short,
)
def test_a_bad_fen_names_its_cause_briefly(text, cause):
    with pytest.raises(FenError, match=cause) as caught:
        Position.from_fen(text)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    "text",
    [
        *("10x17x26", "10x26", "10X26", "10:17:26", "10-26", " 10 x 26 ", "10x26!?", "10x26(!)"),
        *("10\N{MULTIPLICATION SIGN}26", "10\N{EN DASH}17\N{EN DASH}26"),
    ],
)
def test_ways_to_write_a_jump(text):
    assert str(Position.from_fen(CHAIN).parse_move(text)) == "10x17x26"


@pytest.mark.parametrize(
    "text",
    [
        *("", "11", "11-", "11--15", "11 15", "c3-d4", "0-4", "11-33", "11-15 22-18", None, [11]),
        *(f"11-{HUGE}", "\N{FULLWIDTH DIGIT NINE}-13"),
    ],
    ids=short,
)
def test_malformed_moves(text):
    with pytest.raises(MalformedMoveError, match="is not a move") as caught:
        Position.start().play(text)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("fen", "text", "cause"),
    [
        (START, "11-18", "Black can play 9-13, 9-14, 10-14, 10-15, 11-15, 11-16 or 12-16"),
        (START, "11x15", "captures nothing; write 11-15"),
        (START, "15-19", "no piece on 15"),
        (START, "22-18", "Black's turn and 22 holds a white man"),
        (CHAIN, "1-5", "compulsory, so Black must play 10x17x26"),
        (CHAIN, "10x17", "unfinished and must go on, as 10x17x26"),
        (CHAIN, "10x19x26", "must play 10x17x26"),
        ("B:W26,27:B22", "22x31x24", "must play 22x31"),
        ("W:W:B19", "22-18", "White has no legal move"),
    ],
)
def test_an_illegal_move_names_its_cause(fen, text, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Position.from_fen(fen).play(text)


def test_an_ambiguous_jump_lists_its_routes():
    position = Position.from_fen(FORK)
    with pytest.raises(AmbiguousMoveError, match="10x17x26 or 10x19x26") as caught:
        position.play("10x26")
    routes = caught.value.routes
    assert [position.short_notation(move) for move in routes] == ["10x17x26", "10x19x26"]
    assert pickle.loads(pickle.dumps(caught.value)).routes == routes


def test_short_notation_gives_two_ends_where_that_is_enough():
    position = Position.from_fen(CHAIN)
    assert position.short_notation(position.parse_move("10x17x26")) == "10x26"


def test_inner_squares_choose_a_route_by_their_order():
    circle = Position.from_fen("B:W14,15,22,23:BK10")
    assert len(circle.moves_through((10, 26, 10))) == 2
    assert [str(move) for move in circle.moves_through((10, 19, 17, 10))] == ["10x19x26x17x10"]
    assert circle.moves_through((10,)) == circle.moves_through(()) == []


def test_an_exact_path_wins_over_a_short_reading():
    position = Position.from_fen("B:W6,14,15,22,23:BK10")
    assert str(position.parse_move("10x1")) == "10x1"
    assert position.parse_move("10x17x26x1").path == (10, 17, 26, 19, 10, 1)


@pytest.mark.parametrize(
    ("read", "text"), [(Position.from_fen, FORK), (Position.from_fen(FORK).play, "10x17x26")]
)
def test_damaged_text_is_read_or_refused_with_our_error(read, text):
    rng = random.Random(1)
    results = set()
    for _ in range(2000):
        at = rng.randrange(len(text))
        damage = rng.choice("0139BWK:,-x.? \n\0\N{SUPERSCRIPT TWO}")
        try:
            results.add(type(read(text[:at] + damage + text[at + rng.randrange(3) :])))
        except CheckersError:
            results.add(CheckersError)
    assert results == {Position, CheckersError}
