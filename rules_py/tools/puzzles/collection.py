"""Which puzzles a varied set still wants."""

from collections import Counter

from checkers_rules import Piece, Position, Side
from checkers_rules.exercise.swapping import swap_position
from checkers_rules.puzzles import Puzzle, difficulty_of

# The most that a set holds of each kind, in hundredths of its size.
MOST_OF_A_THEME = 20
MOST_OF_AN_ENDING = 2
MOST_OF_A_DIFFICULTY = 50
MOST_OF_A_DEPTH = {6: 11, 7: 11, 8: 2, 9: 3}  # Deep ones slow the build.
LEAST_DISTANCE = 4  # Two pieces moved.
LEAST_DISTANCE_OF_AN_IDEA = 12


def pieces_of(position: Position) -> frozenset[tuple[int, Piece]]:
    """The pieces as the side to move sees them, whichever colour that is."""
    as_black = position if position.turn is Side.BLACK else swap_position(position)
    return frozenset(as_black.pieces().items())


def first_plies(puzzle: Puzzle) -> tuple[tuple[int, ...], ...]:
    """The first three plies of the solution, seen in the same way."""
    start = puzzle.exercise.start
    turned, grid = start.turn is Side.WHITE, start.variant.grid
    return tuple(
        tuple(grid.opposite(n) if turned else n for n in move.path) for move in puzzle.solution[:3]
    )


def shares_of(puzzle: Puzzle) -> dict[object, int]:
    """Its theme, its difficulty and its depth, each with the share of a set that it may have."""
    _, goal, depth = puzzle.exercise
    shares: dict[object, int] = {difficulty_of(puzzle.rating): MOST_OF_A_DIFFICULTY}
    if goal.kind != "material":
        return shares | {puzzle.theme: MOST_OF_AN_ENDING}
    return shares | {puzzle.theme: MOST_OF_A_THEME, depth: MOST_OF_A_DEPTH.get(depth, 100)}


class Collection:
    """No two puzzles have nearly the same position, or the same idea in a similar one."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.held: list[tuple[frozenset[object], object]] = []
        self.counts = Counter[object]()

    def wants(self, puzzle: Puzzle) -> bool:
        seen, plies = pieces_of(puzzle.exercise.start), first_plies(puzzle)
        return all(
            100 * self.counts[kind] < share * self.size for kind, share in shares_of(puzzle).items()
        ) and all(
            len(seen ^ other)
            >= (LEAST_DISTANCE_OF_AN_IDEA if other_plies == plies else LEAST_DISTANCE)
            for other, other_plies in self.held
        )

    def add(self, puzzle: Puzzle) -> None:
        self.held.append((pieces_of(puzzle.exercise.start), first_plies(puzzle)))
        self.counts.update(shares_of(puzzle).keys())
