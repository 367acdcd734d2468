"""The claims of a `checkers` fence that need the tables or a search."""

import pytest

from checkers_rules import endgames
from checkers_rules.proof.search import Search
from pages import proved_page
from sites import fence

FIRST_POSITION = "W:WK19,K23:B12,K28"
TWO_FOR_ONE = "W:W27,28,29,31:B1,2,19,20"
OPENING = "B:W21-32:B1-12"


def faults(text):
    page = proved_page(text)
    assert len(page.blocks) == (not page.faults)
    return list(page.faults)


@pytest.mark.parametrize(
    "body",
    [
        f"{FIRST_POSITION}\nresult: win",
        f"{FIRST_POSITION}\nresult: White wins in 61 plies",
        "W:WK4:BK25\nresult: loss in 10",
        "W:WK4:BK25\nresult: black wins",
        "?:WK4:BK23\nturn: white\nover: no\nresult: draw",
        "B:W32:B28\nresult: loss",
        "B:W14,22:B10\nresult: win in 1",
        f"{TWO_FOR_ONE}\nwins: 1",
        f"{TWO_FOR_ONE}\nwins: white 1 piece\ndepth: 3",
    ],
)
def test_true_claims_pass(body):
    assert faults(fence(body)) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"{FIRST_POSITION}\nresult: draw", "result: false: White wins in 61 plies, as in "),
        (f"{FIRST_POSITION}\nresult: win in 59", "false: White wins in 61 plies"),
        (f"{FIRST_POSITION}\nresult: loss", "false: White wins in 61 plies"),
        ("W:WK4:BK23\nresult: win", "false: it is a draw, as in 4-8 "),
        (f"{TWO_FOR_ONE}\nwins: 2\ndepth: 3", "within 3 plies, as in 27-24 20x27 31x24x15"),
        (f"{TWO_FOR_ONE}\nwins: 1\ndepth: 2", "White wins no piece by force within 2 plies"),
        (f"{TWO_FOR_ONE}\nwins: black 1", "wins: false: Black wins no piece"),
        (f"{TWO_FOR_ONE}\nwins: 3\ndepth: 3", "false: White wins only 1 piece by force"),
        (f"{FIRST_POSITION}\nwins: 1", "within 9 plies, as in 23-27 28-32"),
        (f"{OPENING}\nresult: win in 3", "false: Black cannot force a win within 3 plies"),
        (f"{OPENING}\nresult: draw", "unproved: the result is not settled within 9 plies"),
        (f"{OPENING}\nresult: win\ndepth: 3", 'raise "depth" (at most 25)'),
        (f"{OPENING}\nresult: wim", "not understood"),
        (f"{OPENING}\nresult:", "not understood"),
        (f"{OPENING}\nresult: draw in 3", "a draw has no length"),
        (f"{OPENING}\nresult: win in 3 moves", "count in plies"),
        (f"{OPENING}\nresult: win in 0", "whole number"),
        (f"{OPENING}\nwins: white", '"white 2"'),
        (f"{OPENING}\nwins: green 1", "not understood"),
        (f"{OPENING}\nwins: 13", "1 to 12"),
        (f"{OPENING}\ndepth: 26\nwins: 1", "at most 25"),
        (f"{OPENING}\ndepth: 5", 'no "result" or "wins"'),
    ],
)
def test_other_claims_are_reported_at_their_line(body, cause):
    (fault,) = faults(f"Words.\n\n{fence(body)}")
    assert fault.line == 4  # Counted from 0.
    assert cause in fault.cause


def test_a_rebuild_does_not_search_again(monkeypatch):
    page = fence(f"{OPENING}\nresult: draw\nwins: 1\ndepth: 4")
    first = faults(page)
    assert len(first) == 2
    monkeypatch.delattr(Search, "forces")
    assert faults(page) == first


def test_a_lost_table_is_a_fault(tmp_path):
    endgames.use_folder(tmp_path)
    try:
        (fault,) = faults(fence("B:WK30:BK2\nresult: draw"))
    finally:
        endgames.use_folder(endgames.TABLES)
    assert "1K0m-1K0m.bin is missing" in fault.cause
