"""Moves and runs of squares in inline code, and the boards that they belong to."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

from checkers_rules import CheckersError, Side, Variant
from checkers_rules.diagram.caption import NAMES
from checkers_rules.diagram.glossary import in_english
from checkers_rules.grid import Grid
from checkers_rules.notation import DASH, squares_in
from checkers_rules.reading.fences import Prose

from ..blocks.spans import Span, find_bare_moves, find_spans
from ..board import Board
from ..faults import Fault, cited
from .lines import Lines, Start
from .names import Fit
from .sections import Section, sections_of
from .subject import Subject

_SIDE = "(black|white|red)"
_CUE = re.compile(
    rf"\b{_SIDE}(?:,? \(?(?:is |were |was |had )?to (?:move|play|start)"
    r"|['\u2019]s (?:turn|move\b(?! *`))| plays(?= ?[,;])"
    r"|,? (?:mov|play|go)\w* first| starts| begins| ha[sd] the move| (?:is )?on (?:the )?move)"
    rf"|\b(?:to move|turn|the move) ?(?::|is|were|to) {_SIDE}"
)
_SUPPOSED = re.compile(r"\b(?:if|with|were|when|had|suppose|instead)\b")
_LATER = re.compile(r"\b(?:now|then|after|next|again)\b")
_BOARDS_TRIED = 12  # the nearest ones, so that a section of many boards is still read once


@dataclass(frozen=True)
class Cue:
    """Words such as "with White to move", after which the moves may start with that side."""

    side: Side
    supposed: bool
    """Whether they plainly set out a case, as "if" does."""


@dataclass(frozen=True)
class Mention:
    """A span that plays the numbered `steps` of block number `block`, or lights its `squares`."""

    span: Span
    block: int
    steps: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()
    paths: tuple[tuple[int, ...], ...] = ()
    """The moves that it draws on the numbering key."""


class _Sighting(NamedTuple):
    """A span, and the blocks that it may belong to.

    After a cue, `afresh` is the side that may start in the diagram, and whether that is likely.
    """

    span: Span
    fit: Fit
    afresh: tuple[Side, bool] | None


def resolve(
    items: Iterable[Prose | int], given: Mapping[int, Board], posed: Container[int] = ()
) -> tuple[dict[int, Board], list[Mention], list[Fault]]:
    """The boards that the prose plays on, with their steps; the spans that fit; and the rest.

    A page's `items` are its lines and the numbers of its blocks, whose boards are `given`.
    Those that are `posed` as exercises check the moves that name them, but do not play them:
    a click would solve the exercise.
    """
    sections = sections_of(items)
    subject = Subject(sections, given)
    lines: dict[int, Lines] = {}
    mentions: list[Mention] = []
    strays = []
    # Where no board is in letters, `e2-e4` is chess or a spreadsheet's cells.
    lettered = any(board.variant.grid.lettered for board in given.values())
    for section in sections:
        last: Mention | None = None
        name = ""
        for span, fit, afresh in _sightings(section, subject, posed):
            if span.is_lettered and not lettered:
                continue
            last, name = last if fit.name == name else None, fit.name
            causes = []
            for block in fit.blocks if span.moves else ():
                if given[block].drawn:
                    if block not in lines:
                        lines[block] = Lines(given[block])
                    after = last.steps[-1] if last and last.block == block else None
                    starts = lines[block].starts(span.moves[0], span.ply, after)
                    if afresh and not given[block].score:
                        side, likely = afresh
                        starts = chain([side], starts) if likely else chain(starts, [side])
                    if isinstance(played := _play(span, lines[block], starts), tuple):
                        last = Mention(span, block, steps=played)
                        if block not in posed:
                            mentions.append(last)
                        break
                    causes.append(played)
            else:
                shown = next((block for block in fit.blocks if block not in posed), None)
                if shown is not None and (lit := _lit(span, shown, given[shown])):
                    mentions.append(lit)
                elif span.moves:
                    strays.append(_stray(span, fit, causes))
    boards = {block: each.board() for block, each in lines.items() if block not in posed}
    return boards, mentions, strays


def _stray(span: Span, fit: Fit, causes: Sequence[str]) -> Fault:
    if causes:
        cause = f"in {cited(fit.name)}, {causes[0]}" if fit.name else causes[0]
    else:
        cause = fit.cause or "there is no diagram in this section to play it on"
    return Fault(span.line, f"{cited(span.text)} fits no board: {cause}")


def _sightings(section: Section, subject: Subject, posed: Container[int]) -> Iterator[_Sighting]:
    subject.enter(section)
    blocks = [block for block in section.blocks if block not in posed]
    passed, afresh, cued = 0, None, set[Side]()
    for item in section.items:
        if isinstance(item, int):
            subject.meet(item)
            if item not in posed:
                passed, afresh, cued = passed + 1, afresh if not passed else None, set()
            continue
        spans = [
            *find_spans(item, squares=True),
            *(find_bare_moves(item) if subject.solving else ()),
        ]
        done = 0
        for place, span in enumerate([*sorted(spans, key=lambda span: span.column), None]):
            words = item.text[done : span.column + (not span.bare) if span else None]
            if subject.read(words, opens_line=not place):
                afresh, cued = None, set()
            if cue := _cue(words):
                afresh = cue.side, cue.supposed or cue.side.opponent in cued
                cued.add(cue.side)
            if span:
                done = span.column
                above = blocks[max(0, passed - _BOARDS_TRIED) : passed]
                nearest = above[::-1] + blocks[passed : passed + _BOARDS_TRIED]
                # Without backticks, "10-15" is surely a move only in a named board's solution.
                if (fit := subject.boards(nearest)).name or not span.bare:
                    yield _Sighting(span, fit, afresh)
                afresh = afresh and (afresh[0], afresh[1] and not span.moves)


def _cue(text: str) -> Cue | None:
    words = in_english(text)
    if "white" in words or "black" in words or "red" in words:
        words = words.replace("*", "").replace("_", "")
        if (cues := [*_CUE.finditer(words)]) and not _LATER.search(words[: cues[-1].end() + 4]):
            supposed = _SUPPOSED.search(words[: cues[-1].start()])
            return Cue(NAMES[cues[-1][1] or cues[-1][2]], bool(supposed))
    return None


def _play(span: Span, lines: Lines, starts: Iterable[Start]) -> tuple[int, ...] | str:
    """The steps of a span, or else why it fails where it most likely belongs."""
    causes, moves = [], span.moves
    for start in starts:
        try:
            return lines.play(start, moves)
        except CheckersError as error:
            causes.append(str(error))
    return causes[0]


def _lit(span: Span, block: int, board: Board) -> Mention | None:
    """Any board lights a run of squares. The numbering key also shows moves, rows and squares."""
    variant, grid = board.variant, board.variant.grid
    found = [squares_in(each, grid) for each in span.moves or [span.text]]
    if not all(found):
        return None
    if _is_run(span, found[0], grid):
        return Mention(span, block, squares=found[0])
    squares = tuple(dict.fromkeys(chain(*found)))
    if board.drawn:
        return None
    if not span.moves:
        return Mention(span, block, squares=squares)
    if all(_is_move(path, variant) for path in found):
        return Mention(span, block, squares=squares, paths=tuple(found))
    if all(_is_rows(path, grid) for path in found):
        rows = (square for first, last in found for square in range(first, last + 1))
        return Mention(span, block, squares=tuple(rows))
    return None


def _is_move(path: Sequence[int], variant: Variant) -> bool:
    """Whether it could be one on some board."""
    passed = [variant.grid.between(*hop) for hop in pairwise(path)]
    least, most = int(len(passed) > 1), variant.grid.size if variant.kings_fly else 1
    return all(each is not None and least <= len(each) <= most for each in passed)


def _is_rows(ends: Sequence[int], grid: Grid) -> bool:
    """Whether two squares are the first and the last of whole rows, as in ``1-12``."""
    if len(ends) != 2 or ends[0] >= ends[1]:
        return False
    return ends[0] % grid.half == 1 and not ends[1] % grid.half


def _is_run(span: Span, squares: Sequence[int], grid: Grid) -> bool:
    """Whether a span such as ``1-2-3-4`` joins neighbours along a diagonal, or in number."""
    if not re.fullmatch(rf"[^\Wx]+(?:{DASH}[^\Wx]+){{2,}}", span.text):
        return False
    return all(abs(a - b) == 1 or grid.between(a, b) == () for a, b in pairwise(squares))
