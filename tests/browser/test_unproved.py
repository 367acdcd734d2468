"""While `mkdocs serve` still waits for a proof, Python in the browser judges."""

from boards import Board
from mkdocs_checkers.hosts.proving import CachingProver
from sites import fence

TASK = "B:W14,15,22:B10\ngoal: play 10x17x26"


def test_an_exercise_and_a_puzzle_are_solved_before_their_proofs(host, visit, monkeypatch):
    monkeypatch.setattr(CachingProver, "each", lambda _, work, asked, *_wait: [None] * len(asked))
    pages = {
        "index.md": fence(TASK, "exercise") + fence("file: p.csv", "checkers-puzzles"),
        "p.csv": "fen;goal\nB:W5:B27;crown",
    }
    page = visit(host(pages).url)
    for number, path in enumerate([(10, 17, 26), (27, 31)]):
        board = Board(page, number)
        board.click(*path)
        board.says("Solved")
