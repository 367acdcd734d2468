"""Proofs are remembered, and a bad cache costs only time."""

import json

import pytest

from checkers_rules import CheckersError
from mkdocs_checkers.page import proofs, solving


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MKDOCS_CHECKERS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def build(*numbers):
    """The numbers that a new process has to work out, when it is asked to halve `numbers`."""
    worked = []

    @proofs.remembered
    def halve(number):
        worked.append(number)
        if number % 2:
            raise CheckersError(f"{number} is odd")
        return [number // 2]

    for number in numbers:
        if number % 2:
            with pytest.raises(CheckersError, match=f"{number} is odd"):
                halve(number)
        else:
            assert halve(number) == [number // 2]
    return worked


def test_answers_and_refusals_are_kept_for_one_version(folder, monkeypatch):
    assert build(4, 5, 4, 5) == [4, 5]
    assert build(4, 5, 6) == [6]
    monkeypatch.setattr(proofs, "_version", lambda: "next")
    assert build(4) == [4]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda text: text[:-3], lambda text: text.replace(b"[2]", b"[3]")]
)
def test_a_damaged_proof_is_made_again(folder, damage):
    build(4)
    [path] = folder.glob("proofs/*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert build(4) == [4]
    assert build(4) == []


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("a file, not a folder")
    assert build(4, 4) == [4]
    assert build(4) == [4]


def test_other_processes_prove_ahead_what_this_one_would(folder, monkeypatch):
    monkeypatch.setattr(proofs.os, "cpu_count", lambda: 2)
    questions = [  # one king: no win
        (json.dumps({"fen": f"W:WK{square}:BK32", "goal": "win", "depth": 9}),)
        for square in range(1, 21)
    ]
    proofs.prove_ahead(solving._answers, questions)
    assert len(list(folder.glob("proofs/*/*"))) == len(questions)
    monkeypatch.setattr(solving.exercises, "prepare_answers", None)
    with pytest.raises(CheckersError, match="cannot win"):
        solving._answers(*questions[0])
