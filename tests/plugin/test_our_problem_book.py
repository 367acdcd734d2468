"""Our own problem book keeps what its page promises."""

import pytest

from checkers_rules.exercise.refutation import read_refutations
from checkers_rules.puzzles import Puzzle
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from pages import proved_puzzles
from sites import ROOT
from tools.problems.endings import keeping
from tools.problems.strokes import is_quiet
from tools.puzzles.audit import audited

ASSETS = ROOT / "docs/assets"
BOOK, SPANISH, PUZZLES = (
    tasks_in(name, (ASSETS / name).read_bytes()).tasks
    for name in ("problems.pdn", "problems.es.pdn", "puzzles.tsv")
)
MINED = [task for task in BOOK if task.source.startswith("Computed")]
STROKES = [task for task in MINED if task.exercise.goal.kind == "material"]
FIRST_TWELVE = """
3612a49908dc 378f6e966d08 2dbfdebeb414 a9ae1f796a63 06d90aa8a613 d2ab657b5cca
64f1797fc61c 406b97e61837 f408fa871a57 984caa2fc739 6fc9957862c9 6df90b3e7ffe
"""


def test_both_languages_have_a_hundred_from_easy_to_hard():
    keys, difficulties = [task.key for task in BOOK], [task.difficulty for task in BOOK]
    assert keys == [task.key for task in SPANISH]
    assert len(set(keys)) == 100
    assert difficulties == sorted(difficulties, key=["easy", "medium", "hard"].index)
    assert {task.key for task in BOOK if task not in MINED} == set(FIRST_TWELVE.split())
    assert not {task.exercise.start for task in BOOK} & {task.exercise.start for task in PUZZLES}


def test_a_mined_problem_has_one_right_first_move_and_it_is_quiet():
    for task in MINED:
        start, goal, _ = task.exercise
        if task in STROKES:
            right = set(start.legal_moves()) - set(read_refutations(start, goal, task.refutations))
        else:
            right = set(keeping(start, goal.kind == "win"))
        assert right == {first := task.problem.book.rest([])[0]}
        assert is_quiet(start, first)


def test_every_mined_problem_is_proved():
    proved = proved_puzzles("problems.pdn", (ASSETS / "problems.pdn").read_text("utf-8"))
    assert proved.faults == ()
    bases = {each.task.key: each.proof.basis for each in proved.posed}
    assert {bases[task.key] for task in MINED} == {"proved"}


@pytest.mark.parametrize("task", STROKES[::10], ids=lambda task: task.key)
def test_the_audit_still_passes_a_stroke(task):
    exercise = task.exercise._replace(depth=max(5, len(line := task.problem.book.rest([]))))
    assert audited(Puzzle(exercise, task.goal, tuple(line)))
