"""One position, drawn, as a FEN or in words, with the notes and the options round it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from ..diagram import Diagram, DiagramError, check_captions, read_diagram, stated_turn
from ..diagram.caption import fen_turn, own_fens
from ..diagram.drawing import Captions
from ..diagram.other_games import OtherGameError, check_title
from ..diagram.read import check_turn
from ..errors import FenError
from ..notation import FEN, FEN_LABEL, LETTERED_SQUARE, split_key
from ..position import Position
from ..sides import Side
from ..variants import VARIANTS, Variant
from .ledger import accounted
from .model import Reading, shown
from .options import Options
from .undrawn import read_listed_pieces, read_moves_played, read_start

_FEN = re.compile(
    rf"""^[^\S\n]*{FEN_LABEL}?["`\u201c]?({FEN})[.;]?(?:["`\u201d] *\]?)?""", re.MULTILINE
)
_ROW = re.compile(r"^ *[.bwBW](?: +[.bwBW]){3,9} *$", re.MULTILINE)
_IN_LETTERS = re.compile(rf"(?:(?<![\w:])|:[WB]|K){LETTERED_SQUARE}\b")
_LONGEST_TRIED = 5000  # characters


def read_setup(
    given: Options, title: str = "", expected: bool = True, played: bool = True
) -> Reading:
    """The position in the rest of a text whose options are `given`. Its turn may be unknown.

    Moves that stand alone are `played` to reach it, unless the caller reads them as a game.
    """
    try:
        found = _setup(given, title, expected, played, given.variant)
    except DiagramError as error:
        if not isinstance(error, OtherGameError) and (
            games := _fitting(given, title, played, True)
        ):
            return Reading(flaws=[OtherGameError(error.cause, error.line - 1, games)])
        return Reading(flaws=[error])
    if expected and not found.diagram and (games := _fitting(given, title, played, False)):
        cause = f"this is no position of {given.variant.title}"
        return Reading(flaws=[OtherGameError(cause, _first_line(given.rest), games)])
    return accounted(found, given.rest) if played else found


def flaws_of(given: Options) -> Sequence[DiagramError]:
    """The faults of the options, unless the cause is that the position is another game's."""
    if not given.flaws:
        return ()
    return [
        each for each in read_setup(given).flaws if isinstance(each, OtherGameError)
    ] or given.flaws


def _first_line(text: str) -> int:
    return text.count("\n", 0, len(text) - len(text.lstrip()))


def _fitting(given: Options, title: str, played: bool, faulty: bool) -> list[Variant]:
    """The games in which a position is sound that is `faulty`, or else unread, in its own."""
    if len(given.rest) > _LONGEST_TRIED:
        return []
    found = []
    for game in VARIANTS.values():
        with suppress(DiagramError):
            diagram = _setup(given, title, True, played, game).diagram
            if diagram and diagram.position and not (faulty and _is_slip(diagram.position, given)):
                found.append(game)
    # Any game can be written in letters or in numbers, but the one whose custom it is comes first.
    if not re.search("[0-9]", given.rest):
        return found
    lettered = bool(_IN_LETTERS.search(given.rest))
    return [game for game in found if game.grid.lettered == lettered] or found


def _is_slip(position: Position, given: Options) -> bool:
    """Whether it is no surprise that a faulty position is sound in the game of this one.

    A larger board has room for any slip, and a man's king row is another game's home.
    """
    own, grid, pieces = given.variant.grid, position.variant.grid, position.pieces()
    if max(pieces, default=0) > len(own.squares) or split_key(given.rest.strip())[1]:
        return False
    if _IN_LETTERS.search(given.rest):
        return own.lettered
    uncrowned = [
        at for at, each in pieces.items() if not each.king and at in own.king_row[each.side]
    ]
    return grid.size > own.size or len({pieces[at].side for at in uncrowned}) < len(Side)


def _setup(given: Options, title: str, expected: bool, played: bool, variant: Variant) -> Reading:
    text, turn = given.rest, given.get("turn")
    captions = [(-1, title)]
    if caption := given.get("caption"):
        captions.append((given.lines["caption"], re.sub("[*_`]", "", caption)))
    letters = {side: given.get(side.value) for side in Side if given.get(side.value)}
    read_drawing = partial(
        read_diagram,
        expected=expected,
        letters=letters,
        top=given.get("top"),
        captions=captions,
        turn=turn,
        variant=variant,
    )
    if fen := _FEN.search(text):
        (start, end), written = fen.span(), fen[1]
    elif drawn := read_drawing(text):
        return shown(drawn)
    elif fen := next(own_fens(text), None):  # as in "Problem 3: W:W18:B9"
        (start, end), written = fen.span(), fen[0]
    else:
        return _told(given, captions, expected, played, variant)
    line = text.count("\n", 0, end)
    try:
        position = Position.from_fen(written, variant)
    except FenError as error:
        raise DiagramError(str(error), line, error.say) from error
    if turn and fen_turn(written) is turn.opponent:
        cause = f"turn: this gives the move to {turn}, but the FEN gives it to {turn.opponent}"
        raise DiagramError(cause, given.lines["turn"]).saying("error.diagram", line=line + 1)
    rest = text[:start] + text[end:]
    notes = [(n, row.strip()) for n, row in enumerate(rest.split("\n")) if row.strip()]
    words = [*captions, *notes]
    turn = fen_turn(written) or turn or stated_turn("\n".join(note for _, note in words), variant)
    position = position.with_turn(turn or position.turn)
    if not (notes or letters or title or caption):  # Most stand alone, with nothing to check.
        return shown(Diagram(position, (), turn))
    if (second := _FEN.search(rest) or _ROW.search(rest)) or read_diagram(
        rest, letters=letters, variant=variant
    ):
        # A FEN below a drawing is its caption. One above it may be, or may stand by itself.
        with nullcontext() if notes[0][0] < line else suppress(DiagramError):
            drawn = None if _FEN.search(rest) else read_drawing(text)
            if drawn and drawn.position and drawn.position.pieces() == position.pieces():
                return shown(replace(drawn, position=position, turn=turn))
        line = rest.count("\n", 0, second.end()) if second else notes[0][0]
        raise DiagramError("give one position: one FEN, or one diagram", line)
    for line, note in words:
        check_title(note.lower(), line, variant)
    check_captions(position, words)
    check_turn(turn, words, variant)
    return shown(Diagram(position, tuple(note for _, note in notes), turn))


def _told(
    given: Options, captions: Captions, expected: bool, played: bool, variant: Variant
) -> Reading:
    notes = [(n, row.strip()) for n, row in enumerate(given.rest.split("\n")) if row.strip()]
    told = (
        read_listed_pieces(notes, expected, variant)
        or (read_moves_played(notes, variant) if played else None)
        or read_start(notes, variant)
    )
    if not told:
        return Reading()
    if (turn := given.get("turn")) and told.turn is turn.opponent:
        cause = f"turn: this gives the move to {turn}, but the position gives it to {told.turn}"
        raise DiagramError(cause, given.lines["turn"])
    words = [*captions, *told.notes]
    turn = told.turn or turn or stated_turn("\n".join(note for _, note in words), variant)
    for line, note in words:
        check_title(note.lower(), line, variant)
    check_captions(told.position, captions)
    check_turn(turn, words, variant)
    position = told.position.with_turn(turn or variant.first)
    return shown(Diagram(position, tuple(note for _, note in told.notes), turn))
