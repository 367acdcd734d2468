"""The `Files` of a page on disk."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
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
    secret: Collection[Path] = field(default=(), compare=False)
    """On an open page, the files of pages with a password. They count as left out."""
    swept: set[Path] = field(default_factory=set, compare=False)
    """It gains the files that a folder or a pattern matches."""

    @cached_property
    def _top(self) -> Path:
        return self.docs.resolve()

    def find(self, name: str) -> str:
        """A file named from the page's folder or from the docs folder, and never outside that."""
        bases, relative = self._bases(name)
        try:
            paths = [(base / relative).resolve() for base in bases]
            inside = paths[0].is_relative_to(self._top)
            for path in (choice for each in paths if inside for choice in self._choices(each)):
                if path.is_relative_to(self._top) and path.is_file():
                    return self.name(path)
        except (OSError, ValueError, RuntimeError) as error:
            raise CheckersError(f"{cited(name)} is not a usable file name") from error
        if not inside:
            raise CheckersError(f"{cited(name)} lies outside the docs folder")
        raise CheckersError(f"there is no file {cited(name)} in the docs folder")

    def find_all(self, name: str, ending: str) -> list[str]:
        try:
            return [self.find(name)]
        except CheckersError:
            bases, relative = self._bases(name)
            for base in bases:
                if paths := self._matching(base, relative.rstrip("/"), ending):
                    self.swept.update(paths)
                    return list(map(self.name, paths))
            raise

    def find_folder(self, name: str) -> str:
        if not any(os.path.isdir(self.docs / each) for each in self.languages.versions(name)):  # noqa: PTH112
            raise CheckersError(f"there is no folder {cited(name)} in the docs folder")
        return self.languages.split(name)[1] or "."

    def read(self, file: str) -> bytes:
        return read_file(self.path(file))

    def _bases(self, name: str) -> tuple[list[Path], str]:
        """The folders from which a name may start, and the name as a path from there."""
        path = name.replace("\\", "/")
        return [self.docs] if path.startswith("/") else [self.here, self.docs], path.lstrip("/")

    def _in_docs(self, path: Path) -> str:
        return path.relative_to(self._top).as_posix()

    def versions(self, path: Path) -> list[Path]:
        """What may stand for a path in the page's language, the best first."""
        if not (self.languages.layout and path.is_relative_to(self._top)):
            return [path]
        names = self.languages.versions(self._in_docs(path))
        return [(self._top / name).resolve() for name in names]

    def _choices(self, path: Path) -> list[Path]:
        """A translation that the site leaves out stands in only if nothing else can."""
        return sorted(self.versions(path), key=self._is_left_out)

    def _is_left_out(self, path: Path) -> bool:
        inside = path.is_relative_to(self._top)
        return path in self.secret or (inside and self.left_out(self._in_docs(path)))

    def translations(self, file: str) -> list[Path]:
        """A file that was found, and those that it stands in for."""
        path = self.path(file)
        return [path, *self.versions(self._top / self.languages.split(self._in_docs(path))[1])]

    def _matching(self, base: Path, pattern: str, ending: str) -> list[Path]:
        docs, paths = self._top, list[Path]()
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
                f"the site leaves out every file of {cited(pattern)}, as hidden, by exclude_docs or"
                " draft_docs, or because a page with a password names it; to show such a file's"
                " games, give its own name"
            )
        # Of the translations of one file, a page gets its own.
        found = sorted(p.relative_to(docs) for p in shown if p.is_relative_to(docs))
        plain = dict.fromkeys(docs / self.languages.split(each.as_posix())[1] for each in found)
        chosen = (next(filter(Path.is_file, self._choices(each)), None) for each in plain)
        return [
            path
            for path in chosen
            if path and path.is_relative_to(docs) and not self._is_left_out(path)
        ]

    def glossary_of(self, file: str, content: bytes) -> Glossary | None:
        """The page's glossary, unless the file's captions are in the language of its path."""
        language = self.languages.of(self._in_docs(self.path(file)))
        own, page = self.glossaries.get(language), current_glossary()
        return own if own and own is not page and own.is_spoken_in(text_of(content)) else page

    def name(self, path: Path) -> str:
        real = path.parent.resolve() / path.name
        return Path(os.path.relpath(real, self.project.resolve())).as_posix()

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
