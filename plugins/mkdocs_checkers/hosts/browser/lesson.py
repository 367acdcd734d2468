"""A lesson that is typed into a page or comes in a link, and so may be anyone's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from markdown import Extension, Markdown
from markdown.extensions.abbr import AbbrExtension
from markdown.extensions.admonition import AdmonitionExtension
from markdown.extensions.attr_list import AttrListExtension
from markdown.extensions.def_list import DefListExtension
from markdown.extensions.footnotes import FootnoteExtension
from markdown.extensions.tables import TableExtension
from markdown.extensions.toc import TocExtension
from pymdownx.details import DetailsExtension
from pymdownx.highlight import HighlightExtension
from pymdownx.superfences import SuperFencesCodeExtension
from pymdownx.tabbed import TabbedExtension

from checkers_rules import CheckersError
from checkers_rules.reading.fences import Fence, scan

from ...blocks.files import Files
from ...blocks.items import GUEST
from ...faults import Fault
from ...page.compile import Compiler
from ...page.front_matter import cut_front_matter, read_front_matter
from ...page.harmless import Harmless
from ...page.registry import FENCES
from ...page.write import Widget
from ...prover import Prover
from ...publish.portable import Kit
from ...publish.single import single_file
from ...settings import Settings

MOST_CHARACTERS = 200_000
MOST_BLOCKS = 200
_MOST_SIGNS = 1_000  # In one paragraph, Markdown's cost grows as the square of their number.
_SIGN = re.compile(r"[*_`\[{]")


class Lesson(NamedTuple):
    html: str
    faults: list[Fault]
    kinds: list[str]
    """The names of its widgets."""
    is_test: bool


def compile_lesson(source: str, files: Files, settings: Settings, prover: Prover) -> Lesson:
    """Raises a `CheckersError`, with a sentence for its reader, if the lesson is past a limit."""
    with _as_guest():
        return _Guest(settings, prover, files).compile(_checked(source))


def lesson_file(source: str, files: Files, settings: Settings, kit: Kit, prover: Prover) -> str:
    """As `checkers html` writes it, but with the IDs of its link, and HTML that stays text."""
    meta, text = cut_front_matter(source := _checked(source))
    with _as_guest():
        return single_file(
            text, files, settings, kit, prover, meta=meta, source=source, extensions=_extensions()
        ).html


@contextmanager
def _as_guest() -> Iterator[None]:
    token = GUEST.set(True)
    try:
        yield
    except RecursionError as error:
        raise CheckersError("nested too deeply").saying("editor.limit.tangled") from error
    finally:
        GUEST.reset(token)


def _extensions() -> list[Extension]:
    return [
        *(AbbrExtension(), AdmonitionExtension(), AttrListExtension(), DefListExtension()),
        *(FootnoteExtension(), TableExtension(), TocExtension(), DetailsExtension()),
        *(HighlightExtension(use_pygments=False), SuperFencesCodeExtension()),
        *(TabbedExtension(alternate_style=True), Harmless()),
    ]


def _checked(source: str) -> str:
    source = re.sub("\r\n?", "\n", source.removeprefix("\ufeff"))
    if len(source) > MOST_CHARACTERS:
        raise CheckersError("too long").saying("editor.limit.text", most=MOST_CHARACTERS)
    lines = source.split("\n")
    fences = [part for part in scan(lines, FENCES) if isinstance(part, Fence)]
    if len(fences) > MOST_BLOCKS:
        raise CheckersError("too many blocks").saying("editor.limit.blocks", most=MOST_BLOCKS)
    for fence in (each for each in fences if each.closed):
        lines[fence.start : fence.end + 1] = [""] * (fence.end + 1 - fence.start)
    # Each row of a table is converted by itself.
    paragraphs = re.split(r"\n *(?:\n|\|)", "\n".join(lines))
    if any(len(_SIGN.findall(each)) > _MOST_SIGNS for each in paragraphs):
        raise CheckersError("too many signs").saying("editor.limit.tangled")
    return source


class _Guest(Compiler):
    kinds: Sequence[str] = ()

    def compile(self, source: str) -> Lesson:
        meta, text = cut_front_matter(source)
        self.variant, faults, self.test = read_front_matter(meta, source, self.settings.game)
        html = Markdown(extensions=[*_extensions(), self]).convert(text)
        return Lesson(html, [*faults, *self.faults], sorted(set(self.kinds)), bool(self.test))

    def name_of(self, text: str) -> str:
        """The same for every text, so that a block that has not changed keeps its HTML."""
        return "checkers-lesson"

    def finish(self, html: str, widgets: Sequence[Widget]) -> str:
        self.kinds = [widget.kind.name for widget in widgets]
        return html
