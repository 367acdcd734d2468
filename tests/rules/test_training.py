"""The compiled trainer, against the rules and the engine that it stands in for."""

import lzma
import random
from functools import partial

import numpy as np
import pytest

from checkers_rules import VARIANTS, Position
from checkers_rules.board.movegen import legal_moves, play
from checkers_rules.engine import endings
from checkers_rules.engine.evaluation import _rows
from checkers_rules.engine.network import Network
from tools.training import any_game, evaluation, games, moves
from tools.training.trainer import Trainer


def positions():
    chance = random.Random(1)
    for _ in range(40):
        boards = Position.start().boards
        while legal := legal_moves(boards):
            yield boards
            boards = play(boards, chance.choice(legal))


def test_it_has_the_moves_of_the_rules():
    found = np.zeros((moves.MOST_MOVES, 4), np.int64)
    for boards in positions():
        made = moves.children(*moves.as_black(boards), found)
        expected = [moves.as_black(play(boards, move)) for move in legal_moves(boards)]
        assert sorted(map(tuple, found[:made, :3].tolist())) == sorted(expected)


@pytest.mark.parametrize("name", ["american", "international", "italian", "spanish"])
def test_the_engine_values_a_position_as_the_trainer_did(name):
    variant, chance = VARIANTS[name], random.Random(1)
    trainer, position = Trainer(variant, 1), Position.start(variant)
    trainer.start_networks([40], 16)
    packed = Network(variant, _rows(variant, lzma.decompress(trainer.packed([40]))))
    while legal := position.legal_moves():
        boards, own = position.boards, as_black(position)
        logit = evaluation.estimate(*own, trainer.networks[40], np.zeros(16, np.float32))
        logit += evaluation.pressure(trainer.terms, *own)
        score = packed.value(packed.sums(boards)[0])
        if len(position.pieces()) <= endings.ENDING and not variant.kings_fly:
            score += endings.pressure(*boards[:3], variant.grid.all)
        assert score == pytest.approx(logit * evaluation.SCORE_SCALE, abs=6)
        position = position.play(chance.choice(legal))


def as_black(position):
    grid, (*boards, black) = position.variant.grid, position.boards
    turned = (grid.board_of(map(grid.opposite, grid.squares_of(board))) for board in boards)
    return boards if black else list(turned)


def american_round(trainer):
    return games.play_round(trainer, np.zeros(evaluation.ENTRIES, np.int8), 10, 6000)


@pytest.mark.parametrize(
    ("name", "play_round"),
    [("american", american_round), ("russian", partial(any_game.play_round, nodes=10, size=6000))],
)
def test_a_seed_repeats_the_training_and_the_error_falls(name, play_round):
    def trained():
        trainer = Trainer(VARIANTS[name], 7)
        trainer.start_networks([24], any_game.PLAYING_UNITS)
        trainer.add(*play_round(trainer), 0)
        assert trainer.learn(1, 0) > trainer.learn(300, 0.004)
        return trainer.packed([24])

    assert trained() == trained()
