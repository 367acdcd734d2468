"""Commands that draw a position, or a line of moves."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from importlib.util import find_spec
from typing import Any

import click

from checkers_rules import CheckersError, Move, Position, Side, Variant
from checkers_rules.reading import read_paste
from checkers_rules.reading.plies import plies_to, read_moment

from ...blocks.items import plain
from ...board import Board
from ...faults import cited
from ...pictures.svg import board_svg
from .pages import check_output
from .positions import POSITION_HELP, main_line
from .sources import blaming, encoding_option, source_named
from .subjects import subject_of
from .variant import variant_option

Line = list[tuple[Move | None, Position]]

_MOST_PLIES = 300  # With the largest size, these frames take about 300 MB while they are written.
_HELP = f"{POSITION_HELP} A page's fence is drawn with its top, arrows, marks, numbers and caption."
_OPTIONS = (
    click.option("-o", "--output", type=click.Path(dir_okay=False), help="Write to this file."),
    encoding_option,
    variant_option,
    click.option("--numbers/--no-numbers", default=None, help="Number the squares, or do not."),
    click.option("--flip/--no-flip", default=None, help="Put White, or Black, at the top."),
    click.option("--ply", metavar="PLY", help='Stop after so many plies, or as in "7. 11-15".'),
    click.option("--game", type=click.IntRange(1, 10**9), help="Which game, or board of a page."),
)


def _options(command: Callable[..., None]) -> Callable[..., None]:
    return reduce(lambda command, option: option(command), _OPTIONS, command)


def _size(usual: int, largest: int) -> Callable[..., Any]:
    told = f"The board's width and height in pixels ({usual})."
    return click.option("--size", type=click.IntRange(128, largest), default=usual, help=told)


@click.command(epilog=_HELP)
@click.argument("position", default="start")
@_options
def svg(position: str, output: str | None, **options: Any) -> None:
    """Draw a position as an SVG picture."""
    check_output(output, ".svg", position)
    _write(output, board_svg(_still(position, options)).encode())


@click.command(epilog=_HELP)
@click.argument("position", default="start")
@_options
@_size(768, 4096)
def png(position: str, size: int, output: str | None, **options: Any) -> None:
    """Draw a position as a PNG picture. It needs the "images" extra."""
    board = _still(position, options)
    _check_ready(output, ".png", position)
    from ...pictures.raster import board_png

    _write(output, board_png(board, size))


@click.command()
@click.argument("source", metavar="GAME")
@click.argument("moves", nargs=-1)
@_options
@_size(384, 800)
@click.option(
    "--seconds", type=click.FloatRange(0.1, 20), default=1.0, help="How long each move stays (1)."
)
def gif(
    source: str,
    moves: tuple[str, ...],
    size: int,
    seconds: float,
    output: str | None,
    **options: Any,
) -> None:
    """Draw a line of at most 300 plies as an animated GIF. It needs the "images" extra.

    GAME is a game or a position: as text, in a file, or - for standard input. MOVES go on from
    its end, as in: checkers gif start 11-15 22-18 15x22 -o exchange.gif
    """
    board, line = _chosen(source, "GAME", **options)
    line += _played(line[-1][1], " ".join(moves)) if moves else []
    if len(line) == 1:
        raise click.UsageError("there are no moves to show; add some, or use `checkers png`")
    if len(line) - 1 > _MOST_PLIES:
        raise click.UsageError(f"the line has {len(line) - 1} plies; the limit is {_MOST_PLIES}")
    _check_ready(output, ".gif", source)
    from ...pictures.raster import line_gif

    _write(output, line_gif(line, board, size, seconds))


def _still(argument: str, options: dict[str, Any]) -> Board:
    """A game stands for its last position, unless its fence or `--ply` names another."""
    board, line = _chosen(argument, "POSITION", **options)
    position = line[board.opens if board.opens and options["ply"] is None else -1][1]
    return replace(board, drawn=position, turn=board.turn and position.turn)


def _chosen(
    argument: str,
    parameter: str,
    game: int | None,
    ply: str | None,
    flip: bool | None,
    numbers: bool | None,
    encoding: str | None,
    variant: Variant,
) -> tuple[Board, Line]:
    """How the board looks, with a caption of plain words, and its line as far as `ply`."""
    with blaming(parameter):
        board, record = subject_of(source_named(argument, encoding, variant), game)
    line = main_line(record)
    if ply is not None:
        with blaming("--ply"):
            line = line[: plies_to(read_moment(ply), record) + 1]
    if flip is not None:
        board = replace(board, top=Side.WHITE if flip else Side.BLACK)
    numbers = board.numbers if numbers is None else numbers
    return replace(board, numbers=numbers, caption=plain(board.caption)), line


def _played(start: Position, moves: str) -> Line:
    with blaming("MOVES"):
        record, *others = read_paste(f'[FEN "{start.fen()}"] {moves}', variant=start.variant)
        line = main_line(record)
        if others or line[0][1] != start or len(line) == 1:
            raise CheckersError(f"{cited(moves)} is not one line of moves from {start.fen()}")
    return line[1:]


def _check_ready(output: str | None, ending: str, source: str) -> None:
    if not find_spec("PIL"):
        raise click.ClickException('this needs Pillow: pip install "mkdocs-checkers[images]"')
    if output in (None, "-") and sys.stdout.isatty():
        raise click.UsageError(f"a terminal cannot show the picture; add -o board{ending}")
    check_output(output, ending, source)


def _write(output: str | None, picture: bytes) -> None:
    try:
        with click.open_file(output or "-", "wb") as file:
            file.write(picture)
    except OSError as error:
        cause = f"cannot write {cited(output or '-')}: {error.strerror}"
        raise click.ClickException(cause) from error
