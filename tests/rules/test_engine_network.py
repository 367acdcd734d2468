"""The packed evaluation, against the plain arithmetic that it stands for."""

import lzma
import random
from pathlib import Path

import numpy as np
import pytest

from checkers_rules import Position
from checkers_rules.board.bitboards import ALL
from checkers_rules.engine.endings import pressure
from checkers_rules.engine.evaluation import PHASES, WEIGHTS, network_for
from checkers_rules.engine.network import WEIGHT_SCALE, ZERO

ROWS = 4 * 32 + 1
FILES = {most: lzma.decompress(Path(WEIGHTS, f"{most}.xz").read_bytes()) for most in PHASES}
UNITS = {
    most: np.frombuffer(content, "<u2").reshape(ROWS, -1).astype(int) - ZERO
    for most, content in FILES.items()
}


def plain_value(position, phase):
    view = position.turn
    rows = [
        64 * (side is not view) + 32 * king + (at - 1 if position.boards[3] else 32 - at)
        for at, (side, king) in position.pieces().items()
    ]
    active = np.maximum(UNITS[phase][[*rows, -1]].sum(0), 0)
    return int((active[::2].sum() - active[1::2].sum()) / WEIGHT_SCALE)


def test_the_sums_follow_every_kind_of_move():
    rng, kinds, network = random.Random(1), set(), network_for(Position.start())
    for _ in range(25):
        position = Position.start()
        sums = network.sums(position.boards)
        while moves := position.legal_moves():
            move, (own, other, kings, black) = rng.choice(moves), position.boards
            kinds.add((min(len(move.captures), 2), position.piece_at(move.origin).king))
            touched, by_kings = network.changes[black](move)
            change = by_kings(kings & touched)
            sums = sums[1] + change[0], sums[0] + change[1]
            position = position.play(move)
            assert position.boards[:3] == (other ^ change[2], own ^ change[3], kings ^ change[4])
            assert sums == network.sums(position.boards)
            assert network.value(sums[0]) == plain_value(position, 24)
    assert len(kinds) == 6


def value(fen):
    position = Position.from_fen(fen)
    network = network_for(position)
    return network.value(network.sums(position.boards)[0])


@pytest.mark.parametrize(
    ("fen", "phase"),
    [("B:W32:BK1-12", 17), ("W:WK9-20:B1", 17), ("B:WK21-32:BK1-12", 24), ("W:W32:BK1-7", 8)],
)
def test_the_most_lopsided_boards_do_not_overflow(fen, phase):
    assert value(fen) == plain_value(Position.from_fen(fen), phase)


def test_a_man_is_worth_about_a_hundred():
    assert 60 < network_for(Position.start()).in_men(value("B:W21,23-32:B1-12")) < 160


def test_the_side_ahead_gains_by_closing_in_and_by_trading():
    def bonus(fen):
        return pressure(*Position.from_fen(fen).boards[:3], ALL)

    far = bonus("B:WK28,K32:BK1,K2,K3")
    assert bonus("B:WK28,K32:BK18,K2,K3") > far
    assert bonus("B:WK32:BK2,K3") > far
    assert bonus("W:WK28,K32:BK1,K2,K3") == -far
