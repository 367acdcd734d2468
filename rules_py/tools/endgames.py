"""Solve every endgame backwards from its end, and write the tables: `make endgames`.

It has a move generator of its own, which moves a piece in a whole class of positions at once.
There an army is a list of (whether the piece is a king, its square in each position), and each
army counts squares from its own back row: square `n` is the opponent's `31 - n`.
"""

import lzma
from collections.abc import Iterator
from hashlib import sha256
from itertools import accumulate, combinations, product
from math import comb, prod
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from checkers_rules.endgames import CHECKSUMS, MOST_PIECES, SMALL, TABLES
from checkers_rules.endgames.layout import KING_SQUARES, MAN_SQUARES, SLOW_SQUARES, Material, Part
from checkers_rules.game import QUIET_PLIES

Column = NDArray[Any]  # A value for each position, in the narrowest type that holds it.
Army = list[tuple[bool, Column]]
Numbers = Column | int  # One number stands for the same position throughout.
Pairs = Iterator[tuple[Column, Numbers]]
Item = TypeVar("Item")

CLASSES = [
    material
    for material in sorted(map(Material._make, product(range(4), repeat=4)), key=sum)
    if sum(material) <= MOST_PIECES
    and 1 <= material.men + material.kings <= 3
    and 1 <= material.other_men + material.other_kings <= 3
]

# Positions are numbered through all the classes, after one number for "no pieces left".
END = 0
START = dict(zip(CLASSES, accumulate((prod(m.shape) for m in CLASSES), initial=1), strict=False))

MOST_MOVES = 12  # Three kings have four each.
OFF = 32  # Off the board, where every further step stays.
COMB = np.array([[comb(n, k) for n in range(32)] for k in range(MOST_PIECES)], np.int32)


def step(square: int, down: int, right: int) -> int:
    row = square // 4
    row, column = row + down, square % 4 * 2 + 1 - row % 2 + right
    return row * 4 + column // 2 if 0 <= row < 8 and 0 <= column < 8 else OFF


STEPS = [
    np.array([*(step(square, *way) for square in range(32)), OFF], np.int8)
    for way in product((1, -1), repeat=2)
]
WAYS = {False: STEPS[:2], True: STEPS}


def select(army: Army, rows: Column) -> Army:
    return [(king, squares[rows]) for king, squares in army]


def without(pieces: list[Item], piece: int) -> list[Item]:
    return pieces[:piece] + pieces[piece + 1 :]


def vacant(squares: Column, own: Army, other: Army) -> Column:
    free: Column = squares != OFF
    for _, taken in own:
        free &= squares != taken
    for _, taken in other:
        free &= squares != 31 - taken
    return free


def positions(material: Material) -> tuple[Column, Army, Army]:
    """The numbers of a class's positions, and their two armies."""
    ranks = np.indices(material.shape, np.int16).reshape(4, -1)
    own: Army = []
    other: Army = []
    kinds = product((False, True), (own, other))
    for (king, army), count, rank in zip(kinds, material, ranks, strict=True):
        sets = combinations(range(KING_SQUARES if king else MAN_SQUARES), count)
        colex = np.array(sorted(sets, key=lambda squares: squares[::-1]), np.int8)
        army += [(king, squares[rank]) for squares in colex.T]
    alone = [
        vacant(squares, without(army, piece), enemy)
        for army, enemy in ((own, other), (other, own))
        for piece, (_, squares) in enumerate(army)
    ]
    rows = np.flatnonzero(np.all(alone, axis=0))
    return START[material] + rows, select(own, rows), select(other, rows)


def numbers_of(own: Army, other: Army) -> Numbers:
    if not own:
        return END
    sets = [
        [squares for is_king, squares in army if is_king == king]
        for king, army in product((False, True), (own, other))
    ]
    material = Material(*map(len, sets))
    index: Numbers = 0
    for pieces, size in zip(sets, material.shape, strict=True):
        index = index * size + sum(
            COMB[1 + sum(squares > rest for rest in without(pieces, piece)), squares]
            for piece, squares in enumerate(pieces)
        )
    return START[material] + index


def landings(numbers: Column, king: bool, squares: Column, own: Army, other: Army) -> Pairs:
    """Pairs of positions before and after a move that ends with a piece on `squares`."""
    crowned = king | (squares >= MAN_SQUARES)
    for is_king in {king, True}:
        rows = np.flatnonzero(crowned == is_king)
        army = select([*own, (is_king, squares)], rows)
        yield numbers[rows], numbers_of(select(other, rows), army)


def jumps(
    numbers: Column, king: bool, squares: Column, own: Army, other: Army, jumped: Column
) -> Pairs:
    """The same pairs for every whole chain of jumps. It marks in `jumped` where there is one."""
    for way, prey in product(WAYS[king], range(len(other))):
        over = way[squares]
        rows = np.flatnonzero(over == 31 - other[prey][1])
        rows = rows[vacant(way[over[rows]], select(own, rows), select(other, rows))]
        jumped[rows] = True
        at, to = numbers[rows], way[over[rows]]
        rest, left = select(own, rows), select(without(other, prey), rows)
        goes_on = np.zeros(len(rows), bool)
        yield from jumps(at, king, to, rest, left, goes_on)
        ends = ~goes_on
        yield from landings(at[ends], king, to[ends], select(rest, ends), select(left, ends))


def moves(
    numbers: Column, own: Army, other: Army, jumped: Column
) -> Iterator[tuple[Column, Numbers, bool]]:
    """Every move in a class as (before, after, whether it is a king's plain step)."""
    for piece, (king, squares) in enumerate(own):
        for pair in jumps(numbers, king, squares, without(own, piece), other, jumped):
            yield *pair, False
    for piece, (king, squares) in enumerate(own):
        for way in WAYS[king]:
            to = way[squares]
            rows = np.flatnonzero(~jumped & vacant(to, own, other))
            rest = select(without(own, piece), rows)
            for pair in landings(numbers[rows], king, to[rows], rest, select(other, rows)):
                yield *pair, king


class Solution:
    """`entries` has, for each position's number, 0 for a draw or 1 more than the plies to the end.

    Two arrays count plies from a won or lost position. `quiet` has the most in a row in which only
    kings step, when the winner plays any shortest win and the loser plays anything. `forced` has
    those up to and with the next capture or man's move, when the winner tries to cut them short.
    """

    def __init__(self, most_pieces: int = MOST_PIECES) -> None:
        self.classes = [material for material in CLASSES if sum(material) <= most_pieces]
        size = self.rows(self.classes[-1]).stop
        self.legal = np.zeros(size, bool)
        self.legal[END] = True
        self.jumping = np.zeros(size, bool)
        choices, steps = np.zeros((2, size), np.int8)
        packed, count = np.empty(size * MOST_MOVES, np.int64), 0  # Pages never used cost nothing.
        for material in self.classes:
            numbers, own, other = positions(material)
            self.legal[numbers] = True
            jumped = np.zeros(len(numbers), bool)
            for before, after, quiet in moves(numbers, own, other, jumped):
                choices[before] += 1
                steps[before] += quiet
                packed[count : count + len(before)] = np.int64(after) << 32 | before << 1 | quiet
                count += len(before)
            self.jumping[numbers] = jumped
        packed = packed[:count]
        packed.sort()
        self._first = np.searchsorted(packed, np.arange(size + 1) << 32).astype(np.int32)
        self._moves = packed.astype(np.int32)
        del packed
        self._count_forced(steps, self._work_back(choices))

    def _moves_into(self, numbers: Column) -> tuple[Column, Column, Column]:
        """For each move into `numbers`: the position before, that after, and if it is quiet."""
        first = self._first[numbers]
        counts = self._first[numbers + 1] - first
        rows = np.repeat(first - counts.cumsum() + counts, counts) + np.arange(counts.sum())
        found = self._moves[rows]
        return found >> 1, np.repeat(numbers, counts), (found & 1).astype(np.uint8)

    def _work_back(self, unrefuted: Column) -> Column:
        """Returns where a capture or a man's move wins. `unrefuted` counts each one's moves."""
        # `delays` is like `quiet`, should the position prove lost.
        self.entries, self.quiet, delays = np.zeros((3, len(self.legal)), np.uint8)
        resets = np.zeros_like(self.legal)
        solved, plies = np.flatnonzero(self.legal & (unrefuted == 0)), 0
        self.entries[solved] = 1
        while len(solved):
            before, after, quiet = self._moves_into(solved)
            plies += 1
            if plies % 2:
                resets[before[quiet == 0]] = True
            rows = self.entries[before] == 0
            before, runs = before[rows], (quiet * (self.quiet[after] + 1))[rows]
            if plies % 2:  # One move into a lost position wins.
                np.maximum.at(self.quiet, before, runs)
            else:  # A position is lost once every move leads to a won one.
                np.maximum.at(delays, before, runs)
                np.subtract.at(unrefuted, before, np.int8(1))
                before = before[unrefuted[before] == 0]
                self.quiet[before] = delays[before]
            self.entries[before] = plies + 1
            solved = np.flatnonzero(self.entries == plies + 1)
        return resets

    def _count_forced(self, steps: Column, resets: Column) -> None:
        """Work back along kings' steps. A loser waits for all its `steps`, a winner for one."""
        lost = self.entries % 2 == 1
        waiting = np.where(lost, steps, ~resets)
        self.forced = np.zeros_like(self.entries)
        at_once = np.flatnonzero((self.entries > 1) & (waiting == 0))
        settled, plies = np.flatnonzero(self.entries == 1), 0
        while len(settled):
            self.forced[settled] = plies
            before, after, quiet = self._moves_into(settled)
            before = before[(quiet == 1) & (lost[before] | lost[after]) & (waiting[before] > 0)]
            np.subtract.at(waiting, before, np.int8(1))
            before = before[waiting[before] <= 0]
            before = np.sort(before if plies else np.append(before, at_once))
            settled, plies = before[np.diff(before, prepend=-1) > 0], plies + 1

    @staticmethod
    def rows(material: Material) -> slice:
        return slice(START[material], START[material] + prod(material.shape))

    def table(self, material: Material, part: Part) -> bytes:
        """A file, unpacked. Positions that are never looked up repeat an entry, to pack well."""
        rows = slice(START[material] + part.start, START[material] + part.stop)
        legal, jumping, entries = self.legal[rows], self.jumping[rows], self.entries[rows]
        to_end = _filled(entries, legal & ~(jumping & (sum(material) > SMALL)))
        return part.header + to_end + _filled(self.forced[rows], legal & ~jumping & (entries > 1))

    def slow_squares(self) -> set[tuple[str, int]]:
        """Each class and man's square in which a shortest win can outlast the count."""
        slow = self.quiet >= QUIET_PLIES
        return {
            (material.name, int(square) + 1)
            for material in self.classes
            for square in np.nonzero(slow[self.rows(material)].reshape(material.shape))[
                0 if material.men else 1
            ]
        }


def _filled(values: Column, needed: Column) -> bytes:
    filled: Column = values[np.maximum.accumulate(np.arange(len(needed)) * needed)]
    return filled.tobytes()


def pack(table: bytes) -> bytes:
    # No dictionary larger than a table, as a reader must allocate it; the rest is by trial.
    tuned = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 20, "lc": 4, "pb": 0}
    return lzma.compress(table, check=lzma.CHECK_CRC32, filters=[{"id": lzma.FILTER_LZMA2} | tuned])


def write(solution: Solution) -> None:
    files = {
        part.name: pack(solution.table(material, part))
        for material in solution.classes
        for part in material.parts
    }
    size = sum(Path(TABLES, name).write_bytes(data) for name, data in files.items())
    sums = "".join(f"{sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    Path(CHECKSUMS).write_bytes(sums.encode())
    print(f"{len(files)} files of {size:,} bytes")


def report(solution: Solution) -> None:
    print(
        "class, positions, longest game; most kings' steps in a shortest win; most plies to a reset"
    )
    for material in solution.classes:
        rows = solution.rows(material)
        plies = solution.entries[rows].max() - 1, solution.quiet[rows].max()
        print(material.name, solution.legal[rows].sum(), *plies, solution.forced[rows].max())


if __name__ == "__main__":
    solution = Solution()
    assert solution.forced.max() <= QUIET_PLIES, "a fresh count spoils a win"
    assert solution.slow_squares() == set(product(("2K1m-2K0m", "2K0m-2K1m"), SLOW_SQUARES))
    write(solution)
    report(solution)
