"""The names of files in a fence, as authors list them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from checkers_rules import CheckersError
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import file_name

from .files import Files

_FILE_LINE = re.compile(r"\s*files?\s*:(.*)", re.IGNORECASE)
_NEARLY_FILE_LINE = re.compile(r"\s*(?:\w+\s*[:=])?(.+\.(?:p[dg]n|txt|[tc]sv)\W*)", re.IGNORECASE)
_LISTED = re.compile(r"\s*(?:[-*]\s+([^:]+)|([^:]+\.pdn[\"'\s,\]]*))|\s*\]\s*", re.IGNORECASE)
# In quotes, or as far as its ending, or else as far as a comma.
_NAME = re.compile(
    r"""[\s,;]*(?:and\s+)?("[^"]+"|'[^']+'|.+?\.(?:pdn|pgn|txt)(?=[\s,;]|$)|[^,;]*[^\s,;])""",
    re.IGNORECASE,
)


def files_named(fence: Fence, files: Files) -> Iterator[str]:
    """The files that a fence of any kind names, whatever else is wrong with it."""
    lines = (*fence.body, *fence.options.split())
    texts = [text for _, text in file_lines(fence)]
    texts += (found[1].strip() for found in map(_NEARLY_FILE_LINE.fullmatch, lines) if found)
    for text in texts:
        listed = text.removeprefix("[").removesuffix("]")
        for name in filter(None, {text, *_NAME.findall(listed), *re.split(r"\s*[,;]\s*", listed)}):
            with suppress(CheckersError):  # The fence's reader reports it.
                yield from files.find_all(file_name(name), ".pdn")


def file_lines(fence: Fence) -> Iterator[tuple[int, str]]:
    """Each `file:` line and each line of a list of files, with the names on it."""
    in_list = True
    for line, text in enumerate(fence.body):
        if found := _FILE_LINE.fullmatch(text) or (in_list and _LISTED.fullmatch(text)):
            in_list = True
            yield line, "".join(filter(None, found.groups())).strip()
        elif text.strip():
            in_list = False


def files_on(text: str, files: Files) -> list[str]:
    """The files that a line names. It is one name if it can be, as names hold commas too."""
    try:
        return [files.find(file_name(text))]
    except CheckersError:
        names = _NAME.findall(text.removeprefix("[").removesuffix("]"))
        return [file for name in names for file in _matches(file_name(name), files)]


def _matches(name: str, files: Files) -> list[str]:
    try:
        return files.find_all(name, ".pdn")
    except CheckersError:
        if len(parts := re.split(r"\s*[,;]\s*", name)) == 1:
            raise
        return [file for part in parts if part for file in files.find_all(part, ".pdn")]
