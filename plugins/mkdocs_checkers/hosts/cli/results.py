"""`checkers results`: how a class did, from what its pupils handed in."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from checkers_rules import CheckersError
from checkers_rules.classroom.handed import Tray
from checkers_rules.classroom.results import MOST_MISSED, OUTCOMES, Item, Results
from checkers_rules.classroom.sittings import MARKS, Miss, Sitting, Test
from checkers_rules.classroom.spreadsheet import printable
from checkers_rules.classroom.table import table_of

from .items import site_items
from .pages import children, content_of, is_folder, write_to
from .project import Project, project_in, read_project

_HEADINGS = "Clean", "After other tries", "With a hint", "After a miss", "Not solved"


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--site",
    type=click.Path(exists=True, path_type=Path),
    help="The site's folder or mkdocs.yml. By default, the one that you are in.",
)
@click.option("--csv", "tabular", is_flag=True, help="Write a row for each pupil and item.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file. A name that ends in .csv implies --csv.",
)
@click.option("--by-name", is_flag=True, help="Take all files with one name for one pupil's.")
def results(
    files: tuple[Path, ...], site: Path | None, tabular: bool, output: Path | None, by_name: bool
) -> None:
    """Say who solved what, and what was missed most, from pupils' files or folders of them.

    A file is an export, the result of a test, or a text with links to such results. Any other
    file is named, the rest are read, and the exit code is 1.

    \b
    Examples:
      checkers results class/
      checkers results class/ -o class.csv
    """
    written = output and os.path.realpath(output)
    found = {os.path.realpath(file): file for path in files for file in _files(path)}
    tray = Tray()
    for real, file in found.items():
        # The last run's table may lie among the exports.
        _add(file, own := Tray() if real == written else tray)
        if real == written and own.exports:
            raise click.UsageError(f"{file} is a pupil's export; write to another file")
    for note in tray.notes:
        _warn(note.text)
    if not tray.exports:
        raise click.ClickException("there is no export among those files")
    # A test's result holds all that is needed to show it.
    studied = any(export.studied for export in tray.exports)
    done = Results(tray.exports, _items(_project(site)) if studied else {}, by_name)
    for note in done.notes:
        _warn(note.text)
    if tabular or (output and output.suffix.lower() == ".csv"):
        # Without a BOM, Excel takes a file for the system's own encoding.
        write_to(output, table_of(done).encode("utf-8-sig" if output else "utf-8"))
    elif output:
        write_to(output, f"{_report(done)}\n".encode())
    else:
        click.echo(_report(done))
    if tray.refused:
        raise SystemExit(1)


def _warn(message: str) -> None:
    click.echo(printable(message), err=True)


def _project(site: Path | None) -> Project:
    if site and not is_folder(site):
        return read_project(site)
    start = site or Path()
    for folder in (start, *start.resolve().parents):
        if project := project_in(folder):
            return project
    raise click.UsageError(
        f"there is no mkdocs.yml in or above {start.resolve()}; name the site's sources with --site"
    )


def _files(path: Path) -> Iterator[Path]:
    if not is_folder(path):
        yield path
        return
    for child in children(path):
        if not child.name.startswith(".") and not (child.is_symlink() and is_folder(child)):
            yield from _files(child)


def _add(file: Path, tray: Tray) -> None:
    try:
        tray.add(str(file), content_of(file))
    except CheckersError as error:
        tray.refuse(str(file), error)


def _items(project: Project) -> dict[str, Item]:
    return {
        key: Item(*(getattr(item, field) for field in Item._fields))
        for key, item in site_items(project, _warn).items()
    }


def _report(done: Results) -> str:
    parts = [_lessons(done)] if done.pupils else []
    return "\n\n".join("\n".join(lines) for lines in (*parts, *map(_test, done.tests)))


def _lessons(done: Results) -> Iterator[str]:
    labels = {key: printable(f"{item.place}: {item.text}") for key, item in done.items.items()}
    for key, found in (tried := done.tried()).items():
        yield labels[key]
        for outcome, told in OUTCOMES.items():
            if names := [name for name, result in found.items() if result.outcome == outcome]:
                yield f"  {told}: {', '.join(names)}"
    yield from ("",) if tried else ()
    groups, outcomes = done.groups(), done.outcomes()
    headings = [f"{group.variant} {group.kind}s".strip().capitalize() for group in groups]
    headings += (h for each, h in zip(OUTCOMES, _HEADINGS, strict=True) if each in outcomes)
    rows = [["Pupil", *headings]]
    for pupil in done.pupils:
        shares = ("{} of {}".format(*done.share(pupil, group)) for group in groups)
        counts = done.counts(pupil)
        rows.append([pupil.name, *shares, *(str(counts[outcome]) for outcome in outcomes)])
    yield from _columns(rows)
    yield from _most_missed(done.misses(), labels)
    if count := len(done.unknown):
        yield ""
        yield f"Items that are not on this site, or have changed, and are not counted: {count}"


def _test(test: Test) -> Iterator[str]:
    yield f"Test: {test.title}"
    labels = {key: f"{n}. {label}" for n, (key, label) in enumerate(test.labels.items(), 1)}
    for key, label in labels.items():
        yield label
        marks = [(a.mark, _who(s)) for s in test.sittings for a in s.answers if a.item == key]
        for mark in MARKS:
            if names := [name for own, name in marks if own == mark]:
                yield f"  {mark}: {', '.join(names)}"
    yield ""
    scores = ([_who(each), f"{each.score} of {len(each.answers)}"] for each in test.sittings)
    yield from _columns([["Pupil", "Score"], *scores])
    yield from _most_missed(test.misses(), labels)


def _who(sitting: Sitting) -> str:
    told = {"retake": f" (retake, sitting {sitting.number})", "again": " (retake or namesake)"}
    return sitting.name + told.get(sitting.standing, "")


def _columns(rows: Sequence[Iterable[str]]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def _most_missed(misses: Sequence[Miss], labels: dict[str, str]) -> Iterator[str]:
    yield ""
    yield "Missed most, of those who tried:" if misses else "Nothing was missed."
    for key, missed, tried in misses[:MOST_MISSED]:
        yield f"  {missed} of {tried}: {labels[key]}"
