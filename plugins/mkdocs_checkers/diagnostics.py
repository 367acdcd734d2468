"""Faults in an author's files, and where they are."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from checkers_rules.reading import Reading


@dataclass(frozen=True)
class Fault:
    """Something wrong on a line, counted from 0, of the text being read or of an included file."""

    line: int
    cause: str
    file: str | None = None

    def report(self, page: str) -> str:
        """The fault as ``file:line: cause``."""
        return f"{self.file or page}:{self.line + 1}: {self.cause}"


class BlockError(Exception):
    """A block that cannot be shown. Its faults' lines count from the top of the page."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def faults_in(reading: Reading, first_line: int = 0, file: str | None = None) -> list[Fault]:
    """The flaws of a text that starts on `first_line` of the page, or of `file`."""
    return [Fault(first_line + flaw.line - 1, flaw.cause, file) for flaw in reading.flaws]


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint to put after a complaint about an unknown word."""
    choices = list(known)
    close = [each for each in choices if each in word.lower().split()]
    close = close or get_close_matches(word.lower(), choices, n=1, cutoff=0.7)
    return f'did you mean "{close[0]}"?' if close else f"use one of: {', '.join(choices)}"


def cited(text: str) -> str:
    """An author's text, cut short enough to stand in a one-line message."""
    text = " ".join(text.split())
    return f'"{text[:40]}..."' if len(text) > 43 else f'"{text}"'
