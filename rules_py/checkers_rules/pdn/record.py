"""A game as it was recorded: its tags, its tree of moves and its faults."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import takewhile
from typing import Any

from ..errors import CheckersError
from ..moves import Move
from ..notation import DASH, is_open, open_fen
from ..position import Position
from ..sides import Side

UNFINISHED = "*"
BOTH_LOST = "0-0"
"""A double forfeit, which only the Result tag keeps: no game on the board ends so."""
_DRAWN = "1/2-1/2"
# Other federations give two points for a win.
_RESULTS = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1"}
_RESULTS |= dict.fromkeys([_DRAWN, "1-1", "½-½", "1/2", "½", "0.5-0.5"], _DRAWN)


def result_of(text: str) -> str:
    """A written result in its standard form, or `*` if it gives none."""
    return _RESULTS.get(plain_result(text), UNFINISHED)


def plain_result(text: str) -> str:
    """A written result without its spaces, and with a plain dash."""
    return re.sub(DASH, "-", "".join(text.split()))


class PdnError(CheckersError):
    """A fault in one game: its `line`, the `move` as written if one is to blame, and a `reason`."""

    def __init__(self, line: int, move: str | None, reason: str) -> None:
        super().__init__(line, move, reason)
        self.line = line
        self.move = move
        self.reason = reason

    @property
    def cause(self) -> str:
        """The move and the reason, without the line."""
        return f"{self.move} is {self.reason}" if self.move else self.reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class Node:
    """A move, the position after it, and what may follow, with the main line first.

    `move` is None at the root, and where a `/FEN "..."/` sets up a new position. `comment`
    follows the move and `intro` opens a variation. `annotation` is a mark such as `!?`;
    `nags` holds the numbers of any other `$n` marks. Where there is no move, `counted` is how many
    plies the move numbers skip: 45 before `23...`. Nodes compare by identity.
    """

    __slots__ = (
        "annotation",
        "children",
        "comment",
        "counted",
        "intro",
        "move",
        "nags",
        "position",
    )

    def __init__(self, move: Move | None, position: Position) -> None:
        self.move = move
        self.position = position
        self.children: list[Node] = []
        self.comment = self.intro = self.annotation = ""
        self.nags: tuple[int, ...] = ()
        self.counted = 0

    def add(self, move: Move | str) -> Node:
        """A new last child. A bad move raises what `Position.play` raises."""
        move = move if isinstance(move, Move) else self.position.parse_move(move)
        self.children.append(child := Node(move, self.position.play(move)))
        return child

    def onward(self) -> list[Node]:
        """This node, and those of the main line after it."""
        nodes = [self]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes

    def moves(self) -> list[Move]:
        """The main line's moves after this node, up to any new setup."""
        return list(filter(None, takewhile(bool, [node.move for node in self.onward()[1:]])))

    def __repr__(self) -> str:
        return f"<Node {self.move or self.position}>"

    def __reduce__(self) -> tuple[object, ...]:
        # As a flat list, because `pickle` and `deepcopy` would recurse once for each ply.
        nodes = [(self, -1)]
        for index, (node, _) in enumerate(nodes):
            nodes += [(child, index) for child in node.children]
        names = [name for name in self.__slots__ if name != "children"]
        return _tree, ([(up, {name: getattr(node, name) for name in names}) for node, up in nodes],)


def _tree(rows: list[tuple[int, dict[str, Any]]]) -> Node:
    """The root of the nodes in `rows`, each of which has its parent's index and its own fields."""
    nodes: list[Node] = []
    for parent, fields in rows:
        nodes.append(Node(fields["move"], fields["position"]))
        for name, value in fields.items():
            setattr(nodes[-1], name, value)
        if parent >= 0:
            nodes[parent].children.append(nodes[-1])
    return nodes[0]


def _copy(node: Node) -> Node:
    """A copy that has the same children, in a list of its own."""
    copy = Node(node.move, node.position)
    for name in Node.__slots__:
        setattr(copy, name, getattr(node, name))
    copy.children = [*node.children]
    return copy


class Record:
    """One game, starting on `line`. The tree under `root` holds only legal moves.

    `start` is None if the setup is unreadable or the game is not American checkers. The root
    then holds an empty board, and `errors` says why. `result` is `1-0` (Black won), `0-1`,
    `1/2-1/2` or `*`. `advice` names the note letters of a game that has no notes.
    """

    __slots__ = ("advice", "errors", "line", "result", "root", "start", "tags")

    def __init__(self, start: Position | None, tags: Mapping[str, str] | None = None) -> None:
        self.start = start
        self.tags = dict(tags or {})
        self.root = Node(None, start or Position.from_pieces({}))
        self.errors: list[PdnError] = []
        self.advice: list[PdnError] = []
        self.line = 1
        self.result = result_of(self.tags.get("Result", ""))

    @classmethod
    def from_moves(
        cls, start: Position, moves: Iterable[Move | str], tags: Mapping[str, str] | None = None
    ) -> Record:
        """Record a line of play. A bad move raises what `Position.play` raises."""
        record = cls(start, tags)
        reduce(Node.add, moves, record.root)
        return record

    @property
    def turn(self) -> Side | None:
        """Who moves first. A `?` in the FEN tag leaves that open until there is a move."""
        unknown = is_open(self.tags.get("FEN", "")) and not self.root.children
        return None if unknown else self.root.position.turn

    @property
    def fen(self) -> str:
        """That of the root, with `?` for an open turn."""
        fen = self.root.position.fen()
        return fen if self.turn else open_fen(fen)

    def mainline(self) -> list[Move]:
        """The moves that play from `start`, up to the first fault or new setup."""
        return self.root.moves()

    def continued(self, plies: int, sequel: Record) -> Record:
        """A new record of this one's first `plies`, and then the moves of `sequel`."""
        tags = {name: value for name, value in self.tags.items() if name != "Result"}
        whole = Record(self.start, tags | {n: v for n, v in sequel.tags.items() if n != "FEN"})
        whole.root = node = _copy(self.root)
        for _ in range(plies):
            node.children[0] = _copy(node.children[0])
            node = node.children[0]
        goes_on = not node.children
        node.children = list(map(_copy, sequel.root.children))
        if node.children:
            node.children[0].intro = sequel.root.comment
        whole.result = self.result if goes_on and sequel.result == UNFINISHED else sequel.result
        return whole

    def __repr__(self) -> str:
        return f"<Record at line {self.line}: {len(self.mainline())} plies, {self.result}>"
