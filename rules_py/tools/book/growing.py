"""Which position a book should look at next, and the work of looking."""

from collections.abc import Iterable, Iterator
from math import log, sqrt
from typing import NamedTuple

from checkers_rules import Move, Position, Side

from .graph import MARGIN, Graph, Node, Opinion
from .quick_games import Line, best_line
from .thinking import good_moves, likely_moves

NODES = 100_000
"""A search finishes the depth at which it passes this, and so takes about three times as many."""
MORE_NODES = {150: 4 * NODES, 600: 16 * NODES}
"""A position is searched again once so many lines have passed through it."""
OFTEN = 24
"""After so many visits, the opponent's position is searched too."""
CURIOSITY = {True: 0.07, False: 0.02}
_TRIES = 3
_SEEN = MARGIN + 4  # Moves just outside the margin may yet prove sound.


class Search(NamedTuple):
    position: Position
    nodes: int
    also: tuple[Move, ...] = ()

    def work(self) -> dict[Move, int]:
        return good_moves(self.position, self.nodes, _SEEN, self.also)

    def record(self, graph: Graph, scores: dict[Move, int]) -> None:
        graph.add_scores(graph[self.position], self.nodes, max(scores.values()) - _SEEN, scores)


class Forecast(NamedTuple):
    position: Position

    def work(self) -> dict[Move, float]:
        return likely_moves(self.position)

    def record(self, graph: Graph, likely: dict[Move, float]) -> None:
        graph.add_likely(graph[self.position], likely)


class Games(NamedTuple):
    position: Position
    side: Side
    guess: int

    def work(self) -> Line:
        return best_line(*self)

    def record(self, graph: Graph, line: Line) -> None:
        graph.add_line(graph[self.position], self.side, line)


Job = Search | Forecast | Games


def next_jobs(roots: Iterable[Node], playing: bool) -> Iterator[Job]:
    """For each root and side, the work at the end of the line that promises most.

    Unless it is `playing` more quick games, it only checks the lines that it has.
    """
    opinion = Opinion(hopeful=True)
    for root in roots:
        for side in Side:
            tries = (_descend(root, side, opinion, playing) for _ in range(_TRIES))
            if job := next(filter(None, tries), None):
                yield job


def _descend(node: Node, side: Side, opinion: Opinion, playing: bool) -> Job | None:
    while True:
        node.visits[side] += 1
        if not node.is_open:
            return None
        if playing and side not in node.tried and not node.nodes:
            return Games(node.position, side, node.guess)
        if search := _search_due(node, side, opinion):
            return search
        if node.position.turn is side:
            doubt = CURIOSITY[playing] * sqrt(log(node.visits[side] + 1))
            hopes = {to: opinion.hope(to, side) for to in opinion.sound(node).values()}
            worth = {to: hope + doubt / sqrt(to.visits[side] + 1) for to, hope in hopes.items()}
        elif node.likely:
            worth = {to: odds / (to.visits[side] + 1) for to, odds in opinion.replies(node).items()}
        else:
            return Forecast(node.position)
        node = max(worth, key=worth.__getitem__)


def _search_due(node: Node, side: Side, opinion: Opinion) -> Search | None:
    turn, visits = node.position.turn, sum(node.visits.values())
    wanted = NODES if turn is side or visits >= OFTEN else 0
    wanted = max([wanted, *(nodes for least, nodes in MORE_NODES.items() if visits >= least)])
    if wanted > node.nodes:
        return Search(node.position, wanted, tuple(node.after))
    moves = tuple(node.position.legal_moves())
    if node.nodes and len(node.scored) < len(moves) and opinion.value(node, turn) < node.floor:
        return Search(node.position, node.nodes, moves)  # Its good moves have all turned out worse.
    return None
