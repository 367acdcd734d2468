"""`checkers annotate` and `checkers puzzles`."""

import csv

import pytest
from click.testing import CliRunner

from checkers_rules.pdn import read_games
from mkdocs_checkers.hosts.cli import main

CANNONBALL = """[Black "=SUM(A1)"] [White "Bo"] [Annotator "Ann"]
1. 11-16 {Bristol.} 23-18 2. 16-20 24-19 3. 8-11 19-15! 4. 10x19 18-14 5. 9x18 22x8 6. 4x11 27-24
7. 20x27 31x8 0-1
"""
MISSED = '[FEN "B:W15,16,21,30:B2,4,5,7"] 20. 5-9 *\n'
FAULTY = '[Event "Bad"]\n1. 11-15 22-15 *\n'


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, text, *more):
        (tmp_path / "club.pdn").write_text(text, encoding="utf-16")
        return CliRunner().invoke(main, [command, "club.pdn", *more], catch_exceptions=False)

    return run


def line_of(record):
    node = record.root
    while node.children:
        yield node
        node = node.children[0]


def test_annotating_marks_the_mistake_and_keeps_what_was_there(run):
    result = run("annotate", CANNONBALL)
    [game] = read_games(result.stdout)
    assert result.exit_code == 0
    assert "1 of 1" in result.stderr
    assert game.mainline() == read_games(CANNONBALL)[0].mainline()
    assert (game.result, game.tags["Annotator"]) == ("0-1", "Ann; mkdocs-checkers engine")
    played = [node.children[0] for node in line_of(game)]
    assert {str(n.move): n.annotation for n in played if n.annotation} == {
        "8-11": "?",
        "19-15": "!",
    }
    assert played[0].comment == "Bristol."
    assert "estimate" in played[4].comment
    assert [str(node.move) for node in played[3].children] == ["8-11", "10-14"]
    assert run("annotate", result.stdout, "--jobs", "1").stdout == result.stdout


def test_the_shots_of_a_club_played_or_missed_are_a_set_that_the_build_proves(run, tmp_path):
    assert run("puzzles", CANNONBALL + MISSED + CANNONBALL, "-o", "set.csv").exit_code == 0
    missed, played = csv.DictReader((tmp_path / "set.csv").read_text().splitlines())
    assert (missed["fen"], missed["theme"]) == ("B:W15,16,21,30:B2,4,5,7", "two for one")
    assert missed["source"] == "Game 2, move 20"
    assert (played["difficulty"], played["source"]) == ("hard", "'=SUM(A1) v Bo, move 3")
    assert CliRunner().invoke(main, ["check", "set.csv"]).exit_code == 0


@pytest.mark.parametrize("command", ["annotate", "puzzles"])
def test_a_faulty_game_is_named_and_the_rest_are_done(run, command):
    result = run(command, FAULTY + MISSED)
    assert result.exit_code == 1
    assert "club.pdn:2: 22-15 is illegal" in result.stderr
    assert "B:W15,16,21,30:B2,4,5,7" in result.stdout


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        (MISSED, ["-o", "club.pdn"], "is the file that is read"),
        (MISSED, ["-o", "no/set.tsv"], "no folder"),
        (FAULTY, [], "holds no game"),
        ("1. 11-15 23-19 *", [], "no shot"),
    ],
)
def test_work_that_can_come_to_nothing_is_refused(run, text, more, cause):
    result = run("puzzles", text, *more)
    assert result.exit_code
    assert cause in result.stderr
    assert result.stdout == ""
