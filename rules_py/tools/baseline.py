"""A plain engine that never changes: the judge of the ballots, and the yardstick in matches."""

from collections.abc import Iterator

from checkers_rules import Game
from checkers_rules.engine import Analysis
from checkers_rules.engine.alphabeta import Searcher
from checkers_rules.engine.deepening import DEEPEST_SEARCH, best_analyses
from checkers_rules.engine.endings import tables_for
from checkers_rules.engine.evaluation import untuned
from checkers_rules.engine.history import History


def baseline(game: Game) -> Iterator[Analysis | None]:
    """Search with the untuned evaluation, no selectivity, and the engine's own tables."""
    past = History(game.start.variant, [position.boards for position in game.positions])
    tables = tables_for(game.position)
    searcher = Searcher(untuned(game.start.variant), past, tables, selective=False)
    return best_analyses(searcher, game.position.boards, DEEPEST_SEARCH)
