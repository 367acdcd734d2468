"""A game as it is written, before any move has been tried."""

from __future__ import annotations

from typing import NamedTuple

from ..phrases import Phrase
from .record import PdnError


class DraftFault(NamedTuple):
    """A `PdnError` that knows its offset, but not yet its line."""

    offset: int
    move: str | None
    reason: str
    say: Phrase | None = None
    """The cause for a reader, unless it is one of syntax."""

    @property
    def code(self) -> str:
        return self.say["code"] if self.say else "error.pdn"

    def on(self, line: int) -> PdnError:
        error = PdnError(line, self.move, self.reason)
        if not self.say:
            return error.saying(self.code, line=line)
        if self.code == "error.other-game":  # which is no fault of one line
            return error.because(self.say)
        return error.saying("error.line", line=line, cause=self.say)


class WrittenMove:
    """A written move with its notes. With no `squares`, it is a setup and `text` is its FEN."""

    # Most plies have no notes, so these stay on the class until they are needed.
    annotation = ""
    comments: list[str] | None = None
    nags: list[int] | None = None
    variations: list[Line] | None = None

    def __init__(self, text: str, squares: tuple[int, ...], offset: int, number: str) -> None:
        self.text = text
        self.squares = squares
        self.offset = offset
        self.number = number
        """The move number before it, if any, with its dots."""


class Line:
    """The main line or a variation. It takes no more plies once it is `broken`."""

    def __init__(self, offset: int) -> None:
        self.offset = offset
        self.intro: list[str] = []
        self.plies: list[WrittenMove] = []
        self.broken = False
        self.has_words = False
        """Whether it is a variation with loose words in it."""
        self.sentence = ""
        """All its text, if words precede its moves. It may then be a remark, not a variation."""

    def add_comment(self, text: str) -> None:
        """Attach a comment to the last ply, or else to the start of the line."""
        if self.broken:
            return
        if not self.plies:
            self.intro.append(text)
        elif comments := self.plies[-1].comments:
            comments.append(text)
        else:
            self.plies[-1].comments = [text]


class Draft:
    """Tags, lines of play and faults of syntax. `offset` is None until the game has begun."""

    def __init__(self) -> None:
        self.offset: int | None = None
        self.tags: dict[str, str] = {}
        self.tag_offsets: dict[str, int] = {}
        self.main = Line(0)
        self.ending = ""
        self.ending_offset = 0
        self.faults: list[DraftFault] = []
        self.bad_setup = False
        self._repeats: dict[str, int] = {}

    def add_tag(self, name: str, value: str, offset: int) -> None:
        """Keep a tag. A second value for `Event` is kept as `Event_2`, and so on."""
        first = self.tags.get(name)
        if first and value in ("", first):
            return
        if first and name == "FEN":
            self.faults.append(DraftFault(offset, None, "the game has two different FEN tags"))
            self.bad_setup = True
        key = name
        while self.tags.get(key):
            self._repeats[name] = self._repeats.get(name, 1) + 1
            key = f"{name}_{self._repeats[name]}"
        self.tags[key] = value
        self.tag_offsets[key] = offset
