"""Where the `links` and `themes` options lead, in the language that is being built."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink
from mkdocs.utils import get_relative_url

from ...faults import suggest
from ...html.needs import Need
from ...languages import Languages
from ...settings import LINK_NAMES, THEME_LINK
from ..markdown.host import log
from ..markdown.site import SiteExtension
from .config import CheckersConfig


class Link(NamedTuple):
    file: File
    anchor: str = ""

    def seen_from(self, url: str) -> str:
        return get_relative_url(self.file.url, url) + (self.anchor and f"#{self.anchor}")


def tool_links(read: SiteExtension, pages: Mapping[str, Page]) -> dict[str, Link]:
    """The first page that has each tool."""
    return {
        widget.kind.name: Link(pages[source].file)
        for source, widgets in reversed(read.widgets.items())
        for widget in widgets
        if Need.LINKS_TO_IT in widget.kind.needs and source in pages
    }


def chosen_links(options: CheckersConfig, read: SiteExtension, files: Files) -> dict[str, Link]:
    links = dict(_checked("links", "reason", options.links, LINK_NAMES, files))
    used = (theme for widget in chain(*read.widgets.values()) for theme in widget.themes)
    themes = sorted({theme.lower() for theme in (*used, *read.settings.words.themes)})
    lessons = {theme.lower(): target for theme, target in options.themes.items()}
    for theme, link in _checked("themes", "theme", lessons, themes, files):
        links[THEME_LINK + theme] = link
    return links


def _checked(
    option: str, noun: str, given: Mapping[str, str], known: Sequence[str], files: Files
) -> Iterator[tuple[str, Link]]:
    """Each sound link in an option. The others are reported."""
    for name, target in given.items():
        path, _, anchor = target.partition("#")
        file = files.get_file_from_path(path)
        if name not in known:
            log.warning(f'checkers: {option}: unknown {noun} "{name}"; {suggest(name, known)}')
        elif fault := _fault(path, anchor, file):
            log.warning(f"checkers: {option}: {name}: {fault}")
        elif file:
            yield name, Link(file, anchor)


def translated_link(link: Link, files: Files, languages: Languages) -> Link:
    """A link of the default language, led to the same section of its page's translation."""
    file = files.get_file_from_path(languages.split(link.file.src_uri)[1])
    if not (file and file.page and link.file.page):
        return link
    if link.anchor in (file.page.present_anchor_ids or ()):
        return Link(file, link.anchor)
    old, new = (list(_headings(page.toc)) for page in (link.file.page, file.page))
    alike = [each.level for each in old] == [each.level for each in new]
    ids = {one.id: other.id for one, other in zip(old, new, strict=True)} if alike else {}
    if link.anchor and link.anchor not in ids:
        log.info(
            f"checkers: a link leads to the top of {file.src_uri}, whose headings differ from the"
            f" original's; put {{ #{link.anchor} }} after the one that it should lead to"
        )
    return Link(file, ids.get(link.anchor, ""))


def _headings(toc: Iterable[AnchorLink]) -> Iterator[AnchorLink]:
    for heading in toc:
        yield heading
        yield from _headings(heading.children)


def _fault(path: str, anchor: str, file: File | None) -> str | None:
    if file is None:
        return f'there is no page "{path}" in the docs folder'
    if file.inclusion.is_excluded():  # type: ignore[no-untyped-call]
        return f'"{path}" is left out of the site by exclude_docs or draft_docs'
    anchors = file.page.present_anchor_ids if file.page else None
    if anchor and anchors is not None and anchor not in anchors:
        return f'{file.src_uri} has no section "#{anchor}"'
    return None
