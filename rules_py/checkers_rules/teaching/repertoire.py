"""Opening lines for one side to learn by heart, merged from any number of games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..errors import CheckersError
from ..moves import Move
from ..pdn import Node, Record
from ..pdn.signs import MARKS
from ..position import Position
from ..sides import Side

MOST_POSITIONS = 5_000
_PRIME = 0xF1357AEA2E83  # A remainder serves as a hash, since readers download no `hashlib`.
_BAD_SIGNS = {MARKS["?"], MARKS["??"], MARKS["?!"]}


def card_key(position: Position) -> str:
    """The ID of a position's card. Readers' attempts are kept under it, so it must never change."""
    return f"{int.from_bytes(position.key().encode()) % _PRIME:012x}"


class Branch(NamedTuple):
    """A move from a position, with a node for each time that the games give it."""

    before: Position
    move: Move
    nodes: list[Node]

    @property
    def after(self) -> Position:
        return self.nodes[0].position

    @property
    def bad_mark(self) -> str:
        """`?`, `??` or `?!`, if it has such a mark anywhere."""
        given = ((MARKS.get(node.annotation), *node.nags) for node in self.nodes)
        signs = _BAD_SIGNS.intersection(sign for each in given for sign in each)
        return next((mark for mark, sign in MARKS.items() if sign in signs), "")

    @property
    def mark(self) -> str:
        return self.bad_mark or next(filter(None, (node.annotation for node in self.nodes)), "")


class Repertoire:
    """The lines of `records`, for a reader who plays `side`.

    `branches` has the moves from each position that the lines reach, in the order of reading. What
    follows a move that the reader is to avoid is no part of them. `way_in` has the branch by which
    each position is first reached, and `starts` the others, so together they make a tree.
    """

    def __init__(self, records: Iterable[Record], side: Side) -> None:
        self.side = side
        self.branches: dict[Position, list[Branch]] = {}
        self.way_in: dict[Position, Branch] = {}
        self.starts: list[Position] = []
        self.setups: dict[Position, list[Node]] = {}
        """The nodes at which games start, by their position."""
        self.counted: dict[Position, int] = {}
        """How many plies the move numbers have counted at each position."""
        self._written: dict[Position, dict[Move, Branch]] = {}
        for record in records:
            self._merge(record.root)
        if len({start.variant for start in self.setups}) > 1:
            cause = "these lines are of different games; give each game a block of its own"
            raise CheckersError(cause)
        # A game that starts inside another's line goes on from there, whichever is written first.
        inside = {each.after for moves in self._written.values() for each in moves.values()}
        for start in sorted(self.setups, key=inside.__contains__):
            if start in self._written and start not in self.branches:
                self._follow(start)
        if not self.cards:
            cause = f"the lines hold no move for {side} to learn"
            raise CheckersError(cause).saying("lines.none", side=side)

    @property
    def cards(self) -> list[Position]:
        """The positions in which the reader has a move to know."""
        return [at for at in self.branches if at.turn is self.side and self.played(at)]

    def avoids(self, branch: Branch) -> bool:
        """Whether the reader is not to play it. The opponent's bad moves are there to be met."""
        return branch.before.turn is self.side and bool(branch.bad_mark)

    def played(self, position: Position) -> list[Branch]:
        return [branch for branch in self.branches[position] if not self.avoids(branch)]

    def joins(self, branch: Branch) -> bool:
        """Whether it transposes or repeats, so that what follows stands elsewhere in the tree."""
        return not self.avoids(branch) and self.way_in.get(branch.after) is not branch

    def notes_on(self, branch: Branch) -> list[Node]:
        """The nodes whose comments go with a move: its own, and those of games that start there."""
        inside = self.way_in.get(branch.after) is branch
        return branch.nodes + (self.setups.get(branch.after, []) if inside else [])

    def route(self, position: Position) -> list[Branch]:
        """The moves by which the tree reaches a position."""
        route = []
        while branch := self.way_in.get(position):
            route.append(branch)
            position = branch.before
        return route[::-1]

    def walk(self) -> Iterator[Branch]:
        """Every branch, with each line followed to its end before the next."""
        waiting = [branch for start in self.starts for branch in self.branches[start]][::-1]
        while waiting:
            yield (branch := waiting.pop())
            if self.way_in.get(branch.after) is branch:
                waiting += self.branches[branch.after][::-1]

    def _merge(self, root: Node) -> None:
        waiting = [(root, root.position)]
        while waiting:
            node, before = waiting.pop()
            if node.move:
                moves = self._written.setdefault(before, {})
                moves.setdefault(node.move, Branch(before, node.move, [])).nodes.append(node)
            else:
                self.setups.setdefault(node.position, []).append(node)
            if len(self._written) > MOST_POSITIONS:
                cause = f"the lines have moves from more than {MOST_POSITIONS:,} positions"
                error = CheckersError(f"{cause}; divide them among several blocks")
                raise error.saying("lines.too-many", most=MOST_POSITIONS)
            waiting += [(child, node.position) for child in reversed(node.children)]

    def _follow(self, start: Position) -> None:
        self.starts.append(start)
        self.counted[start] = self.setups[start][0].counted
        waiting: list[tuple[Position, Branch | None]] = [(start, None)]
        while waiting:
            position, way_in = waiting.pop()
            if position in self.branches:
                continue
            if way_in:
                self.way_in[position] = way_in
                self.counted[position] = self.counted[way_in.before] + 1
            self.branches[position] = list(self._written.get(position, {}).values())
            waiting += [(branch.after, branch) for branch in reversed(self.played(position))]
