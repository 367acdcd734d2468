"""What a file's untagged games show of its kind. A short game is often legal in several."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..variants import Variant
from .draft import Draft, DraftFault
from .game_types import named_by
from .other_games import TELLING_PLIES, is_legal_as, reach_as, remedy, say_fitting, titles
from .record import Record

SURVEYED = 50
"""How many games are read before the first is given out."""
_FEWEST_BROKEN = 8  # A few games that break the rules may have been typed badly.
_MOST_BROKEN = 2 / 3


class OtherKind(NamedTuple):
    """The games that a file fits better than the expected one, if we play any, and the sign."""

    fitting: tuple[Variant, ...]
    sign: str

    def refusal(self, draft: Draft) -> DraftFault | None:
        """The fault of a game that would pass for the expected kind."""
        if draft.faults or named_by(draft.tags):
            return None
        fitting = tuple(each for each in self.fitting if is_legal_as(draft, each))
        if self.fitting and not fitting:
            return None
        own = draft.variant
        reason = (
            f"this game is legal as {own.title}, but {self.sign}."
            + (f" {remedy(fitting)}." if fitting else "")
            + f' If it is {own.title}, give it the tag [GameType "{own.game_types[0]}"]'
        )
        return DraftFault(draft.offset or 0, None, reason, say_fitting(fitting), fitting)


def other_kind(games: Sequence[tuple[Draft, Record]]) -> OtherKind | None:
    """What the first games of a file are, if they are plainly not what was expected."""
    untagged = [(draft, record) for draft, record in games if not named_by(draft.tags)]
    return _that_we_play([draft for draft, _ in untagged]) or _that_we_do_not_play(untagged)


def _that_we_play(drafts: Sequence[Draft]) -> OtherKind | None:
    """A kind that more games need than it rules out. Play seldom goes on legally after a slip."""
    needed, plies_past = Counter[Variant](), Counter[Variant]()
    for draft in drafts:
        fitting = {each: None for fault in draft.faults for each in fault.fitting}
        for each in (each for each in fitting if is_legal_as(draft, each)):
            played, plies = reach_as(draft, draft.variant)
            needed[each] += 1
            plies_past[each] += plies - played
    most = max(needed.values(), default=0)
    best = tuple(
        each
        for each, count in needed.items()
        if count == most
        and plies_past[each] >= TELLING_PLIES
        and count > sum(not (draft.faults or is_legal_as(draft, each)) for draft in drafts)
    )
    if not best:
        return None
    return OtherKind(best, f"others in the file are legal only as {titles(best, 'or as')}")


def _that_we_do_not_play(games: Sequence[tuple[Draft, Record]]) -> OtherKind | None:
    """The kinds of draughts differ in their captures, whereas a slip may fall on any move."""
    broken = {tuple(record.mainline()) for draft, record in games if _stops_at_jump(draft, record)}
    if len(broken) < max(_FEWEST_BROKEN, _MOST_BROKEN * len(games)):
        return None
    sign = "most others in the file break its rules of capture, as a game that we do not play would"
    return OtherKind((), sign)


def _stops_at_jump(draft: Draft, record: Record) -> bool:
    """Whether the main line stops where a capture is due or written, and fits no other kind."""
    main = {ply.offset for ply in draft.main.plies}
    due = any(move.captures for move in record.root.onward()[-1].position.legal_moves())
    return any(
        fault.move and (due or re.search("[x:]", fault.move))
        for fault in draft.faults
        if fault.offset in main and not fault.fitting
    )
