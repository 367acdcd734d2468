"""Decides whether a drawing is a board of the game in force, and which position it shows."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..errors import CheckersError, check_type, checked_list, quoted
from ..grid import Grid
from ..moves import Piece
from ..phrases import Phrase, phrase
from ..position import Position
from ..sides import Side, check_side
from ..variants import AMERICAN, VARIANTS, Variant, variant_named
from .caption import (
    NAMES,
    denies_turn,
    is_code,
    names_another_board,
    names_another_game,
    names_checkers,
    top_in,
    top_labelled,
    turn_in,
)
from .drawing import Captions, Drawing, find_drawing
from .faults import (
    dark_cells,
    is_mirror_image,
    light_faults,
    mirror_cause,
    shape_faults,
    stray_faults,
)
from .glossary import in_english
from .key import read_key
from .margins import gutters_of
from .model import Diagram, DiagramError, square_drawn
from .other_games import OtherGameError, check_title, not_played
from .piece_list import PieceList, read_piece_list
from .rows import is_number
from .symbols import CHESS, EMPTY, KNOWN, PIECES, WHITE_PIECES, Symbols, legend, named_letters

_MOST_LINES = 40  # A boxed, labelled board takes 23. Far more is a text with a board in it.
_CANADIAN_SIZE = 12
_WIDE_ROW = re.compile(r"(?=.*\S)(?!.*[A-Za-z]{2}[aeiou]|.*[aeiou][A-Za-z]{2}).{15,300}")
_RED_AGAINST_BLACK = (
    "the pieces are red and black, so you must say which letter moves first;"
    " if it is r, add the fence options `black: r` and `white: b`"
)


def read_diagram(
    text: str,
    *,
    expected: bool = False,
    letters: Mapping[Side, str] | None = None,
    top: Side | None = None,
    captions: Sequence[tuple[int, str]] = (),
    turn: Side | None = None,
    variant: Variant | str = AMERICAN,
) -> Diagram | None:
    """The diagram in `text`, or None if it holds something else.

    A near miss raises `DiagramError`; so does any board that cannot be read, if one is `expected`.
    `letters` has a side's symbols as `read_letters` takes them, and `top` the side drawn on top.
    `captions` are read as the text's own caption is, and each comes after its line's number.
    A `turn` that is given must not be denied by them. The board must be that of the `variant`.
    """
    variant = variant_named(variant)
    check_type("text", text, str, "text")
    check_type("expected", expected, bool, "True or False")
    check_type("letters", letters, Mapping | None, "a dict from sides to symbols")
    captions = _numbered(captions)
    if top is not None:
        check_side(top)
    try:
        named = named_letters(letters) if letters else {}
    except CheckersError as error:
        raise DiagramError(str(error)) from error
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if not expected and len(lines) > _MOST_LINES and sum(map(bool, lines)) > _MOST_LINES:
        return None
    try:
        diagram = _read(lines, expected, named, top, captions, turn, variant)
    except OtherGameError:
        if expected:
            raise
        return None
    except DiagramError as error:
        if not (games := games_drawn(lines, variant, named)):
            raise
        if expected or error.cause == mirror_cause("pieces", variant.grid):
            raise OtherGameError(error.cause, error.line - 1, games) from None
        return None
    if diagram is None:
        _refuse_neighbours(lines, variant)
    return diagram


def games_drawn(lines: list[str], variant: Variant, named: Mapping[Side, str]) -> list[Variant]:
    """The games whose board the lines draw, unless `variant` is one of them."""
    symbols = Symbols("".join(named.values()))
    games = [
        each
        for each in VARIANTS.values()
        if (drawing := find_drawing(lines, symbols, each.grid))
        and not shape_faults(drawing, each)
        and not is_mirror_image(drawing, symbols.known - EMPTY)
    ]
    return [] if variant in games else games


def _refuse_neighbours(lines: list[str], variant: Variant) -> None:
    """Raise `DiagramError` if the lines hold a board with another beside it."""
    rows = {n: line.expandtabs() for n, line in enumerate(lines) if _WIDE_ROW.fullmatch(line)}
    if not 8 <= len(rows) <= _MOST_LINES or is_code("\n".join(lines)):
        return
    for at in gutters_of([*rows.values()]):
        left = [row[:at] for row in rows.values()]
        right = "".join(row[at:] for row in rows.values())
        drawing = find_drawing(left, Symbols(), variant.grid)
        # Four columns that are not staggered may be half of any other game's board.
        if not drawing or len(drawing.rows) != variant.grid.size:
            continue
        laid_out = drawing.is_full or drawing.stagger() > 0
        if laid_out and not PIECES.isdisjoint(right) and _is_board(left, variant):
            if games_drawn(lines, variant, {}):  # The two are parts of one larger board.
                return
            cause = "these diagrams stand side by side; give each a fence of its own"
            raise DiagramError(cause, min(rows))


def _is_board(lines: list[str], variant: Variant) -> bool:
    try:
        return _read(lines, False, {}, None, [], None, variant) is not None
    except DiagramError:  # a near miss
        return True


def _read(
    lines: list[str],
    expected: bool,
    named: Mapping[Side, str],
    top: Side | None,
    captions: Captions,
    turn: Side | None,
    variant: Variant,
) -> Diagram | None:
    drawing = find_drawing(lines, Symbols("".join(named.values())), variant.grid)
    if not drawing:
        return None
    if not expected and (
        not (drawing.is_full or drawing.is_dark_only)
        or abs(len(drawing.rows) - variant.grid.size) > 2
        or is_code("\n".join([note for _, note in drawing.notes]))
    ):
        return None
    cells = [cell for row in drawing.rows for cell in row.cells]
    if len(drawing.rows) == _CANADIAN_SIZE and _CANADIAN_SIZE / drawing.width in (1, 2):
        raise not_played("the 12x12 board of Canadian draughts", drawing.rows[0].line)
    if sum(map(is_number, set(cells))) > 16 and PIECES.isdisjoint(cells):
        foreign = not expected and names_another_game(_words(drawing.notes))
        return None if foreign else read_key(drawing, variant, expected=expected, top=top)
    return _read_board(drawing, [*captions, *drawing.notes], named, expected, top, turn, variant)


def check_captions(position: Position, captions: Captions) -> None:
    """Raise `DiagramError` if a list of pieces in `captions` is not true of `position`."""
    pieces = position.pieces()
    counts = {side: sum(piece.side is side for piece in pieces.values()) for side in Side}
    listed = read_piece_list(captions, NAMES, counts, variant=position.variant)
    if listed.fault:
        raise listed.fault
    if listed.differences(pieces):
        raise DiagramError(*listed.disagreement(pieces))


def check_turn(
    turn: Side | None, captions: Captions, variant: Variant, names: Mapping[str, Side] = NAMES
) -> None:
    """Raise `DiagramError` if `captions` give the move to the other side."""
    if turn and denies_turn(_words(captions), turn, variant, names):
        lines = (
            line for line, note in captions if denies_turn(in_english(note), turn, variant, names)
        )
        cause = f"the caption gives the move to {turn.opponent}, but it is {turn}'s turn"
        raise DiagramError(cause, next(lines, captions[-1][0]))


def _numbered(captions: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    pairs = checked_list("captions", captions, tuple | list, "pairs of a line's number and text")
    for pair in pairs:
        if len(pair) != 2 or not (isinstance(pair[0], int) and isinstance(pair[1], str)):
            raise CheckersError(f"a caption is a line's number and text, not {quoted(pair)}")
    return pairs


def _read_board(
    drawing: Drawing,
    notes: Captions,
    named: Mapping[Side, str],
    expected: bool,
    top: Side | None,
    turn: Side | None,
    variant: Variant,
) -> Diagram | None:
    cells = [cell for row in drawing.rows for cell in row.cells]
    symbols = legend(cells, named)
    armies = [symbols[cell].side for cell in cells if cell in symbols]
    words = _words(notes)
    names = _names(symbols, words)
    grid, counts = variant.grid, {side: armies.count(side) for side in Side}
    listed = read_piece_list(notes, names, counts, variant=variant)
    faults = shape_faults(drawing, variant) + stray_faults(drawing, symbols)
    light, stagger = light_faults(drawing, symbols), drawing.stagger()

    drawn, mirrored = set(cells), mirror_cause("pieces", grid)
    if not named and drawn & set("rR") and drawn & set("bB") and not drawn & WHITE_PIECES:
        refusal = _RED_AGAINST_BLACK if drawn.isdisjoint(CHESS) else None
    else:
        refusal = mirrored if stagger < 0 or (light and len(light) == len(armies)) else None
    if not expected:
        # Without White's letters, b and r could as well be bishops and rooks.
        clear = (
            stagger
            or listed
            or names_checkers(words)
            or (Side.WHITE in armies and (Side.BLACK in armies or not (faults or light)))
            or (drawing.flattened and drawing.is_dark_only and not faults)
            or (len(armies) > 4 and not (faults or light))
        )
        near = len(faults + light) <= (3 if listed else 1) and 2 * len(light) < len(armies)
        if not listed and (abs(len(drawing.rows) - grid.size) > 1 or names_another_game(words)):
            return None
        # Unspaced rows of four, such as `rw--`, are file permissions more often than squares.
        cramped = drawing.is_dark_only and all(len(row.text.split()) == 1 for row in drawing.rows)
        if not listed and (_is_chart(drawing, len(armies)) or (cramped and not stagger)):
            return None
        # A drawing that we must refuse counts as checkers only if its caption says so.
        claimed = listed or (refusal == mirrored and not faults and turn_in(words, names, variant))
        # Where the game has been named, a mirrored board is no slip but another game's.
        foreign = names_another_board(words) or (refusal == mirrored and not variant.implied)
        if not (claimed and not foreign if refusal else clear and near):
            return None
    for line, note in notes:
        check_title(note.lower(), line, variant)
    more = [line for line, note in drawing.notes if _is_row(note)]
    if len(more) >= 4:
        raise DiagramError("this is a second diagram; give each one a fence of its own", more[0])
    if refusal:
        raise DiagramError(refusal, drawing.rows[0].line)
    if faults or light:
        raise (faults + light)[0]
    if drawing.crossed:
        cause = "the files are labelled from White's side, but the ranks from Black's"
        raise DiagramError(f"{cause}; a1 is at White's left hand", drawing.rows[0].line)

    places = {at: symbols[cell] for at, cell in enumerate(dark_cells(drawing)) if cell in symbols}
    stated = (
        top or top_in(words, names) or drawing.top or top_labelled(*drawing.neighbours(), names)
    )
    top = _checked_top(places, listed, stated)
    pieces = _pieces(places, top, grid)
    if fault := _impossibility(pieces, grid):
        square, cause, say = fault
        if not (stated or listed or _impossibility(_pieces(places, top.opponent, grid), grid)):
            cause += f"; {_top_hint(top.opponent)}"
        row = grid.coordinates(square if top is Side.BLACK else grid.opposite(square))[0]
        raise DiagramError(cause, drawing.rows[row].line, say)
    turn = turn or turn_in(words, names, variant)
    check_turn(turn, notes, variant, names)
    position = Position.from_pieces(pieces, turn, variant)
    return Diagram(position, tuple(note for _, note in drawing.notes), turn, top)


def _is_chart(drawing: Drawing, pieces: int) -> bool:
    """Whether the symbols fill the grid, or grow from one side as bars or ratings do."""
    rows = ["".join(row.cells) for row in drawing.rows]
    if pieces > 2 * drawing.grid.army + 2:
        return True
    if drawing.stagger() or not (bar := "".join(rows).lstrip("".join(EMPTY))[:1]) or bar.isalpha():
        return False
    rests = [row.lstrip(bar) for row in rows]
    grown = sum(row.startswith(bar) for row in rows)
    return grown >= 4 and len(set("".join(rests)) - {bar}) <= 1 and bar not in "".join(rests)


def _words(notes: Captions) -> str:
    return in_english("\n".join([note for _, note in notes]))


def _is_row(note: str) -> bool:
    return len(note) >= 4 and KNOWN.issuperset("".join(note.split()))


def _names(symbols: Mapping[str, Piece], words: str) -> Mapping[str, Side]:
    """What the caption calls the sides. Where red plays black, it means the colours drawn."""
    red = symbols.get("r")
    if red and "b" in symbols and "red" in words and "white" not in words:
        return {**NAMES, "red": red.side, "black": red.side.opponent}
    return {**NAMES, "red": red.side} if red else NAMES


def _pieces(places: Mapping[int, Piece], top: Side, grid: Grid) -> dict[int, Piece]:
    return {square_drawn(place, top, grid): piece for place, piece in places.items()}


def _checked_top(places: Mapping[int, Piece], listed: PieceList, stated: Side | None) -> Side:
    """The side on top, with which the drawing must match the caption's list."""
    if listed.fault:
        raise listed.fault
    top = stated or Side.BLACK
    wrong = listed.differences(_pieces(places, top, listed.grid))
    if not wrong:
        return top
    wrong_if_turned = listed.differences(_pieces(places, top.opponent, listed.grid))
    if not stated and not wrong_if_turned:
        return top.opponent
    if not stated and 2 * len(wrong_if_turned) < len(wrong):
        top = top.opponent  # The mistake is easier to find from the side that nearly matches.
    cause, line = listed.disagreement(_pieces(places, top, listed.grid))
    hint = "" if wrong_if_turned else f"; they would agree with {top.opponent} at the top"
    raise DiagramError(cause + hint, line)


def _impossibility(pieces: Mapping[int, Piece], grid: Grid) -> tuple[int, str, Phrase] | None:
    """A square whose piece cannot be there, and why."""
    for side, king_row in grid.king_row.items():
        army = [square for square, piece in pieces.items() if piece.side is side]
        if len(army) > grid.army:
            cause = f"{side} has {len(army)} pieces; a side has at most {grid.army}"
            say = phrase("error.too-many", side=side, count=len(army), most=grid.army)
            return army[grid.army], cause, say
        for square in army:
            if square in king_row and not pieces[square].king:
                name = grid.name(square)
                cause = f"the {side} man on {name} would be a king, as it is on its king row"
                return square, cause, phrase("error.uncrowned", square=name)
    return None


def _top_hint(side: Side) -> str:
    return f"if {side} is at the top, say so in the caption, or add `top: {side.value}`"
