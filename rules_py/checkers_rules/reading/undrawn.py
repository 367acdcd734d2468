"""A position that is told in words: a list of pieces, "start", or the moves that lead to it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..diagram import DiagramError, stated_turn
from ..diagram.caption import NAMES
from ..diagram.drawing import Captions
from ..diagram.glossary import in_english
from ..diagram.other_games import in_letters
from ..diagram.piece_list import PieceList, read_piece_list
from ..errors import PositionError
from ..moves import Piece
from ..notation import LETTERED_SQUARE, MOVE, MOVE_IN_WORDS, NUMBER, examples, square_named
from ..pdn import read_move_list
from ..pdn.tokens import IN_LETTERS
from ..position import Position
from ..sides import Side
from ..variants import Variant
from .suggestions import cited

START = re.compile(
    r"[\W_]*(?:(?:position|set-?up|board|from) ?:? )?(?:the )?"
    r"(?:start|(?:start(?:ing)?|initial|opening|standard) ?(?:pos(?:ition)?|set-?up|board))"
    r"[.:*_]*(?:[,;]? (?P<turn>\w+ to (?:move|play))\.?)?",
    re.IGNORECASE,
)
_SPELLINGS = {
    r"(?:^|(?<=[0-9k] ))b(?:: ?| (?![0-9]+ ?[-x]))(?=k?[a-j]?[0-9])": "black: ",
    r"(?:^|(?<=[0-9k] ))w(?:: ?| (?![0-9]+ ?[-x]))(?=k?[a-j]?[0-9])": "white: ",
    r"(?<=[0-9k])(?:,| ?[-\u2013\u2014])? (?=\w+ to (?:move|play)\b(?! ?:))": ". ",
    r"\bk\. ?(?=[a-j]?[0-9])": "k",
    r"(?<=[0-9]) (?:to|through) (?=[0-9])": "-",
    r"(?<=[0-9k]); ?(?=k?[a-j]?[0-9]++(?! ?[a-j.l-z]))": ", ",
    r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?=m[ae]n|king)": "",
}
_MOVE = f"(?:{MOVE}|{IN_LETTERS})"
_MOVE_LINE = re.compile(rf"\s*(?:{NUMBER}\s*)?{_MOVE}")
_LEAD_IN = re.compile(
    rf"(?i:\bafter(?: the)?(?: opening)?(?: moves?)?:?|^start(?: ?[:+,])?)"
    rf" (?=(?:{NUMBER} *)?{MOVE_IN_WORDS})"
    rf"|: +(?={NUMBER} *{MOVE_IN_WORDS}|(?>{MOVE_IN_WORDS})[!?,; ]+{MOVE_IN_WORDS})"
)
_SENTENCE = re.compile(r"(?<=[0-9!?)}])[.,;:]? +(?=[A-Za-z]{3})(?![^(){}]*[)}])")
_RUN = re.compile(r"[0-9], ?[Kk]?[0-9]+(?![0-9x-])")
_RUN_OF_LETTERS = re.compile(r"[0-9], ?[Kk]?[a-h]?[0-9]+(?![0-9x:-])")
_TAG = re.compile(r'\s*\[\w+ ".*"\]\s*')


class Told(NamedTuple):
    """A position, its `turn` if that is told too, and the `notes` that are left as its caption."""

    position: Position
    turn: Side | None
    notes: Captions


def read_listed_pieces(notes: Captions, expected: bool, variant: Variant) -> Told | None:
    """A list such as "Black: 3. White: 26, K31". Unless one is `expected`, it may be a score."""
    plain = [(line, _plainly(note)) for line, note in notes]
    if not (listed := read_piece_list(plain, NAMES, {}, "the position", variant)):
        return None
    for side in set(Side) - listed.sides:  # Beside the other side's list, "9-13" is no move.
        named = "|".join(name for name, each in NAMES.items() if each is side)
        plain = [(n, re.sub(rf"\b({named}):", r"\1 pieces:", note)) for n, note in plain]
        listed = read_piece_list(plain, NAMES, {}, "the position", variant)
    try:
        position = _position_of(listed, notes, variant)
    except DiagramError:
        if expected or _runs_on("\n".join(note for _, note in notes), variant):
            raise
        return None
    turn = listed.turn or stated_turn("\n".join(note for _, note in plain), variant)
    return Told(position, turn, [each for each in notes if each[0] not in listed.bare])


def _runs_on(text: str, variant: Variant) -> bool:
    """Whether a text has a run of squares. Several light ones are chess, and no slip."""
    grid = variant.grid
    light = [name for name in re.findall(LETTERED_SQUARE, text) if not square_named(name, grid)]
    return bool(
        _RUN.search(text) or (grid.lettered and len(light) < 2 and _RUN_OF_LETTERS.search(text))
    )


def _plainly(note: str) -> str:
    said = in_english(note)
    if not re.search(r"(?<![0-9])\*", said):  # A star that is no emphasis marks a king.
        said = said.replace("*", "k")
    for spelling, plain in _SPELLINGS.items():
        said = re.sub(spelling, plain, said)
    return said


def _position_of(listed: PieceList, notes: Captions, variant: Variant) -> Position:
    if listed.fault:
        raise listed.fault
    name = variant.grid.name
    if listed.unread is not None:
        cause = f"{cited(dict(notes)[listed.unread])} cannot be read as a list of pieces"
        some = f"{name(3)}, {name(12)}, K{name(17)}"
        raise DiagramError(f'{cause}; write it as "Black: {some}"', listed.unread)
    if listed.again is not None:
        raise DiagramError("this is a second list of that side; give one position", listed.again)
    pieces: dict[int, Piece] = {}
    position, line = Position.from_pieces(pieces, variant=variant), notes[0][0]
    for square, (side, king, line) in listed.squares.items():
        pieces[square] = Piece(side, king=bool(king))
        try:  # One at a time, so that a fault names its line.
            position = Position.from_pieces(pieces, variant=variant)
        except PositionError as error:
            raise DiagramError(str(error), line, error.say) from error
    for side in Side:
        if side not in listed.sides:
            some = f"{side}: {name(14)}, K{name(18)}"
            cause = f'{side}\'s pieces are not listed; add a line such as "{some}"'
            raise DiagramError(cause, line)
    return position


def read_start(notes: Captions, variant: Variant) -> Told | None:
    """The word "start", or the like, on a line of its own."""
    for line, note in notes:
        if found := START.fullmatch(in_english(note)):
            left = [each for each in notes if found["turn"] or each[0] != line]
            return Told(Position.start(variant), None, left)
    return None


def read_moves_played(notes: Captions, variant: Variant) -> Told | None:
    """The position that moves reach from the opening. Words round them stay, as the caption."""
    notes = [each for each in notes if not _TAG.fullmatch(each[1])]
    opening = ((at, _moves_begin(note)) for at, (_, note) in enumerate(notes))
    first, column = next(((at, begin) for at, begin in opening if begin is not None), (0, None))
    if column is None:
        return None
    last = max(
        at
        for at, (_, note) in enumerate(notes)
        if at == first or _MOVE_LINE.match(note) or "}" in note
    )
    rows = dict(notes[first : last + 1])
    top, bottom = notes[first][0], notes[last][0]
    rows[top] = rows[top][column:]
    rows[bottom], *after = _SENTENCE.split(rows[bottom], maxsplit=1)
    text = "\n".join(rows.get(line, "") for line in range(top, bottom + 1))
    if not variant.grid.reads_letters and re.match(rf"\s*(?:{NUMBER}\s*)?{IN_LETTERS}", text):
        raise in_letters(f"these moves are in letters, which {variant.title} is not", top)
    record = read_move_list(_numbered(text), Position.start(variant))
    if not record or (after and re.match(rf"\w+ {MOVE_IN_WORDS}", after[0])):
        some = " and ".join(examples(variant.grid))
        cause = f"these cannot be read as moves; write them as {some}, with remarks in {{braces}}"
        raise DiagramError(cause, top)
    for error in record.errors:
        raise DiagramError(error.cause, top + error.line - 1, error.say)
    position = record.root.onward()[-1].position
    lead_in = notes[first][1][:column]
    # "After 11-15" is a caption as it stands.
    named = [notes[first]] if lead_in and first == last else [(bottom, words) for words in after]
    if lead_in and first < last:
        named.insert(0, (top, f"{lead_in}{' '.join(text.split())}"))
    above = [each for each in notes[:first] if not START.fullmatch(each[1])]
    return Told(position, position.turn, [*above, *named, *notes[last + 1 :]])


def _moves_begin(note: str) -> int | None:
    if _MOVE_LINE.match(note):
        return 0
    return lead_in.end() if (lead_in := _LEAD_IN.search(note)) else None


def _numbered(text: str) -> str:
    """Elsewhere one move with no number might be a range."""
    return f"1. {text}" if re.fullmatch(rf"{_MOVE}\W*", text) else text
