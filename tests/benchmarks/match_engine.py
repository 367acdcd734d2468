"""Play a match: `make match ARGS="engine baseline"`.

Each opening is played twice, with the colours swapped. A game ends by the rules alone: it is lost
with no move left, and drawn as soon as a draw can be claimed.
"""

import argparse
import random
import sys
from functools import partial
from itertools import islice
from multiprocessing import Pool
from statistics import mean, stdev
from typing import NamedTuple

import engine_players as players

from checkers_rules import Game, Position, Side
from checkers_rules.engine import DECK, LEVELS
from checkers_rules.engine.levels import book_or
from checkers_rules.variants import VARIANTS
from tools.baseline import baseline

OPENING_PLIES = 4
LEVEL_DEPTH, LEVEL_SCORE = 4, 30  # An opening must be so level in so deep a search of `baseline`.
PLAYERS = {
    "engine": lambda seconds, _: players.Timed(players.engine, seconds),
    "book": lambda seconds, _: players.Timed(with_book, seconds),
    "no-tables": lambda seconds, _: players.Timed(players.engine_without_tables, seconds),
    "baseline": lambda seconds, _: players.Timed(baseline, seconds),
    "py-draughts": players.py_draughts,
    "released": lambda seconds, _: players.released(seconds),
}
for level in range(1, len(LEVELS) + 1):
    PLAYERS[str(level)] = lambda *_, n=level: players.Level(n)
    PLAYERS[f"released-{level}"] = lambda seconds, _, n=level: players.released(seconds, str(n))


class Result(NamedTuple):
    pairs: list[list[float]]
    """The first player's points in the two games of each opening."""
    work: list[tuple[float, float]]
    """Each player's processor time for a move, and nodes a second."""

    @property
    def score(self):
        return mean(map(mean, self.pairs))

    def __str__(self):
        games = [points for pair in self.pairs for points in pair]
        # The two games of an opening are not independent, so the error is taken over the pairs.
        error = 1.96 * stdev(map(mean, self.pairs)) / len(self.pairs) ** 0.5
        tally = f"+{games.count(1)} ={games.count(0.5)} -{games.count(0)}"
        return f"{tally}: {self.score:.1%} ± {error:.1%} (95%)"


def with_book(game):
    return book_or(players.engine(game), game.position, random.Random(str(game.position)))


def level_openings(variant, chance):
    """Random lines to different positions, in which neither side loses a man."""
    seen = set()
    while True:
        game = Game(Position.start(variant))
        for _ in range(OPENING_PLIES):
            game.play(chance.choice(game.position.legal_moves()))
        if game.position not in seen:
            seen.add(game.position)
            deeper = (each for each in baseline(game) if each and each.depth > LEVEL_DEPTH)
            if abs(next(deeper).score) <= LEVEL_SCORE:
                yield list(map(str, game.moves))


def winner_of(variant, opening, sides):
    game = Game.from_moves(Position.start(variant), opening)
    while not game.outcome and not game.claimable_draw():
        moves = game.position.legal_moves()
        game.play(moves[0] if len(moves) == 1 else sides[game.position.turn](game))
    return game.outcome and game.outcome.winner


def play_openings(options, openings):
    """The first player's points in each opening's two games, and each player's work."""
    variant, times = VARIANTS[options.variant], (options.seconds, options.seconds * options.odds)
    named = zip(options.players, times, strict=True)
    first, second = (PLAYERS[name](time, variant) for name, time in named)
    points = []
    for opening in openings:
        winners = {s: winner_of(variant, opening, {s: first, s.opponent: second}) for s in Side}
        points.append([0.5 if won is None else float(won is s) for s, won in winners.items()])
        print(*points[-1], end=" " * 2, file=sys.stderr, flush=True)
    return points, [(each.nodes, each.spent, each.moves) for each in (first, second)]


def match(options):
    variant, chance = VARIANTS[options.variant], random.Random(options.seed)
    if variant.has_ballots:
        openings = chance.sample(DECK, options.games // 2)
    else:
        openings = list(islice(level_openings(variant, chance), options.games // 2))
    shares = [openings[job :: options.jobs] for job in range(options.jobs)]
    with Pool(options.jobs) as pool:
        played, work = zip(*pool.map(partial(play_openings, options), shares), strict=True)
    totals = (map(sum, zip(*player, strict=True)) for player in zip(*work, strict=True))
    rates = [(spent / moves, nodes / spent) for nodes, spent, moves in totals]
    return Result([pair for share in played for pair in share], rates)


def options_of(arguments):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, choices=PLAYERS, help="a number is a level")
    parser.add_argument("--variant", choices=VARIANTS, default="american")
    parser.add_argument("--games", type=int, default=200, choices=range(4, 313, 2), metavar="EVEN")
    parser.add_argument("--seconds", type=float, default=0.02, help="of processor time, a move")
    parser.add_argument("--odds", type=float, default=1, help="multiplies the second's time")
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings")
    parser.add_argument("--jobs", type=int, default=1, help="games at a time")
    return parser.parse_args(arguments)


def main():
    options = options_of(sys.argv[1:])
    print(f"\n{(result := match(options))}")
    for name, (seconds, rate) in zip(options.players, result.work, strict=True):
        print(f"{name}: {seconds:.4f} s a move, {rate:,.0f} nodes a second")


if __name__ == "__main__":
    main()
