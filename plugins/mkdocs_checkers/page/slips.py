"""Fences that were meant as ours, but are misspelt or never closed."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import takewhile

from checkers_rules.notation import FEN
from checkers_rules.reading import FENCE_LINE, read
from checkers_rules.reading.hints import nearest

from ..faults import Fault, cited
from .fences import Fence

_MOST_LINES = 40  # that are looked at, of which a boxed board takes 19
_OTHER_NAMES = {"draughts": "checkers", "checkerboard": "checkers", "puzzle": "exercise"}
_QUESTION = re.compile(r'"(?:q|question)"\s*:')
_FILE = re.compile(r"\.(?:pdn|tsv|csv)\b", re.IGNORECASE)


def misspelt(fence: Fence, ours: Collection[str]) -> list[Fault]:
    """A fault if the fence's language is nearly one of `ours`, and what it holds agrees."""
    written = fence.language
    tools = {name.removeprefix("checkers-"): name for name in ours if "-" in name}
    meant = _OTHER_NAMES.get(written) or tools.get(written) or _nearest(written, tuple(ours))
    if not meant:
        return []
    # No other language is so like the long names. The short ones resemble many.
    sure = "-" in meant and nearest(written, [meant], 0.8)
    if not (sure or _holds(meant, "\n".join(fence.body[:_MOST_LINES]))):
        return []
    return [Fault(fence.start, f'there is no fence {cited(written)}; did you mean "{meant}"?')]


def unclosed(fence: Fence, lines: Sequence[str], ours: Collection[str]) -> list[Fault]:
    """A fault, unless the fence is a plain one with nothing of ours below it."""
    below = lines[fence.start + 1 : fence.start + _MOST_LINES]
    below = [line.lstrip(">") for line in takewhile(lambda line: not FENCE_LINE.match(line), below)]
    text = "\n".join(below).strip("\n")
    rule = not fence.language and fence.marker[0] == "~"  # a row of tildes may be one
    found = (read(each, "nothing") for each in (text, text.partition("\n\n")[0]))
    if fence.language in ours or (not rule and any(f.diagram or f.games or f.flaws for f in found)):
        cause = f"this fence is never closed; end it with {fence.marker} on a line of its own"
        return [Fault(fence.start, cause)]
    return []


@lru_cache(maxsize=256)
def _nearest(language: str, ours: tuple[str, ...]) -> str | None:
    return nearest(language, ours, 0.6)


def _holds(language: str, text: str) -> bool:
    if language == "quiz":
        return bool(_QUESTION.search(text))
    if _FILE.search(text) and text.lstrip().startswith("file:"):
        return True
    if language == "pdn":
        return any(game.mainline() for game in read(text).games)
    found = read(text, "nothing")
    return bool(found.diagram or found.flaws or re.search(FEN, text))
