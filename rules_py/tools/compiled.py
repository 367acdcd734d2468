"""Numba's compiler, with the types of what it compiles kept."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., object])

lowest_bit = cast(Callable[[int], int], numbers.trailing_zeros)


def compiled(function: _Function) -> _Function:
    """It may make no arrays, as counting references to them would take most of its time."""
    return cast(_Function, cast(Any, numba).njit(_nrt=False, fastmath=True)(function))


@compiled
def count(board: int) -> int:
    pieces = 0
    while board:
        board &= board - 1
        pieces += 1
    return pieces
