"""What the commands that go through a file of games share: reading it, the cores and progress."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

import click

from checkers_rules import CheckersError, Variant
from checkers_rules.pdn import Record
from checkers_rules.reading import read_each
from checkers_rules.text import in_utf8

from ...faults import Fault, doubts_in, faults_in
from ...progress import Count, progress
from ..workers import spread
from .pages import content_of, write_to
from .sources import encoding_option
from .variant import variant_option

Found = TypeVar("Found")
Command = TypeVar("Command", bound=Callable[..., None])


class Archive(NamedTuple):
    """A file of games, which is read a game at a time."""

    content: bytes
    numbers: list[int]
    """The places in it of the sound games."""
    faulty: bool
    variant: Variant
    """That of the games whose tags name none."""

    def each(
        self, work: Callable[[Record], Found], label: str, jobs: int | None
    ) -> Iterator[Found]:
        """What `work` makes of each sound game, in order."""
        readings = read_each(self.content, variant=self.variant)
        games = (game for found in readings for game in found.games)
        count = Count(len(self.numbers))
        with progress(label, count):
            for found in spread(work, ((game,) for game in games if not game.errors), jobs):
                count.done += 1
                yield found
        click.echo(f"{label}: {count.done} of {count.total} games done", err=True)

    def write(self, text: str, output: Path) -> None:
        """Exits with 1 afterwards if a game was left out."""
        write_to(output, text.encode())
        if self.faulty:
            click.echo("The games with those faults are left out.", err=True)
            raise SystemExit(1)


def archive_options(command: Command) -> Command:
    source = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
    target = click.Path(dir_okay=False, writable=True, allow_dash=True, path_type=Path)
    told = "Write to this file, not to standard output."
    output = click.option("-o", "--output", type=target, default="-", help=told)
    jobs = click.option("--jobs", type=click.IntRange(1, 256), help="How many cores to use (all).")
    return jobs(
        output(encoding_option(variant_option(click.argument("file", type=source)(command))))
    )


def read_archive(file: Path, output: Path, encoding: str | None, variant: Variant) -> Archive:
    """Report the faults of `file`, and refuse before any work if nothing could come of it."""
    piped = str(file) == "-"
    if not piped and output.exists() and output.samefile(file):
        raise click.UsageError(f"{output} is the file that is read; write to another")
    if not output.parent.is_dir():
        raise click.UsageError(f"there is no folder {output.parent} to write into")
    try:
        content = in_utf8(sys.stdin.buffer.read() if piped else content_of(file), encoding)
    except CheckersError as error:
        raise click.ClickException(Fault(0, str(error)).report(str(file))) from error
    sound, faulty = list[bool](), False
    with progress(f"Reading {file}", bar=False):
        for found in read_each(content, variant=variant):
            sound += (not game.errors for game in found.games)
            faulty |= bool(found.flaws)
            doubts = (doubt for game in found.games for doubt in doubts_in(game))
            for fault in (*faults_in(found), *doubts):
                click.echo(fault.report(str(file)), err=True)
    if not any(sound):
        raise click.ClickException(f"{file} holds no game that can be played through")
    numbers = [number for number, kept in enumerate(sound, 1) if kept]
    return Archive(content, numbers, faulty, variant)
