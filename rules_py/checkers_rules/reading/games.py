"""A file, a paste or a `pdn` fence: games, which may start from a position given above them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from ..diagram import DiagramError
from ..diagram.caption import NAMES
from ..diagram.piece_list import read_piece_list
from ..diagram.read import games_drawn
from ..notation import MOVE, MOVE_IN_TEXT, NUMBER, open_fen
from ..pdn import Record
from ..pdn.labels import POINTER
from ..pdn.reader import games_in
from ..pdn.tokens import IN_LETTERS, SPACED, could_be_played, written_squares
from ..position import Position
from ..sides import Side
from ..variants import AMERICAN, Variant
from .beside import NOTHING, Beside
from .ledger import accounted_in_file
from .model import Reading, joined, reading_of
from .options import Options, lines_of_prose
from .setup import flaws_of, read_setup
from .turn import turn_beside
from .values import BOARD, PROVED

_ANY_MOVE = rf"(?:{MOVE}|{IN_LETTERS})"
_IN_TEXT = rf"(?:{MOVE_IN_TEXT}|{IN_LETTERS})"
_TWO_MOVES = rf"(?: (?>{_IN_TEXT}) [!?,; ]*+ ){{2}}"
_LEAD_IN = r"(?: (?i: solution | answer | line | play ) | Moves ) [:.]? [ ]+"
# Where games begin: at a tag, a comment, a numbered move, or moves that no sentence speaks of.
_PLAY = rf"""\[ \s* \w+ \s* ["“] | ^ [ ]* \{{
    | (?: ^ [^\S\n]*+ (?: {_LEAD_IN} )? | (?<= [0-9.)] [ ] ) (?= 1 [ ]? \. ) )
      (?P<numbered> {NUMBER} ) [ \t.…]*+ (?: {_ANY_MOVE} | [a-h][1-8] )
    | ^ [^\S\n]*+ (?: (?>{_ANY_MOVE}) [!?,; ]*+ )++ (?: [*.]? [ ]* $ | [{{] )
    | ^ [^\S\n]*+ Solution [:.]? [ ]+ (?P<lone> {_IN_TEXT} ) [!.]* [ ]* $
    | (?: ^ [^\S\n]*+ (?: {_LEAD_IN} | [.…]{{1,3}} [ ]? )? | (?<= [0-9] \. [ ] ) )
      (?P<bare> {_TWO_MOVES} ) (?! (?! and [ ] [A-Za-z] ) [a-z] )"""
# Or at a book's row, in which moves may have letters, and White's may have no dash.
_LETTERED = rf"[!?*]* (?: [ ]? -{{0,3}} (?: {POINTER} | [A-Za-z] (?= [,;] ) ) )?"
_ROW = rf"""^ [ \t|]*+ (?: {_LEAD_IN} )? (?P<play> (?: {NUMBER} [ ]* )?
    (?: (?P<first> (?>{MOVE_IN_TEXT}) | [0-9]{{1,2}} - [ ] [0-9] ) {_LETTERED}
        (?: [ \t,;|]+ | [ \t]* \n [ \t]* ) (?> {MOVE} | {SPACED} ) (?! [ ] [a-z]{{2}} )
      | (?P<spaced> {SPACED} ) {_LETTERED}
        (?: [\s,;|]+ {MOVE_IN_TEXT} | (?: [ ]{{2,}} | \t | ,[ ] ) {SPACED}
          | [ ]* \n [ ]* {SPACED} $ ) ) )"""
_ROW_WIDTH = 200
_PROBLEM_LENGTH = 2000  # characters
# "Games 1-10" and "1. Openings" are titles, though they start or end as play does.
_TITLE = re.compile(
    r"^ *(?:[0-9]+\. [^\W\d][^\d\n{}]*|[^\W\d][^\d\n{}]*[0-9]+\W[0-9]+[^\d\n{}]*)$", re.MULTILINE
)
_DRAWING = re.compile(r"\n(?:[ |]*+[.bwBW][ .|bwBW]{6,}+\n){8,12}(?![^{]{0,2000}\})(?=\s*+[0-9])")
# A blank line, and the lines up to the next that starts with a move, a tag or a comment.
_BEFORE_WORDS = re.compile(
    rf"\n[^\S\n]*\n(?![^{{]{{0,2000}}\}})"
    rf"(?=(?P<words>(?:(?![^\S\n]*(?:[\[{{(]|(?:(?x:{_LEAD_IN}))?(?:{NUMBER} *)?{_ANY_MOVE}))"
    r".*(?:\n|\Z)){1,12}))"
)
_OWN_FEN = re.compile(r"(?:\s*\[[^\]\n]*\])*?\s*\[\s*fen\b", re.IGNORECASE)


def each_game(text: str, most: int | None = None, variant: Variant = AMERICAN) -> Iterator[Reading]:
    """Up to `most` games, each read only when asked for. A position is a game with no moves."""
    first, *others = _listed_problems(text, variant)
    later = (_later(each, most, variant) for each in others)
    return islice(chain(_games_in(first, most, variant), *later), most)


def _listed_problems(text: str, variant: Variant) -> list[str]:
    """A text that starts with a list of pieces, cut wherever another list follows.

    Each part has blank lines in place of those before it, to keep the line numbers.
    """
    parts, start = [], 0
    while end := _end_of_unsolved(text, start, variant) or _end_of_solved(text, start, variant):
        parts.append("\n" * text.count("\n", 0, start) + text[start:end])
        start = end
    return [*parts, "\n" * text.count("\n", 0, start) + text[start:]]


def _end_of_unsolved(text: str, start: int, variant: Variant) -> int | None:
    for gap in _BEFORE_WORDS.finditer(text, start, start + _PROBLEM_LENGTH):
        if _beginning(problem := text[start : gap.start()], variant) is not None:
            break
        if _lists_pieces(problem, variant) and _lists_pieces(gap["words"], variant):
            return gap.end()
    return None


def _end_of_solved(text: str, start: int, variant: Variant) -> int | None:
    if not (
        (begin := _beginning(text[start:], variant))
        and _lists_pieces(text[start : start + begin], variant)
    ):
        return None
    gaps = _BEFORE_WORDS.finditer(text, start + begin)
    return next((gap.end() for gap in gaps if _lists_pieces(gap["words"], variant)), None)


def _lists_pieces(text: str, variant: Variant) -> bool:
    listed = read_piece_list([*enumerate(text.split("\n"))], NAMES, {}, variant=variant)
    return len(listed.complete) == len(Side) or bool(listed.fault)


def _later(text: str, most: int | None, variant: Variant) -> Iterator[Reading]:
    """Only the first game has a caption, so the words over a later one become its comment."""
    for found in _games_in(text, most, variant):
        notes = [note for note in found.notes if not re.fullmatch(_LEAD_IN, note + " ", re.VERBOSE)]
        for game in found.games:
            sentences = [re.sub(r"(?<=\w)$", ".", note) for note in notes[:-1]] + notes[-1:]
            game.root.comment = " ".join([*sentences, game.root.comment]).strip()
            game.line = max(game.line, len(text) - len(text.lstrip("\n")) + 1)
        yield found


def _games_in(text: str, most: int | None, variant: Variant) -> Iterator[Reading]:
    readings = _unaccounted(text, most, variant)
    return chain((accounted_in_file(first, text) for first in islice(readings, 1)), readings)


def _unaccounted(text: str, most: int | None, variant: Variant) -> Iterator[Reading]:
    opening = _beginning(text, variant)
    play, begin = opening is not None, len(text) if opening is None else opening
    head, readers = text[:begin].split("\n"), {**BOARD, **PROVED}
    given = Options(head, readers, lines_of_prose(head, readers), variant)
    reached = not play and bool(re.search(r"(?i)\bafter\b", text))  # Other moves are a game.
    foreign = play and len(head) > variant.grid.half and games_drawn(head, variant, {})
    setup = read_setup(given, expected=not play or bool(foreign), played=reached)
    if setup.flaws or (setup.diagram and given.flaws):
        yield Reading(flaws=flaws_of(given) or setup.flaws)
    elif not most and (later := _DRAWING.search(text, begin)):
        cause = "a diagram can start only the first game; give this one's position as a FEN"
        yield Reading(flaws=[DiagramError(cause, text.count("\n", 0, later.start()) + 1)])
    elif not (setup.diagram and (start := setup.diagram.position)):
        titled = text.startswith("[", begin)
        pdn = _TITLE.sub(r"{\g<0>}", text[:begin]) + text[begin:] if titled else text
        for found in _each(pdn, variant, most):
            if found.flaws and not play and not re.search(_IN_TEXT, text):
                found.flaws[0].saying("error.nothing")
            yield found
    elif not play:
        yield as_game(setup, text)
    else:
        # The position becomes a FEN tag, padded with blank lines to keep the line numbers.
        fen = start.fen() if setup.diagram.turn else open_fen(start.fen())
        tag = "" if _OWN_FEN.match(text, begin) else f'[FEN "{fen}"]'
        blank = len(text) - len(text.lstrip("\n"))
        padded = "\n" * blank + tag + "\n" * (len(head) - 1 - blank)
        first = next(games := _each(padded + text[begin:], start.variant, most))
        tagged = first.games[0].start
        if tagged and tagged != start.with_turn(setup.diagram.turn or tagged.turn):
            error = DiagramError("the FEN tag is not the position above it", len(head) - 1)
            yield Reading(flaws=[error])
        else:
            yield setup._replace(games=first.games, flaws=first.flaws)
            yield from games


def read_games_from(start: Position, text: str) -> Reading:
    """The games of a text that gives no position, of which the first is played from `start`."""
    begin = _beginning(text, start.variant) or 0
    return joined(_each(f'{text[:begin]}[FEN "{start.key()}"] {text[begin:]}', start.variant))


def _beginning(text: str, variant: Variant) -> int | None:
    play = re.search(_PLAY, text, re.VERBOSE | re.MULTILINE)
    begin = max(play.start(), *map(play.start, ("numbered", "lone", "bare"))) if play else None
    end = len(text) if begin is None else begin
    if not re.search("[0-9]", text[:end]):  # The pattern is slow to compile.
        return begin
    for row in re.finditer(_ROW, text[: end + _ROW_WIDTH], re.VERBOSE | re.MULTILINE):
        squares = written_squares(row["first"] or row["spaced"], variant)
        # Two numbers may also be a range, or part of a list of pieces.
        if row.start() < end and could_be_played(squares[:2], variant):
            return row.start("play")
    return begin


def as_game(setup: Reading, text: str, beside: Beside = NOTHING) -> Reading:
    """The position that `text` gave, as a game with no moves."""
    if not (setup.diagram and (start := setup.diagram.position)):
        return setup
    turn = turn_beside(start, setup.diagram.turn, text, beside)
    game = Record(start.with_turn(turn)) if turn else Record(start, {"FEN": open_fen(start.fen())})
    return setup._replace(games=[game])


def _each(text: str, variant: Variant, most: int | None = None) -> Iterator[Reading]:
    return (reading_of([game]) for game in islice(games_in(text, variant), most))
