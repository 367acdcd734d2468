"""What a comment holds beside its words: arrows, rings and other programs' `[%commands]`."""

import re
from typing import NamedTuple

from ..notation import JOIN
from ..variants import AMERICAN, Variant
from .tokens import written_squares

_COMMAND = re.compile(r"\[%(\w+)([^\[\]]*)\]")
_SQUARE = "([0-9]{1,2}|[a-h][1-8])"
_ARROW = f"([0-9]{{2}})([0-9]{{2}})|{_SQUARE}{JOIN}{_SQUARE}|([a-h][1-8])([a-h][1-8])"
_DRAWN = {"cal": f"([GRYB])(?:{_ARROW})", "csl": f"([GRYB]){_SQUARE}"}

Shape = tuple[str, tuple[int, ...]]
"""A colour's initial, with the two squares of an arrow or the one of a ring."""


class Notes(NamedTuple):
    words: str
    shapes: list[Shape]
    commands: str
    """Those that we do not show, such as a clock's, as they were written."""

    def written(self, variant: Variant) -> str:
        """The comment, put together again."""
        shapes = [(c, [variant.grid.name(n).zfill(2) for n in at]) for c, at in self.shapes]
        drawn = (
            (name, [colour + "".join(at) for colour, at in shapes if len(at) == size])
            for name, size in (("csl", 1), ("cal", 2))
        )
        written = (f"[%{name} {','.join(each)}]" for name, each in drawn if each)
        return " ".join(filter(None, (self.commands, *written, self.words)))


def read_notes(comment: str, variant: Variant = AMERICAN) -> Notes:
    """A comment, taken apart.

    >>> read_notes("[%clk 0:05:00] Best. [%cal G2217]")
    Notes(words='Best.', shapes=[('G', (22, 17))], commands='[%clk 0:05:00]')
    """
    shapes: list[Shape] = []
    others = []
    for command in _COMMAND.finditer(comment):
        pattern = _DRAWN.get(command[1].lower(), "(?!)")
        found = [_shape(pattern, each, variant) for each in command[2].replace(",", " ").split()]
        if found and all(found):
            shapes += filter(None, found)
        else:
            others.append(command[0])
    return Notes(" ".join(_COMMAND.sub(" ", comment).split()), shapes, " ".join(others))


def _shape(pattern: str, text: str, variant: Variant) -> Shape | None:
    if not (found := re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII)):
        return None
    squares = tuple(written_squares(each, variant)[0] for each in found.groups()[1:] if each)
    on_board = all(each in variant.grid.squares for each in squares)
    return (found[1].upper(), squares) if on_board else None
