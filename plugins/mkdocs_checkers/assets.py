"""The files that a site serves: our scripts and styles, the rules, and Pyodide."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path

from checkers_rules import Side, protocol
from checkers_rules.endgames import TABLES

from .render.html import data
from .runtime import Runtime
from .scripts import script_file, web_files
from .settings import Settings

FOLDER = "assets/checkers"
_STYLES = dict.fromkeys(("play", "analysis", "puzzles", "drill", "progress"), "panel")


class Assets:
    """Folders are named after their content, so a redeploy never mixes old files with new."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.files = web_files() | {"rules.zip": runtime.rules.read_bytes()}
        self.tables = {path.name: path.read_bytes() for path in sorted(Path(TABLES).glob("*.bin"))}
        self.tables_name = f"endgames-{_digest(self.tables)}"
        self.name = _digest(self.files, runtime.name + self.tables_name)

    def publish(self, site: Path, attachments: Mapping[str, bytes]) -> None:
        """Write everything below the folder of a built site."""
        folders: dict[str, Mapping[str, bytes]] = {
            self.name: self.files,
            self.tables_name: self.tables,
            self.runtime.name: {
                name: path.read_bytes() for name, path in self.runtime.files.items()
            },
            "data": attachments,
        }
        for folder, files in folders.items():
            for name, content in files.items():
                path = site / FOLDER / folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)

    def styles(self, root: str, scripts: Iterable[str]) -> str:
        """The links to the styles of a page's widgets. `root` leads to the top of the site."""
        sheets = ["checkers", *sorted({_STYLES[name] for name in scripts if name in _STYLES})]
        return "".join(
            f'<link rel="stylesheet" href="{self._url(root, f"{sheet}.css")}">' for sheet in sheets
        )

    def scripts(
        self,
        root: str,
        scripts: Iterable[str],
        settings: Settings,
        links: Mapping[str, str],
        course: str,
    ) -> str:
        """The page's settings and scripts. In the content, instant navigation runs them too."""
        page = {
            "runtime": self.runtime.name,
            "tables": self.tables_name,
            "black": settings.name(Side.BLACK),
            "reasons": protocol.reasons(),
            "links": links,
            "course": course,
        }
        return f"<div hidden{data('checkers', page)}></div>" + "".join(
            f'<script type="module" src="{self._url(root, name)}"></script>'
            for name in sorted(set(map(script_file, scripts)))
        )

    def _url(self, root: str, name: str) -> str:
        return escape(f"{root}{FOLDER}/{self.name}/{name}")


def _digest(files: Mapping[str, bytes], salt: str = "") -> str:
    digest = hashlib.sha256(salt.encode())
    for name, content in files.items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:12]
