"""The compiler inside a site whose files are on disk."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import Any

from markdown import Markdown

from ...faults import Fault
from ...page.compile import Compiler
from ...page.read import Page, files_in
from ...prover import Prover
from ...publish.assets import ATTACHMENTS
from ...publish.sources import Sources, has_password
from ...settings import Settings
from ..folder import Folder

log = logging.getLogger("mkdocs.plugins.checkers")


def log_fault(fault: Fault, page: str) -> None:
    """Only a warning fails `--strict`."""
    log.log(logging.INFO if fault.skipped or fault.advice else logging.WARNING, fault.report(page))


def log_wording(settings: Settings) -> None:
    for fault in settings.words.faults:
        log_fault(fault, "")


class Host(Compiler):
    def __init__(self, settings: Settings, prover: Prover) -> None:
        super().__init__(settings, prover)
        self.attachments: dict[str, bytes] = {}
        """The files that its pages fetch, by their paths in our folder of assets."""

    @property
    def folder(self) -> Folder | None:
        """Where the page being converted lies, if that is known."""
        return self.files if isinstance(self.files, Folder) else None

    def publish(self, name: str, content: bytes) -> bool:
        """Have the site serve a file from our folder of assets. False if it will not."""
        self.attachments[name] = content
        return True

    def attach(self, path: str, content: bytes) -> str:
        name = f"{ATTACHMENTS}/{path}"
        return f"../{name}" if self.has_files and self.publish(name, content) else ""

    def guard(self, md: Markdown, html: str, lines: Sequence[str], page: Page) -> str:
        """Tells `Sources` of each page. Only under MkDocs can one have a password."""
        if not ("relpath" in md.treeprocessors and (folder := self.folder)):
            return html
        host: Any = md.treeprocessors["relpath"]  # MkDocs' link rewriter
        sources = Sources.of(host.config)
        if has_password(host.file.page):
            named = [path for file in files_in(lines, folder) for path in folder.translations(file)]
            return sources.locked_page(html, host.file, host.files, named)
        offered = (folder.path(file) for _, block in page.blocks for file in block.offered_files)
        sources.open_page(html, host.file, host.files, offered)
        return html
