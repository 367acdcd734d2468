"""Mine docs/assets/puzzles.tsv from engine games: `make puzzles`.

Shots come from mistakes, so every move that a player might have made is tried too. Every search is
limited by nodes or depth, so a seed gives the same file for as long as the engine is unchanged.

Readers' results are kept under the puzzles' IDs, so a file that exists is only mended.
"""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count
from pathlib import Path

from checkers_rules import Game, Move, Piece, Position, Side, engine
from checkers_rules.endgames import SMALL, best_line, probe
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.squares import KING_ROW, SQUARES
from mkdocs_checkers.blocks.exercise import puzzles_in
from mkdocs_checkers.render.exercise import task_key

FILE = Path(__file__).parents[2] / "docs/assets/puzzles.tsv"
HEADER = "fen", "goal", "depth", "difficulty", "theme", "id"
DIFFICULTIES = ["easy", "medium", "hard"]

Begin = Callable[[random.Random], Game]
Puzzle = tuple[Exercise, str, Sequence[Move], str]  # With its goal, its solution and its theme.
Idea = tuple[Move, ...]  # The first three plies of a solution, which no two puzzles share.
Row = tuple[str, ...]


def balloted(chance: random.Random) -> Game:
    game = Game()
    for move in chance.choice(engine.BALLOTS):
        game.play(move)
    return game


def three_a_side(chance: random.Random) -> Game:
    """Whole games seldom stay close to the end, so endings start from a few scattered pieces."""
    squares = zip(chance.sample(SQUARES, 6), list(Side) * 3, strict=True)
    pieces = {n: Piece(side, n in KING_ROW[side] or chance.random() < 0.4) for n, side in squares}
    return Game(Position.from_pieces(pieces, chance.choice(list(Side))))


def engine_game(seed: int, begin: Begin) -> Game:
    chance = random.Random(seed)
    game = begin(chance)
    level = chance.choice([2, 2, 2, 3])
    while not game.outcome and not game.claimable_draw() and len(game.moves) < 70:
        job = engine.play_level(
            game.position, level, history=game.positions[:-1], seed=str(chance.random())
        )
        *_, chosen = filter(None, job)
        game.play(chosen.move)
    return game


def nearby(game: Game) -> list[Position]:
    """Each position one legal move on from a position of the game, latest first."""
    return [each.play(move) for each in game.positions[::-1] for move in each.legal_moves()]


def shot(position: Position) -> Puzzle | None:
    """A sacrifice that is the only way to win material, and that the engine also prefers."""
    offers = [move for move in position.legal_moves() if captures(position.play(move))]
    if not offers or len(position.pieces()) < 6 or abs(lead(position)) > 1:
        return None
    if captures(position.with_turn(position.turn.opponent)):
        return None
    # A quick look first, since proving that there is no shot is slow.
    *_, glance = filter(None, engine.search(position, depth=4, tables=False))
    if glance.move not in offers or glance.score < 50:
        return None
    line = Exercise(position, read_goal("win material"), 9).solution([])
    if len(line) < 3 or line[0] not in offers:
        return None
    exercise = Exercise(position, read_goal("win material"), len(line) + 2)
    *_, best = filter(None, engine.search(position, nodes=5_000))
    if best.move != line[0] or best.score < 50 or not has_one_start(exercise):
        return None
    return exercise, "win material", line, shot_theme(position, line)


def ending(position: Position) -> Puzzle | None:
    """A short win, or a draw a piece down, that only one move keeps."""
    known = probe(position) if len(position.pieces()) <= SMALL else None
    if not known or len(position.legal_moves()) < 3:
        return None
    if known.result == "win" and 3 <= (known.plies or 0) <= 15 and lead(position) <= 1:
        exercise = Exercise(position, read_goal("win"))
        return (
            (exercise, "win", best_line(position), "winning ending")
            if has_one_start(exercise)
            else None
        )
    if known.result == "draw" and lead(position) < 0:
        exercise = Exercise(position, read_goal(goal := "hold the draw for 4 moves"))
        if has_one_start(exercise):
            return exercise, goal, exercise.solution([]), "saving a draw"
    return None


def has_one_start(exercise: Exercise) -> bool:
    return len(exercise.right_moves([])) == 1


def captures(position: Position) -> bool:
    return any(move.captures for move in position.legal_moves())


def lead(position: Position) -> int:
    return sum(1 if piece.side is position.turn else -1 for piece in position.pieces().values())


def shot_theme(position: Position, line: Sequence[Move]) -> str:
    positions = list(accumulate(line, Position.play, initial=position))
    own = list(zip(positions[::2], line[::2], strict=False))
    taken, given = (sum(len(move.captures) for move in line[side::2]) for side in (0, 1))
    if any(before.crowns(move) for before, move in zip(positions[1::2], line[1::2], strict=False)):
        return "in and out"
    if any(move.captures and before.pieces()[move.origin].king for before, move in own):
        return "king's raid"
    if any(before.crowns(move) for before, move in own):
        return "breakthrough"
    if not all(move.captures for move in line[1::2]):
        return "quiet follow-up"
    return {(2, 1): "two for one", (3, 2): "three for two"}.get((taken, given), "long stroke")


def difficulty(line: Sequence[Move]) -> str:
    """Each move that is not a capture has to be found, and sacrifices are harder to see."""
    effort = sum(not move.captures for move in line[::2]) + sum(len(m.captures) for m in line[1::2])
    return DIFFICULTIES[(effort > 2) + (effort > 3)]


def mine(
    first_seed: int,
    begin: Begin,
    find: Callable[[Position], Puzzle | None],
    quotas: list[int],
    ideas: set[Idea],
) -> Iterator[Row]:
    wanted = dict(zip(DIFFICULTIES, quotas, strict=True))
    seeds = count(first_seed)
    while any(wanted.values()):
        seed, taken = next(seeds), set()  # one of each difficulty from a game, for variety
        for position in nearby(engine_game(seed, begin)):
            if captures(position) or not (puzzle := find(position)):
                continue
            exercise, goal, line, theme = puzzle
            level, idea = difficulty(line), tuple(line[:3])
            if wanted[level] and level not in taken and idea not in ideas:
                ideas.add(idea)
                taken.add(level)
                wanted[level] -= 1
                yield position.fen(), goal, str(exercise.depth), level, theme
        print(f"game {seed}, still wanted: {wanted}", flush=True)


def fresh(seed: int) -> list[Row]:
    rows = [
        *mine(seed, three_a_side, ending, [25, 30, 25], set()),
        *mine(seed, balloted, shot, [65, 55, 40], set()),
    ]
    random.Random(seed).shuffle(rows)
    return sorted(rows, key=lambda row: DIFFICULTIES.index(row[3]))


def mended(seed: int) -> Iterator[Row]:
    """A puzzle that no longer holds gives its place and ID to one of its kind and difficulty."""
    tasks = puzzles_in(FILE.name, FILE.read_bytes()).tasks
    sound = [task for task in tasks if has_one_start(task.exercise)]
    ideas = {tuple(task.exercise.check()[:3]) for task in sound}
    for task in tasks:
        if task in sound:
            fen = task.exercise.start.fen()
            yield fen, task.goal, str(task.depth), task.difficulty, task.theme, task.key
            continue
        begin, find = (balloted, shot) if task.goal == "win material" else (three_a_side, ending)
        quotas = [int(level == task.difficulty) for level in DIFFICULTIES]
        [row] = mine(seed, begin, find, quotas, ideas)
        yield *row, task_key(task)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    rows = [HEADER, *(mended(seed) if FILE.exists() else fresh(seed))]
    FILE.write_text("".join("\t".join(row).rstrip() + "\n" for row in rows), encoding="utf-8")
