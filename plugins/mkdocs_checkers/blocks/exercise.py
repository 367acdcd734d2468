"""The `exercise` fence, and `checkers-puzzles`: a file of many exercises."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from checkers_rules import CheckersError, Position
from checkers_rules.diagram.caption import fen_turn
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.proof import DEPTH
from checkers_rules.reading.turn import implied_turn
from checkers_rules.reading.values import BOARD, file_name
from checkers_rules.text import text_of

from ..diagnostics import BlockError, Fault, cited
from .board import Board
from .claims import read_depth
from .context import Context
from .diagram import read_board
from .fences import Fence
from .options import Options
from .table import read_table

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
    key: str = ""
    """The ID of the puzzle that this one replaces, whose results it keeps."""
    solution: str = ""
    """The moves that solve it, once it is proved."""
    answers: str = ""
    """As JSON, the verdicts and hints that work before Python has loaded, once it is proved."""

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
    faults: tuple[Fault, ...] = ()
    """Those of the rows that cannot be read, which are reported with those of the proofs."""


def read_exercise(fence: Fence, context: Context) -> Task:
    given = Options(fence, {**BOARD, "goal": _goal, "depth": read_depth, "explain": str})
    board = read_board(fence, given, replace(context, before=()))  # it stands by itself
    if board.position is None or "goal" not in given.values:
        cause = 'an exercise needs a position and a goal, such as "goal: win material"'
        raise BlockError(Fault(fence.start, cause))
    goal, depth = given.get("goal"), given.get("depth", DEPTH)
    return Task(board, goal, depth, given.line("goal"), explain=given.get("explain", ""))


def read_puzzles(fence: Fence, context: Context) -> Puzzles:
    given = Options(fence, {"file": file_name})
    if given.rest.strip() or not given.get("file"):
        cause = 'this block takes one line, "file: NAME.tsv", for a file in the docs folder'
        raise BlockError(Fault(fence.start, cause))
    try:
        return context.include(given.get("file"), puzzles_in)[1]
    except CheckersError as error:
        raise given.error("file", str(error)) from error


def puzzles_in(file: str, content: bytes) -> Puzzles:
    header, rows, above = read_table(text_of(content), _COLUMNS)
    if not rows:
        cause = f"puzzles follow a header of these columns, between tabs: {', '.join(_COLUMNS)}"
        raise BlockError(Fault(0, cause, file))
    if len(rows) > MOST_PUZZLES:
        raise BlockError(Fault(0, f"the file is over the limit of {MOST_PUZZLES} puzzles", file))
    tasks, faults = [], [Fault(n, "this puzzle stands above the header", file) for n in above]
    first_seen: dict[Position | str, int] = {}
    for number, cells in rows:
        try:
            if any(cells[len(header) :]) or set(header[len(cells) :]) - {"", "id"}:
                raise CheckersError(f"this row has {len(cells)} columns, not {len(header)}")
            fen, goal, depth, difficulty, theme = (cells[header.index(n)] for n in _COLUMNS)
            position = Position.from_fen(fen)
            turn = fen_turn(fen) or implied_turn(position, f"goal: {goal}")
            position = position.with_turn(turn or position.turn)
            if (first := first_seen.setdefault(position, number)) != number:
                raise CheckersError(f"{cited(fen)} is already on line {first + 1}")
            board = Board(position, position.turn, top=position.turn.opponent)
            plies = read_depth(re.sub(r"[.,]0+$", "", depth)) if depth else DEPTH
            key = _key(cells[header.index("id")]) if "id" in header[: len(cells)] else ""
            if key and (first := first_seen.setdefault(key, number)) != number:
                raise CheckersError(f"the id {key} is already on line {first + 1}")
            tasks.append(Task(board, _goal(goal), plies, number, file, "", difficulty, theme, key))
        except CheckersError as error:
            faults.append(Fault(number, str(error), file))
    return Puzzles(tuple(tasks), tuple(faults))


def _key(cell: str) -> str:
    """Anything but one of our IDs is the author's own numbering, which changes nothing."""
    return cell.lower() if re.fullmatch("[0-9a-f]{12}", cell.lower()) else ""


def _goal(text: str) -> str:
    read_goal(text)
    return text
