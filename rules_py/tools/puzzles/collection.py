"""Which puzzles a varied set still wants."""

from collections import Counter

from checkers_rules import Piece, Position, Side
from checkers_rules.exercise.swapping import swap_position
from checkers_rules.puzzles import Puzzle
from checkers_rules.squares import GRID

MOST_OF_A_THEME = 300
MOST_OF_AN_ENDING = 40
MOST_OF_A_DEPTH = {6: 220, 7: 220, 8: 40, 9: 60}  # Deep ones slow the build.
LEAST_DISTANCE = 4  # Two pieces moved.
LEAST_DISTANCE_OF_AN_IDEA = 12


def pieces_of(position: Position) -> frozenset[tuple[int, Piece]]:
    """The pieces as the side to move sees them, whichever colour that is."""
    as_black = position if position.turn is Side.BLACK else swap_position(position)
    return frozenset(as_black.pieces().items())


def first_plies(puzzle: Puzzle) -> tuple[tuple[int, ...], ...]:
    """The first three plies of the solution, seen in the same way."""
    turned = puzzle.exercise.start.turn is Side.WHITE
    return tuple(
        tuple(GRID.opposite(n) if turned else n for n in move.path) for move in puzzle.solution[:3]
    )


class Collection:
    """No two puzzles have nearly the same position, or the same idea in a similar one."""

    def __init__(self) -> None:
        self.held: list[tuple[frozenset[object], object]] = []
        self.counts = Counter[object]()

    def wants(self, puzzle: Puzzle) -> bool:
        start, goal, depth = puzzle.exercise
        seen, plies = pieces_of(start), first_plies(puzzle)
        shot = goal.kind == "material"
        return (
            self.counts[puzzle.theme] < (MOST_OF_A_THEME if shot else MOST_OF_AN_ENDING)
            and not (
                shot and depth in MOST_OF_A_DEPTH and self.counts[depth] >= MOST_OF_A_DEPTH[depth]
            )
            and all(
                len(seen ^ other)
                >= (LEAST_DISTANCE_OF_AN_IDEA if other_plies == plies else LEAST_DISTANCE)
                for other, other_plies in self.held
            )
        )

    def add(self, puzzle: Puzzle) -> None:
        start, goal, depth = puzzle.exercise
        self.held.append((pieces_of(start), first_plies(puzzle)))
        self.counts.update([puzzle.theme, goal.kind == "material" and depth])
