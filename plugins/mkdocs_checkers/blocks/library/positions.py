"""Which games reach each position, and what they play there. `archive.js` reads these files.

An entry is a position's key, a move's number and a game's number, in 7, 3 and 3 bytes. A file holds
a range of keys, so one small download answers for a position at any depth.
"""

from __future__ import annotations

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from checkers_rules import Position, Variant

_PRIME = 0xC7D35A91E64B39  # Of a million positions, two share a key in one archive in 100,000.
_ENTRIES_PER_FILE = 4000


def keys_of(variant: Variant) -> dict[str, object]:
    """What the page needs to work out a key as `_keying` does."""
    # Each bit is a power of two, which a JavaScript number holds exactly, however large.
    bits, width = list(variant.grid.bit.values()), variant.grid.all.bit_length()
    return {"prime": str(_PRIME), "seed": variant.game_types[0], "width": width, "bits": bits}


def _keying(variant: Variant) -> Callable[[Position], int]:
    # The seed keeps apart the games that share a board.
    width = variant.grid.all.bit_length()
    seed = variant.game_types[0] << width

    def key_of(position: Position) -> int:
        own, other, kings, black_to_move = position.boards
        return ((((seed | own) << width | other) << width | kings) << 1 | black_to_move) % _PRIME

    return key_of


def games_at(files: Sequence[bytes], position: Position) -> list[int]:
    """The numbers of the games that reach a position, from what `Positions.files` gave."""
    key = _keying(position.variant)(position)
    entries = zlib.decompress(files[key // (_PRIME // len(files) + 1)])
    starts, wanted = range(0, len(entries), 13), key.to_bytes(7)
    first, last = (
        find(starts, wanted, key=lambda n: entries[n : n + 7])
        for find in (bisect_left, bisect_right)
    )
    return [int.from_bytes(entries[n + 10 : n + 13]) for n in starts[first:last]]


class Positions:
    def __init__(self) -> None:
        self._entries: list[int] = []
        self.moves = {"": 0}
        """The number of each packed move. The empty one stands where a game stops."""

    def add(self, game: int, variant: Variant, played: Iterable[tuple[Position, str]]) -> None:
        """Note a game's positions, each with its packed move. One that comes again counts once."""
        moves, first = self.moves, dict[int, int]()
        key_of = _keying(variant)
        for position, move in played:
            if (key := key_of(position)) not in first:
                first[key] = key << 48 | moves.setdefault(move, len(moves)) << 24 | game
        self._entries += first.values()

    def files(self) -> list[bytes]:
        entries = sorted(self._entries)
        count = len(entries) // _ENTRIES_PER_FILE + 1
        span = _PRIME // count + 1
        ends = [bisect_left(entries, span * number << 48) for number in range(count + 1)]
        return [
            zlib.compress(b"".join([entry.to_bytes(13) for entry in entries[start:end]]), level=1)
            for start, end in pairwise(ends)
        ]
