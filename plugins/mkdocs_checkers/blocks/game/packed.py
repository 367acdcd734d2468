"""A file from which fences pick single games. All of an archive's trees would fill the memory."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from checkers_rules import Variant
from checkers_rules.diagram import DiagramError
from checkers_rules.pdn import PdnError, Record
from checkers_rules.reading import Reading, read_each

_MOST_UNPACKED = 100


class _PackedGames(Sequence[Record]):
    """Unpacking is slow, so the first few stay trees. So do the faulty, as flaws point to them."""

    def __init__(self, games: Iterable[Record]) -> None:
        self._games = [
            game if number < _MOST_UNPACKED or game.errors else zlib.compress(pickle.dumps(game), 1)
            for number, game in enumerate(games)
        ]

    def __len__(self) -> int:
        return len(self._games)

    def __getitem__(self, number: Any) -> Any:
        game = self._games[number]
        return pickle.loads(zlib.decompress(game)) if isinstance(game, bytes) else game


def read_packed(content: bytes, variant: Variant) -> Reading:
    """As `read`, a game at a time."""
    readings, flaws = read_each(content, variant=variant), list[DiagramError | PdnError]()
    first = next(readings, Reading())

    def games() -> Iterator[Record]:
        for found in chain([first], readings):
            flaws.extend(found.flaws)
            yield from found.games

    return first._replace(games=_PackedGames(games()), flaws=flaws)
