"""From a graph to the book's files."""

import lzma
from collections.abc import Iterator
from math import exp
from pathlib import Path

from checkers_rules import Move, Position
from checkers_rules.engine.evaluation import network_for
from checkers_rules.openings.book import PIECES, BookMove, may_hold, piece_of

from .graph import MARGIN, Graph, Node, Opinion
from .seeds import FREE_PLIES, first_positions

VARIETY = 0.012
"""A move that promises so much less of a point is played about a third as often."""
FREE_VARIETY = 0.2
"""The same for the first plies, where a reader should meet every sound opening."""
_RAREST = 0.15  # As often as the favourite.
_MOST = 600  # A search without tables is unsure how long a win is, so it is just a large score.


def shares(node: Node, opinion: Opinion, free: bool) -> dict[Move, int]:
    side = node.position.turn
    variety, margin = (FREE_VARIETY, 2 * MARGIN) if free else (VARIETY, MARGIN)
    hopes = {move: opinion.hope(to, side) for move, to in opinion.sound(node, margin).items()}
    weights = {move: exp((hope - max(hopes.values())) / variety) for move, hope in hopes.items()}
    kept = {move: weight for move, weight in weights.items() if weight >= _RAREST}
    return {move: round(100 * weight / sum(kept.values())) for move, weight in kept.items()}


def entries(graph: Graph) -> Iterator[tuple[Position, list[BookMove]]]:
    opinion, free = Opinion(hopeful=False), set(first_positions(FREE_PLIES - 1))
    in_men = network_for(Position.start()).in_men

    def score(position: Position, later: Node) -> int:
        return in_men(max(-_MOST, min(_MOST, opinion.value(later, position.turn))))

    for position, node in graph.items():
        if not node.nodes:
            continue
        chosen = shares(node, opinion, position in free)
        moves = (BookMove(m, score(position, to), chosen.get(m, 0)) for m, to in node.known.items())
        yield position, sorted(moves, key=lambda each: (-each.score, each.move.path))
        for move, later in node.known.items():  # The graph passes over forced moves.
            forced = position.play(move)
            while forced != later.position and may_hold(forced):
                (only,) = forced.legal_moves()
                yield forced, [BookMove(only, score(forced, later), 100)]
                forced = forced.play(only)


def write_book(graph: Graph, folder: Path) -> None:
    pieces: dict[str, list[str]] = {name: [] for name in PIECES}
    for position, moves in dict(entries(graph)).items():
        words = [position.fen(), *(str(word) for each in moves for word in each)]
        pieces[piece_of(position)].append(" ".join(words) + "\n")
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in pieces.items():
        (folder / name).write_bytes(lzma.compress("".join(sorted(lines)).encode()))
