"""One position, drawn, as a FEN or in words, with the notes and the options round it."""

from __future__ import annotations

import re
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from ..diagram import Diagram, DiagramError, check_captions, read_diagram, stated_turn
from ..diagram.caption import fen_turn, own_fens
from ..diagram.grid import Captions
from ..diagram.read import check_turn
from ..errors import FenError
from ..notation import FEN, FEN_LABEL
from ..position import Position
from ..sides import Side
from .ledger import accounted
from .model import Reading, shown
from .options import Options
from .undrawn import read_listed_pieces, read_moves_played, read_start

_FEN = re.compile(
    rf"""^[^\S\n]*{FEN_LABEL}?["`\u201c]?({FEN})[.;]?(?:["`\u201d] *\]?)?""", re.MULTILINE
)
_ROW = re.compile(r"^ *[.bwBW](?: +[.bwBW]){3,7} *$", re.MULTILINE)


def read_setup(
    given: Options, title: str = "", expected: bool = True, played: bool = True
) -> Reading:
    """The position in the rest of a text whose options are `given`. Its turn may be unknown.

    Moves that stand alone are `played` to reach it, unless the caller reads them as a game.
    """
    try:
        found = _setup(given, title, expected, played)
    except DiagramError as error:
        return Reading(flaws=[error])
    return accounted(found, given.rest) if played else found


def _setup(given: Options, title: str, expected: bool, played: bool) -> Reading:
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
    )
    if fen := _FEN.search(text):
        (start, end), written = fen.span(), fen[1]
    elif drawn := read_drawing(text):
        return shown(drawn)
    elif fen := next(own_fens(text), None):  # as in "Problem 3: W:W18:B9"
        (start, end), written = fen.span(), fen[0]
    else:
        return _told(given, captions, expected, played)
    line = text.count("\n", 0, end)
    try:
        position = Position.from_fen(written)
    except FenError as error:
        raise DiagramError(str(error), line, error.say) from error
    if turn and fen_turn(written) is turn.opponent:
        cause = f"turn: this gives the move to {turn}, but the FEN gives it to {turn.opponent}"
        raise DiagramError(cause, given.lines["turn"]).saying("error.diagram", line=line + 1)
    rest = text[:start] + text[end:]
    notes = [(n, row.strip()) for n, row in enumerate(rest.split("\n")) if row.strip()]
    words = [*captions, *notes]
    turn = fen_turn(written) or turn or stated_turn("\n".join(note for _, note in words))
    position = position.with_turn(turn or position.turn)
    if not (notes or letters or title or caption):  # Most stand alone, with nothing to check.
        return shown(Diagram(position, (), turn))
    if (second := _FEN.search(rest) or _ROW.search(rest)) or read_diagram(rest, letters=letters):
        # A FEN below a drawing is its caption. One above it may be, or may stand by itself.
        with nullcontext() if notes[0][0] < line else suppress(DiagramError):
            drawn = None if _FEN.search(rest) else read_drawing(text)
            if drawn and drawn.position and drawn.position.pieces() == position.pieces():
                return shown(replace(drawn, position=position, turn=turn))
        line = rest.count("\n", 0, second.end()) if second else notes[0][0]
        raise DiagramError("give one position: one FEN, or one diagram", line)
    check_captions(position, words)
    check_turn(turn, words)
    return shown(Diagram(position, tuple(note for _, note in notes), turn))


def _told(given: Options, captions: Captions, expected: bool, played: bool) -> Reading:
    notes = [(n, row.strip()) for n, row in enumerate(given.rest.split("\n")) if row.strip()]
    told = (
        read_listed_pieces(notes, expected)
        or (read_moves_played(notes) if played else None)
        or read_start(notes)
    )
    if not told:
        return Reading()
    if (turn := given.get("turn")) and told.turn is turn.opponent:
        cause = f"turn: this gives the move to {turn}, but the position gives it to {told.turn}"
        raise DiagramError(cause, given.lines["turn"])
    words = [*captions, *told.notes]
    turn = told.turn or turn or stated_turn("\n".join(note for _, note in words))
    check_captions(told.position, captions)
    check_turn(turn, words)
    position = told.position.with_turn(turn or Side.BLACK)
    return shown(Diagram(position, tuple(note for _, note in told.notes), turn))
