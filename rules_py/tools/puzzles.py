"""Mine docs/assets/puzzles.tsv from engine games: `make puzzles`.

Weak levels play, since shots come from mistakes. Every search is limited by nodes or depth, so a
seed gives the same file for as long as the engine is unchanged.

Readers' results are kept under the puzzles' IDs, so an existing file is only mended and filled up.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count
from multiprocessing import Pool
from pathlib import Path

from checkers_rules import Game, Move, Position, Side, engine
from checkers_rules.endgames import SMALL
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.proof.goals import lead
from checkers_rules.puzzles import (
    Puzzle,
    difficulty_of,
    ending_in,
    puzzles_along,
    rating_of,
    shot_in,
)
from mkdocs_checkers.blocks.puzzles import puzzles_in
from mkdocs_checkers.render.exercise import task_key

FILE = Path(__file__).parents[2] / "docs/assets/puzzles.tsv"
HEADER = "fen", "goal", "depth", "difficulty", "theme", "id"
SIZE = 2_040
MOST_OF_A_THEME = 300
MOST_OF_A_DEPTH = {
    6: 220,
    7: 220,
    8: 40,
    9: 60,
}  # Each two plies cost the build several times more.
LEAST_DISTANCE = 4  # Two pieces moved.
LEAST_DISTANCE_OF_AN_IDEA = 12

_GLANCE_NODES = 300
_SIEVE_PLIES = 3
_GAMES_AT_ONCE = 100
_LONGEST_GAME = 140
_LONGEST_LULL = 20


def picture(position: Position) -> frozenset[tuple[int, bool, bool]]:
    """The pieces as the side to move sees them, whichever colour that is."""
    turned = position.turn is Side.WHITE
    return frozenset(
        (33 - square if turned else square, piece.side is position.turn, piece.king)
        for square, piece in position.pieces().items()
    )


def idea(puzzle: Puzzle) -> tuple[tuple[int, ...], ...]:
    """The first three plies of the solution, seen in the same way."""
    turned = puzzle.exercise.start.turn is Side.WHITE
    return tuple(tuple(33 - n if turned else n for n in move.path) for move in puzzle.solution[:3])


class Collection:
    """No two puzzles have nearly the same position, or the same idea in a similar one."""

    def __init__(self) -> None:
        self.held: list[tuple[frozenset[object], object]] = []
        self.counts = Counter[object]()

    def wants(self, puzzle: Puzzle) -> bool:
        start, goal, depth = puzzle.exercise
        seen, meant = picture(start), idea(puzzle)
        return (
            self.counts[puzzle.theme] < MOST_OF_A_THEME
            and (goal.kind != "material" or self.counts[depth] < MOST_OF_A_DEPTH.get(depth, SIZE))
            and all(
                len(seen ^ other) >= (LEAST_DISTANCE_OF_AN_IDEA if its == meant else LEAST_DISTANCE)
                for other, its in self.held
            )
        )

    def add(self, puzzle: Puzzle) -> Puzzle:
        start, goal, depth = puzzle.exercise
        self.held.append((picture(start), idea(puzzle)))
        self.counts.update([puzzle.theme, goal.kind == "material" and depth])
        return puzzle


def engine_game(seed: str) -> Game:
    chance, game = random.Random(seed), Game()
    for move in chance.choice(engine.DECK):
        game.play(move)
    level = chance.choice([2, 2, 2, 2, 2, 3])
    while is_lively(game):
        job = engine.play_level(game.position, level, history=game.positions[:-1], seed=seed)
        *_, chosen = filter(None, job)
        game.play(chosen.move)
    return game


def is_lively(game: Game) -> bool:
    """A rout, or a long lull, would cost time and give no puzzles."""
    position, lull = game.position, game.moves[-_LONGEST_LULL:]
    quiet = len(lull) == _LONGEST_LULL and not any(move.captures for move in lull)
    return (
        not game.outcome
        and len(game.moves) < _LONGEST_GAME
        and abs(lead(position.turn, position.boards)) <= 2
        and not (quiet and len(position.pieces()) > SMALL + 3)
    )


def puzzle_in(position: Position) -> Puzzle | None:
    """A puzzle with one right first move, in a game that is still close."""
    if len(position.pieces()) <= SMALL:
        return ending_in(position)
    if not is_close(position):
        return None
    puzzle = shot_in(position, _GLANCE_NODES, max(MOST_OF_A_DEPTH))
    return puzzle if puzzle and has_one_start(puzzle) else None


def has_one_start(puzzle: Puzzle) -> bool:
    """Even for a solver who takes a move longer."""
    exercise = puzzle.exercise
    if exercise.goal.kind == "material":
        exercise = exercise._replace(depth=min(exercise.depth + 2, max(MOST_OF_A_DEPTH)))
    return len(exercise.right_moves([])) == 1


def found_in(seed: str) -> list[Puzzle]:
    """One puzzle of each theme from a game, or from a move that might have been made in it."""
    positions = engine_game(seed).positions
    nearby = dict.fromkeys(each.play(move) for each in positions for move in each.legal_moves())
    # A short search is a far cheaper sieve than the engine, and a shot lasts for many positions.
    hopeful = {short_shot(each): each for each in nearby if is_close(each)}
    endings = (each for each in nearby if len(each.pieces()) <= SMALL)
    found = puzzles_along([*hopeful.values(), *positions, *endings], puzzle_in)
    return list({puzzle.theme: puzzle for _, puzzle in found}.values())


def short_shot(position: Position) -> tuple[Move, ...]:
    return tuple(Exercise(position, read_goal("win material"), _SIEVE_PLIES).solution([], 1))


def is_close(position: Position) -> bool:
    return abs(lead(position.turn, position.boards)) <= 1 and len(position.legal_moves()) > 1


def mined(seed: int, collection: Collection) -> Iterator[Puzzle]:
    """Ever more puzzles that the collection wants."""
    with Pool() as pool:
        for first in count(0, _GAMES_AT_ONCE):
            seeds = [f"{seed} {game}" for game in range(first, first + _GAMES_AT_ONCE)]
            for found in pool.imap(found_in, seeds):
                yield from (collection.add(each) for each in found if collection.wants(each))
            print(f"{first + _GAMES_AT_ONCE} games: {dict(collection.counts)}", flush=True)


def rating(puzzle: Puzzle) -> int:
    return rating_of(puzzle.exercise.start, puzzle.solution)


def row(puzzle: Puzzle, key: str = "") -> tuple[str, ...]:
    start, _, depth = puzzle.exercise
    return start.fen(), puzzle.goal, str(depth), difficulty_of(rating(puzzle)), puzzle.theme, key


def rows(seed: int) -> Iterator[tuple[str, ...]]:
    """A puzzle that no longer holds gives its place and ID to a new one."""
    tasks = puzzles_in(FILE.name, FILE.read_bytes()).tasks if FILE.exists() else ()
    collection = Collection()
    kept = {
        task: collection.add(Puzzle(task.exercise, task.goal, tuple(task.exercise.check())))
        for task in tasks
        if len(task.exercise.right_moves([])) == 1
    }
    new = mined(seed, collection)
    for task in tasks:
        yield row(kept[task], task.key) if task in kept else row(next(new), task_key(task))
    yield from map(row, sorted((next(new) for _ in range(len(tasks), SIZE)), key=rating))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    lines = ["\t".join(each).rstrip() + "\n" for each in (HEADER, *rows(parser.parse_args().seed))]
    FILE.write_text("".join(lines), encoding="utf-8")
