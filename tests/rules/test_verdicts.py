"""Wrong first moves of the course and the puzzles, against a plain search and the tables."""

import re
from functools import cache, reduce

import pytest

from checkers_rules import CheckersError, Position, Side
from checkers_rules.bitboards import legal_moves, play
from checkers_rules.endgames import probe, probe_boards
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.proof import prove_gain, prove_result
from mkdocs_checkers.blocks.page import read_page
from mkdocs_checkers.blocks.puzzles import Puzzles, puzzles_in
from mkdocs_checkers.blocks.task import Task
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.render.exercise import task_key
from mkdocs_checkers.solving import solved_puzzles
from sites import ROOT
from tools.puzzles import LEAST_DISTANCE, picture

PAGES = sorted(page for page in (ROOT / "docs/guide").glob("*.md") if not page.match("*.es.md"))
PUZZLES = puzzles_in("puzzles.tsv", (ROOT / "docs/assets/puzzles.tsv").read_bytes()).tasks
EXERCISES = [
    block
    for page in PAGES
    for _, block in read_page(page.read_text(encoding="utf-8").split("\n"), None).blocks
    if isinstance(block, Task)
]
COURSE = [task for task in EXERCISES if not task.problem]


def lead(boards, black):
    return (boards[0].bit_count() - boards[1].bit_count()) * (1 if boards[3] == black else -1)


def quiet(boards):
    turned = boards[1], boards[0], boards[2], not boards[3]
    return not any(move.captures for move in legal_moves(boards) + legal_moves(turned))


def forces(position, black, reached, depth):
    """Whether a side can force boards that are `reached`, by trying everything."""

    @cache
    def search(boards, depth):
        if reached(boards):
            return True
        moves = legal_moves(boards)
        if not moves or depth <= 0:
            return False
        choose = any if boards[3] == black else all
        return choose(search(play(boards, move), depth - 1) for move in moves)

    return search(position.boards, depth)


def has_won(boards, black):
    return boards[3] != black and not legal_moves(boards)


def wins(boards, black):
    known = probe_boards(boards)
    return has_won(boards, black) or (known and known.result == ("loss", "win")[boards[3] == black])


def gains(start, black, pieces):
    target = lead(start.boards, black) + pieces
    return lambda b: has_won(b, black) or (lead(b, black) >= target and quiet(b))


def reaches(start, goal):
    black = start.turn is Side.BLACK

    def kings(boards):
        return (boards[boards[3] != black] & boards[2]).bit_count()

    return {
        "material": gains(start, black, goal.pieces),
        "crown": lambda boards: kings(boards) > kings(start.boards),
        "capture": lambda boards: not boards[boards[3] == black],
        "win": lambda boards: has_won(boards, black),
    }[goal.kind]


def check_sentence(exercise, move):
    start, goal, _ = exercise
    _, _, line, say = exercise.judge([], move)
    code, values = say["code"].removeprefix("verdict."), say["values"]
    after, solver = start.play(move), start.turn is Side.BLACK
    end, known = reduce(Position.play, line, after), probe(after)
    assert catalogue().told(say)
    assert (values["move"], values["reply"]) == (str(move), str(line[0]) if line else "")
    if code == "loses":
        assert prove_result(after.play(line[0]), after.turn).verdict == "proved"
        assert prove_result(end, after.turn).verdict == "proved"
    elif code == "draws":
        assert known.result == probe(after.play(line[0])).result == probe(end).result == "draw"
    elif code == "loses-pieces":
        count = values["count"]
        assert quiet(end.boards)
        assert lead(start.boards, solver) - lead(end.boards, solver) == count
        assert forces(after, not solver, gains(start, not solver, count), 7)
        assert not forces(after, not solver, gains(start, not solver, count + 1), len(line)) or (
            # More can be taken only if it is given back.
            prove_gain(after, after.turn, count + 1 + len(move.captures), depth=len(line)).verdict
            == "refuted"
        )
        assert not known or known.result != "loss"
    elif code in ("wins-slower", "slower"):
        assert not forces(after, solver, reaches(start, goal), 2 * goal.length - 1)
        if code == "slower":
            assert forces(after, solver, reaches(start, goal), len(line))
            assert reaches(start, goal)(end.boards)
        else:
            assert forces(after, solver, lambda boards: wins(boards, solver), 8)
    elif code in ("cannot", "no-quick-way"):
        depth = 2 * goal.length - 2 if code == "cannot" else values["count"]
        answered = after.play(line[0])
        if forces(answered, solver, reaches(start, goal), depth):
            given = lead(start.boards, solver) - lead(answered.boards, solver)
            assert goal.kind == "material"  # The gain does not last.
            proof = prove_gain(answered, start.turn, goal.pieces + given, depth=depth)
            assert proof.verdict == "refuted"
        assert not known or (goal.kind not in ("win", "draw") and known.result != "win")
    elif code == "other-task":
        assert not after.legal_moves()
    else:
        assert (code, goal.kind) == ("not-asked", "play")
        assert move not in map(start.parse_move, goal.moves)


@pytest.mark.parametrize("task", [*COURSE, *PUZZLES[:240], *PUZZLES[240::15]], ids=task_key)
def test_what_is_said_is_true_and_the_solution_can_be_copied(task):
    exercise = task.exercise
    right = exercise.right_moves([])
    for move in exercise.start.legal_moves():
        if move not in right:
            check_sentence(exercise, move)
    solution, played, solved = exercise.check(), [], False
    while not solved:
        move = solution[len(played)]
        is_right, solved, reply, _ = exercise.judge(played, move)
        assert is_right
        played += [move, *reply]
    assert played == solution or exercise.goal.kind == "play"


def test_all_of_them_are_checked_under_ids_of_their_own():
    assert len(EXERCISES) == sum(page.read_text("utf-8").count("```exercise") for page in PAGES)
    assert len(COURSE) >= 30
    assert len(set(map(task_key, PUZZLES))) == len(PUZZLES) >= 2000


def test_every_puzzle_is_proved():
    proved = solved_puzzles(Puzzles(PUZZLES))
    assert proved.faults == ()
    assert [task.problem for task in proved.tasks] == [None] * len(PUZZLES)


def test_no_new_puzzle_is_nearly_another():
    pictures = [picture(task.exercise.start) for task in PUZZLES]
    for number in range(240, len(pictures)):
        assert min(len(pictures[number] ^ other) for other in pictures[:number]) >= LEAST_DISTANCE


def said(fen, goal, move):
    verdict = Exercise(Position.from_fen(fen), read_goal(goal)).judge([], move)
    return "right" if verdict.right else catalogue().told(verdict.say)


@pytest.mark.parametrize(
    ("fen", "goal", "move", "words"),
    [
        ("W:WK10,K13,K14:BK1", "win in 2", "10-7", "10-7 still wins, but more slowly"),
        ("B:W5:B18,26", "crown in 1", "18-22", "you can still crown"),
        ("B:W7,K15,K22:BK11", "win material", "11x2", "White wins, starting with"),
        ("W:W19,23,28,32:B5,9,11,20", "win material", "19-15", "Black wins a piece"),
    ],
)
def test_a_wrong_move_is_told_what_is_wrong(fen, goal, move, words):
    assert words in said(fen, goal, move)


def test_a_piece_that_is_forced_straight_back_is_not_won():
    position = Position.from_fen("W:W13,14,15,18,26,28,30,32:B1,2,6,7,8,16,20,21")
    assert prove_gain(position, Side.WHITE, 1, depth=5).verdict == "refuted"
    with pytest.raises(CheckersError, match="cannot force"):
        Exercise(position, read_goal("win material"), 5).check()


def test_a_puzzle_may_keep_the_id_of_the_one_that_it_replaces():
    rows = ["B:W18:B14,win,,,,0123456789AB", "B:W19:B15,win,,,", "B:W17:B14,win,,,,0123456789ab"]
    text = "\n".join(["fen,goal,depth,difficulty,theme,id", *rows])
    puzzles = puzzles_in("a.csv", text.encode())
    kept, own = map(task_key, puzzles.tasks)
    assert kept == "0123456789ab" != own
    assert re.search("already on line 2", str(*puzzles.faults))
