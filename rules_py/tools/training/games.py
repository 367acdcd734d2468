"""Games of self-play, and the result that each of their positions led to."""

from math import tanh
from typing import NamedTuple

import numpy as np

from checkers_rules import Position
from checkers_rules.board.bitboards import ALL
from checkers_rules.endgames import SMALL

from ..compiled import Array, compiled, count
from .evaluation import AMERICAN_TERMS, WHOLE_SCALE, WON, estimate, looked_up, pressure
from .moves import FAR_ROW, MOST_MOVES, children, jumpers, turned
from .trainer import Trainer

LAMBDA = 0.8  # How much of a position's worth comes from later play, and not from its own search.
DISCOUNT = 0.996  # A win is worth this much less for each ply that it takes.
RANDOM_MOVE = 0.02  # The chance of a random move.
SIDE_LINE = 0.12  # The chance of also judging a random line, as a search meets many bad positions.
ENDINGS = 0.1  # The share of games that start from a random ending.
EARLY_STOP = 0.03  # The chance that an ending stops at a move, lest kings fill the record.
DECIDED = 4.5  # In logits. A game stops at this score, or one in ten at twice as much.
_LONGEST = 140
_DEEPEST = 64
_BLACK, _WHITE, _, _ = Position.start().boards


class Player(NamedTuple):
    """All that a game needs. `networks` has one for each number of pieces on the board."""

    networks: Array
    tables: Array
    sums: Array
    moves: Array
    ranks: Array
    visits: Array
    game: Array
    scores: Array


def play_round(trainer: Trainer, tables: Array, nodes: int, size: int) -> tuple[Array, Array]:
    """So many positions, and their targets."""
    whole = np.rint(trainer.by_pieces() * WHOLE_SCALE).astype(np.int16)
    player = Player(
        whole,
        tables,
        sums=np.zeros(whole.shape[-1], np.int16),
        moves=np.zeros((_DEEPEST + 24, MOST_MOVES, 4), np.int64),
        ranks=np.zeros((2, 35 * 35), np.int64),
        visits=np.zeros(2, np.int64),  # The nodes so far, and the pieces at the root.
        game=np.zeros((_LONGEST + 1, 4), np.int64),
        scores=np.zeros(_LONGEST + 1),
    )
    boards, targets = np.zeros((size, 3), np.int64), np.zeros(size, np.float32)
    self_play(player, nodes, trainer.rng, boards, targets)
    return boards, targets


@compiled
def _swap(moves: Array, one: int, other: int) -> None:
    for field in range(4):
        moves[one, field], moves[other, field] = moves[other, field], moves[one, field]


@compiled
def _score(player: Player, at: Array, depth: int, ply: int, alpha: float, beta: float) -> float:
    """Alpha-beta. Captures are played out, and at depth 0 a threat gets one move to meet it."""
    own, other, kings = at[0], at[1], at[2]
    player.visits[0] += 1
    if not own:
        return -WON - 2
    if count(own | other) <= SMALL:
        return looked_up(own, other, kings, player.tables)
    empty = ALL ^ own ^ other
    capturing = jumpers(own, own & kings, other, empty) != 0
    if (depth <= 0 or ply >= _DEEPEST) and not capturing:
        network = player.networks[player.visits[1]]
        value = estimate(own, other, kings, network, player.sums) / WHOLE_SCALE
        value += pressure(AMERICAN_TERMS, own, other, kings)
        wary = depth == 0 and alpha - 0.3 < value < beta + 1.5
        if not (wary and jumpers(other & kings, other, own, empty)):
            return value
    moves, ranks, best = player.moves[ply], player.ranks[ply & 1], -WON - 2
    made = children(own, other, kings, moves)
    left = depth if capturing and (made == 1 or depth <= 0) else depth - 1
    for tried in range(made):
        for later in range(tried + 1, made):
            if ranks[moves[later, 3]] > ranks[moves[tried, 3]]:
                _swap(moves, tried, later)
        best = max(best, -_score(player, moves[tried], left, ply + 1, -beta, -max(alpha, best)))
        if best >= beta:
            ranks[moves[tried, 3]] += 1 + max(depth, 0) ** 2
            break
    return best


@compiled
def _think(player: Player, ply: int, made: int, nodes: int) -> float:
    """Deepen until `nodes` are spent, and put the best of the first moves first."""
    moves, best = player.moves[0], 0.0
    player.visits[0], player.visits[1] = 0, count(player.game[ply, 0] | player.game[ply, 1])
    for depth in range(20):
        best = -99.0
        for tried in range(made):
            at, score = moves[tried], 0.0
            if not _repeats(player.game, ply + 1, at):
                score = -_score(player, at, depth, 1, -99.0, -best)
            if score > best:
                best = score
                _swap(moves, 0, tried)
        if player.visits[0] >= nodes:
            break
    return best


@compiled
def _repeats(game: Array, ply: int, at: Array) -> bool:
    earlier = ply - 4
    while at[2] and earlier >= 0:
        if game[earlier, 0] == at[0] and game[earlier, 1] == at[1] and game[earlier, 2] == at[2]:
            return True
        earlier -= 2
    return False


@compiled
def _set_up(start: Array, rng: np.random.Generator) -> int:
    """Place the pieces, and return how many random moves are to follow."""
    start[0], start[1], start[2] = _BLACK, _WHITE, 0
    if rng.random() >= ENDINGS:
        return 3 + int(6 * rng.random())
    start[0] = start[1] = 0
    pieces, side, crowned = 4 + int(7 * rng.random()), int(2 * rng.random()), rng.random()
    while count(start[0] | start[1]) < pieces:
        bit = 1 << int(35 * rng.random()) & ALL & ~(start[0] | start[1])
        if bit:
            start[side] |= bit
            if rng.random() < crowned or bit & (turned(FAR_ROW) if side else FAR_ROW):
                start[2] |= bit
            side ^= 1
    return 0


@compiled
def _record(at: Array, worth: float, boards: Array, targets: Array, recorded: int) -> int:
    own, other, kings = at[0], at[1], at[2]
    if recorded == len(targets) or not own or jumpers(own, own & kings, other, ALL ^ own ^ other):
        return recorded  # A network is only ever asked about a quiet position.
    _copy(at, boards[recorded])
    targets[recorded] = worth
    return recorded + 1


@compiled
def _copy(source: Array, target: Array) -> None:
    target[0], target[1], target[2] = source[0], source[1], source[2]


@compiled
def self_play(
    player: Player, nodes: int, rng: np.random.Generator, boards: Array, targets: Array
) -> None:
    """Fill `boards` with positions, and `targets` with their results by TD(lambda)."""
    game, scores, moves, recorded = player.game, player.scores, player.moves[0], 0
    while recorded < len(targets):
        opening, ply, plays_on = _set_up(game[0], rng), 0, rng.random() < 0.1
        player.ranks[:] = 0
        while True:
            own, other, kings = game[ply, 0], game[ply, 1], game[ply, 2]
            made = children(own, other, kings, moves)
            if made > 1 and ply < _LONGEST and rng.random() < SIDE_LINE:
                side_line = game[ply + 1]
                _copy(moves[int(made * rng.random())], side_line)
                player.visits[1] = count(own | other)
                worth = tanh(_score(player, side_line, 3, 1, -99.0, 99.0))
                recorded = _record(side_line, worth, boards, targets, recorded)
            at_random = made > 1 and (ply < opening or rng.random() < RANDOM_MOVE)
            game[ply, 3] = 1 if at_random else 2 if made == 1 else 0
            if not made or count(own | other) <= SMALL:
                scores[ply] = looked_up(own, other, kings, player.tables) if made else -WON
                break
            if _repeats(game, ply, game[ply]):
                scores[ply] = 0
                break
            if made > 1 or ply == _LONGEST:
                scores[ply] = _think(player, ply, made, nodes)
                stops = count(own | other) <= 9 and rng.random() < EARLY_STOP
                if (
                    stops
                    or ply == _LONGEST
                    or abs(scores[ply]) > (2 * DECIDED if plays_on else DECIDED)
                ):
                    break
            _copy(moves[int(made * rng.random()) if at_random else 0], game[ply + 1])
            ply += 1
        worth = tanh(scores[ply])
        for back in range(ply, -1, -1):
            if back < ply and game[back, 3] < 2:
                own_view = tanh(scores[back])
                worth = own_view + (0 if game[back, 3] else LAMBDA) * (worth - own_view)
            if back >= 3 or not opening:
                recorded = _record(game[back], worth, boards, targets, recorded)
            worth *= -DISCOUNT
