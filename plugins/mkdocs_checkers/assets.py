"""The files that a site serves: our scripts and styles, the rules, and Pyodide."""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape
from pathlib import Path

import rcssmin
import rjsmin

from checkers_rules import Side, protocol

from .render.html import data
from .runtime import Runtime
from .settings import Settings

FOLDER = "assets/checkers"
WEB = Path(__file__).parent / "web"


class Assets:
    """Folders are named after their content, so a redeploy never mixes old files with new."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.files = {
            path.name: _minify(path.suffix, path.read_text(encoding="utf-8"))
            for path in sorted(WEB.iterdir())
            if path.suffix in (".js", ".css")
        }
        self.files["rules.zip"] = runtime.rules.read_bytes()
        digest = hashlib.sha256(runtime.name.encode())
        for name, content in self.files.items():
            digest.update(name.encode() + content)
        self.name = digest.hexdigest()[:12]

    def publish(self, site: Path, attachments: Mapping[str, str]) -> None:
        """Write everything below the folder of a built site."""
        own, pyodide = site / FOLDER / self.name, site / FOLDER / self.runtime.name
        for folder in (own, pyodide):
            folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (own / name).write_bytes(content)
        for name, path in self.runtime.files.items():
            shutil.copyfile(path, pyodide / name)
        for name, text in attachments.items():
            (site / FOLDER / name).parent.mkdir(exist_ok=True)
            (site / FOLDER / name).write_text(text, encoding="utf-8")

    def stylesheet(self, root: str) -> str:
        """The link to our styles. `root` leads from the page to the top of the site."""
        return f'<link rel="stylesheet" href="{self._url(root, "checkers.css")}">'

    def scripts(
        self, root: str, scripts: Iterable[str], settings: Settings, links: Mapping[str, str]
    ) -> str:
        """The page's settings and scripts. In the content, instant navigation runs them too."""
        page = {
            "runtime": self.runtime.name,
            "black": settings.name(Side.BLACK),
            "reasons": protocol.reasons(),
            "links": links,
        }
        return f"<div hidden{data('checkers', page)}></div>" + "".join(
            f'<script type="module" src="{self._url(root, f"{script}.js")}"></script>'
            for script in sorted(set(scripts))
        )

    def _url(self, root: str, name: str) -> str:
        return escape(f"{root}{FOLDER}/{self.name}/{name}")


@lru_cache(maxsize=128)
def _minify(suffix: str, source: str) -> bytes:
    # Comments and JSDoc are half of the source, and readers are often on a phone.
    text: str = rjsmin.jsmin(source) if suffix == ".js" else rcssmin.cssmin(source)
    return text.encode()
