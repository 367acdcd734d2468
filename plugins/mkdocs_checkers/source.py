"""The true place of a fault, when Markdown no longer has the lines that the author saved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from .diagnostics import Fault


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
        places = []
        for kind, start, end, first, last in SequenceMatcher(None, saved, lines).get_opcodes():
            same = kind == "equal" or end - start == last - first
            places += range(start, end) if same else [max(start, end - 1)] * (last - first)
    for fault in faults:
        yield fault if fault.file else replace(fault, line=places[fault.line])
