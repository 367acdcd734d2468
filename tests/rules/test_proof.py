"""Proofs, against plain minimax with no ordering and no cut-offs."""

import random
from collections import Counter
from functools import cache, lru_cache

import pytest

from checkers_rules import CheckersError, Piece, Position, Side, engine
from checkers_rules.endgames import probe
from checkers_rules.proof import claims, prove_gain, prove_result
from checkers_rules.squares import KING_ROW, SQUARES
from vectors import random_game

MATE = 1000


@pytest.fixture(autouse=True)
def lines_found_once(monkeypatch):
    """Each claim about a position ends on the same line, which costs more than the proof."""
    search = engine.search
    monkeypatch.setattr(engine, "search", cache(lambda *of, **limits: [*search(*of, **limits)]))
    monkeypatch.setattr(claims, "best_line", cache(claims.best_line))


def after(position, line):
    for move in line:
        position = position.play(move)
    return position


@lru_cache(10_000)
def bounds(position, depth):
    """The least and the most that the position is worth: 0 for a draw, MATE less a win's plies."""
    if not position.legal_moves():
        return -MATE, -MATE
    if known := probe(position):
        value = {"win": 1, "loss": -1, "draw": 0}[known.result] * (MATE - (known.plies or 0))
        return value, value
    if not depth:
        return 2 - MATE, MATE - 1
    replies = [bounds(position.play(move), depth - 1) for move in position.legal_moves()]
    least, most = (max(-reply[end] for reply in replies) for end in (1, 0))
    return tuple(value - (value > 0) + (value < 0) for value in (least, most))


def lead(position, side):
    return sum(1 if piece.side is side else -1 for piece in position.pieces().values())


@lru_cache(10_000)
def best_leads(position, depth):
    """What each side can force: the one to move, then the other."""
    moves = position.legal_moves()
    if not moves:
        return -MATE, MATE
    ours = theirs = -MATE
    if not any(move.captures for move in moves):
        threats = position.with_turn(position.turn.opponent).legal_moves()
        if not any(move.captures for move in threats):
            ours = lead(position, position.turn)
            theirs = -ours
    if not depth:
        return ours, theirs
    replies = [best_leads(position.play(move), depth - 1) for move in moves]
    return max(ours, *(it[1] for it in replies)), max(theirs, min(it[0] for it in replies))


def best_lead(position, side, depth):
    return best_leads(position, depth)[side is not position.turn]


def skirmish(seed):
    """Five or six pieces close together, so that play often runs into the tables."""
    rng = random.Random(seed)
    first = rng.randrange(17)
    squares = rng.sample(SQUARES[first : first + 16], rng.choice([5, 5, 6]))
    pieces = {
        square: Piece(side, square in KING_ROW[side] or rng.random() < 0.4)
        for square, side in zip(squares, list(Side) * 3, strict=False)
    }
    return Position.from_pieces(pieces, rng.choice(list(Side)))


def test_results_and_distances_agree_with_minimax():
    seen = Counter()
    for position in map(skirmish, range(400)):
        least, most = bounds(position, 4)
        mover = position.turn
        truths = {
            mover: (least > 0, most <= 0),
            mover.opponent: (most < 0, least >= 0),
            None: (least == most == 0, least > 0 or most < 0),
        }
        for winner, (true, false) in truths.items():
            proof = prove_result(position, winner, depth=4)
            assert proof.verdict == ("proved" if true else "refuted" if false else "unproved")
            seen[proof.verdict, winner] += 1
            end = after(position, proof.line)
            if true and winner:
                assert (end.legal_moves(), end.turn) == ([], winner.opponent)
                plies = MATE - min(abs(least), abs(most))
                exact = prove_result(position, winner, plies, depth=4)
                assert exact.verdict == ("proved" if least == most else "unproved"), position
                assert len(exact.line) == (plies if least == most else 0)
                assert prove_result(position, winner, plies + 2, depth=4).verdict == "refuted"
                assert prove_result(position, winner, plies - 1, depth=4).verdict != "proved"
                seen["distance", exact.verdict] += 1
    assert len(seen) == 11, seen


def test_gains_agree_with_minimax():
    seen = Counter()
    middlegames = [random_game(seed, plies=20 + seed % 30).position for seed in range(60)]
    for position in [*middlegames, *map(skirmish, range(100))]:
        for side in Side:
            most = best_lead(position, side, 4) - lead(position, side)
            army = sum(piece.side is not side for piece in position.pieces().values())
            most = min(most, army)
            for pieces in 1, 2, 3:
                proof = prove_gain(position, side, pieces, depth=4)
                assert proof.verdict == ("proved" if pieces <= most else "refuted"), position
                reached = best_lead(after(position, proof.line), side, 0) - lead(position, side)
                assert (min(reached, army) >= pieces) == (pieces <= most), position
                seen[proof.verdict, pieces] += 1
    assert len(seen) == 6, seen


def test_a_piece_given_straight_back_is_not_won():
    position = after(Position.start(), ["11-15", "22-18"])
    proof = prove_gain(position, Side.BLACK, 1)
    assert (proof.verdict, str(proof.line[0]), proof.line[1].captures) == (
        "refuted",
        "15x22",
        (22,),
    )


def test_a_full_board_is_searched_11_plies_deep_in_few_nodes():
    assert prove_gain(Position.start(), Side.BLACK, 1, depth=11, nodes=60_000).verdict == "refuted"


def test_a_spent_budget_proves_nothing():
    proof = prove_gain(Position.start(), Side.BLACK, 1, nodes=100)
    assert (proof.verdict, proof.line, proof.out_of_nodes) == ("unproved", (), True)


def test_senseless_claims_are_refused():
    with pytest.raises(CheckersError, match="depth"):
        prove_result(Position.start(), None, depth=26)
    with pytest.raises(CheckersError, match="draw"):
        prove_result(Position.start(), None, 3)
    with pytest.raises(CheckersError, match="1 to 12"):
        prove_gain(Position.start(), Side.BLACK, 0)


def test_spare_depth_loses_no_proof():
    position = Position.from_fen("B:WK14,K32:BK1,K2,K10")
    plies = len(prove_result(position, Side.BLACK).line)
    for depth in (3, 25):
        proof = prove_result(position, Side.BLACK, plies, depth=depth, nodes=200)
        assert proof.verdict == "proved"
