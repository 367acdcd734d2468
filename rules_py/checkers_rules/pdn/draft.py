"""A game as it is written, before any move has been tried."""

from __future__ import annotations

from collections import defaultdict, deque
from copy import copy
from itertools import pairwise
from typing import NamedTuple

from ..phrases import Phrase
from ..variants import Variant
from .record import Node, PdnError


class DraftFault(NamedTuple):
    """A `PdnError` that knows its offset, but not yet its line."""

    offset: int
    move: str | None
    reason: str
    say: Phrase | None = None
    """The cause for a reader, unless it is one of syntax."""
    fitting: tuple[Variant, ...] = ()
    is_doubt: bool = False

    @property
    def code(self) -> str:
        return self.say["code"] if self.say else "error.pdn"

    def on(self, line: int) -> PdnError:
        error = PdnError(line, self.move, self.reason)
        error.fitting, error.is_doubt = self.fitting, self.is_doubt
        if not self.say:
            return error.saying(self.code, line=line)
        if self.code.startswith("error.other-game"):  # which is no fault of one line
            return error.because(self.say)
        return error.saying("error.line", line=line, cause=self.say)


class WrittenMove:
    """A written move with its notes. With no `squares`, it is a setup and `text` is its FEN."""

    # Most plies have no notes, so these stay on the class until they are needed.
    annotation = ""
    comments: list[str] | None = None
    asides: list[str] | None = None
    """Comments that stand apart from it. In columns, they are about the last move of all."""
    nags: list[int] | None = None
    pointers: list[Pointer] | None = None
    variations: list[Line] | None = None

    def __init__(
        self, text: str, squares: tuple[int, ...], offset: int, number: str, line: int = 0
    ) -> None:
        self.text = text
        self.squares = squares
        self.offset, self.line = offset, line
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
        elif (asides := self.plies[-1].asides) is not None:
            asides.append(text)
        elif comments := self.plies[-1].comments:
            comments.append(text)
        else:
            self.plies[-1].comments = [text]


class Pointer:
    """A letter or number beside a move. Until a note claims it, its `text` is a comment."""

    def __init__(self, text: str, offset: int, ply: WrittenMove) -> None:
        self.text, self.offset, self.ply = text, offset, ply
        self.place: tuple[Node, Node] | None = None
        """The nodes before and after the move, once it has been played."""


class Passage(NamedTuple):
    """A run of moves in a note, with the `words` before it."""

    words: str
    line: Line
    written: str


class Footnote:
    """A lettered note or a numbered variation, with the `closing` words after its last moves."""

    def __init__(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        self.passages: list[Passage] = []
        self.closing = ""


class Draft:
    """Tags, lines of play and faults of syntax. `offset` is None until the game has begun."""

    def __init__(self, text: str, variant: Variant) -> None:
        self.variant = variant
        """The game that its tags name, or else the one that was expected."""
        self.text = text
        """All the text that its offsets count in, with any other games."""
        self.offset: int | None = None
        self.tags: dict[str, str] = {}
        self.tag_offsets: dict[str, int] = {}
        self.fen, self.fen_offset = "", 0
        """Where it starts, if not at the opening."""
        self.main = Line(0)
        self.ending = ""
        self.ending_offset = 0
        self.faults: list[DraftFault] = []
        self.advice: list[DraftFault] = []
        self.bad_setup = False
        self.has_prose = False
        """Whether words stand loose, outside any comment or note."""
        self.pointers: defaultdict[str, deque[Pointer]] = defaultdict(deque)
        """Those that no note has claimed yet, by their labels."""
        self.footnotes: list[Footnote] = []
        self.last_label = ""
        self._repeats: dict[str, int] = {}

    def point(self, label: str, pointer: Pointer) -> None:
        ply = pointer.ply
        ply.comments = [*(ply.comments or ()), pointer.text]
        ply.pointers = [*(ply.pointers or ()), pointer]
        self.pointers[label].append(pointer)

    def claim(self, label: str) -> Pointer | None:
        """The first pointer that waits for a note, as each variation may use the letters again."""
        if not self.pointers.get(label):
            return None
        pointer = self.pointers[label].popleft()
        if pointer.ply.comments:
            pointer.ply.comments.remove(pointer.text)
        return pointer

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


def whole_moves(plies: list[WrittenMove], variant: Variant) -> list[WrittenMove]:
    """The plies, with each jump made one that is written hop by hop, as PlayStrategy does."""
    whole = plies[:1]
    for ply in plies[1:]:
        last = whole[-1]
        if last.squares[-1:] == ply.squares[:1] and _is_next_hop(last, ply.squares, variant):
            whole[-1] = jump = copy(ply)
            jump.squares = last.squares + ply.squares[1:]
            jump.text = variant.written(jump.squares, jump=True)
            jump.offset, jump.number = last.offset, last.number
            jump.annotation = last.annotation or ply.annotation
            jump.comments = [*(last.comments or ()), *(last.asides or ()), *(ply.comments or ())]
            jump.nags = [*(last.nags or ()), *(ply.nags or ())]
            jump.pointers = [*(last.pointers or ()), *(ply.pointers or ())]
        else:
            whole.append(ply)
    return whole


def _is_next_hop(ply: WrittenMove, squares: tuple[int, ...], variant: Variant) -> bool:
    """Whether a move from where `ply` landed is its next hop."""
    grid = variant.grid
    # No jump has more hops than there are pieces to take.
    if not 1 < len(ply.squares) <= grid.army or len(squares) != 2 or ply.variations:
        return False
    path = ply.squares[-2], *squares
    if not all(square in grid.squares for square in path):
        return False
    passed = [len(grid.between(*hop) or ()) for hop in pairwise(path)]
    return all(passed) and (variant.kings_fly or max(passed) == 1)
