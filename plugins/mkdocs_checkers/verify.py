"""Prove a page: everything that its blocks claim, and optionally the moves in its prose."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from checkers_rules import CheckersError, Position
from checkers_rules.endgames import MissingTable
from checkers_rules.exercise import Exercise
from checkers_rules.explain import listed
from checkers_rules.proof import MOST_DEPTH, Proof, prove_gain, prove_result
from checkers_rules.protocol.exercises import first_turns
from checkers_rules.protocol.positions import Json

from .blocks.board import Board
from .blocks.diagram import Gain, Result
from .blocks.exercise import Puzzles, Task
from .blocks.folder import Folder
from .blocks.page import Block, Page, board_of, read_page
from .blocks.prose import Stray
from .blocks.quiz import Quiz
from .diagnostics import Fault, quoted
from .proofs import remembered

_SHOWN_PLIES = 12


def verified_page(lines: Sequence[str], folder: Folder | None, check_prose: bool) -> Page:
    """Read a page and prove it. A block with a false claim stays code."""
    page = read_page(lines, folder)
    proved = []
    for fence, block in page.blocks:
        if faults := list(_false_claims(block)):
            page.faults += faults
            page.code.append(fence)
        else:
            proved.append((fence, block))
    page.blocks = proved
    shown = {id(board_of(block)) for _, block in proved}
    page.mentions = [mention for mention in page.mentions if id(mention.board) in shown]
    if check_prose:
        page.faults += map(_stray, page.strays)
    page.faults.sort(key=lambda fault: (fault.file or "", fault.line))
    return page


def _false_claims(block: Block) -> Iterator[Fault]:
    match block:
        case Board(position=Position() as position):
            for claim in block.claims:
                try:
                    _PROOFS[claim.name](position, claim.value)
                except (CheckersError, MissingTable) as error:
                    yield Fault(claim.line, f"{claim.name}: {error}")
        case Quiz():
            for question in block.questions:
                if question.board:
                    yield from _false_claims(question.board)
        case Task():
            yield from _unsolvable(block, answers_to)
        case Puzzles():
            for task in block.tasks:
                yield from _unsolvable(task, lambda task: solution_of(task.exercise))


def _unsolvable(task: Task, prove: Callable[[Task], object]) -> Iterator[Fault]:
    try:
        prove(task)
    except (CheckersError, MissingTable) as error:
        yield Fault(task.line, f"goal: {error}", task.file)


def request_of(task: Task) -> Json:
    """A task as `protocol` takes it."""
    return {"fen": task.exercise.start.fen(), "goal": task.goal, "depth": task.depth}


def answers_to(task: Task) -> Json:
    """The verdicts and hints with which an exercise works before Python has loaded."""
    return _first_turns(**request_of(task))


@remembered
def solution_of(exercise: Exercise) -> str:
    """The moves that solve an exercise."""
    return " ".join(map(str, exercise.check()))


@remembered
def _first_turns(**task: object) -> Json:
    return first_turns(task)


def _prove_moves(position: Position, texts: list[str]) -> None:
    named = set(map(position.parse_move, texts))
    if missing := tuple(move for move in position.legal_moves() if move not in named):
        raise CheckersError(f"{position.turn} can also play {listed(missing, 'and')}")


def _prove_over(position: Position, over: bool) -> None:
    moves = tuple(position.legal_moves())
    if over and moves:
        raise CheckersError(f"the game is not over: {position.turn} can play {listed(moves, 'or')}")
    if not over and not moves:
        raise CheckersError(f"the game is over: {position.turn} has no move")


@remembered
def _prove_result(position: Position, claim: Result) -> None:
    side = claim.side or position.turn
    winner = {"win": side, "loss": side.opponent, "draw": None}[claim.result]
    _accept(prove_result(position, winner, claim.plies, depth=claim.depth), claim.depth)


@remembered
def _prove_gain(position: Position, claim: Gain) -> None:
    side = claim.side or position.turn
    _accept(prove_gain(position, side, claim.pieces, depth=claim.depth), claim.depth)


def _accept(proof: Proof, depth: int) -> None:
    if proof.verdict == "refuted":
        line = " ".join(map(str, proof.line[:_SHOWN_PLIES]))
        more = " ..." if len(proof.line) > _SHOWN_PLIES else ""
        raise CheckersError(f"false: {proof.reason}" + (f", as in {line}{more}" if line else ""))
    if proof.verdict == "unproved":
        hint = "claim it of a later position, or give it in the text as the books' verdict"
        if depth < MOST_DEPTH and not proof.out_of_nodes:
            hint = f'raise "depth" (at most {MOST_DEPTH}), {hint}'
        raise CheckersError(f"unproved: {proof.reason}; {hint}")


def _stray(stray: Stray) -> Fault:
    return Fault(stray.span.line, f"{quoted(stray.span.text)} fits no board: {stray.cause}")


_PROOFS: dict[str, Callable[[Position, Any], None]] = {
    "moves": _prove_moves,
    "over": _prove_over,
    "result": _prove_result,
    "wins": _prove_gain,
}
