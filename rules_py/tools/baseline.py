"""A plain engine that never changes: the judge of the ballots, and the yardstick in matches."""

from collections.abc import Iterator

from checkers_rules import Game
from checkers_rules.engine import Analysis
from checkers_rules.engine.alphabeta import Searcher
from checkers_rules.engine.endings import tables_for
from checkers_rules.engine.network import GRAIN, Network
from checkers_rules.engine.thinking import DEEPEST_SEARCH, best_analyses

# A man is 100 and a king 130, with a little for advancing, for the back row and for the centre.
_CENTRE = 9, 10, 13, 14, 17, 18, 21, 22
_MEN = [100 + 2 * (at // 4) + 10 * (at < 4) + 4 * (at in _CENTRE[:6]) for at in range(32)]
_KINGS = [130 + 6 * (at in _CENTRE) for at in range(32)]
UNTUNED = Network([[1, 0, 0, *(GRAIN * weight for weight in _MEN + _KINGS), *[0] * 64]])


def baseline(game: Game) -> Iterator[Analysis | None]:
    """Search with the untuned evaluation, no selectivity, and the engine's own tables."""
    history = [position.boards for position in game.positions]
    tables = tables_for(game.position.boards)
    searcher = Searcher(UNTUNED, history, tables, selective=False)
    return best_analyses(searcher, game.position.boards, DEEPEST_SEARCH)
