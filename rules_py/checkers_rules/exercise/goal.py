"""What an exercise asks for, read from and put into words."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ..errors import CheckersError, quoted
from ..notation import LETTERED_SQUARE
from ..phrases import Phrase, phrase
from ..position import Position
from ..proof import aims
from ..proof.search import Aim, Budget

Kind = Literal["play", "capture", "crown", "material", "win", "draw"]

MOST_MOVES = 60
_MOVES_HELD = 5

_PIECES = "(?:pieces?|m[ae]n|checkers?)"
_KINDS: dict[Kind, str] = {
    "play": rf"(?:play|move) (?P<moves>(?:[0-9]|{LETTERED_SQUARE}).*)",
    "capture": rf"(?:capture|take) (?:everything|all|(?:every|all(?: the| \w+'s)?) {_PIECES})",
    "crown": r"crown(?: a (?:man|piece|king))?|(?:get|make) a king",
    "material": rf"(?:win|gain) (?:material|(?:a|(?P<pieces>[1-9]|1[0-9]|20)) {_PIECES})",
    "win": r"win(?: the game)?|force a win",
    "draw": r"draw(?: the game)?|(?:hold|force|get|find) (?:the|a) draw",
}
_COUNT = re.compile(r"(.*) (?:in|for) ([1-9][0-9]{0,3})(?: moves?)?")
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_SHOT = re.compile(
    r"(?:(?:win|gain|get|take|find) )?(?:(?:a|the) )?([1-9])(?: men| pieces)?[ -]for[ -]([1-9])"
    r"(?: shot)?(?= in |$)"
)


class Goal(NamedTuple):
    kind: Kind
    length: int | None = None
    """How many moves the solver has, or for a draw how many they must last."""
    pieces: int = 1
    moves: tuple[str, ...] = ()

    @property
    def is_result(self) -> bool:
        """Whether it asks only for a win, however slow, or for a draw."""
        return self.kind == "draw" or (self.kind == "win" and not self.length)

    @property
    def wording(self) -> Phrase:
        """The goal as the solver is given it, which does not give away a move to play."""
        if self.kind == "draw":
            return phrase("goal.draw", count=self.length)
        asked = phrase(f"goal.{self.kind}", count=self.pieces)
        return phrase("goal.within", goal=asked, count=self.length) if self.length else asked

    def aim(self, start: Position, ply: int, budget: Budget, ahead: int = 0) -> Aim:
        """The goal for a search that begins `ply` plies after `start`.

        `ahead` is how far that is from the reader's board, near which more tables are used.
        """
        side, variant, near = start.turn, start.variant, aims.NEAR - ahead
        if self.kind == "win":
            by = 2 * self.length - ply if self.length else aims.NEVER
            return aims.win(side, variant, by, near)
        if self.kind == "draw":
            return aims.hold(side, variant, near=near)
        if self.kind == "material":
            return aims.gain(side, start, self.pieces, budget)
        if self.kind == "crown":
            return aims.lasting(side, start, aims.crown(side, start), budget)
        return aims.capture(side)


@lru_cache(maxsize=256)  # A table of puzzles asks for the same few, thousands of times.
def read_goal(text: str) -> Goal:
    """Read a goal such as ``win 2 pieces``, ``crown in 3 moves`` or ``play 11-15 or 11-16``."""
    words, count = " ".join(text.lower().split()).rstrip(".!"), None
    for number, name in enumerate(_NUMBERS.split(), 1):
        words = re.sub(rf"\b{name}\b", str(number), words)
    if shot := _SHOT.match(words):  # "Two for one" gains one.
        words = f"win {int(shot[1]) - int(shot[2])} pieces{words[shot.end() :]}"
    if counted := _COUNT.fullmatch(words):
        words, count = counted[1], int(counted[2])
        if count > MOST_MOVES:
            raise CheckersError(f"an exercise lasts at most {MOST_MOVES} moves")
    for kind, pattern in _KINDS.items():
        if found := re.fullmatch(pattern, words):
            if kind == "play":
                return Goal(kind, moves=tuple(re.split(r",? or |, ?", found["moves"])))
            pieces = int(found.groupdict().get("pieces") or 1)
            return Goal(kind, count or (_MOVES_HELD if kind == "draw" else None), pieces)
    raise CheckersError(
        f"{quoted(text)} is not a goal; use play 11-15, capture everything, crown, win material,"
        " win 2 pieces, win two for one, win, hold the draw, or terms such as"
        ' "White to play and win a man"'
    )
