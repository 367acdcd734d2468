"""What a comment holds beside its words: arrows, rings and other programs' `[%commands]`."""

import re
from typing import NamedTuple

_COMMAND = re.compile(r"\[%(\w+)([^\[\]]*)\]")
_SQUARE = "(0[1-9]|[12][0-9]|3[0-2])"
_DRAWN = {"cal": f"([GRYB]){_SQUARE}{_SQUARE}", "csl": f"([GRYB]){_SQUARE}"}
_SIGNS = {7: "□", 10: "=", 11: "=", 12: "=", 13: "∞", 14: "⩲", 15: "⩱", 16: "±", 17: "∓"}
_SIGNS |= {18: "+-", 19: "-+"}

Shape = tuple[str, tuple[int, ...]]
"""A colour's initial, with the two squares of an arrow or the one of a ring."""


class Notes(NamedTuple):
    words: str
    shapes: list[Shape]
    commands: str
    """Those that we do not show, such as a clock's, as they were written."""

    def __str__(self) -> str:
        drawn = (
            (name, [c + "".join(f"{n:02}" for n in at) for c, at in self.shapes if len(at) == size])
            for name, size in (("csl", 1), ("cal", 2))
        )
        written = (f"[%{name} {','.join(shapes)}]" for name, shapes in drawn if shapes)
        return " ".join(filter(None, (self.commands, *written, self.words)))


def read_notes(comment: str) -> Notes:
    """A comment, taken apart. `str` puts it together again.

    >>> read_notes("[%clk 0:05:00] Best. [%cal G2217]")
    Notes(words='Best.', shapes=[('G', (22, 17))], commands='[%clk 0:05:00]')
    """
    shapes: list[Shape] = []
    others = []
    for command in _COMMAND.finditer(comment):
        pattern = _DRAWN.get(command[1], "(?!)")
        found = [re.fullmatch(pattern, each.strip().upper()) for each in command[2].split(",")]
        if all(found):
            shapes += [(each[1], tuple(map(int, each.groups()[1:]))) for each in found if each]
        else:
            others.append(command[0])
    return Notes(" ".join(_COMMAND.sub(" ", comment).split()), shapes, " ".join(others))


def sign_of(nag: int) -> str:
    """How books print the mark `$nag`."""
    return _SIGNS.get(nag, f"${nag}")
