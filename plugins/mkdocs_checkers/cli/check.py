"""`checkers check`: the build's proofs, without the build."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click
import yaml

from checkers_rules import CheckersError
from checkers_rules.reading import FENCE_LINE, read
from checkers_rules.text import text_of

from ..blocks.exercise import puzzles_in
from ..blocks.folder import Folder, read_file
from ..diagnostics import BlockError, Fault, faults_in
from ..source import locate
from ..verify import proved_block, verified_page
from .project import project_of

_PAGES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
_FRONT_MATTER = re.compile(r"-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.DOTALL)


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--prose", is_flag=True, help="Also report moves in inline code that fit no board.")
def check(paths: tuple[Path, ...], prose: bool) -> None:
    """Check pages, files of games or puzzles, or whole folders.

    Prints every fault as file:line: cause, and exits with 1 if there are any.

    \b
    Example:
      checkers check docs games.pdn
    """
    files = {file: path for path in paths for file in _files(path)}
    if not files:
        raise click.UsageError("there are no Markdown or PDN files in those folders")
    # A file of games is read again for each page that includes it, but reported once.
    seen: set[tuple[Path, int, str]] = set()
    for file, named in files.items():
        for fault in _faults(file, named, prose):
            key = (Path(fault.file or file).resolve(), fault.line, fault.cause)
            if key not in seen:
                seen.add(key)
                click.echo(fault.report(str(file)))
    summary = f"{_count(len(seen), 'fault')} in {_count(len(files), 'file')}"
    click.echo(summary.capitalize(), err=True)
    if seen:
        raise SystemExit(1)


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for child in sorted(path.iterdir()):
        if child.name.startswith(".") or child.name in ("node_modules", "site-packages"):
            continue
        if child.is_dir() and not child.is_symlink():
            yield from _files(child)
        elif child.suffix.lower() in (*_PAGES, ".pdn") and not child.is_dir():
            yield child


def _faults(file: Path, named: Path, prose: bool) -> list[Fault]:
    try:
        content = read_file(file)
        suffix = file.suffix.lower()
        if suffix in (".tsv", ".csv"):
            proved_block(puzzles_in(str(file), content))
            return []
        if suffix not in _PAGES and (suffix == ".pdn" or not FENCE_LINE.search(text_of(content))):
            found = read(content)
            return faults_in(found) or ([] if found.games else [Fault(0, "the file holds no game")])
        source = re.sub(r"\r\n?", "\n", content.decode("utf-8-sig"))
    except BlockError as error:
        return list(error.faults)
    except CheckersError as error:
        return [Fault(0, str(error))]
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start)
        return [Fault(line, "this is not UTF-8, which MkDocs needs; save the file as UTF-8")]
    project = project_of(file, named)
    lines = project.expand(_without_front_matter(source).split("\n"))
    page = verified_page(
        lines, Folder(project.docs, file.parent), prose or project.settings.check_prose
    )
    return list(locate(page.faults, lines, source)) if page.faults else []


def _without_front_matter(source: str) -> str:
    """As for MkDocs, what lies between two rules is front matter only if it is a YAML mapping."""
    if found := _FRONT_MATTER.match(source):
        with suppress(yaml.YAMLError, RecursionError):
            if isinstance(yaml.load(found[1], yaml.BaseLoader), dict):
                return source[found.end() :]
    return source
