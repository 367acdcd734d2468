"""One question of a quiz, and its ID."""

from __future__ import annotations

from dataclasses import dataclass

from ...board import Board
from ..items import content_key
from .typed import Typed


@dataclass(frozen=True)
class Question:
    """Texts are inline Markdown. `why` has an entry for each choice, empty where there is none."""

    text: str
    choices: tuple[str, ...]
    answer: int | tuple[int, ...]
    """The right choice, or all of those that the reader must tick."""
    explain: str
    why: tuple[str, ...]
    board: Board | None = None
    squares: tuple[int, ...] = ()
    """The squares to pick on the board, in a question that has no choices."""
    typed: Typed | None = None
    shuffle: bool = False
    name: str = ""
    """What the author calls it in every language. It is no part of the ID."""

    @property
    def right_choices(self) -> tuple[int, ...]:
        return self.answer if isinstance(self.answer, tuple) else (self.answer,)

    @property
    def key(self) -> str:
        """Its ID covers what it asks, so that its explanation, order or place may change."""
        drawn = self.board and self.board.drawn  # not a turn that was worked out
        return content_key(self.text, sorted(self.choices), self._right(), drawn and drawn.fen())

    def _right(self) -> object:
        if self.typed:
            return sorted(reply.forms[0] for reply in self.typed.right)
        if isinstance(self.answer, tuple):
            return sorted(self.choices[number] for number in self.answer)
        return self.squares or self.choices[self.answer]
