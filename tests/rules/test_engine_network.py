"""The packed evaluation, against the plain arithmetic that it stands for."""

import random

from checkers_rules import Position, Side
from checkers_rules.engine.endings import pressure
from checkers_rules.engine.network import BIAS, GRAIN, PIECES, SIGN, TURN, Network
from checkers_rules.engine.weights import UNITS

NETWORK = Network(UNITS)


def plain_value(position):
    total, pieces = 0, position.pieces()
    for view, sign in (Side.BLACK, 1), (Side.WHITE, -1):
        inputs = [
            PIECES + 64 * (side is not view) + 32 * king + (at - 1 if sign > 0 else 32 - at)
            for at, (side, king) in pieces.items()
        ]
        for unit in UNITS:
            summed = (
                unit[BIAS] + unit[TURN] * (position.turn is view) + sum(unit[i] for i in inputs)
            )
            total += sign * unit[SIGN] * max(summed, 0)
    return int(total / GRAIN)


def test_the_sums_follow_every_kind_of_move():
    rng, kinds = random.Random(1), set()
    for _ in range(25):
        position = Position.start()
        sums = NETWORK.sums(position.boards)
        while moves := position.legal_moves():
            move, (_, _, kings, black) = rng.choice(moves), position.boards
            kinds.add((min(len(move.captures), 2), position.piece_at(move.origin).king))
            touched, change = NETWORK.changes[black][move]
            sums += change[kings & touched]
            position = position.play(move)
            assert sums == NETWORK.sums(position.boards)
            assert NETWORK.value(sums) == plain_value(position)
    assert len(kinds) == 6


def test_the_most_lopsided_boards_do_not_overflow():
    for fen in "B:W32:BK1-12", "W:WK9-20:B1", "B:WK21-32:BK1-12":
        position = Position.from_fen(fen)
        assert NETWORK.value(NETWORK.sums(position.boards)) == plain_value(position)


def test_a_man_is_worth_about_a_hundred():
    boards = Position.from_fen("B:W21,23-32:B1-12").boards
    assert 60 < NETWORK.value(NETWORK.sums(boards)) < 160


def test_the_side_ahead_gains_by_closing_in_and_by_trading():
    def bonus(fen):
        return pressure(*Position.from_fen(fen).boards[:3])

    far = bonus("B:WK28,K32:BK1,K2,K3")
    assert bonus("B:WK28,K32:BK18,K2,K3") > far
    assert bonus("B:WK32:BK2,K3") > far
    assert bonus("W:WK28,K32:BK1,K2,K3") == -far
