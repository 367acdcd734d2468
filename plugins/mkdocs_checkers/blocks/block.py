"""What every block does: it is read from a fence, proved, and written, and it names its items."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from checkers_rules.pdn import Record
from checkers_rules.reading.fences import Fence

from ..board import Board
from ..faults import BlockError, Fault
from ..html.known import known_data
from ..html.needs import Need
from ..html.tags import element
from ..html.writer import Writer
from ..prover import Prover
from ..settings import Settings
from .context import Context
from .items import Entry, Item
from .proofs import prove_claims

MOST_CHARACTERS = 500_000


@dataclass(frozen=True, kw_only=True)
class Block(ABC):
    """It never changes: each step returns a new block, or raises a `BlockError`."""

    kind: ClassVar[str]
    """The name of its custom element, after `checkers-`, and of its script."""
    fills_screen: ClassVar[bool] = False
    is_practice: ClassVar[bool] = False
    """Whether the course offers it, under its `kind`, as a way to practise."""
    for_guests: ClassVar[bool] = True
    """Whether it may stand in a lesson that is not the site's own."""
    is_offered: ClassVar[bool] = True
    """Whether readers are offered it as a frame for another site."""
    page_needs: ClassVar[Need] = Need(0)

    faults: tuple[Fault, ...] = ()
    """Faults that do not keep it from being shown."""

    @property
    def boards(self) -> Sequence[Board]:
        """The boards that its fence draws."""
        return ()

    @property
    def pictured(self) -> Sequence[tuple[Board, Record]]:
        """What the picture commands can draw of it: each board, with its game."""
        return [(board, Record(board.start)) for board in self.boards if board.drawn]

    @property
    def prose_board(self) -> Board | None:
        """The board on which moves in the prose are played."""
        return None

    @property
    def posed_board(self) -> Board | None:
        """The board of a problem that the prose may name, but not play on."""
        return None

    def with_prose(self, board: Board) -> Self:
        """The block once the prose has added its lines to `prose_board`."""
        return self

    def hand_on(self, context: Context) -> Context:
        """What the fences below it may build on."""
        return context

    def proved(self, prover: Prover) -> Self:
        prove_claims(self.boards, prover)
        return self

    def answered(self, prover: Prover) -> Self:
        """A proved block with the answers that are worth preparing only if they can be files."""
        return self

    def in_test(self) -> Self:
        """A block that is yet to be proved, as a test asks it, with nothing given away."""
        return self

    @property
    def test_keys(self) -> Sequence[str]:
        """The IDs of what a test marks in it."""
        return ()

    @abstractmethod
    def html(self, writer: Writer) -> str:
        """What stands in its figure."""

    def paper_answers(self, writer: Writer) -> Iterable[str]:
        """One for each question that it asks in print."""
        return ()

    def needs(self) -> Need:
        """The `page_needs` of its kind, and any that come of what it shows."""
        return self.page_needs | (Need.PYTHON if any(b.drawn for b in self.boards) else Need(0))

    def entries(self, writer: Writer) -> Iterable[Entry]:
        """What the course lists of it."""
        return [Entry(kind=self.kind)] if self.is_practice else []

    def items(self, fence: Fence, settings: Settings, prover: Prover) -> Iterable[Item]:
        """What a reader can get a result for. The block need not be proved."""
        return ()

    @property
    def themes(self) -> Iterable[str]:
        """The themes of its puzzles, which a site may link to its lessons."""
        return ()

    @property
    def players(self) -> Mapping[str, int] | None:
        """For the site's search: how many games each player has, the busiest first."""
        return None

    @property
    def course_folders(self) -> Sequence[str]:
        """The starts of the paths of the pages that it shows as a course."""
        return ()

    @property
    def offered_files(self) -> Sequence[str]:
        """The files whose whole content it gives to any reader."""
        return ()


@dataclass(frozen=True)
class BoardBlock(Block):
    """A block that is built around one board."""

    board: Board

    @property
    def boards(self) -> Sequence[Board]:
        return [self.board]

    def captioned(self, content: str, writer: Writer, attributes: str = "") -> str:
        """Its element, with the board's first moves, and then its caption."""
        attributes = known_data(self.board) + attributes
        return element(self.kind, attributes, content) + writer.caption(self.board)


class FenceType(NamedTuple):
    """A language of fences, as `page/registry.py` lists it."""

    language: str
    read: Callable[[Fence, Context], Block]
    example: str
    """What such a fence may hold, in two lines at most, to show beside a fault of its form."""
    shows_title: bool = True
    most_characters: int | None = MOST_CHARACTERS
    mistaken_names: tuple[str, ...] = ()
    """What an author may call it instead."""
    recognises: Callable[[str], bool] | None = None
    """Whether a misspelt fence with this text was meant as one. If None, any position tells."""

    def exemplified(self, faults: Sequence[Fault]) -> list[Fault]:
        """The `faults` of reading one fence, with its example after the last in the page."""
        own = [fault for fault in faults if not (fault.file or fault.skipped or fault.advice)]
        last = max(reversed(own), key=lambda fault: fault.line, default=None)
        fence = "\n".join(filter(None, (f"```{self.language}", self.example, "```")))
        return [
            replace(fault, example=fault.example or fence) if fault is last else fault
            for fault in faults
        ]


def empty_fence(language: str, block: Block) -> FenceType:
    """A fence that takes no content, and so always gives the same `block`."""

    def read(fence: Fence, _: Context) -> Block:
        if fence.text.strip() or fence.options:
            raise BlockError(Fault(fence.start, "this block takes no content"))
        return block

    return FenceType(language, read, "", shows_title=False)
