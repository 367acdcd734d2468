"""The Markdown extension on its own, for Zensical and other hosts that run no MkDocs plugins."""

from __future__ import annotations

import posixpath
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from markdown import Markdown
from mkdocs.utils.meta import get_data

from ...faults import Fault, suggest
from ...languages import languages_of
from ...page.source import locate
from ...page.write import FIGURE, Widget
from ...publish.assets import COURSE, FOLDER, Assets, is_versioned
from ...publish.course import ATTACHMENTS
from ...publish.sources import left_out
from ...settings import LINK_NAMES, OPTIONS, THEME_LINK, Settings
from ..folder import Folder
from ..mkdocs.search import players_html
from ..proving import CachingProver
from .host import Host, log, log_fault, log_wording

# Markdown makes a new extension for every page.
_assets = cache(Assets)
_prover = cache(CachingProver)
_report_once = cache(log_wording)
_warn_once = cache(log.warning)


class CheckersExtension(Host):
    """Takes the plugin's options. `checkers assets` copies the files that its pages load.

    `root` is the URL of the top of the site, for a host that does not say where each page is.
    """

    def __init__(
        self,
        *,
        root: str | None = None,
        links: dict[str, str] | None = None,
        themes: dict[str, str] | None = None,
        offline: bool = False,
        offline_exclude: str | None = None,
        **options: Any,
    ):
        for names, allowed in ((options, OPTIONS), (links or {}, LINK_NAMES)):
            for name in names:
                if name not in allowed:
                    raise ValueError(f'checkers: "{name}" is not known; {suggest(name, allowed)}')
        self.given, self.wants_offline = Settings(**options), offline
        super().__init__(self.given, _prover())
        self.given_root = None if root is None else root.rstrip("/") + "/"
        self.root = self.assets_root = self.given_root or "/"
        lessons = {THEME_LINK + theme.lower(): target for theme, target in (themes or {}).items()}
        self.links, self.versioned, self.warned = (links or {}) | lessons, False, False
        self.source: Path | None = None
        self.directory_urls = True

    def begin(self, md: Markdown) -> None:
        if self.wants_offline:  # An extension never sees the finished site, to list its files.
            _warn_once("checkers: offline: only the MkDocs plugin can save a site; it stays off")
        host: Any
        if "rendering_context" in md.preprocessors:  # Zensical's
            host = md.preprocessors["rendering_context"]
            project, path, url = Path(host.config["root_dir"]), host.page.path, host.page.url
            self.root = "../" * url.count("/") or "./"
            # Zensical reads each href and src as a path from the page's source.
            self.assets_root = "../" * Path(path).as_posix().count("/") or "./"
        elif "relpath" in md.treeprocessors:  # MkDocs', without our plugin
            host = md.treeprocessors["relpath"]
            project, path = Path(host.config.config_file_path or "").parent, host.file.src_uri
            self.root = self.given_root or "../" * host.file.dest_uri.count("/") or "./"
            self.assets_root = self.root
        else:
            self._speak("en", Path())
            return
        self._speak(languages_of(host.config.get("theme"), None).current, project)
        docs = project / host.config["docs_dir"]
        self.source = docs / path
        self.files = Folder(docs, self.source.parent, project, left_out=left_out(host.config))
        self.has_files = True
        if "relpath" in md.treeprocessors:
            self.enter(md, self.files)
        elif self.source.is_file():
            text = self.source.read_text("utf-8-sig", "replace")
            self.heed(get_data(text)[1], text, self.files.name(self.source.resolve()))
        self.directory_urls = host.config["use_directory_urls"]
        self.versioned = is_versioned(host.config)
        self.has_files &= (docs / FOLDER / ATTACHMENTS).is_dir()

    def _speak(self, language: str, project: Path) -> None:
        self.settings = self.given.speaking(language, project)
        _report_once(self.settings)

    def publish(self, name: str, content: bytes) -> bool:
        """Only what `checkers assets` has written is served."""
        return bool(self.folder and (self.folder.docs / FOLDER / name).is_file())

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        name = "<markdown>"
        if self.folder and self.source and self.source.is_file():
            name = self.folder.name(self.source.resolve())
            faults = list(locate(faults, lines, self.source.read_text(encoding="utf-8-sig")))
        for fault in faults:
            log_fault(fault, name)

    def finish(self, html: str, widgets: Sequence[Widget]) -> str:
        kinds = {widget.kind for widget in widgets}
        links = {
            name: self.root + page_url(target, self.directory_urls)
            for name, target in self.links.items()
        }
        assets, root = _assets(), self.assets_root
        copied = not self.folder or (self.folder.docs / FOLDER / assets.name).is_dir()
        if not (copied or self.given_root or self.warned):
            self.warned = True
            log.warning(
                "checkers: the boards have no scripts; add `checkers` to `plugins` in mkdocs.yml"
                " or, on a host that runs no plugins, run `checkers assets` before the build"
            )
        scripts = assets.scripts(root, kinds, self.settings, links, f"../{COURSE}", self.versioned)
        hidden = html.replace(FIGURE, FIGURE.replace("<figure", "<figure data-search-exclude"))
        players = players_html([widget.players or {} for widget in widgets])
        return f"{hidden}\n{players}{assets.styles(root, kinds)}{scripts}"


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
