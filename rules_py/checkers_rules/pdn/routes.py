"""Settles a shortened jump that fits several routes, by what is played afterwards."""

from collections.abc import Sequence

from ..moves import Move
from ..position import Position
from .draft import Ply
from .limits import MOST_READINGS

# For one ply: each position that it may be played from, and where each fitting move leads.
_Layer = dict[Position, dict[Move, Position]]


def settle(position: Position, plies: Sequence[Ply], first: int) -> list[list[Move]]:
    """The moves still possible for `plies[first]` and for some plies after it.

    The list ends where the doubt does, or with the first ply that stays ambiguous.
    """
    layers = _explore(position, plies, first)
    choices = _choose(position, layers, [set(layer) for layer in layers])
    if len(choices[-1]) == 1:
        return choices
    # Variations only break a tie, so that a slip in one cannot overrule the game itself.
    suitable = [
        {each for each in layer if _variations_fit(each, plies[index])} or set(layer)
        for index, layer in enumerate(layers, first)
    ]
    second = _choose(position, layers, suitable)
    return second if second[-1] else choices


def _explore(position: Position, plies: Sequence[Ply], first: int) -> list[_Layer]:
    """Follow all readings side by side. Those that meet again merge, so they cannot multiply."""
    layers: list[_Layer] = []
    readings = {position}
    for index in range(first, len(plies)):
        squares = plies[index].squares
        layer = {
            each: {move: each.play(move) for move in each.moves_through(squares)}
            for each in readings
        }
        readings = {after for moves in layer.values() for after in moves.values()}
        if readings:
            layers.append(layer)
        if not 1 < len(readings) <= MOST_READINGS:
            break
    return layers


def _choose(
    position: Position, layers: list[_Layer], allowed: list[set[Position]]
) -> list[list[Move]]:
    """Work back to the readings that last to the end, then forward along them."""
    alive = [{after for moves in layers[-1].values() for after in moves.values()}]
    for layer, starts in zip(reversed(layers), reversed(allowed), strict=True):
        alive.append({each for each in starts if not alive[-1].isdisjoint(layer[each].values())})
    choices = []
    for layer, ends in zip(layers, reversed(alive[:-1]), strict=True):
        choices.append(moves := [move for move, after in layer[position].items() if after in ends])
        if len(moves) != 1:
            break
        position = layer[position][moves[0]]
    return choices


def _variations_fit(position: Position, ply: Ply) -> bool:
    for variation in ply.variations or ():
        readings = {position}
        for each in variation.plies:
            if not each.squares or len(readings) > MOST_READINGS:
                break
            readings = {
                old.play(move) for old in readings for move in old.moves_through(each.squares)
            }
            if not readings:
                return False
    return True
