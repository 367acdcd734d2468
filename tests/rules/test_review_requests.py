"""Colours swapped, and the turning points of a game."""

import pytest

from asking import reply_to
from checkers_rules import Position
from checkers_rules.protocol.review import swap_point, swap_task

ENDING = "B:WK26,K27:B21,K25"


def ask(op, **request):
    return reply_to(op=op, **request)["value"]


def book(moves):
    terms = {"side": "white", "moves": moves, "basis": "author", "nodes": 2000}
    return {"fen": ENDING, "goal": "win", "depth": 9, "book": terms}


@pytest.mark.parametrize(
    ("goal", "swapped"), [("play 19-15", "play 14-18"), ("win 2 pieces in 3", "win 2 pieces in 3")]
)
def test_only_the_squares_of_a_goal_are_swapped(goal, swapped):
    found = swap_task({"fen": "W:W19,24,K30:B5,10", "goal": goal, "depth": 5})
    assert found["task"] == {"fen": "B:W23,28:BK3,9,14", "goal": swapped, "depth": 5}


def test_a_books_solution_is_swapped_with_its_position_unless_it_has_comments():
    found = swap_task(book("1. 25-29 27-23! 2. 29-25 23-18 $14 3. 25-29 18-22 4. 21-25 26-30"))
    task = found["task"]
    assert (task["fen"], task["book"]["side"], found["starts"]) == (
        "W:WK8,12:BK6,K7",
        "black",
        ["8-4"],
    )
    assert ask("judge", task=task, moves=["8-4", "6-10"])["line"][0]["text"] == "4-8"
    assert swap_task(book("1. 25-29 27-23 {White closes in.}")) is None


def test_a_games_turning_points_are_one_sides_own_choices():
    moves = ["11-15", "23-19", "9-13", "22-18", "15x22", "25x18", "10-14"]
    moves += ["18x9", "5x14", "26-22", "14-18", "22x15"]
    game = {"fen": Position.start().fen(), "moves": moves}
    point = ask("turning_points", **game, side="black")[-1]
    assert point["played"] == "14-18"
    assert ask("turning_points", **game, side="black", ballot=11) == []
    swapped = swap_point(point)
    assert swapped["played"] == "19-15"
    assert ask("weigh", fen=swapped["fen"], moves=["19-15"])
    assert ask("weigh", fen=swapped["fen"], moves=[swapped["best"]]) is None
