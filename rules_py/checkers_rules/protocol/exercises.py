"""Exercises. `moves` are those played so far."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from ..errors import CheckersError
from ..exercise import Exercise, Problem, Verdict, read_goal
from ..exercise.problem import Basis
from ..exercise.refutation import read_refutations
from ..moves import Move
from ..phrases import Phrase
from ..position import Position
from ..sides import Side
from .packing import Packed, pack_line, pack_positions
from .positions import describe_line, replay_moved, replay_unfinished
from .shapes import Operations, Ply

_FULL_TURNS = 6  # Turns with a verdict on every move. Refuting one takes about 50 ms.
_OTHER_TURNS = 12  # Turns off the solution, which other right moves lead to.
_BOOK_TURNS = 4  # Both limits for a `Problem`, where one move can cost a whole search.
_HINTED_PLIES = 9  # The rest of a long ending would fetch many tables.


class Book(TypedDict):
    """What makes a task a `Problem`."""

    side: str
    moves: str
    basis: Basis
    nodes: int


class Task(TypedDict):
    fen: str
    goal: str
    depth: int
    book: NotRequired[Book]


class Judgement(TypedDict):
    """If `right` is null the move is taken back at no cost, or if it has a reply, play goes on."""

    right: bool | None
    solved: bool
    line: list[Ply]
    say: Phrase | None


class TurnAnswers(TypedDict):
    """What `solve` says at one turn, and the four values of `judge` by move. Lines are packed."""

    solution: str
    verdicts: dict[str, tuple[bool | None, bool, str, Phrase | None]]


class Answers(TypedDict):
    """The solver's turns, by the moves that they follow, and their positions.

    Where a turn differs against another defence, it is also listed with ``#`` and that number.
    """

    known: Packed
    turns: dict[str, TurnAnswers]


def judge(task: Task, moves: list[str], defence: int = 0) -> Judgement:
    """The verdict on the last of `moves`."""
    game = replay_moved(task["fen"], moves)
    right, solved, line, say = judge_of(task, defence).judge(game.moves[:-1], game.moves[-1])
    shown = describe_line(game.position, line)
    return {"right": right, "solved": solved, "line": shown, "say": say}


def solve(task: Task, moves: list[str], defence: int = 0) -> list[Ply]:
    """A line from here towards the goal, as far as a hint shows it."""
    game = replay_unfinished(task["fen"], moves)
    if line := judge_of(task, defence).solution(game.moves, _HINTED_PLIES):
        return describe_line(game.position, line)
    raise CheckersError("the goal is reached, or out of reach").saying("error.no-solution")


def prepare_answers(task: Task, brief: bool = False, refutations: str = "") -> Answers:
    """Answers for the whole solution, and for every move of the first few turns, or of one.

    The solution's own turns come first, then those after the other right moves. The
    moves that `refutations` lists are not searched again.
    """
    exercise = judge_of(task)
    turns: dict[str, TurnAnswers] = {}
    positions: list[Position] = []
    defences: Sequence[Exercise | Problem] = (
        exercise.defences() if isinstance(exercise, Problem) else [exercise]
    )
    for defence, each in enumerate(defences):
        for played, position, turn in _turns(each, brief, refutations):
            positions.append(position)
            name = " ".join(map(str, played))
            if turns.setdefault(name, turn) != turn:
                turns[f"{name}#{defence}"] = turn
    return {"known": pack_positions(positions), "turns": turns}


def _turns(
    exercise: Exercise | Problem, brief: bool, refutations: str
) -> Iterator[tuple[list[Move], Position, TurnAnswers]]:
    if isinstance(exercise, Problem):
        first = (start := exercise.opponents_start()), exercise.solution(start)
        full, others, plies = _BOOK_TURNS, _BOOK_TURNS, _HINTED_PLIES
    else:
        first, full, others, plies = ([], exercise.check()), _FULL_TURNS, _OTHER_TURNS, None
    if brief:
        full, others = 1, 0
    waiting: deque[tuple[list[Move], list[Move]]] = deque([first])
    for count in range(len(first[1][::2]) + others):
        if not waiting:
            return
        played, solution = waiting.popleft()
        position = exercise.start.after(played)
        solution = solution or exercise.solution(played, plies)
        turn: TurnAnswers = {"solution": pack_line(position, solution[:plies]), "verdicts": {}}
        moves = position.legal_moves()
        refuted = read_refutations(exercise.start, exercise.goal, refutations, played)
        for move in moves if count < full or moves[0].captures else solution[:1]:
            known = refuted.get(move)
            verdict = Verdict(False, False, *known) if known else exercise.judge(played, move)
            right, solved, line, say = verdict
            turn["verdicts"][str(move)] = right, solved, pack_line(position.play(move), line), say
            if right and not solved and [move, *line] == solution[:2]:
                waiting.appendleft(([*played, move, *line], solution[2:]))
            elif right and not solved:
                waiting.append(([*played, move, *line], []))
        yield played, position, turn


def judge_of(task: Task, defence: int = 0) -> Exercise | Problem:
    start, goal, depth = Position.from_fen(task["fen"]), read_goal(task["goal"]), task["depth"]
    if not (book := task.get("book")):
        return Exercise(start, goal, depth)
    side = Side(book["side"])
    return Problem(start, goal, side, book["moves"], depth, book["basis"], book["nodes"], defence)


def task_of(problem: Problem, goal: str) -> Task:
    """What `judge_of` makes `problem` from. `goal` is its goal in words."""
    book = Book(
        side=problem.side.value, moves=problem.moves, basis=problem.basis, nodes=problem.nodes
    )
    return {"fen": problem.start.key(), "goal": goal, "depth": problem.depth, "book": book}


OPERATIONS: Operations = {"judge": judge, "solve": solve}
