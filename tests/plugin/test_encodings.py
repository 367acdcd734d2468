"""An encoding can be named wherever a file is."""

import pytest
from click.testing import CliRunner

from checkers_rules.pdn import read_games
from mkdocs_checkers.blocks.files import GivenFiles
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.page.read import read_page

PROBLEM = '[Black "Łucja Żak"] [FEN "W:W26,28,29,31:B3,12,17,18"] [Goal "win a man"] 1. 26-22 *'
SAVED = PROBLEM.encode("cp1250")


def test_in_python():
    assert read_games(SAVED, encoding="windows-1250")[0].tags["Black"] == "Łucja Żak"


@pytest.mark.parametrize("language", ["pdn", "exercise", "checkers-puzzles", "checkers-games"])
def test_in_a_fence(language):
    def read(encoding):
        lines = [f"```{language}", "file: a.pdn", f"encoding: {encoding}", "```"]
        return read_page(lines, GivenFiles({"a.pdn": SAVED}))

    assert read("windows-1250").faults == ()
    [(_, block)] = read("windows-1250").blocks
    assert "Łucja Żak" in (block.records[0].tags.values() if language == "pdn" else repr(block))
    assert "is no encoding" in read("klingon").faults[0].cause
    assert "not UTF-8" in read("utf-8").faults[0].cause


@pytest.mark.parametrize(
    "command", ["check", "show", "moves", "analyse", "svg", "png", "gif", "annotate", "puzzles"]
)
def test_on_the_command_line(command, tmp_path):
    (file := tmp_path / "a.pdn").write_bytes(SAVED)
    for encoding, cause in ("klingon", "is no encoding"), ("utf-8", "not UTF-8"):
        result = CliRunner().invoke(main, [command, str(file), "--encoding", encoding])
        assert result.exit_code and cause in result.output
    if command == "annotate":
        arguments = [command, str(file), "--jobs", "1", "--encoding", "cp1250"]
        assert "Łucja Żak" in CliRunner().invoke(main, arguments).stdout
