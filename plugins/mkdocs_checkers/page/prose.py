"""Moves and runs of squares in inline code, and the boards that they belong to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from checkers_rules import CheckersError, Side
from checkers_rules.diagram.caption import NAMES
from checkers_rules.diagram.glossary import in_english
from checkers_rules.notation import DASH
from checkers_rules.reading.fences import Prose
from checkers_rules.squares import SQUARES, steps

from ..blocks.spans import Span, find_spans
from ..board import Board
from ..faults import Fault, cited
from .lines import Lines, Start

_SIDE = "(black|white|red)"
_CUE = re.compile(
    rf"\b{_SIDE}(?:,? \(?(?:is |were |was |had )?to (?:move|play|start)"
    r"|['\u2019]s (?:turn|move\b(?! *`))"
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


def find_moves(prose: Prose) -> Iterator[Span | Cue]:
    """The spans of a line, and before each the cue that leads up to it."""
    done = 0
    for span in [*find_spans(prose), None]:
        words = in_english(prose.text[done : span.column + 1 if span else None])
        if "white" in words or "black" in words or "red" in words:
            words = words.replace("*", "").replace("_", "")
            if (cues := [*_CUE.finditer(words)]) and not _LATER.search(words[: cues[-1].end() + 4]):
                yield Cue(
                    NAMES[cues[-1][1] or cues[-1][2]],
                    bool(_SUPPOSED.search(words[: cues[-1].start()])),
                )
        if span:
            done = span.column
            yield span


def resolve(
    sections: Iterable[Sequence[int | Span | Cue]], given: Mapping[int, Board]
) -> tuple[dict[int, Board], list[Mention], list[Fault]]:
    """The boards that the prose plays on, with their steps; the spans that fit; and the rest.

    A section lists its spans and the numbers of its blocks, whose boards are `given`.
    """
    lines: dict[int, Lines] = {}
    mentions, strays = [], []
    for section in sections:
        last: Mention | None = None
        for span, nearest, afresh in _spans(section):
            causes = []
            for block in (block for block in nearest if given[block].drawn):
                if block not in lines:
                    lines[block] = Lines(given[block])
                after = last.steps[-1] if last and last.block == block else None
                starts = lines[block].starts(span.moves[0], span.ply, after)
                if afresh and not given[block].score:
                    side, likely = afresh
                    starts = chain([side], starts) if likely else chain(starts, [side])
                played = _play(span, lines[block], starts)
                if isinstance(played, tuple):
                    mentions.append(last := Mention(span, block, steps=played))
                    break
                causes.append(played)
            else:
                if nearest and (run := _run(span)):
                    mentions.append(Mention(span, nearest[0], squares=run))
                else:
                    causes.append("there is no diagram in this section to play it on")
                    cause = f"{cited(span.text)} fits no board: {causes[0]}"
                    strays.append(Fault(span.line, cause))
    return {block: each.board() for block, each in lines.items()}, mentions, strays


def _spans(
    section: Sequence[int | Span | Cue],
) -> Iterator[tuple[Span, list[int], tuple[Side, bool] | None]]:
    """Each span with the blocks that it may belong to, likeliest first.

    After a cue comes the side that may start afresh in the diagram, and whether that is likely.
    """
    blocks = [item for item in section if isinstance(item, int)]
    passed, afresh, cued = 0, None, set[Side]()
    for item in section:
        if isinstance(item, int):
            passed, afresh, cued = passed + 1, afresh if not passed else None, set()
        elif isinstance(item, Cue):
            afresh = item.side, item.supposed or item.side.opponent in cued
            cued.add(item.side)
        else:
            above = blocks[max(0, passed - _BOARDS_TRIED) : passed]
            yield item, above[::-1] + blocks[passed : passed + _BOARDS_TRIED], afresh
            afresh = afresh and (afresh[0], False)


def _play(span: Span, lines: Lines, starts: Iterable[Start]) -> tuple[int, ...] | str:
    """The steps of a span, or else why it fails where it most likely belongs."""
    causes, moves = [], span.moves
    for start in starts:
        try:
            return lines.play(start, moves)
        except CheckersError as error:
            causes.append(str(error))
    return causes[0]


def _run(span: Span) -> tuple[int, ...]:
    """The squares of a run such as ``1-2-3-4``, or none."""
    if not re.fullmatch(rf"\d+(?:{DASH}\d+){{2,}}", span.text):
        return ()
    run = tuple(map(int, re.split(DASH, span.text)))
    joined = all(each in SQUARES for each in run) and all(_touch(*pair) for pair in pairwise(run))
    return run if joined else ()


def _touch(one: int, other: int) -> bool:
    """Whether two squares are neighbours along a diagonal, or in number."""
    return abs(one - other) == 1 or any(other in steps(one, side) for side in Side)
