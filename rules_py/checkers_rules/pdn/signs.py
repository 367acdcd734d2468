"""What the numbered marks, from `$1` on, mean. PDN takes them from chess."""

from functools import cache

from ..phrases import Phrase, phrase
from ..sides import Side

MARKS = {"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6}
DIAGRAMS = (201, 220, 221)
"""The marks with which some programs ask for a diagram."""

_SIGNS = {nag: mark for mark, nag in MARKS.items()}
_SIGNS |= {7: "□", 8: "□", 10: "=", 11: "=", 12: "=", 13: "∞", 14: "⩲", 15: "⩱", 16: "±", 17: "∓"}
_SIGNS |= {18: "+-", 19: "-+", 20: "+--", 21: "--+", 146: "N"}

_OF_A_MOVE = "good poor brilliant blunder interesting dubious forced only worst level quiet active"
# From 14 to 139, each meaning is White's and then Black's. Chessmen become pieces, or men.
_OF_A_SIDE = """edge advantage winning crushing zugzwang
    space:slight space space:great development:slight development development:great
    initiative initiative:great attack uncompensated compensated compensated:great
    centre:slight centre centre:great wing:slight wing wing:great wing:slight wing wing:great
    home-weak home-strong king-exposed king-safe king-misplaced king-placed
    men-weak:great men-weak men-strong men-strong:great
    misplaced placed misplaced placed misplaced placed misplaced placed scattered united
    opening-poor:great opening-poor opening-good opening-good:great
    middle-poor:great middle-poor middle-good middle-good:great
    ending-poor:great ending-poor ending-good ending-good:great
    counterplay:slight counterplay counterplay:great clock clock:great"""
_MEANINGS = dict(enumerate([*_OF_A_MOVE.split(), "unclear"], 1))
_MEANINGS |= {14 + 2 * n + k: name for n, name in enumerate(_OF_A_SIDE.split()) for k in (0, 1)}
_MEANINGS |= dict(enumerate(("idea", "against", "better", "worse", "equal", "editor", "new"), 140))


def sign_of(nag: int) -> str:
    """How books print the mark `$nag`. It is empty if they would use words, or nothing."""
    return _SIGNS.get(nag, "" if nag in _MEANINGS or nag in (0, *DIAGRAMS) else f"${nag}")


@cache
def meaning_of(nag: int) -> Phrase | None:
    """The mark `$nag` as a sentence, if it is a standard one."""
    if nag not in _MEANINGS:
        return None
    name, _, degree = _MEANINGS[nag].partition(":")
    said = phrase(f"analysis.sign.{name}", side=Side.BLACK if nag % 2 else Side.WHITE)
    return phrase(f"analysis.sign.{degree}", remark=said) if degree else said
