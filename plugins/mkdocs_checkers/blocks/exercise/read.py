"""The `exercise` fence: a position and a goal, or one problem of a file."""

from __future__ import annotations

import re
from dataclasses import replace

from checkers_rules import CheckersError
from checkers_rules.pdn import PdnError
from checkers_rules.proof import DEPTH
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import BOARD, BOOK, FILE, fits, number

from ...faults import BlockError, Fault
from ..claims import SAY_THE_TURN, read_depth
from ..context import Context
from ..diagram.read import LOOKS, read_board, with_looks
from ..options import Options
from .task import Task, goal_or_terms, with_solution
from .task_file import included_tasks

_TEXTS = ("explain", "hint", "title", "composer", "source")
_OPTIONS = {**BOARD, **BOOK, "goal": goal_or_terms, "depth": read_depth, "explain": str}
_INCLUDING = {**FILE, "game": number} | {name: _OPTIONS[name] for name in (*LOOKS, *_TEXTS)}
_TERMS = re.compile(r"(?:terms: *)?(\w+ to (?:move|play)\W+and .*)", re.IGNORECASE)
_GOAL_LINE = re.compile(r"^\s*goal\s*[:=]", re.IGNORECASE | re.MULTILINE)
_FILE_LINE = re.compile(r"^\s*file\s*:", re.IGNORECASE | re.MULTILINE)


def read_task(fence: Fence, context: Context) -> tuple[Task, Options]:
    including = _FILE_LINE.search(fence.text)
    given = Options(fence, _INCLUDING) if including else Options(_with_goal(fence), _OPTIONS)
    task = _included(given, context) if including else _written(given, context)
    return replace(task, **given.among(_TEXTS)), given


def _with_goal(fence: Fence) -> Fence:
    """A book gives no goal, but a line of terms."""
    body = list(fence.body)
    terms = [(n, found[1]) for n, line in enumerate(body) if (found := _TERMS.fullmatch(line))]
    if len(terms) == 1 and not _GOAL_LINE.search(fence.text) and fits(goal_or_terms, terms[0][1]):
        body[terms[0][0]] = f"goal: {terms[0][1]}"
    return replace(fence, body=tuple(body))


def _written(given: Options, context: Context) -> Task:
    board = read_board(given.fence, given, replace(context, before=()))  # it stands by itself
    if board.position is None or "goal" not in given.values:
        cause = 'an exercise needs a position and a goal, such as "goal: win material"'
        raise BlockError(Fault(given.fence.start, cause))
    goal, solution = given.get("goal"), given.get("solution", "")
    if not board.turn:
        raise given.error("goal", f"this {SAY_THE_TURN}")
    line = given.line("solution" if solution else "goal")
    task = Task(board, goal, given.get("depth", DEPTH), given.line("goal"), solution_line=line)
    try:
        return with_solution(task, solution)
    except PdnError as error:
        raise BlockError(Fault(line + error.line - 1, f"solution: {error.cause}")) from error
    except CheckersError as error:
        raise given.error("goal", str(error)) from error


def _included(given: Options, context: Context) -> Task:
    if given.rest.strip():
        raise given.error("file", "an exercise takes a file or its own position, not both")
    found = included_tasks(given, context)
    tasks = {task.number: task for task in (*found.tasks, *found.retired)}
    last, wanted = max([*tasks, *found.unread]), given.get("game", 1)
    if last > 1 and "game" not in given.values:
        cause = f'it holds {last} problems; choose one with "game: 1", or use `checkers-puzzles`'
        raise given.error("file", cause)
    if wanted > last:
        raise given.error("game", f"there is no game {wanted}; the last is {last}")
    if wanted not in tasks:
        raise BlockError(*given.left_out(found.unread[wanted]))
    board = replace(tasks[wanted].board, notes=given.fence.titled(()))
    return replace(tasks[wanted], board=with_looks(board, given))
