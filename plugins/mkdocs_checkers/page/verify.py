"""Prove a page: everything that its blocks claim, and optionally the moves in its prose."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from checkers_rules import CheckersError, Position
from checkers_rules.endgames import MissingTable
from checkers_rules.proof import MOST_DEPTH, Proof, prove_gain, prove_result

from ..blocks.exercise.task import Task
from ..blocks.game.guesses import valued
from ..blocks.game.read import Games
from ..blocks.puzzles.read import Puzzles
from ..faults import BlockError, Fault, cited
from .board import Board
from .claims import Gain, Result
from .folder import Folder
from .proofs import remembered
from .prose import Stray
from .read import Block, Page, boards_in, read_page
from .solving import answered_puzzles, solved_exercise, solved_puzzles

_SHOWN_PLIES = 12


def verified_page(lines: Sequence[str], folder: Folder | None, check_prose: bool) -> Page:
    """A page with its exercises solved. A block that makes a false claim stays code."""
    page = read_page(lines, folder)
    proved, code, faults = {}, [*page.code], [*page.faults]
    for number, (fence, block) in enumerate(page.blocks):
        try:
            proved[number] = fence, (found := proved_block(block))
            faults += found.faults if isinstance(found, Puzzles) else ()
        except BlockError as error:
            faults += error.faults
            code.append(fence)
    moved = {old: new for new, old in enumerate(proved)}
    mentions = [replace(m, block=moved[m.block]) for m in page.mentions if m.block in moved]
    faults += map(_stray, page.strays if check_prose else ())
    faults.sort(key=lambda fault: (fault.file or "", fault.line))
    return Page(tuple(proved.values()), tuple(code), tuple(mentions), page.strays, tuple(faults))


def proved_block(block: Block) -> Block:
    """`block` with what its proof found, or a `BlockError` with every false claim."""
    if isinstance(block, Games) and block.guess:
        return valued(block)
    if isinstance(block, Puzzles):
        return solved_puzzles(block)
    if isinstance(block, Task):
        block = solved_exercise(block)
    if faults := [fault for board in boards_in(block) for fault in _false_claims(board)]:
        raise BlockError(*faults)
    return block


def answered_page(page: Page) -> Page:
    """A proved page with its puzzles' `answers`, which cost twenty times their proofs."""
    blocks = [
        (fence, answered_puzzles(block) if isinstance(block, Puzzles) else block)
        for fence, block in page.blocks
    ]
    return replace(page, blocks=tuple(blocks))


def _false_claims(board: Board) -> Iterator[Fault]:
    for claim in board.claims:
        assert board.position
        try:
            _PROOFS[claim.name](board.position, claim.value)
        except (CheckersError, MissingTable) as error:
            yield Fault(claim.line, f"{claim.name}: {error}")


def _prove_moves(position: Position, texts: list[str]) -> None:
    named = set(map(position.parse_move, texts))
    if missing := ", ".join(str(move) for move in position.legal_moves() if move not in named):
        raise CheckersError(f"{position.turn} can also play {missing}")


def _prove_over(position: Position, over: bool) -> None:
    moves = ", ".join(map(str, position.legal_moves()))
    if over and moves:
        raise CheckersError(f"the game is not over: {position.turn} can play {moves}")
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
    return Fault(stray.span.line, f"{cited(stray.span.text)} fits no board: {stray.cause}")


_PROOFS: dict[str, Callable[[Position, Any], None]] = {
    "moves": _prove_moves,
    "over": _prove_over,
    "result": _prove_result,
    "wins": _prove_gain,
}
