"""Perft on raw bitboards. Every position is reached, and no count is ever reused.

Most of a tree is its last ply, so the moves there are counted as bits, never listed. Hundreds
of boards are laid side by side in one long integer, and each shift then serves them all.
"""

from collections.abc import Sequence
from itertools import compress
from struct import pack

from .bitboards import ALL
from .movegen import legal_moves, play
from .rules import Boards

_BATCH = 100  # Positions played on together. It bounds memory, whatever the depth.
_BITS = ALL.bit_length()


def count_lines(batch: list[Boards], depth: int) -> int:
    """The legal sequences of 1 or more moves from some positions with the same side to move."""
    if depth == 1:
        return _count_moves(batch)
    total = 0
    for first in range(0, len(batch), _BATCH):
        parents = batch[first : first + _BATCH]
        if children := [play(boards, move) for boards in parents for move in legal_moves(boards)]:
            total += count_lines(children, depth - 1)
    return total


def _count_moves(batch: list[Boards]) -> int:
    """How many legal moves these positions have in all."""
    owns, others, kings, turns = zip(*batch, strict=True)
    own, other = _side_by_side(owns), _side_by_side(others)
    ones = int.from_bytes(pack("<Q", 1) * len(batch), "little")
    empty, carry = (ALL * ones) ^ own ^ other, (ones << _BITS) - ones
    forward = (4, 5) if turns[0] else (-4, -5)
    movers = dict.fromkeys(forward, own)
    if own_kings := any(kings) and own & _side_by_side(kings):
        movers |= {-by: own_kings for by in forward}

    def landings(pieces: int, by: int) -> int:
        return _shift(_shift(pieces, by) & other, by) & empty

    def boards_with(squares: int) -> int:
        """A 1 for each board that has any of these squares, as only those carry."""
        return (squares + carry) >> _BITS & ones

    steps = [_shift(pieces, by) & empty for by, pieces in movers.items()]
    hops = [landings(pieces, by) for by, pieces in movers.items()]
    landed = onward = 0
    for squares in hops:
        landed |= squares
    for by in movers:
        onward |= landings(landed, by)

    # Where a jump may go on, the generator has to follow it.
    chains = boards_with(onward)
    followed = compress(batch, chains.to_bytes(8 * len(batch), "little")[::8])
    quiet, single = ALL * (ones ^ boards_with(landed)), ALL * (ones ^ chains)
    return (
        sum((squares & quiet).bit_count() for squares in steps)
        + sum((squares & single).bit_count() for squares in hops)
        + sum(len(legal_moves(boards)) for boards in followed)
    )


def _side_by_side(boards: Sequence[int]) -> int:
    """Bitboards in one integer, eight bytes each: too far apart for a jump to cross over."""
    return int.from_bytes(pack(f"<{len(boards)}Q", *boards), "little")


def _shift(squares: int, by: int) -> int:
    return squares << by if by > 0 else squares >> -by
