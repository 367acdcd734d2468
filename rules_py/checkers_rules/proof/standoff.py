"""Whether a side with a king can hold out for ever, in an ending too small to need a depth.

The search gathers positions until every move of the other side, and one answer to each, leads to
one that it has seen. Play that never leaves them must repeat, which draws all seven games.
"""

from collections import Counter, deque
from functools import lru_cache

from .. import heartbeat
from ..board.rules import Boards
from ..sides import Side
from ..variants import Variant
from .counting import kings

FEW = 3
"""The most pieces on the board. One more would take minutes."""

_POSITIONS_PER_BEAT = 1_000


def holds_for_ever(variant: Variant, side: Side, boards: Boards) -> bool:
    """False says nothing: it may be a larger ending, or one that a count of moves would save."""
    if (boards[0] | boards[1]).bit_count() > FEW or not kings(side, boards):
        return False
    return _standoff(variant, side).holds(boards)


class _Standoff:
    """What it learns is exact, so keeping it changes no answer."""

    def __init__(self, variant: Variant, side: Side) -> None:
        self._rules, self._black = variant.rules, side is Side.BLACK
        self._held: set[Boards] = set()
        self._lost: set[Boards] = set()
        self._haunts = Counter[int]()  # How often the side's pieces have gone to these squares.

    def holds(self, start: Boards) -> bool:
        if start not in self._held and start not in self._lost:
            self._search(start)
        return start in self._held

    def _search(self, start: Boards) -> None:
        held, lost = self._held, self._lost
        legal_moves, play = self._rules.legal_moves, self._rules.play
        # Each position that is taken to be held, with those that rest on it.
        resting: dict[Boards, list[Boards]] = {start: []}
        waiting = deque([start])

        def promise(boards: Boards) -> tuple[bool, bool, int]:
            """Keeping to a few squares closes the circle soonest."""
            return boards in held, boards in resting, self._haunts[boards[1]]

        while waiting and start not in lost:
            if (boards := waiting.popleft()) in lost:
                continue
            if not len(resting) % _POSITIONS_PER_BEAT:
                heartbeat.beat()
            onward = [play(boards, move) for move in legal_moves(boards)]
            if boards[3] != self._black:
                fails = not lost.isdisjoint(onward)
            elif not (fails := lost.issuperset(onward)):
                onward = [max((each for each in onward if each not in lost), key=promise)]
                self._haunts[onward[0][1]] += 1
            if fails:
                lost.add(boards)
                waiting.extendleft(resting.pop(boards))
                continue
            for each in onward:
                if each in resting:
                    resting[each].append(boards)
                elif each not in held:
                    resting[each] = [boards]
                    waiting.append(each)
        if start not in lost:
            held.update(resting)


_standoff = lru_cache(maxsize=4)(_Standoff)
