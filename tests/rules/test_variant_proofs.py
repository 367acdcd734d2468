"""Proofs and exercises in the six games without tables, against plain minimax."""

import random
from collections import Counter
from functools import lru_cache
from itertools import product

import pytest

from checkers_rules import CheckersError, Piece, Position, Side
from checkers_rules.exercise import Exercise, Problem, read_goal
from checkers_rules.exercise.swapping import swap_moves, swap_position
from checkers_rules.proof import claims, prove_gain, prove_result
from checkers_rules.proof.standoff import holds_for_ever
from checkers_rules.variants import VARIANTS

OTHERS = [name for name, variant in VARIANTS.items() if not variant.has_tables]


def skirmish(name, seed, counts=(4, 5, 6)):
    rng, grid = random.Random(seed), VARIANTS[name].grid
    first = rng.randrange(len(grid.squares) - 19)
    squares = rng.sample(list(grid.squares)[first : first + 20], rng.choice(counts))
    edges = {*grid.squares[: grid.size // 2], *grid.squares[-grid.size // 2 :]}
    pieces = {
        square: Piece(side, square in edges or rng.random() < 0.1)
        for square, side in zip(squares, list(Side) * 9, strict=False)
    }
    return Position.from_pieces(pieces, rng.choice(list(Side)), name)


@lru_cache(50_000)
def wins(position, side, plies):
    if not (moves := position.legal_moves()):
        return position.turn is not side
    some_or_all = any if position.turn is side else all
    return plies > 0 and some_or_all(wins(position.play(each), side, plies - 1) for each in moves)


def lead(position, side):
    return sum(1 if piece.side is side else -1 for piece in position.pieces().values())


def leads(position, side, target, plies):
    """Whether `side` forces that lead on a board with no capture, or the end of the game."""
    if not (moves := position.legal_moves()):
        return position.turn is not side
    threats = position.with_turn(position.turn.opponent).legal_moves()
    if lead(position, side) >= target and not any(each.captures for each in (*moves, *threats)):
        return True
    some_or_all = any if position.turn is side else all
    return plies > 0 and some_or_all(
        leads(position.play(each), side, target, plies - 1) for each in moves
    )


@pytest.mark.parametrize("name", OTHERS)
def test_wins_and_gains_agree_with_minimax(name, monkeypatch):
    monkeypatch.setattr(claims, "_BEST_PLAY_NODES", 50)  # It only chooses the line to show.
    seen = Counter()
    for position in (skirmish(name, seed) for seed in range(40)):
        side = position.turn
        won = prove_result(position, side, depth=3)
        assert (won.verdict == "proved") == wins(position, side, 3)
        if wins(position, side.opponent, 3):
            assert won.verdict == "refuted"
        gained = prove_gain(position, side, 1, depth=3)
        can_lead = leads(position, side, lead(position, side) + 1, 3)
        assert can_lead or gained.verdict == "refuted"
        assert gained.verdict == "proved" or not wins(position, side, 3)
        position.after(won.line), position.after(gained.line)
        seen.update([f"win {won.verdict}", f"gain {gained.verdict}"])
    assert min(seen[each] for each in ("win proved", "gain proved", "gain refuted")) > 0


@pytest.mark.parametrize("name", OTHERS)
def test_a_standoff_is_whatever_no_length_of_play_wins(name):
    squares = VARIANTS[name].grid.squares
    kings = [Piece(side, True) for side in Side]
    onward = {}
    for one, other, turn in product(squares, squares, Side):
        if one != other:
            pieces = dict(zip((one, other), kings, strict=True))
            position = Position.from_pieces(pieces, turn, name)
            onward[position] = list(map(position.play, position.legal_moves()))
    lost = {after for each in onward.values() for after in each if not after.legal_moves()}
    lost = {each for each in lost if each.turn is Side.WHITE}
    while more := {
        position
        for position, afters in onward.items()
        if position not in lost
        and (all if position.turn is Side.WHITE else any)(each in lost for each in afters)
    }:
        lost |= more
    held = {each for each in onward if holds_for_ever(each.variant, Side.WHITE, each.boards)}
    assert held == onward.keys() - lost
    assert 0 < len(held) < len(onward)


def test_a_draw_is_proved_only_where_a_search_reaches_it():
    def verdict(fen, winner=None):
        return prove_result(Position.from_fen(fen), winner, nodes=20_000).verdict

    assert verdict("W:WKa1:BKh2,Kb8:russian") == "proved"
    assert verdict("W:WKa1:BKh2,Kb8:russian", Side.BLACK) == "refuted"
    assert verdict("W:WK30,K31:BK1,K2", None) == "proved"  # by the American tables
    assert verdict("W:WK30,K31:BK1,K2:italian", None) == "unproved"


def test_a_flying_king_is_not_given_for_two_men():
    start = Position.from_fen("B:We5,g5,d4:BKd6,a5,f4,e3:russian")
    assert leads(start, Side.BLACK, lead(start, Side.BLACK) + 1, 3)
    assert prove_gain(start, Side.BLACK, 1, depth=3).reason.endswith("at the cost of a king")
    verdict = Exercise(start, read_goal("win material"), 3).judge([], "f4:h6")
    assert (verdict.right, verdict.say["code"]) == (False, "verdict.too-dear")


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("words", ["win material", "win", "crown", "capture all", "draw for 2"])
def test_hints_solve_it_and_every_move_has_a_legal_answer(name, words):
    goal = read_goal(words)
    counts = {"draw": (2,), "material": (6, 7), "capture": (3,)}.get(goal.kind, (4,))
    for seed in range(600):
        exercise = Exercise(start := skirmish(name, seed, counts), goal, 3)
        if len(start.legal_moves()) > 1 and exercise.solution([], 1):
            try:
                line = exercise.check()
                break
            except CheckersError:  # A draw is not asked of the side that wins.
                assert wins(start, start.turn, 3)
    assert exercise.judge(line[: (last := (len(line) - 1) // 2 * 2)], line[last]).solved
    for move in start.legal_moves()[:3]:
        verdict, after = exercise.judge([], move), start.play(move)
        after.after(verdict.line)
        if goal.kind == "win":
            assert bool(verdict.right) == wins(after, start.turn, 2)
        if verdict.right is False and goal.kind == "draw":
            assert wins(after, after.turn, 7)


def test_a_books_draw_is_held_by_search():
    start = Position.from_fen("W:WKa1:BKh2:russian")
    problem = Problem(start, read_goal("draw"), Side.WHITE).checked()
    *played, last = problem.solution([])
    assert (problem.basis, len(played)) == ("proved", 8)
    assert problem.judge(played, last).say["code"] == "exercise.held-out"
    assert problem.judge([], "a1-e5").say["code"] == "verdict.loses"


@pytest.mark.parametrize("name", OTHERS)
def test_swapped_colours_have_the_swapped_moves(name):
    for position in (skirmish(name, seed, (10,)) for seed in range(10)):
        swapped, grid = swap_position(position), position.variant.grid
        moves = {swapped.parse_move(swap_moves(str(m), grid)) for m in position.legal_moves()}
        assert moves == set(swapped.legal_moves())
