"""The board of any block, with the lines that the prose plays on it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from checkers_rules import Move, Position, Side


@dataclass(frozen=True)
class Step:
    """A move that the prose names, played in `position`, which step number `after` led to."""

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
    first_move: int = 1
    """The number that the author gives the first move."""
    steps: tuple[Step, ...] = ()

    @property
    def position(self) -> Position | None:
        """What is shown. If nothing tells whose turn it is, Black starts, as in a game."""
        return self.drawn and self.drawn.with_turn(self.turn or Side.BLACK)

    def ply_after(self, step: int | None) -> int:
        """The number of the next ply, from 0 for Black's first move."""
        if step is not None:
            return self.steps[step].ply + 1
        return 2 * (self.first_move - 1) + (self.turn is Side.WHITE)

    def with_line(self, after: int | None, moves: list[str]) -> Board:
        """This board with a step for each of `moves`, played after step number `after`."""
        position = self.position
        if after is not None:
            position = self.steps[after].position.play(self.steps[after].move)
        assert position
        first = len(self.steps)
        added: list[Step] = []
        for ply, text in enumerate(moves, self.ply_after(after)):
            move = position.parse_move(text)
            added.append(Step(after, position, move, ply))
            after, position = first + len(added) - 1, position.play(move)
        return replace(self, steps=(*self.steps, *added))
