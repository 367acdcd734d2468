"""The named openings, known by their positions, so that every order of moves finds them.

>>> start = Position.start()
>>> opening_of([start, start.play("11-15"), start.play("11-15").play("22-18")])
'single-corner'
"""

from collections.abc import Iterable, Mapping
from functools import cache

from ..position import Position

LINES = {
    "edinburgh": "9-13",
    "double-corner": "9-14",
    "denny": "10-14",
    "kelso": "10-15",
    "old-faithful": "11-15",
    "bristol": "11-16",
    "dundee": "12-16",
    "old-bristol": "11-16 24-20 16-19",
    "single-corner": "11-15 22-18",
    "cross": "11-15 23-18",
    "switcher": "11-15 21-17",
    "second-double-corner": "11-15 24-19",
    "ayrshire-lassie": "11-15 24-20",
    "kelso-cross": "10-15 23-18",
    "bristol-cross": "11-16 23-18",
    "paisley": "11-16 24-19",
    "dyke": "11-15 22-17 15-19",
    "will-o-the-wisp": "11-15 23-19 9-13",
    "defiance": "11-15 23-19 9-14 27-23",
    "fife": "11-15 23-19 9-14 22-17 5-9",
    "souter": "11-15 23-19 9-14 22-17 6-9",
    "whilter": "11-15 23-19 9-14 22-17 7-11",
    "old-fourteenth": "11-15 23-19 8-11 22-17 4-8",
    "glasgow": "11-15 23-19 8-11 22-17 11-16",
    "laird-and-lady": "11-15 23-19 8-11 22-17 9-13",
    "alma": "11-15 23-19 8-11 22-17 3-8",
    "maid-of-the-mill": "11-15 22-17 8-11 17-13 15-18",
    "white-doctor": "10-14 22-18 12-16",
    "octopus": "10-15 21-17 7-10",
    "skullcracker": "10-15 22-17 15-19",
}
"""The usual moves of each opening, by its code. Its name is in a site's catalogue."""
DEEPEST = max(len(line.split()) for line in LINES.values())


@cache
def named_positions() -> Mapping[Position, str]:
    """The code of each opening, by the position that defines it."""
    start = Position.start()
    return {start.after(line.split()): code for code, line in LINES.items()}


def opening_of(positions: Iterable[Position]) -> str | None:
    """The code of the last opening that a game's `positions` reach, if they reach any."""
    named = named_positions()
    return [None, *filter(None, map(named.get, positions))][-1]
