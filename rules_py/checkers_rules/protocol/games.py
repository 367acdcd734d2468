"""Games on their way in from links, storage and pastes, and out as PDN or Markdown."""

from __future__ import annotations

from ..diagram import write_diagram
from ..errors import CheckersError, quoted
from ..game import Game, Reason
from ..paste import read_paste
from ..pdn import Record, write_game
from ..position import Position
from ..squares import Side
from .positions import Json, describe_line, describe_outcome, replay


def load(fen: str, moves: list[str], ending: Json | None = None) -> Json:
    """A game with its moves described, and its outcome if `ending` declares one."""
    game = replay(fen, moves)
    described = {"fen": game.start.fen(), "moves": describe_line(game.start, game.moves)}
    return described | (_declare(game, ending) if ending else {})


def paste(text: str) -> Json:
    """The game or position in a FEN, a diagram or PDN."""
    record = read_paste(text)
    start = record.root.position
    moves = describe_line(start, record.mainline())
    return {"fen": start.fen(), "moves": moves, "tags": record.tags}


def end(fen: str, moves: list[str], ending: Json) -> Json:
    """The outcome of a resignation, an agreement or a claim."""
    return _declare(replay(fen, moves), ending)


def pdn(fen: str, moves: list[str], tags: dict[str, str]) -> str:
    return write_game(Record.from_moves(Position.from_fen(fen), moves, tags))


def markdown(fen: str, flipped: bool) -> str:
    """A fence that the plugin reads back."""
    diagram = write_diagram(Position.from_fen(fen), Side.WHITE if flipped else Side.BLACK)
    return f"```checkers\n{diagram.rstrip()}\n```\n"


def _declare(game: Game, ending: Json) -> Json:
    reason = ending.get("reason")
    if reason == Reason.RESIGNATION.value and ending.get("side") in ("black", "white"):
        return describe_outcome(game.resign(Side(ending["side"])))
    if reason == Reason.AGREEMENT.value:
        return describe_outcome(game.agree_draw())
    if reason in (Reason.REPETITION.value, Reason.FORTY_MOVES.value):
        return describe_outcome(game.claim_draw())
    raise CheckersError(f"{quoted(ending)} is not a way to end a game")
