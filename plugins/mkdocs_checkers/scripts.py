"""Our ES modules and styles, made small enough for a lesson on a phone."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path

import rcssmin
import rjsmin

WEB = Path(__file__).parent / "web"

# Every board needs all of these. As one file they compress better and take one round trip, not four.
# They share a scope there, so their top-level names must differ.
_JOINED = "squares choice pointer keyboard tools board client notice link line prose"
_IMPORT = re.compile(r'import(?:\{([^}]*)\}from)?"\./([\w-]+)\.js";')


def web_files() -> dict[str, bytes]:
    """The files to publish, by name."""
    texts = {
        path.name: _minify(path.suffix, path.read_text(encoding="utf-8"))
        for path in sorted(WEB.iterdir())
        if path.suffix in (".js", ".css")
    }
    joined = _JOINED.split()
    core = "".join(texts.pop(f"{name}.js") for name in joined)
    from_dom = {
        name
        for names, module in _IMPORT.findall(core)
        if module == "dom"
        for name in names.split(",")
    }
    moved = re.compile(rf'"\./(?:{"|".join(joined)})\.js"')
    texts = {name: moved.sub('"./core.js"', text) for name, text in texts.items()}
    names = ",".join(sorted(filter(None, from_dom)))
    texts["core.js"] = f'import{{{names}}}from"./dom.js";{_IMPORT.sub("", core)}'
    return {name: text.encode() for name, text in texts.items()}


@lru_cache(maxsize=128)
def _minify(suffix: str, source: str) -> str:
    text: str = rjsmin.jsmin(source) if suffix == ".js" else rcssmin.cssmin(source)
    return text
