"""The extension inside a plugin, which sees the whole site before any page is written."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from markdown import Markdown

from checkers_rules.diagram import Glossary, captions_in

from ...blocks.files import NO_FILES
from ...blocks.quiz.translations import Translations, asked_in, find_translations, with_translations
from ...blocks.test import key_of_test
from ...faults import Fault
from ...languages import Languages
from ...page.prove import prove_page
from ...page.read import Page, read_page
from ...page.source import locate
from ...page.write import Widget
from ...prover import Prover
from ...settings import Settings
from ..folder import Folder
from ..proving import CachingProver
from .host import Host, log_fault, with_snippets

Unfinished = Callable[[Prover, bool], None]
"""Proves a page that was written without waiting, with its answers or not, and logs its faults."""


class SiteExtension(Host):
    """Notes what each page holds, for the plugin to give it scripts and to list its items."""

    prover: CachingProver

    def __init__(
        self, settings: Settings, prover: CachingProver, docs: Path, project: Path
    ) -> None:
        super().__init__(settings, prover)
        self.given, self.docs, self.project = settings, docs, project
        self.languages = Languages()
        self.spoken: dict[str, Settings] = {}
        self.unfinished: list[Unfinished] = []
        self.page = ""
        """The path in the docs folder of the page being converted."""
        self.source: Callable[[], str] = str
        """Gives that page as its author saved it."""
        self.widgets: dict[str, list[Widget]] = {}
        """By page."""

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
            here = (self.docs / self.page).parent
            self.enter(md, Folder(self.docs, here, self.project, self.languages, glossaries))

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        name = self.folder.name(self.folder.docs / self.page) if self.folder else "<markdown>"
        for fault in locate(faults, lines, self.source()):
            log_fault(fault, name)

    def guard(self, md: Markdown, html: str, lines: Sequence[str], page: Page) -> str:
        if self.prover.left:
            self.prover.left = False
            now = copy(self)
            now.source = partial(str, self.source())
            self.unfinished.append(partial(now._finish_proofs, lines))
        return super().guard(md, html, lines, page)

    def _finish_proofs(self, lines: Sequence[str], prover: Prover, answers: bool) -> None:
        with captions_in(self.glossary()):
            page = read_page(lines, self.files, prover, self.variant)
        has_files = answers and self.has_files
        page = prove_page(page, prover, self.settings.check_prose, has_files, self.test)
        self.report(page.faults, lines)

    def _translations(self) -> Translations:
        """Languages are built one at a time, so the page's others are read from their sources."""
        paths = [p for p in self.languages.translations(self.page) if (self.docs / p).is_file()]
        if len(paths) < 2:
            return Translations()
        lines, pages, questions = {path: self._lines(path) for path in paths}, {}, {}
        files = self.files if self.test else NO_FILES  # A test's ID needs its exercises too.
        for path in paths:
            settings = self.given.speaking(self.languages.of(path), self.project)
            with captions_in(settings.words.glossary):
                pages[path] = read_page(lines[path], files, self.prover, self.variant).blocks
                questions[path] = asked_in(pages[path])
        found = find_translations(questions, self.languages)
        if self.test:
            asked = (
                [key for _, block in page for key in block.test_keys] for page in pages.values()
            )
            tests = set(map(key_of_test, asked))
            found.groups.update(dict.fromkeys(tests, tests))
        if doubts := found.doubts.get(self.page):
            self.report(doubts, lines[self.page])
        return found

    def _lines(self, path: str) -> list[str]:
        return with_snippets(self.md, (self.docs / path).read_text("utf-8-sig", "replace"))

    def finish(self, html: str, widgets: Sequence[Widget]) -> str:
        found = self._translations() if any(each.entries for each in widgets) else Translations()
        for widget in widgets:
            entries = (replace(entry, translations=found.of(entry.key)) for entry in widget.entries)
            self.widgets.setdefault(self.page, []).append(replace(widget, entries=tuple(entries)))
        return with_translations(html, found)
