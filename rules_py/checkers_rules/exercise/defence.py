"""The opponent's move where neither a book nor a proof gives one."""

from collections.abc import Sequence
from functools import lru_cache

from .. import endgames, engine
from ..moves import Move
from ..position import Position

_ENGINE_NODES = 3_000


@lru_cache(maxsize=1024)
def table_defence(position: Position) -> Move:
    """Of the tables' best moves, the one that leaves the smallest share of good answers."""

    def ease(move: Move) -> float:
        after = position.play(move)
        return len(endgames.best_moves(after, 0)) / max(1, len(after.legal_moves()))

    return min(endgames.best_moves(position), key=ease)


def engine_move(start: Position, played: Sequence[Move]) -> Move:
    *history, position = start.along(played)
    if len(moves := position.legal_moves()) == 1:
        return moves[0]
    *_, best = filter(None, engine.search(position, history=history, nodes=_ENGINE_NODES))
    return best.move
