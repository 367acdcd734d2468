"""The Python-Markdown adapter: fences in, widgets out."""

from __future__ import annotations

import hashlib
import logging
import re
from collections.abc import Sequence
from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from .blocks.fences import Fence
from .blocks.page import Page, read_page
from .diagnostics import Fault
from .render.widgets import Renderer, Widget, mention_tag
from .settings import Settings

log = logging.getLogger("mkdocs.plugins.checkers")

# Unicode's non-characters hold each widget's place. Markdown's own stash cannot, because its marks
# are stripped after we run.
_BLOCK, _MENTION, _END = "\ufdd0", "\ufdd1", "\ufdd2"
_BLOCK_MARK = re.compile(f"<p>{_BLOCK}(\\d+){_END}</p>|{_BLOCK}(\\d+){_END}")
_MENTION_MARK = re.compile(f"{_MENTION}(\\d+){_END}(<code[^>]*>.*?</code>)?")


class CheckersExtension(Extension):
    """Turns diagrams and quizzes into widgets. A host overrides `report` and `place`."""

    def __init__(self, settings: Settings | None = None, **options: Any) -> None:
        super().__init__(**options)
        self.settings = settings or Settings()

    def extendMarkdown(self, md: Markdown) -> None:
        reader = _Reader(md, self)
        # After snippets (32), and before SuperFences, which runs at 31.05 to preserve tabs.
        md.preprocessors.register(reader, "checkers", 31.5)
        md.postprocessors.register(_Writer(md, reader), "checkers", 1)

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        """Tell the author about `faults` in the Markdown that arrived as `lines`."""
        for fault in faults:
            log.warning(fault.report("<markdown>"))

    def place(self, widget: Widget) -> str:
        """What stands in the converted page for `widget`."""
        return widget.html


class _Reader(Preprocessor):
    def __init__(self, md: Markdown, extension: CheckersExtension) -> None:
        super().__init__(md)
        self.extension = extension
        self.page = Page()
        self.name = ""

    def run(self, lines: list[str]) -> list[str]:
        lines = re.split(r"\r\n?|\n", "\n".join(lines))
        self.page = page = read_page(lines)
        # Ids stay distinct when another plugin joins pages, as a blog's index does.
        digest = hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()
        self.name = f"checkers-{digest[:6]}"
        if page.faults:
            self.extension.report(page.faults, lines)
        pieces = [[line] for line in lines]
        for number, mention in reversed(list(enumerate(page.mentions))):
            line = pieces[mention.span.line][0].expandtabs(4)
            at = len(line) - len(line.lstrip(" >")) + mention.span.column
            pieces[mention.span.line] = [f"{line[:at]}{_MENTION}{number}{_END}{line[at:]}"]
        for fence in page.code:
            pieces[fence.start] = [_code_opener(fence)]
        for number, (fence, _) in enumerate(page.blocks):
            blank = re.match("[ >]*", fence.margin)
            assert blank
            mark = [blank[0].rstrip(), f"{fence.margin}{_BLOCK}{number}{_END}", blank[0].rstrip()]
            pieces[fence.start : fence.end + 1] = [mark] + [[]] * (fence.end - fence.start)
        return [line for piece in pieces for line in piece]


class _Writer(Postprocessor):
    def __init__(self, md: Markdown, reader: _Reader) -> None:
        super().__init__(md)
        self.reader = reader

    def run(self, text: str) -> str:
        page, extension = self.reader.page, self.reader.extension
        if not page.blocks or _END not in text:
            return text
        names = {id(block): f"{self.reader.name}-{n}" for n, (_, block) in enumerate(page.blocks)}
        trees = self.md.treeprocessors
        renderer = Renderer(
            extension.settings, trees["relpath"].run if "relpath" in trees else None
        )

        def mention(found: re.Match[str]) -> str:
            named = page.mentions[int(found[1])]
            tag = mention_tag(named, names[id(named.board)])
            return f"{tag}{found[2]}</checkers-move>" if found[2] else ""

        def widget(found: re.Match[str]) -> str:
            _, block = page.blocks[int(found[1] or found[2])]
            return extension.place(renderer.widget(block, names[id(block)]))

        return _BLOCK_MARK.sub(widget, _MENTION_MARK.sub(mention, text))


def _code_opener(fence: Fence) -> str:
    """An opening line that any fence extension shows as code. They choke on unknown options."""
    title = re.search(r'title="[^"]*"', fence.options)
    return f"{fence.margin}{fence.marker}text{f' {title[0]}' if title else ''}"
