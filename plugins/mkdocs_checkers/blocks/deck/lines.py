"""A few lines from the opening book, with which to practise a ballot."""

from checkers_rules import Position, Side
from checkers_rules.openings.book import book_moves
from checkers_rules.pdn import Node, Record, write_game
from checkers_rules.protocol.repertoires import pack_repertoire
from checkers_rules.teaching.repertoire import Repertoire

from ...html.tags import encode

_PLIES = 9
_REPLIES = 3, 2
"""How many moves the opponent has at its first choices. After those it has one."""
_MARGIN = 20  # A reply that is worse by more is not worth learning an answer to.


def book_lines(ballot: Position, side: Side) -> Record:
    """The best moves of `side` against the other's good ones, for as long as the book goes on."""

    def grow(node: Node, plies: int, replies: tuple[int, ...]) -> bool:
        """Whether `side` has a move below `node`, since a line ends with one."""
        valued, own = book_moves(node.position), node.position.turn is side
        good = [each.move for each in valued if valued[0].score - each.score <= _MARGIN]
        width = 1
        if not own and len(good) > 1 and replies:
            width, replies = replies[0], replies[1:]
        for move in good[:width] if plies else ():
            if not grow(node.add(move), plies - 1, replies) and not own:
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
