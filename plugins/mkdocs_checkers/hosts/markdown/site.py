"""The extension inside a plugin, which sees the whole site before any page is written."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from markdown import Markdown

from checkers_rules.diagram import Glossary, captions_in

from ...blocks.library.read import Library
from ...blocks.puzzles.read import Puzzles
from ...blocks.quiz.read import Quiz
from ...blocks.quiz.write import with_twins
from ...faults import Fault
from ...languages import Languages
from ...page.folder import Folder
from ...page.read import Block, read_page
from ...page.source import locate
from ...page.write import Widget
from ...publish.assets import may_reach_five
from ...publish.course import Item, items_of
from ...publish.sources import has_password, left_out
from ...publish.twins import Twins, asked_in, find_twins
from ...settings import Settings
from .host import Host, log_fault


class SiteExtension(Host):
    """Notes what each page holds, for the plugin to give it scripts and to list its items."""

    def __init__(self, settings: Settings, docs: Path, project: Path) -> None:
        super().__init__(settings)
        self.given, self.docs, self.project = settings, docs, project
        self.languages = Languages()
        self.spoken: dict[str, Settings] = {}
        self.reported: set[str] = set()
        self.page = ""
        """The path in the docs folder of the page being converted."""
        self.source: Callable[[], str] = str
        """Gives that page as its author saved it."""
        self.kinds: dict[str, list[str]] = {}
        """The kind of each widget, by page."""
        self.items: dict[str, list[Item]] = {}
        self.libraries: dict[str, list[Library]] = {}
        self.themes: set[str] = set()
        """Those of the site's puzzles."""
        self.needs_python = False
        self.needs_five = False
        self.attachments: dict[str, bytes] = {}

    def speak(self, languages: Languages) -> None:
        self.languages = languages
        # A page that is not translated stays in the default language.
        self.spoken = {
            each: self.given.speaking(each, self.project)
            for each in (languages.current, languages.default)
        }
        self.settings = self.spoken[languages.current]

    def glossary(self) -> Glossary | None:
        return self.spoken.get(self.languages.of(self.page), self.settings).words.glossary

    def begin(self, md: Markdown) -> None:
        self.md = md
        # MkDocs' link rewriter knows the page even where no event names it, as in blog excerpts.
        if "relpath" in md.treeprocessors:
            rewriter: Any = md.treeprocessors["relpath"]
            self.page, self.source = rewriter.file.src_uri, lambda: rewriter.file.content_string
            glossaries = {each: spoken.words.glossary for each, spoken in self.spoken.items()}
            here, draft = (self.docs / self.page).parent, rewriter.file.inclusion.is_excluded()
            self.folder = Folder(
                self.docs,
                here,
                self.project,
                self.languages,
                glossaries,
                left_out(rewriter.config, draft),
            )
            # A file would give away what a page with a password holds.
            self.has_files = not has_password(rewriter.file.page)

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        name = self.folder.name(self.folder.docs / self.page) if self.folder else "<markdown>"
        for fault in locate(faults, lines, self.source()):
            if (message := fault.report(name)) not in self.reported:
                self.reported.add(message)
                log_fault(fault, name)

    def publish(self, name: str, content: bytes) -> bool:
        self.attachments[name] = content
        return True

    def _twins(self) -> Twins:
        """Languages are built one at a time, so the page's others are read from their sources."""
        paths = [p for p in self.languages.translations(self.page) if (self.docs / p).is_file()]
        if len(paths) < 2:
            return Twins()
        lines, asked = {path: self._lines(path) for path in paths}, {}
        for path in paths:
            with captions_in(
                self.given.speaking(self.languages.of(path), self.project).words.glossary
            ):
                asked[path] = asked_in(read_page(lines[path]))
        twins = find_twins(asked, self.languages)
        if doubts := twins.doubts.get(self.page):
            self.report(doubts, lines[self.page])
        return twins

    def _lines(self, path: str) -> list[str]:
        lines = (self.docs / path).read_text("utf-8-sig", "replace").split("\n")
        steps = self.md.preprocessors
        return steps["snippet"].run(lines) if "snippet" in steps else lines

    def finish(self, html: str, placed: Sequence[tuple[Block, Widget]]) -> str:
        items = [
            item for block, _ in placed for item in items_of(block, self.settings, self.attach)
        ]
        if any(isinstance(block, Quiz) for block, _ in placed):
            twins = self._twins()
            items = [replace(item, twins=twins.of(item.key)) for item in items]
            for key in {item.key for item in items}:
                html = with_twins(html, key, twins.of(key))
        self.items.setdefault(self.page, []).extend(items)
        self.kinds.setdefault(self.page, []).extend(widget.kind for _, widget in placed)
        if libraries := [block for block, _ in placed if isinstance(block, Library)]:
            self.libraries[self.page] = libraries
        sets = (block for block, _ in placed if isinstance(block, Puzzles))
        self.themes.update(task.theme for each in sets for task in each.tasks if task.theme)
        self.needs_python |= any(widget.needs_python for _, widget in placed)
        self.needs_five |= any(may_reach_five(block) for block, _ in placed)
        return html
