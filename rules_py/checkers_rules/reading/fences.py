"""Split Markdown into fences and lines of prose, wherever they are nested."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..variants import AMERICAN, Variant

_OPENER = re.compile(r"((?:[-*+:]|\d{1,9}[.)]|\[\^[^\]]+\]:) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)")
# Lists, admonitions, details, tabs, definitions and footnotes indent their content by four.
_CONTAINER = re.compile(
    r"(?:[-*+:]|\d{1,9}[.)]|!!!|\?\?\?\+?|===[+!]{0,2}) +\S|(?:!!!|\?\?\?\+?)\w"
    r"|\[\^[^\]]+\]:"
)
_LANGUAGE = re.compile(r"\s*(\{\s*\.)?([\w#.+-]*)(?![\w=])")
_TITLE = re.compile(r"""\btitle=(["'])(?P<value>.*?)\1""")
_ANCHOR = re.compile(r"""(?:(?<![^\s{])#|\bid=")(?P<value>[\w.:-]+)"?""")
_VERBATIM = re.compile(r"<!--|^<(pre|script|style|textarea)\b")
_HEADING = re.compile(r"#{1,6}(?!#)|(?:=+|-+) *$")
CODE_SPAN = re.compile(r"(?<![`\\])(`{1,3})([^`]+)\1(?!`)")


@dataclass(frozen=True)
class Fence:
    """A fenced block on lines `start` to `end`, both fence lines included."""

    start: int
    end: int
    margin: str
    """What stands before the opening backticks: indentation, quote marks, a list marker."""
    marker: str
    language: str
    options: str
    """The rest of the opening line, but for a `title` and an `anchor`."""
    body: tuple[str, ...]
    closed: bool = True
    title: str = ""
    anchor: str = ""
    variant: Variant = AMERICAN
    """Its game, which `variant.with_variant` chooses."""
    names_variant: bool = False
    """Whether the fence itself said so, and not only its page or its site."""

    @property
    def text(self) -> str:
        return "\n".join(self.body)

    def line(self, offset: int) -> int:
        """The line of the page that holds line `offset` of the body."""
        return self.start + 1 + offset

    def titled(self, notes: Iterable[str] = ()) -> tuple[str, ...]:
        """The lines to show with a board: the title, if there is one, and then `notes`."""
        return (self.title, *notes) if self.title else tuple(notes)


@dataclass(frozen=True)
class Prose:
    """A line outside code and comments. A blank line has no `text`."""

    line: int
    text: str
    heading: bool = False
    hides: int = 0
    """How many of the lines below lie in a comment or verbatim element that it opens."""


def scan(lines: Sequence[str], ours: Container[str]) -> Iterator[Fence | Prose]:
    """The fences and prose of a page in order. Indented code and HTML comments are left out.

    A fence in one of the languages `ours` never holds another fence, nor stands inside one.
    """
    return _Scanner(lines, ours).run()


class _Scanner:
    def __init__(self, lines: Sequence[str], ours: Container[str]) -> None:
        self.ours = ours
        self.lines = [line.expandtabs(4) for line in lines]
        # Endings that are known not to come, so that a page full of openers is still read once.
        self.absent: set[str] = set()

    def run(self) -> Iterator[Fence | Prose]:
        indents = [0]
        in_paragraph = False
        number = 0
        while number < len(self.lines):
            margin, text = _split(self.lines[number])
            opener = _OPENER.match(text)
            container = _CONTAINER.match(text)
            # Many indent a list item's fence only as far as its text, not by the full four.
            short = indents[-1] - len(margin) if opener and not opener[1] else 0
            if text and (opener or container or not in_paragraph):
                while len(margin) < indents[-1]:
                    indents.pop()
            indent = max(indents[-1], margin.rfind(">") + 2 if ">" in margin else 0)
            if not text:
                in_paragraph = False
                yield Prose(number, "")
            elif len(margin) >= indent + 4 and not in_paragraph:
                pass  # indented code
            elif opener:
                fence = self.fence(number, margin, indent, opener)
                if short in (1, 2):
                    fence = replace(fence, margin=margin + " " * short)
                    indents.append(len(fence.margin))
                yield fence
                number, in_paragraph = fence.end, False
            else:
                heading = bool(_HEADING.match(text)) and (text[0] == "#" or in_paragraph)
                if container:  # A marker indented by less than four opens no deeper level.
                    indents.append(len(margin) + 4 - max(0, len(margin) - indent) % 4)
                in_paragraph = not heading
                shown, last = self.visible(number, text)
                yield Prose(number, shown, heading, last - number)
                number = last
            number += 1

    def fence(self, start: int, margin: str, indent: int, opener: re.Match[str]) -> Fence:
        bullet, marker, info = opener.groups("")
        margin += bullet
        language, options = _read_info(info)
        end = self.closer(start, margin, indent, marker, language)
        if end is None:
            return Fence(start, start, margin, marker, language, options, (), closed=False)
        body = self.lines[start + 1 : end]
        if margin:
            body = [_unindent(line, margin) for line in body]
        options, title = _take(_TITLE, options)
        options, anchor = _take(_ANCHOR, options)
        return Fence(
            start, end, margin, marker, language, options, tuple(body), True, title, anchor
        )

    def closer(
        self, start: int, margin: str, indent: int, marker: str, language: str
    ) -> int | None:
        if margin + marker in self.absent:
            return None
        nested = indent > 1 or ">" in margin
        for number in range(start + 1, len(self.lines)):
            if not nested and marker not in self.lines[number]:
                continue
            own_margin, text = _split(self.lines[number])
            if not text:
                continue
            if len(own_margin) < indent - 1 or own_margin.count(">") < margin.count(">"):
                return None  # the list item, admonition or quote ended first
            inner = _unindent(self.lines[number], margin).rstrip()
            bare = inner.lstrip(" ")
            if bare.startswith(marker) and len(inner) < len(bare) + 4:
                if not bare.strip(marker[0]):
                    return number
                other, _ = _read_info(bare[len(marker) :])
                if language in self.ours or other in self.ours or other == language != "":
                    return None  # the next fence opens first
        self.absent.add(margin + marker)
        return None

    def visible(self, number: int, text: str) -> tuple[str, int]:
        """A line's text before any comment or verbatim element, and the line where that ends."""
        if "<" not in text:
            return text, number
        masked = CODE_SPAN.sub(lambda span: " " * len(span[0]), text)
        masked = masked.lower()
        for found in _VERBATIM.finditer(masked):
            ending = f"</{found[1]}" if found[1] else "-->"
            if masked.rfind(ending) > found.start() or ending in self.absent:
                continue
            for last in range(number + 1, len(self.lines)):
                if ending in self.lines[last].lower():
                    return text[: found.start()], last
                if found.start() and not self.lines[last].strip():
                    return text, number  # opened in mid-line, it ends with its paragraph
            self.absent.add(ending)
        return text, number


def _split(line: str) -> tuple[str, str]:
    text = line.lstrip(" >")
    return line[: len(line) - len(text)], text.rstrip()


def _unindent(line: str, margin: str) -> str:
    head = line[: len(margin)]
    return head.lstrip(" >" if ">" in margin else " ") + line[len(margin) :]


def _take(option: re.Pattern[str], options: str) -> tuple[str, str]:
    """The options without one of them, and its value."""
    found = option.search(options)
    if not found:
        return options, ""
    return (options[: found.start()] + options[found.end() :]).strip(" {}"), found["value"]


def _read_info(info: str) -> tuple[str, str]:
    """The language and options of ``text title="A"`` or ``{ .text title="A" }``."""
    found = _LANGUAGE.match(info)
    if not found:
        return "", info.strip()
    options = info[found.end() :].strip()
    return found[2].lower().lstrip("."), options.removesuffix("}").strip() if found[1] else options
