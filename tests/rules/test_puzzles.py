"""Finding puzzles, naming their ideas and rating them."""

import random
from multiprocessing.pool import ThreadPool

import pytest

from checkers_rules import Position
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.proof import aims
from checkers_rules.proof.search import Budget, Search
from checkers_rules.puzzles import ending_in, rating_of, shot_in
from checkers_rules.puzzles.themes import theme_of
from checkers_rules.variants import AMERICAN
from tools.puzzles import __main__ as tool


@pytest.mark.parametrize(
    ("fen", "theme"),
    [
        ("B:W15,16,21,30:B2,4,5,7", "two for one"),
        ("W:W20,27,32:B10,11,18", "three for two"),
        ("B:W18,19,29:B7,20,K27", "fork"),
        ("B:W15,22,28:B3,5,K14", "breeches"),
        ("W:W13,17,21,32:B5,7,8,19", "breakthrough"),
        ("W:W15,21,30,31,32:B19,20,22,23", "squeeze"),
        ("B:W22,33,37,42:B2,5,7,20,23:international", "breeches"),
        ("W:Wa5,f4,a3,b2,h2,a1,c1,g1:Bb8,d8,f8,h8,a7,h6,c5,g5:russian", "backward capture"),
        ("B:W20,23,25,26,28,29,30,32:B1,2,4,5,6,8,10,14,18:italian", "majority rule"),
        ("W:WK9,17,21,25:B14,K22,23,K28:italian", "quality rule"),
    ],
)
def test_a_solution_is_named_after_its_idea(fen, theme):
    exercise = Exercise(Position.from_fen(fen), read_goal("win material"))
    assert theme_of(exercise, exercise.check()) == theme


def test_a_level_position_and_a_plain_capture_are_no_shots():
    assert shot_in(Position.start()) is None
    assert shot_in(Position.from_fen("B:W18,19,30:B5,14,15")) is None


def test_an_ending_needs_one_right_move():
    assert ending_in(Position.from_fen("W:WK7:BK17")).theme == "trapping a king"
    assert ending_in(Position.from_fen("B:WK32:BK1,K2")) is None


def test_more_to_find_is_rated_higher():
    fens = ["B:W15,16,21,30:B2,4,5,7", "W:W18,19,21,22,25-32:B1-7,9-12,20"]
    short, long = (shot_in(Position.from_fen(fen)) for fen in fens)
    assert rating_of(short.exercise.start, short.solution) + 400 < rating_of(
        long.exercise.start, long.solution
    )


def test_giving_up_on_the_last_plies_changes_no_answer():
    chance, found = random.Random(5), 0
    for _ in range(12):
        position = Position.start()
        while moves := position.legal_moves():
            side, boards = position.turn, position.boards
            aim = aims.ahead(side, position.variant, aims.lead(side, boards) + 1)
            for depth in range(4):
                quick, plain = (
                    Search(position, side, each, Budget(10**6)).forces(boards, 0, depth)
                    for each in (aim, lambda b, m, ply, _, aim=aim: aim(b, m, ply))
                )
                assert quick == plain, (position, depth)
                found += plain
            position = position.play(chance.choice(moves))
    assert found > 100


def test_a_whole_new_set_starts_without_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tool, "FOLDER", tmp_path)
    monkeypatch.setattr(tool, "MAIN_SIZE", 0)
    with ThreadPool(1) as pool:
        tool.main(pool, AMERICAN, seed=1)
    assert (tmp_path / "puzzles.tsv").read_text(encoding="utf-8").split() == list(tool.HEADER)
