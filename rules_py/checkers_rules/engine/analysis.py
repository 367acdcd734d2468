"""What a search says about a move."""

from typing import Literal, NamedTuple

from ..moves import Move

MAN = 100  # Scores are in hundredths of a man.
WIN = 30_000  # A game won in n plies scores WIN - n, so the shortest win is the best.
DECIDED = 20_000  # No evaluation comes near this: a score beyond it is a proven result.


class Analysis(NamedTuple):
    """A move and its worth to the side that plays it.

    `score` is in hundredths of a man, and `line` is the expected play, from `move` on. `result`
    is set only where the tables or the search prove it. A win or a loss then has `plies`, the
    distance to the end, and scores plus or minus `30000 - plies`. That distance is exact from
    the tables; a search may have missed a shorter win.
    """

    move: Move
    score: int
    line: tuple[Move, ...]
    depth: int
    nodes: int
    result: Literal["win", "loss", "draw"] | None = None
    plies: int | None = None


def analysis_of(line: tuple[Move, ...], score: int, depth: int, nodes: int) -> Analysis:
    """The analysis of a line, with the result that its score proves, if any."""
    if abs(score) < DECIDED:
        return Analysis(line[0], score, line, depth, nodes)
    plies = WIN - abs(score)
    return Analysis(line[0], score, line, depth, nodes, "win" if score > 0 else "loss", plies)
