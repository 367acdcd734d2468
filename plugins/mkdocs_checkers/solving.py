"""Prove exercises and puzzles, and prepare their answers."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any

from checkers_rules import CheckersError
from checkers_rules.endgames import MissingTable
from checkers_rules.exercise import Exercise, Problem
from checkers_rules.exercise.problem import RefutedSolution
from checkers_rules.proof import DEPTH
from checkers_rules.protocol import exercises

from .blocks.puzzles import Puzzles
from .blocks.task import Task
from .diagnostics import BlockError, Fault
from .proofs import log, prove_ahead, remembered

# How many positions are searched for a proof of a problem that can do without one.
_NODES_FOR_PDN = 10_000
_NODES_FOR_TYPED = 60_000


def solved_exercise(task: Task) -> Task:
    """`task` with its solution and its answers, or a `BlockError`."""
    found = _solved(task, answered=True) if task.file is None else _solved_puzzle(task, True)
    if isinstance(found, Task):
        return found
    if task.file is None and _is_beyond_proof(task, found):
        advice = '; or give the book\'s "solution", or "solution: none" to have it played out'
        found = replace(found, cause=found.cause + advice)
    raise BlockError(found)


def solved_puzzles(puzzles: Puzzles) -> Puzzles:
    """The sound puzzles, with the faults of the others. Those are raised if none is sound."""
    prove_ahead(_checked, [_check_question(task) for task in puzzles.tasks if task.problem])
    found = list(map(_solved_puzzle, puzzles.tasks))
    unproved = (each for each in found if isinstance(each, Fault))
    faults = sorted([*puzzles.faults, *unproved], key=lambda fault: fault.line)
    if not (tasks := tuple(each for each in found if isinstance(each, Task))):
        raise BlockError(*(replace(fault, skipped=False) for fault in faults))
    return Puzzles(tasks, tuple(faults))


def answered_puzzles(puzzles: Puzzles) -> Puzzles:
    """Proved puzzles with their `answers`, which cost twenty times their proofs."""
    questions = [(json.dumps(task.request),) for task in puzzles.tasks]
    prove_ahead(_answers, questions)
    tasks = []
    for task, question in zip(puzzles.tasks, questions, strict=True):
        try:
            tasks.append(replace(task, answers=_answers(*question)))
        except CheckersError as error:
            log.info(f"{task.file}:{task.line + 1}: this puzzle will wait for Python: {error}")
            tasks.append(task)
    return replace(puzzles, tasks=tuple(tasks))


def _solved_puzzle(task: Task, answered: bool = False) -> Task | Fault:
    found = _solved(task, answered)
    # A stated depth may reach the gain, and yet stop short of the proof that it lasts.
    if isinstance(found, Fault) and task.depth < DEPTH and not task.problem:
        return _solved_puzzle(replace(task, depth=DEPTH), answered)
    if isinstance(found, Fault) and _is_beyond_proof(task, found):
        return _solved(task.as_problem(), answered)
    return found


def _is_beyond_proof(task: Task, fault: Fault) -> bool:
    unproved = fault.cause.startswith("goal: unproved")
    return unproved and task.exercise.goal.is_result and not task.problem


def _solved(task: Task, answered: bool = False) -> Task | Fault:
    try:
        if task.problem:
            found = _checked(*_check_question(task))
            if "refuted" in found:
                line = task.solution_line or task.line
                return Fault(line, f"solution: {found['refuted']}", task.file, task.skippable)
            problem = replace(task.problem, basis=found["basis"], nodes=found["nodes"])
            leads = tuple(map(problem.start.parse_move, found["leads"]))
            task = replace(task, problem=problem, solution=found["solution"], leads=leads)
        else:
            solution = _solution(task.exercise)
            depth = _depth_used(task.exercise) if task.depth > DEPTH else task.depth
            task = replace(task, depth=depth, solution=solution)
        return replace(task, answers=_answers(json.dumps(task.request))) if answered else task
    except (CheckersError, MissingTable) as error:
        return Fault(task.line, f"goal: {error}", task.file, task.skippable)


def _check_question(task: Task) -> tuple[str, int]:
    return json.dumps(task.request), _NODES_FOR_PDN if task.from_pdn else _NODES_FOR_TYPED


@remembered
def _checked(request: str, nodes: int) -> dict[str, Any]:
    problem = exercises.judge_of(json.loads(request))
    assert isinstance(problem, Problem)
    try:
        problem = problem.checked(nodes)
    except RefutedSolution as error:
        return {"refuted": str(error)}
    solution, lead = problem.moves, problem.lead()
    if not solution and problem.basis == "proved":
        solution = " ".join(map(str, [*lead, *problem.solution(lead)]))
    leads = [str(move) for each in problem.defences() for move in each.lead()]
    return {"basis": problem.basis, "nodes": problem.nodes, "solution": solution, "leads": leads}


@remembered
def _solution(exercise: Exercise) -> str:
    return " ".join(map(str, exercise.check()))


@remembered
def _depth_used(exercise: Exercise) -> int:
    return exercise.depth_used


@remembered
def _answers(request: str) -> str:
    return json.dumps(exercises.prepare_answers(json.loads(request)), separators=(",", ":"))
