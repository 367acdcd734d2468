"""Commands that draw a position, or a line of moves."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TextIO

import click

from checkers_rules import CheckersError, Move, Position, Side
from checkers_rules.reading import read_paste

from ...faults import cited
from ...pictures.svg import position_svg
from .positions import POSITION_HELP, LineType, flip_option, main_line, position_argument

_MOST_PLIES = 300  # With the largest size, these frames take about 300 MB while they are written.

_numbers = click.option("--numbers", is_flag=True, help="Number the squares.")
_output = click.option(
    "-o", "--output", type=click.Path(dir_okay=False), default="-", help="Write to this file."
)


def _size(usual: int, largest: int) -> Callable[..., Any]:
    told = f"The width and height in pixels ({usual})."
    return click.option("--size", type=click.IntRange(128, largest), default=usual, help=told)


@click.command(epilog=POSITION_HELP)
@position_argument
@flip_option
@_numbers
@click.option("-o", "--output", type=click.File("w"), default="-", help="Write to this file.")
def svg(position: Position, flip: bool, numbers: bool, output: TextIO) -> None:
    """Draw a position as an SVG picture."""
    output.write(position_svg(position, Side.WHITE if flip else Side.BLACK, numbers))


@click.command(epilog=POSITION_HELP)
@position_argument
@flip_option
@_numbers
@_size(768, 4096)
@_output
def png(position: Position, flip: bool, numbers: bool, size: int, output: str) -> None:
    """Draw a position as a PNG picture. It needs the "images" extra."""
    _check_ready(output, ".png")
    from ...pictures.raster import position_png

    _write(output, position_png(position, Side.WHITE if flip else Side.BLACK, numbers, size))


@click.command()
@click.argument("game", type=LineType())
@click.argument("moves", nargs=-1)
@flip_option
@_numbers
@_size(384, 800)
@click.option(
    "--seconds", type=click.FloatRange(0.1, 20), default=1.0, help="How long each move stays (1)."
)
@_output
def gif(
    game: list[tuple[Move | None, Position]],
    moves: tuple[str, ...],
    flip: bool,
    numbers: bool,
    size: int,
    seconds: float,
    output: str,
) -> None:
    """Draw a line of at most 300 plies as an animated GIF. It needs the "images" extra.

    GAME is a game or a position: as text, in a file, or - for standard input. MOVES go on from
    its end, as in: checkers gif start 11-15 22-18 15x22 -o exchange.gif
    """
    line = game + _played(game[-1][1], " ".join(moves)) if moves else game
    if len(line) == 1:
        raise click.UsageError("there are no moves to show; add some, or use `checkers png`")
    if len(line) - 1 > _MOST_PLIES:
        raise click.UsageError(f"the line has {len(line) - 1} plies; the limit is {_MOST_PLIES}")
    _check_ready(output, ".gif")
    from ...pictures.raster import line_gif

    _write(output, line_gif(line, Side.WHITE if flip else Side.BLACK, numbers, size, seconds))


def _played(start: Position, moves: str) -> list[tuple[Move | None, Position]]:
    try:
        record, *others = read_paste(f'[FEN "{start.fen()}"] {moves}')
        line = main_line(record)
        if others or line[0][1] != start or len(line) == 1:
            raise CheckersError(f"{cited(moves)} is not one line of moves from {start.fen()}")
    except CheckersError as error:
        raise click.BadParameter(str(error), param_hint="MOVES") from error
    return line[1:]


def _check_ready(output: str, ending: str) -> None:
    if not find_spec("PIL"):
        raise click.ClickException('this needs Pillow: pip install "mkdocs-checkers[images]"')
    if output == "-" and sys.stdout.isatty():
        raise click.UsageError(f"a terminal cannot show the picture; add -o board{ending}")
    if Path(output).suffix.lower() not in ("", ending):  # It might be the very game that was read.
        raise click.UsageError(f"{cited(output)} does not end in {ending}")


def _write(output: str, picture: bytes) -> None:
    try:
        with click.open_file(output, "wb") as file:
            file.write(picture)
    except OSError as error:
        raise click.ClickException(f"cannot write {cited(output)}: {error.strerror}") from error
