"""The files of the tables, each unpacked when it is first needed."""

import lzma
import os
from bisect import bisect_right
from functools import cache, lru_cache

from ..errors import CheckersError
from .layout import SECTIONS, Material, Part

# Paths are plain strings, as pathlib would slow the start in a browser.
TABLES = os.path.join(os.path.dirname(__file__), "tables")  # noqa: PTH118, PTH120
"""The folder of the tables that come with the package."""

CHECKSUMS = os.path.join(TABLES, "SHA256SUMS")  # noqa: PTH118
"""A file that changes with the tables, so that nobody need read them all to tell."""

_folder = TABLES


class MissingTable(Exception):
    """The folder lacks the file `name`. Put it there and ask again.

    This is no `CheckersError`, so it passes through code that handles bad input.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name

    def __str__(self) -> str:
        return f"the endgame table {self.name} is missing"


def use_folder(path: str | os.PathLike[str]) -> None:
    """Read tables from `path` from now on, and forget those already read."""
    global _folder
    _folder = os.fspath(path)
    _entries.cache_clear()


def folder() -> str:
    """Where the tables are read from."""
    return _folder


def entry(counts: tuple[int, int, int, int], ranks: tuple[int, int, int, int], section: int) -> int:
    """What is stored for the position of `Material(*counts)` whose sets have these `ranks`."""
    (_, second, third, fourth), starts, parts = _layout(counts)
    index = ((ranks[0] * second + ranks[1]) * third + ranks[2]) * fourth + ranks[3]
    part = parts[bisect_right(starts, index) - 1]
    return _entries(part, section)[index - part.start]


@cache
def _layout(counts: tuple[int, int, int, int]) -> tuple[tuple[int, ...], list[int], list[Part]]:
    material = Material(*counts)
    return material.shape, [part.start for part in material.parts], material.parts


@lru_cache(maxsize=128)  # A search comes back to a few, and all would fill 80 MB.
def _entries(part: Part, section: int) -> bytes:
    path = f"{_folder}/{part.name}"
    try:
        with lzma.open(path, format=lzma.FORMAT_XZ) as file:
            header, entries = file.read(len(part.header)), file.read()
    except (FileNotFoundError, NotADirectoryError):  # The second is a path into a zip.
        raise MissingTable(part.name) from None
    except OSError as error:
        raise CheckersError(f"the endgame table {path} cannot be read: {error.strerror}") from error
    except (lzma.LZMAError, EOFError) as error:
        raise CheckersError(f"the endgame table {path} is damaged: {error}") from error
    size = part.stop - part.start
    if header != part.header or len(entries) != len(SECTIONS) * size:
        raise CheckersError(f"the endgame table {path} is damaged: it holds other data")
    return entries[section * size : (section + 1) * size]
