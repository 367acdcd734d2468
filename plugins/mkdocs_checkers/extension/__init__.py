"""The Markdown extension on its own, for Zensical and other hosts that run no MkDocs plugins."""

from __future__ import annotations

import posixpath
from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

from markdown import Markdown

from ..assets import COURSE, Assets
from ..blocks.folder import Folder
from ..blocks.page import Block
from ..diagnostics import Fault, suggest
from ..render.widgets import Widget
from ..settings import LINK_NAMES, Settings
from ..source import locate
from .host import Host, log

# Markdown makes a new extension for every page.
_assets = cache(Assets)


class CheckersExtension(Host):
    """Takes the plugin's options. `checkers assets` copies the files that its pages load.

    `root` is the URL of the top of the site, for a host that does not say where each page is.
    """

    def __init__(self, *, root: str = "/", links: dict[str, str] | None = None, **options: Any):
        known = [each.name for each in fields(Settings)]
        for names, allowed in ((options, known), (links or {}, LINK_NAMES)):
            for name in names:
                if name not in allowed:
                    raise ValueError(f'checkers: "{name}" is not known; {suggest(name, allowed)}')
        super().__init__(Settings(**options))
        self.root, self.links = root.rstrip("/") + "/", links or {}
        self.source: Path | None = None
        self.directory_urls = True

    def begin(self, md: Markdown) -> None:
        if "rendering_context" not in md.preprocessors:
            return
        context: Any = md.preprocessors["rendering_context"]  # Zensical's
        project = Path(context.config["root_dir"])
        docs = project / context.config["docs_dir"]
        self.source = docs / context.page.path
        self.folder = Folder(docs, self.source.parent, project)
        self.directory_urls = context.config["use_directory_urls"]
        self.root = "../" * context.page.url.count("/") or "./"

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        name = "<markdown>"
        if self.folder and self.source and self.source.is_file():
            name = self.folder.name(self.source.resolve())
            faults = list(locate(faults, lines, self.source.read_text(encoding="utf-8-sig")))
        for fault in faults:
            log.warning(fault.report(name))

    def place(self, widget: Widget) -> str:
        return widget.html.replace("<figure", "<figure data-search-exclude", 1)

    def finish(self, html: str, placed: Sequence[tuple[Block, Widget]]) -> str:
        kinds = {widget.kind for _, widget in placed}
        links = {
            name: self.root + page_url(target, self.directory_urls)
            for name, target in self.links.items()
        }
        root = self.root
        if self.folder:  # Zensical reads each href and src as a path from the page's source
            root = "../" * len(self.folder.here.relative_to(self.folder.docs).parts) or "./"
        assets = _assets()
        head = assets.styles(root, kinds)
        return html.replace(
            "<figure data-search-exclude",
            f"{head}{assets.scripts(root, kinds, self.settings, links, f'../{COURSE}')}"
            "<figure data-search-exclude",
            1,
        )


def page_url(target: str, directory_urls: bool) -> str:
    """The address, from the top of the site, of a path such as ``guide/rules.md#kings``."""
    path, mark, anchor = target.partition("#")
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    if name in ("index", "README"):
        name = "" if directory_urls else "index.html"
    else:
        name += "/" if directory_urls else ".html"
    return posixpath.join(folder, name) + mark + anchor


def makeExtension(**options: Any) -> CheckersExtension:
    return CheckersExtension(**options)
