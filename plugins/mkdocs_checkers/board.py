"""The board of any block, with the lines that the prose plays on it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import accumulate

from checkers_rules import Move, Position, Side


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

    @property
    def position(self) -> Position | None:
        """What is shown. If nothing tells whose turn it is, Black starts, as in a game."""
        return self.drawn and self.drawn.with_turn(self.turn or Side.BLACK)

    @property
    def opened(self) -> Board:
        """The board as the reader first sees it."""
        if not (self.opens and self.position):
            return self
        position = reduce(Position.play, self.score[: self.opens], self.position)
        return replace(self, drawn=position, turn=position.turn, score=(), opens=0, steps=())

    @cached_property
    def reached(self) -> dict[Position, int]:
        """Each position of the game, with the last ply after which it stood."""
        assert self.position
        positions = accumulate(self.score, Position.play, initial=self.position)
        return {position: ply for ply, position in enumerate(positions)}

    @cached_property
    def ending(self) -> Position:
        return max(self.reached, key=self.reached.__getitem__)
