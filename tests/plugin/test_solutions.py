"""Moves in the text that name their diagram, light the numbering key, and stay on one line."""

import re

import pytest

from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.page.compile import compile_page
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.settings import Settings
from samples import KEY
from sites import fence

FEN = "B:W22,30:B3,10"
BOARD, MOVE = fence(FEN), "`10-15`"  # The move fits every board, so only a name can choose.


def read(text):
    page = read_page(text.replace("@", BOARD).replace("%", MOVE).split("\n"))
    return [mention.block for mention in page.mentions], [fault.cause for fault in page.strays]


def headed(first, second):
    return f"## {first}\n\n@\n## {second}\n\n@\n"


NUMBERED = headed("No. 1", "No. 2")


@pytest.mark.parametrize(
    "problems",
    [
        NUMBERED,
        headed("Problem 1: The Bridge", "Problem 2: The Dyke"),
        headed("1. The Bridge", "2. The Dyke"),
        headed("Trap 1", "Trap 2"),
        headed("The Bridge", "The Dyke"),
        headed("Problème n° 1", "Problème n° 2"),
        "# Chapter 1\n\nNo. 1\n-----\n\n@\nNo. 2\n-----\n\n@\n",
        "# Problems and solutions\n\n**No. 1** is easy.\n\nTry it.\n\n@\n**No. 2**\n\n@\n",
        "**1.**\n\n@\n**2.**\n\n@\n",
        "@\n*Diagram 1*\n\n@\n*Diagram 2*\n\n",
        "".join(fence(f"{FEN}\ncaption: **Aufgabe {n}** - leicht") for n in (1, 2)),
        "".join(f'```checkers title="Diagrama {n}"\n{FEN}\n```\n\n' for n in (1, 2)),
        "@\n@\n",
    ],
)
def test_the_ways_to_name_a_board(problems):
    assert read(f"{problems}## Solutions\n\nNo. 2: %\n\nNo. 1: %") == ([1, 0], [])


@pytest.mark.parametrize(
    "solutions",
    [
        "## Solutions\n\nProblem 1: %\nProblem 2: %",
        "## Answers\n\n**1.** %\n\n**2.** %",
        "## Solutions\n\n#1: %\n\n#2: %",
        "## Solutions\n\n1. %\n2. %",
        "## Solutions\n\n1. %\n1. %",
        "## Solutions\n\n- [No. 1](#no-1): %\n- [No. 2](#no-2): %",
        "## Solutions\n\n| No. | Play |\n|---|---|\n| 1 | % |\n| 2 | % |",
        "## Solutions\n\nNo. 1: %. No. 2: %.",
        "## Solutions\n\nIn Diagram 1 Black plays %.\n\nIn Diagram 2 it is %.",
        "## Solutions\n\nNo. 1: %\n\nNo. 2 (compare No. 1) goes\n\n1. %",
        "## Solutions\n\n### No. 1\n\n%\n\n### No. 2\n\n1. %",
        "## Solutions\n\n### 1\n\n%\n\n### 2\n\n%",
        "## Solutions\n\n### The Bridge\n\n%\n\n### Solution to the Dyke\n\n%",
        "## Solutions\n\n**The Bridge.** %\n\nThe Dyke: %",
        "## Solution to No. 1\n\n%\n\n## Solution 2\n\n%",
        "**Solutions**\n\n1. %\n2. %",
        '??? note "Solutions"\n\n    1. %\n    2. %',
        "## Soluciones\n\nN.º 1: %\n\nEjercicio 2: %",
        "## Soluções\n\nSolução do problema 1: %\n\nPosição 2: %",
        "## Corrigés\n\nN° 1 : %\n\nDiagramme 2 : %",
        "## Lösungen\n\nNr. 1: %\n\nLösung zu Aufgabe 2: %",
        "## Solutions\n\nTake 10-15 s.\n\nNo. 1: 10-15, `a 3-7` [3-7](a/3-7).\n\nNo. 2\n10-15!",
        "## Notes\n\nIn No. 1, % is quiet.\n\nProblem 2: %",
    ],
)
def test_the_ways_to_name_it_again(solutions):
    assert read(headed("No. 1: The Bridge", "No. 2: The Dyke") + solutions) == ([0, 1], [])


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ((NUMBERED + "## Solutions\n\n2. %\n\n") * 2, [1, 3]),
        ("## No. 1\n\n@\n### Solution\n\n1. %\n2. `22-18`\n\n" * 2, [0, 0, 1, 1]),
        (headed("Diagram 1", "Problem 1") + "## Answers\n\nProblem 1: %", [1]),
        ("## Easy\n\n@\n@\n## Hard\n\n@\n@\n## Answers\n\n### Hard\n\n1. %\n2. %", [2, 3]),
        (NUMBERED + "## Solutions\n\nNo. 2: %, and as in No. 1, `22-18`.", [1, 1]),
        (NUMBERED + "## Solutions\n\nNo. 1: %\n\n@\nThen %\n\nNo. 2: %", [0, 2, 1]),
        (NUMBERED + "As in No. 1, %.\n\n1. %", [1, 1]),
        (NUMBERED + "## Solutions\n\nNo. 1: `10-15*, 22-18; 15x22.`", [0]),
        (fence("?:W22:B10") + "`22-18` or `10-15`", [0, 0]),
    ],
)
def test_a_name_holds_only_as_far_as_it_is_meant(text, blocks):
    assert read(text) == (blocks, [])


@pytest.mark.parametrize(
    ("problems", "solution", "cause"),
    [
        (NUMBERED, "No. 3: %", 'no diagram on this page is called "No. 3"'),
        (headed("No. 1", "No. 1"), "No. 1: %", 'more than one diagram is called "No. 1"'),
        (NUMBERED, "No. 1: `10-19`", 'in "No. 1", '),
        (NUMBERED, "%", "there is no diagram in this section"),
        (fence(f"{FEN}\ngoal: win", "exercise") + "@", "1. `10-19`", 'in "1", '),
    ],
)
def test_a_move_that_its_name_does_not_place_is_a_stray(problems, solution, cause):
    blocks, [stray] = read(f"{problems}## Solutions\n\n{solution}")
    assert not blocks
    assert cause in stray


def test_the_right_moves_of_an_exercise_are_no_strays_and_do_not_play_on_it():
    exercise = fence(f"{FEN}\ngoal: win", "exercise")
    assert read(f"## No. 1\n\n{exercise}## Solutions\n\nNo. 1: %, then `22-18`.") == ([], [])


def test_a_heading_that_poses_problems_with_their_solutions_names_its_boards():
    page = "@\n## Problems and solutions\n\n### No. 7\n\n@\n### No. 8\n\n@\n## Answers\n\nNo. 7: %"
    assert read(page) == ([1], [])


def test_a_solution_needs_no_backticks_and_its_name_is_no_heading():
    text = f"{BOARD}## Solutions\n\n#1: **10-15**, 22-18."
    html, _ = compile_page(text, NO_FILES, Settings())
    assert re.sub(" data-[^>]*", "", html.splitlines()[-1]) == (
        "<p>#1: <strong><checkers-move><code>10-15</code></checkers-move></strong>,"
        " <checkers-move><code>22-18</code></checkers-move>.</p>"
    )


def test_the_key_lights_moves_squares_and_rows():
    text = f"{KEY}`11-15` `10x17x26` `28` `1, 5` `1-8` `11-17` `40`\n\n## Recap\n\n1. `22-18`"
    page = read_page(text.split("\n"))
    assert [(mention.squares, mention.paths) for mention in page.mentions] == [
        ((11, 15), ((11, 15),)),
        ((10, 17, 26), ((10, 17, 26),)),
        ((28,), ()),
        ((1, 5), ()),
        ((1, 2, 3, 4, 5, 6, 7, 8), ()),
        ((22, 18), ((22, 18),)),
    ]
    assert len(page.strays) == 1
    assert read("@\n`10`") == ([], [])


def test_each_move_in_a_page_is_kept_on_one_line():
    text = (
        fence(f"{FEN}\ncaption: Not 3-7.")
        + "`10-15 22-18`, 9\N{EN DASH}13, `1-32`, [a](b '5-9'), 2026-10-06\n\n    6-10\n\n"
        + fence("1. 11-15 {Or 12-16.} *", "pdn")
    )
    html, _ = compile_page(text, NO_FILES, Settings())
    kept = re.findall('<span class="ck-unbroken">(.*?)</span>', html)
    assert kept == ["3-7", "10-15", "22-18", "9\N{EN DASH}13", "1-32", "12-16"]
