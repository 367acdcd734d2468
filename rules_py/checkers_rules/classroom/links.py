"""A test's result in a link: the export, deflated, in URL-safe Base64 after ``#result=``."""

import re
import zlib
from binascii import a2b_base64
from collections.abc import Iterator

from ..errors import CheckersError
from ..text import LineCounter

_MOST_BYTES = 1 << 20  # A result of a hundred items has 20 kB.
# A mail program may wrap an address in one of its own, or break it into lines.
_RESULT = "(?:#|%23)result(?:=|%3D)"
_START = re.compile(rf"(?:https?|file)://(?:\S{{0,500}}?{_RESULT})?|{_RESULT}", re.IGNORECASE)
_HAS_RESULT = re.compile(_RESULT, re.IGNORECASE)
_STANDARD = str.maketrans("-_", "+/")


def links_in(text: str) -> Iterator[tuple[int, str]]:
    """The line of each address, and the text from there to the next."""
    if text.lstrip().startswith("{") or not (_HAS_RESULT.search(text) or _START.match(text)):
        return  # It is an export, or a stray document that happens to name some sites.
    starts, lines = [found.start() for found in _START.finditer(text)], LineCounter(text)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        yield lines.line_at(start), text[start:end]


def linked_file(link: str) -> bytes:
    """Whatever follows the link is passed over, as deflated data marks its own end."""
    if not (found := _HAS_RESULT.search(link)):
        raise CheckersError("this link holds no result").saying("class.no-result")
    letters = re.sub(r"[^\w-]", "", link[found.end() :], flags=re.ASCII).translate(_STANDARD)
    damaged = CheckersError("this link is damaged, or cut short").saying("class.bad-link")
    inflater = zlib.decompressobj()
    try:
        file = inflater.decompress(a2b_base64(letters + "A" * (-len(letters) % 4)), _MOST_BYTES)
    except zlib.error:
        raise damaged from None
    if not inflater.eof:
        raise damaged
    return file
