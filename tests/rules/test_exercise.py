import pytest

from checkers_rules import CheckersError, Position
from checkers_rules.endgames import probe
from checkers_rules.exercise import Exercise, read_goal
from mkdocs_checkers.locales import catalogue

SHOT = "W:W19,23,28,32:B5,9,11,20"
FIRST_POSITION = "W:WK19,K23:B12,K28"


def exercise(fen, goal):
    return Exercise(Position.from_fen(fen), read_goal(goal))


@pytest.mark.parametrize(
    ("fen", "goal", "right"),
    [
        ("B:W21-32:B1-12", "play 11-15 or 9-14", "9-14 11-15"),
        ("B:W14,15,22,23:BK10", "capture everything in 1 move", "10x17x26x19x10 10x19x26x17x10"),
        ("B:W14,15,22:B10", "win 2 pieces in 1", "10x17x26"),
        ("B:W5:B18,26", "crown in 1 move", "26-30 26-31"),
        ("B:W5:B18,26", "crown", "18-22 18-23 26-30 26-31"),
        (SHOT, "win material", "28-24"),
        ("W:WK18:BK29,K30", "hold the draw", "18-22"),
        ("B:W5:B2,K6", "win in 1", "6-1"),
    ],
)
def test_every_move_that_meets_the_goal_is_right(fen, goal, right):
    task = exercise(fen, goal)
    assert " ".join(map(str, task.right_moves([]))) == right
    for move in task.start.legal_moves():
        verdict = task.judge([], move)
        assert bool(verdict.right) == (str(move) in right.split())
        assert verdict.right or (verdict.say and not verdict.solved)


@pytest.mark.parametrize(
    ("fen", "goal", "moves"),
    [(SHOT, "win material", 5), (FIRST_POSITION, "win", 31), ("W:WK18:BK29,K30", "draw for 6", 6)],
)
def test_following_the_hints_solves_it_against_the_best_defence(fen, goal, moves):
    task, played, solved = exercise(fen, goal), [], False
    while not solved:
        move = task.solution(played)[0]
        right, solved, line, _ = task.judge(played, move)
        assert right
        played += [move, *line]
    assert len(played[::2]) == moves


def test_in_the_tables_exactly_the_winning_moves_are_right():
    task = exercise(FIRST_POSITION, "win")
    winning = [m for m in task.start.legal_moves() if probe(task.start.play(m)).result == "loss"]
    assert task.right_moves([]) == winning
    assert len(winning) > 1


def test_a_wrong_move_gets_its_refutation():
    task = exercise("W:W22,24,27,32:B7,10,15,20", "win material")
    verdict = task.judge([], task.start.parse_move("24-19"))
    assert list(map(str, verdict.line)) == ["15x24x31"]
    assert "Black wins 2 pieces" in catalogue().told(verdict.say)


@pytest.mark.parametrize(
    ("fen", "goal", "cause"),
    [
        ("B:W21-32:B1-12", "crown in 2", "finds a defence"),
        ("B:WK32:BK1", "win", "it is a draw"),
        (FIRST_POSITION, "win in 5", "win in 61 plies"),
        ("B:WK23,K27:BK1", "hold the draw", "it is a loss"),
        ("B:W5:B2,K6", "play 6-15", "illegal"),
        ("B:W5:B2,K6", "play 6-1 or 6-15", "illegal"),
        ("W:W:B1", "win", "already over"),
        ("B:W5:B2", "triumph", "not a goal"),
    ],
)
def test_an_unsolvable_exercise_says_why(fen, goal, cause):
    with pytest.raises(CheckersError, match=cause):
        exercise(fen, goal).check()


@pytest.mark.parametrize("fen", ["B:WK32:BK1,K2,K3", "B:W14,22,32:B1,2,10"])
def test_a_won_position_has_no_draw_to_hold(fen):
    with pytest.raises(CheckersError, match="Black is winning"):
        exercise(fen, "hold the draw").check()


def test_the_greatest_depth_is_not_told_to_rise():
    task = exercise("B:WK32:BK1", "win material")
    for depth in (9, 25):
        with pytest.raises(CheckersError, match="unproved") as error:
            task._replace(depth=depth).check()
        assert ("raise" in str(error.value)) == (depth == 9)


def test_spare_depth_changes_no_verdict():
    fen = "W:W20,21,22,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,14,16"
    usual = exercise(fen, "win material")
    deep = usual._replace(depth=25)
    assert deep.check() == usual.check()
    for move in usual.start.legal_moves()[:3]:
        assert deep.judge([], move) == usual.judge([], move)
