"""The endgame tables: their contents, their reader and their generator."""

import lzma
import random
import shutil
from pathlib import Path

import pytest

from checkers_rules import CheckersError, Game, Piece, Position, Side
from checkers_rules.endgames import TABLES, MissingTable, best_line, best_moves, probe, use_folder
from checkers_rules.squares import KING_ROW, SQUARES
from tools.endgames import CLASSES, Solution
from vectors import DATA

FIRST_POSITION = Position.from_fen("W:WK19,K23:B12,K28")
ITS_TABLE = "2K0m-1K1m.bin"


def vectors(name):
    return [line.split("\t") for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def random_ending(rng):
    sides = [*Side, *rng.choices(list(Side), k=rng.choice([0, 1, 2, 2, 2]))]
    pieces = {
        square: Piece(side, square in KING_ROW[side] or rng.random() < 0.5)
        for square, side in zip(rng.sample(SQUARES, len(sides)), sides, strict=True)
    }
    return Position.from_pieces(pieces, rng.choice(list(Side)))


def test_the_generator_makes_the_shipped_tables_and_the_recorded_counts():
    solution = Solution()
    files = {path.name: path.read_bytes() for path in Path(TABLES).iterdir()}
    assert sum(map(len, files.values())) <= 1_600_000
    assert set(files) == {material.name for material in CLASSES}
    counts = {}
    for material in CLASSES:
        same = lzma.decompress(files[material.name]) == solution.table(material)
        assert same, material.name
        rows = solution.rows(material)
        entries = solution.entries[rows][solution.real[rows]]
        plies = entries[entries > 0] - 1
        wins, losses = plies[plies % 2 == 1], plies[plies % 2 == 0]
        counts[material.name] = [
            *(len(entries), len(wins), len(entries) - len(plies), len(losses)),
            *(wins.max(initial=0), losses.max(initial=0)),
        ]
    assert counts == {
        f"{mover}-{opponent}.bin": list(map(int, figures))
        for mover, opponent, *figures in vectors("endgame_classes.tsv")[1:]
    }
    assert sum(figures[0] for figures in counts.values()) == 6_408_836
    assert solution.quiet.max() == 54  # The manual's figure for the 40-move rule.


def test_recorded_positions():
    recorded = vectors("endgames.tsv")
    assert len(recorded) == 150
    for fen, result, plies in recorded:
        assert probe(Position.from_fen(fen)) == (result, None if plies == "-" else int(plies)), fen


def test_first_position_is_won_in_61_plies():
    assert probe(FIRST_POSITION) == ("win", 61)
    game = Game(FIRST_POSITION)
    for move in best_line(FIRST_POSITION):
        assert not game.claimable_draw()
        game.play(move)
    assert (len(game.moves), game.outcome.winner) == (61, Side.WHITE)


def test_each_entry_follows_from_those_after_the_rules_own_moves():
    rng = random.Random(1)
    for _ in range(5000):
        position = random_ending(rng)
        after = {move: probe(position.play(move)) for move in position.legal_moves()}
        if wins := [each.plies for each in after.values() if each.result == "loss"]:
            expected, best = ("win", min(wins) + 1), ("loss", min(wins))
        elif ("draw", None) in after.values():
            expected = best = "draw", None
        else:
            longest = max((each.plies for each in after.values()), default=-1)
            expected, best = ("loss", longest + 1), ("win", longest)
        assert probe(position) == expected, position
        assert best_moves(position) == [move for move in after if after[move] == best]


def test_a_drawn_line_ends_at_its_first_repetition():
    game = Game(Position.from_fen("B:WK32:BK1"))
    for move in best_line(game.position):
        assert probe(game.position.play(move)).result == "draw"
        game.play(move)
    assert len(set(game.positions)) == len(game.positions) - 1
    assert game.position in game.positions[:-1]


@pytest.mark.parametrize(
    ("fen", "result"), [("W:W:B1", "loss"), ("B:W:B1", "win"), ("B:W32:B28", "loss")]
)
def test_finished_games(fen, result):
    position = Position.from_fen(fen)
    assert probe(position) == (result, 0)
    assert best_moves(position) == best_line(position) == []


def test_five_pieces_are_too_many():
    position = Position.from_fen("B:W30,31:B1,2,3")
    assert probe(position) is None
    with pytest.raises(CheckersError, match="at most 4"):
        best_line(position)


@pytest.fixture
def folder(tmp_path):
    use_folder(tmp_path)
    yield tmp_path
    use_folder(TABLES)


def test_a_missing_table_is_named_and_can_be_supplied(folder):
    with pytest.raises(MissingTable, match=ITS_TABLE) as raised:
        probe(FIRST_POSITION)
    assert not isinstance(raised.value, CheckersError)
    shutil.copy(Path(TABLES, raised.value.name), folder)
    assert probe(FIRST_POSITION).plies == 61


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"<html>Not found</html>",
        lambda data: data[:-1],
        lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:],
        lambda data: lzma.compress(lzma.decompress(data)[:-1], preset=0),
        lambda data: Path(TABLES, "1K1m-2K0m.bin").read_bytes(),
    ],
)
def test_a_damaged_table_is_refused_and_not_remembered(folder, damage):
    sound = Path(TABLES, ITS_TABLE).read_bytes()
    (folder / ITS_TABLE).write_bytes(damage(sound))
    with pytest.raises(CheckersError, match=f"{ITS_TABLE} is damaged"):
        probe(FIRST_POSITION)
    (folder / ITS_TABLE).write_bytes(sound)
    assert probe(FIRST_POSITION).plies == 61
