"""Goals in a book's words, and a move to play that opens a longer line."""

import pytest

from checkers_rules import Side
from checkers_rules.exercise import read_goal
from mkdocs_checkers.blocks.files import GivenFiles
from mkdocs_checkers.page.prove import prove_page
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.prover import Prover

SHOT = "W:W26,28,29,31:B3,12,17,18"
TERMS = {
    "win material": "White to play and win a man|White to move and win a piece.|White wins a man"
    "|win two for one|Win 2 for 1|get a two-for-one|White to play and get two for one|3 for 2"
    "|White to play & gain a man!|White moves and wins one man|*White to play, and win a checker*"
    "|White to play - win material|to play and win a man|White to win a man|find the 2-for-1 shot",
    "win 2 pieces": "White to play and win two men|win three for one",
    "win": "White to play and win|White to play and win the game|White wins.",
    "win in 3": "White to play and win in three moves|White wins in 3",
    "draw": "White to move and draw|White to play and force a draw|White draws",
    "crown": "White to play and get a king|White crowns a man",
    "capture all": "White to play and take all Black's men",
    "play 26-22": "White to play 26-22|White plays 26-22",
}


def read(*body, files=None):
    return read_page(["```exercise", *body, "```"], GivenFiles(files))


def task_of(*body, files=None):
    page = read(*body, files=files)
    assert page.faults == ()
    return page.blocks[0][1].task


@pytest.mark.parametrize(
    ("goal", "terms"), [(goal, each) for goal in TERMS for each in TERMS[goal].split("|")]
)
def test_terms_mean_their_goal(goal, terms):
    assert task_of(SHOT, f"goal: {terms}").exercise.goal == read_goal(goal)


def test_terms_give_the_turn_and_are_read_in_files():
    assert task_of(f"?{SHOT[1:]}", "goal: White to play and win a man").side is Side.WHITE
    files = {
        "a.pdn": f'[FEN "{SHOT}"] {{White to play and win a man}} *'.encode(),
        "b.pdn": f'[FEN "{SHOT}"] [Goal "White wins two for one"] *'.encode(),
        "c.tsv": f"fen\tgoal\n{SHOT}\tWhite to play and win a man".encode(),
    }
    keys = {task_of(f"file: {name}", files=files).key for name in files}
    assert keys == {task_of(SHOT, "goal: win material").key}


def test_counted_terms_keep_the_id_of_the_plain_win():
    assert task_of(SHOT, "goal: White wins in 3").key == task_of(SHOT, "goal: win").key


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ("Black to play and win a man", "Black"),
        ("Black wins a man", "the goal is Black's"),
        ("White to play and win a cup", "not a goal"),
        ("win one for two", "not a goal"),
    ],
)
def test_terms_that_do_not_fit_are_faults(terms, cause):
    [fault] = read(SHOT, f"goal: {terms}").faults
    assert cause in fault.cause


def test_a_move_to_play_goes_on_along_its_solution():
    def proved(solution):
        page = read("B:W21-32:B1-12", "goal: play 11-15", f"solution: {solution}")
        return prove_page(page, Prover(), False)

    problem = proved("11-15 23-19 8-11 22-17 4-8").blocks[0][1].posed.problem
    line = problem.solution([])
    assert " ".join(map(str, line)) == "11-15 23-19 8-11 22-17 4-8"
    assert [problem.judge(line[:n], line[n]).solved for n in (0, 2, 4)] == [False, False, True]
    assert problem.judge([], "9-13").right is False
    assert problem.judge(line[:2], "9-13").right is None
    [fault] = proved("9-13 22-18").faults
    assert "starts with 9-13, but the goal is to play 11-15" in fault.cause
