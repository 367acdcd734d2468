"""Markdown that may be anyone's: its HTML stays text, runs no script and loads from no other host.

Whatever the extensions make of it is written again from a list of what is allowed. That happens
before the widgets take their places, and covers their captions, questions and comments too.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from html import escape
from html.parser import HTMLParser
from types import SimpleNamespace
from typing import Any

from markdown import Extension, Markdown

_TAGS = re.compile(
    "a|abbr|blockquote|br|code|d[dlt]|del|details|div|em|h[1-6]|hr|img|input|label|li|[ou]l|p|pre"
    "|span|strong|su[bp]|summary|table|tbody|t[dhr]|thead|checkers-text"
)
_EMPTY = ("br", "hr", "img", "input")
# The compiler's marks become HTML later, so none may stand within a tag.
_WORDS = "[^\x02\x03\ufdd0-\ufdef]*"
_NAME = r"(?!checkers-|q-|__(?!tabbed_))[\w:.-]+"
_HERE = r"(?!//)[\w/.%~-]+"
_ATTRIBUTES = {
    "alt": _WORDS,
    "title": _WORDS,
    "href": rf"(?=(?i:https?://|mailto:|tel:)|[^:/?#]*(?:[/?#]|\Z)){_WORDS}",
    "src": rf"{_HERE}|data:image/(?:png|jpeg|gif|webp);base64,[\w+/=]+",
    "id": _NAME,
    "lang": "[a-zA-Z-]+",
    "style": "text-align: (?:left|center|right);",
    **{flag: f"(?:{flag})?" for flag in ("open", "hidden", "checked")},
    **dict.fromkeys(("width", "height", "start", "n"), "[0-9]{1,6}"),
    # Tabs are radio buttons.
    **dict.fromkeys(("for", "name"), "__tabbed_[0-9_]+"),
    "type": "radio",
}
# A theme's other classes could lay a lesson over the notice that says whose it is.
_CLASSES = re.compile(
    r"admonition(?:-title)?|note|abstract|info|tip|success|question|warning|failure|danger|bug"
    r"|example|quote|inline|end|md-button(?:--primary)?|highlight|language-\w+"
    r"|tabbed-(?:set|alternate|labels|content|block)|footnote(?:-ref|-backref)?"
    r"|ck-(?:worksheet|cell|test-paper)"
)


class Harmless(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.deregister("html_block")
        md.inlinePatterns.deregister("html")
        step: Any = SimpleNamespace
        # Just before the compiler places its widgets.
        md.postprocessors.register(step(run=_allowed), "checkers-harmless", 2)


def _allowed(html: str) -> str:
    (writer := _Writer()).feed(html)
    writer.close()
    return "".join(writer.pieces)


class _Writer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.links: list[bool] = []
        """For each link that is open, whether it was written."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        kept = _attributes(given)
        if tag == "a":
            self.links.append(bool(kept.get("href")))
            if not self.links[-1]:
                return
        if tag == "img" and "src" not in kept:  # The reader may choose to go and see it.
            self.handle_starttag("a", [("href", given.get("src"))])
            self.handle_data(kept.get("alt") or given.get("src", "")[:200])
            self.handle_endtag("a")
        elif _TAGS.fullmatch(tag):
            written = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
            self.pieces.append(f"<{tag}{written}>")

    def handle_endtag(self, tag: str) -> None:
        if tag == "a" and not (self.links and self.links.pop()):
            return
        if _TAGS.fullmatch(tag) and tag not in _EMPTY:
            self.pieces.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.pieces.append(escape(data, quote=False))


def _attributes(given: Mapping[str, str]) -> dict[str, str]:
    kept = {
        name: value
        for name, value in given.items()
        if name in _ATTRIBUTES and re.fullmatch(_ATTRIBUTES[name], value)
    }
    classes = " ".join(filter(_CLASSES.fullmatch, given.get("class", "").split()))
    return kept | {"class": classes} if classes else kept
