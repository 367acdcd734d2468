"""Quick games, which find the lines where the engine goes wrong. Nothing in them is trusted."""

from collections.abc import Iterator
from random import Random

from checkers_rules import Move, Position, Side
from checkers_rules.openings.book import may_hold

from .graph import FORESEEN, SAFE, chance, past_forced, sign
from .thinking import quick_move

_GAMES, _REPLIES = 3, 12
_THEIR_NODES = 27_000
_OUR_NODES = 6_000, 20_000  # Chosen by lot, so that the games differ.
_WON = 85
_WORTH_A_LOOK = 0.02

Line = list[tuple[Move, int]]
"""The moves that had a choice, each with Black's score."""


def best_line(start: Position, side: Side, guess: int) -> Line:
    """That which gains `side` most, given that a long line is seldom played out."""
    random, now = Random(f"{start} {side}"), chance(sign(side) * guess)
    best, most = Line(), _WORTH_A_LOOK
    for _ in range(_GAMES):
        line, odds = Line(), 1.0
        for turn, move, score in _game(start, side, random):
            line.append((move, sign(turn) * score))
            if turn is not side:
                odds *= FORESEEN
                continue
            if (gain := odds * (chance(score) - now)) > most:
                best, most = line[:], gain
            lost = score < min(SAFE, sign(side) * guess - 10)
            if lost or score > _WON or odds * (chance(_WON) - now) < most:
                break
    return best


def _game(position: Position, side: Side, random: Random) -> Iterator[tuple[Side, Move, int]]:
    for _ in range(2 * _REPLIES):
        if not (may_hold(position) and position.legal_moves()):
            return
        nodes = random.randint(*_OUR_NODES) if position.turn is side else _THEIR_NODES
        move, score = quick_move(position, nodes)
        yield position.turn, move, score
        position = past_forced(position.play(move))
