"""Each block as a `<figure>` around its custom element."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from itertools import accumulate

from checkers_rules import Position, protocol

from ..blocks.board import Board
from ..blocks.game import Games
from ..blocks.page import Block
from ..blocks.prose import Mention
from ..blocks.quiz import Quiz
from ..blocks.tool import Tool
from ..settings import Settings
from .board import board_html
from .game import STEPS_HTML, Attach, panel_html
from .html import data
from .inline import Relink, inline
from .quiz import quiz_html
from .tools import analysis_html, play_html

_TOOLS = {"play": play_html, "analysis": analysis_html}
_PLIES_EMBEDDED = 200  # further on in a game, leaving its line waits for Python


@dataclass(frozen=True)
class Widget:
    html: str
    script: str
    """The module in `web/` that brings it to life."""


@dataclass(frozen=True)
class Renderer:
    settings: Settings
    attach: Attach
    relink: Relink | None = None

    def widget(self, block: Block, name: str) -> Widget:
        """`name` becomes the figure's id."""
        match block:
            case Quiz():
                script, content = "quiz", quiz_html(block, name, self.inline)
            case Games():
                script, content = "game", self.game(block)
            case Tool():
                script, content = block.name, self.tool(block)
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
        squares = data("squares", protocol.numbering())
        return self.around("key", squares, board, board_html(board, self.settings))

    def diagram(self, board: Board) -> str:
        return self.around("diagram", _lines(board), board, board_html(board, self.settings))

    def game(self, games: Games) -> str:
        content = board_html(games.board, self.settings, STEPS_HTML)
        content += panel_html(games.records, self.attach)
        return self.around("game", _lines(games.board), games.board, content)

    def tool(self, tool: Tool) -> str:
        content = _TOOLS[tool.name](tool.board, self.settings)
        return self.around(tool.name, _lines(tool.board), tool.board, content)

    def around(self, element: str, attributes: str, board: Board, content: str) -> str:
        """A custom element, followed by its board's caption."""
        lines = [self.inline(board.caption)] if board.caption else []
        lines += map(escape, board.notes)
        caption = f"<figcaption>{'<br>'.join(lines)}</figcaption>" if lines else ""
        return f"<checkers-{element}{attributes}>{content}</checkers-{element}>{caption}"


def _lines(board: Board) -> str:
    """The data with which a board answers at once: two plies, and every line that is written."""
    assert board.position
    known = protocol.opening_plies(board.position)
    written = [step.position.play(step.move) for step in board.steps]
    written += accumulate(board.score[:_PLIES_EMBEDDED], Position.play, initial=board.position)
    for position in written:
        if (fen := position.fen()) not in known:
            known[fen] = protocol.describe(position)
    steps = [(step.after, str(step.move)) for step in board.steps]
    return data("known", known) + data("steps", steps)


def mention_tag(mention: Mention, name: str) -> str:
    """The opening tag of a live move in the prose, for the board in the figure called `name`."""
    target = data("steps", mention.steps) if mention.steps else data("squares", mention.squares)
    return f'<checkers-move data-for="{name}"{target}>'
