"""A table that fills itself, for the hottest loops."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

MOST_ENTRIES = 1 << 14


class Memo(dict[_Key, _Value]):
    """`memo[key]` is `work_out(key)`, remembered. It is quicker to read than an `lru_cache`."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[_Key], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= MOST_ENTRIES:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
