"""Packed data that comes with the package, and that a browser fetches as it does a table."""

import lzma
import os

from .endgames import MissingTable, files
from .errors import CheckersError


def fetched(home: str, name: str) -> bytes:
    """The unpacked file from its `home`, or in a browser from the folder of the tables."""
    for path in f"{home}/{name}", f"{files.folder()}/{name}":
        if os.path.isfile(path):  # noqa: PTH113
            try:
                with lzma.open(path) as file:
                    return file.read()
            except (OSError, lzma.LZMAError, EOFError) as error:
                raise CheckersError(f"the file {path} cannot be read: {error}") from error
    raise MissingTable(name)
