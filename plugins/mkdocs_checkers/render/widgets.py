"""Each block as a `<figure>` around its custom element."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape

from checkers_rules import protocol

from ..blocks.diagram import Board
from ..blocks.page import Block
from ..blocks.prose import Mention
from ..blocks.quiz import Quiz
from ..settings import Settings
from .board import board_html
from .html import data
from .inline import Relink, inline
from .quiz import quiz_html


@dataclass(frozen=True)
class Widget:
    html: str
    script: str
    """The module in `web/` that brings it to life."""


@dataclass(frozen=True)
class Renderer:
    settings: Settings
    relink: Relink | None = None

    def widget(self, block: Block, name: str) -> Widget:
        """`name` becomes the figure's id."""
        match block:
            case Quiz():
                script, content = "quiz", quiz_html(block, name, self.inline)
            case Board(position=None):
                script, content = "key", self.key(block)
            case Board():
                script, content = "diagram", self.diagram(block)
        look = f'data-palette="{self.settings.palette}" data-style="{self.settings.style}"'
        return Widget(
            f'<figure class="checkers ck-{script}" id="{name}" {look}>{content}</figure>', script
        )

    def inline(self, text: str) -> str:
        return inline(text, self.relink)

    def key(self, board: Board) -> str:
        return self.around("key", data("squares", protocol.numbering()), board)

    def diagram(self, board: Board) -> str:
        assert board.position
        known = protocol.opening_plies(board.position)
        for step in board.steps:
            for position in (step.position, step.position.play(step.move)):
                if position.fen() not in known:
                    known[position.fen()] = protocol.describe(position)
        steps = [(step.after, str(step.move)) for step in board.steps]
        return self.around("diagram", data("known", known) + data("steps", steps), board)

    def around(self, element: str, attributes: str, board: Board) -> str:
        """A custom element around a board, followed by the board's caption."""
        lines = [self.inline(board.caption)] if board.caption else []
        lines += map(escape, board.notes)
        caption = f"<figcaption>{'<br>'.join(lines)}</figcaption>" if lines else ""
        content = board_html(board, self.settings)
        return f"<checkers-{element}{attributes}>{content}</checkers-{element}>{caption}"


def mention_tag(mention: Mention, name: str) -> str:
    """The opening tag of a live move in the prose, for the board in the figure called `name`."""
    target = data("steps", mention.steps) if mention.steps else data("squares", mention.squares)
    return f'<checkers-move data-for="{name}"{target}>'
