"""The board of any block, with the lines that the prose plays on it."""

from __future__ import annotations

from dataclasses import dataclass, field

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


@dataclass
class Board:
    """A position to show and play, or the numbering key if there is no `position`."""

    position: Position | None
    turn_stated: bool = False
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
    steps: list[Step] = field(default_factory=list)

    def give_turn(self, side: Side) -> None:
        if self.position:
            self.position = self.position.with_turn(side)
            self.turn_stated = True

    def ply_after(self, step: int | None) -> int:
        """The number of the next ply, from 0 for Black's first move."""
        if step is not None:
            return self.steps[step].ply + 1
        white = self.position is not None and self.position.turn is Side.WHITE
        return 2 * (self.first_move - 1) + white

    def add_steps(self, after: int | None, moves: list[str]) -> tuple[int, ...]:
        """Play `moves` after a step and number them. If one is illegal, none is added."""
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
        self.steps += added
        return tuple(range(first, len(self.steps)))
