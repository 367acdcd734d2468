"""The engine's search, compiled. It knows no endgame table.

It follows `engine/alphabeta.py` step by step, so that with few nodes it also foretells the engine.
"""

import lzma
from pathlib import Path
from typing import NamedTuple

import numpy as np

from checkers_rules.board.bitboards import ALL, BIT
from checkers_rules.engine import alphabeta
from checkers_rules.engine.analysis import DECIDED, WIN
from checkers_rules.engine.evaluation import WEIGHTS
from checkers_rules.engine.network import WEIGHT_SCALE, ZERO

from ..compiled import Array, compiled, lowest_bit
from ..training.evaluation import AMERICAN_TERMS, SCORE_SCALE, pressure
from ..training.moves import MOST_MOVES, children, jumpers

_DEEPEST = 90
_MARGIN, _MARGIN_PER_PLY, _LATE = alphabeta.MARGIN, alphabeta.MARGIN_PER_PLY, alphabeta.LATE
_HOPELESS, _SECURE = alphabeta.HOPELESS, alphabeta.SECURE
_UNITS = 384
_BIAS = 4 * 35  # The row of a network that follows those for each kind of piece on each bit.

MASK, SALT, NODES, WHITE = range(4)
"""The table is used as far as the mask. Entries made under another salt are not found."""


class Memory(NamedTuple):
    network: Array
    sums: Array
    """For each side, the network's sums for the boards in `summed`, which it judged last."""
    summed: Array
    moves: Array
    ranks: Array
    table: Array
    state: Array


def new_memory(phase: int, table_bits: int) -> Memory:
    content = lzma.decompress(Path(WEIGHTS, f"{phase}.xz").read_bytes())
    rows = np.frombuffer(content, "<u2").reshape(4 * len(BIT) + 1, -1).astype(np.int32) - ZERO
    places = [35 * kind + bit.bit_length() - 1 for kind in range(4) for bit in BIT.values()]
    network = np.zeros((_BIAS + 1, _UNITS), np.int16)
    network[[*places, _BIAS]] = np.hstack([rows[:, ::2], rows[:, 1::2]])
    shapes = (2, 4), (_DEEPEST + 30, MOST_MOVES, 5), (2, 35 * 35), (1 << table_bits, 2), (4,)
    memory = Memory(
        network, network[[_BIAS, _BIAS]], *(np.zeros(each, np.int64) for each in shapes)
    )
    memory.state[MASK] = (1 << table_bits) - 1
    return memory


@compiled
def _value(memory: Memory, own: int, other: int, kings: int, side: int) -> int:
    """One leaf is much like the last, so only the pieces that differ are added and taken away."""
    sums, summed = memory.sums[side], memory.summed[side]
    for kind in range(4):
        pieces = (other if kind & 2 else own) & (kings if kind & 1 else ~kings)
        changed, summed[kind] = pieces ^ summed[kind], pieces
        while changed:
            bit = changed & -changed
            changed ^= bit
            weights = memory.network[35 * kind + lowest_bit(bit)]
            if bit & pieces:
                for unit in range(_UNITS):
                    sums[unit] += weights[unit]
            else:
                for unit in range(_UNITS):
                    sums[unit] -= weights[unit]
    half, total, zero = _UNITS // 2, np.int32(0), np.int16(0)
    mine, theirs = sums[:half], sums[half:]
    for unit in range(half):
        total = np.int32(total + np.int16(max(mine[unit], zero) - max(theirs[unit], zero)))
    return int(total / WEIGHT_SCALE) + round(
        pressure(AMERICAN_TERMS, own, other, kings) * SCORE_SCALE
    )


@compiled
def _can_jump(own: int, other: int, kings: int) -> bool:
    return jumpers(own, own & kings, other, ALL ^ own ^ other) != 0


@compiled
def list_moves(memory: Memory, own: int, other: int, kings: int, ply: int) -> int:
    """Fill `moves[ply]` in the order of the rules, which the turned board reverses for White."""
    moves = memory.moves[ply]
    made = children(own, other, kings, moves)
    if (ply + memory.state[WHITE]) & 1:
        for one in range(made // 2):
            for field in range(4):
                last = made - 1 - one
                moves[one, field], moves[last, field] = moves[last, field], moves[one, field]
    return made


@compiled
def _quiesce(
    memory: Memory, own: int, other: int, kings: int, ply: int, alpha: int, beta: int, wary: int
) -> int:
    memory.state[NODES] += 1
    if not _can_jump(own, other, kings):
        if not own:
            return ply - WIN
        score = _value(memory, own, other, kings, ply & 1)
        near = wary and alpha - _HOPELESS < score < beta + _SECURE
        if not (near and jumpers(other & kings, other, own, ALL ^ own ^ other)):
            return score
        wary -= 1
    best, moves = ply - WIN, memory.moves[ply]
    for move in range(list_moves(memory, own, other, kings, ply)):
        one, two, three = moves[move, 0], moves[move, 1], moves[move, 2]
        best = max(
            best, -_quiesce(memory, one, two, three, ply + 1, -beta, -max(alpha, best), wary)
        )
        if best >= beta:
            break
    return best


@compiled
def _order(moves: Array, made: int, ranks: Array, favourite: int) -> None:
    """Sort the moves' places, in their last column, without upsetting ties."""
    for move in range(made):
        at, rank = move, ranks[moves[move, 3]]
        while at and moves[at - 1, 4] != favourite:
            if move != favourite and ranks[moves[moves[at - 1, 4], 3]] <= rank:
                break
            moves[at, 4] = moves[at - 1, 4]
            at -= 1
        moves[at, 4] = move


@compiled
def score(
    memory: Memory, own: int, other: int, kings: int, depth: int, ply: int, alpha: int, beta: int
) -> int:
    """As `Searcher.score`. The length of a win is only roughly right."""
    wary = int(ply > 0)  # Numba would compile anew for a literal.
    if depth <= 0 or ply > _DEEPEST:
        return _quiesce(memory, own, other, kings, ply, alpha, beta, wary)
    memory.state[NODES] += 1
    key = (own + memory.state[SALT]) * 0x2545F4914F6CDD1D + other
    key = ((key ^ key >> 29) * 0x5851F42D4C957F2D + kings) * 0x2545F4914F6CDD1D
    entry, favourite, narrow = memory.table[key >> 36 & memory.state[MASK]], -1, beta - alpha == 1
    if entry[0] == key:
        known = entry[1]
        lower, upper = (known >> 32 & 0xFFFF) - WIN, (known >> 16 & 0xFFFF) - WIN
        favourite = known & 0xFF
        if narrow and known >> 8 & 0xFF >= depth and (lower >= beta or upper <= alpha):
            return int(lower if lower >= beta else upper)

    capturing = _can_jump(own, other, kings)
    selective = not capturing and -DECIDED < beta < DECIDED
    if selective and narrow and depth > 1:
        bar = beta + _MARGIN + _MARGIN_PER_PLY * depth
        found = score(memory, own, other, kings, depth * 2 // 5, ply, bar - 1, bar)
        if found >= bar:
            return found if found > DECIDED else found - bar + beta

    made = list_moves(memory, own, other, kings, ply)
    if not made:
        return ply - WIN
    moves, ranks = memory.moves[ply], memory.ranks[ply & 1]
    _order(moves, made, ranks, favourite)
    left = depth if capturing and made == 1 else depth - 1
    best, chosen, floor = -WIN, moves[0, 4], alpha
    for tried in range(made):
        move = moves[tried, 4]
        one, two, three = moves[move, 0], moves[move, 1], moves[move, 2]
        reduced, top = left, alpha + 1 if tried and left else beta
        if tried and selective:
            if left > 1 and tried >= _LATE:
                reduced -= 1 + (tried >= 4 and left > 3)
            elif left and narrow and _can_jump(one, two, three):
                reduced -= 2
        found = -score(memory, one, two, three, reduced, ply + 1, -top, -alpha)
        if found > alpha and (reduced < left or top <= found < beta):
            found = -score(memory, one, two, three, left, ply + 1, -beta, -alpha)
        if found > best:
            best, chosen = found, move
            if found >= beta:
                ranks[moves[move, 3]] -= depth * depth
                if tried:
                    ranks[moves[moves[0, 4], 3]] += depth * depth
                break
            alpha = max(alpha, found)
    lower, upper = best if best > floor else -WIN, best if best < beta else WIN
    entry[0], entry[1] = key, lower + WIN << 32 | upper + WIN << 16 | depth << 8 | chosen
    return best
