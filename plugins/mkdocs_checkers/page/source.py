"""The true place of a fault, when Markdown no longer has the lines that the author saved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

from ..faults import Fault


def locate(faults: Sequence[Fault], lines: Sequence[str], source: str) -> Iterator[Fault]:
    """Move faults in `lines` to their lines in `source`.

    Front matter, snippets and other plugins all add or remove lines. A line that the source does
    not have is put on the line that it replaced.
    """
    saved = source.split("\n")
    shift = len(saved) - len(lines)
    if saved[shift:] == list(lines):  # front matter at most, which is the usual case
        places = list(range(shift, len(saved)))
    else:
        # What comes before the first change is left out, or a snippet might be matched with it.
        kept = len(list(takewhile(bool, map(eq, saved, lines))))
        places = list(range(kept))
        changes = SequenceMatcher(None, saved[kept:], lines[kept:]).get_opcodes()
        for kind, start, end, first, last in changes:
            start, end = start + kept, end + kept
            same = kind == "equal" or end - start == last - first
            places += range(start, end) if same else [_source(saved, start, end)] * (last - first)
    for fault in faults:
        yield fault if fault.file else replace(fault, line=places[fault.line])


def _source(saved: Sequence[str], start: int, end: int) -> int:
    """The line that most likely gave what stands in place of `saved[start:end]`."""
    last = min(max(start, end - 1), len(saved) - 1)
    # A snippet may repeat lines of the page, which then seem to have moved.
    snippets = [number for number, line in enumerate(saved) if "8<-" in line]
    return min(snippets, key=lambda number: abs(number - last), default=last)
