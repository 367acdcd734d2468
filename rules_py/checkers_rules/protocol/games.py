"""Games on their way in from links, storage and pastes, and out as PDN or Markdown."""

from __future__ import annotations

from ..diagram import write_diagram
from ..errors import CheckersError, quoted
from ..game import Game, Reason
from ..moves import Piece
from ..paste import read_paste
from ..pdn import Record, write_game
from ..position import Position
from ..squares import Side
from .positions import Json, describe_line, describe_outcome, replay

_RESULTS = {"1-0": "a win for Black", "0-1": "a win for White", "1/2-1/2": "a draw"}
_PASTE_READ = 100_000  # far more than one game, and a whole archive would take Pyodide too long


def load(fen: str, moves: list[str], ending: Json | None = None) -> Json:
    """A game with its moves described, and its outcome if `ending` declares one."""
    game = replay(fen, moves)
    described = {"fen": game.start.fen(), "moves": describe_line(game.start, game.moves)}
    return described | (_declare(game, ending) if ending else {})


def paste(text: str) -> Json:
    """The game or position in a FEN, a diagram or PDN."""
    record, *others = read_paste(text[:_PASTE_READ])
    moves = list(map(str, record.mainline()))
    # A problem's result is what to aim for, and a game won on the board needs no more words.
    over = (
        moves
        and record.result in _RESULTS
        and not replay(record.root.position.fen(), moves).outcome
    )
    ending = {"reason": "record", "result": record.result} if over else None
    game = load(record.root.position.fen(), moves, ending) | {"tags": record.tags}
    if others:
        game["note"] = "There are several games here. This is the first."
    return game | ({"ending": ending} if ending else {})


def place(pieces: list[tuple[int, str]], turn: str) -> Json:
    """A position set up by hand, from each square's letter."""
    sides = {"b": Side.BLACK, "w": Side.WHITE}
    placed = {square: Piece(sides[letter.lower()], letter.isupper()) for square, letter in pieces}
    return {"fen": Position.from_pieces(placed, sides[turn.lower()]).fen(), "moves": []}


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
    if reason == "record" and (result := str(ending.get("result"))) in _RESULTS:
        outcome = {"winner": None, "reason": reason, "result": result}
        return {"outcome": outcome, "news": f"The game is recorded as {_RESULTS[result]}."}
    raise CheckersError(f"{quoted(ending)} is not a way to end a game")
