"""A few lines from the opening book, with which to practise a ballot."""

from operator import attrgetter

from checkers_rules import Position, Side
from checkers_rules.openings.book import book_moves
from checkers_rules.pdn import Node, Record, write_game
from checkers_rules.protocol.repertoires import pack_repertoire
from checkers_rules.teaching.repertoire import Repertoire

from ...html.tags import encode

_PLIES = 10
_REPLIES = 3, 2
"""How many moves the opponent has at its first choices. After those it has one."""
_MARGIN = 20  # A reply that is worse by more is not worth learning an answer to.


def book_lines(ballot: Position, side: Side) -> Record:
    """The book's favourite moves for `side` against the other's good ones, while the book lasts."""

    def grow(node: Node, plies: int, replies: tuple[int, ...]) -> bool:
        """Whether `side` has a move below `node`, since a line ends with one."""
        if not (valued := book_moves(node.position) if plies else []):
            return False
        if node.position.turn is side:
            grow(node.add(max(valued, key=attrgetter("share")).move), plies - 1, replies)
            return True
        good = [each.move for each in valued if valued[0].score - each.score <= _MARGIN]
        most, *later = replies if replies and len(good) > 1 else (1, *replies)
        for move in good:
            if len(node.children) < most and not grow(node.add(move), plies - 1, tuple(later)):
                node.children.pop()
        return bool(node.children)

    record = Record(ballot)
    grow(record.root, _PLIES, _REPLIES)
    return record


def packed_lines(moves: tuple[str, ...]) -> str:
    """A ballot's lines for each side that the book has moves for, as JSON."""
    sides = {}
    for side in Side:
        record = book_lines(Position.start().after(moves), side)
        record.root.counted, record.tags["Event"] = len(moves), " ".join(moves)
        if record.root.children:
            lines = pack_repertoire(Repertoire([record], side))
            sides[side.value] = {"set": lines, "pdn": write_game(record)}
    return encode(sides)
