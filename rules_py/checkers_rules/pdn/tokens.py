"""The words of PDN. Every character belongs to some token, so nothing is skipped unseen."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..notation import DASH, FEN, FEN_LABEL, JOIN, LETTERED_SQUARE, MOVE, MOVE_IN_TEXT, NUMBER
from ..variants import AMERICAN, Variant
from .labels import VERDICT

Token = tuple[str, str, int]
"""A kind (a group below, `comment`, `unclosed` or `reopened`), its text and its offset."""

_DASH = rf"[ ]?{DASH}[ ]?"
_RESULT = rf"""(?: 1/2(?:{_DASH}1/2)? | ½(?:{_DASH}½)? | 0\.5{_DASH}0\.5
    | [012]{_DASH}0 | 0{_DASH}[12] | 1{_DASH}1 | [12]:0 | 0:[12] | 1:1 )
    (?! {JOIN}?[0-9] )"""
_FILE = r"[a-h\u0430\u0441\u0435]"
# Russian books give only the file that a piece leaves, as in cd4 and c:e5.
IN_LETTERS = (
    rf"(?:{LETTERED_SQUARE}(?:\s*{JOIN}\s*)?|{_FILE}{JOIN}?(?={_FILE})){LETTERED_SQUARE}"
    rf"(?:(?:\s*{JOIN}\s*)?{LETTERED_SQUARE})*(?![0-9])"
)
"""A move whose squares are letters."""
_MOVE = rf"{MOVE} | {IN_LETTERS}"
SPACED = rf"[1-9][0-9]?(?:[ ][1-9][0-9]?|[ ][ ][1-9])(?![0-9]|{JOIN}[0-9]|[ ][0-9]{{3}})"
"""A move without its dash, as old books print White's."""
# Old books point to their notes with a letter after the move.
_NOTE = rf"""(?: (?<=[0-9!?*]) | (?<=[0-9!?*][ ]) ) (?! {VERDICT} )
    (?: (?: {DASH}{{1,4}} [ ]? )? (?: [A-WYZa-wyz] | \[ \w{{1,2}} \] ) | {DASH}{{3}} [0-9]{{1,2}} )
    (?= [,;.)] | [ \t]* (?: $ | [(\[{{*] ) | \s+ (?: [0-9] | {NUMBER} | {IN_LETTERS} ) )"""
_COMMON = rf"""
      (?P<number> (?!0\.5) {NUMBER} )
    | (?P<result> {_RESULT} )
    | (?P<move> {_MOVE} )
    | (?P<spaced> {SPACED} )
    | (?P<note> {_NOTE} )
    | (?P<mark> [!?]+ | \( [!?]+ \) )
    | (?P<nag> \$ [0-9]{{1,9}} (?![0-9]) )
    | (?P<star> \* )
    | (?P<brace> \{{ )
    | (?P<dots> [.…]+ )
"""
_WORD = rf"(?P<word> \S [^\s{{}}()\[\]*]*? (?= [\s{{}}()\[\]*] | \Z | (?<=\.){_RESULT} ) )"
# The grammars are slow to compile, so that waits until a text needs one.
PDN = rf"""[\s,;|]* (?: {_COMMON}
    | (?P<tag> \[ [ \t]* \w+ \s*
        (?: " (?: [^"\\\n] | \\. )* " \s* \] | ["“] .*? ["”] [ \t]* \] ) )
    | (?P<broken_tag> \[ [ \t]* \w+ [ \t]* ["“] .* | ^\[ .* )
    | (?P<setup> / [ ]* FEN \s* "[^"\n]*" [ ]* / )
    | (?P<fen> {FEN_LABEL}? (?-x:{FEN}) (?: ["”] )? )
    | (?P<remark> \( [^0-9(){{}}\[\]]* \)
        | \( (?= [^()]*? [A-Za-z]{{2}} )
          (?: (?! {MOVE_IN_TEXT} | [a-h][1-8] ) [^(){{}}\[\]"] )* \) )
    | (?P<open> \( )
    | (?P<close> \) )
    | (?P<percent> %.* )
    | {_WORD}
    | \Z )"""
MOVE_LIST = rf"""[\s,;|]* (?: {_COMMON}
    | (?P<remark> \( (?: [^()] | \( [^()]* \) )* \) )
    | (?P<word> \S )
    | \Z )"""

# A comment that meets a line of tags was left open: it must not swallow the next game.
_COMMENT_END = re.compile(r'\}|\n(?=[ \t]*\[\w+[ \t]+"[^}\n]*$)|\Z', re.MULTILINE)
_ANY_MOVE = re.compile(rf"{MOVE_IN_TEXT}|{SPACED}|\b[a-h][1-8]?{JOIN}?[a-h][1-8]")
_LATIN = str.maketrans("\u0430\u0441\u0435", "ace")
_UNTAGGED_GAME = re.compile(r"\n[ \t]*\n(?=1\.)")


def move_in_text(variant: Variant) -> str:
    """The pattern of a move among words, in that game's notation."""
    return rf"(?:{MOVE_IN_TEXT}|\b{IN_LETTERS})" if variant.grid.lettered else MOVE_IN_TEXT


def tokens(text: str, grammar: str, offset: int = 0) -> Iterator[Token]:
    """Cut text into tokens from `offset` on, by the grammar `PDN` or `MOVE_LIST`."""
    end = 0
    pattern = re.compile(grammar, re.VERBOSE | re.MULTILINE)
    while (match := pattern.match(text, offset)) and (kind := match.lastgroup):
        start, offset = match.span(kind)
        if kind != "brace":
            yield kind, text[start:offset], start
            continue
        # The end that was found serves every brace before it, which keeps the cost linear.
        if end < offset and (found := _COMMENT_END.search(text, offset)):
            end = found.start()
        if not text.startswith("}", end):
            yield "unclosed", "{", start
            game = _UNTAGGED_GAME.search(text, offset, end)
            offset = game.start() if game else end
        elif (inner := text.rfind("{", offset, end)) > 0 and _ANY_MOVE.search(text, offset, inner):
            # The } is a later comment's, and the moves up to that one would vanish.
            yield "reopened", "{", start
            offset = inner
        else:
            yield "comment", text[offset:end], start
            offset = end + 1


@lru_cache(maxsize=4096)
def written_squares(move: str, variant: Variant = AMERICAN) -> tuple[int, ...]:
    """The squares of a move token, unchecked, with 0 for one that no board has.

    A file that stands without its rank is a negative number, from -1 for a. A game that has no
    letters of its own sees them from the side of its first mover.

    >>> written_squares("11-15"), written_squares("c3-d4"), written_squares("cd4")
    ((11, 15), (11, 15), (-3, 15))
    """
    if move[0].isdigit():
        numbers = (digits.lstrip("0") for digits in re.findall("[0-9]+", move))
        return tuple(int(digits) if 0 < len(digits) < 3 else 0 for digits in numbers)
    grid, move = variant.grid, move.lower().translate(_LATIN)
    named = {name: square for square, name in grid.letters.items()}
    if not grid.reads_letters:
        named = {name: grid.opposite(square) for name, square in named.items()}
    squares = tuple(named.get(name, 0) for name in re.findall(LETTERED_SQUARE, move))
    return squares if move[1].isdigit() else (ord("a") - 1 - ord(move[0]), *squares)


def could_be_played(squares: tuple[int, ...], variant: Variant) -> bool:
    """Whether `written_squares` are on the board, and start with a step, a hop or a flight."""
    grid, named = variant.grid, squares[squares[0] < 0 :]
    if not all(square in grid.squares for square in named):
        return False
    passed = grid.between(*squares[:2]) if squares[0] > 0 else ()
    return passed is not None and (variant.kings_fly or len(passed) < 2)


# PDN has no escape for a brace in a comment. These stand-ins are safe in any reader.
HIDE_BRACES = str.maketrans("{}", "\uff5b\uff5d")
SHOW_BRACES = str.maketrans("\uff5b\uff5d", "{}")
