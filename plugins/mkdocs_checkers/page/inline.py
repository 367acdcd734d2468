"""The Markdown in captions, quizzes and comments, with the page's own extensions and references.

Each text joins the page's tree for as long as it is converted, and is then cut out again.
"""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown

from ..html.comments import disarm
from ..html.slots import fill_slots, is_in_tag

MARK = "\ufdd3"
_CONVERTED = re.compile(r'<checkers-text n="(\d+)">(.*?)</checkers-text>\n?', re.DOTALL)
_PLACE = re.compile(rf"{MARK}(\d+){MARK}")
# Most texts are bare words, in which no inline pattern has anything to find.
_BARE = re.compile(r"(?:[A-Za-z ,]++|\d++(?:-\d++)?(?![A-Za-z]))*+[.?]?")


class Texts:
    def __init__(self) -> None:
        self.bare, self.marked = Element("div"), Element("div")

    def place(self, text: str) -> str:
        """A mark that `fill` replaces with `text` as HTML, with no block around it."""
        marks = []
        for paragraph in filter(str.strip, re.split(r"\n[ \t]*\n", text)):
            number = str(len(self.bare) + len(self.marked))
            words = re.sub(r"[ \t\r\n\x02\x03]+", " ", paragraph).strip()
            holder = self.bare if _BARE.fullmatch(words) else self.marked
            SubElement(holder, "checkers-text", n=number).text = words
            marks.append(f"{MARK}{number}{MARK}")
        return "<br><br>".join(marks)

    def join(self, md: Markdown, page: Element) -> None:
        """Add the texts to a page whose own inline patterns have run. Raw HTML stays text."""
        patterns = md.inlinePatterns
        raw = [patterns[name] for name in ["html"] if name in patterns]
        patterns.deregister("html", strict=False)
        md.treeprocessors["inline"].run(self.marked)
        for pattern in raw:
            patterns.register(pattern, "html", 90)
        disarm(self.marked)
        page.extend([*self.bare, *self.marked])


def cut_texts(page: str) -> tuple[str, dict[str, str]]:
    """A converted page without the texts that joined it, and their HTML for `fill`."""
    parts = _CONVERTED.split(page)
    return "".join(parts[::3]), dict(zip(parts[1::3], parts[2::3], strict=True))


def fill(html: str, texts: dict[str, str]) -> str:
    if MARK not in html:
        return html

    def text(place: re.Match[str]) -> str:
        return "" if is_in_tag(html, place.start()) else texts.get(place[1], "")

    return fill_slots(_PLACE.sub(text, html))
