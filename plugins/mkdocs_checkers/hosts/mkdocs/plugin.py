"""The MkDocs plugin. It only says which step answers which of MkDocs' events."""

from __future__ import annotations

import gc
import logging
import re
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from ...publish.offline import listing
from ..markdown.host import log
from ..proving import CachingProver
from . import search
from .background import Background
from .config import CheckersConfig, add_extension, speak
from .edition import Edition, Site

# Blocks that read other files or count towards the whole site, and snippets, which may hold them.
_FAR_REACHING = re.compile(r"(?:```|~~~).*(?:pdn|quiz|exercise|checkers-)|8<-", re.IGNORECASE)
_LAST = -1000  # mkdocs-encryptcontent-plugin runs as late as -200
# Most of what a build makes lasts to its end, so frequent searches for garbage find little.
_SELDOM = 2000, 50


class CheckersPlugin(BasePlugin[CheckersConfig]):  # type: ignore[no-untyped-call]
    """MkDocs keeps a plugin that has `on_startup` from one build to the next.

    mkdocs-static-i18n runs a whole build for each language, inside that of the default one.
    """

    def __init__(self) -> None:
        self.serving, self.background = False, Background()
        self.prover, self.reading, self.building = CachingProver(), ExitStack(), ExitStack()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving, self.background = command == "serve", Background()

    def on_serve(self, server: Any, /, **_: Any) -> None:
        self.background.start(server)

    def on_shutdown(self) -> None:
        self.background.stop()
        log.filters.clear()

    def on_config(self, config: MkDocsConfig) -> None:
        if not _is_further_language(config):
            self.site = Site(self.config, config, self.serving)
        self.extension = add_extension(config, self.config, self.site.offline, self.prover)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if not _is_further_language(config):
            self.building.callback(gc.set_threshold, *gc.get_threshold())
            gc.set_threshold(*_SELDOM)
            self.continued = self.background.owes_build()
            if not self.continued:
                log.filters[:] = [_once_each()]
            self.prover.begin_site(self.serving and not config.strict and self.background.helps())
        speak(self.extension, config)

    @event_priority(-100)  # once other plugins have added their pages
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav
        for file in files:
            # A dirty build passes over each page that is older than its HTML.
            skipped = file.is_documentation_page() and not file.is_modified()
            if skipped and (self.continued or _FAR_REACHING.search(file.content_string)):
                file.is_modified = lambda: True  # type: ignore[method-assign]
        language = self.extension.languages.current
        self.reading.enter_context(self.prover.showing(f"checkers: reading pages ({language})"))

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read by now, and none has been written."""
        self.reading.close()
        self.background.add(self.extension.unfinished)
        self.edition = Edition(self.site, self.extension, config, self.nav, files)

    def on_build_error(self, *, error: Exception) -> None:
        self.reading.close()
        self.building.close()
        log.filters.clear()

    @event_priority(100)
    def _hide_widgets(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content, self.hidden = search.hide(page.content or "")

    @event_priority(-1)  # once the search plugins have read the page
    def _restore_widgets(self, context: Any, /, *, page: Page, **_: Any) -> None:
        page.content = search.restore(page.content or "", self.hidden)

    on_page_context = CombinedEvent(_hide_widgets, _restore_widgets)

    @event_priority(50)  # before plugins that minify the page
    def _equip_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self.edition.equipped(output, page)

    @event_priority(_LAST)  # once the page is encrypted, and before any plugin signs it
    def _mark_page(self, output: str, /, **_: Any) -> str:
        if not self.site.offline:
            return output
        return listing.marked(output.encode(errors="xmlcharrefreplace")).decode()

    on_post_page = CombinedEvent(_equip_page, _mark_page)

    @event_priority(-50)  # once the index is written, before Material's offline plugin copies it
    def _add_players(self, *, config: MkDocsConfig) -> None:
        search.add_entries(Path(config.site_dir), self.site.search_entries)

    @event_priority(-99)  # once other plugins have written pages, before the next language's build
    def _publish(self, *, config: MkDocsConfig) -> None:
        self.edition.publish()

    @event_priority(-101)  # mkdocs-static-i18n has written the index again
    def _add_players_again(self, *, config: MkDocsConfig) -> None:
        if "i18n" in config.plugins:
            self._add_players(config=config)

    @event_priority(_LAST)
    def _end_site(self, *, config: MkDocsConfig) -> None:
        if not _is_further_language(config):
            self.site.list_files()
            self.building.close()
            if not self.serving:
                log.filters.clear()

    on_post_build = CombinedEvent(_add_players, _publish, _add_players_again, _end_site)


def _is_further_language(config: MkDocsConfig) -> bool:
    """Whether this build runs inside that of the default language."""
    return bool(getattr(config.plugins.get("i18n"), "building", False))


def _once_each() -> Callable[[logging.LogRecord], bool]:
    """A filter, as each language, a blog's excerpts and the background all meet the same faults."""
    said: set[str] = set()

    def is_new(record: logging.LogRecord) -> bool:
        new = record.getMessage() not in said
        said.add(record.getMessage())
        return new

    return is_new
