"""Prove exercises and puzzles, and prepare their answers."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from checkers_rules import CheckersError, Position
from checkers_rules.endgames import MissingTable
from checkers_rules.exercise import Exercise, Problem
from checkers_rules.exercise.problem import RefutedSolution
from checkers_rules.proof import DEPTH
from checkers_rules.protocol import exercises
from checkers_rules.puzzles import rating_of

from ..blocks.exercise.task import Task
from ..blocks.puzzles.read import Puzzles
from ..faults import BlockError, Fault
from .proofs import log, prove_ahead, remembered

# How many positions are searched for a proof of a problem that can do without one.
_NODES_FOR_PDN = 10_000
_NODES_FOR_TYPED = 60_000
_MOST_IN_FULL = 300  # Each puzzle of a larger set gets brief answers, which cost a third as much.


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
    found = _solved_set(puzzles.tasks)
    unproved = (each for each in found if isinstance(each, Fault))
    faults = sorted([*puzzles.faults, *unproved], key=lambda fault: fault.line)
    if not (tasks := tuple(each for each in found if isinstance(each, Task))):
        raise BlockError(*(replace(fault, skipped=False) for fault in faults))
    return Puzzles(tasks, tuple(faults), retired=tuple(map(_posable, puzzles.retired)))


def _posable(task: Task) -> Task:
    """A retired puzzle is not proved, unless only that shows how it is judged and who starts."""
    found = _solved_puzzle(task) if task.problem or task.exercise.goal.is_result else task
    return found if isinstance(found, Task) else task


def answered_puzzles(puzzles: Puzzles) -> Puzzles:
    """Proved puzzles with their `answers`, which cost ten times their proofs."""
    return replace(puzzles, tasks=_answered_set(puzzles.tasks))


# `mkdocs serve` meets the same sets at every edit, and even to recall thousands of proofs is slow.
@lru_cache(maxsize=16)
def _solved_set(tasks: tuple[Task, ...]) -> list[Task | Fault]:
    prove_ahead(_checked, [_check_question(task) for task in tasks if task.problem])
    prove_ahead(_proved, [(json.dumps(task.request),) for task in tasks if not task.problem])
    return list(map(_solved_puzzle, tasks))


@lru_cache(maxsize=16)
def _answered_set(tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    brief = len(tasks) > _MOST_IN_FULL
    questions = [(json.dumps(task.request), brief, task.refutations) for task in tasks]
    prove_ahead(_answers, questions)
    answered = []
    for task, question in zip(tasks, questions, strict=True):
        try:
            answered.append(replace(task, answers=_answers(*question)))
        except CheckersError as error:
            log.info(f"{task.file}:{task.line + 1}: this puzzle will wait for Python: {error}")
            answered.append(task)
    return tuple(answered)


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
            task = replace(task, problem=problem, leads=leads)
        else:
            found = _proved(json.dumps(task.request))
            task = replace(task, depth=found["depth"])
        task = replace(task, solution=found["solution"], computed_rating=found["rating"])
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
    lead = problem.lead()
    line = problem.solution(lead) if problem.moves or problem.basis == "proved" else []
    return {
        "basis": problem.basis,
        "nodes": problem.nodes,
        "solution": problem.moves or " ".join(map(str, line and [*lead, *line])),
        "leads": [str(move) for each in problem.defences() for move in each.lead()],
        "rating": rating_of(reduce(Position.play, lead, problem.start), line) if line else 0,
    }


@remembered
def _proved(request: str) -> dict[str, Any]:
    exercise = exercises.judge_of(json.loads(request))
    assert isinstance(exercise, Exercise)
    line = exercise.check()
    rating = rating_of(exercise.start, line)
    return {"solution": " ".join(map(str, line)), "depth": exercise.depth_used, "rating": rating}


@remembered
def _answers(request: str, brief: bool = False, refutations: str = "") -> str:
    answers = exercises.prepare_answers(json.loads(request), brief, refutations)
    return json.dumps(answers, separators=(",", ":"))
