"""An exercise in a test: what is asked, how it is answered, and what each answer is worth."""

import re

import pytest

from checkers_rules import Position, endgames
from checkers_rules.protocol.exercises import judge
from checkers_rules.protocol.marking import mark, moves_asked, play_on, prepare_script

SHOT = "W:W26,28,29,31:B3,12,17,18"
KINGS = "B:WK32:BK19,K23"
BEYOND_PROOF = "B:W30,K31,K32:BK20,21,K22,K23"


def task(fen, goal, book=""):
    solution = {"book": {"side": "black", "moves": book, "basis": "author", "nodes": 2000}}
    return {"fen": fen, "goal": goal, "depth": 9, **(solution if book else {})}


def worth(asked, moves):
    given, say, settled = mark(asked, moves.split())
    return given, say and say["code"], settled


@pytest.mark.parametrize(
    ("asked", "moves"),
    [
        (task(SHOT, "win a man"), 2),
        (task("B:W14,15,22:B10", "play 10x17x26"), 1),
        (task("B:W30:B15", "crown"), 4),
        (task(KINGS, "win in 8"), 8),
        (task(KINGS, "win"), 0),
        (task(BEYOND_PROOF, "win", "22-18 31-27 23-19"), 2),
    ],
)
def test_a_win_is_played_out_and_any_other_goal_takes_the_moves_of_its_solution(asked, moves):
    assert moves_asked(asked) == moves


@pytest.mark.parametrize(
    "asked",
    [
        task(SHOT, "win a man"),
        task("W:W15,26,28,30:B4,14,18,20", "win a man"),
        task(KINGS, "win in 8"),
        task(KINGS, "win"),
        task("W:W18,25:B4:russian", "crown"),
    ],
)
def test_right_and_wrong_lines_are_prepared_equally_far(asked):
    script = prepare_script(asked)
    turns = [([], Position.from_fen(asked["fen"]))]
    assert script["prepared"] >= 2
    for number in range(1, script["prepared"] + 1):
        assert all(position.key() in script["known"]["positions"] for _, position in turns)
        lines = [([*line, str(m)], at.play(m)) for line, at in turns for m in at.legal_moves()]
        replies = [script["replies"].get(" ".join(line)) for line, _ in lines]
        assert len({reply is None for reply in replies}) == 1
        assert None not in replies or number == script["prepared"]
        for line, _ in lines:
            marks = [script["marks"].get(" ".join(line[:n])) for n in range(1, len(line) + 1, 2)]
            assert marks[-1] or any(settled for _, _, settled in filter(None, marks))
        texts = [re.split("[/=]", reply or "")[0] for reply in replies]
        turns = [
            ([*line, text], at.play(at.parse_move(text)))
            for (line, at), text in zip(lines, texts, strict=True)
            if text
        ]


def test_the_marks_of_a_win_in_so_many_moves_are_those_of_the_tables():
    marks = prepare_script(task(KINGS, "win in 8"))["marks"]
    for name, (given, _, _) in marks.items():
        position = Position.from_fen(KINGS)
        for text in (line := name.split()):
            position = position.play(position.parse_move(text))
        known = endgames.probe(position)
        in_time = known.result == "loss" and len(line) + known.plies <= 16
        assert given == ("right" if in_time else "wrong"), name
    assert {say["code"] for _, say, _ in marks.values() if say} >= {"test.late"}


def test_a_slower_way_scores_unless_the_goal_counts_moves():
    slower = task("B:W21,23,24,30:B3,7,12,K31", "win a man")
    assert judge(slower, ["31-26"])["say"]["code"] == "exercise.slower"
    assert worth(slower, "31-26") == ("right", None, False)
    assert worth({**slower, "goal": "win a man in 2"}, "31-26") == ("wrong", "test.late", True)
    free = "B:W12:B18,K32"
    assert worth(task(free, "crown"), "32-28") == ("right", None, False)
    assert worth(task(free, "crown in 3"), "32-28") == ("wrong", "test.late", True)
    assert worth(task(free, "crown"), "32-28 12-8 18-22 8-3 22-26 3-7 26-30")[::2] == (
        "right",
        True,
    )


def test_what_no_search_settles_is_left_open():
    asked = task(BEYOND_PROOF, "win", "22-18 31-27 23-19")
    assert worth(asked, "23-18") == ("open", "test.unsettled", False)
    assert worth(asked, "22-18 31-27 23-19") == ("right", None, True)
    assert [move["text"] for move in play_on(asked, ["22-18"])] == ["31-27"]


def test_a_win_that_is_never_brought_home_ends_in_a_draw():
    moves = ("19-15 32-28 15-19 28-32 " * 2 + "19-15 32-28 15-19 28-32 19-15").split()
    assert play_on(task(KINGS, "win"), moves[:1])
    assert play_on(task(KINGS, "win"), moves) == []
    assert worth(task(KINGS, "win"), " ".join(moves)) == ("wrong", "outcome.draw", True)


def test_the_opponent_answers_a_wrong_move_too():
    assert [move["text"] for move in play_on(task("B:W18:B10", "crown"), ["10-14"])] == ["18x9"]
    assert play_on(task("B:W14:B10", "capture everything"), ["10x17"]) == []
