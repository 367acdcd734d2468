"""What readers get results for, and the IDs under which their browsers keep those."""

from __future__ import annotations

import hashlib
import json
import re
from contextvars import ContextVar
from dataclasses import dataclass

GUEST = ContextVar("guest", default=False)
"""Whether the page being compiled is not the site's own, as a lesson from a link is not."""


@dataclass(frozen=True)
class Item:
    """A question, exercise, puzzle or opening on `line`, from 0, of its page or of `file`."""

    key: str
    kind: str
    text: str
    line: int
    file: str | None = None
    optional: bool = False
    """Whether no total waits on it, as when it has neither proof nor solution."""
    retired: bool = False
    variant: str = ""
    """The game of a puzzle, if that must be named."""


@dataclass(frozen=True)
class Entry:
    """A line of the course: a question or exercise whose element has the id ``q-{key}``."""

    key: str = ""
    text: str = ""
    kind: str = "question"
    """Or else what a page offers for practice: a "puzzle", the "drill", "review", "play", or
    a set of "openings", whose `index` is the packed set and whose `key` names its element."""
    index: str = ""
    """The index of a set of puzzles. If it has no such file, `key` is all their keys in a row."""
    locked: bool = False
    """Whether its page has a password."""
    translations: tuple[str, ...] = ()
    """The keys of a question's or a test's translations."""
    optional: bool = False
    """Whether it has neither proof nor solution, so that no tick waits on it."""
    retired: str = ""
    """The keys of a set's retired puzzles in a row, if it has no `index`."""
    variant: str = ""
    """The game of a set of puzzles, if that must be named."""
    exercise: bool = False
    """Whether a "question" is one to solve on a board."""


def content_key(*content: object) -> str:
    """A short name for `content`. Readers' progress is stored under it, so it must never change."""
    return own_key(_short(content))


def own_key(key: str) -> str:
    """A guest's items have IDs apart, so that what it calls right cannot count for the site's."""
    return _short({"guest": key}) if GUEST.get() else key


def _short(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:12]


def plain(markdown: str) -> str:
    return re.sub(r"[*`]|\[([^\[\]]*)\]\([^()]*\)", r"\1", markdown)
