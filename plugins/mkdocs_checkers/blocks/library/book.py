"""The opening book in files that a page can read without Python. `book.js` reads them."""

from __future__ import annotations

import zlib
from functools import cache

from checkers_rules.fetched import fetched
from checkers_rules.openings.book import BOOK, PIECES

FILES = 64


@cache
def book_files() -> dict[str, bytes]:
    """The book's own lines, filed under the sum of their FEN's letters.

    They stay text, as making a position of each would add seconds to every library's build.
    """
    files: list[list[bytes]] = [[] for _ in range(FILES)]
    for piece in PIECES:
        for line in fetched(BOOK, piece).splitlines():
            files[sum(line.partition(b" ")[0]) % FILES].append(line)
    return {f"book-{n}": zlib.compress(b"\n".join(sorted(each))) for n, each in enumerate(files)}
