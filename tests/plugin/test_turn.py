from dataclasses import replace

import pytest

from checkers_rules import Position, Side
from mkdocs_checkers.board import Board
from mkdocs_checkers.page.read import read_page
from samples import QUESTION, quiz, staggered
from sites import fence


def drawn(fen):
    return fence(staggered(fen), "text")


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        (drawn("B:W22:B10"), "B"),
        (drawn("B:W:B26") + "Before that came `26-30`.", "W"),
        (drawn("B:W26:B"), "B"),
        (drawn("B:W22:B10") + drawn("B:W22:B15") + "## Next\n" + drawn("B:W17:B15"), "BWB"),
        (drawn("B:W22:B10") + drawn("B:W22:B19"), "BB"),
        (drawn("B:W22:B10") + "Then `22-18` and `10-14`.", "W"),
        (drawn("B:W22:B10") + "After `6-10`:\n\nThe reply is `22-18`.", "W"),
        (drawn("B:W22:B10") + "The reply is 22-18.", "W"),
        (drawn("B:W22:B10") + "Black to move. `22-18` is the threat.", "B"),
        (drawn("B:W22:B10") + "## Elsewhere\n\n`22-18`", "B"),
        (drawn("B:W22:B10") + fence("1. 22-18 10-14", "text"), "WW"),
        (drawn("B:W22:B10") + fence("Solution:\n1) 22-18 10-14", "text"), "WW"),
        (drawn("B:W22:B10") + "Solution:\n\n1. 22-18 10-14", "W"),
        (drawn("B:W22:B10") + "White wins with 1...22-18.", "W"),
        pytest.param(
            drawn("B:W22:B10") + fence("\n" * 200_000 + "1. 22-18", "yaml"), "W", id="gap"
        ),
        (drawn("B:W22:B10") + "Try 22\u201318.", "W"),
        (fence("White plays 22-18\n" + staggered("B:W22:B10"), "text"), "W"),
        (fence("White threatens 22-18\n" + staggered("B:W22:B10"), "text"), "B"),
        (fence(staggered("B:W22:B10") + "\nmoves: 22-17, 22-18"), "W"),
        (fence("1. 11-15 23-19 2. 8-11", "text") + drawn("B:W19,21,22,24-32:B1-7,9-12,15"), "BW"),
    ],
)
def test_the_side_to_move_is_worked_out(text, turns):
    blocks = read_page(text.split("\n")).blocks
    assert "".join(block.board.position.fen()[0] for _, block in blocks) == turns


@pytest.mark.parametrize(
    "text",
    [
        fence(staggered("B:W22:B10"), "checkers-play") + "White to move.",
        fence(staggered("B:W22:B10"), "checkers-analysis") + "Try `22-18`.",
        fence(staggered("B:W22:B10") + "\ngoal: play 22-18", "exercise"),
        quiz(QUESTION | {"q": "White to move. Who wins?", "board": staggered("B:W22:B10")}),
    ],
)
def test_every_block_settles_the_turn_alike(text):
    [(_, block)] = read_page(text.split("\n")).blocks
    assert [board.position.fen() for board in block.boards] == ["W:W22:B10"]


def test_a_turn_that_is_worked_out_leaves_a_question_its_id():
    text = quiz(QUESTION | {"q": "White to move. Who wins?", "board": staggered("B:W22:B10")})
    [(_, block)] = read_page(text.split("\n")).blocks
    [question] = block.questions
    as_black = replace(question, board=Board(Position.from_fen("B:W22:B10"), Side.BLACK))
    assert question.key == as_black.key
