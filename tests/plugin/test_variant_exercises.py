"""Claims, exercises and problem books of the six other games."""

import pytest

from checkers_rules import Side
from checkers_rules.variants import VARIANTS
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from pages import proved_page, proved_puzzles
from sites import fence

SHOT = "W:Wb4,a3,f2,g1:Ba7,b6,d6,d4"


def table(*fens):
    return "fen\tgoal\n" + "".join(f"{fen}\twin material\n" for fen in fens)


def test_each_game_has_its_own_id_for_the_same_squares():
    content = table("W:W19,23:B9,11").encode()
    keys = {tasks_in("p.tsv", content, each).tasks[0].key for each in VARIANTS.values()}
    assert len(keys) == len(VARIANTS)


def test_a_row_may_name_its_game_unless_the_fence_names_another():
    content = table(f"{SHOT}:russian").encode()
    assert tasks_in("p.tsv", content).tasks[0].board.variant.name == "russian"
    [fault] = tasks_in("p.tsv", content, VARIANTS["pool"], only=True).unread[1]
    assert (fault.line, "it is of Russian draughts" in fault.cause) == (1, True)


@pytest.mark.parametrize(
    ("game_type", "fen", "result", "moves", "side"),
    [
        (20, "W:W28:B22", "2-0", "1. 28x17", Side.WHITE),
        (20, "W:W28:B22", "1-0", "1. 28x17", Side.WHITE),
        (25, "B:Wc3:Bd4", "0-1", "1... d4:b2", Side.BLACK),
        (23, "B:W18:B14", "1-0", "1. 14x23", Side.BLACK),
    ],
)
def test_a_books_result_names_the_winner_as_its_game_does(game_type, fen, result, moves, side):
    text = f'[GameType "{game_type}"]\n[FEN "{fen}"]\n[Result "{result}"]\n{moves} {result}'
    [task] = tasks_in("p.pdn", text.encode()).tasks
    assert (task.goal, task.side, task.board.variant.game_types[0]) == ("win", side, game_type)
    assert not proved_puzzles("p.pdn", text).faults


def test_a_book_with_no_game_type_is_of_its_fences_game():
    text = f'[White "Ann"]\n[Black "Bo"]\n[FEN "{SHOT}"]\n{{White to play and win a man}} *'
    [task] = tasks_in("p.pdn", text.encode(), VARIANTS["russian"]).tasks
    assert (task.board.start.key()[-8:], task.source) == (":russian", "Ann \u2013 Bo")


@pytest.mark.parametrize(
    ("kind", "last_line", "cause"),
    [
        ("checkers", "wins: 3\ndepth: 5", "wins: false: White wins only 1 piece by force"),
        ("checkers", "moves: b4-a5", "moves: White can also play b4-c5"),
        ("exercise", "goal: win 3 pieces in 2", "goal: White cannot do this by force"),
        ("exercise", "goal: win 5 men\ndepth: 1", "goal: White cannot do this by force: Black has"),
        ("exercise", "goal: play a3-b4", "goal: a3-b4 is illegal"),
    ],
)
def test_what_is_untrue_is_a_fault_on_its_line(kind, last_line, cause):
    [fault] = proved_page(fence(f"variant: russian\n{SHOT}\n{last_line}", kind).lstrip()).faults
    assert (fault.line, fault.cause[: len(cause)]) == (3, cause)


def test_the_same_squares_are_proved_again_for_another_game():
    claim = "W:W18:B23\nresult: white wins in 1"  # Only a man that jumps backward can take.
    assert not proved_page(fence(f"variant: pool\n{claim}")).faults
    assert proved_page(fence(f"variant: pool\n{claim}") + fence(claim)).faults
