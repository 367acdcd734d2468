"""Book exercises and problem books: what is read, what is refused, and what a reader is told."""

import json
import re

import pytest

from checkers_rules import Side
from checkers_rules.exercise.terms import stated_terms
from checkers_rules.protocol.exercises import judge, solve
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.hosts.folder import Folder
from pages import proved_page, proved_puzzles
from sites import build_site, fence

SHOT = "W:W19,23,28,32:B5,9,11,20"
FOURTH = "B:W30,K31,K32:BK20,21,K22,K23"
SECOND = "B:W12,13,K8:B3,6,K1"
CHASE = "W:WK14,K18:BK1"
BOOK = f"""[Event "Chase"][Composer "Ann <b>"][Source "Club"][Date "1990.??.??"][FEN "{CHASE}"] 0-1

[FEN "B:WK14,K18:BK1"] {{Black to move, White wins.}} *

[FEN "W:WK14:BK1"] 0-1

[FEN "{CHASE}"] {{White to play and draw}} 0-1

[FEN "W:W3:B9"] 0-1

[FEN "{CHASE}"] *

[FEN "{CHASE}"] 0-1
"""


def page(body, language="exercise", folder=None):
    return proved_page(fence(body, language), folder and Folder(folder, folder, folder))


def exercise(body, folder=None):
    found = page(body, folder=folder)
    assert not found.faults
    return found.blocks[0][1].posed


def told(task, moves, defence=0):
    verdict = judge(task.request, moves.split(), defence)
    line = " ".join(ply["text"] for ply in verdict["line"])
    return verdict["right"], verdict["solved"], line, (verdict["say"] or {}).get("code")


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("White to play and win", ("win", Side.WHITE, Side.WHITE)),
        ("No. 4: RED MOVES AND DRAWS.", ("draw", Side.BLACK, Side.BLACK)),
        ("Black to move, White draws", ("draw", Side.WHITE, Side.BLACK)),
        ("Black to play. White to win!", ("win", Side.WHITE, Side.BLACK)),
        ("Black to move and lose", ("win", Side.WHITE, Side.BLACK)),
        ("Problem 7 \u2013 White wins", ("win", Side.WHITE, None)),
        ("If 22-17, Black draws.", None),
        ("White wins a piece", None),
        ("How White won", None),
    ],
)
def test_terms(text, terms):
    assert stated_terms(text) == terms


def test_a_solution_wraps_and_branches_and_leaves_the_id_alone():
    moves = "1. 22-18 {Centre.} 31-27\n(1... 32-27 2. 23x32)\n  2. 23-19 (2. 20-16?) 27-31"
    task = exercise(f"{FOURTH}\nsolution: {moves}\nhint: Go\n  back.\ngoal: win")
    assert (task.problem.basis, task.task.hint) == ("author", "Go back.")
    assert task.task.key == exercise(f"{FOURTH}\ngoal: win\nsolution: none").task.key
    assert told(task, "22-18") == (True, False, "31-27", "exercise.authors-note")
    assert told(task, "22-18", 1)[2] == "32-27"
    assert told(task, "22-18 32-27 23x32", 1)[:2] == (True, True)
    assert told(task, "22-18 31-27 23-19")[:3] == (True, True, "27-31")
    assert told(task, "23-18") == (None, False, "", "exercise.not-authors")
    assert told(task, "22-18 31-27 20-16")[0] is not True
    assert {"", "#1", "22-18 32-27"} <= json.loads(task.answers)["turns"].keys()


def test_a_move_that_is_proved_is_accepted_or_refuted_whatever_the_author_plays():
    task = exercise(f"{CHASE}\ngoal: win\nsolution: 18-15")
    assert task.problem.basis == "proved"
    assert told(task, "18-22")[::3] == (True, "exercise.as-good")
    assert told(task, "14-10 1-5 18-14 5-1 10-6")[::3] == (False, "verdict.loses")
    shot = exercise(f"{SHOT}\ngoal: win material\nsolution: 28-24 20x27")
    assert shot.task.key == exercise(f"{SHOT}\ngoal: win material").task.key
    assert told(shot, "28-24 20x27 19-15")[:3] == (True, False, "11x18")
    assert told(shot, "19-15")[0] is False


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (f"{FOURTH}\ngoal: win\nsolution: 22-18 31-27\n  2. 23-24", 4, "23-24 is illegal"),
        ("W:WK10,K14:BK1\ngoal: win\nsolution: 10-6", 3, "throws away the win, as in 10-6 1x10x17"),
        ("W:WK10,K14:BK1\ngoal: win\nsolution: 14-9 (10-6)", 3, 'mark it "?"'),
        ("W:WK14:BK1\ngoal: win\nsolution: 14-10", 2, "White does not win: it is a draw"),
        (f"{SHOT}\ngoal: win material\nsolution: 19-15", 3, "as in 19-15 11x"),
        (f"{SHOT}\ngoal: crown\nsolution: none", 2, "can be played out"),
        (f"{SECOND}\ngoal: win", 2, '"solution: none"'),
        (f"{CHASE}\ngoal: Black to play and win", 2, "the position gives it to White"),
    ],
)
def test_faults(body, line, cause):
    [fault] = page(body).faults
    assert cause in fault.cause
    assert fault.line == line


def test_a_capital_starts_a_caption_only_if_it_names_no_option():
    task = exercise(f"{CHASE}\nGame: ours\nHint: close in.\ngoal: win").task
    assert (task.board.notes, task.hint) == (("Game: ours",), "close in.")


def test_an_open_problem_is_played_to_a_true_end():
    task = exercise(f"{SECOND}\ngoal: win\nsolution: none")
    [hint] = solve(task.request, [])
    right, solved, reply, _ = told(task, hint["text"])
    assert (task.problem.basis, right, solved, bool(reply)) == ("open", None, False, True)
    shuffle = " ".join(["1-5 32-28 5-1 28-32"] * 2 + ["1-5"])
    for goal, right in ("win", False), ("draw", True):
        task = exercise(f"B:WK30,K31,K32:BK1,K2,K3\ngoal: {goal}\nsolution: none")
        assert told(task, shuffle) == (right, right, "", "outcome.draw")


def test_no_hint_is_a_move_that_the_judge_refuses():
    task, moves = exercise(f"{SECOND}\ngoal: win\nsolution: none"), []
    problem = task.problem
    while len(moves) < 40 and (hint := problem.solution(moves, 1)):
        right, _, reply, _ = problem.judge(moves, hint[0])
        assert right is not False
        assert reply
        moves += [*hint, *reply]
    assert len(moves) >= 10


@pytest.mark.parametrize("skip", [False, True])
def test_a_book_keeps_its_good_problems_and_names_the_bad(tmp_path, skip):
    (tmp_path / "b.pdn").write_text(BOOK)
    found = page("file: b.pdn" + "\non_fault: skip" * skip, "checkers-puzzles", tmp_path)
    assert [(f.line + 1, f.skipped) for f in found.faults] == [(n, skip) for n in (5, 7, 9, 11)]
    causes = ["it is a draw", "the terms say that White draws", "not crowned", "no goal"]
    assert all(cause in f.cause for cause, f in zip(causes, found.faults, strict=True))
    posed = found.blocks[0][1].posed
    first, second, again = tasks = [each.task for each in posed]
    assert (first.title, first.composer, first.source) == ("Chase", "Ann <b>", "Club, 1990")
    assert (second.side, len(posed[1].opponent_starts), again.number) == (Side.WHITE, 1, 7)
    assert len({task.key for task in tasks}) == 3
    assert exercise("file: b.pdn\ngame: 1", tmp_path).task.key == first.key
    [fault] = page("file: b.pdn\ngame: 3" + "\non_fault: skip" * skip, folder=tmp_path).faults
    assert (fault.file, fault.line, fault.skipped) == ("b.pdn", 4, skip)
    assert "choose one" in page("file: b.pdn", folder=tmp_path).faults[0].cause


@pytest.mark.parametrize("mark", ["?", ""])
def test_a_whole_game_is_posed_at_its_trap(mark):
    game = f"1. 11-16 23-18 2. 16-20 24-19 3. 8-11{mark} 19-15 4. 10x19 18-14 5. 9x18 22x8 0-1"
    [task] = tasks_in("t.pdn", game.encode()).tasks
    assert (task.side, str(task.problem.solution([], 1)[0])) == (Side.WHITE, "19-15")


def test_a_table_needs_two_columns_and_takes_a_books():
    rows = [
        "fen;goal;Title;solution;hint;rating",
        f"{FOURTH};win;Fourth;22-18;Back;1,200",
        f"{SECOND};win",
    ]
    rows += ["B:WK14,K18:BK1;White wins"]
    posed = proved_puzzles("t.csv", "\n".join(rows)).posed
    assert [each.problem.basis for each in posed] == ["author", "open", "proved"]
    assert (posed[0].task.title, posed[0].task.hint) == ("Fourth", "Back")
    assert [each.task.rating for each in posed] == [1200, 0, 0]
    _, played_out, computed = (each.proof.rating for each in posed)
    assert played_out == 0
    assert computed > 1500


def test_a_page_holds_only_its_first_puzzle_and_the_course_none(tmp_path):
    rows = [
        f"W:W{square},{far}:B{square - 4};capture all"
        for square in (14, 18, 22)
        for far in range(25, 33)
    ]
    pages = {
        "index.md": fence("file: p.csv", "checkers-puzzles"),
        "p.csv": "\n".join(["fen;goal", *rows]),
    }
    site = build_site(tmp_path, pages)
    assert not site.warnings
    assert len(re.findall('"fen":', site.html())) == 1
    files = [path.read_text() for path in site.folder.glob("assets/checkers/data/*")]
    assert len(files) == 8  # the course, the index, five pieces and the answers
    [page] = json.loads(next(text for text in files if '"items"' in text))
    assert [item["key"] for item in page["items"]] == [""], "the set alone, by its index"
