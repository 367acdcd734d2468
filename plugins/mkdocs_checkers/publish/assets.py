"""The files that a site serves: our scripts and styles, the rules, the tables and Pyodide."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from shutil import copyfile
from typing import Any

from checkers_rules import protocol
from checkers_rules.endgames import TABLES
from checkers_rules.teaching.refusals import OF_OTHER_GAMES, Refusal
from checkers_rules.variants import AMERICAN, VARIANTS

from ..board import Board
from ..cache import fingerprint
from ..html.board import rows_html, traits
from ..html.needs import Kind, Need, needs_of
from ..html.tags import data, encode
from ..html.variants import variant_table
from ..locales import Words
from ..settings import THEME_LINK, Settings
from ..version import engine_data, version_of_data, version_of_rules
from . import pyodide

FOLDER = "assets/checkers"
COURSE = "course.json"
ATTACHMENTS = "data"
SERVICE_WORKER = "checkers-offline.js"
STATIC = Path(__file__).parents[1] / "static"
"""What `make web` builds from `web/`."""
_DRAWS = {
    f"reason.{rule.reason.value}"
    for game in VARIANTS.values()
    for rule in (game.king_moves, *game.lone_king)
    if rule
} - {f"reason.{AMERICAN.king_moves.reason.value}"}
_OF_OTHER_GAMES = {
    "variant",
    "error.board",
    "error.square-lettered",
    "error.other-game-fits",
    *_DRAWS,
}


class Assets:
    """Folders are named after their sources, so a redeploy never mixes old files with new.

    The names do not wait for Pyodide to be fetched, since source and bytecode are interchangeable.
    """

    def __init__(self) -> None:
        self.web = _read(STATIC, "*") | {"grids.json": _grids()}
        del self.web[SERVICE_WORKER]  # It serves only what lies below it, so it goes at the top.
        self.imports: dict[str, list[str]] = json.loads(self.web.pop("imports.json"))
        self.tables_name = f"endgames-{version_of_data()}"
        self.runtime_name = f"pyodide-{fingerprint(_read(Path(pyodide.__file__).parent, '*.py'))}"
        others = dict.fromkeys((version_of_rules(), self.runtime_name), b"")
        self.name = fingerprint(self.web | others)
        self.written: set[tuple[Path, str, str]] = set()
        """The languages of a site share most of their files."""

    def publish(
        self, site: Path, python: pyodide.Runtime | None, more: Mapping[str, bytes], five: bool
    ) -> None:
        """Write everything below `site`, with `more` files by their paths.

        The tables of `five` pieces are most of the bytes, and not every site can use them.
        """
        folders: dict[str, Mapping[str, bytes | Path]] = {self.name: self.web, ".": more}
        if python:  # Quizzes alone need none.
            folders[self.name] = {**self.web, "rules.zip": python.rules}
            fetched = [*Path(TABLES).glob("*.bin" if five else "*m.bin"), *engine_data()]
            tables = {path.name: path for path in fetched}
            folders |= {self.tables_name: tables, self.runtime_name: python.files}
        for folder, files in folders.items():
            for name, content in files.items():
                if (site, folder, name) in self.written:
                    continue
                self.written.add((site, folder, name))
                path = Path(site, FOLDER, folder, name)
                if not path.parent.is_dir():
                    path.parent.mkdir(parents=True)
                if isinstance(content, Path):
                    copyfile(content, path)
                else:
                    path.write_bytes(content)

    def styles(self, root: str, kinds: set[Kind], html: str) -> str:
        """The links to the styles of a page's widgets. `root` leads to the top of the site."""
        needs = needs_of(kinds)
        sheets = ["core", "panel"] if Need.PANEL in needs else ["core"]
        sheets += sorted({name for name, _ in kinds if f"{name}.css" in self.web})
        sheets += ["variants"] * (Need.OTHER_GAME in needs)
        # An encrypted page does not show whether it has a worksheet.
        unseen = any(Need.COLUMNS in own and f"<checkers-{name}" not in html for name, own in kinds)
        if Need.WORKSHEET in needs or 'class="ck-worksheet"' in html or unseen:
            sheets.append("worksheet")
        return "".join(
            f'<link rel="stylesheet" href="{self._url(root, f"{sheet}.css")}">' for sheet in sheets
        )

    def scripts(
        self,
        root: str,
        kinds: set[Kind],
        settings: Settings,
        links: Mapping[str, str],
        course: str,
        versioned: bool,
    ) -> str:
        """The page's settings and scripts. A `versioned` site lies beside its other versions."""
        words, names, needs = settings.words, {kind.name for kind in kinds}, needs_of(kinds)
        if settings.offline and Need.SAVING in needs:
            names.add("offline")
        later = {name for name, own in kinds if Need.SCRIPT_WHEN_NEAR in own and len(names) > 1}
        entries = ["core", *sorted((names - later) & self.imports.keys())]
        files = dict.fromkeys(f for name in entries for f in (*self.imports[name], f"{name}.js"))
        if Need.THEME_LINKS not in needs:
            links = {name: url for name, url in links.items() if not name.startswith(THEME_LINK)}
        any_game = bool(needs & (Need.ANY_GAME | Need.OTHER_GAME))
        foreign = sorted(links.keys() & {each.slug for each in OF_OTHER_GAMES})
        page: dict[str, object] = {
            "runtime": self.runtime_name,
            "tables": self.tables_name,
            "language": str(words.locale).replace("_", "-"),
            "terms": words.terms if Need.GLOSSARY in needs else {},
            "links": {**links, **{f"*{name}": links[name] for name in foreign if any_game}},
            "course": course,
            "versioned": versioned,
            "later": sorted(later),
        }
        if not settings.game.implied:
            page["variant"] = settings.game.name
        if Need.VARIANTS in needs:
            page["variants"] = variant_table(words)
        absent = frozenset(self.imports.keys() - names)
        told = data("checkers", page) + _sentences(words, absent, any_game, Need.PANEL in needs)
        # The scripts leave with their holder. Each would keep the document that it was parsed in.
        tags = (f'<script type="module" src="{self._url(root, name)}"></script>' for name in files)
        return f"<checkers-page hidden{told}>{''.join(tags)}</checkers-page>"

    def _url(self, root: str, name: str) -> str:
        return escape(f"{root}{FOLDER}/{self.name}/{name}")


@cache
def _sentences(words: Words, absent: frozenset[str], any_game: bool, panel: bool) -> str:
    """What a page without the `absent` blocks may say. A block's codes start with its name."""
    refusals = [each for each in Refusal if any_game or each not in OF_OTHER_GAMES]
    unused = {"html", *absent, *(f"refusal.{each.slug}" for each in set(Refusal) - set(refusals))}
    if not any_game:
        unused.add("count")
    if not (any_game or panel):  # A panel may tell of another game without showing its board.
        unused |= _OF_OTHER_GAMES
    if not panel:
        unused.add("lines")
    said = {
        code: text
        for code, text in words.entries.items()
        if code not in unused and code.split(".")[0] not in unused
    }
    return data("words", said) + data("reasons", protocol.reasons(refusals))


def _grids() -> bytes:
    """Each game's empty board, for `become.js`."""
    grids = {
        name: {"traits": traits(variant), "rows": rows_html(Board(None, key_of=variant))}
        for name, variant in VARIANTS.items()
    }
    return encode(grids).encode()


def is_versioned(config: Mapping[str, Any]) -> bool:
    """Whether mike deploys the site, as one of several versions in neighbouring folders."""
    version = config.get("extra", {}).get("version")
    mike = isinstance(version, dict) and version.get("provider") == "mike"
    return mike or "MIKE_DOCS_VERSION" in os.environ


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob(pattern)
    }
