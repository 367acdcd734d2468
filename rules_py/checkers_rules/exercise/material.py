"""A deep search that only counts pieces. Captures cost no depth, so a shot is seen to its end."""

from collections import defaultdict

from ..board.rules import Boards
from ..moves import Move
from ..position import Position
from ..proof.aims import lead, too_dear
from ..proof.search import Budget


class MaterialSearch:
    """Whether the mover at `start` can gain `pieces`, or win. It may raise `OutOfNodes`."""

    def __init__(self, start: Position, pieces: int, budget: Budget) -> None:
        self._black, self._budget, self._rules = start.boards[3], budget, start.variant.rules
        self._target = lead(start.turn, start.boards) + pieces
        self._too_dear = too_dear(start.turn, start)
        # By boards: the steps searched, whether the side to move succeeded, and its best move.
        self._seen: dict[Boards, tuple[int, bool, Move | None]] = {}
        self._ranks: defaultdict[Move, int] = defaultdict(int)

    def gains(self, boards: Boards, steps: int) -> bool:
        """Whether it has that lead after `steps` plies that capture nothing, and their captures."""
        if boards[3] == self._black:
            return self._leads(boards, self._target, steps)
        return not self._leads(boards, 1 - self._target, steps)

    def _leads(self, boards: Boards, need: int, steps: int) -> bool:
        self._budget.spend()
        own, other, kings, black = boards
        legal_moves, play = self._rules.legal_moves, self._rules.play
        if not (moves := legal_moves(boards)):
            return False
        left = steps if moves[0].captures else steps - 1
        if left < min(steps, 0):
            enough = own.bit_count() - other.bit_count() >= need
            if self._too_dear and self._too_dear(boards):
                enough = black != self._black
            if steps < 0 or not enough:
                return enough
            if not self._rules.can_jump(other, own, kings, not black):
                return True  # Or else it gets one move to meet the threat.
        if len(moves) == 1:
            return not self._leads(play(boards, moves[0]), 1 - need, left)
        searched, found, favourite = self._seen.get(boards, (None, False, None))
        if searched == steps:
            return found
        ordered, found = sorted(moves, key=self._ranks.__getitem__), False
        if favourite:
            ordered.remove(favourite)
            ordered.insert(0, favourite)
        for move in ordered:
            if not self._leads(play(boards, move), 1 - need, left):
                found, favourite = True, move
                self._ranks[move] -= 1 + steps * steps
                break
            self._ranks[move] += 1
        if steps > 0:
            self._seen[boards] = steps, found, favourite
        return found
