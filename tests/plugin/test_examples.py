"""A fault of a block's form comes with an example, and every example is sound."""

import pytest
from click.testing import CliRunner

from mkdocs_checkers.blocks.files import GivenFiles
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.page.prove import prove_page
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.page.registry import FENCES
from mkdocs_checkers.prover import Prover

FILES = GivenFiles(
    {
        "games.pdn": b"1. 11-15 23-19 *",
        "puzzles.pdn": b'[FEN "W:W26,28,29,31:B3,12,17,18"] [Goal "win a man"] *',
    }
)


@pytest.mark.parametrize("language", FENCES)
def test_a_faulty_block_is_shown_an_example_that_compiles(language):
    *_, fault = read_page([f"```{language} wrong=1", "?", "```"], FILES).faults
    lines = fault.example.split("\n")
    assert lines[0] == f"```{language}" and len(lines) <= 4
    page = prove_page(read_page(lines, FILES, Prover()), Prover(), False)
    assert (len(page.blocks), page.faults) == (1, ())


def test_a_misspelt_fence_is_shown_the_one_that_it_resembles():
    [fault] = read_page(["```excercise", "B:W18:B14", "```"]).faults
    assert fault.example.startswith("```exercise\n")


def test_check_keeps_its_output_to_one_line_for_each_fault(tmp_path):
    (page := tmp_path / "a.md").write_text("```exercise\nB:W18:B1\ntop: red hot\nmarks: 40\n```\n")
    result = CliRunner().invoke(main, ["check", str(page)])
    assert [line.split(": ")[0] for line in result.stdout.splitlines()] == [
        f"{page}:3",
        f"{page}:4",
    ]
    assert result.stderr.count("  For example:\n    ```exercise\n    W:") == 1
