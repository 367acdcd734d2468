"""The rules of the six other games."""

import pickle
import re

import pytest

from checkers_rules import (
    VARIANTS,
    AmbiguousMoveError,
    CheckersError,
    FenError,
    Game,
    IllegalMoveError,
    Position,
    Reason,
    Side,
    perft,
)
from checkers_rules.board.generator import generate
from sites import ROOT
from vectors import DATA, PUBLISHED_COUNTS, after_pydraughts_moves, random_position


def moves(variant, fen):
    return " ".join(map(str, Position.from_fen(fen, variant=variant).legal_moves()))


@pytest.mark.parametrize("variant", PUBLISHED_COUNTS)
def test_published_move_counts(variant):
    counts = [perft(Position.start(variant), depth) for depth in range(1, 7)]
    assert counts == PUBLISHED_COUNTS[variant][:6]


def test_recorded_vectors():
    rows = (DATA / "variant_moves.tsv").read_text(encoding="utf-8").splitlines()
    assert len(rows) == 240
    for variant, fen, after in (row.split("\t") for row in rows):
        position = Position.from_fen(fen, variant=variant)
        assert position.fen() == fen
        assert sorted(position.play(move).fen() for move in position.legal_moves()) == sorted(
            after.split()
        )


@pytest.mark.parametrize("variant", ["international", "russian", "brazilian", "italian"])
def test_pydraughts_agrees(variant):
    for seed in range(40):
        position = random_position(seed, variant)
        theirs = after_pydraughts_moves(position)
        assert set(map(position.play, position.legal_moves())) == theirs, position


def test_the_generator_and_the_tuned_code_agree_on_american_checkers():
    american = VARIANTS["american"]
    general, tuned = generate(american), american.rules
    for seed in range(300):
        boards = random_position(seed).boards
        after = [
            {each.play(boards, move) for move in each.legal_moves(boards)}
            for each in (general, tuned)
        ]
        assert after[0] == after[1]


@pytest.mark.parametrize(
    ("variant", "fen", "legal"),
    [
        ("international", "W:W28,35:B14,23,30", "28x19x10"),
        ("international", "W:W23:B28", "23x32"),
        ("international", "W:W13:B8,7", "13x2x11"),
        ("international", "W:WK46:B37,28", "46x32x5 46x32x10 46x32x14 46x32x19 46x32x23"),
        ("russian", "W:Wb6:Bc7,f6", "b6:d8:g5 b6:d8:h4"),
        ("pool", "W:W9:B6,11", "9x2"),
        ("brazilian", "W:Wb6:Bc7,f6", "b6xd8"),
        ("russian", "W:WKa1:Bc3,f4", "a1:e5:g3 a1:e5:h2"),
        ("russian", "W:Wc3,g3:Bd4,d6,h4", "c3:e5:c7"),
        ("italian", "W:W22:BK18", "22-19"),
        ("italian", "W:W22,K24:B18,20", "24x15"),
        ("italian", "W:WK22:B18,K19", "22x15"),
        ("spanish", "W:W11:BK14,15", "11x18"),
        ("spanish", "W:W18:B14", "18-21 18-22"),
    ],
)
def test_each_rule(variant, fen, legal):
    assert moves(variant, fen) == legal


def test_a_man_is_crowned_in_passing_only_in_russian():
    for variant, end in ("russian", "Kf6"), ("brazilian", "f6"):
        after = Position.from_fen("W:Wb6:Bc7,e7", variant=variant).play("b6xd8xf6")
        assert after.fen() == f"B:W{end}:B"


def test_equal_routes_are_one_move_that_any_of_them_names():
    position = Position.from_fen("W:WK46:B14,37", variant="international")
    assert moves("international", position.fen()) == "46x32x5 46x32x10"
    assert (
        position.parse_move("46x19x5") is position.parse_move("46x5") is position.legal_moves()[0]
    )
    assert len(position.routes()) == 8


def test_routes_with_other_victims_are_ambiguous():
    circle = Position.from_fen("W:W38:B22,23,32,33", variant="international")
    assert len(circle.legal_moves()) == 1  # Round the diamond, either way.
    with pytest.raises(AmbiguousMoveError, match="22x13x6 or 22x15x6"):
        Position.from_fen("W:W22:B10,11,18,19", variant="italian").parse_move("22x6")


@pytest.mark.parametrize(
    ("variant", "fen", "move", "cause"),
    [
        (
            "international",
            "W:W28,35:B14,23,30",
            "35x24",
            "take the most pieces, and so play 28x19x10",
        ),
        ("italian", "W:W22,K24:B18,20", "22x13", "must capture with a king"),
        ("italian", "W:WK22:B18,K19", "22x13", "must take the most kings"),
        ("russian", "W:Wc3:Bd4", "a1-b2", "there is no piece on a1"),
    ],
)
def test_a_refusal_names_the_rule(variant, fen, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Position.from_fen(fen, variant=variant).play(move)


@pytest.mark.parametrize("written", ["c3-d4", "C3 \u2013 D4", "c3d4", "\u04413-d4", "22-18"])
def test_a_move_in_letters_is_read_as_people_type_it(written):
    assert str(Position.start("russian").parse_move(written)) == "c3-d4"


def test_a_fen_is_read_in_numbers_or_letters_and_a_key_names_its_game():
    position = Position.from_fen("W:W22,K29:B1", variant="Russian")
    assert (position.fen(), position.key()) == ("W:Wc3,Ka1:Bb8", "W:W22,K29:B1:russian")
    assert Position.from_fen(position.key()) == pickle.loads(pickle.dumps(position)) == position
    assert position != Position.from_fen(position.fen(), variant="brazilian")
    with pytest.raises(FenError, match="it is of Russian draughts"):
        Position.from_fen(position.key(), variant="pool")
    with pytest.raises(CheckersError, match="'czech' is not a game that we play"):
        Position.start("czech")


def test_who_starts_and_how_a_win_is_scored():
    scored = {
        name: (Position.start(name).turn, Game(Position.start(name)).resign(Side.BLACK).result)
        for name in VARIANTS
    }
    assert scored.pop("american") == scored.pop("pool") == (Side.BLACK, "0-1")
    assert scored.pop("international") == (Side.WHITE, "2-0")
    assert set(scored.values()) == {(Side.WHITE, "1-0")}


def wander(position, plies):
    """A game in which only kings step, and no position comes twice."""
    game = Game(position)
    while len(game.moves) < plies:
        now = game.position
        for move in now.legal_moves()[len(game.moves) % 3 :]:
            after = now.play(move)
            is_safe = not any(each.captures for each in after.legal_moves())
            if now.piece_at(move.origin).king and is_safe and after not in game.positions:
                game.play(move)
                break
        assert game.position != now
    return game


@pytest.mark.parametrize(
    ("variant", "fen", "plies", "reason"),
    [
        ("international", "W:WK47,K49:BK2", 10, Reason.FIVE_MOVES),
        ("international", "W:WK47,45,50:BK2", 32, Reason.SIXTEEN_MOVES),
        ("international", "W:WK47,45:BK2,6", 50, Reason.TWENTY_FIVE_MOVES),
        ("russian", "W:WKc1:BKd8", 30, Reason.FIFTEEN_MOVES),
        ("pool", "W:WK30:BK2", 90, None),
    ],
)
def test_draws_by_a_count(variant, fen, plies, reason):
    game = wander(Position.from_fen(fen, variant=variant), plies)
    assert game.claimable_draw() is reason
    game.undo()
    assert game.claimable_draw() is None


def test_no_code_asks_which_game_it_is():
    names = "|".join(VARIANTS)
    asking = re.compile(rf"""(?:[=!]=|\bis(?: not)?) (?:AMERICAN|["'](?:{names})["'])""")
    sources = [*ROOT.glob("rules_py/**/*.py"), *ROOT.glob("plugins/**/*.py")]
    sources += ROOT.glob("plugins/*/web/**/*.js")
    assert [path for path in sources if asking.search(path.read_text(encoding="utf-8"))] == []
