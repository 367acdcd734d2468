"""The MkDocs plugin: a thin host for the Markdown extension."""

from __future__ import annotations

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

from .assets import Assets
from .config import CheckersConfig
from .course import Chapter, course_json
from .diagnostics import suggest
from .extension.host import Host, log
from .extension.site import PLACE, SiteExtension
from .runtime import RuntimeFault, prepare
from .settings import LINK_NAMES, Settings

# A config that is shared with Zensical lists the extension too. The plugin takes its place.
_EXTENSION_NAMES = ("checkers", "mkdocs_checkers.extension")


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

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        source = self.config.runtime
        if source and "://" not in source:
            source = str(self.project / Path(source).expanduser())
        try:
            self.runtime = prepare(source)
        except RuntimeFault as fault:
            raise PluginError(f"checkers: {fault}") from fault
        self.assets = Assets()

    @event_priority(-100)  # once other plugins have added their pages
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.links: dict[str, tuple[File, str]] = {}
        for name, target in self.config.links.items():
            path, _, anchor = target.partition("#")
            if name not in LINK_NAMES:
                log.warning(
                    f'checkers: links: unknown reason "{name}"; {suggest(name, LINK_NAMES)}'
                )
            elif file := files.get_file_from_path(path):
                self.links[name] = file, anchor
            else:
                log.warning(
                    f'checkers: links: {name}: there is no page "{path}" in the docs folder'
                )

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
        for tool, source in self.extension.tools.items():
            self.links.setdefault(tool, (pages[source].file, ""))

    @event_priority(50)  # before plugins that strip comments from the page
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        parts = PLACE.split(output)
        widgets = [self.extension.widgets[int(number)] for number in parts[1::2]]
        if not widgets:
            return output
        root = get_relative_url(".", page.url).rstrip("/") + "/"
        links = {
            name: file.url_relative_to(page.file) + (anchor and f"#{anchor}")
            for name, (file, anchor) in self.links.items()
        }
        used = {widget.kind for widget in widgets}
        scripts = self.assets.scripts(root, used, self.settings, links, self.course)
        parts[0] += scripts
        parts[1::2] = [widget.html for widget in widgets]
        return "".join(parts).replace("</head>", f"{self.assets.styles(root, used)}</head>", 1)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for name, (file, anchor) in self.links.items():
            anchors = file.page.present_anchor_ids if file.page else None
            if anchor and anchors is not None and anchor not in anchors:
                log.warning(f'checkers: links: {name}: {file.src_uri} has no section "#{anchor}"')
        self.assets.publish(Path(config.site_dir), self.runtime, self.extension.attachments)
