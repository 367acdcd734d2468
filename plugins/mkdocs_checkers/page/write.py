"""Each block as a `<figure>` around its custom element."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from html import escape
from itertools import accumulate

from checkers_rules import Position, protocol
from checkers_rules.protocol.packing import pack_positions
from checkers_rules.protocol.positions import first_positions

from ..blocks.exercise.task import Task
from ..blocks.exercise.write import exercise_html
from ..blocks.game.read import Games
from ..blocks.game.write import panel_html
from ..blocks.game.write_guess import guess_data, guess_html
from ..blocks.library.read import Library
from ..blocks.library.write import library_data, library_html
from ..blocks.puzzles.read import Puzzles
from ..blocks.puzzles.write import puzzles_html
from ..blocks.quiz.read import Quiz
from ..blocks.quiz.write import Inline, quiz_html
from ..blocks.tools.play import play_html
from ..blocks.tools.read import Drill, Progress, Review, Tool
from ..blocks.tools.review import review_html
from ..blocks.tools.write import analysis_html, drill_html, progress_html
from ..html.board import board_html
from ..html.controls import steps_row
from ..html.tags import Attach, Publish, data
from ..settings import Settings
from .board import Board
from .paper import Answer, answers_to
from .prose import Mention
from .read import Block, boards_in

FIGURE = '<figure class="checkers '
"""How every widget starts."""
_TOOLS = {"play": play_html, "analysis": analysis_html}
_KINDS = {Quiz: "quiz", Task: "exercise", Games: "game", Review: "review"}
_KINDS |= {Puzzles: "puzzles", Drill: "drill", Progress: "progress", Library: "games"}
_PLIES_EMBEDDED = 200  # further on in a game, leaving its line waits for Python


@dataclass(frozen=True)
class Widget:
    html: str
    kind: str
    """The name of its custom element, after `checkers-`."""
    needs_python: bool
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Renderer:
    settings: Settings
    attach: Attach
    inline: Inline
    publish: Publish = lambda _path, _content: ""

    def widget(self, block: Block, name: str, number: int) -> Widget:
        """`name` becomes the figure's id. On paper, its questions count from `number`."""
        inline = cache(self.inline)  # A footnote in an answer is then referred to only once.
        content, kind = replace(self, inline=inline).content(block, name, number), _kind(block)
        told = enumerate(answers_to(block, self.settings, inline), number)
        answers = tuple(Answer(each, name, html) for each, html in told)
        look = f'data-palette="{self.settings.palette}" data-style="{self.settings.style}"'
        screen = " ck-screen" * (kind in ("play", "analysis", "puzzles", "drill", "games"))
        python = kind in ("exercise", "puzzles") or any(board.drawn for board in boards_in(block))
        return Widget(
            f'{FIGURE}ck-{kind}{screen}" id="{name}" {look}>{content}</figure>',
            kind,
            python,
            answers,
        )

    def content(self, block: Block, name: str, number: int) -> str:
        words = self.settings.words
        match block:
            case Board():
                return self.diagram(block)
            case Quiz():
                return quiz_html(block, name, number, words, self.inline, self.in_question)
            case Task():
                return exercise_html(block, number, self.settings, self.inline, self.attach)
            case Puzzles():
                return puzzles_html(block, number, self.settings, self.attach)
            case Games() if block.guess:
                asked = [choice.position for choice in block.guess.choices]
                attributes = _lines(block.board, asked) + guess_data(block)
                content = guess_html(block, number, self.settings, self.inline)
                return _element("guess", attributes, content) + self.caption(block.board)
            case Games():
                content = board_html(block.board.opened, self.settings, steps_row(words), "step")
                content += panel_html(block, self.settings, self.attach, self.inline)
                return _element("game", _lines(block.board), content) + self.caption(block.board)
            case Tool():
                content = _TOOLS[block.name](block.board, self.settings)
                return _element(block.name, _lines(block.board), content) + self.caption(
                    block.board
                )
            case Library():
                told = _lines(block.board) + library_data(block, self.settings, self.publish)
                content = library_html(block, self.settings, name)
                return _element("games", told, content) + self.caption(block.board)
            case Drill():
                return _element(
                    "drill", data("squares", protocol.numbering()), drill_html(self.settings)
                )
            case Review():
                return _element("review", "", review_html(self.settings))
            case Progress():
                content = progress_html(self.settings)
                return _element("progress", data("folder", block.folder), content)

    def diagram(self, board: Board, caption_tag: str = "figcaption") -> str:
        if board.position:
            name, attributes = "diagram", _lines(board)
        else:
            name, attributes = "key", data("squares", protocol.numbering())
        content = board_html(board, self.settings, use="move" if board.position else "key")
        return _element(name, attributes, content) + self.caption(board, caption_tag)

    def in_question(self, board: Board, picking: bool) -> str:
        if not picking:
            return self.diagram(board, "p")
        return _element("pick", "", board_html(board, self.settings, use="pick")) + self.caption(
            board, "p"
        )

    def caption(self, board: Board, tag: str = "figcaption") -> str:
        lines = [self.inline(board.caption)] if board.caption else []
        lines += map(escape, board.notes)
        return f"<{tag}>{'<br>'.join(lines)}</{tag}>" if lines else ""


def mention_tag(mention: Mention, name: str) -> str:
    """The opening tag of a live move in the prose, for the board in the figure called `name`."""
    target = data("steps", mention.steps) if mention.steps else data("squares", mention.squares)
    return f'<checkers-move data-for="{name}"{target}>'


def _kind(block: Block) -> str:
    if isinstance(block, Board):
        return "diagram" if block.drawn else "key"
    if isinstance(block, Games) and block.guess:
        return "guess"
    return block.name if isinstance(block, Tool) else _KINDS[type(block)]


def _element(name: str, attributes: str, content: str) -> str:
    return f"<checkers-{name}{attributes}>{content}</checkers-{name}>"


def _lines(board: Board, more: Iterable[Position] = ()) -> str:
    """The data with which a board answers at once: two plies, and every line that is written."""
    assert board.position
    known = [*first_positions(board.position), *more]
    if board.opens and (shown := board.opened.position):
        known += first_positions(shown)
    known += (step.position.play(step.move) for step in board.steps)
    known += (step.position for step in board.steps if step.after is None)
    known += accumulate(board.score[:_PLIES_EMBEDDED], Position.play, initial=board.position)
    # A line that the other side starts has its own position in the place of an earlier step.
    steps = [
        (
            step.position.fen()
            if step.after is None and step.position != board.position
            else step.after,
            str(step.move),
        )
        for step in board.steps
    ]
    opens = data("opens", board.opens) if board.opens else ""
    return data("known", pack_positions(known)) + data("steps", steps) + opens
