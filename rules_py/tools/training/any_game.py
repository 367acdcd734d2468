"""Self-play in any game, with no endgame tables. `games` is its faster, American counterpart."""

from collections.abc import Callable
from math import tanh
from typing import NamedTuple, cast

import numpy as np

from checkers_rules import Position

from ..compiled import Array, compiled, count, lowest_bit
from ..generator import COLUMNS, MOST_MOVES, NAME, NAMES, Game, children, described, jumpers
from .evaluation import WON, Terms, pressure, total_of
from .games import DECIDED, DISCOUNT, EARLY_STOP, LAMBDA, RANDOM_MOVE, SIDE_LINE
from .trainer import Trainer

_whole = cast("Callable[[int], int]", np.int64)
"""Given a bare number, numba would compile a function again for that one value."""
PLAYING_UNITS = 64  # A constant, so that the compiler adds a whole row at a time.
_WHOLE_SCALE = 512  # A network plays in whole numbers, with this many to the logit.
_ENDINGS = 0.25  # The share of games that start from a random ending.
_QUIET_PLIES = 30  # So many plies by kings alone are a draw here, whatever the game allows.
_LONGEST, _DEEPEST = 220, 40
_NODES, _PHASE = range(2)
_CHOSEN, _RANDOM, _FORCED = range(3)


class Player(NamedTuple):
    """All that a search needs. `networks` has one for each number of pieces on the board."""

    rules: Game
    terms: Terms
    networks: Array
    sums: Array
    """For each colour to move, the sums of the position that was judged last."""
    summed: Array
    """For each colour to move, each kind of piece in that position."""
    moves: Array
    ranks: Array
    state: Array


def play_round(trainer: Trainer, nodes: int, size: int) -> tuple[Array, Array]:
    """So many positions, and their targets."""
    player = Player(
        described(trainer.variant),
        trainer.terms,
        np.rint(trainer.by_pieces() * _WHOLE_SCALE).astype(np.int16),
        sums=np.zeros((2, PLAYING_UNITS), np.int16),
        summed=np.zeros((2, 4), np.int64),
        moves=np.zeros((2 * _DEEPEST, MOST_MOVES, COLUMNS), np.int64),
        ranks=np.zeros((2, NAMES), np.int32),
        state=np.zeros(2, np.int64),
    )
    game, scores = np.zeros((_LONGEST + 2, 4), np.int64), np.zeros(_LONGEST + 1)
    boards, targets = np.zeros((size, 3), np.int64), np.zeros(size, np.float32)
    start = Position.start(trainer.variant).boards
    _self_play(player, start, nodes, trainer.rng, game, scores, boards, targets)
    return boards, targets


@compiled
def _estimate(network: Array, sums: Array, summed: Array, at: Array, black: bool) -> float:
    """The network's value. It updates the `sums` of the last position, which is much the same."""
    bits = len(network) // 4
    for kind in range(4):
        pieces = at[kind >> 1] & (at[2] if kind & 1 else ~at[2])
        changed, summed[kind] = pieces ^ summed[kind], pieces
        while changed:
            place = lowest_bit(changed)
            changed &= changed - 1
            weights = network[bits * kind + (place if black else bits - 1 - place)]
            sign = np.int16(1 if pieces >> place & 1 else -1)
            for unit in range(PLAYING_UNITS):
                sums[unit] += sign * weights[unit]
    return total_of(sums) / _WHOLE_SCALE


@compiled
def _use_network(player: Player, pieces: int) -> None:
    player.state[_PHASE] = pieces
    player.summed[:] = 0
    for unit in range(PLAYING_UNITS):
        player.sums[0, unit] = player.sums[1, unit] = player.networks[pieces, -1, unit]


@compiled
def _swap(moves: Array, one: int, other: int) -> None:
    for field in range(NAME + 1):
        moves[one, field], moves[other, field] = moves[other, field], moves[one, field]


@compiled
def _score(
    player: Player, at: Array, black: bool, depth: int, ply: int, alpha: float, beta: float
) -> float:
    """Alpha-beta. Captures are played out, and at depth 0 a threat gets one move to meet it."""
    own, other, kings, side = at[0], at[1], at[2], int(black)
    player.state[_NODES] += 1
    if not own:
        return -WON - 2
    capturing = jumpers(player.rules, own, other, kings, black) != 0
    if (depth <= 0 or ply >= _DEEPEST) and not capturing:
        network = player.networks[player.state[_PHASE]]
        value = _estimate(network, player.sums[side], player.summed[side], at, black)
        value += pressure(player.terms, own, other, kings)
        wary = depth == 0 and ply < _DEEPEST and alpha - 0.3 < value < beta + 1.5
        if not (wary and jumpers(player.rules, other, own, kings, not black)):
            return value
    moves, ranks, best = player.moves[ply], player.ranks[side], -WON - 2
    made = children(player.rules, own, other, kings, black, moves)
    left = depth if capturing and (made == 1 or depth <= 0) else depth - 1
    for tried in range(made):
        top = tried
        for later in range(tried + 1, made):
            if ranks[moves[later, NAME]] > ranks[moves[top, NAME]]:
                top = later
        _swap(moves, tried, top)
        floor = max(alpha, best)
        best = max(best, -_score(player, moves[tried], not black, left, ply + 1, -beta, -floor))
        if best >= beta:
            ranks[moves[tried, NAME]] += 1 + max(depth, 0) ** 2
            break
    return best


@compiled
def _think(player: Player, game: Array, ply: int, black: bool, made: int, nodes: int) -> float:
    """Deepen until `nodes` are spent, and put the best of the first moves first."""
    moves, best = player.moves[0], 0.0
    player.state[_NODES] = 0
    for depth in range(20):
        best = -99.0
        for tried in range(made):
            at, score = moves[tried], 0.0
            if not _repeats(game, ply + 1, at):
                score = -_score(player, at, not black, depth, _whole(1), -99.0, -best)
            if score > best:
                best = score
                _swap(moves, _whole(0), tried)
        if player.state[_NODES] >= nodes:
            break
    return best


@compiled
def _repeats(game: Array, ply: int, at: Array) -> bool:
    for earlier in range(ply - 4, max(-1, ply - _QUIET_PLIES) if at[2] else ply, -2):
        if game[earlier, 0] == at[0] and game[earlier, 1] == at[1] and game[earlier, 2] == at[2]:
            return True
    return False


@compiled
def _is_drawn(game: Array, ply: int) -> bool:
    now, then = game[ply], game[max(0, ply - _QUIET_PLIES)]
    same = (now[0] | now[1]) ^ now[2] == (then[0] | then[1]) ^ then[2]
    return _repeats(game, ply, now) or (
        ply >= _QUIET_PLIES and same and count(now[2]) == count(then[2])
    )


@compiled
def _scatter(rules: Game, at: Array, black: bool, rng: np.random.Generator) -> None:
    """Set up a random ending."""
    at[0] = at[1] = at[2] = 0
    pieces, crowned = 3 + int(8 * rng.random()), rng.random()
    while count(at[0] | at[1]) < pieces:
        bit = 1 << int(60 * rng.random()) & rules.every & ~(at[0] | at[1])
        side = 0 if not at[0] else 1 if not at[1] or rng.random() < 0.5 else 0
        at[side] |= bit
        crowning = rules.black_crowning if black != side else rules.white_crowning
        if rng.random() < crowned or bit & crowning:
            at[2] |= bit


@compiled
def _record(
    player: Player, at: Array, black: bool, worth: float, boards: Array, targets: Array, done: int
) -> int:
    """Keep a position as Black would see it, if it is quiet: a network is asked about no other."""
    if done == len(targets) or not at[0] or jumpers(player.rules, at[0], at[1], at[2], black):
        return done
    last = player.networks.shape[1] // 4 - 1
    for field in range(3):
        pieces = at[field]
        while pieces:
            place = lowest_bit(pieces)
            pieces &= pieces - 1
            boards[done, field] |= 1 << (place if black else last - place)
    targets[done] = worth
    return done + 1


@compiled
def _copy(source: Array, target: Array) -> None:
    target[0], target[1], target[2] = source[0], source[1], source[2]


@compiled
def _play_out(
    player: Player,
    black: bool,
    opening: int,
    nodes: int,
    rng: np.random.Generator,
    game: Array,
    scores: Array,
) -> int:
    """Play on from the first of `game`, at random for `opening` plies. Return the last ply."""
    moves, decided = player.moves[0], 2 * DECIDED if rng.random() < 0.1 else DECIDED
    player.ranks[:] = 0
    for ply in range(_LONGEST + 1):
        own, other, kings = game[ply, 0], game[ply, 1], game[ply, 2]
        made = children(player.rules, own, other, kings, black, moves)
        if not made or _is_drawn(game, ply):
            scores[ply] = 0.0 if made else -WON
            return ply
        at_random = made > 1 and (ply < opening or rng.random() < RANDOM_MOVE)
        game[ply, 3] = _RANDOM if at_random else _FORCED if made == 1 else _CHOSEN
        if made > 1 or ply == _LONGEST:
            _use_network(player, count(own | other))
            scores[ply] = _think(player, game, ply, black, made, nodes)
            stops = own & kings and other & kings and rng.random() < EARLY_STOP
            if stops or abs(scores[ply]) > decided:
                return ply
        _copy(moves[int(made * rng.random()) if at_random else 0], game[ply + 1])
        black = not black
    return _LONGEST


@compiled
def _self_play(
    player: Player,
    start: tuple[int, int, int, bool],
    nodes: int,
    rng: np.random.Generator,
    game: Array,
    scores: Array,
    boards: Array,
    targets: Array,
) -> None:
    """Fill `boards` with positions, and `targets` with their results by TD(lambda)."""
    done, moves, first = _whole(0), player.moves[0], start[3]
    while done < len(targets):
        game[0, 0], game[0, 1], game[0, 2] = start[0], start[1], start[2]
        opening = 2 + int(5 * rng.random())
        if rng.random() < _ENDINGS:
            _scatter(player.rules, game[0], first, rng)
            opening = 0
        last = _play_out(player, first, opening, nodes, rng, game, scores)
        worth = tanh(scores[last])
        for ply in range(last, -1, -1):
            at, black = game[ply], first != ply & 1
            if ply < last and at[3] != _FORCED:
                own_view = tanh(scores[ply])
                worth = own_view + (LAMBDA if at[3] == _CHOSEN else 0) * (worth - own_view)
            if ply >= 3 or not opening:
                done = _record(player, at, black, worth, boards, targets, done)
            worth *= -DISCOUNT
            if ply < last and at[3] != _FORCED and rng.random() < 2 * SIDE_LINE:
                made = children(player.rules, at[0], at[1], at[2], black, moves)
                _use_network(player, count(at[0] | at[1]))
                done = _side_line(player, made, black, rng, boards, targets, done)


@compiled
def _side_line(
    player: Player,
    made: int,
    black: bool,
    rng: np.random.Generator,
    boards: Array,
    targets: Array,
    done: int,
) -> int:
    """Judge where a random move leads once its captures are over, as a search meets many such."""
    moves = player.moves[0]
    at = moves[-1]
    while True:
        _copy(moves[int(made * rng.random())], at)
        black = not black
        if not jumpers(player.rules, at[0], at[1], at[2], black):
            break
        made = children(player.rules, at[0], at[1], at[2], black, moves)
    score = _score(player, at, black, _whole(2), _whole(1), -99.0, 99.0)
    return _record(player, at, black, tanh(score), boards, targets, done)
