"""Fences that were meant as ours, but are misspelt or never closed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from checkers_rules.notation import FEN
from checkers_rules.reading import FENCE_LINE, read
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.suggestions import nearest

from ..faults import Fault, cited
from .registry import FENCES

_MOST_LINES = 40  # that are looked at, of which a boxed board takes 19
_MISTAKEN_NAMES = {
    name: language
    for language, each in FENCES.items()
    for name in (*each.mistaken_names, language.removeprefix("checkers-"))
}
_FILE = re.compile(r"\.(?:pdn|tsv|csv)\b", re.IGNORECASE)


def misspelt(fence: Fence) -> list[Fault]:
    """A fault if the fence's language is nearly one of ours, and what it holds agrees."""
    written = fence.language
    meant = _MISTAKEN_NAMES.get(written) or _nearest(written)
    if not meant:
        return []
    # No other language is so like the long names. The short ones resemble many.
    sure = "-" in meant and nearest(written, [meant], 0.8)
    if not (sure or _holds(meant, "\n".join(fence.body[:_MOST_LINES]))):
        return []
    cause = f'there is no fence {cited(written)}; did you mean "{meant}"?'
    return FENCES[meant].exemplified([Fault(fence.start, cause)])


def unclosed(fence: Fence, lines: Sequence[str]) -> list[Fault]:
    """A fault, unless the fence is a plain one with nothing of ours below it."""
    below = lines[fence.start + 1 : fence.start + _MOST_LINES]
    below = [line.lstrip(">") for line in takewhile(lambda line: not FENCE_LINE.match(line), below)]
    text = "\n".join(below).strip("\n")
    rule = not fence.language and fence.marker[0] == "~"  # a row of tildes may be one
    found = (read(each, "nothing") for each in (text, text.partition("\n\n")[0]))
    if fence.language in FENCES or (
        not rule and any(f.diagram or f.games or f.flaws for f in found)
    ):
        cause = f"this fence is never closed; end it with {fence.marker} on a line of its own"
        return [Fault(fence.start, cause)]
    return []


@lru_cache(maxsize=256)
def _nearest(language: str) -> str | None:
    return nearest(language, FENCES, 0.6)


def _holds(language: str, text: str) -> bool:
    if _FILE.search(text) and text.lstrip().startswith("file:"):
        return True
    if recognises := FENCES[language].recognises:
        return recognises(text)
    found = read(text, "nothing")
    return bool(found.diagram or found.flaws or re.search(FEN, text))
