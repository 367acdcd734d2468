"""The files of the tables, each unpacked when it is first needed."""

import lzma
import os
from functools import cache
from math import prod

from ..errors import CheckersError, check_type
from .layout import Material

# Paths are plain strings, as pathlib would slow the start in a browser.
TABLES = os.path.join(os.path.dirname(__file__), "tables")  # noqa: PTH118, PTH120
"""The folder of the tables that come with the package."""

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
    check_type("path", path, str | os.PathLike, "the path of a folder")
    _folder = os.fspath(path)
    table.cache_clear()


@cache
def table(*counts: int) -> tuple[bytes, tuple[int, ...]]:
    """The entries and shape of the table for `Material(*counts)`."""
    material = Material(*counts)
    path = f"{_folder}/{material.name}"
    try:
        with lzma.open(path, format=lzma.FORMAT_XZ) as file:
            header, entries = file.read(len(material.header)), file.read()
    except (FileNotFoundError, NotADirectoryError):  # The second is a path into a zip.
        raise MissingTable(material.name) from None
    except OSError as error:
        raise CheckersError(f"the endgame table {path} cannot be read: {error.strerror}") from error
    except (lzma.LZMAError, EOFError) as error:
        raise CheckersError(f"the endgame table {path} is damaged: {error}") from error
    if header != material.header or len(entries) != prod(material.shape):
        raise CheckersError(f"the endgame table {path} is damaged: it holds other data")
    return entries, material.shape
