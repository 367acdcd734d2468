"""The compiler inside a site whose files are on disk."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.exceptions import PluginError

from ...faults import Fault
from ...page.compile import Compiler
from ...page.front_matter import read_front_matter
from ...page.read import Page
from ...prover import Prover
from ...publish.course import ATTACHMENTS
from ...publish.sources import Sources, has_password, left_out
from ...settings import Settings
from ..folder import Folder
from ..locks import locked_pages, secret_files

log = logging.getLogger("mkdocs.plugins.checkers")


def log_fault(fault: Fault, page: str) -> None:
    """Only a warning fails `--strict`."""
    level = logging.INFO if fault.skipped or fault.advice else logging.WARNING
    log.log(level, f"{fault.report(page)}\n{fault.shown_example}".rstrip())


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

    def heed(self, meta: Mapping[str, object], source: str, name: str) -> None:
        """Follow the front matter of the page that is about to be converted."""
        self.variant, faults, self.test = read_front_matter(meta, source, self.settings.game)
        for fault in faults:
            log_fault(fault, name)

    def publish(self, name: str, content: bytes) -> bool:
        """Have the site serve a file from our folder of assets. False if it will not."""
        self.attachments[name] = content
        return True

    def attach(self, path: str, content: bytes) -> str:
        name = f"{ATTACHMENTS}/{path}"
        return f"../{name}" if self.has_files and self.publish(name, content) else ""

    def enter(self, md: Markdown, folder: Folder) -> None:
        """Take the files of the page that MkDocs is about to convert from `folder`."""
        host: Any = md.treeprocessors["relpath"]  # MkDocs' link rewriter
        sources = Sources.of(host.config, partial(_foreseen, md, folder, host.config))
        self.files = replace(
            folder, left_out=left_out(host.config, host.file.inclusion.is_excluded())
        )
        meta, name = (
            getattr(host.file.page, "meta", {}),
            folder.name(folder.docs / host.file.src_uri),
        )
        self.heed(meta, host.file.content_string if meta else "", name)
        # A file would give away what a page with a password holds.
        self.has_files = not has_password(host.file.page)
        if self.has_files:
            self.files = replace(self.files, secret=sources.secret, swept=sources.swept)

    def guard(self, md: Markdown, html: str, lines: Sequence[str], page: Page) -> str:
        """Tells `Sources` of each page. Only under MkDocs can one have a password."""
        if not ("relpath" in md.treeprocessors and (folder := self.folder)):
            return html
        host: Any = md.treeprocessors["relpath"]  # MkDocs' link rewriter
        sources = Sources.of(host.config)
        if has_password(host.file.page):
            html = sources.locked_page(html, host.file, host.files, secret_files(lines, folder))
            for path in sources.swept & sources.secret:
                raise PluginError(
                    f"checkers: {host.file.src_uri} has a password and names {folder.name(path)},"
                    " but the library of an open page has taken that file from its folder already;"
                    " move the file, or write the password and the fence in the page itself"
                )
            return html
        offered = (folder.path(file) for _, block in page.blocks for file in block.offered_files)
        sources.open_page(html, host.file, host.files, offered)
        return html


def with_snippets(md: Markdown, text: str) -> list[str]:
    lines = text.split("\n")
    return md.preprocessors["snippet"].run(lines) if "snippet" in md.preprocessors else lines


def _foreseen(md: Markdown, folder: Folder, config: Any) -> Iterable[Path]:
    """The files of every page with a password, drafts too."""
    options: dict[str, Mapping[str, Any]] = {
        name: getattr(plugin, "config", {}) for name, plugin in config.plugins.items()
    }
    if lock := config.plugins.get("encryptcontent"):  # Its inventory may have come from a file.
        options["encryptcontent"] = {**lock.config, **lock.setup}
    folder = replace(folder, left_out=left_out(config, draft=True))
    return chain(*locked_pages(folder, options.get, partial(with_snippets, md)).values())
