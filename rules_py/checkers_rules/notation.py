"""The syntax of moves and of FEN. Whether they make sense is for `Position` to say."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from .board.bitboards import Boards
from .errors import CheckersError, FenError, MalformedMoveError, clipped, quoted
from .moves import PIECES, Piece
from .squares import SQUARES, Side

_JUMP_MARKS = "xX:\N{MULTIPLICATION SIGN}\N{MULTIPLICATION X}\N{VECTOR OR CROSS PRODUCT}"
DASH = r"[-\u02d7\u2010-\u2015\u2043\u2212\u2796\u2e3a\u2e3b\ufe58\ufe63\uff0d]"
JOIN = rf"(?:{DASH}|[{_JUMP_MARKS}])"
_MOVE = "{square}(?:{join}{square})+"
MOVE = _MOVE.format(square="[0-9]+", join=rf"\s*{JOIN}\s*")
"""A move where one is expected, whether or not its squares exist."""
MOVE_IN_TEXT = _MOVE.format(square="[1-9][0-9]?", join=rf"(?!:){JOIN}")
"""A move among words, where 10:15 is a time and 1990-91 a season."""
NUMBER = (
    r"(?:[0-9]+[ ]?[.…]"
    r"|(?:[(\[][ ]?[0-9]{1,3}\.?[ ]?[)\]]|[0-9]{1,3}(?:\.?\)|:(?=\s))"
    r"|(?:\#|[Mm]ove[ ])[0-9]{1,3}[.:]?(?=\s)"
    rf"|(?:^|(?<=^[ ])|(?<=^[ ][ ]))[0-9]{{1,3}}(?=[ \t]))(?=[ \t.…]*{MOVE}))(?!\))"
    r"(?:[ ]*[.…])*+"
)
"""A move's number: `1.` or `1...` and, before a move, `(1)`, `[1]`, `1)`, `1:` or a bare `1`."""
FEN = (
    r"(?i:(?=[bw?][^\S\n]*:[^\S\n]*[bw][^\S\n]*(?:k?\s*[0-9]|:))"
    r"""[^"\n]+?(?=["`*)\]\u201d\n]|\Z|[.;](?!\S)"""
    rf"|(?<=[0-9]),?[ \t]+(?:[a-z]{{2}}|[({{]|{DASH} [a-z]|[0-9]+ ?[.…][ .…]*[0-9])))"
)
"""A FEN, sound or not, up to the words or the moves that follow it."""
FEN_LABEL = r"(?i:\[?(?:fen|position|set-?up)[^\w\n?]*)"
_COUNTERS = re.compile(
    r"(?:\s*:\s*[HF]?[0-9]{1,4}|\s+[HF][0-9]{1,4}|\s0 [0-9]{1,4}){0,2}[.:;]?$", re.I
)
_MARKED_MOVE = re.compile(rf"({MOVE})\s*(?:[!?]+|\([!?]+\))?")
_FEN_ENTRY = re.compile(rf"([Kk]?)\s*([0-9]+)(?:\s*{DASH}\s*([0-9]+))?")
_SIDES = {"B": Side.BLACK, "W": Side.WHITE}
SQUARE_NAMED = {str(square): square for square in SQUARES}


def _square(digits: str, error: type[CheckersError], context: str = "") -> int:
    # A look-up, because int() is slow on a huge string of digits and then raises its own error.
    if square := SQUARE_NAMED.get(digits.lstrip("0")):
        return square
    shown = digits if len(digits) <= 12 else f"{digits[:9]}..."
    cause = f"{context}there is no square {shown}: squares run from 1 to 32"
    raise error(cause).saying("error.square", square=shown)


def read_squares(text: str) -> tuple[int, ...]:
    """The squares that a written move names, whatever joins them.

    >>> read_squares("10x17x26!")
    (10, 17, 26)
    """
    context = f"{quoted(text)} is not a move: "
    match = _MARKED_MOVE.fullmatch(text.strip()) if isinstance(text, str) else None
    if not match:
        cause = f"{context}write a step as 11-15 and a jump as 10x17x26"
        raise MalformedMoveError(cause).saying("error.not-a-move", text=clipped(str(text)))
    numbers = re.findall("[0-9]+", match[1])
    return tuple(_square(digits, MalformedMoveError, context) for digits in numbers)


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
    return fen_fields(fen)[0] == "?"


def read_fen(text: str) -> tuple[dict[int, Piece], Side]:
    """The pieces and the side to move that a FEN gives, or `FenError` with the cause."""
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
        for square, king in _read_army(army[1:]):
            if square in pieces:
                cause = f"square {square} is used twice"
                raise FenError(cause).saying("error.square-twice", square=square)
            pieces[square] = PIECES[_SIDES[army[0].upper()]][king]
    return pieces, _SIDES.get(turn.upper(), Side.BLACK)


def _read_army(text: str) -> Iterator[tuple[int, bool]]:
    for entry in map(str.strip, text.split(",") if text else ()):
        if square := SQUARE_NAMED.get(entry):  # Most entries are plain men.
            yield square, False
            continue
        match = _FEN_ENTRY.fullmatch(entry)
        if not match:
            raise FenError(f"expected a square such as 12, K12 or 1-4, not {quoted(entry)}")
        first, last = _square(match[2], FenError), _square(match[3] or match[2], FenError)
        if first > last:
            raise FenError(f"the range {first}-{last} runs backwards")
        for square in range(first, last + 1):
            yield square, bool(match[1])


def write_fen(boards: Boards) -> str:
    own, other, kings, black_to_move = boards
    mover, waiter = _write_army(own, own & kings), _write_army(other, other & kings)
    return f"B:W{waiter}:B{mover}" if black_to_move else f"W:W{mover}:B{waiter}"


@lru_cache(maxsize=1024)  # a move changes one army, so the other is often asked for again
def _write_army(pieces: int, kings: int) -> str:
    """One side's part of a FEN, from bitboards, looked up eight squares at a time."""
    return (
        _write_eight(1, pieces & 0xFF, kings & 0xFF)
        + _write_eight(9, pieces >> 9 & 0xFF, kings >> 9 & 0xFF)
        + _write_eight(17, pieces >> 18 & 0xFF, kings >> 18 & 0xFF)
        + _write_eight(25, pieces >> 27, kings >> 27)
    )[1:]


@cache
def _write_eight(first: int, pieces: int, kings: int) -> str:
    return "".join(
        f",{'K' if kings >> place & 1 else ''}{first + place}"
        for place in range(8)
        if pieces >> place & 1
    )
