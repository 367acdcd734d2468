"""The letters and numbers with which a book points from a move to its note."""

import re
import unicodedata

from ..notation import DASH

VERDICT = r"[BW]\.?[ ]?(?i:w[io]ns?)\b"
"""As in "B. wins", whose first letter points to nothing."""

_LETTER = r"(?:[A-Za-z][0-9]?|AA|BB|CC|DD|EE|FF)"
_NAMED = r"""(?: (?i: note | var | variation ) (?: \.[ ]? | [ ] ) (?i: no\.?[ ]? )?
        (?: [IVX]{2,4} | [A-Z][0-9]? | [0-9]{1,2} )
    | (?i: v | var ) \.? [0-9]{1,2} | V\.[ ][0-9]{1,2} ) (?! \w | [-x][0-9] )"""
_ENCLOSED = rf"[(\[] [ ]? (?: (?i: see [ ] )? {_NAMED} | {_LETTER} | [0-9]{{1,2}} ) [ ]? [)\]]"

POINTER = rf"""(?x: {_ENCLOSED}
    | (?: {DASH}* {_NAMED} | [¹²³⁴-⁹][⁰¹²³⁴-⁹]? ) (?= [,;.]? (?: \s | \Z ) | \) )
    | (?! {VERDICT} ) [A-Za-z] (?= [,;]? (?: [ \t|]+ [0-9] | [ \t|]* (?: \n | \Z ) ) ) )"""
"""What may stand beside a move: `(A)`, `A`, `[1]`, `Var. 1`."""

HEADING = rf"""(?x: (?: (?i: notes | variations ) [:.]? [ \t]* \n \s* )? (?! {VERDICT} )
    (?: (?P<sure> [(\[]? {_NAMED} [)\]]? | [(\[] {_LETTER} [)\]]
            | {_LETTER} (?: \) | (?! -[a-z] ) [ ]? {DASH} ) )
        | (?P<letter> {_LETTER} (?: [.:] | (?= [ \t]+ [0-9A-Z] | [ \t]* \n ) ) )
        | (?P<number> [(\[]? [0-9]{{1,2}} [)\]] ) )
    (?: [ \t.:] | {DASH} )* )"""
"""What may open a note. Unless it is `sure`, it may also be an initial or a move's number."""

CELL = r"(?:(?<=[ |][ ])|(?<=\t))[A-Z][A-Za-z.,! ]{2,30}+(?=[ \t|]*(?:\n|\Z))"
"""A verdict that ends a row of moves, in a column of its own."""

_LABEL = r"(?i)(?:see )?(?:(?:note|variation|var|v(?=\W*[0-9]))\W*(?:no\W*)?)?(\w+)"


def label_in(text: str) -> str:
    """What a pointer and its heading have in common.

    >>> label_in("---a"), label_in("(Var. 2)"), label_in("Note B")
    ('A', '2', 'B')
    """
    return str(re.findall(_LABEL, unicodedata.normalize("NFKC", text))[0]).upper()
