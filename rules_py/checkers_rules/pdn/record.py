"""A game as it was recorded: its tags, its tree of moves and its faults."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import takewhile
from typing import Any

from ..errors import CheckersError
from ..moves import Move
from ..notation import is_open, open_fen
from ..position import Position
from ..sides import Side
from ..variants import AMERICAN, Variant
from .results import UNFINISHED, result_of


class PdnError(CheckersError):
    """A fault in one game: its `line`, the `move` as written if one is to blame, and a `reason`."""

    fitting: tuple[Variant, ...] = ()
    """The other kinds of draughts that the game seems to be."""
    is_doubt = False
    """Whether it is advice that the game may have been read otherwise than it was meant."""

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
    plies the move numbers skip: 45 before `23...`. `line` is where a move was read, from 1, or
    else 0. Nodes compare by identity.
    """

    __slots__ = (
        "annotation",
        "children",
        "comment",
        "counted",
        "intro",
        "line",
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
        self.counted = self.line = 0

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


def plies_before(start: Position) -> int:
    """The plies that unnumbered moves skip: one if they open with `1...`."""
    return int(start.variant.numbers_first_side and start.turn is not start.variant.first)


class Record:
    """One game, starting on `line`. The tree under `root` holds only legal moves.

    `start` is None if the setup is unreadable or is of another game. The root then holds an empty
    board of the `variant`, and `errors` says why. `result` is one of the variant's `scores`, or
    `*`. `advice` tells of what is doubtful but was read, such as two results that differ.
    """

    __slots__ = ("advice", "errors", "line", "result", "root", "start", "tags")

    def __init__(
        self,
        start: Position | None,
        tags: Mapping[str, str] | None = None,
        variant: Variant = AMERICAN,
    ) -> None:
        self.start = start
        self.tags = dict(tags or {})
        self.root = Node(None, start or Position.from_pieces({}, variant=variant))
        self.root.counted = plies_before(self.root.position)
        self.errors: list[PdnError] = []
        self.advice: list[PdnError] = []
        self.line = 1
        self.result = result_of(self.tags.get("Result", ""), self.variant)

    @classmethod
    def from_moves(
        cls, start: Position, moves: Iterable[Move | str], tags: Mapping[str, str] | None = None
    ) -> Record:
        """Record a line of play. A bad move raises what `Position.play` raises."""
        record = cls(start, tags)
        reduce(Node.add, moves, record.root)
        return record

    @property
    def variant(self) -> Variant:
        """The kind of draughts."""
        return self.root.position.variant

    @property
    def turn(self) -> Side | None:
        """Who moves first. A `?` in the FEN tag leaves that open until there is a move."""
        unknown = is_open(self.tags.get("FEN", "")) and not self.root.children
        return None if unknown else self.root.position.turn

    @property
    def fen(self) -> str:
        """The root's `Position.key`, with `?` for an open turn."""
        fen = self.root.position.key()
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

    def _repr_svg_(self) -> str | None:
        """A notebook shows where the main line ends, or only text if the setup is unreadable."""
        return self.root.onward()[-1].position._repr_svg_() if self.start else None

    def __repr__(self) -> str:
        return f"<Record at line {self.line}: {len(self.mainline())} plies, {self.result}>"
