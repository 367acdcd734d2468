"""Prove what a fence claims of its position."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from checkers_rules import CheckersError, Position, Side
from checkers_rules.proof import MOST_DEPTH, Proof, prove_gain, prove_result

from ..board import Board
from ..faults import BlockError, Fault
from ..prover import Prover
from .claims import Gain, Result

_SHOWN_PLIES = 12


def prove_claims(boards: Iterable[Board], prover: Prover) -> None:
    """Raises a `BlockError` with each claim that is false or unproved."""
    faults = []
    for board in boards:
        for claim in board.claims:
            assert board.position
            if cause := _OBJECTIONS[claim.name](board.position, claim.value, prover):
                faults.append(Fault(claim.line, f"{claim.name}: {cause}"))
    if faults:
        raise BlockError(*faults)


def _against_moves(position: Position, texts: list[str], _: Prover) -> str:
    try:
        named = set(map(position.parse_move, texts))
    except CheckersError as error:
        return str(error)
    missing = ", ".join(str(move) for move in position.legal_moves() if move not in named)
    return missing and f"{position.turn} can also play {missing}"


def _against_over(position: Position, over: bool, _: Prover) -> str:
    if moves := ", ".join(map(str, position.legal_moves())):
        return f"the game is not over: {position.turn} can play {moves}" if over else ""
    return "" if over else f"the game is over: {position.turn} has no move"


def _against_result(position: Position, claim: Result, prover: Prover) -> str | None:
    side = claim.side or position.turn
    winner = {"win": side.value, "loss": side.opponent.value, "draw": None}[claim.result]
    return prover.each(search_result, [(position.fen(), winner, claim.plies, claim.depth)])[0]


def _against_gain(position: Position, claim: Gain, prover: Prover) -> str | None:
    side = claim.side or position.turn
    return prover.each(search_gain, [(position.fen(), side.value, claim.pieces, claim.depth)])[0]


def search_result(fen: str, winner: str | None, plies: int | None, depth: int) -> str:
    return _objection(prove_result, fen, winner, plies, depth)


def search_gain(fen: str, side: str, pieces: int, depth: int) -> str:
    return _objection(prove_gain, fen, side, pieces, depth)


def _objection(
    prove: Callable[..., Proof], fen: str, side: str | None, amount: int | None, depth: int
) -> str:
    """Why a claim is not proved, or nothing if it is."""
    try:
        proof = prove(Position.from_fen(fen), side and Side(side), amount, depth=depth)
    except CheckersError as error:
        return str(error)
    if proof.verdict == "refuted":
        line = " ".join(map(str, proof.line[:_SHOWN_PLIES]))
        more = " ..." if len(proof.line) > _SHOWN_PLIES else ""
        return f"false: {proof.reason}" + (f", as in {line}{more}" if line else "")
    if proof.verdict == "unproved":
        hint = "claim it of a later position, or give it in the text as the books' verdict"
        if depth < MOST_DEPTH and not proof.out_of_nodes:
            hint = f'raise "depth" (at most {MOST_DEPTH}), {hint}'
        return f"unproved: {proof.reason}; {hint}"
    return ""


_OBJECTIONS: dict[str, Callable[[Position, Any, Prover], str | None]] = {
    "moves": _against_moves,
    "over": _against_over,
    "result": _against_result,
    "wins": _against_gain,
}
