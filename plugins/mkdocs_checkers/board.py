"""The board of any block, with the lines that the prose plays on it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from checkers_rules import Move, Position, Side
from checkers_rules.notation import open_fen
from checkers_rules.variants import AMERICAN, Variant


@dataclass(frozen=True)
class Step:
    """A move that the prose names, played in `position`, which step number `after` led to.

    With no step before it, `position` has the diagram's pieces, and either side to move.
    """

    after: int | None
    position: Position
    move: Move
    ply: int


@dataclass(frozen=True)
class Claim:
    """What an option on `line` says about a position, for the build to prove."""

    name: str
    value: object
    line: int


@dataclass(frozen=True)
class Board:
    """A position to show and play, or the numbering key if nothing is `drawn`."""

    drawn: Position | None
    """The pieces, as the fence gave them. Whose move it is, only `turn` says."""
    turn: Side | None = None
    top: Side = Side.BLACK
    caption: str = ""
    """Inline Markdown from the `caption` option."""
    notes: tuple[str, ...] = ()
    """Plain lines that stood above or below the diagram."""
    arrows: tuple[tuple[int, ...], ...] = ()
    marks: tuple[int, ...] = ()
    numbers: bool | None = None
    claims: tuple[Claim, ...] = ()
    score: tuple[Move, ...] = ()
    """The main line, if this is the board of a game."""
    opens: int = 0
    """How many plies of the score have been played when the reader arrives."""
    first_move: int = 1
    """The number that the author gives the first move."""
    steps: tuple[Step, ...] = ()
    turn_stated: bool = False
    """Whether its own caption, notes or question say whose turn it is."""
    key_of: Variant = AMERICAN
    """The game whose numbering it shows, if nothing is `drawn`."""

    @property
    def variant(self) -> Variant:
        return self.drawn.variant if self.drawn else self.key_of

    @property
    def position(self) -> Position | None:
        """The pieces with the `turn`. While that is open, the side named here means nothing."""
        return self.drawn and self.drawn.with_turn(self.turn or self.variant.first)

    @property
    def start(self) -> Position:
        """The `position` of a board that is known not to be the key."""
        position = self.position
        assert position
        return position

    @property
    def starts(self) -> list[Position]:
        """The `start`, or while the turn is open one for each side."""
        return [self.start.with_turn(side) for side in ([self.turn] if self.turn else Side)]

    @property
    def fen(self) -> str:
        """The `key` of the `start`, with `?` for an open turn."""
        return self.start.key() if self.turn else open_fen(self.start.key())

    @cached_property
    def positions(self) -> list[Position]:
        """The start, and the position after each ply of the score."""
        return list(accumulate(self.score, Position.play, initial=self.start))

    @property
    def opened(self) -> Board:
        """The board as the reader first sees it."""
        if not self.opens:
            return self
        position = self.positions[self.opens]
        return replace(self, drawn=position, turn=position.turn, score=(), opens=0, steps=())

    @cached_property
    def reached(self) -> dict[Position, int]:
        """Each position of the game, with the last ply after which it stood."""
        return {position: ply for ply, position in enumerate(self.positions)}
