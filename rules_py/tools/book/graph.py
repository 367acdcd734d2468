"""The positions of a growing book, and what the positions beyond each say of it."""

import pickle
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import tanh
from pathlib import Path
from statistics import fmean

from checkers_rules import Move, Position, Side
from checkers_rules.openings.book import may_hold

MARGIN = 14
"""A move this much worse than the best is neither played nor followed. A man is about 75."""
SAFE, AS_GOOD = -22, 4
"""Small concessions add up, so below the first score only a move as good as the best will do."""
DECIDED = 130
FORESEEN = 0.87
"""How often one quick search foretells the engine's move."""
STRONG_SHARE = 0.06
"""How often the opponent is taken to find a good move that the hurried engine would miss."""


def sign(side: Side) -> int:
    return 1 if side is Side.BLACK else -1


def chance(score: float) -> float:
    """The share of a point that a score brings in quick games, where a small lead is a draw."""
    return (1 + tanh(score / 90) * tanh(abs(score) / 35)) / 2


def past_forced(position: Position) -> Position:
    while len(moves := position.legal_moves()) == 1 and may_hold(position):
        position = position.play(moves[0])
    return position


@dataclass(eq=False)
class Node:
    """A position with a choice. Its scores are Black's."""

    position: Position
    guess: int
    """What the search of an earlier position made of it."""
    after: dict[Move, "Node"] = field(default_factory=dict)
    nodes: int = 0
    """The size of its own search, if it has had one."""
    scored: frozenset[Move] = frozenset()
    floor: int = 0
    """For the side to move, every move that the search left out scores no more than this."""
    likely: dict[Move, float] = field(default_factory=dict)
    tried: set[Side] = field(default_factory=set)
    """The sides for which quick games have passed through it."""
    visits: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    """By the side that plays from the book."""

    @property
    def known(self) -> dict[Move, "Node"]:
        """The moves that a deep search has judged. Others come from quick games and forecasts."""
        return {move: to for move, to in self.after.items() if to.nodes or move in self.scored}

    @property
    def is_open(self) -> bool:
        position = self.position
        return abs(self.guess) < DECIDED and may_hold(position) and bool(position.legal_moves())


class Graph(dict[Position, Node]):
    @classmethod
    def load(cls, file: Path) -> "Graph":
        graph = cls((node.position, node) for node in pickle.loads(file.read_bytes()))
        for node in graph.values():
            node.after = {move: graph.node(node.position.play(move)) for move in node.after}
        return graph

    def save(self, file: Path) -> None:
        """The links are left out, as pickle would recurse along them."""
        nodes = [replace(node, after=dict.fromkeys(node.after)) for node in self.values()]  # type: ignore[arg-type]
        file.parent.mkdir(parents=True, exist_ok=True)
        (fresh := file.with_suffix(".new")).write_bytes(pickle.dumps(nodes))
        fresh.replace(file)

    def node(self, position: Position, guess: int = 0) -> Node:
        position = past_forced(position)
        return self.setdefault(position, Node(position, guess))

    def add_scores(self, node: Node, nodes: int, floor: int, scores: dict[Move, int]) -> None:
        node.nodes, node.floor, node.scored = nodes, floor, frozenset(scores)
        for move, score in scores.items():
            child = node.after[move] = self.node(node.position.play(move))
            if not child.nodes:
                child.guess = sign(node.position.turn) * score

    def add_line(self, node: Node, side: Side, line: list[tuple[Move, int]]) -> None:
        node.tried.add(side)
        for (move, _), (_, score) in pairwise(line):
            child = self.node(node.position.play(move), score)
            node.after[move], node = child, child
            node.tried.add(side)

    def add_likely(self, node: Node, likely: dict[Move, float]) -> None:
        node.likely = likely
        guess = sign(node.position.turn) * node.floor if node.nodes else node.guess
        for move in likely:
            node.after[move] = self.node(node.position.play(move), guess)


class Opinion:
    """What a graph says as it stands now. A `hopeful` one also believes the quick games."""

    def __init__(self, hopeful: bool) -> None:
        self.hopeful = hopeful
        self._values: dict[Node, int] = {}
        self._hopes: dict[tuple[Node, Side], float] = {}

    def value(self, node: Node, side: Side) -> int:
        """The score for `side` if both play their best."""
        if node not in self._values:
            turn = node.position.turn
            scores = [self.value(child, turn) for child in node.known.values()]
            unsearched = [] if node.nodes else [sign(turn) * node.guess]
            self._values[node] = sign(turn) * max(scores + unsearched)
        return sign(side) * self._values[node]

    def sound(self, node: Node, margin: int = MARGIN) -> dict[Move, Node]:
        turn = node.position.turn
        best = self.value(node, turn)
        least = min(max(best - margin, SAFE), best - AS_GOOD)
        return {move: to for move, to in node.known.items() if self.value(to, turn) >= least}

    def replies(self, node: Node) -> dict[Node, float]:
        """Where the opponent goes, and how often."""
        strong = self.sound(node) if node.nodes else {}
        share, found = STRONG_SHARE * bool(strong), dict[Node, float]()
        for move, child in node.after.items():
            odds = (1 - share) * node.likely.get(move, 0) + (move in strong and share / len(strong))
            if odds:
                found[child] = found.get(child, 0) + odds
        return found

    def hope(self, node: Node, side: Side) -> float:
        """The share of a point that `side` can expect by sound moves, if the other may slip."""
        if (node, side) not in self._hopes:
            hope = chance(self.value(node, side))
            ours = node.position.turn is side
            if ours and node.nodes:
                hope = max(self.hope(child, side) for child in self.sound(node).values())
            elif not ours and node.likely:
                hope = sum(odds * self.hope(to, side) for to, odds in self.replies(node).items())
            elif self.hopeful and node.after and not node.nodes:
                further = fmean(self.hope(child, side) for child in node.after.values())
                hope += (1 if ours else FORESEEN) * (further - hope)
            self._hopes[node, side] = hope
        return self._hopes[node, side]
