"""A move generator for any game, that Numba can compile. A test compares it with the rules.

The game reaches it as a few numbers, so a search is compiled once for all the games.
"""

from functools import cache
from typing import NamedTuple

from checkers_rules import Side
from checkers_rules.board.movement import KINGS_SOONEST, MOST_KINGS, MOST_PIECES, WITH_KING
from checkers_rules.variants import Variant

from .compiled import Array, compiled, count, lowest_bit

MOST_MOVES = 256
"""The rows that `children` may need."""
COLUMNS = 5
OWN, OTHER, KINGS, NAME, _RANK = range(COLUMNS)
NAMES = 64 * 64
"""A move's name is less than this: 64 times the place of its origin's bit, and that of its end."""


class Game(NamedTuple):
    """What the generator needs of a `Variant`."""

    every: int
    half: int
    black_crowning: int
    white_crowning: int
    men_jump_back: bool
    men_take_kings: bool
    kings_fly: bool
    crowns_in_passing: bool
    # What each priority weighs in the rank of a capture.
    most_pieces: int
    with_king: int
    most_kings: int
    kings_soonest: int


@cache
def described(variant: Variant) -> Game:
    grid = variant.grid
    spans = {MOST_PIECES: 32, WITH_KING: 2, MOST_KINGS: 32, KINGS_SOONEST: 1 << grid.army}
    weights, weight = dict.fromkeys(spans, 0), 1
    for priority in reversed(variant.priorities):
        weights[priority], weight = weight, weight * spans[priority]
    return Game(
        grid.all,
        grid.half,
        grid.board_of(grid.king_row[Side.BLACK]),
        grid.board_of(grid.king_row[Side.WHITE]),
        variant.men_jump_back,
        variant.men_take_kings,
        variant.kings_fly,
        variant.crowns_in_passing,
        *weights.values(),
    )


@compiled
def _step(game: Game, board: int, way: int) -> int:
    """The first two ways lead up the board and the last two down. `3 - way` leads back."""
    return board >> game.half + 1 - way if way < 2 else board << game.half + way - 2


@compiled
def _able(
    game: Game, men: int, kings: int, prey: int, crowned: int, empty: int, black: bool
) -> int:
    """Which of some `men` and `kings` can take one of the `prey`, of which some are `crowned`."""
    able, weaker = 0, prey if game.men_take_kings else prey & ~crowned
    for way in range(4):
        room = _step(game, empty, 3 - way)
        if game.men_jump_back or (way >= 2) == black:
            able |= men & _step(game, weaker & room, 3 - way)
        behind = _step(game, prey & room, 3 - way) if kings else 0
        while behind:
            able |= kings & behind
            behind = _step(game, behind & empty, 3 - way) if game.kings_fly else 0
    return able


@compiled
def jumpers(game: Game, own: int, other: int, kings: int, black: bool) -> int:
    """The pieces of the side to move that have a capture."""
    return _able(game, own & ~kings, own & kings, other, kings, game.every ^ own ^ other, black)


@compiled
def _add(own: int, other: int, kings: int, start: int, end: int, king: bool, row: Array) -> None:
    row[OWN], row[OTHER] = other, own ^ start | end
    row[KINGS] = kings & (own ^ start | other) | (end if king else 0)
    row[NAME] = lowest_bit(start) * 64 + lowest_bit(end)


class _Chain(NamedTuple):
    """What stays the same while one piece jumps."""

    own: int
    other: int
    kings: int
    black: bool
    start: int
    crowning: int


@compiled
def _finish(
    game: Game, chain: _Chain, end: int, king: bool, taken: int, order: int, out: Array, made: int
) -> int:
    """Keep a capture, unless an earlier one outranks it or has the same ends and victims."""
    own, other, kings, _, start, crowning = chain
    rank = game.most_pieces * count(taken) + game.with_king * (start & kings != 0)
    rank += game.most_kings * count(taken & kings) + game.kings_soonest * order
    if made and rank != out[0, _RANK]:
        if rank < out[0, _RANK]:
            return made
        made = 0
    _add(own, other ^ taken, kings, start, end, king or end & crowning != 0, out[made])
    out[made, _RANK] = rank
    for each in range(made):
        if out[each, NAME] == out[made, NAME] and out[each, OWN] == out[made, OWN]:
            return made
    return made + 1


@compiled
def _jump(
    game: Game, chain: _Chain, at: int, king: bool, taken: int, order: int, out: Array, made: int
) -> int:
    """Every way to jump on from `at`. `order` has a bit for each victim, set for a king."""
    own, other, kings, black, start, crowning = chain
    empty, flies = game.every ^ own ^ other | start, king and game.kings_fly
    for way in range(4):
        if not (king or game.men_jump_back or (way >= 2) == black):
            continue
        over = _step(game, at, way)
        while flies and over & empty:
            over = _step(game, over, way)
        if not over & other & ~taken or (over & kings and not king and not game.men_take_kings):
            continue
        landings, landing = 0, _step(game, over, way) & empty
        while landing:
            landings |= landing
            landing = _step(game, landing, way) & empty if flies else 0
        crowned = king or (game.crowns_in_passing and landings & crowning != 0)
        as_king, gone = landings if crowned else 0, taken | over
        onward = _able(game, landings ^ as_king, as_king, other ^ gone, kings, empty, black)
        landings, kinds = onward or landings, order * 2 + (over & kings != 0)
        while landings:
            landing = landings & -landings
            landings ^= landing
            if onward:
                made = _jump(game, chain, landing, crowned, gone, kinds, out, made)
            else:
                made = _finish(game, chain, landing, crowned, gone, kinds, out, made)
    return made


@compiled
def children(game: Game, own: int, other: int, kings: int, black: bool, out: Array) -> int:
    """Write a row for each legal move, and return how many.

    A row has the `OWN`, `OTHER` and `KINGS` of the position after the move, and its `NAME`.
    """
    made, crowning = 0, game.black_crowning if black else game.white_crowning
    able = jumpers(game, own, other, kings, black)
    while able:
        start = able & -able
        able ^= start
        chain = _Chain(own, other, kings, black, start, crowning)
        none = able & 0  # Numba would compile the jump once more for a literal.
        made = _jump(game, chain, start, start & kings != 0, none, none, out, made)
    if made:
        return made
    empty = game.every ^ own ^ other
    for way in range(4):
        movers = (own if (way >= 2) == black else own & kings) & _step(game, empty, 3 - way)
        while movers:
            start = movers & -movers
            movers ^= start
            king, end = start & kings != 0, _step(game, start, way)
            while end:
                _add(own, other, kings, start, end, king or end & crowning != 0, out[made])
                made += 1
                end = _step(game, end, way) & empty if king and game.kings_fly else 0
    return made
