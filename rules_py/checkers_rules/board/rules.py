"""What a search needs of any game's moves."""

from collections.abc import Callable
from typing import NamedTuple

from ..moves import Move

Boards = tuple[int, int, int, bool]
"""A position as `(own, other, kings, black_to_move)`: the pieces of the side to move, those of
its opponent, and the kings of both. `Position.boards` gives it to a search.
"""
Moves = tuple[Move, ...]


class Rules(NamedTuple):
    """Functions on raw bitboards. They check nothing."""

    legal_moves: Callable[[Boards], Moves]
    """Sorted by path: the captures if there are any, else the steps."""
    jumps: Callable[[Boards], Moves]
    """The legal moves, if they are captures."""
    routes: Callable[[Boards], Moves]
    """The `jumps`, and any other routes that have the same ends and victims as one of them."""
    finished: Callable[[Boards], Moves]
    """The `routes`, and those that the game's priorities rule out."""
    can_jump: Callable[[int, int, int, bool], int]
    """Not zero if the side to move has a capture."""
    play: Callable[[Boards, Move], Boards]
    """The boards after one of the moves that these functions gave for them."""
    would_crown: Callable[[Move, bool], bool]
    """Whether a move crowns a man that makes it, given whether the man is black."""
    step_targets: Callable[[Boards], int]
    """The squares next to its pieces to which the side to move could step, but for captures."""
    count_lines: Callable[[list[Boards], int], int]
    """The legal sequences of 1 or more moves from some positions with the same side to move."""
