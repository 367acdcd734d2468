"""An author's solution: a tree of the solver's moves and the defences to them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from ..errors import CheckersError
from ..moves import Move
from ..pdn import Node, PdnError, Record, read_games, write_game
from ..position import Position
from ..sides import Side

MOST_DEFENCES = 24
MOST_MOVES = 1_000

Line = tuple[Move, ...]


class Solution:
    """The tree under `root`, without the tries of `side`: its variations that are marked `?`."""

    def __init__(self, root: Node, side: Side) -> None:
        self.root, self.side = root, side
        self.nodes: list[tuple[Line, Node]] = []
        """Each node with the moves that lead to it, the main line first."""
        defences: list[Line] = [()]
        waiting: list[tuple[Line, Node, bool]] = [((), root, False)]
        while waiting:
            line, node, other_defence = waiting.pop()
            self.nodes.append((line, node))
            if len(self.nodes) > MOST_MOVES + 1:
                raise CheckersError(f"it is over the limit of {MOST_MOVES:,} moves")
            defences += [line] * other_defence
            for number, (move, child) in reversed([*enumerate(self.choices(node).items())]):
                branches = number > 0 and node.position.turn is not side
                waiting.append(((*line, move), child, branches))
        self.defences = defences[:MOST_DEFENCES]
        """The moves that lead into each defence. The main line comes first, and needs none."""
        self._places = {node.position: node for _, node in reversed(self.nodes)}

    def choices(self, node: Node | None) -> dict[Move, Node]:
        """The author's moves from `node`."""
        choices: dict[Move, Node] = {}
        for child in node.children if node else ():
            is_try = choices and child.position.turn is not self.side and _marked_bad(child)
            if child.move and not is_try:
                choices.setdefault(child.move, child)
        return choices

    def place(self, played: Sequence[Move]) -> Node | None:
        """Where `played` leads, even by another order of moves. None if it leaves the tree."""
        position = self.root.position
        node: Node | None = self.root
        for move in played:
            position = position.play(move)
            node = self.choices(node).get(move) or self._places.get(position)
        return node if self.root.children else None

    def next(self, played: Sequence[Move], defence: int) -> Move | None:
        """The author's move after `played`, on the way into the `defence` of that number."""
        route = self.defences[defence % len(self.defences)]
        if len(route) > len(played) and route[: len(played)] == tuple(played):
            return route[len(played)]
        return next(iter(self.choices(self.place(played))), None)

    def rest(self, played: Sequence[Move]) -> list[Move]:
        """The author's main line after `played`."""
        return node.moves() if (node := self.place(played)) else []


@lru_cache(maxsize=64)
def read_solution(start: Position, side: Side, text: str) -> Solution:
    """Raises `PdnError`, whose line counts from the first of `text`."""
    record, *others = read_games(f'[FEN "{start.key()}"] {text}')
    if record.errors:
        raise record.errors[0]
    if others:
        raise PdnError(others[0].line, None, "it goes on after a result; put variations in ( )")
    if record.start != start or (text and not record.mainline()):
        raise PdnError(1, None, "give moves from the position, such as 1. 22-18 10-14")
    return Solution(record.root, side)


def write_solution(node: Node) -> str:
    """The moves below `node`, with their variations and comments, on one line."""
    if not node.children:
        return ""
    record = Record(node.position)
    record.root.children = node.children
    return " ".join(write_game(record).partition("\n\n")[2].split()).removesuffix(" *")


def start_of_problem(root: Node, winner: Side | None) -> Node:
    """Where a whole game becomes a problem.

    That is after the loser's last move marked `?`, or else where its longest run of forced captures
    is set off. In a draw, either side may be the loser.
    """
    nodes = root.onward()[: len(root.moves()) + 1]
    turns = [n for n, node in enumerate(nodes[:-1]) if winner in (None, node.position.turn)]
    if marked := [n for n in turns if _marked_bad(nodes[n])]:
        return nodes[marked[-1]]

    def gives_a_piece(n: int) -> bool:
        return any(node.move and node.move.captures for node in nodes[n + 2 : n + 3])

    runs = [
        list(run)
        for parity in (0, 1)
        for giving, run in groupby((n for n in turns if n % 2 == parity), gives_a_piece)
        if giving
    ]
    return nodes[max(runs, key=lambda run: (len(run), run[0]), default=[0])[0]]


def _marked_bad(node: Node) -> bool:
    return node.annotation in ("?", "??")
