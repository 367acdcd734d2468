"""What a command is given to read: a file, standard input or the text itself, and its encoding."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import click

from checkers_rules import CheckersError, Position, Variant
from checkers_rules.text import encoding_name, text_of

from ...faults import cited
from ..folder import read_file


class Source(NamedTuple):
    text: str
    variant: Variant
    """Its game, unless the text names another."""
    file: Path | None = None


def source_named(argument: str, encoding: str | None, variant: Variant) -> Source:
    if argument == "start":
        return Source(Position.start(variant).fen(), variant)
    if argument == "-":
        return Source(text_of(sys.stdin.buffer.read(), encoding), variant)
    if os.path.isfile(argument):  # noqa: PTH113 (pathlib raises on a name that is too long)
        return Source(text_of(read_file(Path(argument)), encoding), variant, Path(argument))
    if re.fullmatch(r"[^\n]+\.[A-Za-z]{2,8}", argument):
        raise CheckersError(f"there is no file {cited(argument)}")
    return Source(text_of(argument), variant)


@contextmanager
def blaming(parameter: str) -> Iterator[None]:
    """Whatever the rules refuse meanwhile is a wrong value of `parameter`."""
    try:
        yield
    except CheckersError as error:
        cause = str(error)
        if fitting := re.search(r'"variant: (\w+)"', cause):  # There may be no fence to add it to.
            cause += f"\nOr give the command --variant {fitting[1]}"
        raise click.BadParameter(cause, param_hint=parameter) from error


def _checked(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    with blaming("--encoding"):
        return None if name is None else encoding_name(name)


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_checked,
    is_eager=True,  # Arguments are read by it.
    help="That of the file, such as windows-1250, unless it is Unicode, Western or Russian.",
)
