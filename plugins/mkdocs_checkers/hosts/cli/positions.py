"""Commands that take one position."""

from __future__ import annotations

from collections.abc import Callable

import click

from checkers_rules import CheckersError, Move, Position, Side
from checkers_rules.diagram import write_diagram
from checkers_rules.engine import rank_moves
from checkers_rules.game import outcome_of
from checkers_rules.pdn import Record
from checkers_rules.protocol.positions import describe_outcome
from checkers_rules.reading import read_paste
from checkers_rules.teaching.coach import tell_value, tell_verdict

from ...locales import catalogue
from .sources import blaming, encoding_option, source_named
from .variant import variant_option

POSITION_HELP = """POSITION is a FEN such as B:W18,K30:B12,14, or a file that holds a FEN, a diagram
or a game, or - to read one of those from standard input. The default is the opening position."""


def _position(context: click.Context, _argument: click.Parameter, value: str) -> Position:
    with blaming("POSITION"):
        source = source_named(value, context.params.pop("encoding"), context.params.pop("variant"))
        record, *others = read_paste(source.text, most=2, variant=source.variant)
    if others:
        click.echo("There are several games here. This is the first.", err=True)
    return main_line(record)[-1][1]


def main_line(record: Record) -> list[tuple[Move | None, Position]]:
    """Each position, with the move that led to it, if one did."""
    return [(node.move, node.position) for node in record.root.onward()]


def position_argument(command: Callable[..., None]) -> Callable[..., None]:
    argument = click.argument("position", default="start", callback=_position)
    return variant_option(encoding_option(argument(command)))


@click.command(epilog=POSITION_HELP)
@position_argument
@click.option("--flip", is_flag=True, help="Put White at the top.")
def show(position: Position, flip: bool) -> None:
    """Print a position as a diagram that the plugin reads back."""
    click.echo(write_diagram(position, Side.WHITE if flip else Side.BLACK))


@click.command(epilog=POSITION_HELP)
@position_argument
@click.option("--fen", is_flag=True, help="Follow each move with the position that it leads to.")
def moves(position: Position, fen: bool) -> None:
    """List the legal moves of a position, one on each line."""
    for move in position.legal_moves():
        click.echo(f"{move}\t{position.play(move)}" if fen else str(move))
    if outcome := outcome_of(position):
        click.echo(catalogue().told(describe_outcome(outcome)["news"]), err=True)


@click.command(epilog=POSITION_HELP)
@position_argument
@click.option(
    "--seconds", type=click.FloatRange(0.01, 3600), default=2.0, help="How long to think (2)."
)
def analyse(position: Position, seconds: float) -> None:
    """Give each legal move's value and best line.

    Values are in men for the side to move, or exact, in plies, where the result is known.
    """
    if outcome := outcome_of(position):
        click.echo(catalogue().told(describe_outcome(outcome)["news"]))
        return
    try:
        *_, ranking = filter(None, rank_moves(position, seconds=seconds))
    except CheckersError as error:
        raise click.ClickException(str(error)) from error
    click.echo(catalogue().told(tell_verdict(position, ranking)))
    for each in ranking:
        value, line = catalogue().told(tell_value(each)), " ".join(map(str, each.line[:12]))
        click.echo(f"{each.move!s:<10} {value:>12}  {line}")
