"""The extension inside a plugin, which sees the whole site before any page is written."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from markdown import Markdown

from ..blocks.folder import Folder
from ..blocks.page import Block
from ..course import Item, items_of
from ..diagnostics import Fault
from ..render.widgets import Widget
from ..settings import TOOLS, Settings
from ..source import locate
from .host import Host, log

PLACE = re.compile(r"<!--checkers:(\d+)-->")


class SiteExtension(Host):
    """Holds widgets back until a page is finished, so that search never reads or indexes them."""

    def __init__(self, settings: Settings, docs: Path, project: Path) -> None:
        super().__init__(settings)
        self.docs, self.project = docs, project
        self.reported: set[str] = set()
        self.page = ""
        """The path in the docs folder of the page being converted."""
        self.source: Callable[[], str] = str
        """Gives that page as its author saved it."""
        self.widgets: list[Widget] = []
        self.items: dict[str, list[Item]] = {}
        self.tools: dict[str, str] = {}
        """The first page with each tool, which boards link to unless `links` names another."""
        self.attachments: dict[str, bytes] = {}

    def begin(self, md: Markdown) -> None:
        # MkDocs' link rewriter knows the page even where no event names it, as in blog excerpts.
        if "relpath" in md.treeprocessors:
            rewriter: Any = md.treeprocessors["relpath"]
            self.page, self.source = rewriter.file.src_uri, lambda: rewriter.file.content_string
            self.folder = Folder(self.docs, (self.docs / self.page).parent, self.project)

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        name = self.folder.name(self.folder.docs / self.page) if self.folder else "<markdown>"
        for fault in locate(faults, lines, self.source()):
            if (message := fault.report(name)) not in self.reported:
                self.reported.add(message)
                log.warning(message)

    def attach(self, text: str) -> str:
        name = f"data/{hashlib.sha256(text.encode()).hexdigest()[:16]}.json"
        self.attachments[name] = text.encode()
        return f"../{name}"

    def place(self, widget: Widget) -> str:
        self.widgets.append(widget)
        return f"<!--checkers:{len(self.widgets) - 1}-->"

    def finish(self, html: str, placed: Sequence[tuple[Block, Widget]]) -> str:
        for block, widget in placed:
            self.items.setdefault(self.page, []).extend(items_of(block, self.settings))
            if widget.kind in TOOLS:
                self.tools.setdefault(widget.kind, self.page)
        return html
