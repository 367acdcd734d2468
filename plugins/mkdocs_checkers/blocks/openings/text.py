"""A set's lines as text: for paper, for a reader without scripts, and for a coach's results."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape

from checkers_rules import Position
from checkers_rules.protocol.repertoires import Styled, comment_of, sequel_of
from checkers_rules.teaching.repertoire import Branch, Repertoire


def route_text(lines: Repertoire, position: Position) -> str:
    """The moves that lead to a position."""
    route = lines.route(position)
    counted = lines.counted[position] - len(route)
    return " ".join(_numbered(route, counted, 0))


def lines_html(lines: Repertoire, styled: Styled) -> str:
    """Each line from its start. The moves that it shares with the one above have no comments."""
    rows: list[list[str]] = []
    last = None
    for branch in lines.walk():
        counted = lines.counted[branch.before]
        if not last or lines.way_in.get(branch.before) is not last:
            rows.append([_lead(lines, branch, styled)])
        told = [branch, *(sequel_of(branch) if lines.avoids(branch) else ())]
        for ply, each in enumerate(told, counted):
            opens = rows[-1] == [""] or rows[-1][-1].endswith("</span>")
            [move] = _numbered([each], ply, 0 if opens else None)
            nodes = lines.notes_on(each)
            rows[-1] += [f"<b>{move}</b>", *_comment(comment_of(nodes, styled))]
        last = branch
    listed = "\n".join(f"<li>{' '.join(filter(None, row))}</li>" for row in rows)
    return f'<ol class="ck-written">{listed}</ol>'


def _lead(lines: Repertoire, branch: Branch, styled: Styled) -> str:
    """What stands before the first move that is a line's own."""
    route = lines.route(branch.before)
    start = route[0].before if route else branch.before
    parts = [] if start == Position.start(start.variant) else [f"<code>{start.fen()}</code>"]
    if lines.branches[start][0] is branch:
        parts += _comment(comment_of(lines.setups[start], styled))
    return " ".join(filter(None, (*parts, escape(route_text(lines, branch.before)))))


def _comment(html: str) -> list[str]:
    return [f'<span class="ck-comment">{html}</span>'] if html else []


def _numbered(branches: Iterable[Branch], counted: int, opening: int | None) -> Iterator[str]:
    """A reply has its number only at the place `opening`."""
    for place, branch in enumerate(branches):
        turn, reply = divmod(counted + place, 2)
        number = f"{turn + 1}{'...' if reply else '.'}\xa0"
        yield f"{number * (place == opening or not reply)}{branch.move}{branch.mark}"
