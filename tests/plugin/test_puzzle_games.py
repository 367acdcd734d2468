"""Sets of puzzles in the six other games: read, mined, and ours."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from checkers_rules import VARIANTS
from checkers_rules.exercise.refutation import read_refutations
from checkers_rules.puzzles import Puzzle
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.hosts.cli import main
from pages import proved_puzzles
from sites import ROOT, fence, write_site
from tools.puzzles.audit import audited

OTHERS = [name for name, variant in VARIANTS.items() if not variant.implied]
LARGE, LETTERED = "B:W22,33,37,42:B2,5,7,20,23", "B:We7,f6,c3,e3,g1:Ba7,a5,g5,g3,h2"
SMALL = "B:W15,16,21,30:B2,4,5,7"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def table(*rows):
    return "fen;goal;variant\n" + "".join(f"{fen};win material;{game}\n" for fen, game in rows)


def faults(text, options=""):
    Path("p.csv").write_text(text)
    Path("page.md").write_text(fence(f"file: p.csv\n{options}", "checkers-puzzles"))
    return run("check", "page.md").stdout.splitlines()


def ours(name):
    return (ROOT / f"docs/assets/puzzles-{name}.tsv").read_text("utf-8")


@pytest.mark.parametrize(
    ("fen", "name", "lines"),
    [
        (LARGE, "international", '"variant: international"'),
        (LETTERED, "russian", '"variant: russian" or "variant: brazilian"'),
        ("W:W3,6,8,12:B17,18,28,29", "spanish", '"variant: spanish"'),
    ],
)
def test_a_table_of_another_game_is_told_its_line(fen, name, lines):
    [fault] = faults(table((fen, ""), (fen, "")))
    assert fault.startswith("p.csv:2: this table is not American checkers")
    assert f"add the line {lines} to the fence" in fault
    assert tasks_in("p.csv", table((fen, "")).encode(), VARIANTS[name]).tasks


def test_one_slip_does_not_make_a_table_another_game():
    [fault] = faults(table((SMALL, ""), (SMALL.replace("30", "33"), "")))
    assert fault.startswith("p.csv:3: bad FEN")


def test_the_fence_or_the_table_names_the_game_and_a_set_holds_one():
    assert faults(table((LARGE, "")), "variant: international") == []
    assert faults(table((LARGE, "International"))) == []
    mixed = table((LARGE, "international"), (SMALL, ""))
    assert faults(mixed)[0].startswith("p.csv:3: a set holds one game, and this one is intern")
    [fault] = faults(mixed, "variant: american")
    assert fault.startswith("p.csv:2: this row is of international draughts, but the fence")
    [fault] = faults(table((SMALL, ""), (SMALL, "czech")))
    assert "is not a game that we play" in fault


def test_one_position_has_an_id_for_each_game():
    tasks = tasks_in(
        "p.csv", table((SMALL, ""), (SMALL, "pool"), (SMALL, "italian")).encode()
    ).tasks
    assert len({task.key for task in tasks}) == 3


@pytest.mark.parametrize("name", OTHERS)
def test_a_shot_is_mined_from_a_game_and_served_as_that_game(name):
    tasks = [task for task in tasks_in("p.tsv", ours(name).encode()).tasks if task.depth == 5][:5]
    with Path("g.pdn").open("w") as games:
        for task in tasks:
            start, first = task.exercise.start, task.exercise.check()[0]
            game_type = start.variant.game_types[0]
            games.write(f'[GameType "{game_type}"]\n[FEN "{start.fen()}"]\n1. {first} *\n\n')
    assert run("puzzles", "g.pdn", "-o", "p.tsv", "--jobs", "1").exit_code == 0
    mined = proved_puzzles("p.tsv", Path("p.tsv").read_text("utf-8"))
    assert not mined.faults
    # The engine passes over a gain that leaves it no better.
    assert len({task.key for task in tasks} & {each.task.key for each in mined.posed}) >= 3


@pytest.mark.parametrize("name", OTHERS)
def test_our_set_is_proved_and_has_its_themes_and_refutations(name):
    proved = proved_puzzles("p.tsv", ours(name))
    assert not proved.faults
    assert len(proved.posed) >= 100
    for posed in proved.posed:
        start, goal, _ = (task := posed.task).exercise
        assert (start.variant.name, posed.problem) == (name, None)
        assert len(read_refutations(start, goal, task.refutations)) == len(start.legal_moves()) - 1


def test_the_audit_passes_a_puzzle_with_flying_kings():
    task = tasks_in("p.tsv", ours("russian").encode()).tasks[0]
    assert audited(Puzzle(task.exercise, task.goal, tuple(task.exercise.check())))


def test_results_count_each_game_apart(tmp_path):
    games = {"a": (SMALL, ""), "b": (LARGE, "international"), "c": (LETTERED, "russian")}
    pages = {f"{name}.csv": table(row) for name, row in games.items()}
    keys = [tasks_in(name, text.encode()).tasks[0].key for name, text in pages.items()]
    pages |= {f"{name}.md": fence(f"file: {name}.csv", "checkers-puzzles") for name in games}
    write_site(tmp_path, pages)
    attempts = {
        key: {"item": key, "at": 1, "grade": "missed", "solved": solved}
        for key, solved in zip(keys, (False, True), strict=False)
    }
    Path("Ann.json").write_text(json.dumps({"version": 3, "attempts": attempts}))
    lines = [" ".join(line.split()) for line in run("results", "Ann.json").stdout.splitlines()]
    assert lines[2].startswith("b.csv:2: Puzzle 1 of international draughts. Black to")
    assert lines[5].startswith("Pupil Puzzles International puzzles Clean")
    assert lines[6].startswith("Ann 0 of 1 1 of 1")
