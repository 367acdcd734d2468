"""What the game so far means for a search: repetitions, and the count of forty moves."""

from collections import Counter
from collections.abc import Sequence

from ..board.rules import Boards
from ..endgames.endgame import fixed_part, quiet_run
from ..game import QUIET_PLIES

FADING_PLIES = 40  # With so many plies left of the 40-move rule, a lead begins to be worth less.


class History:
    """`seen` has the positions that count as drawn, and `left` the plies until the count ends."""

    def __init__(self, game: Sequence[Boards], repeats: int = 1) -> None:
        """`game` ends with the position to search."""
        self.seen = {each for each, times in Counter(game).items() if times >= repeats}
        self.seen.add(game[-1])
        self.run = quiet_run(game)
        self._fixed = fixed_part(game[-1])
        self.left = max(1, QUIET_PLIES + 1 - len(self.run))

    def is_quiet(self, boards: Boards) -> bool:
        """Whether only kings have stepped between these boards and the last of the game."""
        return fixed_part(boards) == self._fixed

    def faded(self, score: int, ply: int) -> int:
        """A lead after `ply` more quiet plies. It fades to a quarter as the count runs out."""
        return int(score * (1 + 3 * (self.left - ply) / FADING_PLIES) / 4)
