"""The `Files` of a page on disk."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from glob import glob
from pathlib import Path

from checkers_rules import CheckersError
from checkers_rules.diagram.glossary import Glossary, current_glossary
from checkers_rules.text import text_of

from ..faults import cited
from ..languages import Languages
from ..publish.sources import left_out

MOST_FILE_BYTES = 32_000_000


@dataclass(frozen=True)
class Folder:
    """Where a page is: in the folder `here`, below `docs`. Messages name files from `project`."""

    docs: Path
    here: Path
    project: Path = Path()
    languages: Languages = field(default_factory=Languages)
    glossaries: Mapping[str, Glossary | None] = field(default_factory=dict, compare=False)
    """By language, for a file that stands in for its translation."""
    left_out: Callable[[str], bool] = field(default=left_out({}), compare=False)
    """Whether the site leaves out a path. Such a file is read only for a fence that names it."""

    def find(self, name: str) -> str:
        return self.name(self._find(name))

    def find_all(self, name: str, ending: str) -> list[str]:
        try:
            return [self.find(name)]
        except CheckersError:
            relative = name.replace("\\", "/")
            for base in [self.docs] if relative.startswith("/") else [self.here, self.docs]:
                if paths := self._matching(base, relative.strip("/"), ending):
                    return list(map(self.name, paths))
            raise

    def find_folder(self, name: str) -> str:
        if not any(os.path.isdir(self.docs / each) for each in self.languages.versions(name)):  # noqa: PTH112
            raise CheckersError(f"there is no folder {cited(name)} in the docs folder")
        return self.languages.split(name)[1] or "."

    def read(self, file: str) -> bytes:
        return read_file(self.path(file))

    def _find(self, name: str) -> Path:
        """A file named from the page's folder or from the docs folder, and never outside that."""
        relative = name.replace("\\", "/")
        bases = [self.docs] if relative.startswith("/") else [self.here, self.docs]
        try:
            docs = self.docs.resolve()
            paths = [(base / relative.lstrip("/")).resolve() for base in bases]
            if not paths[0].is_relative_to(docs):
                raise CheckersError(f"{cited(name)} lies outside the docs folder")
            for path in (version for each in paths for version in self._choices(each)):
                if path.is_relative_to(docs) and path.is_file():
                    return path
        except CheckersError:
            raise
        except (OSError, ValueError, RuntimeError) as error:
            raise CheckersError(f"{cited(name)} is not a usable file name") from error
        raise CheckersError(f"there is no file {cited(name)} in the docs folder")

    def versions(self, path: Path) -> list[Path]:
        """What may stand for a path in the page's language, the best first."""
        docs = self.docs.resolve()
        if not (self.languages.layout and path.is_relative_to(docs)):
            return [path]
        names = self.languages.versions(path.relative_to(docs).as_posix())
        return [(docs / name).resolve() for name in names]

    def _choices(self, path: Path) -> list[Path]:
        """A translation that the site leaves out stands in only if nothing else can."""
        return sorted(self.versions(path), key=self._is_left_out)

    def _is_left_out(self, path: Path) -> bool:
        docs = self.docs.resolve()
        return path.is_relative_to(docs) and self.left_out(path.relative_to(docs).as_posix())

    def translations(self, file: str) -> list[Path]:
        """A file that was found, and those that it stands in for."""
        docs, path = self.docs.resolve(), self.path(file)
        plain = self.languages.split(path.relative_to(docs).as_posix())[1]
        return [path, *self.versions(docs / plain)]

    def _matching(self, base: Path, pattern: str, ending: str) -> list[Path]:
        docs, paths = self.docs.resolve(), list[Path]()
        if "\0" in pattern or not Path(os.path.realpath(base / pattern)).is_relative_to(docs):
            return []
        root = base.resolve()
        for version in self.versions(Path(os.path.normpath(root / pattern))):
            rest = os.path.relpath(version, root)  # The page's folder is no part of the pattern.
            for match in glob(rest, root_dir=root, recursive=True):  # noqa: PTH207
                path = root / match
                inside = path.iterdir() if path.is_dir() else [path]
                # `games/*` means the archives there, and `games/*.txt` what it says.
                named = not path.is_dir() and Path(pattern).suffix not in ("", ".*")
                paths += (p for p in inside if named or p.suffix.lower() == ending)
        # A link is left out if either of its ends is.
        ends = [(Path(os.path.normpath(path)), Path(os.path.realpath(path))) for path in paths]
        shown = [real for spelt, real in ends if not any(map(self._is_left_out, (spelt, real)))]
        if not shown and any(not path.name.startswith(".") for path in paths):
            raise CheckersError(
                f"the site leaves out every file of {cited(pattern)}, as hidden or by exclude_docs"
                " or draft_docs; to show such a file's games, give its own name"
            )
        # Of the translations of one file, a page gets its own.
        found = sorted(p.relative_to(docs) for p in shown if p.is_relative_to(docs))
        plain = dict.fromkeys(docs / self.languages.split(each.as_posix())[1] for each in found)
        chosen = (next(filter(Path.is_file, self._choices(each)), None) for each in plain)
        return [path for path in chosen if path and path.is_relative_to(docs)]

    def glossary_of(self, file: str, content: bytes) -> Glossary | None:
        """That of a file's own language if it is written in that, and otherwise the page's."""
        language = self.languages.of(self.path(file).relative_to(self.docs.resolve()).as_posix())
        own, page = self.glossaries.get(language), current_glossary()
        return own if own and own is not page and own.is_spoken_in(text_of(content)) else page

    def name(self, path: Path) -> str:
        return Path(
            os.path.relpath(path.parent.resolve() / path.name, self.project.resolve())
        ).as_posix()

    def path(self, file: str) -> Path:
        """The reverse of `name`."""
        return Path(os.path.normpath(self.project.resolve() / file))


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_FILE_BYTES:
            raise CheckersError(f"the file is over the limit of {MOST_FILE_BYTES // 10**6} MB")
        return path.read_bytes()
    except OSError as error:
        raise CheckersError(f"the file cannot be read: {error.strerror}") from error
