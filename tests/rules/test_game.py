import copy

import pytest

from checkers_rules import Game, GameError, IllegalMoveError, Outcome, Position, Reason, Side
from checkers_rules.game import outcome_of
from vectors import random_game

SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]

# Laps of six and eight squares, so a position comes round only every 48 plies.
BLACK_LAP = [1, 5, 9, 14, 10, 6]
WHITE_LAP = [32, 28, 24, 19, 23, 26, 31, 27]


def game_after(fen, moves):
    game = Game(Position.from_fen(fen))
    for move in moves:
        game.play(move)
    return game


def laps(plies):
    return [
        f"{lap[turn % len(lap)]}-{lap[(turn + 1) % len(lap)]}"
        for turn in range(plies)
        for lap in (BLACK_LAP, WHITE_LAP)
    ][:plies]


@pytest.mark.parametrize("seed", range(5))
def test_undo_retraces_the_history(seed):
    game = random_game(seed)
    moves, positions = game.moves, game.positions
    for move, before in zip(moves[::-1], positions[-2::-1], strict=True):
        assert (game.undo(), game.position, game.outcome) == (move, before, None)
    assert game.positions == (game.start,) == (Position.start(),)
    with pytest.raises(GameError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    ("fen", "outcome"),
    [
        ("W:W:B19", Outcome(Side.BLACK, Reason.NO_PIECES)),
        ("B:W32:B28", Outcome(Side.WHITE, Reason.BLOCKED)),
        ("W:W32:B28", None),
    ],
)
def test_the_board_decides(fen, outcome):
    assert outcome_of(Position.from_fen(fen)) == game_after(fen, []).outcome == outcome


@pytest.mark.parametrize(
    ("end", "result", "reason"),
    [
        (lambda game: game.resign(Side.WHITE), "1-0", "resignation"),
        (lambda game: game.forfeit(Side.BLACK), "0-1", "forfeit"),
        (Game.agree_draw, "1/2-1/2", "agreement"),
    ],
)
def test_a_declared_end_stands_until_undone(end, result, reason):
    game = Game()
    game.play("11-15")
    end(game)
    assert (game.outcome.result, game.outcome.reason.value) == (result, reason)
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.play("22-18")
    with pytest.raises(GameError, match="game is over"):
        game.resign(Side.BLACK)
    assert (game.undo(), game.outcome, len(game.moves)) == (None, None, 1)


def test_an_illegal_move_changes_nothing():
    game = Game()
    with pytest.raises(IllegalMoveError):
        game.play("11-18")
    assert (game.moves, game.position) == ((), Position.start())


def test_repetition_is_claimed_once_it_has_occurred():
    game = game_after("B:WK32:BK1", SHUFFLE * 2)
    assert (game.outcome, game.claimable_draw()) == (None, Reason.REPETITION)
    game.undo()
    game.undo()
    game.play("5-1")
    with pytest.raises(GameError, match="no draw can be claimed"):
        game.claim_draw()
    game.play("28-32")
    assert game.claim_draw() == game.outcome == Outcome(None, Reason.REPETITION)
    assert game.claimable_draw() is None


def test_repetition_is_claimed_by_the_move_that_would_bring_it_about():
    game = game_after("B:WK32:BK1", (SHUFFLE * 2)[:-1])
    with pytest.raises(GameError, match="no draw can be claimed"):
        game.claim_draw("28-24")
    assert (game.claimable_draw("28-32"), len(game.moves)) == (Reason.REPETITION, 7)
    assert (game.claim_draw("28-32").reason, len(game.moves)) == (Reason.REPETITION, 8)


def test_forty_moves_each():
    *moves, last = laps(80)
    game = game_after("B:WK32:BK1,4", moves)
    assert (game.claimable_draw(), game.claimable_draw(last)) == (None, Reason.FORTY_MOVES)
    game.play(last)
    assert (game.outcome, game.claimable_draw()) == (None, Reason.FORTY_MOVES)
    game.play("4-8")
    assert game.claimable_draw() is None
    game.undo()
    assert game.claim_draw().reason is Reason.FORTY_MOVES


def test_a_kings_capture_restarts_the_forty_moves():
    game = game_after("W:WK23:BK1,K27", ["23x32", *laps(79)])
    assert game.claimable_draw() is None
    game.play(laps(80)[-1])
    assert game.claimable_draw() is Reason.FORTY_MOVES


def test_a_copy_goes_its_own_way():
    game = Game()
    game.play("11-15")
    twin = copy.copy(game)
    twin.play("23-19")
    assert (len(game.moves), len(twin.moves)) == (1, 2)
