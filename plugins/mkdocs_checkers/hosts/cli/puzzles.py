"""`checkers puzzles`: the proved shots of a file of games, as a puzzle set."""

from __future__ import annotations

import csv
import io
from pathlib import Path

import click

from checkers_rules import Position, Variant
from checkers_rules.classroom.spreadsheet import as_text
from checkers_rules.pdn import Record
from checkers_rules.protocol.studies import title_of
from checkers_rules.puzzles import Puzzle, difficulty_of, shots_along

from ...locales import catalogue
from .archive import archive_options, read_archive

_HEADER = "fen", "goal", "depth", "difficulty", "theme", "source"


@click.command()
@archive_options
def puzzles(
    file: Path, output: Path, jobs: int | None, encoding: str | None, variant: Variant
) -> None:
    """Find the proved shots in a file of games, played or missed, and write a puzzle set.

    The set is a table for the checkers-puzzles block, with the easiest puzzle first.

    \b
    Example:
      checkers puzzles club.pdn -o docs/shots.tsv
    """
    archive = read_archive(file, output, encoding, variant)
    shots = archive.each(_shots, "Searching", jobs)
    found: dict[Position, tuple[Puzzle, str]] = {}
    for number, (title, along) in zip(archive.numbers, shots, strict=True):
        for move, puzzle in along:
            source = f"{title or f'Game {number}'}, move {move}"
            found.setdefault(puzzle.exercise.start, (puzzle, source))
    if not found:
        raise click.ClickException(f"no shot is proved in the games of {file}")
    click.echo(f"Puzzles found: {len(found)}", err=True)
    games = list(dict.fromkeys(start.variant for start in found))
    if len(games) > 1:
        names = ", ".join(map(str, games))
        advice = 'A set holds one game, so divide the table by its column "variant"'
        click.echo(f"{advice}: {names}", err=True)
    ranked = sorted(
        found.values(),
        key=lambda each: (games.index(each[0].exercise.start.variant), each[0].rating),
    )
    # A table says what its game is, so that it is read alike on any page.
    named = not all(each.implied for each in (variant, *games))
    archive.write(_table(ranked, "," if output.suffix.lower() == ".csv" else "\t", named), output)


def _shots(record: Record) -> tuple[str, list[tuple[int, Puzzle]]]:
    """A game's title, if it has one, and its shots with the numbers of their moves."""
    shots = shots_along(record.root.position.along(record.mainline()))
    along = [((record.root.counted + ply) // 2 + 1, puzzle) for ply, puzzle in shots]
    return catalogue().told(title) if (title := title_of(record)) else "", along


def _table(found: list[tuple[Puzzle, str]], delimiter: str, named: bool) -> str:
    rows = csv.writer(text := io.StringIO(), delimiter=delimiter, lineterminator="\n")
    rows.writerow([*_HEADER, *["variant"] * named])
    for puzzle, source in found:
        start, _, depth = puzzle.exercise
        cells = start.fen(), puzzle.goal, depth, difficulty_of(puzzle.rating), puzzle.theme
        rows.writerow([*cells, as_text(source), *[start.variant] * named])
    return text.getvalue()
