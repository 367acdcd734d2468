"""Why a written move is illegal, in English, for an author or a programmer."""

from __future__ import annotations

from collections.abc import Sequence

from .board.rules import Boards
from .moves import Move, Piece
from .sides import Side
from .variants import Variant


def cause_of_refusal(
    variant: Variant, boards: Boards, squares: tuple[int, ...], piece: Piece | None
) -> str:
    """The `piece` is the one on the first of the `squares`."""
    rules, turn = variant.rules, Side.BLACK if boards[3] else Side.WHITE
    legal = rules.legal_moves(boards)
    if not legal:
        return f"the game is over, as {turn} has no legal move"
    if step := next((move for move in legal if move.path == squares), None):
        return f"it captures nothing; write {step}"
    if unfinished := [route for route in rules.routes(boards) if _begins(squares, route)]:
        return f"the jump is unfinished and must go on, as {either(unfinished)}"
    choice = f"{turn} can play {either(legal)}"
    if legal[0].captures:
        finished = rules.finished(boards)
        meant = [each for each in finished if abbreviates(squares, each) or _begins(squares, each)]
        if meant and (priority := variant.outranked(boards, meant)):
            return f"{turn} must {priority.duty}, and so play {either(legal)}"
        choice = f"capturing is compulsory, so {turn} must play {either(legal)}"
    name = variant.written(squares[:1], False)
    if piece is None:
        return f"there is no piece on {name}; {choice}"
    if piece.side is not turn:
        return f"it is {turn}'s turn and {name} holds a {piece}; {choice}"
    return choice


def abbreviates(squares: tuple[int, ...], move: Move, stop: int | None = None) -> bool:
    """Whether `squares` is the move's path, up to `stop`, with only inner squares left out."""
    path = move.path[:stop]
    if len(squares) < 2 or (squares[0], squares[-1]) != (path[0], path[-1]):
        return False
    inner = iter(path[1:-1])
    return all(square in inner for square in squares[1:-1])


def either(moves: Sequence[Move]) -> str:
    *others, last = map(str, moves)
    return f"{', '.join(others)} or {last}" if others else last


def _begins(squares: tuple[int, ...], move: Move) -> bool:
    return any(abbreviates(squares, move, stop) for stop in range(2, len(move.path)))
