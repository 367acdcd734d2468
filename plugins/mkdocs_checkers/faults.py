"""Faults in an author's files, and where they are."""

from __future__ import annotations

from dataclasses import dataclass, field
from textwrap import indent

from checkers_rules.pdn import Record
from checkers_rules.reading import Reading
from checkers_rules.reading.suggestions import cited, suggest

__all__ = ["BlockError", "Fault", "cited", "doubts_in", "faults_in", "suggest"]


@dataclass(frozen=True)
class Fault:
    """Something wrong on a line, counted from 0, of the text being read or of an included file."""

    line: int
    cause: str
    file: str | None = None
    skipped: bool = False
    """Whether it only leaves a record out, as its author allows with `on_fault: skip`."""
    advice: bool = False
    """Whether nothing is wrong, but there is a better way."""
    example: str = field(default="", compare=False)
    """A whole fence in the right form, if this one's form is wrong."""

    def report(self, page: str) -> str:
        """The fault as ``file:line: cause``."""
        return f"{self.file or page}:{self.line + 1}: {'skipped: ' * self.skipped}{self.cause}"

    @property
    def shown_example(self) -> str:
        """The lines that follow the `report`, indented so that none is taken for a fault."""
        return self.example and "  For example:\n" + indent(self.example, "    ")


class BlockError(Exception):
    """A block that cannot be shown. Its faults' lines count from the top of the page."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def faults_in(reading: Reading, first_line: int = 0, file: str | None = None) -> list[Fault]:
    """The flaws of a text that starts on `first_line` of the page, or of `file`."""
    return [Fault(first_line + flaw.line - 1, flaw.cause, file) for flaw in reading.flaws]


def doubts_in(record: Record, file: str | None = None) -> list[Fault]:
    """Advice on a file's game that may have been read otherwise than it was meant."""
    doubts = (each for each in record.advice if each.is_doubt)
    return [Fault(each.line - 1, each.cause, file, advice=True) for each in doubts]
