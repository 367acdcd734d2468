"""The opening book, and the tool that computes it."""

import json
import random
import shutil

import pytest

from checkers_rules import Game, Position, endgames, protocol
from checkers_rules.engine import DECK, best_move, play_level, rank_moves
from checkers_rules.openings import book
from checkers_rules.openings.book import BOOK, book_moves, book_positions, piece_of
from tools.book.graph import Graph, Opinion
from tools.book.growing import Search, next_jobs
from tools.book.seeds import first_positions
from tools.book.thinking import good_moves
from tools.book.writing import write_book

START = Position.start()


def chosen(position, level, seed):
    *_, last = filter(None, play_level(position, level, seed=seed))
    return last


def first_reply():
    request = {"op": "reply", "fen": START.key(), "moves": [], "level": 5}
    *_, last = protocol.work(json.dumps(request))
    return json.loads(last)


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    """The book is to be found only where a browser would fetch it to."""
    monkeypatch.setattr(book, "BOOK", tmp_path / "rules.zip")
    book._piece.cache_clear()
    endgames.use_folder(tmp_path)
    yield tmp_path
    endgames.use_folder(endgames.TABLES)
    book._piece.cache_clear()


def test_every_move_of_free_play_and_of_each_ballot_has_a_value():
    ballots = [Game.from_moves(START, ballot).position for ballot in DECK]
    for position in *first_positions(2), *ballots:
        assert {each.move for each in book_moves(position)} == set(position.legal_moves())


def test_each_position_has_moves_to_play_and_the_best_comes_first():
    for position in book_positions():
        _, scores, shares = zip(*book_moves(position), strict=True)
        assert list(scores) == sorted(scores, reverse=True)
        assert 95 <= sum(shares) <= 105


def test_the_engine_itself_finds_no_blunder_among_the_moves_that_are_played():
    for position in random.Random(1).sample([*book_positions()], 60):
        *_, ranking = filter(None, rank_moves(position, depth=6, tables=False))
        scores = {each.move: each.score for each in ranking}
        for each in book_moves(position):
            assert not each.share or scores[each.move] > ranking[0].score - 100, position


def test_other_games_and_endings_are_not_in_it():
    assert book_moves(Position.start("pool")) == book_moves(Position.from_fen("B:W32:B1")) == []


def test_only_the_top_level_plays_from_it_and_with_variety():
    played = [chosen(START, 5, seed) for seed in range(30)]
    assert {each.nodes for each in played} == {0}
    assert len({each.move for each in played}) >= 4
    assert chosen(START, 5, 7) == played[7]
    assert chosen(START, 4, 7).nodes
    assert best_move(START) in [each.move for each in book_moves(START) if each.share]


def test_a_browser_is_asked_for_one_piece(elsewhere):
    assert first_reply() == {"need": piece_of(START)}
    shutil.copy(f"{BOOK}/{piece_of(START)}", elsewhere)
    assert first_reply()["value"]["move"]


def test_the_tool_grows_a_book_that_can_be_read(elsewhere):
    graph = Graph()
    start = graph.node(START)
    seed = Search(START, 2_000, tuple(START.legal_moves()))
    seed.record(graph, seed.work())
    for _ in range(12):
        for job in next_jobs([start], playing=True):
            job.record(graph, job.work())
    graph.save(elsewhere / "work")
    write_book(graph := Graph.load(elsewhere / "work"), elsewhere)
    assert len(book_moves(START)) == 7
    assert len([*book_positions()]) > 3
    assert abs(Opinion(hopeful=False).value(graph[START], START.turn)) < 30


def test_the_compiled_search_sees_a_shot():
    position = Position.from_fen("W:W21,22,23,26,27,30,31,32:B1,2,3,5,6,7,12,14,15")
    *_, ranking = filter(None, rank_moves(position, depth=9, tables=False))
    scores = good_moves(position, 20_000, 10, position.legal_moves())
    assert scores[ranking[0].move] > scores[ranking[-1].move] + 30
