"""Plays written lines on a board, to grow the tree of those moves that are legal."""

import re
from collections.abc import Sequence

from ..errors import FenError, clipped
from ..moves import Move
from ..notation import fen_fields
from ..phrases import phrase
from ..position import Position
from ..squares import SQUARES
from .draft import DraftFault, Line, WrittenMove, whole_moves
from .record import Node
from .routes import resolve
from .tokens import SHOW_BRACES

_ALTERNATIVE = re.compile(r"\s*or\s+[0-9]", re.IGNORECASE)
_NUMBER = re.compile(r"\D*([0-9]{1,3})(?:\D*(\.\.|…))?\D*")  # A longer one is a year.


def replay(node: Node, line: Line, faults: list[DraftFault]) -> None:
    """Add a line and its variations under `node`. Each stops at its first fault."""
    plies = whole_moves(line.plies)
    settled: list[list[Move]] = []
    for index, ply in enumerate(plies):
        position = node.position
        if not (node.move or node.children):
            node.counted = _counted(plies[index : index + 2])
        if ply.squares:
            moves = settled.pop() if settled else _fitting(position, ply.squares)
            if len(moves) > 1:
                settled = resolve(position, plies, index)[::-1]
                moves = settled.pop()
            if len(moves) != 1:
                faults.append(_refusal(position, ply, moves))
                return
            child = Node(moves[0], position.play(moves[0]))
        else:
            try:
                child = Node(None, set_up(ply.text, plies[index + 1 : index + 2]))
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
        child.annotation = ply.annotation
        node.children.append(child)
        for variation in ply.variations or ():
            _branch(node, child, variation, faults)
        node = child


def _counted(opening: Sequence[WrittenMove]) -> int:
    """How many plies the numbers of a line's first moves leave out."""
    for index, ply in enumerate(opening):
        number = _NUMBER.fullmatch(ply.number)
        if number and opening[0].squares:
            return max(0, 2 * (int(number[1]) - 1) + bool(number[2]) - index)
    return 0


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


def set_up(fen: str, plies: Sequence[WrittenMove]) -> Position:
    """Read a FEN. If its turn is `?`, it belongs to the owner of the first piece to move."""
    position = Position.from_fen(fen)
    if fen_fields(fen)[0] == "?" and plies and plies[0].squares:
        piece = position.pieces().get(plies[0].squares[0])
        return position.with_turn(piece.side) if piece else position
    return position


def joined(comments: list[str]) -> str:
    """Comments as one text, without the line breaks of the file."""
    return " ".join(" ".join(comments).split()).translate(SHOW_BRACES)


def _fitting(position: Position, squares: tuple[int, ...]) -> list[Move]:
    # Nearly every move is written in full, and this loop is the cheapest way to find it.
    for move in position.legal_moves():
        if move.path == squares:
            return [move]
    return position.moves_through(squares)


def _refusal(position: Position, ply: WrittenMove, routes: list[Move]) -> DraftFault:
    shown = clipped("".join(ply.text.split()))
    if routes:
        options = " or ".join(map(str, routes))
        reason = f"ambiguous: it could be {options}, and no later move settles which"
        return DraftFault(
            ply.offset, shown, reason, phrase("error.ambiguous", move=shown, routes=routes)
        )
    if all(square in SQUARES for square in ply.squares):
        cause, say = position.why_illegal(ply.squares, shown)
        if not shown[0].isdigit():
            cause += f" ({shown} is read as {clipped('-'.join(map(str, ply.squares)))})"
    else:
        light = "it names a light square, and play is on the dark ones"
        cause = "squares run from 1 to 32" if shown[0].isdigit() else light
        say = phrase("error.not-a-move", text=shown)
    return DraftFault(ply.offset, shown, f"illegal: {cause}", say)
