"""A game is named by a fence, a page, a site or a command, and the nearest name holds."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from checkers_rules import VARIANTS, Position
from mkdocs_checkers.hosts.cli import main
from sites import build_site, fence, write_site

START = fence("start")


@pytest.fixture(autouse=True)
def inside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def page(game, text):
    return f"---\ncheckers:\n  variant: {game}\n---\n\n{text}"


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def faults(text, *options):
    Path("page.md").write_text(text)
    return run("check", "page.md", *options).stdout.splitlines()


def test_the_nearest_name_holds(tmp_path):
    pages = {
        "index.md": START,
        "own.md": page("Russian", START + fence("variant: american\nstart") + START),
    }
    site = build_site(tmp_path, pages, {"variant": "international"}, search=False)
    assert not site.warnings
    for path, games in [
        ("index.html", ["international"]),
        ("own/index.html", ["russian", "american", "russian"]),
    ]:
        shown = re.findall(r'<checkers-board[^>]* data-fen="([^"]*)"', site.html(path))
        assert shown == [Position.start(game).fen() for game in games]


@pytest.mark.parametrize(
    ("front", "line", "words"),
    [
        ("checkers:\n  variant: frisian", 3, "frisian.* is not a game that we play"),
        ("title: A\ncheckers:\n  varient: pool", 4, 'unknown option "varient"; did you mean'),
        ("checkers: russian", 2, "on its own line"),
    ],
)
def test_faulty_front_matter_is_reported_at_its_line(front, line, words):
    (fault,) = faults(f"---\n{front}\n---\n\n{START}")
    assert re.match(rf"page.md:{line}: .*{words}", fault)


def test_a_fence_names_one_game():
    (fault,) = faults(fence("variant: pool\nvariant: russian\nstart"))
    assert fault == 'page.md:3: the option "variant" is given twice'


@pytest.mark.parametrize(
    ("game", "right", "wrong"),
    [
        ("russian", "1. c3-d4 f6-e5 2. d4:f6", "1. c3-e5"),
        ("international", "1. 32-28 19-23 2. 28x19", "1. 46-41"),
        ("spanish", "1. 10-14 23-19 2. 14x23", "1. 22-18"),
    ],
)
def test_prose_is_in_the_notation_of_its_board(game, right, wrong):
    assert faults(page(game, f"{START}Try `{right}` for a `1-1`."), "--prose") == []
    (fault,) = faults(page(game, f"{START}Try `{wrong}`."), "--prose")
    assert fault.startswith("page.md:10: ")


def test_a_quiz_is_proved_by_the_rules_of_its_game():
    quiz = "variant: {}\nWhite to move. Take.\nboard: W:Wc3,g3:Bd4,d6,f4\nanswer: g3:e5:c7"
    lesser = quiz.replace("Bd4,d6,f4\nanswer: g3:e5:c7", "Bb4,d6,f4\nanswer: c3:a5")
    assert faults(fence(quiz.format("brazilian"), "quiz")) == []
    assert faults(fence(lesser.format("russian"), "quiz")) == []
    (fault,) = faults(fence(lesser.format("brazilian"), "quiz"))
    assert "most pieces" in fault


@pytest.mark.parametrize("game", VARIANTS)
def test_a_shown_diagram_is_read_back(game):
    shown = run("show", "--variant", game.upper()).stdout
    listed = run("moves", "-", "--variant", game, input=shown).stdout.split()
    assert listed == [str(move) for move in Position.start(game).legal_moves()]


def test_commands_take_the_game_of_the_site_that_they_are_run_in(tmp_path):
    write_site(tmp_path, {"index.md": page("international", START)}, {"variant": "russian"})
    assert run("moves", "W:Wc3:Bd4,h8").stdout == "c3:e5\n"
    assert Position.start("international").fen() in run("svg", "docs/index.md").stdout
    assert run("gif", "start", "c3-d4", "f6-e5", "-o", "line.gif").exit_code == 0


def test_a_command_says_which_game_fits():
    result = run("moves", "W:W46:B5")
    assert result.exit_code == 2
    assert "--variant international" in result.stderr
