"""The `retired` column of a table of puzzles."""

import pytest

from mkdocs_checkers.faults import BlockError
from pages import proved_puzzles

SOUND = "W:WK8,K15,20,28,30:B12,21,K27,K29;win material"
UNSOUND = "B:W21-32:B1-12;win material"


def table(*rows):
    return proved_puzzles("p.csv", "\n".join(["fen;goal;Retired;solution", *rows]))


@pytest.mark.parametrize("cell", ["yes", " Yes ", "Y", "x", "TRUE", "1", "1.0", "✓", "sí", "WAHR"])
def test_a_retired_row_is_not_proved_and_the_others_keep_their_numbers(cell):
    puzzles = table(f"{UNSOUND};{cell}", SOUND)
    assert not puzzles.faults
    assert [each.task.number for each in puzzles.posed] == [2]
    assert [(each.task.number, each.proof.solution) for each in puzzles.retired] == [(1, "")]


@pytest.mark.parametrize("cell", ["", "no", "FALSE", "0", "-"])
def test_a_row_that_says_no_is_served(cell):
    assert len(table(f"{SOUND};{cell}").posed) == 1


def test_no_fault_of_a_retired_row_is_reported():
    puzzles = table(f"{SOUND};yes", "B:W99:B1;win;yes", f"{UNSOUND};yes;1-32", SOUND)
    assert not puzzles.faults
    assert [each.task.number for each in puzzles.retired] == [1, 3]


def test_a_doubtful_cell_and_a_set_with_nothing_left_are_faults():
    [fault] = table(SOUND, f"{UNSOUND};maybe").faults
    assert (fault.line, fault.cause[:16]) == (2, 'retired: "maybe"')
    with pytest.raises(BlockError) as error:
        table(f"{SOUND};yes")
    assert "every puzzle is retired" in error.value.faults[0].cause
