"""Play a match: `make match ARGS="engine baseline"`.

Each ballot is played twice, with the colours swapped. A game ends by the rules alone: it is lost
with no move left, and drawn by a third repetition or the 40-move rule.
"""

import argparse
import random
from collections import Counter

import engine_players as players

from checkers_rules import Game, Side
from checkers_rules.engine import BALLOTS, LEVELS
from tools.baseline import baseline

PLAYERS = {
    "engine": lambda seconds: players.Timed(players.engine, seconds),
    "no-tables": lambda seconds: players.Timed(players.engine_without_tables, seconds),
    "baseline": lambda seconds: players.Timed(baseline, seconds),
    "py-draughts": players.Peer,
} | {str(n): lambda _, n=n: players.Level(n) for n in range(1, len(LEVELS) + 1)}


def winner_of(ballot, sides):
    game = Game()
    for move in ballot:
        game.play(move)
    while not game.outcome and not game.claimable_draw():
        moves = game.position.legal_moves()
        game.play(moves[0] if len(moves) == 1 else sides[game.position.turn](game))
    return game.outcome and game.outcome.winner


def match(first, second, games, seed):
    """The first player's wins, draws and losses."""
    tally = Counter()
    for ballot in random.Random(seed).sample(BALLOTS, games // 2):
        for side in Side:
            winner = winner_of(ballot, {side: first, side.opponent: second})
            tally[winner and winner is side] += 1
    return tally[True], tally[None], tally[False]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, choices=PLAYERS, help="a number is a level")
    parser.add_argument("--games", type=int, default=100, choices=range(2, 201, 2), metavar="EVEN")
    parser.add_argument("--seconds", type=float, default=0.02, help="of processor time, a move")
    parser.add_argument("--odds", type=float, default=1, help="multiplies the second's time")
    parser.add_argument("--seed", type=int, default=1, help="chooses the ballots")
    options = parser.parse_args()
    first, second = options.players
    pair = PLAYERS[first](options.seconds), PLAYERS[second](options.seconds * options.odds)
    wins, draws, losses = match(*pair, options.games, options.seed)
    print(f"+{wins} ={draws} -{losses}: {(wins + draws / 2) / options.games:.1%}")
    for name, player in zip(options.players, pair, strict=True):
        speed, mean = player.nodes / player.spent, player.spent / player.moves
        print(f"{name}: {mean:.4f} s a move, {speed:,.0f} nodes a second")


if __name__ == "__main__":
    main()
