"""A game's comments as Markdown. They may be anyone's, so they can only style and link."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape, unescape
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import UnescapeTreeprocessor
from markdown.util import AMP_SUBSTITUTE

_MOST_SIGNS = 200  # Markdown's cost grows as the square of their number.
_SIGN = re.compile(r"[*_`\[<\\]")
_PAGE_SIGN = re.compile(r"[*_`\[<\\~^=:+]")
_BRACE_OR_IMAGE = re.compile(r"\{|!\[")
_PLACEHOLDERS = re.compile("[\x02\x03\ufdd0-\ufdef]")
# Old books star a move, as in 11-15*. Such a star can close an emphasis, but opens none.
_STARRED = re.compile(r"(`[^`]*`|(?<![\w*!?])\*[^\s*][^*]*\*)|(?<=[0-9!?])\*(?!\*)")
_SCHEME = re.compile(r"([^:/?#]*):")
_SAFE_SCHEMES = ("http", "https", "ftp", "mailto", "tel")


def comment_html(text: str, inline: Callable[[str], str] | None = None) -> str:
    """`inline` converts with a page's own extensions, and is only for what its author wrote."""
    text = _PLACEHOLDERS.sub("", text)
    signs = len(_SIGN.findall(text))
    if signs > _MOST_SIGNS or not (signs or inline):
        return escape(text)
    text = _STARRED.sub(lambda found: found[1] or r"\*", text)
    return inline(text) if inline and not _BRACE_OR_IMAGE.search(text) else _converted(text)


def may_need_page(text: str) -> bool:
    """Whether a page's extensions or references could find anything in `text`."""
    return bool(_PAGE_SIGN.search(text))


def disarm(tree: Element) -> None:
    """Leave only the words of each link or image whose address could run a script."""
    for element in tree.iter():
        if (url := element.get("href") or element.get("src")) and not _is_safe(url):
            element.tag, element.text = "span", element.text or element.get("alt")
            element.attrib.clear()


@lru_cache(maxsize=4096)
def _converted(text: str) -> str:
    md, holder = _markdown(), Element("div")
    SubElement(holder, "p").text = text
    md.treeprocessors["inline"].run(holder)
    disarm(holder)
    md.treeprocessors["unescape"].run(holder)
    html: str = md.serializer(holder[0])
    return html.removeprefix("<p>").removesuffix("</p>").replace(AMP_SUBSTITUTE, "&")


@cache
def _markdown() -> Markdown:
    md = Markdown()
    for name in ("html", "entity", "image_link", "image_reference", "short_image_ref"):
        md.inlinePatterns.deregister(name)
    return md


def _is_safe(url: str) -> bool:
    url = unescape(UnescapeTreeprocessor().unescape(url).replace(AMP_SUBSTITUTE, "&"))
    try:
        urlsplit(url)
    except ValueError:  # MkDocs would stop the build.
        return False
    scheme = _SCHEME.match(url)
    return not scheme or scheme[1].lower() in _SAFE_SCHEMES
