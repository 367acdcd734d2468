"""What a page that is a test has of its own: its head, and advice that waits for "Hand in"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from checkers_rules.reading.fences import Fence

from ...faults import BlockError, Fault, cited
from ...html.needs import Need
from ...html.tags import data, element
from ...html.writer import Writer
from ..block import Block, FenceType
from ..context import Context
from ..items import Entry, content_key

_OPTION = re.compile(r"\s*(when(?=\s*[:=])|[a-z]+(?=\s*[:=]\s*\d[\d\s%-]*$))\s*[:=](.*)", re.I)
_RANGE = re.compile(r"(\d{1,4})%?(?: ?(?:[-\u2013]|to) ?(\d{1,4}))? ?(%)?")
_SECTIONS = {"first weak section": "weak", "no weak section": "strong"}


class Terms(NamedTuple):
    """How a test is sat, as its front matter says."""

    seconds: int = 0
    """The time limit, if there is one."""
    shuffle: bool = False
    """Whether the questions are shuffled, as their choices always are."""


@dataclass(frozen=True)
class Head(Block):
    """It stands above the first question, and its script runs the whole test."""

    kind = "test"
    page_needs = Need.PANEL
    terms: Terms
    keys: tuple[str, ...]

    @property
    def key(self) -> str:
        return key_of_test(self.keys)

    def html(self, writer: Writer) -> str:
        terms = f' data-test="{self.key}"{data("terms", self.terms._asdict())}'
        return element(self.kind, terms, f"<p>{writer.words('html.unscripted')}</p>")

    def entries(self, writer: Writer) -> Iterator[Entry]:
        yield Entry(self.key, kind=self.kind)


@dataclass(frozen=True)
class Advice(Block):
    """Outside a test there is nothing to wait for, so it is simply shown."""

    kind = "advice"
    text: str
    when: dict[str, object]

    def html(self, writer: Writer) -> str:
        return element(self.kind, data("when", self.when), writer.inline(self.text))


def key_of_test(keys: Iterable[str]) -> str:
    """A test is known by what it asks."""
    return content_key("test", sorted(keys))


def _read(fence: Fence, _: Context) -> Advice:
    if fence.options:
        advice = "options go inside, as name: value lines"
        raise BlockError(
            Fault(fence.start, f"unknown fence option {cited(fence.options)}; {advice}")
        )
    when: dict[str, object] = {}
    text = []
    for number, line in enumerate(fence.body):
        if not (option := _OPTION.fullmatch(line)):
            text.append(line)
        elif option[1].lower() != "when":
            cause = f'unknown option {cited(option[1])}; did you mean "when"?'
            raise BlockError(Fault(fence.line(number), cause))
        elif when:
            raise BlockError(Fault(fence.line(number), 'the option "when" is given twice'))
        else:
            when = _when(option[2], fence.line(number))
    if not "".join(text).strip():
        raise BlockError(Fault(fence.start, "this advice has no text"))
    return Advice("\n".join(text), when)


def _when(text: str, line: int) -> dict[str, object]:
    said = " ".join(text.lower().split()).rstrip(".")
    if said in _SECTIONS:
        return {"section": _SECTIONS[said]}
    if marks := _RANGE.fullmatch(said):
        least, most, percent = int(marks[1]), int(marks[2] or marks[1]), "%" in said
        if least <= most and not (percent and most > 100):
            return {"least": least, "most": most, "percent": percent}
    forms = '"0-4", "80-100%", "first weak section" or "no weak section"'
    raise BlockError(Fault(line, f"when: {cited(text.strip())} is not understood; write {forms}"))


_EXAMPLE = "when: 0-49%\nRead the chapter on captures again."
FENCE = FenceType("checkers-advice", _read, _EXAMPLE, shows_title=False)
