"""What is added to a site once its pages are read: for each language, and for the whole."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from html import unescape
from itertools import chain
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from ...html.needs import Kind, Need, needs_of
from ...page.write import FIGURE
from ...publish.assets import Assets, is_versioned
from ...publish.course import Chapter, attach, course_json
from ...publish.offline import installing, listing
from ...publish.offline.manifest import App
from ...publish.pyodide import Runtime, RuntimeFault, located, prepare
from ...publish.sources import has_password
from ..markdown.host import log
from ..markdown.site import SiteExtension
from .config import CheckersConfig, project_of
from .links import Link, chosen_links, tool_links, translated_link
from .search import IndexEntry, player_entries

# Material's instant navigation runs the scripts beside `main` again, but not all in the body.
_SCRIPTS_PLACE = re.compile(r"<main\b"), re.compile("</body>"), re.compile(r"\Z")


class Site:
    """What the languages of one build share."""

    def __init__(self, options: CheckersConfig, config: MkDocsConfig, serving: bool) -> None:
        self.options, self.config, self.assets = options, config, Assets(_is_for_disk(config))
        self.offline = bool(options.offline) and not serving
        self.links: dict[str, Link] = {}
        """Where the options `links` and `themes` lead in the default language."""
        self.search_entries: list[IndexEntry] = []
        self.needs = Need(0)

    @cached_property
    def runtime(self) -> Runtime:
        project = project_of(self.config)
        try:
            return prepare(located(self.options.runtime, project), project)
        except RuntimeFault as fault:
            raise PluginError(f"checkers: {fault}") from fault

    def list_files(self) -> None:
        """For a copy offline. It is the last step, as it must see every file as it stays."""
        site, excluded = Path(self.config.site_dir), self.options.offline_exclude
        if self.options.offline and Need.SAVING not in self.needs:
            log.warning(
                'checkers: offline: no page has a checkers-progress block, which holds "Save for'
                ' offline"; add one, or readers cannot save the site'
            )
        if self.offline:
            size = listing.publish(site, lambda path: bool(excluded and excluded.match_file(path)))
            log.info(f"checkers: a copy for use offline takes {size / 1e6:.1f} MB")
        elif self.options.offline is False or (site / listing.SUMMARY).exists():
            listing.withdraw(site)


class Edition:
    """The site in one language, whose pages have all been `read`."""

    def __init__(
        self, site: Site, read: SiteExtension, config: MkDocsConfig, nav: Navigation, files: Files
    ) -> None:
        self.site, self.read, self.config, self.assets = site, read, config, site.assets
        self.written = {Path(file.abs_dest_path) for file in files}
        self.kinds = {widget.kind for widget in chain(*read.widgets.values())}
        pages = {page.file.src_uri: page for page in nav.pages}
        pages |= {file.src_uri: file.page for file in files if file.page}
        site.needs |= needs_of(self.kinds)
        for source, widgets in read.widgets.items():
            if source in pages:
                site.search_entries += player_entries(pages[source], widgets, read.settings.words)
        course = course_json(self._chapters(pages), needs_of(self.kinds), read.attachments)
        self.course = attach(course, read.attachments)
        if read.languages.current == read.languages.default:
            links = site.links = chosen_links(site.options, read, files)
        else:
            links = {n: translated_link(to, files, read.languages) for n, to in site.links.items()}
        self.links = tool_links(read, pages) | links
        # Not every site has a home page, and each language has its own.
        start = min((page.url for page in pages.values()), key=_depth, default="")
        language = read.languages.current.replace("_", "-")
        self.app = App(config.site_name, config.site_description or "", language, start)

    def _chapters(self, pages: dict[str, Page]) -> Iterator[Chapter]:
        for source, page in pages.items():
            plain, widgets = self.read.languages.split(source)[1], self.read.widgets.get(source, [])
            title = unescape(str(page.title))  # MkDocs gives it as HTML.
            yield Chapter(title, page.url, plain, widgets, has_password(page))

    def equipped(self, html: str, page: Page) -> str:
        own = [widget.kind for widget in self.read.widgets.get(page.file.src_uri, [])]
        if self.site.offline:
            html = self.app.linked(html, _root(page.url), awake=Need.SAVING in needs_of(own))
        return self._equipped(html, page.url, own)

    def publish(self) -> None:
        folder, needs = Path(self.config.site_dir), needs_of(self.kinds)
        if self.site.offline or self.kinds:
            self.app.publish(folder, self.config.theme, self.config.extra_css)
        if not self.kinds:
            return
        html = installing.page_html(self.app, self.read.settings)
        html = self._equipped(html, self.app.page, installing.KINDS)
        (folder / self.app.page).write_text(html, encoding="utf-8")
        for path in set(folder.rglob("*.html")) - self.written:
            html = path.read_text(encoding="utf-8", errors="surrogateescape")
            if FIGURE in html and "data-checkers=" not in html:
                html = self._equipped(html, path.relative_to(folder).as_posix(), [])
                path.write_text(html, encoding="utf-8", errors="surrogateescape")
        python = self.site.runtime if Need.PYTHON in needs else None
        more = self.read.attachments
        if Need.COMPILER in needs:
            settings, hurried = self.read.settings, self.read.prover.hurried
            more = more | self.assets.compiler_files(settings, self.site.runtime, hurried)
        self.assets.publish(folder, python, more, Need.FIVE_PIECES in needs)

    def _equipped(self, html: str, url: str, own: list[Kind]) -> str:
        """A page with the styles and scripts of its `own` widgets, and of any that it borrows."""
        borrows = html.count(FIGURE) > len(own)  # as a blog's index does, or a page for printing
        previews = "data-preview" in html or "navigation.instant.preview" in html  # of any page
        root, kinds = _root(url), {*own, *(self.kinds if borrows else ())}
        if styled := kinds | self.kinds if previews else kinds:
            html = html.replace("</head>", f"{self.assets.styles(root, styled)}</head>", 1)
        if not kinds:
            return html
        links = {name: link.seen_from(url) for name, link in self.links.items()}
        links["app"] = root + self.app.page
        scripts = self.assets.scripts(
            root, kinds, self.read.settings, links, self.course, is_versioned(self.config)
        )
        at = next(filter(None, (place.search(html) for place in _SCRIPTS_PLACE))).start()
        return html[:at] + scripts + html[at:]


def _is_for_disk(config: MkDocsConfig) -> bool:
    """Whether Material's offline plugin is at work."""
    plugin = config.plugins.get("material/offline") or config.plugins.get("offline")
    return bool(plugin and plugin.config.get("enabled"))


def _root(url: str) -> str:
    return get_relative_url(".", url).rstrip("/") + "/"


def _depth(url: str) -> int:
    return len(Path(url.removesuffix("index.html")).parts)
