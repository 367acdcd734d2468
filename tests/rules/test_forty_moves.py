"""Endings of the tables are won before a draw can be claimed, or are called drawn."""

import random
from functools import cache
from itertools import accumulate, cycle, islice

import pytest

from asking import reply_to
from checkers_rules import Game, Piece, Position, Side, engine
from checkers_rules.endgames import best_line, best_moves, draws, probe
from checkers_rules.endgames.lookup import plies_to_reset
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.exercise.problem import Problem

SLOW = Position.from_fen("W:WK13,21,K32:BK10,K18")  # Its shortest wins can outlast the count.
FIRST_POSITION = Position.from_fen("W:WK19,K23:B12,K28")
CORNER = Position.from_fen("B:WK32:BK1,K2")


def is_step(position, move):
    return not move.captures and position.piece_at(move.origin).king


def wins(position, winner, count, twice=frozenset()):
    """By trying every line. It takes from the tables only who wins at a fresh count."""

    @cache
    def search(now, count):
        if probe(now).result != ("win" if now.turn is winner else "loss"):
            return False
        if not now.legal_moves() or count is None:
            return True
        if count >= 80 or (now in twice and now is not position):
            return False
        return (any if now.turn is winner else all)(
            search(now.play(move), count + 1 if is_step(now, move) else None)
            for move in now.legal_moves()
        )

    return search(position, count)


def decided(rng, pieces):
    """A random position that is won or lost, and its winner."""
    while True:
        squares = rng.sample(range(5, 29), len(pieces))
        kinds = [
            Piece(Side.BLACK if each in "bB" else Side.WHITE, each.isupper()) for each in pieces
        ]
        position = Position.from_pieces(dict(zip(squares, kinds, strict=True)), rng.choice([*Side]))
        if (known := probe(position)).plies:
            return position, position.turn if known.result == "win" else position.turn.opponent


@pytest.mark.parametrize("pieces", ["BBW", "BBWw", "BbWw", "BBBWW", "BBbWW", "BBWww", "BbbWw"])
def test_results_and_moves_late_in_the_count_are_those_of_a_full_search(pieces):
    rng = random.Random(pieces)
    for _ in range(25):
        (position, winner), count = decided(rng, pieces), rng.randrange(74, 80)
        won = wins(position, winner, count)
        assert probe(position, count) == (probe(position) if won else ("draw", None)), position
        for move in best_moves(position, count):
            after = count + 1 if is_step(position, move) else None
            assert wins(position.play(move), winner, after) == won, (position, count, move)


def test_the_first_best_move_wins_against_every_defence_with_no_count_given():
    @cache
    def longest_run(now):
        moves = best_moves(now)[:1] if now.turn is SLOW.turn else now.legal_moves()
        return max((1 + longest_run(now.play(m)) for m in moves if is_step(now, m)), default=0)

    assert probe(SLOW) == ("win", 117)
    assert longest_run(SLOW) < 80


def stubborn(game):
    """The defence that goes back to a position if it can, and else keeps the count running."""

    def resistance(move):
        after = game.position.play(move)
        return (
            is_step(game.position, move),
            game.positions.count(after),
            plies_to_reset(after.boards),
        )

    return max(game.position.legal_moves(), key=resistance)


def longest(game):
    return best_moves(game.position)[0]


def master(game):
    *_, last = filter(None, engine.play_level(game.position, 5, history=game.positions[:-1]))
    return last.move


@pytest.mark.parametrize("defend", [stubborn, longest])
def test_the_top_level_wins_the_slow_ending(defend):
    game = Game(SLOW)
    while not game.outcome:
        game.play((master if game.position.turn is SLOW.turn else defend)(game))
        assert not game.claimable_draw()
    assert game.outcome.winner is SLOW.turn


@pytest.mark.parametrize("start", [SLOW, FIRST_POSITION, CORNER])
def test_the_best_line_wins_at_the_last_count_that_allows_it_and_draws_one_later(start):
    last = 80 - plies_to_reset(start.boards)
    for first in (0, last):
        position, count = start, first
        for move in best_line(start, first):
            assert count < 80
            position, count = position.play(move), (count + 1) * is_step(position, move)
        assert (position.turn, probe(position)) == (start.turn.opponent, ("loss", 0))
    assert probe(start, last + 1).result == "draw"
    assert last + 1 + len(best_line(start, last + 1)) == 80


def wandering(start, plies, rng):
    """A game of kings' steps that keeps the win far off, with no draw to claim on the way."""
    game = Game(start)
    while len(game.moves) < plies:
        now = game.position
        moves = [
            move
            for move in now.legal_moves()
            if is_step(now, move)
            and (probe(now.play(move)).plies or 0) > 5
            and not game.claimable_draw(move)
        ]
        if not moves:
            return wandering(start, plies, rng)
        game.play(rng.choice(moves))
    return game


def test_a_win_is_kept_clear_of_positions_that_have_come_twice():
    rng, changed = random.Random(3), 0
    for _ in range(40):
        position, winner = decided(rng, "BBW")
        if (position.turn, plies_to_reset(position.boards) in range(4, 13)) != (winner, True):
            continue
        # What lies ahead on the best line is made to have come twice already.
        ahead = list(accumulate(best_line(position), Position.play, initial=position))
        twice = frozenset([rng.choice(ahead[1:4])])
        history, count = [*twice, *twice], 68
        won = wins(position, winner, count, twice)
        assert (probe(position, count, history=history).result == "win") == won, position
        moves = best_moves(position, count, history=history)
        changed += moves != best_moves(position, count)
        for after in map(position.play, moves if won else ()):
            assert after not in twice
            assert wins(after, winner, count + 1, twice), position
    assert changed > 2


def ask(op, game):
    request = {"op": op, "fen": game.start.fen(), "moves": list(map(str, game.moves))}
    return reply_to(**request)["value"]


def test_the_reader_is_told_when_the_count_has_spoiled_a_win():
    game = wandering(CORNER, 78, random.Random(1))
    assert probe(game.position).result == "win"
    report = ask("analyse", game)
    assert report["verdict"]["code"] == "analysis.too-late"
    assert {each["value"]["code"] for each in report["moves"]} == {"analysis.value.draw"}


def test_a_search_that_gives_up_on_repetitions_reports_no_false_result(monkeypatch):
    rng, unknown = random.Random(5), 0
    for _ in range(60):
        position, winner = decided(rng, "BBW")
        if (position.turn, plies_to_reset(position.boards) in range(4, 13)) != (winner, True):
            continue
        ahead = list(accumulate(best_line(position), Position.play, initial=position))
        history = [rng.choice(ahead[2:4])] * 2
        truth = probe(position, 68, history=history)
        results = {each.move: each.result for each in ranked(position, history)}
        with monkeypatch.context() as patch:
            patch.setattr(draws, "_MOST_OPENED", 0)
            patch.setattr(draws, "_LEAST_PLIES", 1)
            assert probe(position, 68, history=history) in (truth, None)
            for each in ranked(position, history):
                assert each.result in (results[each.move], None)
                unknown += each.result is None
    assert unknown


def ranked(position, history):
    return [*filter(None, engine.rank_moves(position, history=history, depth=1))][-1]


def test_the_coach_sees_a_win_slip_by_repetition():
    game = Game(CORNER)
    for move in islice(cycle(["1-5", "32-28", "5-1", "28-32"]), 7):
        game.play(move)
    assert ask("analyse", game)["verdict"]["code"] == "analysis.repeats"
    assert ask("weigh", game)["say"]["code"] == "play.mistake.slip"
    game.play("28-32")
    assert ask("analyse", game)["verdict"]["code"] == "analysis.claimable"


@pytest.mark.parametrize(
    "task", [Exercise(SLOW, read_goal("win")), Problem(SLOW, read_goal("win"), SLOW.turn)]
)
def test_an_exercise_hints_at_moves_that_it_accepts_and_that_win_in_time(task):
    game = Game(SLOW)
    while game.count == len(game.moves):
        [hint] = task.solution(game.moves, 1)
        assert task.judge(game.moves, hint).say["code"] == "verdict.win-in"
        game.play(hint)
        game.play(stubborn(game))
        assert not game.claimable_draw()


def test_an_exercise_promises_no_win_that_the_count_has_spoiled():
    exercise, played = (
        Exercise(CORNER, read_goal("win")),
        wandering(CORNER, 76, random.Random(1)).moves,
    )
    verdict = exercise.judge(played, exercise.solution(played, 1)[0])
    assert (verdict.right, verdict.say["code"]) == (True, "verdict.too-late")
