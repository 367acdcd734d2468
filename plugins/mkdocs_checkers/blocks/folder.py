"""The files that a page may include."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from checkers_rules import CheckersError

from ..diagnostics import cited

MOST_FILE_BYTES = 32_000_000


@dataclass(frozen=True)
class Folder:
    """Where a page is: in the folder `here`, below `docs`. Messages name files from `project`."""

    docs: Path
    here: Path
    project: Path = Path()

    def find(self, name: str) -> Path:
        """A file named from the page's folder or from the docs folder, and never outside that."""
        relative = name.replace("\\", "/")
        bases = [self.docs] if relative.startswith("/") else [self.here, self.docs]
        try:
            docs = self.docs.resolve()
            paths = [(base / relative.lstrip("/")).resolve() for base in bases]
            if not paths[0].is_relative_to(docs):
                raise CheckersError(f"{cited(name)} lies outside the docs folder")
            for path in paths:
                if path.is_relative_to(docs) and path.is_file():
                    return path
        except CheckersError:
            raise
        except (OSError, ValueError, RuntimeError) as error:
            raise CheckersError(f"{cited(name)} is not a usable file name") from error
        raise CheckersError(f"there is no file {cited(name)} in the docs folder")

    def name(self, path: Path) -> str:
        return Path(
            os.path.relpath(path.parent.resolve() / path.name, self.project.resolve())
        ).as_posix()


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_FILE_BYTES:
            raise CheckersError(f"the file is over the limit of {MOST_FILE_BYTES // 10**6} MB")
        return path.read_bytes()
    except OSError as error:
        raise CheckersError(f"the file cannot be read: {error.strerror}") from error
