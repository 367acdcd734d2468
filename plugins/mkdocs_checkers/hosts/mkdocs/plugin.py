"""The MkDocs plugin: a thin host for the Markdown extension."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from ...blocks.items import Entry
from ...html.needs import Kind, Need, needs_of
from ...languages import languages_of
from ...page.write import FIGURE
from ...publish.assets import Assets, attachment_name, is_versioned
from ...publish.course import Chapter, course_json
from ...publish.offline import installing, listing
from ...publish.offline.manifest import App
from ...publish.pyodide import Runtime, RuntimeFault, located, prepare
from ...publish.sources import has_password
from ...settings import LINK_NAMES, OPTIONS, THEME_LINK, Settings
from ..markdown.host import Host, log, log_wording
from ..markdown.site import SiteExtension
from ..proving import CachingProver
from . import search
from .config import CheckersConfig
from .links import Link, checked_links, translated_link

# A config that is shared with Zensical lists the extension too. The plugin takes its place.
_EXTENSION_NAMES = ("checkers", "mkdocs_checkers.hosts.markdown")
# Blocks that read other files or count towards the whole site, and snippets, which may hold them.
_FAR_REACHING = re.compile(r"(?:```|~~~).*(?:pdn|quiz|exercise|checkers-)|8<-", re.IGNORECASE)
# Material's instant navigation runs the scripts beside `main` again, but not all in the body.
_SCRIPTS_PLACE = re.compile(r"<main\b"), re.compile("</body>"), re.compile(r"\Z")
_LAST = -1000  # mkdocs-encryptcontent-plugin runs as late as -200


class CheckersPlugin(BasePlugin[CheckersConfig]):  # type: ignore[no-untyped-call]
    """mkdocs-static-i18n runs a whole build for each language, the default one first."""

    serving = False
    prover = CachingProver()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def _begin_site(self) -> None:
        """MkDocs keeps a plugin that has `on_startup` from one build to the next."""
        self.chosen_links: dict[str, Link] = {}
        """Those of the options, in the default language."""
        self.searched: dict[str, list[search.Searched]] = {}
        """By language."""
        self.has_progress = False
        self.prover.begin_site()

    def on_config(self, config: MkDocsConfig) -> None:
        if not _is_further_language(config):
            self._begin_site()
        self.offline = bool(self.config.offline) and not self.serving
        self.project = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        with _refusing():
            given = Settings(**{name: self.config[name] for name in OPTIONS}, offline=self.offline)
        self.extension = SiteExtension(given, self.prover, Path(config.docs_dir), self.project)
        if given.locales and (folder := self.project / given.locales).is_dir():
            config.watch.append(str(folder))
        others = [
            extension
            for extension in config.markdown_extensions
            if extension not in _EXTENSION_NAMES and not isinstance(extension, Host)
        ]
        config["markdown_extensions"][:] = [*others, self.extension]
        self.assets = Assets()
        self.written: set[Path] = set()

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        i18n: Any = config.plugins.get("i18n")
        options, current = (i18n.config, i18n.current_language) if i18n else (None, "")
        self.languages = languages_of(config.theme, options, current)
        with _refusing():
            self.extension.speak(self.languages)
        self.settings = self.extension.settings
        log_wording(self.settings)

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
        self._note_libraries(pages)
        self.written.update(Path(file.abs_dest_path) for file in files)
        chapters = (
            Chapter(str(page.title), page.url, self.languages.split(source)[1], self._items(page))
            for source, page in pages.items()
        )
        course = course_json(chapters).encode()
        self.course = f"../{attachment_name(course)}"
        self.extension.publish(attachment_name(course), course)
        self.links: dict[str, Link] = {}
        for source, kinds in reversed(self.extension.kinds.items()):  # The first page stays.
            tools = [k.name for k in kinds if Need.LINKS_TO_IT in k.needs and source in pages]
            self.links |= {tool: Link(pages[source].file) for tool in tools}
        self.links |= self._chosen_links(files)
        self.needs = needs_of(chain(*self.extension.kinds.values()))
        self.has_progress |= Need.SAVING in self.needs
        # Not every site has a home page, and each language has its own.
        start = min((page.url for page in pages.values()), key=_depth, default="")
        about = config.site_description or ""
        self.app = App(config.site_name, about, self.languages.current.replace("_", "-"), start)

    def _chosen_links(self, files: Files) -> dict[str, Link]:
        if self.languages.current != self.languages.default:
            chosen = self.chosen_links.items()
            return {name: translated_link(link, files, self.languages) for name, link in chosen}
        links = dict(checked_links("links", "reason", self.config.links, LINK_NAMES, files))
        themes = sorted({t.lower() for t in (*self.extension.themes, *self.settings.words.themes)})
        lessons = {theme.lower(): target for theme, target in self.config.themes.items()}
        for theme, link in checked_links("themes", "theme", lessons, themes, files):
            links[THEME_LINK + theme] = link
        self.chosen_links = links
        return links

    def _note_libraries(self, pages: dict[str, Page]) -> None:
        self.searched[self.languages.current] = [
            search.Searched(page.url, str(page.title), libraries, self.settings.words)
            for source, libraries in self.extension.players.items()
            if (page := pages.get(source)) and not has_password(page) and not _is_unsearched(page)
        ]

    def _items(self, page: Page) -> list[Entry]:
        """The list of chapters is public, so it does not quote a page that has a password."""
        items = self.extension.entries.get(page.file.src_uri, [])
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
    def _equip_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        own = self.extension.kinds.get(page.file.src_uri, [])
        if self.offline:
            output = self.app.linked(output, _root(page.url), awake=Need.SAVING in needs_of(own))
        return self._equipped(output, page.url, own, config)

    @event_priority(_LAST)  # once the page is encrypted, and before any plugin signs it
    def _mark_page(self, output: str, /, **_: Any) -> str:
        if not self.offline:
            return output
        return listing.marked(output.encode(errors="xmlcharrefreplace")).decode()

    on_post_page = CombinedEvent(_equip_page, _mark_page)

    @event_priority(-50)  # once the index is written, before Material's offline plugin copies it
    def _add_players(self, *, config: MkDocsConfig) -> None:
        search.add_players(Path(config.site_dir), [*chain(*self.searched.values())])

    @event_priority(-101)  # mkdocs-static-i18n has written the index again
    def _add_players_again(self, *, config: MkDocsConfig) -> None:
        if len(self.searched) > 1:
            self._add_players(config=config)

    @event_priority(-99)  # once other plugins have written pages, before the next language's build
    def _publish(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        if self.offline or self.extension.kinds:
            self.app.publish(site, config.theme, config.extra_css)
        if not self.extension.kinds:
            return
        html = installing.page_html(self.app, self.settings)
        html = self._equipped(html, self.app.page, installing.KINDS, config)
        (site / self.app.page).write_text(html, encoding="utf-8")
        for path in set(site.rglob("*.html")) - self.written:
            html = path.read_text(encoding="utf-8", errors="surrogateescape")
            if FIGURE in html and "data-checkers=" not in html:
                html = self._equipped(html, path.relative_to(site).as_posix(), [], config)
                path.write_text(html, encoding="utf-8", errors="surrogateescape")
        python = self._python() if Need.PYTHON in self.needs else None
        self.assets.publish(
            site, python, self.extension.attachments, Need.FIVE_PIECES in self.needs
        )

    @event_priority(_LAST)
    def _list_files(self, *, config: MkDocsConfig) -> None:
        if _is_further_language(config):
            return
        site, excluded = Path(config.site_dir), self.config.offline_exclude
        if self.config.offline and not self.has_progress:
            log.warning(
                'checkers: offline: no page has a checkers-progress block, which holds "Save for'
                ' offline"; add one, or readers cannot save the site'
            )
        if self.offline:
            size = listing.publish(site, lambda path: bool(excluded and excluded.match_file(path)))
            log.info(f"checkers: a copy for use offline takes {size / 1e6:.1f} MB")
        elif self.config.offline is False or (site / listing.SUMMARY).exists():
            listing.withdraw(site)

    on_post_build = CombinedEvent(_add_players, _publish, _add_players_again, _list_files)

    def _equipped(self, html: str, url: str, own: list[Kind], config: MkDocsConfig) -> str:
        """A page with the styles and scripts of its `own` widgets, and of any that it borrows."""
        kinds = set(own)
        if html.count(FIGURE) > len(own):  # as a blog's index does, or a page for printing
            kinds = kinds.union(*self.extension.kinds.values())
        root = _root(url)
        styled = kinds
        if "data-preview" in html or "navigation.instant.preview" in html:  # of any other page
            styled = kinds.union(*self.extension.kinds.values())
        if styled:
            html = html.replace("</head>", f"{self.assets.styles(root, styled, html)}</head>", 1)
        if not kinds:
            return html
        links = {name: link.seen_from(url) for name, link in self.links.items()}
        links["app"] = root + self.app.page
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


def _is_further_language(config: MkDocsConfig) -> bool:
    """Whether this build runs inside that of the default language."""
    return bool(getattr(config.plugins.get("i18n"), "building", False))


def _root(url: str) -> str:
    return get_relative_url(".", url).rstrip("/") + "/"


def _depth(url: str) -> int:
    return len(Path(url.removesuffix("index.html")).parts)


def _is_unsearched(page: Page) -> bool:
    options = page.meta.get("search")
    return isinstance(options, dict) and bool(options.get("exclude"))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PluginError(str(error)) from error
