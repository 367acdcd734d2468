"""One question of a quiz, and its ID."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...board import Board
from ...html.slots import SLOT
from ..items import content_key, plain
from .typed import Typed


@dataclass(frozen=True)
class Question:
    """Texts are inline Markdown. `why` has an entry for each choice, empty where there is none."""

    text: str
    """It has a `SLOT` for each blank."""
    choices: tuple[str, ...]
    answer: int | tuple[int, ...]
    """The right choice, or all of those that the reader must tick."""
    explain: str
    why: tuple[str, ...]
    board: Board | None = None
    squares: tuple[int, ...] = ()
    """The squares to pick on the board, in a question that has no choices."""
    typed: tuple[Typed, ...] = ()
    """What is typed in each blank, or else in one field below the text."""
    shuffle: bool = False
    name: str = ""
    """What the author calls it in every language. It is no part of the ID."""
    line: int = field(default=0, compare=False)

    @property
    def has_blanks(self) -> bool:
        return bool(self.typed) and SLOT in self.text

    @property
    def title(self) -> str:
        """Its text for lists, which gives no answer away."""
        return plain(self.text).replace(SLOT, "____")

    @property
    def right_choices(self) -> tuple[int, ...]:
        return self.answer if isinstance(self.answer, tuple) else (self.answer,)

    @property
    def key(self) -> str:
        """Its ID covers what it asks, so that its explanation, order or place may change."""
        drawn = self.board and self.board.drawn  # not a turn that was worked out
        text = self.text.replace(SLOT, "[[]]")
        return content_key(text, sorted(self.choices), self._right(), drawn and drawn.key())

    def _right(self) -> object:
        if self.has_blanks:
            return [each.identity for each in self.typed]
        if self.typed:
            return self.typed[0].identity
        if isinstance(self.answer, tuple):
            return sorted(self.choices[number] for number in self.answer)
        return self.squares or self.choices[self.answer]
