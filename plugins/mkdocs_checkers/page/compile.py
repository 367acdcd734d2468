"""Compile a page: a pure function of its text, its files and its settings.

The steps run inside Python-Markdown, so that a host can add them to its own conversion.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.fenced_code import FencedCodeExtension

from checkers_rules import Variant
from checkers_rules.diagram import Glossary, captions_in
from checkers_rules.reading.fences import Fence

from ..blocks.files import NO_FILES, Files
from ..blocks.test import Terms
from ..faults import Fault
from ..html.needs import Need
from ..prover import Prover
from ..settings import Settings
from .front_matter import cut_front_matter, read_front_matter
from .inline import MARK, Texts, cut_texts, fill
from .paper import answers_html, offer_html, with_paper_verbs
from .prose import Mention
from .prove import prove_page
from .read import Page, read_page
from .sections import HASHED
from .testing import cover_paper
from .unbroken import unbroken
from .worksheets import group_exercises
from .write import Widget, mention_tag, write_blocks

# Unicode's non-characters hold each widget's place. Markdown's own stash cannot, because its marks
# are stripped after we run.
_BLOCK, _MENTION, _END = "\ufdd0", "\ufdd1", "\ufdd2"
_MARKS = re.compile(f"[{_BLOCK}{_MENTION}{_END}{MARK}]")
_BLOCK_MARK = re.compile(f"<p>{_BLOCK}(\\d+){_END}\\s*</p>|{_BLOCK}(\\d+){_END}")
_MENTION_MARK = re.compile(f"{_MENTION}(\\d+){_END}(<code[^>]*>.*?</code>)?")


def compile_page(
    text: str, files: Files, settings: Settings, prover: Prover | None = None
) -> tuple[str, Sequence[Fault]]:
    """The HTML of a page, which carries all its data, and its faults."""
    compiler = Compiler(settings, prover or Prover(), files)
    meta, body = cut_front_matter(text)
    compiler.variant, faults, compiler.test = read_front_matter(meta, text, settings.game)
    html = Markdown(extensions=[FencedCodeExtension(), compiler]).convert(body)
    return html, (*faults, *compiler.faults)


class Compiler(Extension):
    """Turns fences into widgets. A host overrides its methods to fit them into a site."""

    def __init__(self, settings: Settings, prover: Prover, files: Files = NO_FILES) -> None:
        super().__init__()
        self.settings, self.prover, self.files = settings, prover, files
        self.variant: Variant = settings.game
        """The game of the page being converted."""
        self.test: Terms | None = None
        """Its terms, if it is a test."""
        self.has_files = False
        """Whether the page being converted may have files of its own."""
        self.faults: Sequence[Fault] = ()

    def extendMarkdown(self, md: Markdown) -> None:
        conversion = _Conversion(md, self)
        step: Any = SimpleNamespace  # All that Markdown asks of a step is `run`.
        # After snippets (32), and before SuperFences, which runs at 31.05 to preserve tabs.
        md.preprocessors.register(step(run=conversion.read), "checkers", 31.5)
        # Straight after the inline patterns.
        md.treeprocessors.register(step(run=conversion.write), "checkers", 19.5)
        md.postprocessors.register(step(run=conversion.place), "checkers", 1)

    def begin(self, md: Markdown) -> None:
        """Get ready for the page that `md` is about to convert."""

    def glossary(self) -> Glossary | None:
        """For the language in which the page being converted is written."""
        return self.settings.words.glossary

    def name_of(self, text: str) -> str:
        """How its ids start. They stay distinct when a plugin joins pages, as a blog's does."""
        return f"checkers-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:6]}"

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        """Tell the author about `faults` in the Markdown that arrived as `lines`."""
        self.faults = faults

    def attach(self, path: str, content: bytes) -> str:
        """See `html.writer.Publish`."""
        return ""

    def finish(self, html: str, widgets: Sequence[Widget]) -> str:
        """Add to, or take note of, a page that has widgets."""
        return html

    def guard(self, md: Markdown, html: str, lines: Sequence[str], page: Page) -> str:
        """Keep any page, with widgets or none, from giving away what has a password."""
        return html


class _Conversion:
    """A page on its way through Markdown, which sees only a mark in the place of each widget."""

    def __init__(self, md: Markdown, host: Compiler) -> None:
        self.md, self.host = md, host
        self.page = Page()
        self.lines: Sequence[str] = ()
        self.name = ""
        self.widgets: list[Widget] = []

    def read(self, lines: list[str]) -> list[str]:
        host = self.host
        host.begin(self.md)
        text = _MARKS.sub("\ufffd", "\n".join(lines)).replace("\r\n", "\n").replace("\r", "\n")
        self.lines = lines = text.split("\n")
        with captions_in(host.glossary()):
            page = read_page(lines, host.files, host.prover, host.variant)
        page = prove_page(page, host.prover, host.settings.check_prose, host.has_files, host.test)
        self.page = page
        self.name = host.name_of(text)
        if faults := page.faults:
            host.report(faults, lines)
        pieces = [[line] for line in lines]
        for line, mentions in groupby(enumerate(page.mentions), lambda each: each[1].span.line):
            pieces[line] = [_mark_mentions(lines[line], mentions)]
        for fence in page.code:
            pieces[fence.start] = [_code_opener(lines[fence.start], fence)]
        for number, (fence, _) in enumerate(page.blocks):
            mark = _paragraph(f"{_BLOCK}{number}{_END}", fence, lines)
            pieces[fence.start : fence.end + 1] = [mark] + [[]] * (fence.end - fence.start)
        return [line for piece in pieces for line in piece]

    def write(self, root: Element) -> None:
        page, name, host, texts = self.page, self.name, self.host, Texts()
        self.widgets = [
            *write_blocks(page, name, host.settings, texts.place, host.attach, host.prover)
        ]
        if self.widgets:
            marks = {f"{_BLOCK}{n}{_END}": block for n, (_, block) in enumerate(page.blocks)}
            cells = {mark for mark, block in marks.items() if Need.COLUMNS in block.page_needs}
            if page.head:
                items = {mark for mark, block in marks.items() if block.test_keys}
                cover_paper(root, f"{_BLOCK}{len(marks)}{_END}", items)
            else:
                group_exercises(root, cells, marks.keys())
            texts.join(self.md, root)

    def place(self, text: str) -> str:
        text, texts = cut_texts(text)
        if self.widgets and _END in text:
            text = self._replace_marks(text, texts)
        return self.host.guard(self.md, text, self.lines, self.page)

    def _replace_marks(self, text: str, texts: dict[str, str]) -> str:
        page, widgets = self.page, self.widgets
        anchors = {number: fence.anchor for number, (fence, _) in enumerate(page.blocks)}

        def mention(found: re.Match[str]) -> str:
            named = page.mentions[int(found[1])]
            tag = mention_tag(named, f"{self.name}-{named.block}")
            return f"{tag}{found[2]}</checkers-move>" if found[2] else ""

        def widget(found: re.Match[str]) -> str:
            number = int(found[1] or found[2])
            placed.append(widgets[number])
            for card in widgets[number].cards.values():
                card["html"] = unbroken(fill(card["html"], texts))
            anchor = f'<div id="{escape(anchors[number])}"></div>' if anchors.get(number) else ""
            return anchor + fill(widgets[number].html, texts)

        placed: list[Widget] = []
        text = _BLOCK_MARK.sub(widget, _MENTION_MARK.sub(mention, text))
        answers = sorted(answer for each in placed for answer in each.answers)
        filled = (answer._replace(html=fill(answer.html, texts)) for answer in answers)
        words = self.host.settings.words
        # A set of puzzles has a button of its own.
        if any(each.answers and Need.WORKSHEET not in each.kind.needs for each in placed):
            text += offer_html(words)
        text = with_paper_verbs(text, words) + answers_html(filled, words)
        return self.host.finish(unbroken(text), placed)


def _paragraph(text: str, fence: Fence, lines: list[str]) -> list[str]:
    """`text` as a paragraph in a fence's place. Two blank lines in a row would end a footnote."""
    blank = re.sub("[^ >].*", "", fence.margin).rstrip()
    before, after = (
        [blank] if 0 <= number < len(lines) and lines[number].strip(" \t>") else []
        for number in (fence.start - 1, fence.end + 1)
    )
    return [*before, fence.margin + text, *after]


def _mark_mentions(line: str, mentions: Iterable[tuple[int, Mention]]) -> str:
    line = line.expandtabs(4)
    margin = len(line) - len(line.lstrip(" >"))
    pieces, done = ["\\"] if HASHED.match(line) else [], 0
    for number, mention in mentions:
        at = margin + mention.span.column
        pieces.append(f"{line[done:at]}{_MENTION}{number}{_END}")
        done = at
        if mention.span.bare:
            pieces.append(f"`{mention.span.text}`")
            done += len(mention.span.text)
    return "".join(pieces) + line[done:]


def _code_opener(line: str, fence: Fence) -> str:
    """An opening line that any fence extension shows as code. They choke on unknown options."""
    title = f' title="{fence.title}"' if fence.title and '"' not in fence.title else ""
    return f"{re.split('[`~]', line, maxsplit=1)[0]}{fence.marker}text{title}"
