"""`checkers results`: how a class did, from the files that its pupils exported."""

from __future__ import annotations

import csv
import io
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from checkers_rules import CheckersError

from .exports import Export, Pupil, Result, pupils_in, read_export
from .items import IN_SETS, Item, site_items
from .pages import children, is_folder, write_to
from .project import Project, project_in, read_project
from .spreadsheet import as_text, printable

_MOST_MISSED = 10
_SOLVED = {
    "clean": "solved",
    "guessed": "solved after other tries",
    "hinted": "solved with a hint",
    "missed": "solved after a miss",
}
_UNSOLVED = "not solved"
_OUTCOMES = (*_SOLVED.values(), _UNSOLVED)
_HEADINGS = "Clean", "After other tries", "With a hint", "After a miss", "Not solved"
_COLUMNS = "pupil", "page", "place", "kind", "item", "result", "attempts", "answer", "id"
_UNKNOWN = "", "", "unknown", ""
_NOT_TRIED = "not tried", 0, ""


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
    """Say who solved what, and what was missed most, from pupils' exports or folders of them.

    A file that is not an export is named, the rest are read, and the exit code is 1.

    \b
    Examples:
      checkers results class/
      checkers results class/ -o class.csv
    """
    project = _project(site)
    written = output and os.path.realpath(output)
    found = {os.path.realpath(file): file for path in files for file in _files(path)}
    exports = []
    for real, file in list(found.items()):
        try:
            exports.append(_read(file))
        except CheckersError as error:
            if real == written:  # The last run's table may lie among the exports.
                del found[real]
            else:
                _warn(f"{file}: not an export: {error}")
        else:
            if real == written:
                raise click.UsageError(f"{file} is a pupil's export; write to another file")
    if not exports:
        raise click.ClickException("there is no export among those files")
    items = site_items(project, _warn)
    originals = {other: key for key, item in items.items() for other in item.translations}
    pupils = _pupils([export.under(originals) for export in exports], by_name)
    retired = {key for key, item in items.items() if item.retired}
    items = {key: item for key, item in items.items() if key not in retired}
    private = {key for export in exports for key in export.own_cards} - items.keys()
    pupils = [pupil.without(retired | private) for pupil in pupils]
    if tabular or (output and output.suffix.lower() == ".csv"):
        # Without a BOM, Excel takes a file for the system's own encoding.
        write_to(output, _table(pupils, items).encode("utf-8-sig" if output else "utf-8"))
    elif output:
        write_to(output, "".join(f"{line}\n" for line in _report(pupils, items)).encode())
    else:
        click.echo("\n".join(_report(pupils, items)))
    if len(exports) < len(found):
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


def _read(file: Path) -> Export:
    export = read_export(file)
    if export.damaged:
        _warn(f"{file}: damaged records that are left out: {export.damaged}")
    return export


def _pupils(exports: Sequence[Export], by_name: bool) -> list[Pupil]:
    first: dict[frozenset[tuple[str, float]], Export] = {}
    for export in exports:
        same = first.setdefault(frozenset(export.moments), export)
        if export.moments and same.owner != export.owner:
            _warn(
                f"{same.file}, {export.file}: the same attempts under two names; both are counted"
            )
    namesakes = list(pupils_in(exports, by_name))
    for pupils in namesakes:
        if len(pupils) > 1 and any(pupil.name != str(pupil.files[0]) for pupil in pupils):
            names = ", ".join(pupil.name for pupil in pupils)
            _warn(f"{names}: counted apart, as they share no attempt; --by-name joins them")
        for pupil in pupils:
            if len(pupil.files) > 1:
                _warn(f"{', '.join(map(str, pupil.files))}: counted as one pupil, {pupil.name}")
    return [pupil for pupils in namesakes for pupil in pupils]


def _outcome(result: Result) -> str:
    return _SOLVED[result.grade] if result.solved else _UNSOLVED


def _report(pupils: Sequence[Pupil], items: Mapping[str, Item]) -> Iterator[str]:
    tried = {
        item: {pupil.name: pupil.results[key] for pupil in pupils if key in pupil.results}
        for key, item in items.items()
    }
    tried = {item: found for item, found in tried.items() if found}
    for item, found in tried.items():
        yield printable(f"{item.place}: {item.text}")
        for outcome in _OUTCOMES:
            if names := [name for name, result in found.items() if _outcome(result) == outcome]:
                yield f"  {outcome}: {', '.join(names)}"
    yield from ("",) if tried else ()
    yield from _totals(pupils, items)
    yield ""
    yield from _most_missed(tried)
    if gone := {key for pupil in pupils for key in pupil.results} - items.keys():
        yield ""
        yield f"Items that are not on this site, or have changed, and are not counted: {len(gone)}"


def _totals(pupils: Sequence[Pupil], items: Mapping[str, Item]) -> Iterator[str]:
    sets = {"Lessons": {key for key, item in items.items() if item.kind not in IN_SETS}}
    for kind in IN_SETS:
        sets |= _by_game(kind, pupils, items)
    sets = {name: keys for name, keys in sets.items() if keys}
    headings = dict(zip(_OUTCOMES, _HEADINGS, strict=True))
    if all(_outcome(each) != _SOLVED["guessed"] for p in pupils for each in p.results.values()):
        del headings[_SOLVED["guessed"]]
    rows = [["Pupil", *sets, *headings.values()]]
    for pupil in pupils:
        solved = {key for key, result in pupil.results.items() if _counts(result, items.get(key))}
        counts = Counter(_outcome(each) for key, each in pupil.results.items() if key in items)
        spared = {key for key, item in items.items() if item.optional} - solved
        shares = (f"{len(solved & keys)} of {len(keys - spared)}" for keys in sets.values())
        rows.append([pupil.name, *shares, *(str(counts[outcome]) for outcome in headings)])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def _counts(result: Result, item: Item | None) -> bool:
    """An opening is to be known by heart, so it counts only while it is."""
    return result.known if item and item.kind == "opening" else result.solved


def _by_game(kind: str, pupils: Sequence[Pupil], items: Mapping[str, Item]) -> dict[str, set[str]]:
    """By their headings, those of the games that anyone has tried, or else of the site's first."""
    games: dict[str, set[str]] = {}
    for key, item in items.items():
        if item.kind == kind:
            games.setdefault(f"{item.variant} {kind}s".strip().capitalize(), set()).add(key)
    tried = {key for pupil in pupils for key in pupil.results}
    return {name: keys for name, keys in games.items() if keys & tried} or dict(
        [*games.items()][:1]
    )


def _most_missed(tried: Mapping[Item, Mapping[str, Result]]) -> Iterator[str]:
    misses = Counter(
        item
        for item, found in tried.items()
        for result in found.values()
        if result.grade == "missed" or not result.solved
    )
    yield "Missed most, of those who tried:" if misses else "Nothing was missed."
    for item, count in misses.most_common(_MOST_MISSED):
        yield "  " + printable(f"{count} of {len(tried[item])}: {item.place}: {item.text}")


def _table(pupils: Sequence[Pupil], items: Mapping[str, Item]) -> str:
    rows = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(_COLUMNS)
    for pupil in pupils:
        # A set has thousands of puzzles, so only those that were tried have a row.
        asked = [
            key for key, item in items.items() if item.kind != "puzzle" or key in pupil.results
        ]
        for key in (*asked, *sorted(pupil.results.keys() - items.keys())):
            item, result = items.get(key), pupil.results.get(key)
            about = (item.page, item.place, item.kind, item.text) if item else _UNKNOWN
            done = (_outcome(result), result.attempts, result.chosen) if result else _NOT_TRIED
            cells = (pupil.name, *about, *done, key)
            rows.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue()
