"""A move generator that Numba can compile. A test compares its moves with those of the rules.

The board is turned after every move, so the side to move always goes down it, as Black does.
"""

from checkers_rules.board.bitboards import ALL, BIT
from checkers_rules.board.rules import Boards

from ..compiled import Array, compiled, lowest_bit

FAR_ROW = BIT[29] | BIT[30] | BIT[31] | BIT[32]
MOST_MOVES = 48
_STEPS = 4, 5, -4, -5  # A man has the first two.


@compiled
def turned(board: int) -> int:
    """The 35 bits in reverse."""
    board = (board & 0x5555555555) << 1 | board >> 1 & 0x5555555555
    board = (board & 0x3333333333) << 2 | board >> 2 & 0x3333333333
    board = (board & 0x0F0F0F0F0F) << 4 | board >> 4 & 0x0F0F0F0F0F
    low = (board & 0xFF) << 32 | (board & 0xFF00) << 16
    return (low | board & 0xFF0000 | board >> 16 & 0xFF00 | board >> 32) >> 5


def as_black(boards: Boards) -> tuple[int, int, int]:
    own, other, kings, black = boards
    return (own, other, kings) if black else (turned(own), turned(other), turned(kings))


@compiled
def jumpers(down: int, up: int, prey: int, empty: int) -> int:
    """Which of the pieces that go `down` or `up` can jump."""
    below = (empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5
    return down & below | up & ((empty << 4 & prey) << 4 | (empty << 5 & prey) << 5)


@compiled
def _shifted(bit: int, by: int) -> int:
    return bit << by if by > 0 else bit >> -by


@compiled
def _add(own: int, other: int, kings: int, start: int, end: int, out: Array, made: int) -> int:
    crowned = end if kings & start or end & FAR_ROW else 0
    out[made, 0], out[made, 1] = turned(other), turned(own ^ start | end)
    out[made, 2] = turned(kings & (own ^ start | other) | crowned)
    out[made, 3] = lowest_bit(start) * 35 + lowest_bit(end)
    return made + 1


@compiled
def _jump(own: int, other: int, kings: int, start: int, at: int, out: Array, made: int) -> int:
    empty = ALL & ~(own ^ start | other)
    if not jumpers(at, at if kings & start else 0, other, empty):
        return _add(own, other, kings, start, at, out, made)
    for way in range(4 if kings & start else 2):
        over = _shifted(at, _STEPS[way]) & other
        landing = _shifted(over, _STEPS[way]) & empty
        if landing:
            made = _jump(own, other ^ over, kings, start, landing, out, made)
    return made


@compiled
def children(own: int, other: int, kings: int, out: Array) -> int:
    """Write a row for each move: the boards after it, and a number for it. Return how many."""
    made, empty = 0, ALL ^ own ^ other
    jumping = jumpers(own, own & kings, other, empty)
    movers = jumping or own
    while movers:
        start = movers & -movers
        movers ^= start
        if jumping:
            made = _jump(own, other, kings, start, start, out, made)
            continue
        for way in range(4 if kings & start else 2):
            end = _shifted(start, _STEPS[way]) & empty
            if end:
                made = _add(own, other, kings, start, end, out, made)
    return made
