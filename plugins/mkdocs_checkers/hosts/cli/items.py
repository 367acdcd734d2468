"""Everything that a site asks, read from its sources with as little proof as will do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from checkers_rules import CheckersError
from checkers_rules.classroom.results import IN_SETS

from ...blocks import items as named
from ...blocks.quiz.translations import asked_in, find_translations
from ...faults import Fault
from ...page.read import read_page
from ...page.source import locate
from ..proving import CachingProver
from .pages import content_of, site_files, source_of
from .project import Project


@dataclass(frozen=True)
class Item(named.Item):
    page: str = ""
    translations: tuple[str, ...] = ()
    """The IDs of a question's other languages."""

    @property
    def rank(self) -> tuple[bool, bool]:
        """Of two items with one ID the lower counts: a lesson's, then a puzzle still served."""
        return self.kind == "puzzle", self.retired

    @property
    def place(self) -> str:
        return f"{self.file or self.page}:{self.line + 1}"


def site_items(project: Project, warn: Callable[[str], None]) -> dict[str, Item]:
    """By their IDs, in the order of the pages. One that is asked twice has its first place."""
    items: dict[str, Item] = {}
    asked, texts, prover = {}, {}, CachingProver()
    folders: list[str] = []
    keys_by_page: dict[str, set[str]] = {}
    pages, languages = site_files(project.config()).documentation_pages(), project.languages
    # What several languages ask is named in the default one.
    for file in sorted(pages, key=lambda page: languages.of(page.src_uri) != languages.default):
        path = project.docs / file.src_uri
        try:
            source = source_of(content_of(path))
        except (CheckersError, UnicodeDecodeError) as error:
            warn(f"{path}: this page cannot be read, so its items are unknown: {error}")
            continue
        lines, front = project.body(source), project.front_matter(path, source)
        if front.test:  # Its results name their own items.
            continue
        with project.reading(path) as (settings, folder):
            page = read_page(lines, folder, prover, front.variant)
            asked[file.src_uri], texts[file.src_uri] = asked_in(page.blocks), (lines, source)
        if any(not (fault.skipped or fault.advice) for fault in page.faults):
            warn(f"{path}: this page has faults, so items may be missing; run checkers check")
        found = [
            item for fence, block in page.blocks for item in block.items(fence, settings, prover)
        ]
        folders += (each for _, block in page.blocks for each in block.course_folders)
        keys = keys_by_page.setdefault(languages.split(file.src_uri)[1], set())
        keys.update(item.key for item in found)
        places = [Fault(item.line, "", item.file) for item in found]
        for item, place in zip(found, locate(places, lines, source), strict=True):
            included = item.file and _within(Path(item.file), project.docs)
            placed = Item(**vars(replace(item, line=place.line, file=included)), page=file.src_uri)
            if item.key not in items or placed.rank < items[item.key].rank:
                items[item.key] = placed
    translations = find_translations(asked, languages)
    for name, doubts in translations.doubts.items():
        for doubt in locate(doubts, *texts[name]):
            warn(doubt.report(str(project.docs / name)))
    course = tuple(folders) or ""
    taught = {key for path, keys in keys_by_page.items() if path.startswith(course) for key in keys}
    joined: dict[str, Item] = {}
    for key, item in items.items():
        if joined.keys().isdisjoint(translations.of(key)):
            optional = item.optional or not (key in taught or item.kind in IN_SETS)
            joined[key] = replace(item, translations=translations.of(key), optional=optional)
    return joined


def _within(file: Path, docs: Path) -> str:
    real, top = file.resolve(), docs.resolve()
    return (real.relative_to(top) if real.is_relative_to(top) else file).as_posix()
