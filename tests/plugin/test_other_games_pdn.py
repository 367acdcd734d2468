"""Games, guessing and libraries in the six other games, as the build sees them."""

import pytest
from click.testing import CliRunner

from checkers_rules import VARIANTS, Position
from checkers_rules.pdn import Record, read_games, write_game
from mkdocs_checkers.blocks.game import guess
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.hosts.folder import Folder
from pages import proved_page
from sites import fence, write_site

RUSSIAN = '[White "Ann"] [Black "Bo"]\n1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0\n\n'
INTERNATIONAL = '[GameType "20,W,10,10,N1,0"]\n1. 32-28 19-23 2. 28x19 14x23 1-0\n\n'
AMERICAN = '[Black "Cy"]\n1. 11-15 23-19 2. 8-11 22-17 0-1\n\n'
BLOCKS = "pdn", "checkers-games"


@pytest.fixture
def read(tmp_path):
    def read(page, games=""):
        write_site(tmp_path, {"a.pdn": games})
        docs = tmp_path / "docs"
        return proved_page(page, Folder(docs, docs, docs))

    return read


def opening(variant, plies=4):
    node = (record := Record(Position.start(variant))).root
    for _ in range(plies):
        node = node.add(node.position.legal_moves()[-1])
    return record


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_side_that_starts_is_guessed_from_the_first_move(read, variant, monkeypatch):
    monkeypatch.setattr(guess, "NODES_A_MOVE", 300)
    record = opening(variant)
    moves = write_game(record).partition("\n\n")[2]
    page = read(fence(f"variant: {variant}\nguess: {record.variant.first.value}\n{moves}", "pdn"))
    [(_, block)] = page.blocks
    assert not page.faults
    assert (block.board.start, list(block.board.score)) == (record.start, record.mainline())
    assert (block.choices[0].ply, block.board.top) == (0, record.variant.first.opponent)
    assert set(block.choices[0].verdicts) < set(map(str, record.start.legal_moves()))


@pytest.mark.parametrize("block", BLOCKS)
def test_a_file_of_another_game_is_refused_until_the_line_is_added(read, block):
    [fault] = read(fence("file: a.pdn", block), RUSSIAN).faults
    assert (fault.file[-5:], fault.line, '"variant: russian"' in fault.cause) == ("a.pdn", 1, True)
    page = read(fence("file: a.pdn\nvariant: russian", block), RUSSIAN)
    assert (page.faults, page.blocks[0][1].board.variant.name) == ((), "russian")


@pytest.mark.parametrize("block", BLOCKS)
def test_a_tag_needs_no_line_and_must_not_contradict_one(read, block):
    page = read(fence("file: a.pdn", block), INTERNATIONAL)
    assert (page.faults, page.blocks[0][1].board.variant.name) == ((), "international")
    [fault] = read(fence("file: a.pdn\nvariant: italian", block), INTERNATIONAL).faults
    assert 'is international draughts, but the fence says "variant: italian"' in fault.cause


def test_a_library_may_mix_games(read):
    page = read(fence("file: a.pdn", "checkers-games"), INTERNATIONAL + AMERICAN + INTERNATIONAL)
    [(_, library)] = page.blocks
    assert library.index.variants == {"international": 2, "american": 1}
    assert [row[5] for row in library.index.summary["first"]] == ["2-0", "0-1", "2-0"]
    assert library.board.variant.name == "american"


def test_a_later_fence_goes_on_in_the_same_game(read):
    page = read(fence(INTERNATIONAL.replace("1-0", ""), "pdn") + fence("3. 37-32 10-14", "pdn"))
    assert not page.faults
    assert list(map(str, page.blocks[1][1].board.score[3:])) == ["14x23", "37-32", "10-14"]


@pytest.mark.parametrize(
    "moves", ["1. c3-d4 f6-e5\n2. d4:f6 g7:e5", "1. 32-28 19-23\n2. 28x19 14x23"]
)
def test_a_text_fence_of_another_game_stays_code(read, moves):
    page = read(fence(moves, "text"))
    assert (list(page.blocks), page.faults) == ([], ())


def test_two_results_are_a_fault_in_a_fence_and_a_note_in_a_file(read):
    game = f'[Result "1-0"]\n{AMERICAN}'
    pages = [read(fence("file: a.pdn", block), game) for block in BLOCKS]
    for page, advice in zip([*pages, read(fence(game, "pdn"))], (True, True, False), strict=True):
        [fault] = page.faults
        assert fault.cause.startswith("the Result tag says 1-0, but the moves end with 0-1")
        assert fault.advice is advice


@pytest.mark.parametrize(
    ("page", "options", "more", "status"),
    [
        ("# Home", {}, [], 1),
        ("# Home", {}, ["--variant", "Russian"], 0),
        ("# Home", {"variant": "russian"}, [], 0),
        (fence("file: a.pdn\ngame: 1\nvariant: russian", "pdn"), {}, [], 0),
        ("---\ncheckers: {variant: russian}\n---\n" + fence("a.pdn", "checkers-games"), {}, [], 0),
        ("---\ncheckers: {variant: czech}\n---\n", {"variant": "russian"}, [], 1),
    ],
)
def test_a_file_is_checked_as_the_game_that_the_site_takes_it_for(
    tmp_path, page, options, more, status
):
    write_site(tmp_path, {"index.md": page, "a.pdn": RUSSIAN}, options)
    result = CliRunner().invoke(main, ["check", str(tmp_path), *more], catch_exceptions=False)
    assert (result.exit_code, len(result.stdout.splitlines())) == (status, status)


def test_annotating_takes_the_game_from_the_option(tmp_path):
    (file := tmp_path / "club.pdn").write_text('[FEN "W:Wc3,g1,h2:Bh8,h6,a5"] 1. c3-b4 a5:c3 *')
    command = ["annotate", str(file), "--nodes", "2000", "--jobs", "1"]
    assert '"variant: russian"' in CliRunner().invoke(main, command).stderr
    [game] = read_games(CliRunner().invoke(main, [*command, "--variant", "russian"]).stdout)
    played, better = game.root.children
    assert (game.variant.name, played.annotation[0]) == ("russian", "?")
    assert better.move != played.move
