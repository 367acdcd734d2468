"""The letters and numbers with which a book points from a move to its note."""

import re
import unicodedata

from ..notation import DASH

VERDICT = r"[BW]\.?[ ]?(?i:w[io]ns?)\b"
"""As in "B. wins", whose first letter points to nothing."""

_MOVE_STARTS = r"(?: [0-9] | [a-h][1-8]?[-x:]?[a-h][1-8] )"
_LETTER = r"(?:[A-Za-z][0-9]?|AA|BB|CC|DD|EE|FF)"
_NAMED = r"""(?: (?i: note | var | variation ) (?: \.[ ]? | [ ] ) (?i: no\.?[ ]? )?
        (?: [IVX]{2,4} | [A-Z][0-9]? | [0-9]{1,2} )
    | (?i: v | var ) \.? [0-9]{1,2} | V\.[ ][0-9]{1,2} ) (?! \w | [-x][0-9] )"""
_ENCLOSED = rf"[(\[] [ ]? (?: (?i: see [ ] )? {_NAMED} | {_LETTER} | [0-9]{{1,2}} ) [ ]? [)\]]"

POINTER = rf"""(?x: {_ENCLOSED}
    | (?: {DASH}* {_NAMED} | [¹²³⁴-⁹][⁰¹²³⁴-⁹]? ) (?= [,;.]? (?: \s | \Z ) | \) )
    | (?! {VERDICT} ) [A-Za-z] (?= [,;]? (?: [ \t|]+ {_MOVE_STARTS} | [ \t|]* (?: \n | \Z ) ) ) )"""
"""What may stand beside a move: `(A)`, `A`, `[1]`, `Var. 1`."""

HEADING = rf"""(?x: (?: (?i: notes | variations ) [:.]? [ \t]* \n (?: [-=]{{3,}} )? \s*+ )?
    (?! {VERDICT} )
    (?: (?P<sure> [(\[]? {_NAMED} [)\]]? | [(\[] {_LETTER} [)\]]
            | {_LETTER} (?: \) | (?! -[a-z] ) [ ]? {DASH} ) )
        | (?P<letter> {_LETTER} (?: [.:] | (?= [ \t]+ (?: [A-Z] | {_MOVE_STARTS} ) | [ \t]* \n ) ) )
        | (?P<number> [(\[]? [0-9]{{1,2}} [)\]] ) )
    (?: [ \t.:] | {DASH} )* )"""
"""What may open a note. Unless it is `sure`, it may also be an initial or a move's number."""

CELL = r"(?:(?<=[ |][ ])|(?<=\t))(?=[A-Z]|draw|etc)[A-Za-z.,! ]{3,30}+(?=[ \t|]*(?:\n|\Z))"
"""A verdict that ends a row of moves, in a column of its own."""

_ROW_POINTER = rf"""(?x: (?: [(\[] {_LETTER} [)\]] | {_LETTER} )
    (?= [ ] [0-9]+ [-x ] [ ]? [0-9]+ (?: [ ]* \n | (?: [ ]{{2}} | \t ) [ \t]* [0-9(A-Z] ) ) )"""
_FURTHEST_NOTE = 20_000  # characters, which keeps the time linear

_LABEL = r"(?i)(?:see )?(?:(?:note|variation|var|v(?=\W*[0-9]))\W*(?:no\W*)?)?(\w+)"


def label_in(text: str) -> str:
    """What a pointer and its heading have in common.

    >>> label_in("---a"), label_in("(Var. 2)"), label_in("Note B")
    ('A', '2', 'B')
    """
    return str(re.findall(_LABEL, unicodedata.normalize("NFKC", text))[0]).upper()


def row_pointer(text: str, offset: int) -> re.Match[str] | None:
    """A letter before the first move of a row. It is no heading, as its note comes later."""
    if not (found := re.compile(_ROW_POINTER).match(text, offset)):
        return None
    note = rf"(?im)^[ \t]*(?!{VERDICT})(?:note )?[(\[]?{label_in(found[0])}\b"
    return found if re.search(note, text[found.end() : offset + _FURTHEST_NOTE]) else None
