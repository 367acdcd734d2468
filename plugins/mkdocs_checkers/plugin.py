"""The MkDocs plugin: a thin host for the Markdown extension."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from . import search
from .assets import Assets, attachment_name, is_versioned
from .config import CheckersConfig
from .course import Chapter, Item, course_json
from .diagnostics import suggest
from .extension.host import Host, log
from .extension.site import SiteExtension, has_password
from .render.widgets import FIGURE
from .runtime import Runtime, RuntimeFault, located, prepare
from .settings import LINK_NAMES, THEME_LINK, TOOLS, Settings

# A config that is shared with Zensical lists the extension too. The plugin takes its place.
_EXTENSION_NAMES = ("checkers", "mkdocs_checkers.extension")
# Blocks that read other files or count towards the whole site, and snippets, which may hold them.
_FAR_REACHING = re.compile(r"(?:```|~~~).*(?:pdn|quiz|exercise|checkers-)|8<-", re.IGNORECASE)
# Material's instant navigation runs the scripts beside `main` again, but not all in the body.
_SCRIPTS_PLACE = re.compile(r"<main\b"), re.compile("</body>"), re.compile(r"\Z")


class CheckersPlugin(BasePlugin[CheckersConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self.settings = Settings(**{each.name: self.config[each.name] for each in fields(Settings)})
        self.project = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        self.extension = SiteExtension(self.settings, Path(config.docs_dir), self.project)
        others = [
            extension
            for extension in config.markdown_extensions
            if extension not in _EXTENSION_NAMES and not isinstance(extension, Host)
        ]
        config["markdown_extensions"][:] = [*others, self.extension]
        self.assets = Assets()
        self.written: set[Path] = set()

    @event_priority(-100)  # once other plugins have added their pages
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav
        for file in files:
            # A dirty build passes over each page that is older than its HTML.
            skipped = file.is_documentation_page() and not file.is_modified()
            if skipped and _FAR_REACHING.search(file.content_string):
                file.is_modified = lambda: True  # type: ignore[method-assign]

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Every page has been read by now, and none has been written.
        pages = {page.file.src_uri: page for page in self.nav.pages}
        pages |= {file.src_uri: file.page for file in files if file.page}
        self._sort_libraries(pages, files)
        self.written.update(Path(file.abs_dest_path) for file in files)
        chapters = (
            Chapter(str(page.title), page.url, source, self._items(page))
            for source, page in pages.items()
        )
        course = course_json(chapters).encode()
        self.course = f"../{attachment_name(course)}"
        self.extension.publish(attachment_name(course), course)
        self.links: dict[str, tuple[File, str]] = {}
        for source, kinds in reversed(self.extension.kinds.items()):  # The first page stays.
            tools = set(TOOLS).intersection(kinds) if source in pages else ()
            self.links |= dict.fromkeys(tools, (pages[source].file, ""))
        self.links |= _targets("links", "reason", self.config.links, LINK_NAMES, files)
        themes = sorted({t.lower() for t in (*self.extension.themes, *self.settings.words.themes)})
        lessons = {theme.lower(): target for theme, target in self.config.themes.items()}
        for theme, target in _targets("themes", "theme", lessons, themes, files):
            self.links[THEME_LINK + theme] = target

    def _sort_libraries(self, pages: dict[str, Page], files: Files) -> None:
        """A library behind a password is neither searched nor given away by its archives."""
        self.searched: list[search.Searched] = []
        secret, public = set[Path](), set[Path]()
        for source, libraries in self.extension.libraries.items():
            locked = has_password(page := pages.get(source))
            (secret if locked else public).update(*(each.archives for each in libraries))
            if page and not locked and not _is_unsearched(page):
                self.searched.append(search.Searched(page.url, str(page.title), libraries))
        secret -= public
        for file in files if secret else ():
            if file.abs_src_path and Path(file.abs_src_path).resolve() in secret:
                file.inclusion = InclusionLevel.EXCLUDED
                log.info(f"checkers: {file.src_uri} is not published, as its page has a password")

    def _items(self, page: Page) -> list[Item]:
        """The list of chapters is public, so it does not quote a page that has a password."""
        items = self.extension.items.get(page.file.src_uri, [])
        if has_password(page):
            return [replace(item, text=str(page.title), locked=True) for item in items]
        return items

    @event_priority(100)
    def _hide_widgets(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content, self.hidden = search.hide(page.content or "")

    @event_priority(-1)  # once the search plugins have read the page
    def _restore_widgets(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = search.restore(page.content or "", self.hidden)

    on_page_context = CombinedEvent(_hide_widgets, _restore_widgets)

    @event_priority(50)  # before plugins that minify the page
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._equipped(
            output, page.url, self.extension.kinds.get(page.file.src_uri, []), config
        )

    @event_priority(
        -50
    )  # once the index is written, and before Material's offline plugin copies it
    def _add_players(self, *, config: MkDocsConfig) -> None:
        search.add_players(Path(config.site_dir), self.searched, self.settings.words)

    @event_priority(-100)  # once other plugins have written pages of their own
    def _publish(self, *, config: MkDocsConfig) -> None:
        if not self.extension.kinds:
            return
        site = Path(config.site_dir)
        for path in set(site.rglob("*.html")) - self.written:
            html = path.read_text(encoding="utf-8", errors="surrogateescape")
            if FIGURE in html and "data-checkers=" not in html:
                html = self._equipped(html, path.relative_to(site).as_posix(), [], config)
                path.write_text(html, encoding="utf-8", errors="surrogateescape")
        python = self._python() if self.extension.needs_python else None
        self.assets.publish(site, python, self.extension.attachments, self.extension.needs_five)

    on_post_build = CombinedEvent(_add_players, _publish)

    def _equipped(self, html: str, url: str, own: list[str], config: MkDocsConfig) -> str:
        """A page with the styles and scripts of its `own` widgets, and of any that it borrows."""
        kinds = set(own)
        if html.count(FIGURE) > len(own):  # as a blog's index does, or a page for printing
            kinds = kinds.union(*self.extension.kinds.values())
        root = get_relative_url(".", url).rstrip("/") + "/"
        styled = kinds
        if "data-preview" in html or "navigation.instant.preview" in html:  # of any other page
            styled = kinds.union(*self.extension.kinds.values())
        if styled:
            html = html.replace("</head>", f"{self.assets.styles(root, styled)}</head>", 1)
        if not kinds:
            return html
        links = {
            name: get_relative_url(file.url, url) + (anchor and f"#{anchor}")
            for name, (file, anchor) in self.links.items()
        }
        scripts = self.assets.scripts(
            root, kinds, self.settings, links, self.course, is_versioned(config)
        )
        at = next(filter(None, (place.search(html) for place in _SCRIPTS_PLACE))).start()
        return html[:at] + scripts + html[at:]

    def _python(self) -> Runtime:
        try:
            return prepare(located(self.config.runtime, self.project), self.project)
        except RuntimeFault as fault:
            raise PluginError(f"checkers: {fault}") from fault


def _is_unsearched(page: Page) -> bool:
    options = page.meta.get("search")
    return isinstance(options, dict) and bool(options.get("exclude"))


def _targets(
    option: str, noun: str, given: dict[str, str], known: Sequence[str], files: Files
) -> Iterator[tuple[str, tuple[File, str]]]:
    """The page and section of each sound link in an option. The others are reported."""
    for name, target in given.items():
        path, _, anchor = target.partition("#")
        file = files.get_file_from_path(path)
        if name not in known:
            log.warning(f'checkers: {option}: unknown {noun} "{name}"; {suggest(name, known)}')
        elif fault := _link_fault(name, path, anchor, file):
            log.warning(f"checkers: {option}: {fault}")
        elif file:
            yield name, (file, anchor)


def _link_fault(name: str, path: str, anchor: str, file: File | None) -> str | None:
    if file is None:
        return f'{name}: there is no page "{path}" in the docs folder'
    if file.inclusion.is_excluded():  # type: ignore[no-untyped-call]
        return f'{name}: "{path}" is left out of the site by exclude_docs or draft_docs'
    anchors = file.page.present_anchor_ids if file.page else None
    if anchor and anchors is not None and anchor not in anchors:
        return f'{name}: {file.src_uri} has no section "#{anchor}"'
    return None
