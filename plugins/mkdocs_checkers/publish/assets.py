"""The files that a site serves: our scripts and styles, the rules, the tables and Pyodide."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from html import escape
from pathlib import Path
from shutil import copyfile
from typing import Any

from checkers_rules.endgames import TABLES

from ..cache import fingerprint
from ..html.needs import Kind, Need, needs_of
from ..settings import Settings
from ..version import engine_data, version_of_data, version_of_rules
from . import pyodide
from .holder import Place, entries_of, grids_json, holder_html, sheets_of
from .portable import KIT, Kit, attachment_script, files_script
from .pyodide import compiler

FOLDER = "assets/checkers"
COURSE = "course.json"
SERVICE_WORKER = "checkers-offline.js"
STATIC = Path(__file__).parents[1] / "static"
"""What `make web` builds from `web/`."""


class Assets:
    """Folders are named after their sources, so a redeploy never mixes old files with new.

    The names do not wait for Pyodide to be fetched, since source and bytecode are interchangeable.
    """

    def __init__(self, for_disk: bool = False) -> None:
        self.for_disk = for_disk
        """Whether the site is meant to be opened from a disk, where a page can fetch nothing."""
        grids = {"grids.json": grids_json()}
        self.web = _read(STATIC, "*") | grids
        kit = Kit.read(self.web[KIT])
        self.web["portable.js"] = (files_script(grids) + kit.script(kit.modules)).encode()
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
        if self.for_disk:
            data = (name for name in more if not name.endswith(".zip"))  # Python needs a server.
            wrapped = {f"{name}.js": attachment_script(name, more[name]) for name in data}
            more = {**more, **wrapped}
        folders: dict[str, Mapping[str, bytes | Path]] = {self.name: self.web, ".": more}
        if python:  # Quizzes alone need none.
            ours = {"rules.zip": python.rules, "classroom.zip": python.classroom}
            folders[self.name] = {**self.web, **ours}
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

    def compiler_files(
        self, settings: Settings, python: pyodide.Runtime, hurried: bool
    ) -> dict[str, bytes]:
        """`more` for a site on which some page compiles lessons."""
        archives = compiler.archives(settings, python, hurried)
        return {f"{self.name}/{name}": each for name, each in archives.items()}

    def styles(self, root: str, kinds: set[Kind]) -> str:
        """The links to the styles of a page's widgets. `root` leads to the top of the site."""
        sheets = sheets_of(kinds, self.web)
        return "".join(f'<link rel="stylesheet" href="{self._url(root, name)}">' for name in sheets)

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
        names, later = entries_of(kinds, settings)
        entries = ["core", *sorted((names - later) & self.imports.keys())]
        files = dict.fromkeys(f for name in entries for f in (*self.imports[name], f"{name}.js"))
        del files["core.js"]  # It only imports the rest of the core.
        if versioned:
            files = {"versions.js": None, **files}
        # On a disk each tag of a module fails. A site that is meant for one only lists them.
        listed, tagged = ([*files], []) if self.for_disk else ([], [*files])
        loaded = {"early.js": "async", **dict.fromkeys(tagged, 'type="module"')}
        loaded |= {"listed.js": "defer"} if listed else {}
        tags = (f'<script {how} src="{self._url(root, n)}"></script>' for n, how in loaded.items())
        place = Place(links, course, versioned, self.runtime_name, self.tables_name)
        if Need.COMPILER in needs_of(kinds):
            place = place._replace(archives=compiler.names(settings))
        return holder_html(kinds, settings, place, self.imports, listed, "".join(tags))

    def _url(self, root: str, name: str) -> str:
        return escape(f"{root}{FOLDER}/{self.name}/{name}")


def is_versioned(config: Mapping[str, Any]) -> bool:
    """Whether mike deploys the site, as one of several versions in neighbouring folders."""
    version = config.get("extra", {}).get("version")
    mike = isinstance(version, dict) and version.get("provider") == "mike"
    return mike or "MIKE_DOCS_VERSION" in os.environ


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob(pattern)
    }
