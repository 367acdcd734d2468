"""What a picture is of: one of a text's games or boards, looking as its fence says."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import click

from checkers_rules import CheckersError
from checkers_rules.pdn import Record
from checkers_rules.reading import FENCE_LINE, read_each, read_paste

from ...blocks.diagram.read import LOOKS
from ...board import Board
from ...page.read import read_page
from .project import Project, project_of
from .sources import Source

Subject = tuple[Board, Record]

_LOOK = re.compile(rf"^\s*(?:{'|'.join(LOOKS)})\s*:", re.IGNORECASE | re.MULTILINE)


def subject_of(source: Source, number: int | None) -> Subject:
    """The game or board of that `number`, counted from 1, or else the first."""
    wanted = number or 1
    subjects = _on_page(source, wanted) or _games(source, wanted)
    if len(subjects) < wanted:
        raise CheckersError(f"there is no game {wanted}; the last is {len(subjects)}")
    if len(subjects) > 1 and not number:
        click.echo("There are several games here. This is the first; --game picks one.", err=True)
    if errors := subjects[wanted - 1][1].errors:
        raise errors[0]
    return subjects[wanted - 1]


def _games(source: Source, wanted: int) -> list[Subject]:
    pasted = partial(read_paste, source.text, variant=source.variant)
    games = (game for found in read_each(source.text, source.variant) for game in found.games)
    records = pasted(most=2) if wanted == 1 else list(islice(games, wanted))
    return [(Board(each.root.position, each.turn), each) for each in records or pasted()]


def _on_page(source: Source, wanted: int) -> list[Subject]:
    """None if the text has neither fences nor a fence's options."""
    lines, added = source.text.split("\n"), 0
    if not FENCE_LINE.search(source.text):
        if not _LOOK.search(source.text):
            return []
        has_moves = read_paste(source.text, most=1, variant=source.variant)[0].mainline()
        lines, added = ["```pdn" if has_moves else "```checkers", *lines, "```"], 1
    return _in_fences(lines, source, wanted, added)


def _in_fences(lines: Sequence[str], source: Source, wanted: int, added: int) -> list[Subject]:
    file = source.file or Path("-")
    project = project_of(file.parent) or Project(file.parent, file.parent)
    front = project.front_matter(file, source.text, source.variant)
    for fault in front.faults:
        raise CheckersError(f"line {fault.line + 1}: {fault.cause}")
    with project.reading(file) as (_, folder):
        page = read_page(lines, folder, variant=front.variant)
    found = [(fence.start, each) for fence, block in page.blocks for each in block.pictured]
    # A fence that cannot be read may be the one that is meant, and would change the count.
    reach = found[wanted - 1][0] if len(found) >= wanted else len(lines)
    for fault in page.loose_faults:
        if (fault.file or fault.line <= reach) and not fault.skipped:
            place = f"{fault.file}, line" if fault.file else "line"
            number = fault.line + 1 - (0 if fault.file else added)
            raise CheckersError(f"{place} {max(number, 1)}: {fault.cause}")
    return [each for _, each in found]
