"""Games on their way in from links, storage and the editor."""

from __future__ import annotations

from ..draw_rules import Reason
from ..errors import CheckersError, quoted
from ..game import Game
from ..moves import Piece
from ..notation import is_open, open_fen
from ..phrases import phrase
from ..position import Position
from ..sides import Side
from ..variants import AMERICAN
from .positions import describe_line, describe_outcome, replay
from .shapes import Ending, Loaded, News, Operations

_ENDGAME_PIECES = 8


def load(fen: str, moves: list[str], ending: Ending | None = None) -> Loaded:
    """A game with its moves described, and its outcome if `ending` declares one."""
    game = replay(fen, moves)
    start = open_fen(game.start.key()) if is_open(fen) and not moves else game.start.key()
    loaded: Loaded = {"fen": start, "moves": describe_line(game.start, game.moves)}
    if not game.start.pieces():
        raise CheckersError("the board is empty").saying("error.empty")
    if len(game.start.pieces()) <= _ENDGAME_PIECES:
        loaded["endgame"] = True
    return {**loaded, **_declare(game, ending), "ending": ending} if ending else loaded


def place(pieces: list[tuple[int, str]], turn: str, variant: str = AMERICAN.name) -> Loaded:
    """A position set up by hand, from each square's letter. Its `turn` may be `?`."""
    sides = {"b": Side.BLACK, "w": Side.WHITE}
    placed = {square: Piece(sides[letter.lower()], letter.isupper()) for square, letter in pieces}
    position = Position.from_pieces(placed, None if turn == "?" else sides[turn.lower()], variant)
    if len({piece.side for piece in placed.values()}) < 2:
        raise CheckersError("each side needs a piece").saying("error.empty")
    return {"fen": open_fen(position.key()) if turn == "?" else position.key(), "moves": []}


def end(fen: str, moves: list[str], ending: Ending) -> News:
    """The outcome of a resignation, an agreement or a claim."""
    return _declare(replay(fen, moves), ending)


def _declare(game: Game, ending: Ending) -> News:
    reason, variant = ending["reason"], game.start.variant
    counts = filter(None, (variant.king_moves, *variant.lone_king))
    winners = {result: winner for winner, result in variant.results.items()}
    if reason == Reason.RESIGNATION.value and ending.get("side") in ("black", "white"):
        return describe_outcome(game.resign(Side(ending["side"])))
    if reason == Reason.AGREEMENT.value:
        return describe_outcome(game.agree_draw())
    if reason in (Reason.REPETITION.value, *(count.reason.value for count in counts)):
        return describe_outcome(game.claim_draw())
    if reason == "record" and (result := str(ending.get("result"))) in winners:
        winner = winners[result]
        news = (
            phrase("outcome.recorded-win", side=winner)
            if winner
            else phrase("outcome.recorded-draw")
        )
        return {"outcome": {"winner": None, "reason": reason, "result": result}, "news": news}
    raise CheckersError(f"{quoted(ending)} is not a way to end a game")


OPERATIONS: Operations = {"load": load, "place": place, "end": end}
