"""`checkers puzzles`: the proved shots of a file of games, as a puzzle set."""

from __future__ import annotations

import csv
import io
from pathlib import Path

import click

from checkers_rules import Position, Variant
from checkers_rules.pdn import Record
from checkers_rules.protocol.studies import title_of
from checkers_rules.puzzles import Puzzle, difficulty_of, rating_of, shots_along

from ...locales import catalogue
from .archive import archive_options, read_archive
from .spreadsheet import as_text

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
    found: dict[Position, tuple[int, Puzzle, str]] = {}
    for number, (title, along) in zip(archive.numbers, shots, strict=True):
        for move, puzzle in along:
            rating = rating_of(start := puzzle.exercise.start, puzzle.solution)
            found.setdefault(start, (rating, puzzle, f"{title or f'Game {number}'}, move {move}"))
    if not found:
        raise click.ClickException(f"no shot is proved in the games of {file}")
    click.echo(f"Puzzles found: {len(found)}", err=True)
    ranked = sorted(found.values(), key=lambda each: each[0])
    archive.write(_table(ranked, "," if output.suffix.lower() == ".csv" else "\t"), output)


def _shots(record: Record) -> tuple[str, list[tuple[int, Puzzle]]]:
    """A game's title, if it has one, and its shots with the numbers of their moves."""
    shots = shots_along(record.root.position.along(record.mainline()))
    along = [((record.root.counted + ply) // 2 + 1, puzzle) for ply, puzzle in shots]
    return catalogue().told(title) if (title := title_of(record)) else "", along


def _table(found: list[tuple[int, Puzzle, str]], delimiter: str) -> str:
    rows = csv.writer(text := io.StringIO(), delimiter=delimiter, lineterminator="\n")
    rows.writerow(_HEADER)
    for rating, puzzle, source in found:
        start, _, depth = puzzle.exercise
        level = difficulty_of(rating)
        rows.writerow((start.fen(), puzzle.goal, depth, level, puzzle.theme, as_text(source)))
    return text.getvalue()
