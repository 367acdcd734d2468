"""Which board the prose is speaking of, as it is read from the top of the page."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from ..board import Board
from .names import COUNTED, NAMED, Fit, Name, Names
from .sections import SOLUTION, SOLUTIONS, Section, bare

_OPENS = re.compile(
    rf"(?:^|[.;!?|] )[|( ]*(?:(?:{SOLUTION})\b[ :]*(?:[^\W\d]{{1,3}}[ ']){{0,2}})?$", re.IGNORECASE
)
_SOLVING = re.compile(rf"^(?:{SOLUTION})\b[ :]*(?:(?:to|of|for|de|du|do|da|zu[rm]?) )?", re.I)
_SOLUTIONS = re.compile(rf"(?:the )?(?:{SOLUTIONS})[.:]?", re.IGNORECASE)


class Subject:
    """Among solutions, a name that opens a sentence holds until the next one.

    Any other name only offers its board to the rest of its paragraph.
    """

    def __init__(self, sections: Sequence[Section], boards: Mapping[int, Board]) -> None:
        self._sections, self._boards = sections, boards
        self._section = Section()
        self._posed: list[int] = []
        """The boards since the last solutions."""
        self._scope: Sequence[int] = ()
        self._key: list[int] = []
        """The last numbering key, which also serves the sections below it that have no board."""
        self.solving = self._solved = self._counting = False
        self._held: Fit | None = None
        self._first: Fit | None = None
        self._aside: Fit | None = None
        self._listed = ("", 0)
        """The number of the last item of a list, as it is written and as it is shown."""

    @cached_property
    def _names(self) -> Names:
        """Most pages never refer to a board by its name."""
        return Names(self._sections, self._boards)

    def enter(self, section: Section) -> None:
        before, self._section = self._section, section
        self._held = self._first = self._aside = None
        self.solving = section.solves
        if not section.solves:
            return
        if not (section.parent and section.parent.solves):
            self._start_solving()
            sole = before.blocks[-1:] if section.solves_one else []
            if len(sole := sole or self._posed) == 1:
                self._held, self._counting = Fit("", sole), False
        elif not section.solves_one:
            self._counting, self._listed = True, ("", 0)
        title = section.title
        if found := NAMED.search(title) or COUNTED.match(title):
            self._hold(Name.numbered(found))
        elif name := next(self._names.worded(_SOLVING.sub("", title)), None):
            if len(blocks := self._names.fit(name, self._posed).blocks) > 1:
                self._scope = blocks  # A set of problems, which has numbers of its own.
            self._hold(name, counting=len(blocks) > 1)

    def _start_solving(self) -> None:
        self.solving = self._solved = self._counting = True
        self._scope, self._listed = self._posed, ("", 0)

    def _hold(self, name: Name, counting: bool = False) -> None:
        """Under a name in words, numbers that open lines are those of the moves."""
        self._held, self._counting = self._names.fit(name, self._scope), counting
        self._first = self._aside = None

    def meet(self, block: int) -> None:
        """A board among solutions shows how one goes on."""
        self._first = self._aside = None
        if not self._section.solves:
            if self._solved:
                self._posed, self._solved = [], False
            if self._boards[block].drawn:
                self._posed.append(block)
            else:
                self._key = [block]
            self.solving, self._held = False, None
        elif self._held:
            self._held = Fit(self._held.name, [block, *self._held.blocks])

    def read(self, text: str, opens_line: bool) -> bool:
        """Take in the words between two moves, and say whether another solution begins there."""
        if opens_line and not text:
            self._first = self._aside = None
        words, held = bare(text), self._held
        if opens_line and _SOLUTIONS.fullmatch(words) and len(self._posed) > 1:
            self._start_solving()
        elif opens_line and self.solving:
            self._read_opening(text, words)
        for found in NAMED.finditer(words):
            opens = _OPENS.search(words[max(0, found.start() - 40) : found.start()])
            if opens and self.solving:
                self._hold(Name.numbered(found), self._counting and self._held is not held)
                continue
            fit = self._names.fit(Name.numbered(found), self._posed)
            if opens or (self.solving and opens_line and self._held is held):
                self._first = fit
            else:
                self._aside = fit
        return self._held is not held

    def _read_opening(self, text: str, words: str) -> None:
        counted = COUNTED.match(words)
        rest = words[counted.end() if counted else 0 :].lstrip(" |")
        named = next(self._names.worded(re.split(r"[:.|(\u2013\u2014]", rest)[0]), None)
        if counted and self._counting:
            name = Name.numbered(counted)
            if re.match(r"[0-9]{1,4}\. ", text):  # Markdown counts on from "1." to another "1.".
                written, shown = self._listed
                self._listed = name.key, shown + 1 if name.key == written else int(name.key or 0)
                name = Name(str(self._listed[1]), str(self._listed[1]))
            self._hold(name, counting=True)
        if named and len(self._names.fit(named, self._scope).blocks) == 1:
            self._hold(named, counting=bool(counted and self._counting))

    def boards(self, nearest: Sequence[int]) -> Fit:
        """Where a move may belong, likeliest first, given the `nearest` boards of its section."""
        usual = self._held or Fit("", nearest)
        if usual.cause:
            return usual
        fits = [fit for fit in (self._first, usual, self._aside) if fit]
        best = next((fit for fit in fits if fit.blocks), None)
        if not best:
            key = Fit("", () if self.solving else self._key)
            return next((fit for fit in fits if fit.cause), key)
        return Fit(best.name, list(dict.fromkeys(block for fit in fits for block in fit.blocks)))
