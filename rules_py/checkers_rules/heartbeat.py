"""A sign of life from work that cannot pause, so that the page can tell slow from dead."""

from collections.abc import Callable

listeners: list[Callable[[], object]] = []


def beat() -> None:
    for listener in listeners:
        listener()
