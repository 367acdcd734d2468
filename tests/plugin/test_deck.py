"""The `checkers-deck` block, and the course's repertoires, against the opening book."""

import json
import re

import pytest

from checkers_rules import Position, Side
from checkers_rules.openings import DECK
from checkers_rules.openings.book import book_moves
from checkers_rules.pdn import read_games
from checkers_rules.teaching.repertoire import Repertoire, card_key
from mkdocs_checkers.blocks.deck.lines import packed_lines
from mkdocs_checkers.blocks.files import GivenFiles
from mkdocs_checkers.page.read import read_page
from sites import ROOT, build_site, fence

START = Position.start()
NEAR = 20  # hundredths of a man
GAMES = """[Event "A"] 1. 9-13 22-18 2. 11-15 18x11 1-0
[Event "By another order"] 1. 11-15 22-17 2. 9-13 1/2-1/2
[Event "B"] 1. 9-13 22-18 2. 11-15 0-1
[Event "C"] 1. 9-13 22-18 2. 11-15 18x11 3. 8x15 1-0
[Event "D"] 1. 11-15 23-19 2. 9-13 1/2-1/2
[Event "E"] 1. 9-13 23-19 2. 11-15 *
"""


def cost(position, move):
    """How much worse than its best the book finds a move, which it must hold."""
    valued = book_moves(position)
    scores = {each.move: each.score for each in valued}
    assert move in scores, f"the book has no {move} in {position.fen()}"
    return valued[0].score - scores[move]


def test_each_ballot_has_its_name_value_and_games(tmp_path):
    page = fence("file: games.pdn", "checkers-deck")
    html = build_site(tmp_path, {"index.md": page, "games.pdn": GAMES}).html("index.html")
    html = re.sub('<span class="ck-unbroken">(.*?)</span>', r"\1", html)
    rows = dict(re.findall(r"<li data-fen.*?<b>(.*?)</b>(.*)</li>", html))
    assert list(rows) == [" ".join(moves) for moves in DECK]
    for moves in DECK:
        value = -book_moves(START.after(moves))[0].score / 100
        assert f"Book {value:+.2f}<" in rows[" ".join(moves)]
    assert "White Doctor" in rows["10-14 22-18 12-16"]
    assert "No games" in rows["10-14 22-18 12-16"]
    assert re.search("3 games.*Black won 2, drawn 0, White won 1", rows["9-13 22-18 11-15"])
    assert re.search("2 games.*drawn 1, White won 0, no result 1", rows["9-13 23-19 11-15"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [("file: lost.pdn", "there is no file"), ("file: a.pdn\ntop: white", "top"), ("11-15", "file")],
)
def test_what_a_deck_cannot_use_is_reported(body, cause):
    page = read_page(fence(body, "checkers-deck").split("\n"), GivenFiles({"a.pdn": b"1. 9-13 *"}))
    assert cause in page.faults[0].cause


def test_every_ballot_has_the_moves_of_the_book_to_practise():
    for moves in DECK:
        sides = json.loads(packed_lines(moves))
        assert "white" in sides, moves
        for side, packed in sides.items():
            lines = Repertoire(read_games(packed["pdn"]), Side(side))
            assert lines.starts == [START.after(moves)]
            assert set(packed["set"]["cards"].values()) == set(map(card_key, lines.cards))
            for branch in lines.walk():
                own = branch.before.turn is lines.side
                chosen = {each.move for each in book_moves(branch.before) if each.share}
                assert branch.move in chosen if own else cost(branch.before, branch.move) <= NEAR
                assert own or lines.branches[branch.after], "a line ends with the reader's move"


@pytest.mark.parametrize("side", Side)
def test_the_course_teaches_the_books_moves_after_all_seven_first_moves(side):
    text = (ROOT / f"docs/openings/{side.value}.md").read_text(encoding="utf-8")
    page = read_page(text.split("\n"))
    assert not page.faults
    sets = [block.lines for _, block in page.blocks]
    assert {lines.side for lines in sets} == {side}
    reached = {position for lines in sets for position in lines.branches}
    assert {START.play(move) for move in START.legal_moves()} <= reached
    for lines in sets:
        for branch in lines.walk():
            if branch.before.turn is side and not branch.mark:
                scores = {each.move: each.score for each in book_moves(branch.before)}
                # A move that leaves the game level is sound, whatever else there is.
                assert scores[branch.move] >= min(0, max(scores.values()) - NEAR), branch
