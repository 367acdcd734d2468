"""The MkDocs plugin: a thin host for the Markdown extension."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from checkers_rules.explain import Refusal

from .assets import Assets
from .blocks.folder import Folder
from .config import CheckersConfig
from .course import Chapter, course_json
from .diagnostics import Fault, suggest
from .extension import CheckersExtension, log
from .render.widgets import Item, Widget
from .runtime import RuntimeFault, prepare
from .settings import Settings
from .source import locate

_TOOLS = ("play", "analysis")
_PLACE = re.compile(r"<!--checkers:(\d+)-->")


class _SiteExtension(CheckersExtension):
    """Holds widgets back until a page is finished, so that search never reads or indexes them."""

    def __init__(self, settings: Settings, project: Path) -> None:
        super().__init__(settings)
        self.project = project
        self.file: File | None = None
        self.widgets: list[Widget] = []
        self.items: dict[str, list[Item]] = {}
        self.tools: dict[str, tuple[File, str]] = {}
        """The first page with each tool, which boards link to unless `links` names another."""
        self.attachments: dict[str, bytes] = {}

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        if self.file is None:
            return super().report(faults, lines)
        path = self.file.abs_src_path
        name = Path(os.path.relpath(path, self.project)).as_posix() if path else self.file.src_uri
        for fault in locate(faults, lines, self.file.content_string):
            log.warning(fault.report(name))
        return None

    def attach(self, text: str) -> str:
        name = f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.json"
        self.attachments[name] = text.encode()
        return f"../data/{name}"

    def place(self, widget: Widget) -> str:
        self.widgets.append(widget)
        if self.file:
            self.items.setdefault(self.file.src_uri, []).extend(widget.items)
            for tool in widget.scripts.intersection(_TOOLS):
                self.tools.setdefault(tool, (self.file, ""))
        return f"<!--checkers:{len(self.widgets) - 1}-->"


class CheckersPlugin(BasePlugin[CheckersConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self.settings = Settings(**{each.name: self.config[each.name] for each in fields(Settings)})
        self.project = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        self.extension = _SiteExtension(self.settings, self.project)
        others = [
            extension
            for extension in config.markdown_extensions
            if extension != "checkers" and not isinstance(extension, CheckersExtension)
        ]
        config["markdown_extensions"][:] = [*others, self.extension]

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        source = self.config.runtime
        if source and "://" not in source:
            source = str(self.project / Path(source).expanduser())
        try:
            self.assets = Assets(prepare(source))
        except RuntimeFault as fault:
            raise PluginError(f"checkers: {fault}") from fault

    @event_priority(-100)  # once other plugins have added their pages
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.links: dict[str, tuple[File, str]] = {}
        names = [*(refusal.slug for refusal in Refusal), *_TOOLS]
        for name, target in self.config.links.items():
            path, _, anchor = target.partition("#")
            if name not in names:
                log.warning(f'checkers: links: unknown reason "{name}"; {suggest(name, names)}')
            elif file := files.get_file_from_path(path):
                self.links[name] = file, anchor
            else:
                log.warning(
                    f'checkers: links: {name}: there is no page "{path}" in the docs folder'
                )

    @event_priority(-100)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        docs = Path(config.docs_dir)
        self.extension.file = page.file
        self.extension.folder = Folder(docs, (docs / page.file.src_uri).parent, self.project)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Every page has been read by now, and none has been written.
        unlisted = [file.page for file in files.documentation_pages() if file.page]
        pages = {page.file.src_uri: page for page in [*self.nav.pages, *unlisted]}
        chapters = (
            Chapter(str(page.title), page.url, source, self.extension.items.get(source, []))
            for source, page in pages.items()
        )
        self.course = self.extension.attach(course_json(chapters))

    @event_priority(50)  # before plugins that minify or encrypt the page
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        numbers = [int(number) for number in _PLACE.findall(output)]
        if not numbers:
            return output
        widgets = self.extension.widgets
        root = get_relative_url(".", page.url).rstrip("/") + "/"
        links = {
            name: file.url_relative_to(page.file) + (anchor and f"#{anchor}")
            for name, (file, anchor) in (self.extension.tools | self.links).items()
        }
        used = {script for number in numbers for script in widgets[number].scripts}
        scripts = self.assets.scripts(root, used, self.settings, links, self.course)
        output = output.replace("</head>", f"{self.assets.styles(root, used)}</head>", 1)
        output = _PLACE.sub(lambda place: scripts + place[0], output, count=1)
        return _PLACE.sub(lambda place: widgets[int(place[1])].html, output)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for name, (file, anchor) in self.links.items():
            anchors = file.page.present_anchor_ids if file.page else None
            if anchor and anchors is not None and anchor not in anchors:
                log.warning(f'checkers: links: {name}: {file.src_uri} has no section "#{anchor}"')
        self.assets.publish(Path(config.site_dir), self.extension.attachments)
