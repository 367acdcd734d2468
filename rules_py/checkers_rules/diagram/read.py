"""Decides whether a drawing is American checkers, and which position it shows."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..errors import CheckersError, check_type, checked_list, quoted
from ..moves import Piece
from ..phrases import Phrase, phrase
from ..position import Position
from ..sides import Side, check_side
from ..squares import GRID, KING_ROW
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
from .faults import MIRRORED, dark_cells, light_faults, shape_faults, stray_faults
from .glossary import in_english
from .grid import Captions, Grid, find_grid
from .key import read_key
from .margins import gutters_of
from .model import Diagram, DiagramError, square_drawn
from .piece_list import PieceList, read_piece_list
from .rows import is_number
from .symbols import CHESS, EMPTY, KNOWN, PIECES, WHITE_PIECES, Symbols, legend, named_letters

_MOST_LINES = 40  # A boxed, labelled board takes 19. Far more is a text with a board in it.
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
) -> Diagram | None:
    """The diagram in `text`, or None if it holds something else.

    A near miss raises `DiagramError`; so does any board that cannot be read, if one is `expected`.
    `letters` has a side's symbols as `read_letters` takes them, and `top` the side drawn on top.
    `captions` are read as the text's own caption is, and each comes after its line's number.
    A `turn` that is given must not be denied by them.
    """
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
    diagram = _read(lines, expected, named, top, captions, turn)
    if diagram is None:
        _refuse_neighbours(lines)
    return diagram


def _refuse_neighbours(lines: list[str]) -> None:
    """Raise `DiagramError` if the lines hold a board with another beside it."""
    rows = {n: line.expandtabs() for n, line in enumerate(lines) if _WIDE_ROW.fullmatch(line)}
    if not 8 <= len(rows) <= _MOST_LINES or is_code("\n".join(lines)):
        return
    for at in gutters_of([*rows.values()]):
        left = [row[:at] for row in rows.values()]
        right = "".join(row[at:] for row in rows.values())
        grid = find_grid(left, Symbols())
        # Four columns that are not staggered may be half of any other game's board.
        laid_out = grid and len(grid.rows) == 8 and (grid.width == 8 or grid.stagger() > 0)
        if laid_out and not PIECES.isdisjoint(right) and _is_board(left):
            cause = "these diagrams stand side by side; give each a fence of its own"
            raise DiagramError(cause, min(rows))


def _is_board(lines: list[str]) -> bool:
    try:
        return _read(lines, False, {}, None, [], None) is not None
    except DiagramError:  # a near miss
        return True


def _read(
    lines: list[str],
    expected: bool,
    named: Mapping[Side, str],
    top: Side | None,
    captions: Captions,
    turn: Side | None,
) -> Diagram | None:
    grid = find_grid(lines, Symbols("".join(named.values())))
    if not grid:
        return None
    if not expected and (
        grid.width not in (4, 8)
        or not 6 <= len(grid.rows) <= 10
        or is_code("\n".join([note for _, note in grid.notes]))
    ):
        return None
    cells = [cell for row in grid.rows for cell in row.cells]
    if sum(map(is_number, set(cells))) > 16 and PIECES.isdisjoint(cells):
        foreign = not expected and names_another_game(_words(grid.notes))
        return None if foreign else read_key(grid, expected=expected, top=top)
    return _read_board(grid, [*captions, *grid.notes], named, expected, top, turn)


def check_captions(position: Position, captions: Captions) -> None:
    """Raise `DiagramError` if a list of pieces in `captions` is not true of `position`."""
    pieces = position.pieces()
    counts = {side: sum(piece.side is side for piece in pieces.values()) for side in Side}
    listed = read_piece_list(captions, NAMES, counts)
    if listed.fault:
        raise listed.fault
    if listed.differences(pieces):
        raise DiagramError(*listed.disagreement(pieces))


def check_turn(turn: Side | None, captions: Captions, names: Mapping[str, Side] = NAMES) -> None:
    """Raise `DiagramError` if `captions` give the move to the other side."""
    if turn and denies_turn(_words(captions), turn, names):
        lines = (line for line, note in captions if denies_turn(in_english(note), turn, names))
        cause = f"the caption gives the move to {turn.opponent}, but it is {turn}'s turn"
        raise DiagramError(cause, next(lines, captions[-1][0]))


def _numbered(captions: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    pairs = checked_list("captions", captions, tuple | list, "pairs of a line's number and text")
    for pair in pairs:
        if len(pair) != 2 or not (isinstance(pair[0], int) and isinstance(pair[1], str)):
            raise CheckersError(f"a caption is a line's number and text, not {quoted(pair)}")
    return pairs


def _read_board(
    grid: Grid,
    notes: Captions,
    named: Mapping[Side, str],
    expected: bool,
    top: Side | None,
    turn: Side | None,
) -> Diagram | None:
    cells = [cell for row in grid.rows for cell in row.cells]
    symbols = legend(cells, named)
    armies = [symbols[cell].side for cell in cells if cell in symbols]
    words = _words(notes)
    names = _names(symbols, words)
    listed = read_piece_list(notes, names, {side: armies.count(side) for side in Side})
    faults = shape_faults(grid) + stray_faults(grid, symbols)
    light, stagger = light_faults(grid, symbols), grid.stagger()

    drawn = set(cells)
    if not named and drawn & set("rR") and drawn & set("bB") and not drawn & WHITE_PIECES:
        refusal = _RED_AGAINST_BLACK if drawn.isdisjoint(CHESS) else None
    else:
        refusal = MIRRORED if stagger < 0 or (light and len(light) == len(armies)) else None
    if not expected:
        # Without White's letters, b and r could as well be bishops and rooks.
        clear = (
            stagger
            or listed
            or names_checkers(words)
            or (Side.WHITE in armies and (Side.BLACK in armies or not (faults or light)))
            or (grid.flattened and grid.width == 4 and not faults)
            or (len(armies) > 4 and not (faults or light))
        )
        near = len(faults + light) <= (3 if listed else 1) and 2 * len(light) < len(armies)
        if not listed and (abs(len(grid.rows) - 8) > 1 or names_another_game(words)):
            return None
        # Unspaced rows of four, such as `rw--`, are file permissions more often than squares.
        cramped = grid.width == 4 and all(len(row.text.split()) == 1 for row in grid.rows)
        if not listed and (_is_chart(grid, len(armies)) or (cramped and not stagger)):
            return None
        # A drawing that we must refuse counts as checkers only if its caption says so.
        claimed = listed or (refusal == MIRRORED and not faults and turn_in(words, names))
        if not (claimed and not names_another_board(words) if refusal else clear and near):
            return None
    more = [line for line, note in grid.notes if _is_row(note)]
    if len(more) >= 4:
        raise DiagramError("this is a second diagram; give each one a fence of its own", more[0])
    if refusal:
        raise DiagramError(refusal, grid.rows[0].line)
    if faults or light:
        raise (faults + light)[0]

    places = {at: symbols[cell] for at, cell in enumerate(dark_cells(grid)) if cell in symbols}
    stated = top or top_in(words, names) or grid.top or top_labelled(*grid.neighbours(), names)
    top = _checked_top(places, listed, stated)
    pieces = _pieces(places, top)
    if fault := _impossibility(pieces):
        square, cause, say = fault
        if not (stated or listed or _impossibility(_pieces(places, top.opponent))):
            cause += f"; {_top_hint(top.opponent)}"
        row = (square - 1 if top is Side.BLACK else 32 - square) // 4
        raise DiagramError(cause, grid.rows[row].line, say)
    turn = turn or turn_in(words, names)
    check_turn(turn, notes, names)
    position = Position.from_pieces(pieces, turn or Side.BLACK)
    return Diagram(position, tuple(note for _, note in grid.notes), turn, top)


def _is_chart(grid: Grid, pieces: int) -> bool:
    """Whether the symbols fill the grid, or grow from one side as bars or ratings do."""
    rows = ["".join(row.cells) for row in grid.rows]
    if pieces > 2 * GRID.army + 2:
        return True
    if grid.stagger() or not (bar := "".join(rows).lstrip("".join(EMPTY))[:1]) or bar.isalpha():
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


def _pieces(places: Mapping[int, Piece], top: Side) -> dict[int, Piece]:
    return {square_drawn(place, top): piece for place, piece in places.items()}


def _checked_top(places: Mapping[int, Piece], listed: PieceList, stated: Side | None) -> Side:
    """The side on top, with which the drawing must match the caption's list."""
    if listed.fault:
        raise listed.fault
    top = stated or Side.BLACK
    wrong = listed.differences(_pieces(places, top))
    if not wrong:
        return top
    wrong_if_turned = listed.differences(_pieces(places, top.opponent))
    if not stated and not wrong_if_turned:
        return top.opponent
    if not stated and 2 * len(wrong_if_turned) < len(wrong):
        top = top.opponent  # The mistake is easier to find from the side that nearly matches.
    cause, line = listed.disagreement(_pieces(places, top))
    hint = "" if wrong_if_turned else f"; they would agree with {top.opponent} at the top"
    raise DiagramError(cause + hint, line)


def _impossibility(pieces: Mapping[int, Piece]) -> tuple[int, str, Phrase] | None:
    """A square whose piece cannot be there, and why."""
    for side, king_row in KING_ROW.items():
        army = [square for square, piece in pieces.items() if piece.side is side]
        if len(army) > GRID.army:
            cause = f"{side} has {len(army)} pieces; a side has at most {GRID.army}"
            return army[GRID.army], cause, phrase("error.too-many", side=side, count=len(army))
        for square in army:
            if square in king_row and not pieces[square].king:
                cause = f"the {side} man on {square} would be a king, as it is on its king row"
                return square, cause, phrase("error.uncrowned", square=square)
    return None


def _top_hint(side: Side) -> str:
    return f"if {side} is at the top, say so in the caption, or add `top: {side.value}`"
