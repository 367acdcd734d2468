"""Our ES modules and styles, made small enough for a lesson on a phone."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path

import rcssmin
import rjsmin

WEB = Path(__file__).parent / "web"

# Most lessons need all of these. As one file they compress better and take one round trip, not
# five. They share a scope there, so each follows its imports, and top-level names must differ.
_CORE = (
    *("dom", "store", "marks", "squares", "choice", "pointer", "keyboard", "tools", "board"),
    *("client", "notice", "link", "line", "prose", "diagram", "key", "pick", "quiz", "exercise"),
)
_LESSON_STYLES = ("figure", "board", "controls", "game", "exercise", "quiz", "media")
_IMPORT = re.compile(r'import(?:\{[^}]*\}from)?"\./[\w-]+\.js";')
_CORE_NAME = re.compile(rf'"\./(?:{"|".join(_CORE)})\.js"')


def script_file(module: str) -> str:
    """The published file that holds a module of `web/`."""
    return "core.js" if module in _CORE else f"{module}.js"


def web_files() -> dict[str, bytes]:
    """The files to publish, by name."""
    texts = {
        path.name: _minify(path.suffix, path.read_text(encoding="utf-8"))
        for path in sorted(WEB.rglob("*"))
        if path.suffix in (".js", ".css")
    }
    texts["core.js"] = _IMPORT.sub("", "".join(texts.pop(f"{name}.js") for name in _CORE))
    texts["checkers.css"] = "".join(texts.pop(f"{name}.css") for name in _LESSON_STYLES)
    return {name: _CORE_NAME.sub('"./core.js"', text).encode() for name, text in texts.items()}


@lru_cache(maxsize=128)
def _minify(suffix: str, source: str) -> str:
    text: str = rjsmin.jsmin(source) if suffix == ".js" else rcssmin.cssmin(source)
    return text
