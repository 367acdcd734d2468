"""Prove exercises and puzzles, and prepare their answers."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

from checkers_rules import CheckersError, Position
from checkers_rules.exercise import Exercise, Problem
from checkers_rules.exercise.judge import Unproved
from checkers_rules.exercise.problem import RefutedSolution
from checkers_rules.proof import DEPTH
from checkers_rules.protocol import exercises, marking
from checkers_rules.puzzles import rating_of

from ...faults import Fault
from ...prover import Prover, Question
from .posed import Posed, Proof, unproved
from .task import Task

# How many positions are searched for a proof of a problem that can do without one.
_NODES_FOR_PDN = 10_000
_NODES_FOR_TYPED = 60_000


class Failure(NamedTuple):
    cause: str
    in_solution: bool = False
    """Whether the author's moves are at fault, and not the goal."""

    def fault_of(self, task: Task) -> Fault:
        if self.in_solution:
            return Fault(task.solution_line or task.line, f"solution: {self.cause}", task.file)
        return Fault(task.line, f"goal: {self.cause}", task.file)


def proved(tasks: Sequence[Task], prover: Prover, wait: bool = False) -> list[Posed | Fault]:
    found: list[Posed | Fault] = []
    for task, proof in zip(
        tasks, prover.each(prove, list(map(_question, tasks)), wait), strict=True
    ):
        if proof is None and task.side is not task.exercise.start.turn:
            proof = prover.now(prove, *_question(task))  # The opponent's move sets the board.
        if isinstance(proof, Failure):
            found.append(proof.fault_of(task))
        else:
            found.append(Posed(task, proof) if proof else unproved(task))
    return found


def answered(posed: Sequence[Posed], prover: Prover, brief: bool = False) -> list[Posed | Fault]:
    """Each with its `answers`, unless it still waits for its proof."""
    found: list[Posed | Fault] = list(posed)
    # A file's refutations already answer the likeliest wrong moves of the later turns.
    questions = {
        place: (
            _request(each.task, each.proof),
            brief or bool(each.task.refutations),
            each.task.refutations,
        )
        for place, each in enumerate(posed)
        if each.proof.is_searched
    }
    for place, answers in zip(questions, prover.each(answer, [*questions.values()]), strict=True):
        if isinstance(answers, Failure):
            found[place] = answers.fault_of(posed[place].task)
        elif answers:
            found[place] = replace(posed[place], answers=answers)
    return found


def scripted(posed: Posed, prover: Prover) -> Posed:
    """With the `answers` that a test needs, unless it still waits for its proof."""
    questions = [(_request(posed.task, posed.proof),)] * posed.proof.is_searched
    return replace(posed, answers="".join(filter(None, prover.each(script, questions))))


def _question(task: Task) -> Question:
    nodes = _NODES_FOR_PDN if task.from_pdn else _NODES_FOR_TYPED
    return _request(task), nodes, task.file is not None


@lru_cache(maxsize=16_384)  # Each language and each rebuild asks about every puzzle again.
def _request(task: Task, proof: Proof | None = None) -> str:
    return json.dumps((Posed(task, proof) if proof else unproved(task)).request)


def prove(request: str, nodes: int, from_file: bool) -> Proof | Failure:
    judge = exercises.judge_of(json.loads(request))
    try:
        if isinstance(judge, Problem):
            return _checked(judge, nodes)
        return _searched(judge, nodes, from_file)
    except CheckersError as error:
        return Failure(str(error), isinstance(error, RefutedSolution))


def _searched(exercise: Exercise, nodes: int, from_file: bool) -> Proof:
    start, goal, depth = exercise
    try:
        line = exercise.check()
    except CheckersError as error:
        # A table's depth may reach the gain, and yet stop short of the proof that it lasts.
        if from_file and depth < DEPTH:
            return _searched(Exercise(start, goal, DEPTH), nodes, from_file)
        if not (isinstance(error, Unproved) and goal.is_result):
            raise
        if from_file:
            return _checked(Problem(start, goal, start.turn, "", depth), nodes)
        advice = 'or give the book\'s "solution", or "solution: none" to have it played out'
        raise Unproved(f"{error}; {advice}") from error
    solution = " ".join(map(str, line))
    return Proof(exercise.depth_used, solution=solution, rating=rating_of(start, line))


def _checked(problem: Problem, nodes: int) -> Proof:
    problem = problem.checked(nodes)
    first = problem.opponents_start()
    line = problem.solution(first) if problem.moves or problem.basis == "proved" else []
    return Proof(
        problem.depth,
        problem.basis,
        problem.nodes,
        problem.moves or " ".join(map(str, line and [*first, *line])),
        rating_of(reduce(Position.play, first, problem.start), line) if line else 0,
        tuple(str(move) for each in problem.defences() for move in each.opponents_start()),
    )


def answer(request: str, brief: bool, refutations: str) -> str | Failure:
    try:
        answers = exercises.prepare_answers(json.loads(request), brief, refutations)
    except CheckersError as error:
        return Failure(str(error))
    return json.dumps(answers, separators=(",", ":"))


def script(request: str) -> str:
    return json.dumps(marking.prepare_script(json.loads(request)), separators=(",", ":"))
