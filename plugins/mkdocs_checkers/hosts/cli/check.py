"""`checkers check`: the build's proofs, without the build."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import click

from checkers_rules import VARIANTS, CheckersError, Variant
from checkers_rules.reading import FENCE_LINE, read_each
from checkers_rules.text import in_utf8, text_of

from ...blocks.exercise.task_file import tasks_in
from ...blocks.puzzles import puzzles_of
from ...faults import BlockError, Fault, doubts_in, faults_in
from ...page.prove import prove_page
from ...page.read import read_page, variants_of_files
from ...page.source import locate
from ...prover import Prover
from ...settings import Settings
from ..folder import Folder
from ..proving import CachingProver
from .pages import PAGES, children, content_of, is_folder, not_utf8, site_files, source_of
from .project import CONFIG_NAMES, Project, project_in, project_of, read_project
from .sources import encoding_option
from .variant import GAMES


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--prose", is_flag=True, help="Also report moves in inline code that fit no board.")
@click.option("--language", metavar="CODE", help="That of the captions, if not the site's own.")
@click.option("--variant", type=GAMES, metavar="GAME", help="The game, if not the site's own.")
@encoding_option
def check(
    paths: tuple[Path, ...],
    prose: bool,
    language: str | None,
    variant: str | None,
    encoding: str | None,
) -> None:
    """Check pages, files of games or puzzles, or whole folders.

    Prints every fault as file:line: cause, and exits with 1 if there are any.

    \b
    Example:
      checkers check docs games.pdn
    """
    files = {file: project for path in paths for file, project in _files(path)}
    if not files:
        raise click.UsageError(
            "there are no Markdown or PDN files in those folders, or the site leaves them out"
        )
    # A file of games is read again for each page that includes it, but reported once. The pages
    # come first, as they say which game it is, and which of its faults are skipped.
    seen: dict[bool, set[tuple[str, int, str]]] = {False: set(), True: set()}
    with (prover := CachingProver()).showing("Checking", bar=False):
        checker = _Checker(prose, language, encoding, VARIANTS.get(variant or ""), prover)
        for file in sorted(files, key=lambda file: file.suffix.lower() not in PAGES):
            for fault in checker.faults(file, files[file]):
                key = (os.path.realpath(fault.file or file), fault.line, fault.cause)
                if fault.advice:
                    click.echo(fault.report(str(file)), err=True)
                elif key not in seen[fault.skipped] and (fault.file or key not in seen[True]):
                    seen[fault.skipped].add(key)
                    click.echo(fault.report(str(file)))
                    if fault.example:  # Standard output has one line for each fault.
                        click.echo(fault.shown_example, err=True)
    summary = f"{_count(len(seen[False]), 'fault')} in {_count(len(files), 'file')}"
    skipped = f", and {len(seen[True])} skipped" if seen[True] else ""
    click.echo(summary.capitalize() + skipped, err=True)
    if seen[False]:
        raise SystemExit(1)


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _files(path: Path) -> Iterator[tuple[Path, Project]]:
    """What is checked of a path that was named, each with its site."""
    if path.name in CONFIG_NAMES:
        project = read_project(path)
        yield from _published(project, project.docs)
    elif not is_folder(path):
        yield path, project_of(path.parent) or Project(path.parent, path.parent)
    elif not project_in(path) and (site := project_of(path)):
        yield from _published(site, path)
    else:
        yield from _found(path, Project(path, path))


def _found(folder: Path, loose: Project) -> Iterator[tuple[Path, Project]]:
    """The pages of each site below `folder`, and the pages and games that belong to none."""
    if project := project_in(folder):
        yield from _published(project, project.docs)
        return
    for child in children(folder):
        if child.name.startswith(".") or child.name in ("node_modules", "site-packages"):
            continue
        if is_folder(child) and not child.is_symlink():
            yield from _found(child, loose)
        elif child.suffix.lower() in (*PAGES, ".pdn") and not is_folder(child):
            yield child, loose


def _published(project: Project, folder: Path) -> Iterator[tuple[Path, Project]]:
    """The site's pages and games below `folder`, named from it."""
    real = folder.resolve()
    for file in site_files(project.config()):
        if file.is_documentation_page() or file.src_uri.lower().endswith(".pdn"):
            path = project.docs / file.src_uri
            if top := next((each for each in path.parents if each.resolve() == real), None):
                yield folder / path.relative_to(top), project


@dataclass(frozen=True)
class _Checker:
    prose: bool
    language: str | None
    encoding: str | None
    variant: Variant | None
    """The game in the place of the site's."""
    prover: Prover
    included: dict[str, Variant] = field(default_factory=dict)
    """The files that the pages so far have named, each with the game of its fence."""

    def faults(self, file: Path, project: Project) -> list[Fault]:
        """The faults of a file, and of the catalogues that its readers would get."""
        with project.reading(file, self.language or "") as (settings, folder):
            faults = self._own_faults(file, project, settings, folder)
        return faults + project.wording_faults(settings)

    def _own_faults(
        self, file: Path, project: Project, settings: Settings, folder: Folder
    ) -> list[Fault]:
        variant = self.included.get(os.path.realpath(file)) or self.variant or settings.game
        try:
            suffix = file.suffix.lower()
            content = in_utf8(content_of(file), None if suffix in PAGES else self.encoding)
            if suffix in (".tsv", ".csv"):
                return list(puzzles_of(tasks_in(str(file), content)).proved(self.prover).faults)
            if suffix not in PAGES and (
                suffix == ".pdn" or not FENCE_LINE.search(text_of(content))
            ):
                return _game_faults(content, variant)
            source = source_of(content)
        except BlockError as error:
            return list(error.faults)
        except CheckersError as error:
            return [Fault(0, str(error))]
        except UnicodeDecodeError as error:
            return [not_utf8(error)]
        lines, front = project.body(source), project.front_matter(file, source, variant)
        page = read_page(lines, folder, self.prover, front.variant)
        for name, game in variants_of_files(page, folder):
            self.included.setdefault(os.path.realpath(folder.path(name)), game)
        page = prove_page(page, self.prover, self.prose or settings.check_prose, test=front.test)
        faults = [fault for fault in page.faults if not fault.advice]
        return [*front.faults, *(locate(faults, lines, source) if faults else ())]


def _game_faults(content: bytes, variant: Variant) -> list[Fault]:
    faults, games = list[Fault](), 0
    for found in read_each(content, variant=variant):
        faults += faults_in(found)
        faults += (doubt for game in found.games for doubt in doubts_in(game))
        games += len(found.games)
    return faults if faults or games else [Fault(0, "the file holds no game")]
