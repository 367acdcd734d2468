"""The web app manifest, with which a phone offers to install the site."""

from __future__ import annotations

import json
import re
import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from shutil import copyfile
from typing import Any
from urllib.parse import quote

from .listing import OWN_FOLDER

ICONS = Path(__file__).with_name("icons")
_SMALLEST_ICON = 192
_BOARD_COLOUR = "#2f4a35"
_LINK = re.compile(r"""<link\b[^>]*\brel\s*=\s*["']?manifest\b""", re.IGNORECASE)


@dataclass(frozen=True)
class App:
    """The site in one language. `start` is its first page, from the top of the site."""

    name: str
    description: str
    language: str
    start: str

    @property
    def file(self) -> str:
        return f"checkers.{self.language}.webmanifest"

    @property
    def page(self) -> str:
        """From which it is installed with a reader's progress."""
        return f"checkers-app.{self.language}.html"

    @property
    def carrier(self) -> str:
        """That page's manifest. It names no start, so the app opens at the page's whole address."""
        return f"checkers-app.{self.language}.webmanifest"

    def linked(self, html: str, root: str, awake: bool) -> str:
        """A page with a link to the manifest, unless it has the author's own.

        Chrome fetches a manifest and its icon unasked. So most links sleep, until the service
        worker wakes them in a saved copy.
        """
        head, end, body = html.partition("</head>")
        if not end or _LINK.search(head):
            return html
        relation = "manifest" if awake else "checkers-manifest"
        return f'{head}<link rel="{relation}" href="{escape(root + self.file)}">{end}{body}'

    def publish(self, site: Path, theme: Mapping[str, Any], sheets: Iterable[str]) -> None:
        """Every address is relative, so that the site may lie anywhere, and under any alias."""
        manifest = {
            "name": self.name,
            "description": self.description,
            "lang": self.language,
            "scope": "./",
            "display": "standalone",
            "theme_color": _colour(site, theme, sheets),
            "background_color": "#ffffff",
            "icons": _own_icon(site, theme) or _our_icons(site),
        }
        (site / self.carrier).write_text(json.dumps(manifest))
        (site / self.file).write_text(json.dumps(manifest | {"start_url": f"./{self.start}"}))


def _colour(site: Path, theme: Mapping[str, Any], sheets: Iterable[str]) -> str:
    """The colour of Material's header, as the author's style sheets or its own have it."""
    palette = theme.get("palette") or {}
    first = palette[0] if isinstance(palette, list) else palette
    primary = str((isinstance(first, dict) and first.get("primary")) or "indigo").replace(" ", "-")
    value = r"--md-primary-fg-color:\s*(#\w+|(?:rgb|hsl)a?\([^()]*\))"
    named = rf"primary={re.escape(primary.lower())}\]\{{{value}"
    places = [(site / sheet, value) for sheet in sheets]
    places += ((path, named) for path in site.glob("assets/stylesheets/palette.*.css"))
    for path, pattern in places:
        if path.is_file() and (found := re.search(pattern, path.read_text("utf-8", "replace"))):
            return found[1]
    return _BOARD_COLOUR


def _own_icon(site: Path, theme: Mapping[str, Any]) -> list[dict[str, str]]:
    for name in (str(theme.get(key)) for key in ("favicon", "logo")):
        if (site / name).is_file() and (side := _side(site / name)) >= _SMALLEST_ICON:
            return [_icon(name, side)]
    return []


def _our_icons(site: Path) -> list[dict[str, str]]:
    (site / OWN_FOLDER).mkdir(parents=True, exist_ok=True)
    icons = []
    for path in sorted(ICONS.glob("*.png")):
        copyfile(path, site / OWN_FOLDER / path.name)
        icons.append(_icon(f"{OWN_FOLDER}/{path.name}", _side(path)) | {"purpose": "any maskable"})
    return icons


def _icon(path: str, side: int) -> dict[str, str]:
    return {"src": quote(path), "sizes": f"{side}x{side}", "type": "image/png"}


def _side(path: Path) -> int:
    """The width of a square PNG, and 0 for any other file."""
    signature, width, height = struct.unpack_from(">4s12xII", path.read_bytes().ljust(24))
    return int(width) if signature == b"\x89PNG" and width == height else 0
