"""A numbered list of moves, in a text that might be about anything."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..diagram import Diagram
from ..notation import MOVE, NUMBER, written_as_jump
from ..pdn import Record, read_move_list
from ..pdn.tokens import IN_LETTERS, could_be_played
from ..position import Position
from ..sides import Side
from ..variants import AMERICAN, Variant
from .model import Reading, reading_of

_NOT_A_NOTE = re.compile(r"[(){}]|^\s*[\d*]")
_REMARK = re.compile(r"(?<=[\d!?])( ++(?:#|//|<-+|--|[\u2190\u2014])? *+)([A-Za-z][^(){}]*+)$")
_RESULT = re.compile(r"[012]\W[012]")
_MOST_NOTES = 4
_LONGEST_REMARKED = 500
_PLIES_BEFORE_A_TYPO = 3


def move_line(variant: Variant) -> re.Pattern[str]:
    """A line that starts with a `move` in that game's notation, perhaps after its `number`."""
    return re.compile(rf"\s*(?:(?P<number>{NUMBER})\s*)?(?P<move>{_move(variant)})")


def _move(variant: Variant) -> str:
    return f"(?:{MOVE}|{IN_LETTERS})" if variant.grid.lettered else MOVE


def _has_pair(text: str, variant: Variant) -> bool:
    return bool(re.search(rf"(?<!\d)(?>{_move(variant)})[!?]* +{_move(variant)}", text))


def read_listed(
    source: str,
    before: Sequence[Diagram | Position],
    own: Diagram | None = None,
    variant: Variant = AMERICAN,
) -> Reading | None:
    """A game from its `own` position, the opening or what stood `before`, or None if it is none."""
    variant = own.position.variant if own and own.position else variant
    lines, opening = source.split("\n"), move_line(variant)
    numbered = {n: found for n, line in enumerate(lines) if (found := opening.match(line))}
    if not numbered:
        return None
    # A title above the moves, or a verdict below them, is kept as the caption.
    rows = [
        _remark_in_parentheses(row, variant) if n in numbered else row
        for n, row in enumerate(lines)
    ]
    outer = [*range(min(numbered)), *range(max(numbered) + 1, len(rows))]
    # A book's letters and notes are no remarks or captions: the reader takes them as they are.
    if read_move_list("\n".join(lines[min(numbered) :]), Position.start(variant)):
        rows, outer = lines, [*range(min(numbered))]
    notes = [n for n in outer if rows[n].strip() and not _NOT_A_NOTE.search(rows[n])]
    if len(notes) > _MOST_NOTES:
        return None
    text = "\n".join("" if n in notes else row for n, row in enumerate(rows))
    first = numbered[min(numbered)]
    number = max(1, int(re.sub("[^0-9]", "", first["number"] or "1")[:4]))
    if own and not first["number"] and len(re.findall(_move(variant), text)) == 1:
        text = text.replace(first["move"], f"1. {first['move']}")  # Here it is no range.
    readings = []
    for start in _turns(own) if own else _starts(before, variant, continued=number > 1):
        record = read_move_list(text, start)
        if record is None:
            return None
        readings.append(record)
    best = max(readings, key=lambda record: (not record.errors, len(record.mainline())))
    if best.errors and number > 1 and not (before or own):
        return None  # It goes on from a position that the page does not give.
    if not own and not _is_game(best, text, first["move"], bool(before), bool(notes)):
        return None
    return reading_of([best])._replace(notes=tuple(rows[n].strip() for n in notes))


def _remark_in_parentheses(row: str, variant: Variant) -> str:
    """A row with parentheses round its remark."""
    remark = _REMARK.search(row) if len(row) < _LONGEST_REMARKED else None
    # One move and one space are not enough, as in "10-15 minutes".
    if (
        remark
        and (remark[1] != " " or _has_pair(row, variant))
        and not re.search(r"\d\.", remark[2])
    ):
        return f"{row[: remark.start()]} ({remark[2].strip()})"
    return row


def _turns(own: Diagram) -> list[Position]:
    """A diagram's position, with each side to move that may be."""
    sides = [own.turn] if own.turn else list(Side)
    return [own.position.with_turn(side) for side in sides if own.position]


def _starts(
    before: Sequence[Diagram | Position], variant: Variant, continued: bool
) -> Iterator[Position]:
    """Where the list may start, likeliest first."""
    before = [each for each in before if _is_of(each, variant)]
    for each in before:
        if isinstance(each, Position):
            yield from [each] if continued else []
        elif each.position:
            yield each.position
    yield Position.start(variant)
    for each in before:
        if isinstance(each, Diagram) and each.position and not each.turn:
            yield each.position.with_turn(each.position.turn.opponent)


def _is_of(shown: Diagram | Position, variant: Variant) -> bool:
    position = shown if isinstance(shown, Position) else shown.position
    return position is not None and position.variant is variant


def _is_game(record: Record, text: str, first: str, after_board: bool, titled: bool) -> bool:
    """Whether the list is surely checkers, and not hours, ranges or sets in a gym."""
    moves, variant = record.mainline(), record.variant
    paired = _has_pair(text, variant)
    if not moves:
        return _is_game_with_another_first_move(first, text, record.root.position)
    if record.errors and written_as_jump(first) and not moves[0].captures:
        return False
    if not first[0].isdigit():  # No hours or ranges are in letters.
        return True
    if not record.errors or len(moves) >= _PLIES_BEFORE_A_TYPO:
        # One legal move is no proof, unless a reply stands beside it.
        return len(moves) > 1 or paired or after_board
    found = re.findall(
        rf"{NUMBER}|({_move(variant)})|\([^()]*\)|\{{[^{{}}]*\}}", text, re.MULTILINE
    )
    written = [move for move in found if move and not _RESULT.fullmatch(move)]
    routes = [_numbers_in(move) for move in written if move[0].isdigit()]
    odd = sum(not could_be_played(route, variant) for route in routes[len(moves) :])
    if odd > 1 and odd == len(routes) - len(moves):
        return False
    # Ranges only ever rise, but one side's men go down the numbers.
    if all(list(route) == sorted(route) for route in routes) and not written_as_jump(
        "".join(written)
    ):
        return len(moves) > 1 or (paired and not titled and (not odd or len(routes) == 2))
    return (
        len(moves) > 1
        or 2 * odd < len(routes)
        or (len(routes) == 2 and (paired or max(routes[1]) in variant.grid.squares))
    )


def _numbers_in(move: str) -> tuple[int, ...]:
    return tuple(int(square[:3]) for square in re.findall("[0-9]+", move))


def _is_game_with_another_first_move(first: str, text: str, start: Position) -> bool:
    """Whether some other first move would make a legal game of it."""
    mended = (read_move_list(text.replace(first, str(m), 1), start) for m in start.legal_moves())
    return any(each and len(each.mainline()) > _PLIES_BEFORE_A_TYPO for each in mended)
