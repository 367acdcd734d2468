"""The option that names the game, for a command's files and arguments."""

from __future__ import annotations

from pathlib import Path

import click

from checkers_rules import VARIANTS, Variant
from checkers_rules.variants import AMERICAN

from .project import project_in, project_of


def _chosen(_context: click.Context, _option: click.Parameter, name: str | None) -> Variant:
    if name:
        return VARIANTS[name]
    project = project_in(Path()) or project_of(Path())
    return project.settings().game if project else AMERICAN


GAMES = click.Choice(list(VARIANTS), case_sensitive=False)
variant_option = click.option(
    "--variant",
    type=GAMES,
    metavar="GAME",
    callback=_chosen,
    is_eager=True,  # Arguments are read by it.
    help=f"One of {', '.join(VARIANTS)}. By default, that of the site in this folder, or american.",
)
