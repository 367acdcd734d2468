"""The files that a page may include, wherever they are kept."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Protocol

from checkers_rules import CheckersError
from checkers_rules.diagram.glossary import Glossary, current_glossary

from ..faults import cited


class Files(Protocol):
    """A `name` is as an author wrote it, and a `file` is what messages call the one that it means.

    Whatever cannot be found or read raises a `CheckersError`.
    """

    def find(self, name: str) -> str: ...

    def find_all(self, name: str, ending: str) -> list[str]:
        """As `find`, for a name that may be a pattern, or a folder of files with an `ending`."""

    def find_folder(self, name: str) -> str:
        """A folder's path from the top of the docs, without any mark of its language."""

    def read(self, file: str) -> bytes: ...

    def glossary_of(self, file: str, content: bytes) -> Glossary | None:
        """The glossary of the language in which a file's captions are written."""


@dataclass(frozen=True)
class GivenFiles:
    """Files in memory, by their paths from the page. With none, nothing is known of any folder."""

    contents: Mapping[str, bytes] | None = None

    def find(self, name: str) -> str:
        if self.contents is None:
            raise CheckersError("a file cannot be included here, because no docs folder is known")
        if (file := str(PurePosixPath(name.lstrip("/")))) not in self.contents:
            raise CheckersError(f"there is no file {cited(name)} in the docs folder")
        return file

    def find_all(self, name: str, ending: str) -> list[str]:
        wanted = PurePosixPath("/", name)
        patterns = str(wanted), str(wanted / f"*{ending}")
        files = sorted(self.contents or ())
        found = [file for file in files if any(map(PurePosixPath("/", file).match, patterns))]
        return found or [self.find(name)]

    def find_folder(self, name: str) -> str:
        return name

    def read(self, file: str) -> bytes:
        return (self.contents or {})[file]

    def glossary_of(self, file: str, content: bytes) -> Glossary | None:
        return current_glossary()


NO_FILES = GivenFiles()
