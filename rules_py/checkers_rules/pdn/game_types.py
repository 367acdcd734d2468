"""The tags that say which kind of draughts a game is."""

import re
from collections.abc import Mapping

from ..errors import quoted
from ..notation import split_key
from ..variants import AMERICAN, VARIANTS, Variant

NAMING_TAGS = ("GameType", "Variant", "FEN")
"""A FEN names its game if it is a `Position.key`."""

_PLAYED = {str(number): each for each in VARIANTS.values() for number in each.game_types}
_NOT_PLAYED = {
    "0": "chess",
    "1": "Chinese chess",
    "27": "Canadian draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
    "50": "Othello",
}
# Sites export these under the GameType of the game whose board and moves they share.
_OTHER_AIMS = dict.fromkeys(("giveaway", "suicide", "antidraughts"), "giveaway checkers")
_OTHER_AIMS |= {"breakthrough": "breakthrough draughts"}
_BY_WORD: dict[str, Variant | str] = {
    **{name.split()[0].lower(): name for name in _NOT_PLAYED.values()},
    **_OTHER_AIMS,
    **VARIANTS,
    "frysk": _NOT_PLAYED["40"],
    "english": AMERICAN,
    "checkers": AMERICAN,
    "portuguese": _PLAYED["28"],
}
_FIRST_WORD = re.compile(r"(?:american (?=pool))?([a-z]*)")
_TAG = re.compile(r'\[\s*(GameType|Variant)\s*["“]([^"”\n]*)', re.IGNORECASE)


def named_by(tags: Mapping[str, str]) -> tuple[str, Variant | str] | None:
    """The tag that names the game, with that game, or with its name if we do not play it.

    Only a GameType's number counts, as sites write the other fields wrongly.

    >>> named_by({"GameType": "20,W,10,10,N1,0"}), named_by({"GameType": "29"})
    (('GameType', variant_named('international')), ('GameType', 'Czech draughts'))
    """
    word = _first_word(tags.get("Variant", ""))
    if word in _OTHER_AIMS:
        return "Variant", _OTHER_AIMS[word]
    if written := _number(tags):
        game = (
            _PLAYED.get(written) or _NOT_PLAYED.get(written) or _BY_WORD.get(_first_word(written))
        )
        return "GameType", game or "an unknown game"
    if word in _BY_WORD:
        return "Variant", _BY_WORD[word]
    keyed = VARIANTS.get(split_key(tags.get("FEN", ""))[1])
    return ("FEN", keyed) if keyed else None


def variant_in(tags: Mapping[str, str], default: Variant) -> Variant:
    """The game that some tags name, if it is one of ours."""
    named = named_by(tags)
    return named[1] if named and isinstance(named[1], Variant) else default


def first_variant_in(text: str, default: Variant) -> Variant:
    """The game that the tags at the top of a text name."""
    header = re.match(r"(?:\s*\[[^\]\n]*\])*", text)
    tags = _TAG.findall(header[0]) if header else []
    return variant_in({"GameType" if len(n) > 7 else "Variant": v for n, v in tags}, default)


def cited_tag(tags: Mapping[str, str], name: str) -> str:
    return f"{name} {quoted(tags[name].partition(',')[0].strip())}"


def game_type(variant: Variant, tags: Mapping[str, str]) -> str:
    """The tag to write. It keeps the number that it came with, and its long form if that is true.

    >>> game_type(VARIANTS["spanish"], {"GameType": "28,W,8,8,N2,0"})
    '28'
    """
    number = _number(tags) if _PLAYED.get(_number(tags)) is variant else variant.game_types[0]
    grid = variant.grid
    # The standard's digit says in which corner the numbers begin, as the first mover sees it.
    corner = "N2" if 1 in grid.home[variant.first.opponent] else "N1"
    fields = variant.first.name[0], grid.size, grid.size, "A0" if grid.lettered else corner
    full = ",".join(map(str, (number, *fields, int(grid.mirrored))))
    return full if tags.get("GameType") == full else str(number)


def _number(tags: Mapping[str, str]) -> str:
    written = tags.get("GameType", "").partition(",")[0].strip(" ?")
    return written and (written.lstrip("0") or "0")


def _first_word(text: str) -> str:
    return str(_FIRST_WORD.findall(text.strip().lower())[0])
