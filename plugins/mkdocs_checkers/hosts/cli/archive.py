"""What the commands that go through a file of games share: reading it, the cores and progress."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple, TypeVar

import click

from checkers_rules import CheckersError
from checkers_rules.pdn import Record
from checkers_rules.reading import read_each

from ...faults import Fault, faults_in
from .pages import content_of

Found = TypeVar("Found")
Command = TypeVar("Command", bound=Callable[..., None])


class Archive(NamedTuple):
    """A file of games, which is read a game at a time."""

    content: bytes
    numbers: list[int]
    """The places in it of the sound games."""
    faulty: bool

    def each(
        self, work: Callable[[Record], Found], label: str, jobs: int | None
    ) -> Iterator[Found]:
        """What `work` makes of each sound game, in order."""
        games = (game for found in read_each(self.content) for game in found.games)
        # Only this process answers Ctrl+C, or each of the others would print a traceback.
        with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            _show(label, 0, len(self.numbers))
            # The pool takes a game only when its pipe has room.
            for done, found in enumerate(pool.imap(work, (g for g in games if not g.errors)), 1):
                _show(label, done, len(self.numbers))
                yield found

    def write(self, text: str, output: Path) -> None:
        """Exits with 1 afterwards if a game was left out."""
        try:
            with click.open_file(output, "wb") as file:
                file.write(text.encode())
        except OSError as error:
            raise click.FileError(str(output), error.strerror) from error
        if self.faulty:
            click.echo("The games with those faults are left out.", err=True)
            raise SystemExit(1)


def archive_options(command: Command) -> Command:
    options: Sequence[Callable[[Command], Command]] = (
        click.argument(
            "file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(dir_okay=False, writable=True, allow_dash=True, path_type=Path),
            default="-",
            help="Write to this file, not to standard output.",
        ),
        click.option("--jobs", type=click.IntRange(1, 256), help="How many cores to use (all)."),
    )
    for option in options:
        command = option(command)
    return command


def read_archive(file: Path, output: Path) -> Archive:
    """Report the faults of `file`, and refuse before any work if nothing could come of it."""
    piped = str(file) == "-"
    if not piped and output.exists() and output.samefile(file):
        raise click.UsageError(f"{output} is the file that is read; write to another")
    if not output.parent.is_dir():
        raise click.UsageError(f"there is no folder {output.parent} to write into")
    try:
        content = sys.stdin.buffer.read() if piped else content_of(file)
    except CheckersError as error:
        raise click.ClickException(Fault(0, str(error)).report(str(file))) from error
    sound, faulty = list[bool](), False
    for found in read_each(content):
        sound += (not game.errors for game in found.games)
        faulty |= bool(found.flaws)
        for fault in faults_in(found):
            click.echo(fault.report(str(file)), err=True)
    if not any(sound):
        raise click.ClickException(f"{file} holds no game that can be played through")
    return Archive(content, [number for number, kept in enumerate(sound, 1) if kept], faulty)


def _show(label: str, done: int, total: int) -> None:
    """One line on a terminal. A log gets a line for each twentieth."""
    text = f"{label}: {done} of {total} games"
    if sys.stderr.isatty():
        click.echo(f"\r{text}", nl=done == total, err=True)
    elif 20 * done // total > 20 * (done - 1) // total:
        click.echo(text, err=True)
