"""A file, a paste or a `pdn` fence: games, which may start from a position given above them."""

from __future__ import annotations

import re
from itertools import islice

from ..diagram import DiagramError
from ..notation import MOVE, MOVE_IN_TEXT, NUMBER
from ..pdn import Record
from ..pdn.reader import games_in
from .model import Reading, flaw_on, reading_of
from .options import Options, beside_words
from .setup import read_setup
from .turn import implied_turn
from .values import BOARD, PROVED

_MOVES = rf"(?: (?>{MOVE_IN_TEXT}) [!?,; ]*+ )"
# Where games begin: at a tag, a comment, a numbered move, or moves that no sentence speaks of.
_PLAY = re.compile(
    rf"""\[ \s* \w+ \s* ["“] | ^ [ ]* \{{
    | (?: ^ [^\S\n]*+ | (?<= [0-9.] [ ] ) (?= 1 [ ]? \. ) )
      (?: (?i: solution | moves | play | answer | line ) : [ ]* )? (?P<numbered> {NUMBER} )
      [ \t.…]* (?: {MOVE} | [a-h][1-8] )
    | ^ [^\S\n]*+ (?: (?: (?>{MOVE}) [!?,; ]*+ )++ (?: [*.]? [ ]* $ | [{{] )
                    | {_MOVES}{{2}} (?! [a-z] ) | {_MOVES}{{2}} and \b )""",
    re.VERBOSE | re.MULTILINE,
)
_OWN_FEN = re.compile(r"(?:\s*\[[^\]\n]*\])*?\s*\[\s*fen\b", re.IGNORECASE)


def read_games_below(text: str, most: int | None) -> Reading:
    """The first games of `text`, or else its position as a game with no moves."""
    play = _PLAY.search(text)
    begin = max(play.start(), play.start("numbered")) if play else len(text)
    head, readers = text[:begin].split("\n"), {**BOARD, **PROVED}
    given = Options(head, readers, beside_words(head, readers))
    setup = read_setup(given, expected=not play)
    if setup.flaws or (setup.diagram and given.flaws):
        return Reading(flaws=given.flaws or setup.flaws)
    if not (setup.diagram and (start := setup.diagram.position)):
        found = _first(text, most)
        if found.flaws and not play and not re.search(MOVE_IN_TEXT, text):
            found.flaws[0].error.saying("error.nothing")
        return found
    if not play:
        return as_game(setup, text)
    # As a tag on as many lines, the position leaves every line number true.
    fen = start.fen() if setup.diagram.turn else f"?{start.fen()[1:]}"
    tag = "" if _OWN_FEN.match(text, begin) else f'[FEN "{fen}"]'
    found = _first(tag + "\n" * (len(head) - 1) + text[begin:], most)
    tagged = found.games[0].start
    if tagged and tagged != start.with_turn(setup.diagram.turn or tagged.turn):
        error = DiagramError("the FEN tag is not the position above it", len(head) - 1)
        return Reading(flaws=[flaw_on(error.line, str(error), error)])
    return setup._replace(games=found.games, flaws=found.flaws)


def as_game(setup: Reading, text: str, paragraph: str = "") -> Reading:
    """The position that `text` gave, as a game with no moves."""
    if not (setup.diagram and (start := setup.diagram.position)):
        return setup
    turn = setup.diagram.turn or implied_turn(start, text, paragraph) or start.turn
    return setup._replace(games=[Record(start.with_turn(turn))])


def _first(text: str, most: int | None) -> Reading:
    return reading_of(list(islice(games_in(text), most)))
