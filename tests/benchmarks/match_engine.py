"""Play a match: `make match ARGS="engine baseline"`.

Each ballot is played twice, with the colours swapped. A game ends by the rules alone: it is lost
with no move left, and drawn by a third repetition or the 40-move rule.
"""

import argparse
import random
import sys
from functools import partial
from multiprocessing import Pool
from statistics import mean, stdev

import engine_players as players

from checkers_rules import Game, Side
from checkers_rules.engine import BALLOTS, LEVELS
from tools.baseline import baseline

PLAYERS = {
    "engine": lambda seconds: players.Timed(players.engine, seconds),
    "no-tables": lambda seconds: players.Timed(players.engine_without_tables, seconds),
    "baseline": lambda seconds: players.Timed(baseline, seconds),
    "py-draughts": players.py_draughts,
    "released": players.released,
}
for level in range(1, len(LEVELS) + 1):
    PLAYERS[str(level)] = lambda _, n=level: players.Level(n)
    PLAYERS[f"released-{level}"] = lambda seconds, n=level: players.released(seconds, str(n))


def winner_of(ballot, sides):
    game = Game()
    for move in ballot:
        game.play(move)
    while not game.outcome and not game.claimable_draw():
        moves = game.position.legal_moves()
        game.play(moves[0] if len(moves) == 1 else sides[game.position.turn](game))
    return game.outcome and game.outcome.winner


def play_ballots(options, ballots):
    """The first player's points in each ballot's two games, and each player's work."""
    times = options.seconds, options.seconds * options.odds
    first, second = (PLAYERS[name](time) for name, time in zip(options.players, times, strict=True))
    points = []
    for ballot in ballots:
        winners = {s: winner_of(ballot, {s: first, s.opponent: second}) for s in Side}
        points.append([0.5 if won is None else float(won is s) for s, won in winners.items()])
        print(*points[-1], end=" " * 2, file=sys.stderr, flush=True)
    return points, [(each.nodes, each.spent, each.moves) for each in (first, second)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, choices=PLAYERS, help="a number is a level")
    parser.add_argument("--games", type=int, default=200, choices=range(4, 349, 2), metavar="EVEN")
    parser.add_argument("--seconds", type=float, default=0.02, help="of processor time, a move")
    parser.add_argument("--odds", type=float, default=1, help="multiplies the second's time")
    parser.add_argument("--seed", type=int, default=1, help="chooses the ballots")
    parser.add_argument("--jobs", type=int, default=1, help="games at a time")
    options = parser.parse_args()
    ballots = random.Random(options.seed).sample(BALLOTS, options.games // 2)
    shares = [ballots[job :: options.jobs] for job in range(options.jobs)]
    with Pool(options.jobs) as pool:
        played, work = zip(*pool.map(partial(play_ballots, options), shares), strict=True)
    pairs = [pair for share in played for pair in share]
    games, scores = [points for pair in pairs for points in pair], list(map(mean, pairs))
    # The two games of a ballot are not independent, so the error is taken over the pairs.
    error = 1.96 * stdev(scores) / len(scores) ** 0.5
    tally = f"+{games.count(1)} ={games.count(0.5)} -{games.count(0)}"
    print(f"\n{tally}: {mean(scores):.1%} ± {error:.1%} (95%)")
    for index, name in enumerate(options.players):
        nodes, spent, moves = (sum(share[index][at] for share in work) for at in range(3))
        print(f"{name}: {spent / moves:.4f} s a move, {nodes / spent:,.0f} nodes a second")


if __name__ == "__main__":
    main()
