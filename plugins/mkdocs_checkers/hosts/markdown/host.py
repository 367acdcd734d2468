"""The Python-Markdown adapter: fences in, widgets out."""

from __future__ import annotations

import hashlib
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from checkers_rules.diagram import Glossary, captions_in

from ...blocks.library.read import Library, outgrown
from ...faults import Fault
from ...page.fences import Fence
from ...page.folder import Folder
from ...page.paper import answers_html
from ...page.prose import Mention
from ...page.read import Block, Page, files_in
from ...page.verify import answered_page, verified_page
from ...page.write import Renderer, Widget, mention_tag
from ...publish.assets import ATTACHMENTS, attachment_name
from ...publish.sources import Sources, has_password
from ...settings import Settings
from .inline import MARK, Texts, cut_texts, fill
from .worksheets import group_exercises

log = logging.getLogger("mkdocs.plugins.checkers")

# Unicode's non-characters hold each widget's place. Markdown's own stash cannot, because its marks
# are stripped after we run.
_BLOCK, _MENTION, _END = "\ufdd0", "\ufdd1", "\ufdd2"
_MARKS = re.compile(f"[{_BLOCK}{_MENTION}{_END}{MARK}]")
_BLOCK_MARK = re.compile(f"<p>{_BLOCK}(\\d+){_END}\\s*</p>|{_BLOCK}(\\d+){_END}")
_MENTION_MARK = re.compile(f"{_MENTION}(\\d+){_END}(<code[^>]*>.*?</code>)?")


def log_fault(fault: Fault, page: str) -> None:
    """Only a warning fails `--strict`."""
    log.log(logging.INFO if fault.skipped or fault.advice else logging.WARNING, fault.report(page))


def log_wording(settings: Settings) -> None:
    for fault in settings.words.faults:
        log_fault(fault, "")


class Host(Extension, ABC):
    """Turns fences into widgets. A subclass fits them into its own kind of site."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.folder: Folder | None = None
        """Where the page being converted lies, if that is known."""
        self.has_files = False
        """Whether that page may have files of its own."""

    def extendMarkdown(self, md: Markdown) -> None:
        reader = _Reader(md, self)
        # After snippets (32), and before SuperFences, which runs at 31.05 to preserve tabs.
        md.preprocessors.register(reader, "checkers", 31.5)
        drawer = _Drawer(md, reader)
        md.treeprocessors.register(drawer, "checkers", 19.5)  # straight after the inline patterns
        md.postprocessors.register(_Writer(md, drawer), "checkers", 1)
        md.postprocessors.register(_Guard(md, reader), "checkers-sources", 0.9)

    @abstractmethod
    def begin(self, md: Markdown) -> None:
        """Get ready for the page that `md` is about to convert."""

    @abstractmethod
    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        """Tell the author about `faults` in the Markdown that arrived as `lines`."""

    def glossary(self) -> Glossary | None:
        """For the language in which the page being converted is written."""
        return self.settings.words.glossary

    def attach(self, text: str) -> str:
        """See `render.html.Attach`."""
        content = text.encode()
        return self._url(attachment_name(content), content)

    def attach_file(self, path: str, content: bytes) -> str:
        """See `render.html.Publish`."""
        return self._url(f"{ATTACHMENTS}/{path}", content)

    def _url(self, name: str, content: bytes) -> str:
        return f"../{name}" if self.has_files and self.publish(name, content) else ""

    @abstractmethod
    def publish(self, name: str, content: bytes) -> bool:
        """Have the site serve a file from our folder of assets. False if it will not."""

    @abstractmethod
    def finish(self, html: str, placed: Sequence[tuple[Block, Widget]]) -> str:
        """The last word on a page that has widgets."""


class _Reader(Preprocessor):
    def __init__(self, md: Markdown, extension: Host) -> None:
        super().__init__(md)
        self.extension = extension
        self.page = Page()
        self.named: list[Path] = []
        """The files that the page names, if it has a password."""
        self.name = ""

    def run(self, lines: list[str]) -> list[str]:
        host = self.extension
        host.begin(self.md)
        lines = re.split(r"\r\n?|\n", _MARKS.sub("\ufffd", "\n".join(lines)))
        with captions_in(host.glossary()):
            page = verified_page(lines, host.folder, host.settings.check_prose)
        self.page = answered_page(page) if host.has_files else page
        rewriter = _rewriter(self.md)
        locked = rewriter and has_password(rewriter.file.page)
        self.named = [*files_in(lines, host.folder)] if locked and host.folder else []
        # Ids stay distinct when another plugin joins pages, as a blog's index does.
        digest = hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()
        self.name = f"checkers-{digest[:6]}"
        if faults := [*page.faults, *outgrown(page.blocks)]:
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


class _Drawer(Treeprocessor):
    def __init__(self, md: Markdown, reader: _Reader) -> None:
        super().__init__(md)
        self.reader = reader
        self.widgets: list[Widget] = []

    def run(self, root: Element) -> None:
        reader, host, texts = self.reader, self.reader.extension, Texts()
        renderer = Renderer(host.settings, host.attach, texts.place, publish=host.attach_file)
        self.widgets, asked = [], 0
        for place, (_, block) in enumerate(reader.page.blocks):
            self.widgets.append(renderer.widget(block, f"{reader.name}-{place}", asked + 1))
            asked += len(self.widgets[-1].answers)
        if self.widgets:
            kinds = {f"{_BLOCK}{n}{_END}": widget.kind for n, widget in enumerate(self.widgets)}
            exercises = {mark for mark, kind in kinds.items() if kind == "exercise"}
            group_exercises(root, exercises, kinds.keys())
            texts.join(self.md, root)


class _Writer(Postprocessor):
    def __init__(self, md: Markdown, drawer: _Drawer) -> None:
        super().__init__(md)
        self.drawer = drawer

    def run(self, text: str) -> str:
        reader, widgets = self.drawer.reader, self.drawer.widgets
        page = reader.page
        text, texts = cut_texts(text)
        if not widgets or _END not in text:
            return text

        def mention(found: re.Match[str]) -> str:
            named = page.mentions[int(found[1])]
            tag = mention_tag(named, f"{reader.name}-{named.block}")
            return f"{tag}{found[2]}</checkers-move>" if found[2] else ""

        def widget(found: re.Match[str]) -> str:
            number = int(found[1] or found[2])
            fence, block = page.blocks[number]
            placed.append((block, widgets[number]))
            anchor = f'<div id="{escape(fence.anchor)}"></div>' if fence.anchor else ""
            return anchor + fill(widgets[number].html, texts)

        placed: list[tuple[Block, Widget]] = []
        text = _BLOCK_MARK.sub(widget, _MENTION_MARK.sub(mention, text))
        answers = sorted(answer for _, each in placed for answer in each.answers)
        filled = (answer._replace(html=fill(answer.html, texts)) for answer in answers)
        text += answers_html(filled, reader.extension.settings.words)
        return reader.extension.finish(text, placed)


class _Guard(Postprocessor):
    """Tells `Sources` of each page. Only under MkDocs can one have a password."""

    def __init__(self, md: Markdown, reader: _Reader) -> None:
        super().__init__(md)
        self.reader = reader

    def run(self, text: str) -> str:
        reader, host = self.reader, _rewriter(self.md)
        if not host:
            return text
        sources = Sources.of(host.config)
        if has_password(host.file.page):
            return sources.locked_page(text, host.file, host.files, reader.named)
        libraries = (block for _, block in reader.page.blocks if isinstance(block, Library))
        archives = (path for library in libraries for path in library.archives)
        sources.open_page(text, host.file, host.files, archives)
        return text


def _rewriter(md: Markdown) -> Any:
    """MkDocs' link rewriter, which knows the page and the site's files. None on another host."""
    return md.treeprocessors["relpath"] if "relpath" in md.treeprocessors else None  # noqa: SIM401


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
    pieces, done = [], 0
    for number, mention in mentions:
        at = margin + mention.span.column
        pieces.append(f"{line[done:at]}{_MENTION}{number}{_END}")
        done = at
    return "".join(pieces) + line[done:]


def _code_opener(line: str, fence: Fence) -> str:
    """An opening line that any fence extension shows as code. They choke on unknown options."""
    title = f' title="{fence.title}"' if fence.title and '"' not in fence.title else ""
    return f"{re.split('[`~]', line, maxsplit=1)[0]}{fence.marker}text{title}"
