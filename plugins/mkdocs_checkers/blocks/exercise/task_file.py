"""A table or a PDN file of many tasks."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from checkers_rules import CheckersError, Position, Side
from checkers_rules.diagram.caption import fen_turn
from checkers_rules.notation import FEN, LETTERED_SQUARE, split_key
from checkers_rules.pdn import PdnError
from checkers_rules.proof import DEPTH
from checkers_rules.reading import read
from checkers_rules.reading.turn import turn_beside
from checkers_rules.text import text_of
from checkers_rules.variants import AMERICAN, VARIANTS, Variant, variant_named

from ...board import Board
from ...faults import BlockError, Fault, cited, faults_in
from ..claims import read_depth
from ..context import Context
from ..options import Options
from .problems import OPEN_TURN, problem_in
from .table import Table, is_ticked, read_table
from .task import Task, goal_or_terms, with_solution

MOST_PUZZLES = 5_000
_NEEDED = ("fen", "goal")
_TELLING_ROWS = 20
_TEXTS = ("difficulty", "theme", "title", "composer", "source", "hint")


@dataclass(frozen=True)
class TaskFile:
    tasks: tuple[Task, ...]
    unread: Mapping[int, tuple[Fault, ...]]
    """The faults of each record that cannot be read, by its number."""
    retired: tuple[Task, ...] = ()
    """Puzzles that only a link still opens. They are not among `tasks`, and may be unsound."""


def included_tasks(given: Options, context: Context) -> TaskFile:
    reader = _reader(given.fence.variant, given.fence.names_variant)
    with given.blaming("file"):
        return context.include(given.get("file"), reader, given.get("encoding"))[1]


@cache  # A file's reading is kept by its reader.
def _reader(variant: Variant, only: bool) -> Callable[[str, bytes], TaskFile]:
    return partial(tasks_in, variant=variant, only=only)


def tasks_in(
    file: str, content: bytes, variant: Variant = AMERICAN, only: bool = False
) -> TaskFile:
    """A problem is of the `variant` unless it names another, which is a fault if `only`."""
    text, tabular = text_of(content), file.lower().endswith((".tsv", ".csv"))
    table = read_table(text, _NEEDED)
    if not (table.header or tabular):
        return _from_pdn(file, text, variant, only)
    if not table.rows:
        cause = "puzzles follow a header with at least these columns, between tabs: fen, goal"
        raise BlockError(Fault(0, cause, file))
    return _from_table(file, table, variant, only)


def _from_pdn(file: str, text: str, variant: Variant, only: bool) -> TaskFile:
    found = read(text, most=MOST_PUZZLES + 1, variant=variant)
    found = found.only_of(variant) if only else found
    if not found.games:
        raise BlockError(*faults_in(found, 0, file) or [Fault(0, "the file holds no puzzle", file)])
    _check_count(len(found.games), file)
    tasks, unread, seen = [], {}, Counter[object]()
    for place, record in enumerate(found.games, 1):
        if record.errors:
            unread[place] = tuple(Fault(e.line - 1, e.cause, file) for e in record.errors)
            continue
        try:
            task = problem_in(record, file, found.notes if place == 1 else ())
        except CheckersError as error:
            unread[place] = (Fault(record.line - 1, str(error), file),)
            continue
        asked = task.exercise, task.side  # A book may set a position again, for another line.
        tasks.append(replace(task, number=place, repeat=seen[asked]))
        seen[asked] += 1
    return TaskFile(tuple(tasks), unread)


def _from_table(file: str, table: Table, variant: Variant, only: bool) -> TaskFile:
    header, rows, above = table
    headed = [dict(reversed([*zip(header, cells, strict=False)])) for _, cells in rows]
    if cause := _other_game(headed[:_TELLING_ROWS], variant):
        raise BlockError(Fault(rows[0][0], cause, file))
    tasks, retired = [], list[Task]()
    unread = {0: tuple(Fault(n, "this puzzle stands above the header", file) for n in above)}
    first_seen: dict[Position | str, int] = {}
    for place, ((line, cells), row) in enumerate(zip(rows, headed, strict=True), 1):
        try:
            named = _game_of(row, variant, only)
            if is_ticked("retired", row.get("retired", "")):
                retired += (replace(t, number=place) for t in _retired_in(row, line, file, named))
                continue
            if any(cells[len(header) :]) or set(header[len(cells) :]) & set(_NEEDED):
                raise CheckersError(f"this row has {len(cells)} columns, not {len(header)}")
            task = _task_in(row, line, file, named)
            if (first := first_seen.setdefault(task.exercise.start, line)) != line:
                raise CheckersError(f"{cited(row['fen'])} is already on line {first + 1}")
            if task.replaces and (first := first_seen.setdefault(task.replaces, line)) != line:
                raise CheckersError(f"the id {task.replaces} is already on line {first + 1}")
            tasks.append(replace(task, number=place))
        except PdnError as error:
            unread[place] = (Fault(line, f"solution: {error.cause}", file),)
        except CheckersError as error:
            unread[place] = (Fault(line, str(error), file),)
    _check_count(len(tasks), file)
    if not (tasks or any(unread.values())):
        raise BlockError(Fault(rows[0][0], "every puzzle is retired; a set needs one more", file))
    return TaskFile(tuple(tasks), unread, tuple(retired))


def _game_of(row: Mapping[str, str], variant: Variant, only: bool) -> Variant | None:
    """None if the row's position is left to name it."""
    if not row.get("variant"):
        return None if split_key(row.get("fen", ""))[1] and not only else variant
    if (named := variant_named(row["variant"])) is not variant and only:
        raise CheckersError(
            f'this row is of {named.title}, but the fence says "variant: {variant}"'
        )
    return named


def _other_game(rows: Sequence[Mapping[str, str]], variant: Variant) -> str | None:
    """The fault of a table most of whose positions are another game's, and not of `variant`."""
    cells = (row.get("fen", "") for row in rows if not row.get("variant"))
    fens = [cell for cell in cells if not split_key(cell)[1]]
    errors = [error for fen in fens if (error := _refusal(fen, variant))]
    if 2 * len(errors) <= len(fens):
        return None
    lettered = any(re.search(f"[,K]{LETTERED_SQUARE}", fen) for fen in fens)
    fitting = [
        each
        for each in VARIANTS.values()
        if each.grid.lettered == lettered
        and 2 * sum(not _refusal(fen, each) for fen in fens) > len(fens)
    ]
    if not fitting:
        return None
    # Any position of the small board can be set up on the large one.
    smallest = min(each.grid.size for each in fitting)
    fitting = [each for each in fitting if each.grid.size == smallest]
    titles = " or ".join(each.title for each in fitting)
    lines = " or ".join(f'"variant: {each}"' for each in fitting)
    return (
        f"this table is not {variant.title}, but fits {titles}; add the line {lines} to the fence,"
        f' or name the game in a column "variant". As it is read now: {errors[0]}'
    )


def _refusal(fen: str, variant: Variant) -> CheckersError | None:
    try:
        _position_in(fen, variant)
    except CheckersError as error:
        return error
    return None


def _retired_in(
    row: Mapping[str, str], line: int, file: str, variant: Variant | None
) -> list[Task]:
    """A row may be retired for a fault. It is kept if its position and goal can be read."""
    for cells in (row, {name: row.get(name, "") for name in (*_NEEDED, "id")}):
        with suppress(CheckersError):
            return [_task_in(cells, line, file, variant)]
    return []


def _position_in(cell: str, variant: Variant | None) -> tuple[Position, Side | None]:
    """The position, and its turn if the cell gives it. With no `variant`, the cell names one."""
    if variant and not re.match(FEN, cell):
        found = read(cell, "position", variant=variant)
        for flaw in found.flaws:
            raise CheckersError(flaw.cause)
        if found.diagram and found.diagram.position:
            return found.diagram.position, found.diagram.turn
    return Position.from_fen(cell, variant), fen_turn(cell)


def _task_in(row: Mapping[str, str], line: int, file: str, variant: Variant | None) -> Task:
    fen, goal, solution = (row.get(name, "") for name in (*_NEEDED, "solution"))
    position, turn = _position_in(fen, variant)
    turn = turn_beside(position, turn, f"goal: {goal}\nsolution: {solution}")
    if not turn:
        raise CheckersError(OPEN_TURN)
    position = position.with_turn(turn)
    depth = re.sub(r"[.,]0+$", "", row.get("depth", ""))
    task = Task(
        Board(position, position.turn),
        goal_or_terms(goal),
        read_depth(depth) if depth else DEPTH,
        line,
        file,
        replaces=_key(row.get("id", "")),
        rating=_rating(row.get("rating", "")),
        refutations=row.get("computed_refutations", ""),
    )
    texts: dict[str, Any] = {name: row.get(name, "") for name in _TEXTS}
    task = with_solution(replace(task, **texts), solution)
    return replace(task, board=replace(task.board, top=task.side.opponent))


def _check_count(count: int, file: str) -> None:
    if count > MOST_PUZZLES:
        raise BlockError(Fault(0, f"the file is over the limit of {MOST_PUZZLES} puzzles", file))


def _rating(cell: str) -> int:
    """Anything but a number, such as three stars, is the author's own mark, and no rating."""
    found = re.fullmatch(r"(\d)?[ ,.]?(\d{3})(?:[.,]\d\d?)?", cell)
    return int("".join(found.groups(""))) if found else 0


def _key(cell: str) -> str:
    """Anything but one of our IDs is the author's own numbering, which changes nothing."""
    return cell.lower() if re.fullmatch("[0-9a-f]{12}", cell.lower()) else ""
