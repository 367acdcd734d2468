"""The engine's answers, limits and levels."""

import random
from itertools import pairwise

import pytest

from checkers_rules import CheckersError, Game, Position, Side, endgames
from checkers_rules.engine import (
    BALLOTS,
    DECK,
    LEVELS,
    alphabeta,
    best_move,
    deepening,
    play_level,
    rank_moves,
    search,
)
from checkers_rules.engine.evaluation import network_for
from checkers_rules.engine.history import History

START = Position.start()
FIRST_POSITION = Position.from_fen("W:WK19,K23:B12,K28")
OVER = Position.from_fen("W:W:B26")


def answer(thoughts):
    *_, last = filter(None, thoughts)
    return last


def after(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def random_positions(count, most_pieces=24):
    rng, found = random.Random(most_pieces), []
    while len(found) < count:
        position, game = START, []
        while position.legal_moves() and len(game) < 120:
            game.append(position)
            position = position.play(rng.choice(position.legal_moves()))
        if few := [each for each in game if len(each.pieces()) <= most_pieces]:
            found.append(rng.choice(few))
    return found


def play_out(position, choose):
    game = Game(position)
    while not game.outcome and not game.claimable_draw():
        game.play(answer(choose(game.position, game.positions[:-1])).move)
    return game


def test_it_gives_a_man_to_take_two():
    position = Position.from_fen("W:W21,25,29,30:B1,4,13,15")
    analysis = answer(search(position, depth=2))
    assert [str(move) for move in analysis.line[:3]] == ["21-17", "13x22", "25x18x11"]


@pytest.mark.parametrize("position", random_positions(20) + random_positions(15, 7), ids=str)
def test_answers_are_legal_and_rankings_are_whole(position):
    ranking = answer(rank_moves(position, depth=3))
    assert sorted(each.move.path for each in ranking) == [m.path for m in position.legal_moves()]
    assert all(better.score >= worse.score for better, worse in pairwise(ranking))
    for analysis in [*ranking, *filter(None, search(position, nodes=1500))]:
        assert analysis.line[0] is analysis.move
        after(position, analysis.line)
        assert (analysis.plies is None) == (analysis.result in (None, "draw"))


def test_a_win_or_loss_that_the_search_claims_is_true():
    claims = 0
    for position in random_positions(60, 4):
        truth = endgames.probe(position)
        for analysis in filter(None, search(position, nodes=3000, tables=False)):
            if analysis.result:
                claims += 1
                assert analysis.result == truth.result, position
                assert analysis.plies >= truth.plies, position
    assert claims > 30


def test_the_tables_give_the_shortest_win_against_the_longest_defence():
    analysis = answer(search(FIRST_POSITION, nodes=1))
    assert (analysis.result, analysis.plies, len(analysis.line)) == ("win", 61, 61)
    assert not after(FIRST_POSITION, analysis.line).legal_moves()
    game = play_out(FIRST_POSITION, lambda now, history: play_level(now, 5, history=history))
    assert (game.outcome.winner, len(game.moves)) == (Side.WHITE, 61)


def test_a_ranking_agrees_with_the_tables():
    opposite = {"win": "loss", "loss": "win", "draw": "draw"}
    for position in [*random_positions(8, 4), Position.from_fen("B:WK32:BK1")]:
        for each in answer(rank_moves(position, depth=2)):
            result, plies = endgames.probe(position.play(each.move))
            assert (each.result, each.plies) == (
                opposite[result],
                plies if plies is None else plies + 1,
            )


def test_a_missing_table_is_left_to_the_caller(tmp_path):
    endgames.use_folder(tmp_path)
    try:
        with pytest.raises(endgames.MissingTable):
            best_move(FIRST_POSITION)
        assert answer(search(FIRST_POSITION, depth=3, tables=False)).result is None
    finally:
        endgames.use_folder(endgames.TABLES)


@pytest.mark.parametrize("fen", ["B:WK32:BK1,K2", "W:WK29,K30,K31:BK1"])
def test_it_wins_king_endings_without_the_tables(fen):
    start = Position.from_fen(fen)

    def choose(now, history):
        return search(now, history=history, nodes=3000, tables=now.turn is not start.turn)

    assert play_out(start, choose).outcome.winner is start.turn


def test_a_repetition_is_a_draw_to_seek_when_behind_and_shun_when_ahead():
    behind = Position.from_fen("W:WK28,K29:BK1,K2,K3,K4")
    saving = answer(search(behind, history=[behind.play("29-25")], depth=4))
    assert (str(saving.move), saving.score, saving.result) == ("29-25", 0, None)
    ahead = behind.with_turn(Side.BLACK)
    usual = answer(search(ahead, depth=4)).move
    assert answer(search(ahead, history=[ahead.play(usual)], depth=4)).move is not usual


def counted(position, plies):
    """A history of so many quiet plies, which no search from `position` can repeat."""
    pieces = position.pieces()
    men = {at: piece for at, piece in pieces.items() if not piece.king}
    kings = [piece._replace(side=position.turn) for piece in pieces.values() if piece.king]
    free = [at for at in range(1, 33) if at not in men]
    return [Position.from_pieces(men | dict(zip(free, kings, strict=False)))] * plies


@pytest.mark.parametrize("fen", ["B:WK29,K30,K32:B1,K10,K11,K14,K15", "B:WK32:B1,K23,K19"])
def test_the_side_ahead_moves_a_man_before_the_count_ends(fen):
    position = Position.from_fen(fen)
    assert answer(search(position, depth=4)).move.origin != 1
    assert answer(search(position, history=counted(position, 79), depth=4)).move.origin == 1


def test_a_win_that_comes_too_late_is_not_claimed_and_the_loser_holds_out():
    position = Position.from_fen("W:WK32:BK1,K2")
    assert answer(search(position, depth=8)).result == "loss"
    late = answer(search(position, history=counted(position, 74), depth=8))
    assert (late.result, late.score) == ("draw", 0)


def test_the_tables_win_is_still_played_out_late_in_the_count():
    game = Game(Position.from_fen("B:WK32:BK1,K2"))
    history = counted(game.position, 45)
    while not game.outcome and len(game.moves) <= 35:
        thoughts = search(game.position, history=[*history, *game.positions[:-1]], nodes=500)
        game.play(answer(thoughts).move)
    assert game.outcome.winner is Side.BLACK


def test_a_search_without_limits_goes_on_from_the_last_move_of_its_game():
    def cost(position, history):
        found = filter(None, search(position, history=history))
        return next(each for each in found if each.depth == 8)

    first = cost(START, [])
    position = after(START, first.line[:2])
    resumed = cost(position, [START, START.play(first.move)])
    assert resumed.nodes < cost(position, []).nodes


def test_a_forced_move_still_gets_a_score():
    position = after(START, ["11-15", "22-18"])
    analysis = answer(search(position, depth=5))
    assert (str(analysis.move), analysis.depth) == ("15x22", 5)
    assert abs(analysis.score) < 50


def test_a_node_limit_is_kept_and_repeats():
    first = list(search(START, nodes=20_000))
    answer(search(START.play("11-15"), nodes=2000))
    assert list(search(START, nodes=20_000)) == first
    assert 10_000 < answer(first).nodes < 20_500
    assert first.count(None) > 20_000 / 400


@pytest.mark.parametrize("think", [search, rank_moves])
def test_it_stops_as_soon_as_the_time_is_up(think, monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr(deepening, "perf_counter", lambda: next(ticks))
    assert answer(think(START, seconds=50))
    assert next(ticks) == 51


def test_the_least_time_still_gives_a_move():
    assert best_move(START, 1e-9) in START.legal_moves()


def test_the_transposition_table_is_bounded(monkeypatch):
    monkeypatch.setattr(alphabeta, "MOST_ENTRIES", 100)
    searcher = alphabeta.Searcher(network_for(START), History(START.variant, [START.boards]), 0)
    for _ in deepening.best_analyses(searcher, START.boards, 8):
        assert len(searcher._recent) + len(searcher._older) <= 2 * (100 + alphabeta.NODES_PER_YIELD)
    assert searcher._older


def test_a_finished_game_has_no_answer():
    assert [*search(OVER), *rank_moves(OVER), *play_level(OVER, 1), *play_level(OVER, 5)] == []
    with pytest.raises(CheckersError, match="the game is over"):
        best_move(OVER)


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), float("inf"), "1", None, True])
def test_nonsense_seconds_are_refused(seconds):
    with pytest.raises(CheckersError, match="seconds must be"):
        best_move(START, seconds)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: search(START, depth=0), "depth must be"),
        (lambda: rank_moves(START, nodes=1.5), "nodes must be"),
        (lambda: best_move(START.fen()), "expected a Position"),
        (lambda: search(START, history=["11-15"]), "expected a Position"),
        (lambda: play_level(START, 0), "level must be from 1 to 5"),
        (lambda: play_level(START, 6), "level must be from 1 to 5"),
    ],
)
def test_a_bad_request_is_refused_at_once(call, cause):
    with pytest.raises(CheckersError, match=cause):
        call()


def test_a_seed_repeats_the_mistakes_of_a_level():
    def moves():
        return [answer(play_level(START, 1, seed=seed)).move for seed in range(10)]

    assert moves() == moves()
    assert len(set(moves())) > 2


@pytest.mark.parametrize(("level", "games"), [(2, 10), (3, 6)])
def test_a_level_beats_the_one_below(level, games):
    assert len(LEVELS) >= level
    wins = 0
    for seed in range(games):
        side = list(Side)[seed % 2]

        def choose(now, history, side=side, seed=seed):
            return play_level(now, level - (now.turn is not side), history=history, seed=seed)

        outcome = play_out(START, choose).outcome
        wins += bool(outcome and outcome.winner is side)
    assert wins >= 0.7 * games


def test_the_deck_leaves_out_the_barred_openings_in_any_order_of_moves():
    positions = {after(START, ballot) for ballot in DECK}
    assert len(positions) == len(DECK) == 156
    assert after(START, ["10-15", "22-17", "9-14"]) not in positions
    assert after(START, ["10-15", "21-17", "7-10"]) in positions


def test_ballots_are_distinct_and_give_no_man_away():
    assert {len(ballot) for ballot in BALLOTS} == {3}
    positions = {after(START, ballot) for ballot in BALLOTS}
    assert len(positions) == len(BALLOTS) == 174
    assert after(START, ["11-15", "23-19", "8-11"]) in positions
    assert after(START, ["9-14", "21-17", "14x21"]) not in positions
    assert after(START, ["11-15", "21-17", "12-16"]) not in positions
