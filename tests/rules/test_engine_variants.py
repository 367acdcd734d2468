"""The engine in the six other games."""

import json
import random
import shutil
from functools import cache

import pytest

from checkers_rules import VARIANTS, CheckersError, Game, Position, endgames, protocol
from checkers_rules.engine import evaluation, play_level, rank_moves, search
from checkers_rules.engine.evaluation import network_for
from vectors import random_position

GAMES = [name for name, variant in VARIANTS.items() if not variant.has_tables]


def answer(thoughts):
    *_, last = filter(None, thoughts)
    return last


def ask(op, position, **arguments):
    request = {"op": op, "fen": position.key(), "moves": [], **arguments}
    *_, last = protocol.work(json.dumps(request))
    return json.loads(last)


def value(position):
    network = network_for(position)
    return network.in_men(network.value(network.sums(position.boards)[0]))


@pytest.mark.parametrize("variant", GAMES)
def test_the_sums_follow_every_move(variant):
    for seed in range(60):
        position = random_position(seed, variant)
        network, (own, other, kings, black) = network_for(position), position.boards
        now, then = network.sums(position.boards)
        for move in position.legal_moves():
            touched, by_kings = network.changes[black](move)
            change, after = by_kings(kings & touched), position.play(move).boards
            assert (other ^ change[2], own ^ change[3], kings ^ change[4], not black) == after
            assert (then + change[0], now + change[1]) == network.sums(after)


@pytest.mark.parametrize("variant", GAMES)
def test_a_man_is_worth_about_a_hundred_on_average(variant):
    start, chance, leads = Position.start(variant), random.Random(1), []
    for position in [start] * 25:
        while (moves := position.legal_moves()) and not position.boards[2]:
            lead = position.boards[0].bit_count() - position.boards[1].bit_count()
            if abs(lead) == 1 and not moves[0].captures:
                leads.append(lead * value(position))
            position = position.play(chance.choice(moves))
    assert abs(value(start)) < 25
    assert 60 < sum(leads) / len(leads) < 140


@pytest.mark.parametrize("variant", GAMES)
def test_the_most_lopsided_boards_do_not_overflow(variant):
    grid = VARIANTS[variant].grid
    for kings in 0, 4, 8, grid.army:
        army = ",".join("K" * (at < kings) + str(grid.half + 1 + at) for at in range(grid.army))
        position = Position.from_fen(f"B:W{grid.squares[-grid.half - 1]}:B{army}", variant)
        assert value(position) > 300
        assert value(position.with_turn(position.turn.opponent)) < -300


@pytest.mark.parametrize("variant", GAMES)
def test_a_higher_level_wins(variant):
    game = Game(Position.start(variant))
    while not game.outcome and not game.claimable_draw():
        level = 1 if len(game.moves) % 2 else 3
        game.play(
            answer(play_level(game.position, level, history=game.positions[:-1], seed=1)).move
        )
    assert game.outcome.winner is game.start.turn


def test_it_finds_a_shot_in_the_notation_of_the_game():
    best = answer(search(Position.from_fen("W:We7,d6:Bc5,b4", "russian"), depth=4))
    assert (best.result, best.plies) == ("win", 3)
    assert " ".join(map(str, best.line)) == "e7-f8 c5:e7 f8:d6:a3"


def after_shuffling(position, plies):
    """So many earlier positions with the same kings on other squares."""
    chance, kings = random.Random(1), position.pieces().values()
    squares = (chance.sample(position.variant.grid.squares, len(kings)) for _ in range(plies))
    placed = (dict(zip(each, kings, strict=True)) for each in squares)
    return [Position.from_pieces(pieces, variant=position.variant) for pieces in placed]


@cache
def wins(position, count, plies):
    """Whether the side to move wins in so many plies, by the rules and nothing clever."""

    def onward(position, count):
        limit = position.variant.quiet_limit(position.boards)
        drawn = limit and count >= limit.plies
        moves = [] if drawn else position.legal_moves()
        return [(position.play(m), 0 if m.captures else count + 1) for m in moves]

    for after, then in onward(position, count):
        replies = onward(after, then) if plies > 1 else []
        if not after.legal_moves() or (replies and all(wins(*r, plies - 2) for r in replies)):
            return True
    return False


@pytest.mark.parametrize(
    ("variant", "fen", "limit"),
    [
        ("international", "W:WK37,K49:BK5", 10),
        ("russian", "W:WKe5,Kd4,Ka1:BKb8", 30),
        ("italian", "W:WK3,K20:BK31", 80),
    ],
)
def test_no_win_is_reported_that_the_count_spoils(variant, fen, limit):
    position = Position.from_fen(fen, variant)
    found = []
    for count in range(limit - 4, limit):
        history = after_shuffling(position, count)
        best = answer(search(position, history=history, depth=4))
        ranked = answer(rank_moves(position, history=history, depth=4))[0]
        found.append(wins(position, count, 3))
        assert (best.result == "win", ranked.result == "win") == (found[-1],) * 2
    assert found[0]
    assert not found[-1]


def test_a_history_of_another_game_is_refused():
    with pytest.raises(CheckersError, match="history is of American checkers, not of pool"):
        search(Position.start("pool"), history=[Position.start()])


@pytest.mark.parametrize("variant", GAMES)
def test_the_tables_say_nothing_of_another_game(variant):
    position = Position.from_fen("W:WK19,K23:B12,K28", variant)
    assert not any(each.result == "draw" for each in answer(rank_moves(position, depth=2)))


def test_a_browser_is_asked_for_the_weights_of_its_game(monkeypatch, tmp_path):
    start, home = Position.start("pool"), evaluation.WEIGHTS
    monkeypatch.setattr(evaluation, "WEIGHTS", tmp_path / "rules.zip")
    evaluation._tuned.cache_clear()
    endgames.use_folder(tmp_path)
    try:
        assert ask("reply", start, level=1) == {"need": "pool.bin"}
        (tmp_path / "pool.bin").write_bytes(b"<html>")
        assert "pool.bin cannot be read" in ask("reply", start, level=1)["error"]
        shutil.copy(f"{home}/pool.bin", tmp_path)
        assert ask("reply", start, level=1)["value"]["move"]
    finally:
        endgames.use_folder(endgames.TABLES)
