"""What the compiled search makes of a position: a deep opinion, and the engine's likely move."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import count
from math import log

from checkers_rules import Move, Position
from checkers_rules.engine.analysis import DECIDED, WIN
from checkers_rules.engine.evaluation import PHASES

from ..training.moves import as_black
from .search import NODES, SALT, WHITE, Memory, new_memory, score

HURRIED = 12_000, 60_000
"""The engine sees about so many positions in a tenth of a second, on slow and fast machines."""
_DEEPEST = 40
_salts = count(1 << 36, 1 << 36)


@cache
def _memory(phase: int, deep: bool) -> Memory:
    return new_memory(phase, 22 if deep else 16)


class _Root:
    def __init__(self, position: Position, deep: bool) -> None:
        pieces = len(position.pieces())
        self.memory = memory = _memory(min(most for most in PHASES if most >= pieces), deep)
        memory.state[[NODES, WHITE]], memory.ranks[:] = (0, not position.boards[3]), 0
        if not deep:  # A deep search gains by all that earlier ones found.
            memory.state[SALT] = next(_salts)
        self.after = {move: as_black(position.play(move).boards) for move in position.legal_moves()}

    @property
    def nodes(self) -> int:
        return int(self.memory.state[NODES])

    def score(self, move: Move, depth: int, alpha: int = -WIN, beta: int = WIN) -> int:
        return -score(self.memory, *self.after[move], depth - 1, 1, -beta, -alpha)

    def deepen(self) -> Iterator[tuple[int, Move | None, Move, int]]:
        """After each move is tried: the depth, the next move to try, the best and its score."""
        moves = list(self.after)
        for depth in range(1, _DEEPEST):
            best = -WIN
            for tried, move in enumerate(order := tuple(moves)):
                is_better = not tried or self.score(move, depth, best, best + 1) > best
                if is_better and (found := self.score(move, depth, best)) > best:
                    best = found
                    moves.insert(0, moves.pop(tried))
                yield depth, (*order, None)[tried + 1], moves[0], best


def quick_move(position: Position, nodes: int) -> tuple[Move, int]:
    """The move that the engine has chosen after so many nodes, and its score."""
    root = _Root(position, deep=False)
    for _, _, move, best in root.deepen():  # noqa: B007 (the last ones are used)
        if root.nodes >= nodes or abs(best) > DECIDED:
            break
    return move, best


def likely_moves(position: Position) -> dict[Move, float]:
    """The chance of each move from the engine in a hurry."""
    root, (least, most) = _Root(position, deep=False), HURRIED
    shares, spent, chosen = Counter[Move](), least, position.legal_moves()[0]
    for _, _, move, _ in root.deepen():
        if root.nodes > least:
            shares[chosen] += log(min(root.nodes, most) / spent) / log(most / least)  # type: ignore[assignment]
            spent = root.nodes
        chosen = move
        if root.nodes >= most:
            break
    return {move: share for move, share in shares.items() if share} or {chosen: 1.0}


def good_moves(
    position: Position, nodes: int, margin: int, also: Collection[Move] = ()
) -> dict[Move, int]:
    """The scores of the moves within `margin` of the best, and `also` of some others."""
    root = _Root(position, deep=True)
    for depth, following, chosen, best in root.deepen():  # noqa: B007 (the last ones are used)
        if not following and (root.nodes >= nodes or abs(best) > DECIDED):
            break
    scores = {chosen: best}
    for move in root.after.keys() - {chosen}:
        floor = -WIN if move in also else max(-WIN, best - margin)
        if move in also or root.score(move, depth, floor, floor + 1) > floor:
            found = root.score(move, depth, floor)
            scores |= {move: found} if found > floor else {}
    return scores
