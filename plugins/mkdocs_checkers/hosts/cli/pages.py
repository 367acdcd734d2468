"""Which files a site publishes, and reading and writing them with clear errors."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

import click
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, file_sort_key, set_exclusions

from checkers_rules import CheckersError

from ...faults import BlockError, Fault, cited
from ..folder import read_file

PAGES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


def site_files(config: MkDocsConfig) -> Files:
    """As MkDocs' `get_files`, which goes round looping links, without drafts or excluded files."""
    docs = Path(config.docs_dir)
    files = [
        File(str(path.relative_to(docs)), str(docs), config.site_dir, config.use_directory_urls)
        for path in _below(docs, frozenset())
    ]
    set_exclusions(files, config)
    # Of two files for one address, as README.md and index.md are, the later is published.
    kept = {
        file.dest_uri: file
        for file in sorted(files, key=file_sort_key)
        if file.inclusion.is_included()  # type: ignore[no-untyped-call]
    }
    return Files(kept.values())


def _below(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    if (real := folder.resolve()) not in above:
        for child in children(folder):
            yield from _below(child, above | {real}) if is_folder(child) else [child]


def children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be read: {error.strerror}") from error


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises)


def content_of(file: Path) -> bytes:
    """A file's bytes. Of pipes, only the shell's are read: any other may never be written to."""
    special = os.path.exists(file) and not file.is_file()  # noqa: PTH110 (never raises)
    if special and not (file.is_fifo() and file.is_relative_to("/dev")):
        raise CheckersError("this is a pipe or a device, not a file, so it was not read")
    return read_file(file)


def source_of(content: bytes) -> str:
    return re.sub(r"\r\n?", "\n", content.decode("utf-8-sig"))


def not_utf8(error: UnicodeDecodeError) -> Fault:
    line = error.object.count(b"\n", 0, error.start)
    return Fault(line, "this is not UTF-8, which MkDocs needs; save the file as UTF-8")


def page_source(file: Path) -> str:
    try:
        return source_of(content_of(file))
    except CheckersError as error:
        raise BlockError(Fault(0, str(error))) from error
    except UnicodeDecodeError as error:
        raise BlockError(not_utf8(error)) from error


def check_output(output: str | None, ending: str, source: str) -> None:
    if output is None or output == "-":
        return
    if Path(output).suffix.lower() not in ("", ending):  # It might be a game that a page includes.
        raise click.UsageError(f"{cited(output)} does not end in {ending}")
    if os.path.isfile(source) and os.path.isfile(output) and Path(output).samefile(source):  # noqa: PTH113 (never raises)
        raise click.UsageError(f"{output} is the file that is read; write to another")


def write_to(output: Path | None, content: bytes) -> None:
    """Write to a file, or to standard output if there is none or it is `-`."""
    try:
        with click.open_file(output or "-", "wb") as file:
            file.write(content)
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from error
