"""What the game so far means for a search: repetitions, and the counts that end in a draw."""

from collections import Counter
from collections.abc import Sequence

from ..board.rules import Boards
from ..endgames.endgame import fixed_part, quiet_run
from ..variants import Variant

_NEVER = 1 << 20  # More plies than any game has.
_LONGEST_LINE = 256  # The deepest search, and then a capture of every piece.


class History:
    """`seen` has the positions that count as drawn. No count ends before ply `first_draw`."""

    def __init__(self, variant: Variant, game: Sequence[Boards], repeats: int = 1) -> None:
        """`game` ends with the position to search."""
        self.variant = variant
        self.seen = {each for each, times in Counter(game).items() if times >= repeats}
        self.seen.add(game[-1])
        self.run = quiet_run(game)
        self._fixed, self._played = fixed_part(game[-1]), len(game) - 1
        self.line = [*[game[-1]] * _LONGEST_LINE, *game[:-1]]
        """The boards at each ply, which the search writes. The game so far is at plies below 0."""
        self._limit = self._limit_of(game[-1])
        self._left = max(1, self._limit + 1 - len(self.run))
        self.fading_from = self._left - self._limit // 2
        self.first_draw = min([self._left, *(rule.plies for rule in variant.lone_king)])

    def is_quiet(self, boards: Boards) -> bool:
        """Whether only kings have stepped between these boards and the last of the game."""
        return fixed_part(boards) == self._fixed

    def faded(self, score: int, ply: int) -> int:
        """A lead after `ply` more quiet plies. It fades to a quarter as the count runs out."""
        return int(score * (1 + 3 * (self._left - ply) / (self._limit // 2)) / 4)

    def runs_out(self, boards: Boards, ply: int, ahead: int = 0) -> bool:
        """Whether a count that began before `ply` ends at these boards, or may in `ahead` plies."""
        start = ply + min(-1, ahead - self._limit_of(boards))
        return start >= -self._played and fixed_part(self.line[start]) == fixed_part(boards)

    def _limit_of(self, boards: Boards) -> int:
        limit = self.variant.quiet_limit(boards)
        return limit.plies if limit else _NEVER
