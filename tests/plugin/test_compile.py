"""A page is compiled from its text, its files and its settings, with whatever prover it gets."""

import gc
import os
import re
import subprocess
from pathlib import Path

import pytest

from checkers_rules.pdn import Record
from mkdocs_checkers.blocks.files import GivenFiles
from mkdocs_checkers.page.compile import compile_page
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.page.registry import FENCES
from mkdocs_checkers.prover import Prover
from mkdocs_checkers.settings import Settings
from samples import QUESTION, quiz
from sites import fence

FILES = GivenFiles(
    {
        "club/a.pdn": b'[Black "Ann"]\n1. 11-15 {*Good.*} 22-18 *',
        "p.csv": b"fen;goal\nB:W14,22:B10;capture all\nB:W5:B27;crown",
    }
)
BODIES = {
    "checkers": "B:W18:B14\nwins: 1",
    "exercise": "B:W14,15,22:B10\ngoal: play 10x17x26",
    "pdn": 'guess: black\n[FEN "B:W22:BK14"]\n1. 14-9 *',
    "checkers-advice": "Well done.",
    "checkers-puzzles": "file: p.csv",
    "checkers-games": "file: club",
    "checkers-openings": "side: white\nfile: club/a.pdn",
}
EVERY_BLOCK = quiz(QUESTION) + "".join(
    fence(BODIES.get(language, ""), language) for language in FENCES if language != "quiz"
)


class NotYet(Prover):
    def each(self, work, questions, wait=False):
        return super().each(work, questions) if wait else [None] * len(questions)


def kinds(html):
    return re.findall(r'<figure class="checkers ck-(\w+)', html)


def test_every_block_is_compiled_from_a_dict_of_files(monkeypatch):
    html, faults = compiled = compile_page(EVERY_BLOCK, FILES, Settings())
    assert (len(set(kinds(html))), faults) == (len(FENCES), ())
    assert "Ann" in html
    # The package's own sentences and tables have been read by now.
    with monkeypatch.context() as patch:
        for owner, name in (Path, "open"), (os, "stat"), (os, "scandir"), (subprocess, "Popen"):
            patch.setattr(owner, name, None)
        patch.setattr("builtins.open", None)
        again = compile_page(EVERY_BLOCK, FILES, Settings())
    assert again == compiled


def test_a_missing_file_is_a_fault_on_its_line():
    html, [fault] = compile_page(fence("file: b.pdn", "pdn"), FILES, Settings())
    assert (kinds(html), fault.line) == ([], 1)
    assert 'no file "b.pdn"' in fault.cause


def test_picking_games_from_an_archive_keeps_few_of_its_trees():
    def records():
        gc.collect()
        return sum(type(each) is Record for each in gc.get_objects())

    games = [f'[Black "Ann {n}"]\n1. 11-15 {{Good.}} (9-13) 22-18 *' for n in range(1, 501)]
    files = GivenFiles({"long.pdn": "\n".join([*games, '[Black "Bob"]\n1. 11-19 *']).encode()})
    before = records()
    text = "".join(fence(f"file: long.pdn\ngame: {n}", "pdn") for n in (2, 400, 501, 502))
    html, (missing, illegal) = compile_page(text, files, Settings())
    assert records() - before < 110
    assert re.findall(r'ck-title">Ann (\d+)', html) == ["2", "400"]
    assert html.count('"ck-comment">Good.') == html.count("ck-variation") == 2
    assert missing.cause == "game: there is no game 502; the last is 501"
    assert (illegal.file, illegal.line) == ("long.pdn", 1001)


@pytest.mark.parametrize(
    "false", [fence("B:WK32:BK1\nresult: win"), fence("B:WK32:BK1\ngoal: win", "exercise")]
)
def test_a_block_that_waits_for_its_proof_is_written_with_no_fault(false):
    html, faults = compile_page(EVERY_BLOCK + false, FILES, Settings(), NotYet())
    assert (len(kinds(html)), faults) == (len(FENCES) + 1, ())
    assert '"turns":{}' in html
    assert Settings().words("html.basis.proved") not in re.findall('ck-basis">(.*?)<', html)
    assert len(compile_page(false, FILES, Settings())[1]) == 1


def test_a_page_is_read_again_only_if_it_names_a_file():
    alone, naming = (fence(body, "pdn").split("\n") for body in ("1. 11-15 *", "file: a.pdn"))
    assert read_page(alone, FILES) is read_page(alone)
    assert not read_page(naming, GivenFiles({"a.pdn": b"1. 11-15 *"})).faults
    assert read_page(naming, GivenFiles({"a.pdn": b"1. 11-17 *"})).faults


def test_a_move_numbered_before_its_board_is_still_played_on_it():
    page = read_page((fence("W:W22:B1") + "\n\nTry `1. 22-18`.").split("\n"))
    assert page.faults == ()
