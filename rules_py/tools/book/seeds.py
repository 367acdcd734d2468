"""What a book holds whatever the engine plays: the first moves, and the lines of masters."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from checkers_rules import Game, Move, Position
from checkers_rules.openings import DECK
from checkers_rules.openings.book import may_hold
from checkers_rules.pdn import Record

from .graph import past_forced
from .growing import NODES, Search

FREE_PLIES = 3
"""So far, every move has a value."""
MASTER_PLIES, MASTER_GAMES = 24, 3


def first_positions(plies: int) -> list[Position]:
    """All that so many plies or fewer can reach."""
    found = last = [Position.start()]
    for _ in range(plies):
        last = list(dict.fromkeys(at.play(move) for at in last for move in at.legal_moves()))
        found = found + last
    return found


def roots() -> list[Position]:
    """Lines grow from the start, for free play, and from each ballot."""
    ballots = (Game.from_moves(Position.start(), ballot).position for ballot in DECK)
    return [*first_positions(1), *ballots]


def seeds(games: Iterable[Record]) -> list[Search]:
    counts, played = Counter[Position](), defaultdict[Position, dict[Move, None]](dict)
    for game in games:
        position = game.root.position
        for move in game.mainline()[:MASTER_PLIES]:
            counts[position] += 1
            played[position][move] = None
            position = position.play(move)
    searches = {
        position: Search(position, NODES, tuple(played[position]))
        for position, count in counts.items()
        if count >= MASTER_GAMES and may_hold(position) and len(position.legal_moves()) > 1
    }
    for position in map(past_forced, first_positions(FREE_PLIES)):
        searches[position] = Search(position, 2 * NODES, tuple(position.legal_moves()))
    return list(searches.values())
