"""Plays written lines on a board, to grow the tree of those moves that are legal."""

import re
from collections.abc import Sequence

from ..errors import FenError, clipped
from ..illegal import either
from ..moves import Move
from ..notation import is_open, not_a_move
from ..phrases import phrase
from ..position import Position
from ..variants import Variant
from .draft import DraftFault, Line, WrittenMove, whole_moves
from .record import Node, plies_before
from .routes import fitting, reach, resolve
from .tokens import SHOW_BRACES

_ALTERNATIVE = re.compile(r"\s*or\s+(?:[0-9]|[a-h]\S?[a-h]?[1-8])", re.IGNORECASE)
_NUMBER = re.compile(r"\D*([0-9]{1,3})(?:\D*(\.\.|…))?\D*")  # A longer one is a year.


def replay(node: Node, line: Line, faults: list[DraftFault]) -> None:
    """Add a line and its variations under `node`. Each stops at its first fault."""
    variant = node.position.variant
    plies = whole_moves(line.plies, variant)
    settled: list[list[Move]] = []
    for index, ply in enumerate(plies):
        position = node.position
        if not (node.move or node.children):
            node.counted = _counted(position, plies[index : index + 2])
        if ply.squares:
            moves = settled.pop() if settled else fitting(position, ply.squares)
            if len(moves) > 1:
                settled = resolve(position, plies, index)[::-1]
                moves = settled.pop()
            if len(moves) != 1:
                faults.append(_refusal(position, ply, moves))
                return
            child = Node(moves[0], position.play(moves[0]))
        else:
            try:
                child = Node(None, set_up(ply.text, plies[index + 1 : index + 2], variant))
            except FenError as error:
                faults.append(DraftFault(ply.offset, None, str(error), error.say))
                return
        if not index:
            child.intro = joined(line.intro)
        if ply.comments or ply.asides:
            child.comment = joined([*(ply.comments or ()), *(ply.asides or ())])
        if ply.pointers:
            for pointer in ply.pointers:
                pointer.place = node, child
        if ply.nags:
            child.nags = tuple(ply.nags)
        child.annotation, child.line = ply.annotation, ply.line
        node.children.append(child)
        for variation in ply.variations or ():
            _branch(node, child, variation, faults)
        node = child


def _counted(start: Position, opening: Sequence[WrittenMove]) -> int:
    """How many plies the numbers of a line's first moves leave out."""
    for index, ply in enumerate(opening):
        number = _NUMBER.fullmatch(ply.number)
        if number and opening[0].squares:
            return max(0, 2 * (int(number[1]) - 1) + bool(number[2]) - index)
    return plies_before(start)


def _branch(node: Node, played: Node, variation: Line, faults: list[DraftFault]) -> None:
    """Add a variation. A sentence whose moves make none, such as a threat, is a comment."""
    found: list[DraftFault] = []
    count = len(node.children)
    replay(node, variation, found)
    misfit = len(node.children) == count and _ALTERNATIVE.match(variation.sentence)
    if found and variation.sentence and not misfit:
        del node.children[count:]
        played.comment = joined([played.comment, variation.sentence])
    else:
        faults += found


def set_up(fen: str, plies: Sequence[WrittenMove], variant: Variant) -> Position:
    """Read a FEN. If its turn is `?`, it belongs to the owner of the first piece to move."""
    position = Position.from_fen(fen, variant)
    if is_open(fen) and plies and plies[0].squares:
        if plies[0].squares[0] < 0:
            turns = position, position.with_turn(position.turn.opponent)
            return max(turns, key=lambda each: reach(each, list(plies)))
        piece = position.pieces().get(plies[0].squares[0])
        return position.with_turn(piece.side) if piece else position
    return position


def joined(comments: list[str]) -> str:
    """Comments as one text, without the line breaks of the file."""
    return " ".join(" ".join(comments).split()).translate(SHOW_BRACES)


def _refusal(position: Position, ply: WrittenMove, routes: list[Move]) -> DraftFault:
    shown = clipped("".join(ply.text.split()))
    if routes:
        options = " or ".join(map(str, routes))
        reason = f"ambiguous: it could be {options}, and no later move settles which"
        return DraftFault(
            ply.offset, shown, reason, phrase("error.ambiguous", move=shown, routes=routes)
        )
    grid, (origin, *landings) = position.variant.grid, ply.squares
    if origin < 0 and all(landings):
        legal = position.legal_moves()
        cause = f"{position.turn} can play {either(legal)}" if legal else "the game is over"
        say = phrase("error.illegal", move=shown, choices=legal)
    elif all(square in grid.squares for square in ply.squares):
        cause, say = position.why_illegal(ply.squares, shown)
        if shown[0].isdigit() == grid.lettered:
            cause += (
                f" ({shown} is read as {clipped(position.variant.written(ply.squares, False))})"
            )
    else:
        light = "it names a light square, and play is on the dark ones"
        cause = f"squares run from 1 to {len(grid.squares)}" if shown[0].isdigit() else light
        say = not_a_move(shown, grid)
    return DraftFault(ply.offset, shown, f"illegal: {cause}", say)
