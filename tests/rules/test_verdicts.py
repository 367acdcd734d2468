"""Verdicts on the course and the puzzles, against other searches and the tables."""

import re
from functools import cache, reduce

import pytest

from checkers_rules import CheckersError, Position, Side
from checkers_rules.board.movegen import legal_moves, play
from checkers_rules.endgames import probe, probe_boards
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.exercise.refutation import read_refutations
from checkers_rules.proof import prove_gain, prove_result
from checkers_rules.puzzles import Puzzle
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.page.read import read_page
from pages import proved_puzzles
from sites import ROOT
from tools.puzzles.audit import audited
from tools.puzzles.collection import LEAST_DISTANCE, pieces_of
from tools.puzzles.deep import can_lead

PAGES = sorted(page for page in (ROOT / "docs/guide").glob("*.md") if not page.match("*.es.md"))
SET = tasks_in("puzzles.tsv", (ROOT / "docs/assets/puzzles.tsv").read_bytes())
PUZZLES = SET.tasks
EXERCISES = [
    block.task
    for page in PAGES
    for _, block in read_page(page.read_text(encoding="utf-8").split("\n")).blocks
    if block.kind == "exercise"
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


def still_gains(start, position, pieces, steps):
    """By the compiled search, which shares nothing with the judge."""
    target = lead(start.boards, start.turn is Side.BLACK) + pieces
    return can_lead(start.turn, position, target, steps)


def check_refutation(exercise, move, line, say):
    start, goal, _ = exercise
    code, values = say["code"].removeprefix("verdict."), say["values"]
    if code == "not-asked":
        assert (goal.kind, line) == ("play", ())
        return
    after, solver = start.play(move), start.turn is Side.BLACK
    end, known = reduce(Position.play, line, after), probe(after)
    gained = lead(end.boards, solver) - lead(start.boards, solver)
    assert "search" not in catalogue().told(say)
    assert (values["move"], values["reply"]) == (str(move), str(line[0]))
    if goal.kind == "material" and code != "loses":
        assert gained < goal.pieces
        assert not any(still_gains(start, after, goal.pieces, steps) for steps in (2, 4, 6))
    if code == "loses":
        assert prove_result(after.play(line[0]), after.turn, depth=15).verdict == "proved"
    elif code == "draws":
        assert known.result == probe(after.play(line[0])).result == probe(end).result == "draw"
    elif code == "loses-pieces":
        assert quiet(end.boards)
        assert -gained == values["count"]
        assert forces(after, not solver, gains(start, not solver, -gained), 7)
        assert not known or known.result != "loss"
    elif code in ("even", "takes-back"):
        last = [each for each in line if each.captures][-1]
        assert (gained, 2 * values["count"]) == (0, len(start.pieces()) - len(end.pieces()))
        assert code == "even" or (values["square"], line.index(last) % 2) == (
            str(last.destination),
            0,
        )
    elif code in ("escapes", "no-threat"):
        assert len(end.pieces()) == len(start.pieces())
        assert quiet(after.boards) or line[0].captures or code == "escapes"
        assert not still_gains(start, end, goal.pieces, 4)
    elif code == "too-few":
        assert 0 < gained == values["count"]
    elif code == "cannot":
        assert prove_result(end, start.turn, depth=15).verdict == "refuted"
    else:
        assert (code, goal.kind) in {("no-gain", "material"), ("no-king", "crown")}
        assert not forces(end, solver, reaches(start, goal), 2)


@pytest.mark.parametrize("task", [*COURSE, *PUZZLES[::20]], ids=lambda task: task.key)
def test_what_is_said_is_true_and_the_solution_can_be_copied(task):
    exercise = task.exercise
    start, goal, _ = exercise
    refuted = read_refutations(start, goal, task.refutations)
    for move in start.legal_moves():
        if move in refuted:
            check_refutation(exercise, move, *refuted[move])
            continue
        right, _, line, say = exercise.judge([], move)
        if right is False:
            check_refutation(exercise, move, line, say)
        elif right is None:
            assert catalogue().told(say)
            assert not line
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
    assert len({task.key for task in PUZZLES}) == len(PUZZLES) >= 2000


def test_every_other_first_move_of_a_puzzle_has_its_refutation():
    for task in PUZZLES:
        start, goal, _ = task.exercise
        assert len(read_refutations(start, goal, task.refutations)) == len(start.legal_moves()) - 1


@pytest.mark.parametrize("task", PUZZLES[7::400], ids=lambda task: task.key)
def test_the_audit_still_passes_a_puzzle_and_the_judge_agrees(task):
    exercise = task.exercise
    assert audited(Puzzle(exercise, task.goal, tuple(solution := exercise.check())))
    verdicts = {move: exercise.judge([], move).right for move in exercise.start.legal_moves()}
    assert [move for move in verdicts if verdicts[move]] == solution[:1]
    assert False in verdicts.values()


@pytest.mark.parametrize("key", ["6c0f5cb79585", "5499542083c4", "ec3576727bba"])
def test_a_second_way_or_a_gain_that_comes_back_retires_a_puzzle(key):
    [task] = [task for task in SET.retired if task.key == key]
    assert audited(Puzzle(task.exercise, task.goal, tuple(task.exercise.check()))) is None


def test_every_puzzle_is_proved():
    proved = proved_puzzles("puzzles.tsv", (ROOT / "docs/assets/puzzles.tsv").read_text("utf-8"))
    assert proved.faults == ()
    assert [each.problem for each in proved.posed] == [None] * len(PUZZLES)


def test_no_new_puzzle_is_nearly_another():
    layouts = [pieces_of(task.exercise.start) for task in PUZZLES]
    for number in range(sum(task.number <= 240 for task in PUZZLES), len(layouts)):
        assert min(len(layouts[number] ^ other) for other in layouts[:number]) >= LEAST_DISTANCE


def said(fen, goal, move, depth=9):
    verdict = Exercise(Position.from_fen(fen), read_goal(goal), depth).judge([], move)
    return verdict.right, catalogue().told(verdict.say)


@pytest.mark.parametrize(
    ("fen", "goal", "move", "right", "words"),
    [
        ("W:WK10,K13,K14:BK1", "win in 2", "10-7", None, "10-7 gets there too"),
        ("B:W5:B18,26", "crown in 1", "18-22", None, "gets there too"),
        ("B:W21-32:B1-12", "play 11-15", "9-14", False, "not the move asked for"),
        ("W:W19,23,28,32:B5,9,11,20", "play 28-24", "19-15", False, "Black wins a piece"),
        ("B:W7,K15,K22:BK11", "win material", "11x2", False, "White wins, starting with"),
        ("W:W19,23,28,32:B5,9,11,20", "win material", "19-15", False, "Black wins a piece"),
        ("W:W10,K19,22,25,28:B11,12,20,K27", "win a piece", "19-15", False, "only one for one"),
        ("W:W10,K19,22,25,28:B11,12,20,K27", "win a piece", "22-17", False, "attacks nothing"),
        ("W:W10,K11,18,32:B14,16,17,28", "win a piece", "11x20", False, "Black takes back on 23"),
    ],
)
def test_a_move_is_wrong_only_when_it_is_worse(fen, goal, move, right, words):
    verdict, sentence = said(fen, goal, move)
    assert verdict is right
    assert words in sentence


@pytest.mark.parametrize("depth", [1, 5])
@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("B:W16,17,22,23,24,25,27,30,32:B2,3,7,10,11,12,13,14,15", "12x19x28"),
        ("W:WK10,18,20,28,32:B4,8,11,16,K31", "10-14"),
        ("W:W18,19,21,22,23,24,28,29:B5,6,7,9,10,11,12,14", "22-17"),
        ("B:W17,19,20,21,23,26,27,29,30,31:B1,3,4,5,7,10,12,13,14,15", "15x24"),
        ("W:WK10,K24,K30:B11,K18", "24-20"),
        ("W:W11,21,22,23,24,25,27,30,32:B2,4,5,6,7,14,15,20", "23-19"),
        ("W:W17,18,19,22,23,26,27,28,29,31:B1,3,6,8,9,10,11,12,13,20", "27-24"),
    ],
)
def test_a_slower_gain_is_never_wrong_whatever_the_depth(fen, move, depth):
    assert said(fen, "win a piece", move, depth)[0] is not False


def test_a_table_cannot_keep_a_refutation_that_is_none():
    start, goal = Position.start(), read_goal("win a piece")
    for text in "poor 9-13 22-18", "even 9-13", "even 9-13 22-15":
        with pytest.raises(CheckersError):
            read_refutations(start, goal, text)


def test_a_piece_that_is_forced_straight_back_is_not_won():
    position = Position.from_fen("W:W13,14,15,18,26,28,30,32:B1,2,6,7,8,16,20,21")
    assert prove_gain(position, Side.WHITE, 1, depth=5).verdict == "refuted"
    with pytest.raises(CheckersError, match="cannot force"):
        Exercise(position, read_goal("win material"), 5).check()


def test_a_puzzle_may_keep_the_id_of_the_one_that_it_replaces():
    rows = ["B:W18:B14,win,,,,0123456789AB", "B:W19:B15,win,,,", "B:W17:B14,win,,,,0123456789ab"]
    text = "\n".join(["fen,goal,depth,difficulty,theme,id", *rows])
    puzzles = tasks_in("a.csv", text.encode())
    kept, own = (task.key for task in puzzles.tasks)
    assert kept == "0123456789ab" != own
    assert re.search("already on line 2", str(*puzzles.unread[3]))
