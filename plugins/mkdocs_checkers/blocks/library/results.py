"""How a library's games went from a position, for a block that shows that beside something else."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator

from checkers_rules import Position

from .index import Index, Row
from .positions import games_at


def results_at(index: Index, positions: Iterable[Position]) -> Iterator[Counter[str]]:
    """For each position, the results of the very games that the library's page finds there."""
    table = json.loads(zlib.decompress(index.files["list"]))
    column = table["columns"][Row._fields.index("result") - 1]
    files = [content for name, content in index.files.items() if name.startswith("positions-")]
    for position in positions:
        yield Counter(table["texts"][column[game]] for game in games_at(files, position))
