"""Games and positions as text: pasted in, or written out as PDN or Markdown."""

from __future__ import annotations

from base64 import b64decode

from ..diagram import write_diagram
from ..errors import CheckersError
from ..paste import read_paste
from ..pdn import Record, write_game
from ..phrases import phrase
from ..position import Position
from ..squares import Side
from .games import WINNERS, load
from .positions import replay
from .shapes import Ending, Loaded, Operations

MOST_PASTED = 2_000_000
"""In bytes, or in characters of a text. Only the first game is played, so size costs little."""


def paste(text: str = "", file: str = "") -> Loaded:
    """The game or position in a text, or in a file's bytes in base 64."""
    source = b64decode(file) if file else text
    if len(source) > MOST_PASTED:
        raise CheckersError("the text is larger than 2 MB").saying("error.too-large")
    record, *others = read_paste(source, most=2)
    fen, moves = record.root.position.fen(), list(map(str, record.mainline()))
    # A problem's result is what to aim for, and a game won on the board needs no more words.
    over = moves and record.result in WINNERS and not replay(fen, moves).outcome
    game = load(fen, moves, Ending(reason="record", result=record.result) if over else None)
    game["tags"] = record.tags
    if others:
        game["note"] = phrase("panel.first-game")
    return game


def pdn(fen: str, moves: list[str], tags: dict[str, str]) -> str:
    return write_game(Record.from_moves(Position.from_fen(fen), moves, tags))


def markdown(fen: str, flipped: bool) -> str:
    """A fence that the plugin reads back."""
    diagram = write_diagram(Position.from_fen(fen), Side.WHITE if flipped else Side.BLACK)
    return f"```checkers\n{diagram.rstrip()}\n```\n"


OPERATIONS: Operations = {"paste": paste, "pdn": pdn, "markdown": markdown}
