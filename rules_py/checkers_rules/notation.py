"""The syntax of moves and of FEN. Whether they make sense is for `Position` to say."""

import re
from collections.abc import Iterator
from functools import lru_cache

from .board.rules import Boards
from .errors import CheckersError, FenError, MalformedMoveError, clipped, quoted
from .grid import Grid
from .moves import PIECES, Piece
from .phrases import Phrase, phrase
from .sides import Side
from .squares import GRID

_JUMP_MARKS = "xX:\N{MULTIPLICATION SIGN}\N{MULTIPLICATION X}\N{VECTOR OR CROSS PRODUCT}"
_JUMP_MARKS += "\N{CYRILLIC SMALL LETTER HA}\N{CYRILLIC CAPITAL LETTER HA}"
DASH = r"[-\u02d7\u2010-\u2015\u2043\u2212\u2796\u2e3a\u2e3b\ufe58\ufe63\uff0d]"
JOIN = rf"(?:{DASH}|[{_JUMP_MARKS}])"
_MOVE = "{square}(?:{join}{square})+"
MOVE = _MOVE.format(square="[0-9]+", join=rf"\s*{JOIN}\s*")
"""A move where one is expected, whether or not its squares exist."""
MOVE_IN_TEXT = _MOVE.format(square="[1-9][0-9]?", join=rf"(?!:){JOIN}")
"""A move among words, where 10:15 is a time and 1990-91 a season."""
LETTERED_SQUARE = r"[a-jA-J\u0430\u0441\u0435\u0410\u0421\u0415](?:10|[1-9])"
"""A file and a rank. Russian keyboards give the Cyrillic twins of a, c and e."""
LETTERED_MOVE = _MOVE.format(square=LETTERED_SQUARE, join=f"{JOIN}?")
"""A move such as c3-d4, c3:e5:g7 or c3d4."""
MOVE_IN_WORDS = rf"(?:{MOVE_IN_TEXT}|{_MOVE.format(square=LETTERED_SQUARE, join=JOIN)})"
"""A move among words, in numbers or in letters."""
_LATIN = str.maketrans("\u0430\u0441\u0435", "ace")
NUMBER = (
    r"(?:[0-9]+[ ]?[.…]"
    r"|(?:[(\[][ ]?[0-9]{1,3}\.?[ ]?[)\]]|[0-9]{1,3}(?:\.?\)|:(?=\s))"
    r"|(?:\#|[Mm]ove[ ])[0-9]{1,3}[.:]?(?=\s)"
    rf"|(?:^|(?<=^[ ])|(?<=^[ ][ ]))[0-9]{{1,3}}(?=[ \t]))(?=[ \t.…]*{MOVE}))(?!\))"
    r"(?:[ ]*[.…])*+"
)
"""A move's number: `1.` or `1...` and, before a move, `(1)`, `[1]`, `1)`, `1:` or a bare `1`."""
FEN = (
    r"(?i:(?=[bw?][^\S\n]*:[^\S\n]*[bw][^\S\n]*(?:k?\s*[a-j\u0430\u0441\u0435]?[0-9]|:))"
    r"(?![bw] ?: (?-i:b)[1-9][^:\n]*(?:\n|\Z))"  # "B: b6, b8" lists Black's pieces.
    r"""[^"\n]+?(?=["`*)\]\u201d\n]|\Z|[.;](?!\S)"""
    r"|(?<=[0-9]),?[ \t]+(?:(?!k[a-j][0-9])[a-z]{2}|[({]"
    rf"|{DASH} [a-z]|[0-9]+ ?[.…][ .…]*[a-j]?[0-9])))"
)
"""A FEN, sound or not, up to the words or the moves that follow it."""
FEN_LABEL = r"(?i:\[?(?:fen|position|set-?up)[^\w\n?]*)"
_COUNTERS = re.compile(
    r"(?:\s*:\s*[HF]?[0-9]{1,4}|(?<![,BWK])\s[HF][0-9]{1,4}|\s0 [0-9]{1,4}){0,2}[.:;]?$", re.I
)
_SQUARE = rf"(?:{LETTERED_SQUARE}|[0-9]+)"
_ANY_MOVE = _MOVE.format(square=LETTERED_SQUARE, join=rf"\s*(?:{JOIN}\s*)?") + f"|{MOVE}"
_MARKED_MOVE = re.compile(rf"({_ANY_MOVE})\s*(?:[!?]+|\([!?]+\))?")
_FEN_ENTRY = re.compile(rf"([Kk]?)\s*({_SQUARE})(?:\s*{DASH}\s*({_SQUARE}))?")
_SIDES = {"B": Side.BLACK, "W": Side.WHITE}


def square_named(name: str, grid: Grid) -> int | None:
    """The square that a name stands for, however it is typed.

    >>> square_named("07", GRID), square_named("C3", Grid(8))
    (7, 22)
    """
    # A look-up, because int() is slow on a huge string of digits and then raises its own error.
    return grid.named.get(name) or grid.named.get(name.lstrip("0").lower().translate(_LATIN))


def squares_in(text: str, grid: Grid) -> tuple[int, ...]:
    """The squares that a text names, or none if any of them is not on the board.

    >>> squares_in("c3:e5, 9", Grid(8)), squares_in("32-37", GRID)
    ((22, 15, 9), ())
    """
    found = [square_named(name, grid) for name in re.findall(_SQUARE, text)]
    return tuple(filter(None, found)) if all(found) else ()


def _square(name: str, grid: Grid, error: type[CheckersError], context: str = "") -> int:
    if square := square_named(name, grid):
        return square
    shown = name if len(name) <= 12 else f"{name[:9]}..."
    raise error(context + grid.no_square(shown)).because(grid.no_square_phrase(shown))


def read_squares(text: str, grid: Grid = GRID) -> tuple[int, ...]:
    """The squares that a written move names, whatever joins them.

    >>> read_squares("10x17x26!")
    (10, 17, 26)
    """
    context = f"{quoted(text)} is not a move: "
    match = _MARKED_MOVE.fullmatch(text.strip()) if isinstance(text, str) else None
    if not match or not (match[1][0].isdigit() or grid.reads_letters):
        step, jump = examples(grid)
        cause = f"{context}write a step as {step} and a jump as {jump}"
        raise MalformedMoveError(cause).because(not_a_move(clipped(str(text)), grid))
    names = re.findall(_SQUARE, match[1])
    return tuple(_square(name, grid, MalformedMoveError, context) for name in names)


def examples(grid: Grid) -> tuple[str, str]:
    """A step and a jump that fit a board, to show how moves are written."""
    if grid.lettered:
        return "c3-d4", "c3:e5:g7"
    return ("11-15", "10x17x26") if grid.size == GRID.size else ("32-28", "28x19x10")


def not_a_move(text: str, grid: Grid) -> Phrase:
    step, jump = examples(grid)
    return phrase("error.not-a-move", text=text, step=step, jump=jump)


def written_as_jump(text: str) -> bool:
    """Whether a written move claims to capture."""
    return any(mark in text for mark in _JUMP_MARKS)


def fen_fields(text: str) -> list[str]:
    """A FEN's fields, less the counters that some programs add after it and the turn before it.

    >>> fen_fields("W:B:W19:B6:H0:F1.")
    ['B', 'W19', 'B6']
    """
    text = " ".join(text.split())
    fields = [field.strip() for field in _COUNTERS.sub("", text, count=1).split(":")]
    doubled = len(fields) == 4 and {fields[0].upper(), fields[1].upper()} <= {*_SIDES, "?"}
    return fields[doubled:]


def open_fen(fen: str) -> str:
    """A FEN that leaves the turn open.

    >>> open_fen("B:W19:B6")
    '?:W19:B6'
    """
    return f"?{fen[1:]}"


def is_open(fen: str) -> bool:
    """Whether a FEN leaves the turn open."""
    return fen_fields(split_key(fen)[0])[0] == "?"


def split_key(text: str) -> tuple[str, str]:
    """A FEN, and the name of the game if that follows it as in a `Position.key`.

    >>> split_key("W:W22:B9:russian"), split_key("W:W22:B9")
    (('W:W22:B9', 'russian'), ('W:W22:B9', ''))
    """
    fen, _, name = text.rpartition(":")
    return (fen, name) if len(name) > 3 and name.isalpha() and fen.count(":") > 1 else (text, "")


def read_fen(text: str, grid: Grid = GRID) -> tuple[dict[int, Piece], Side | None]:
    """The pieces and any side to move that a FEN gives, or `FenError` with the cause."""
    fields = fen_fields(text) if isinstance(text, str) else []
    if len(fields) != 3:
        raise FenError("expected the turn and each side's squares, as in B:W18,K30:B12,K14")
    turn, *armies = fields
    if turn.upper() not in ("B", "W", "?"):
        raise FenError(f"the turn must be B, W or ?, not {quoted(turn)}")
    if {army[:1].upper() for army in armies} != _SIDES.keys():
        raise FenError("one list of squares must start with W and the other with B")
    pieces: dict[int, Piece] = {}
    for army in armies:
        for square, king in _read_army(army[1:], grid):
            if square in pieces:
                cause = f"square {grid.name(square)} is used twice"
                raise FenError(cause).saying("error.square-twice", square=grid.name(square))
            pieces[square] = PIECES[_SIDES[army[0].upper()]][king]
    return pieces, _SIDES.get(turn.upper())


def _read_army(text: str, grid: Grid) -> Iterator[tuple[int, bool]]:
    for entry in map(str.strip, text.split(",") if text else ()):
        if square := grid.named.get(entry):  # Most entries are plain men.
            yield square, False
            continue
        match = _FEN_ENTRY.fullmatch(entry)
        if not match:
            some = "c3 or Kc3" if grid.lettered else "12, K12 or 1-4"
            raise FenError(f"expected a square such as {some}, not {quoted(entry)}")
        ends = match[2], match[3] or match[2]
        first, last = (_square(name, grid, FenError) for name in ends)
        if first > last:
            raise FenError(f"the range {grid.name(first)}-{grid.name(last)} runs backwards")
        for square in range(first, last + 1):
            yield square, bool(match[1])


def write_fen(boards: Boards, grid: Grid, lettered: bool) -> str:
    own, other, kings, black_to_move = boards
    mover = _write_army(grid, lettered, own, own & kings)
    waiter = _write_army(grid, lettered, other, other & kings)
    return f"B:W{waiter}:B{mover}" if black_to_move else f"W:W{mover}:B{waiter}"


@lru_cache(maxsize=1024)  # a move changes one army, so the other is often asked for again
def _write_army(grid: Grid, lettered: bool, pieces: int, kings: int) -> str:
    parts = [_write_part(grid, lettered, pieces & part, kings & part) for part in grid.quarters]
    return "".join(parts)[1:]


@lru_cache(maxsize=1 << 14)
def _write_part(grid: Grid, lettered: bool, pieces: int, kings: int) -> str:
    return "".join(
        f",{'K' if kings & grid.bit[square] else ''}{grid.letters[square] if lettered else square}"
        for square in grid.squares_of(pieces)
    )
