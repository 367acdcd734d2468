"""The endgame tables: their contents, their reader and their generator."""

import lzma
import random
import shutil
from functools import reduce
from hashlib import sha256
from pathlib import Path

import pytest

from checkers_rules import CheckersError, Game, Piece, Position, Side, engine
from checkers_rules.endgames import (
    CHECKSUMS,
    SMALL,
    TABLES,
    MissingTable,
    best_line,
    best_moves,
    probe,
    use_folder,
)
from checkers_rules.endgames.lookup import is_quiet, plies_to_reset
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.proof import prove_result
from checkers_rules.squares import KING_ROW, SQUARES
from tools.endgames import CLASSES, Solution
from vectors import DATA

FIRST_POSITION = Position.from_fen("W:WK19,K23:B12,K28")
THIRD_POSITION = Position.from_fen("B:WK14,K22:B5,K13,K21")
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
    solution = Solution(SMALL)
    files = {path.name: path.read_bytes() for path in Path(TABLES).glob("*m.bin")}
    assert sum(map(len, files.values())) <= 1_600_000
    assert set(files) == {f"{material.name}.bin" for material in solution.classes}
    counts = {}
    for material in solution.classes:
        [part] = material.parts
        same = lzma.decompress(files[part.name]) == solution.table(material, part)
        assert same, material.name
        rows = solution.rows(material)
        entries = solution.entries[rows][solution.legal[rows]]
        plies = entries[entries > 0] - 1
        wins, losses = plies[plies % 2 == 1], plies[plies % 2 == 0]
        counts[part.name] = [
            *(len(entries), len(wins), len(entries) - len(plies), len(losses)),
            *(wins.max(initial=0), losses.max(initial=0)),
        ]
    assert counts == {
        f"{mover}-{opponent}.bin": list(map(int, figures))
        for mover, opponent, *figures in vectors("endgame_classes.tsv")[1:]
    }
    assert sum(figures[0] for figures in counts.values()) == 6_408_836
    assert solution.quiet.max() == 54  # The manual's figures for the 40-move rule.
    assert solution.forced.max() == 38


def test_the_files_are_those_listed_and_fit_in_the_package():
    files = {path.name: path.read_bytes() for path in Path(TABLES).glob("*.bin")}
    assert set(files) == {part.name for material in CLASSES for part in material.parts}
    assert sum(map(len, files.values())) <= 17_500_000
    listed = dict(line.split()[::-1] for line in Path(CHECKSUMS).read_text("ascii").splitlines())
    assert listed == {name: sha256(data).hexdigest() for name, data in files.items()}


def test_recorded_positions():
    recorded = vectors("endgames.tsv")
    assert len(recorded) == 150
    for fen, result, plies in recorded:
        assert probe(Position.from_fen(fen)) == (result, None if plies == "-" else int(plies)), fen


@pytest.mark.parametrize(("start", "plies"), [(FIRST_POSITION, 61), (THIRD_POSITION, 113)])
def test_the_named_positions_are_won_in_time(start, plies):
    assert probe(start) == ("win", plies)
    game = Game(start)
    for move in best_line(start):
        assert not game.claimable_draw()
        game.play(move)
    assert (len(game.moves), game.outcome.winner) == (plies, start.turn)


def check_against_successors(position):
    after = {move: probe(position.play(move)) for move in position.legal_moves()}
    if wins := [each.plies for each in after.values() if each.result == "loss"]:
        expected, best = ("win", min(wins) + 1), ("loss", min(wins))
    elif ("draw", None) in after.values():
        expected = best = "draw", None
    else:
        longest = max((each.plies for each in after.values()), default=-1)
        expected, best = ("loss", longest + 1), ("win", longest)
    assert probe(position) == expected, position
    assert best_moves(position, 0) == [move for move in after if after[move] == best]
    if expected[1]:
        resets = [
            1 + (is_quiet(position.boards, move) and plies_to_reset(position.play(move).boards))
            for move, each in after.items()
            if each.result == best[0]
        ]
        assert plies_to_reset(position.boards) == (min if wins else max)(resets), position


def test_each_entry_follows_from_those_after_the_rules_own_moves():
    rng = random.Random(1)
    for _ in range(5000):
        check_against_successors(random_ending(rng))


def position_in(material, top, rng):
    """A position of the class whose first set has `top` as its highest square, from its side."""
    turn, pieces = rng.choice(list(Side)), {}
    kinds = [Piece(side, king) for king in (False, True) for side in (turn, turn.opponent)]
    for piece, count in zip(kinds, material, strict=True):
        squares = sorted(SQUARES, reverse=piece.side is Side.WHITE)[: 32 if piece.king else 28]
        if count and not pieces:
            chosen = [squares[top - 1], *rng.sample(squares[: top - 1], count - 1)]
        else:
            chosen = rng.sample([square for square in squares if square not in pieces], count)
        pieces |= dict.fromkeys(chosen, piece)
    return Position.from_pieces(pieces, turn)


def test_samples_of_every_file_of_five_follow_from_their_successors():
    rng = random.Random(5)
    for material in CLASSES:
        for part in material.parts if sum(material) > SMALL else ():
            for _ in range(15):
                position = position_in(material, int(part.name.split(".")[1]), rng)
                check_against_successors(position)
                check_against_successors(position.with_turn(position.turn.opponent))


def test_claims_and_exercises_exchange_down_to_three_against_two():
    position = Position.from_fen("W:WK10,K11,K15,K19:BK1,K5,K28")
    assert prove_result(position, Side.WHITE, depth=3).verdict == "proved"
    exercise = Exercise(position, read_goal("win"), 3)
    assert exercise.judge([], "19-24").right
    end = reduce(Position.play, exercise.check(), position)
    assert (end.turn, end.legal_moves()) == (Side.BLACK, [])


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


@pytest.mark.parametrize("fen", ["B:W30:B1,2,3,4", "W:W30:B1,2,3,4", "B:W30,31,32:B1,2,3"])
def test_other_material_has_no_table(fen):
    position = Position.from_fen(fen)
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


def fetched_for(folder, job):
    """The bytes of five-piece tables that a browser would fetch, file by file, to do `job`."""
    while True:
        try:
            job()
        except MissingTable as missing:
            shutil.copy(Path(TABLES, missing.name), folder)
        else:
            return sum(path.stat().st_size for path in folder.glob("*.*.bin"))


def test_third_position_fetches_only_the_tables_near_it(folder):
    exercise = Exercise(THIRD_POSITION, read_goal("win"))

    def job():
        assert [exercise.judge([], move).right for move in ("13-9", "5-9")] == [True, False]
        assert len(exercise.solution([], 9)) == 9
        *_, best = filter(None, engine.search(THIRD_POSITION))
        assert (str(best.move), best.plies) == ("13-9", 113)

    assert 0 < fetched_for(folder, job) < 300_000


@pytest.mark.parametrize("goal", ["win", "win material"])
def test_a_search_from_six_pieces_fetches_few_tables_of_five(folder, goal):
    exercise = Exercise(Position.from_fen("W:W21,22,K23:B5,K6,12"), read_goal(goal), 7)
    assert fetched_for(folder, lambda: exercise.right_moves([])) < 300_000
