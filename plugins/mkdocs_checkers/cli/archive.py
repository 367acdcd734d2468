"""What the commands that go through a file of games share: reading it, the cores and progress."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple, TypeVar

import click

from checkers_rules import CheckersError
from checkers_rules.pdn import Record
from checkers_rules.reading import read

from ..diagnostics import Fault, faults_in
from .pages import content_of

Found = TypeVar("Found")
Command = TypeVar("Command", bound=Callable[..., None])


class Archive(NamedTuple):
    """The sound games of a file, by their numbers in it."""

    games: dict[int, Record]
    faulty: bool

    def each(self, work: Callable[[Record], Found], label: str, jobs: int | None) -> list[Found]:
        """What `work` makes of each game, in order."""
        found, total = list[Found](), len(self.games)
        # Only this process answers Ctrl+C, or each of the others would print a traceback.
        with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            _show(label, 0, total)
            for each in pool.imap(work, self.games.values()):
                found.append(each)
                _show(label, len(found), total)
        return found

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
        found = read(sys.stdin.buffer.read() if piped else content_of(file))
    except CheckersError as error:
        raise click.ClickException(Fault(0, str(error)).report(str(file))) from error
    for fault in faults_in(found):
        click.echo(fault.report(str(file)), err=True)
    games = {number: game for number, game in enumerate(found.games, 1) if not game.errors}
    if not games:
        raise click.ClickException(f"{file} holds no game that can be played through")
    return Archive(games, bool(found.flaws))


def _show(label: str, done: int, total: int) -> None:
    """One line on a terminal. A log gets a line for each twentieth."""
    text = f"{label}: {done} of {total} games"
    if sys.stderr.isatty():
        click.echo(f"\r{text}", nl=done == total, err=True)
    elif 20 * done // total > 20 * (done - 1) // total:
        click.echo(text, err=True)
