"""The languages of a site: its theme's, or those that mkdocs-static-i18n builds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any


@dataclass(frozen=True)
class Languages:
    """`current` is being built. Paths start from the docs folder."""

    current: str = "en"
    default: str = "en"
    known: Sequence[str] = ()
    layout: str = ""
    """How a file's language is marked: by a "suffix", as in a.es.md, or by a "folder", es/a.md."""

    def split(self, path: str) -> tuple[str, str]:
        """The language that a path is marked with, if any, and the path without the mark."""
        parts = PurePosixPath(path)
        if self.layout == "folder" and (top := path.partition("/")[0]) in self.known:
            return top, path.partition("/")[2]
        if self.layout == "suffix" and (mark := PurePosixPath(parts.stem).suffix[1:]) in self.known:
            return mark, str(parts.with_suffix("").with_suffix(parts.suffix))
        return "", path

    def of(self, path: str) -> str:
        """The language in which a page is written."""
        return self.split(path)[0] or self.default

    def at(self, path: str) -> Languages:
        """As they are while a page is built in its own language."""
        return replace(self, current=self.of(path))

    def translations(self, path: str) -> list[str]:
        """Where a page may be, in any language."""
        plain = self.split(path)[1]
        each = (replace(self, current=language).versions(plain) for language in self.known)
        return sorted({version for versions in each for version in versions})

    def versions(self, path: str) -> list[str]:
        """What may stand for a path, the best first. One that names another language means it."""
        mark, plain = self.split(path)
        wanted = dict.fromkeys((self.current, self.default))
        if self.layout == "folder" and (not mark or mark in wanted):
            return [*(f"{language}/{plain}" for language in wanted), plain]
        if self.layout == "suffix" and not mark and (parts := PurePosixPath(path)).name:
            return [*(str(parts.with_suffix(f".{each}{parts.suffix}")) for each in wanted), path]
        return [path]


def languages_of(theme: object, i18n: Mapping[str, Any] | None, current: str = "") -> Languages:
    """From a site's `theme` and the options of its `i18n` plugin, as written or as loaded."""
    listed = i18n.get("languages") if i18n else None
    entries = [e for e in listed if isinstance(e, Mapping)] if isinstance(listed, list) else []
    if not (i18n and entries):
        chosen = theme if isinstance(theme, Mapping) else {}
        # Material has a `language`, and other themes a `locale`. Each is English unless set.
        named = (str(chosen.get(name) or "en") for name in ("language", "locale"))
        language = next((each for each in named if each != "en"), "en")
        return Languages(language, language)
    known = tuple(str(entry.get("locale")) for entry in entries)
    default = next((str(e.get("locale")) for e in entries if e.get("default")), known[0])
    return Languages(current or default, default, known, i18n.get("docs_structure") or "suffix")
