"""HTML within a sentence of Markdown, which is only converted once the whole page is."""

from __future__ import annotations

import re
from collections.abc import Iterable

SLOT = "\ufdd8"
_OPEN, _NEXT, _CLOSE = "\ufdd9", "\ufdda", "\ufddb"
_SLOTTED = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_FRAME = re.compile(f"[{_OPEN}{_NEXT}{_CLOSE}]")
_TAG_OR_SLOT = re.compile(f"(<[^<>]*>)|{SLOT}")


def slotted(sentence: str, inserts: Iterable[str]) -> str:
    """What `fill_slots` turns into `sentence`, with one of the `inserts` for each `SLOT`."""
    return _OPEN + _NEXT.join([sentence, *inserts]) + _CLOSE


def is_in_tag(html: str, at: int) -> bool:
    """Only a mark that an author has forged stands there, and HTML in its place would break out."""
    return html.rfind("<", 0, at) > html.rfind(">", 0, at)


def fill_slots(html: str) -> str:
    return _SLOTTED.sub(_filled, html)


def _filled(found: re.Match[str]) -> str:
    """A slot within a tag can hold no HTML, so what is left over follows the sentence."""
    marks = _FRAME.finditer(found.string, *found.span())
    if any(is_in_tag(found.string, mark.start()) for mark in marks):
        return found[0]
    sentence, *inserts = found[1].split(_NEXT)
    left = iter(inserts)
    return _TAG_OR_SLOT.sub(lambda each: each[1] or next(left, ""), sentence) + "".join(left)
