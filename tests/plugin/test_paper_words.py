"""What a question says on paper, where nobody can tap."""

import re

import pytest

from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.page.compile import compile_page
from mkdocs_checkers.settings import Settings
from samples import quiz
from sites import ROOT


@pytest.mark.parametrize("front", ["", "---\ncheckers:\n  test: true\n---\n"])
@pytest.mark.parametrize(
    ("asked", "verb", "tells_turn"),
    [
        ("Tap every jumper.", "Mark", False),
        ("**Black to move.** Click on every jumper.", "Mark", True),
        ("Black to move: tap every jumper.", "mark", True),
        ("*Tap* every jumper.", "Mark", False),
        ("Which man would you tap to jump?", None, False),
    ],
)
def test_a_question_asks_for_a_mark_and_tells_the_turn_once(front, asked, verb, tells_turn):
    text = front + quiz({"q": asked, "board": "B:W14:B1,10", "squares": [10]})
    html, faults = compile_page(text, NO_FILES, Settings())
    assert not faults
    assert re.findall('data-paper="(.*?)"', html) == ([verb] if verb else [])
    assert ("data-stated" in html) == tells_turn


def test_no_caption_of_ours_holds_html_which_would_show_as_text():
    for page in (ROOT / "docs").rglob("*.md"):
        assert not re.search(r"(?m)^caption: .*</\w+>", page.read_text("utf-8")), page
