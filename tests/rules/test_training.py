"""The compiled trainer, against the rules and the engine that it stands in for."""

import random

import numpy as np
import pytest

from checkers_rules import Position
from checkers_rules.board.movegen import legal_moves, play
from checkers_rules.engine import endings, network
from checkers_rules.variants import AMERICAN
from tools import weights
from tools.training import evaluation, moves, trainer
from tools.training.fitting import first_network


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


def test_the_engine_values_a_position_as_the_trainer_did(monkeypatch, tmp_path):
    learnt = first_network(16, np.random.default_rng(1)) * 1.5
    (tmp_path / "0.xz").write_bytes(weights.packed(learnt))
    monkeypatch.setattr(network, "WEIGHTS", tmp_path)
    packed = network._unpacked.__wrapped__(AMERICAN, 0)
    for boards in positions():
        own = moves.as_black(boards)
        logit = evaluation.estimate(*own, learnt, np.zeros(16, np.float32)) + evaluation.pressure(
            *own
        )
        ending = (boards[0] | boards[1]).bit_count() <= endings.ENDING
        score = packed.value(packed.sums(boards)[0]) + ending * endings.pressure(
            *boards[:3], AMERICAN.grid.all
        )
        assert score == pytest.approx(logit * evaluation.SCORE_SCALE, abs=6)


def test_a_seed_repeats_the_training_and_the_error_falls(monkeypatch):
    monkeypatch.setattr(trainer, "ROUND", 6000)

    def trained():
        learner = trainer.Trainer(7)
        learner.start_networks((24,), 16)
        learner.play(10, np.zeros(evaluation.ENTRIES, np.int8), 0)
        assert learner.learn(1, 0) > learner.learn(300, 0.004)
        return weights.packed(learner.networks[24])

    assert trained() == trained()
