"""The `checkers` command."""

from __future__ import annotations

import io
import logging
import sys

import click

from ...progress import log
from .annotate import annotate
from .assets import assets
from .catalogue import catalogue
from .check import check
from .html import html
from .new import new
from .pictures import gif, png, svg
from .positions import analyse, moves, show
from .puzzles import puzzles
from .results import results


@click.group(
    commands=[
        check,
        show,
        moves,
        html,
        svg,
        png,
        gif,
        analyse,
        annotate,
        puzzles,
        results,
        new,
        catalogue,
        assets,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="mkdocs-checkers")
def main() -> None:
    """Tools for writing about checkers and draughts."""
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    # Messages quote the author, and redirected output on Windows is not UTF-8.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
