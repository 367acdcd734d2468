"""Resolves a shortened move that fits several, by what is played afterwards."""

from collections.abc import Sequence

from ..moves import Move
from ..position import Position
from .draft import WrittenMove, whole_moves

MOST_CANDIDATES = 64  # Positions that are followed at once, which keeps the time linear.

# For one ply: each position that it may be played from, and where each fitting move leads.
_Layer = dict[Position, dict[Move, Position]]


def fitting(position: Position, squares: tuple[int, ...]) -> list[Move]:
    """The legal moves that `written_squares` may stand for."""
    # Nearly every move is written in full, and this loop is the cheapest way to find it.
    for move in position.legal_moves():
        if move.path == squares:
            return [move]
    if not squares or squares[0] >= 0:
        return position.moves_through(squares)
    letters, file = position.variant.grid.letters, chr(ord("a") - 1 - squares[0])
    origins = {move.origin for move in position.legal_moves() if letters[move.origin][0] == file}
    return [move for at in sorted(origins) for move in position.moves_through((at, *squares[1:]))]


def resolve(position: Position, plies: Sequence[WrittenMove], first: int) -> list[list[Move]]:
    """The moves still possible for `plies[first]` and for some plies after it.

    The list ends where the doubt does, or with the first ply that stays ambiguous.
    """
    layers = _explore(position, plies, first)
    choices = _choose(position, layers, [set(layer) for layer in layers])
    if len(choices[-1]) == 1:
        return choices
    # Variations only break a tie, so that a typo in one cannot overrule the game itself.
    suitable = [
        {each for each in layer if _variations_fit(each, plies[index])} or set(layer)
        for index, layer in enumerate(layers, first)
    ]
    second = _choose(position, layers, suitable)
    return second if second[-1] else choices


def _explore(position: Position, plies: Sequence[WrittenMove], first: int) -> list[_Layer]:
    """Follow all candidates side by side. Those that meet again merge, so they cannot multiply."""
    layers: list[_Layer] = []
    candidates = {position}
    for index in range(first, len(plies)):
        squares = plies[index].squares
        layer = {
            each: {move: each.play(move) for move in fitting(each, squares)} for each in candidates
        }
        candidates = {after for moves in layer.values() for after in moves.values()}
        if candidates:
            layers.append(layer)
        if not 1 < len(candidates) <= MOST_CANDIDATES:
            break
    return layers


def _choose(
    position: Position, layers: list[_Layer], allowed: list[set[Position]]
) -> list[list[Move]]:
    """Work back to the candidates that last to the end, then forward along them."""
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


def _variations_fit(position: Position, ply: WrittenMove) -> bool:
    return all(reach(position, each.plies) == len(each.plies) for each in ply.variations or ())


def reach(position: Position, plies: list[WrittenMove]) -> int:
    """How many of the plies can be played from `position`, by any of their routes."""
    candidates = {position}
    for played, ply in enumerate(whole_moves(plies, position.variant)):
        if not ply.squares or len(candidates) > MOST_CANDIDATES:
            break
        candidates = {old.play(move) for old in candidates for move in fitting(old, ply.squares)}
        if not candidates:
            return played
    return len(plies)
