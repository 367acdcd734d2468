"""The `exercise` fence, and `checkers-puzzles`: a file of many exercises."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from checkers_rules import CheckersError, Position
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.proof import DEPTH

from ..diagnostics import BlockError, Fault, quoted
from .board import Board
from .context import Context
from .diagram import OPTIONS, read_board, read_depth
from .fences import Fence
from .folder import read_file
from .options import Options, file_name

MOST_PUZZLES = 5_000
_COLUMNS = ["fen", "goal", "depth", "difficulty", "theme"]


@dataclass(frozen=True)
class Task:
    """An exercise whose `goal`, as written, is on `line` of the page or of `file`."""

    board: Board
    goal: str
    depth: int
    line: int
    file: str | None = None
    explain: str = ""
    difficulty: str = ""
    theme: str = ""
    solution: str = ""
    """The moves that solve it, once it is proved."""
    answers: Mapping[str, object] | None = None
    """The verdicts and hints that work before Python has loaded, once it is proved."""

    @property
    def request(self) -> dict[str, object]:
        """The task as `protocol` takes it."""
        return {"fen": self.exercise.start.fen(), "goal": self.goal, "depth": self.depth}

    @property
    def exercise(self) -> Exercise:
        assert self.board.position
        return Exercise(self.board.position, read_goal(self.goal), self.depth)


@dataclass(frozen=True)
class Puzzles:
    tasks: tuple[Task, ...]


def read_exercise(fence: Fence, context: Context) -> Task:
    given = Options(fence, OPTIONS | {"goal": _goal, "depth": read_depth, "explain": str})
    board = read_board(fence, given, replace(context, before=()))  # it stands by itself
    if board.position is None or "goal" not in given.values:
        cause = 'an exercise needs a position and a goal, such as "goal: win material"'
        raise BlockError(Fault(fence.start, cause))
    goal, depth = given.get("goal"), given.get("depth", DEPTH)
    return Task(board, goal, depth, given.lines["goal"], explain=given.get("explain", ""))


def read_puzzles(fence: Fence, context: Context) -> Puzzles:
    given, folder = Options(fence, {"file": file_name}), context.folder
    if given.rest.strip() or not given.get("file") or folder is None:
        cause = 'this block takes one line, "file: NAME.tsv", for a file in the docs folder'
        raise BlockError(Fault(fence.start, cause))
    try:
        path = folder.find(given.get("file"))
        rows = read_file(path).decode("utf-8-sig").splitlines()
    except CheckersError as error:
        raise given.error("file", str(error)) from error
    except UnicodeDecodeError as error:
        raise given.error("file", "the file is not UTF-8") from error
    return _read_rows(rows, folder.name(path))


def _read_rows(lines: list[str], file: str) -> Puzzles:
    rows = [
        (number, [cell.strip().strip('"') for cell in line.rstrip().split("\t")])
        for number, line in enumerate(lines)
        if line.strip() and not line.startswith("#")
    ]
    if len(rows) < 2 or [name.lower() for name in rows[0][1]] != _COLUMNS:
        cause = f"puzzles follow a header of these columns, between tabs: {', '.join(_COLUMNS)}"
        raise BlockError(Fault(rows[0][0] if rows else 0, cause, file))
    if len(rows) - 1 > MOST_PUZZLES:
        raise BlockError(Fault(0, f"the file is over the limit of {MOST_PUZZLES} puzzles", file))
    tasks, faults = [], []
    first_seen: dict[Position, int] = {}
    for number, cells in rows[1:]:
        try:
            if len(cells) != len(_COLUMNS):
                raise CheckersError(f"this row has {len(cells)} columns, not {len(_COLUMNS)}")
            fen, goal, depth, difficulty, theme = cells
            position = Position.from_fen(fen)
            if (first := first_seen.setdefault(position, number)) != number:
                raise CheckersError(f"{quoted(fen)} is already on line {first + 1}")
            board = Board(position, position.turn, top=position.turn.opponent)
            tasks.append(
                Task(board, _goal(goal), read_depth(depth), number, file, "", difficulty, theme)
            )
        except CheckersError as error:
            faults.append(Fault(number, str(error), file))
    if faults:
        raise BlockError(*faults)
    return Puzzles(tuple(tasks))


def _goal(text: str) -> str:
    read_goal(text)
    return text
