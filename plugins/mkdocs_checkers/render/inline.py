"""Inline Markdown for captions and quizzes, in which raw HTML stays text."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from html import escape, unescape
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE

_MARKUP = re.compile(r"[*_`\[\\&]|<\w+:")
_SCHEME = re.compile(r"([^:/?#]*):")
_SAFE_SCHEMES = ("http", "https", "ftp", "mailto", "tel")

Relink = Callable[[Element], object]
"""Rewrites the links below an element, as MkDocs does for links to `.md` files."""


def inline(text: str, relink: Relink | None = None) -> str:
    """`text` as HTML with no block around it."""
    text = re.sub(r"[ \t\r\n]+", " ", text).strip()
    if not _MARKUP.search(text):
        return escape(text, quote=False)
    markdown, links = _converter()
    links.relink = relink
    return markdown.reset().convert(text).removeprefix("<p>").removesuffix("</p>")


class _Links(Treeprocessor):
    relink: Relink | None = None

    def run(self, root: Element) -> None:
        for element in root.iter():
            url = element.get("href") or element.get("src")
            if url and not _is_safe(unescape(url.replace(AMP_SUBSTITUTE, "&"))):
                element.tag, element.text = "span", element.text or element.get("alt")
                element.attrib.clear()
        if self.relink:
            self.relink(root)


def _is_safe(url: str) -> bool:
    try:
        urlsplit(url)
    except ValueError:  # MkDocs would stop the build.
        return False
    scheme = _SCHEME.match(url)
    return not scheme or scheme[1].lower() in _SAFE_SCHEMES


@cache
def _converter() -> tuple[Markdown, _Links]:
    markdown = Markdown()
    markdown.preprocessors.deregister("html_block")
    markdown.inlinePatterns.deregister("html")
    blocks = markdown.parser.blockprocessors
    for name in ("indent", "code", "hashheader", "setextheader", "hr", "olist", "ulist", "quote"):
        blocks.deregister(name)
    blocks.deregister("reference")
    links = _Links(markdown)
    markdown.treeprocessors.register(links, "links", -1)  # after backslashes are undone
    return markdown, links
