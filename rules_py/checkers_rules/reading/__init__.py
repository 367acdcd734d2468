"""The one place that decides what a text is: a FEN, a diagram, a list of moves or PDN.

>>> [str(move) for move in read("W:W22:B10\\n1. 22-18 10-14").games[0].mainline()]
['22-18', '10-14']
>>> print(read("?:W22:B10", "position").diagram.turn)
None
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal

from ..diagram import Diagram, DiagramError, check_captions, read_diagram, stated_turn
from ..diagram.grid import Notes
from ..errors import CheckersError, FenError
from ..notation import FEN_START, MOVE, MOVE_IN_TEXT
from ..pdn import Record, read_games
from ..position import Position
from ..squares import Side
from ..text import text_of
from .model import Flaw, Reading, reading_of
from .move_list import read_listed

__all__ = ["FENCE_LINE", "Flaw", "Reading", "read"]

FENCE_LINE = re.compile(r"^[^\S\n]*(?:```|~~~).*", re.MULTILINE)
_FEN = re.compile(rf'{FEN_START}([^"\n]*)(?:" *\]?)?', re.IGNORECASE | re.MULTILINE)
_ROW = re.compile(r"^ *[.bwBW](?: +[.bwBW]){3,7} *$", re.MULTILINE)
# Where games begin: at a tag, a comment, a numbered move, or a line of nothing but moves.
_PLAY = re.compile(
    rf"""(?P<pdn> \[ \s* \w+ \s* " | ^ [ ]* \{{ )
    | ^ [^\S\n]* (?: [0-9]+ [ ]? [.…] [ .…]* (?: {MOVE} | [a-h][1-8] )
                   | (?: (?>{MOVE}) [!?,; ]* )++ \*? $ )""",
    re.VERBOSE | re.MULTILINE,
)


def read(
    source: str | bytes,
    expect: Literal["games", "position", "nothing"] = "games",
    *,
    before: Sequence[Diagram | Position] = (),
    letters: Mapping[Side, str] | None = None,
    top: Side | None = None,
    captions: Notes = (),
) -> Reading:
    """Read `source`, whose author has led us to `expect` one of these:

    - "games": a file or a paste. A position in it starts the moves below it, if there are any.
    - "position": one FEN or diagram, beside which moves are only words.
    - "nothing": it may be about anything, so only a sure diagram or list of moves counts. The list
      may go on from what stood `before` it: a diagram, or the position in which a game ended.

    The other arguments are those of `read_diagram`.
    """
    draw = partial(read_diagram, letters=letters, top=top, captions=captions)
    try:
        if expect == "nothing" and isinstance(source, str):
            return read_listed(source, before) or _shown(draw(source))
        text = text_of(source)
        if expect == "position":
            return _position(text, partial(draw, expected=True), captions)
        return _games(FENCE_LINE.sub("", text), draw, captions)
    except CheckersError as error:
        line = error.line if isinstance(error, DiagramError) else 0
        return Reading(flaws=[Flaw(line + 1, str(error), error)])


def _shown(diagram: Diagram | None) -> Reading:
    return Reading(diagram, notes=diagram.caption if diagram else ())


def _position(text: str, draw: Callable[[str], Diagram | None], captions: Notes) -> Reading:
    if not (fen := _FEN.search(text)):
        return _shown(draw(text))
    try:
        position = Position.from_fen(fen[1])
    except FenError as error:
        return Reading(flaws=[Flaw(text.count("\n", 0, fen.end()) + 1, str(error), error)])
    rest = text[: fen.start()] + text[fen.end() :]
    notes = [(n, line.strip()) for n, line in enumerate(rest.split("\n")) if line.strip()]
    words = "\n".join(note for _, note in [*captions, *notes])
    turn = stated_turn(words) if fen[1].startswith("?") else position.turn
    position = position.with_turn(turn or position.turn)
    if (second := _FEN.search(rest) or _ROW.search(rest)) or read_diagram(rest):
        with suppress(DiagramError):  # The FEN may be the caption of its own drawing.
            drawn = None if _FEN.search(rest) else draw(text)
            if drawn and drawn.position and drawn.position.pieces() == position.pieces():
                return _shown(replace(drawn, position=position, turn=turn))
        line = rest.count("\n", 0, second.end()) if second else notes[0][0]
        raise DiagramError("give one position: one FEN, or one diagram", line)
    check_captions(position, [*captions, *notes])
    return _shown(Diagram(position, tuple(note for _, note in notes), turn))


def _games(text: str, draw: Callable[..., Diagram | None], captions: Notes) -> Reading:
    play = _PLAY.search(text)
    head = "" if play and play["pdn"] else text[: play.start()] if play else text
    setup = _position(head, partial(draw, expected=not play), captions)
    if setup.flaws:
        return setup
    if not (setup.diagram and (start := setup.diagram.position)):
        found = reading_of(read_games(text))
        if found.flaws and not play and not re.search(MOVE_IN_TEXT, text):
            found.flaws[0].error.saying("error.nothing")
        return found
    if stated_turn("\n".join(setup.notes)) not in (None, start.turn):
        raise DiagramError("the words and the FEN disagree about whose turn it is")
    if not play:
        return setup._replace(games=[Record(start)])
    # As a tag on as many lines, the position leaves every line number true.
    fen = start.fen() if setup.diagram.turn else f"?{start.fen()[1:]}"
    found = reading_of(read_games(f'[FEN "{fen}"]' + "\n" * head.count("\n") + text[len(head) :]))
    return setup._replace(games=found.games, flaws=found.flaws)
