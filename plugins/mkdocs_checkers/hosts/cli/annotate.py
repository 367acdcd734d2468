"""`checkers annotate`: the engine's marks and better lines, as PDN."""

from __future__ import annotations

from functools import partial, reduce
from pathlib import Path

import click

from checkers_rules import Game, Variant
from checkers_rules.pdn import Node, Record, write_game
from checkers_rules.phrases import phrase
from checkers_rules.teaching.annotation import CAREFUL_NODES, annotate_game
from checkers_rules.teaching.coach import Mistake, tell_mistake

from ...locales import catalogue
from .archive import archive_options, read_archive

_ANNOTATOR = "mkdocs-checkers engine"
_BLUNDER = 200
_BETTER_PLIES = 7


@click.command()
@archive_options
@click.option(
    "--nodes",
    type=click.IntRange(100, 10_000_000),
    default=CAREFUL_NODES,
    help=f"Positions to search at each suspect move ({CAREFUL_NODES:,}).",
)
def annotate(
    file: Path, output: Path, jobs: int | None, encoding: str | None, variant: Variant, nodes: int
) -> None:
    """Mark the mistakes in a file of games, and add a better line for each.

    The file's own comments, marks and variations are kept.

    \b
    Example:
      checkers annotate club.pdn -o annotated.pdn
    """
    archive = read_archive(file, output, encoding, variant)
    games = archive.each(partial(_annotated, nodes=nodes), "Annotating", jobs)
    archive.write("\n".join(games), output)


def _annotated(record: Record, nodes: int) -> str:
    # Wherever the main line sets up a new position, a game of its own starts.
    for start in (node for node in record.root.onward() if not node.move):
        game, line = Game.from_moves(start.position, start.moves()), start.onward()
        for ply, mistake in _mistakes(game, nodes).items():
            _mark(line[ply], mistake)
    credit = record.tags.get("Annotator", "").strip("? ")
    if _ANNOTATOR not in credit:
        record.tags["Annotator"] = f"{credit}; {_ANNOTATOR}" if credit else _ANNOTATOR
    return write_game(record)


def _mistakes(game: Game, nodes: int) -> dict[int, Mistake]:
    review = annotate_game(game, nodes)
    try:
        while True:
            next(review)
    except StopIteration as end:
        return dict(end.value.mistakes)


def _mark(before: Node, mistake: Mistake) -> None:
    """Mark the move after `before`. What is there already stays, and is not added again."""
    played, words = before.children[0], catalogue()
    if not played.annotation and not set(played.nags) & set(range(1, 7)):
        played.annotation = "??" if mistake.cost >= _BLUNDER else "?"
    if (said := words.told(tell_mistake(before.position, mistake))) not in played.comment:
        played.comment = f"{played.comment} {said}".strip()
    if all(child.move != mistake.best.move for child in before.children):
        reduce(Node.add, mistake.best.line[:_BETTER_PLIES], before)
        before.children[-1].intro = words.told(phrase("html.engine-prefers"))
