"""Tells other kinds of draughts from American checkers, so that they are refused by name."""

import re

from ..errors import quoted
from ..notation import fen_fields
from ..position import Position
from ..squares import SQUARES
from .draft import Draft, DraftFault

GAME_TYPE = "21"
_NAMES = {
    "0": "chess",
    "1": "Chinese chess",
    "20": "international draughts (10x10)",
    "22": "Italian draughts",
    "23": "pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
    "50": "Othello",
}
_BY_FIRST_WORD = {name.split()[0].lower(): name for name in _NAMES.values()}
_BY_FIRST_WORD |= dict.fromkeys(("giveaway", "suicide", "antidraughts"), "giveaway checkers")
_AMERICAN = re.compile(r"(?i)english|american(?! pool)|checkers")
_ONLY = "only American checkers (GameType 21) can be read"


def refusal(draft: Draft) -> DraftFault | None:
    """The fault to report if the draft is of another game."""
    if declared := _game_type(draft):
        number = declared.lstrip("0") or "0"
        if number == GAME_TYPE or _AMERICAN.match(declared):
            return None
        name = _NAMES.get(number, "an unknown game")
        reason = f"GameType {quoted(declared)} is {name}: {_ONLY}"
        return DraftFault(draft.tag_offsets["GameType"], None, reason)
    if variant := _BY_FIRST_WORD.get(draft.tags.get("Variant", "").lower().partition(" ")[0]):
        return DraftFault(draft.tag_offsets["Variant"], None, f"this is {variant}: {_ONLY}")
    if _white_starts_in_letters(draft):
        reason = (
            "the first mover is tagged White and the squares are letters, so this is Russian,"
            f" Brazilian or Czech draughts or the like: {_ONLY}. If it is American, tag the first"
            ' mover as Black and add [GameType "21"]'
        )
        return DraftFault(draft.main.plies[0].offset, None, reason)
    if found := _large_square(draft):
        square, offset = found
        return DraftFault(offset, None, f"square {square} suggests {_NAMES['20']}: {_ONLY}")
    return None


def hint(draft: Draft, squares: tuple[int, ...]) -> str:
    """Words to add to an illegal move of the main line, if another game would explain it."""
    if _game_type(draft):
        return ""
    first = draft.main.plies[0]
    if first.text[:1].isalpha() and first.squares:
        name = "Russian or Brazilian draughts, which use the same letters"
    elif draft.tags.get("FEN"):
        if not _italian_step(squares):
            return ""
        name = "Italian draughts, which numbers a mirrored board"
    elif first.squares[:1] in ((21,), (22,), (23,), (24,)):
        name = "Italian draughts, which also uses 1-32 but where White starts"
    elif first.squares[:1] in ((31,), (32,)):
        name = _NAMES["20"]
    else:
        return ""
    return f". The game may be {name}; {_ONLY}"


def _game_type(draft: Draft) -> str:
    return draft.tags.get("GameType", "").partition(",")[0].strip(" ?")


def _white_starts_in_letters(draft: Draft) -> bool:
    """Where squares are letters, the men on the first ranks are White's, and they move first."""
    tags, plies = draft.tags, draft.main.plies
    if not (plies and plies[0].squares and plies[0].text[0].isalpha()) or tags.get("FEN"):
        return False
    return "white" in map(str.lower, tags) and not _AMERICAN.match(tags.get("Variant", ""))


def _large_square(draft: Draft) -> tuple[int, int] | None:
    """A square of the 10x10 board only, and its offset."""
    if fen := draft.tags.get("FEN", "").strip():
        if found := re.search(
            r"(?<![0-9])(?:3[3-9]|4[0-9]|50)(?![0-9])", ":".join(fen_fields(fen))
        ):
            return int(found[0]), draft.tag_offsets["FEN"]
        return None
    plies = draft.main.plies
    # After a sound opening move, a large number is a typo in American checkers.
    if plies and not Position.start().moves_through(plies[0].squares):
        large = ((square, ply.offset) for ply in plies for square in ply.squares)
        return next((each for each in large if 32 < each[0] <= 50), None)
    return None


def _italian_step(squares: tuple[int, ...]) -> bool:
    """Whether two squares touch on the Italian board but not on ours."""
    if len(squares) != 2 or not all(square in SQUARES for square in squares):
        return False
    low, high = sorted(squares)
    row = (low - 1) // 4
    return (high - 1) // 4 == row + 1 and high - low == (5 if row % 2 else 3)
