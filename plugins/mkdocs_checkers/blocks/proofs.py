"""Prove what a fence claims of its position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from checkers_rules import CheckersError, Position, Side
from checkers_rules.proof import MOST_DEPTH, Proof, prove_gain, prove_result

from ..board import Board, Claim
from ..faults import BlockError, Fault
from ..prover import Prover
from .claims import SAY_THE_TURN, Gain, Result

_SHOWN_PLIES = 12
_NODES_FOR_TERMS = 100_000  # Most of a book's problems are beyond proof, and each uses them all.


def prove_claims(boards: Iterable[Board], prover: Prover) -> None:
    """Raises a `BlockError` with each claim that is false or unproved."""
    faults = [
        Fault(claim.line, f"{claim.name}: {cause}")
        for board in boards
        for claim in board.claims
        if (cause := _against_either(board, claim, prover))
    ]
    if faults:
        raise BlockError(*faults)


def _against_either(board: Board, claim: Claim, prover: Prover) -> str | None:
    """While the turn is open, a claim stands only if it holds whoever moves."""
    sides = [board.turn] if board.turn else Side
    causes = [_objection(board.start.with_turn(side), claim, prover) for side in sides]
    return causes[0] if all(causes) or not any(causes) else f"this {SAY_THE_TURN}"


def _objection(position: Position, claim: Claim, prover: Prover) -> str | None:
    """Why a claim is not proved, or nothing if it is."""
    value: Any = claim.value
    if claim.name == "terms":
        return prover.each(against_terms, [(position.key(), value)])[0]
    if isinstance(value, Result | Gain):
        return prover.each(against_outcome, [(position.key(), value)])[0]
    return (_against_moves if claim.name == "moves" else _against_over)(position, value)


def _against_moves(position: Position, texts: list[str]) -> str:
    try:
        named = set(map(position.parse_move, texts))
    except CheckersError as error:
        return str(error)
    missing = ", ".join(str(move) for move in position.legal_moves() if move not in named)
    return missing and f"{position.turn} can also play {missing}"


def _against_over(position: Position, over: bool) -> str:
    if moves := ", ".join(map(str, position.legal_moves())):
        return f"the game is not over: {position.turn} can play {moves}" if over else ""
    return "" if over else f"the game is over: {position.turn} has no move"


def against_terms(fen: str, claim: Result | Gain) -> str:
    """A book's terms stand, as the author's word, unless they are refuted."""
    position, nodes = Position.from_fen(fen), _NODES_FOR_TERMS
    if isinstance(claim, Gain):
        # The terms set no limit, and to win the game at any length is to win its pieces.
        proof = prove_gain(position, position.turn, claim.pieces, depth=MOST_DEPTH, nodes=nodes)
        if proof.verdict == "refuted" and not against_terms(fen, Result("win", position.turn)):
            return ""
    else:
        winner = claim.side if claim.result == "win" else None
        proof = prove_result(position, winner, depth=claim.depth, nodes=nodes)
    return _refuted(proof) if proof.verdict == "refuted" else ""


def _refuted(proof: Proof) -> str:
    line = " ".join(map(str, proof.line[:_SHOWN_PLIES]))
    more = " ..." if len(proof.line) > _SHOWN_PLIES else ""
    return f"false: {proof.reason}" + (f", as in {line}{more}" if line else "")


def against_outcome(fen: str, claim: Result | Gain) -> str:
    position, depth = Position.from_fen(fen), claim.depth
    side = claim.side or position.turn
    try:
        if isinstance(claim, Gain):
            proof = prove_gain(position, side, claim.pieces, depth=depth)
        else:
            winner = {"win": side, "loss": side.opponent, "draw": None}[claim.result]
            proof = prove_result(position, winner, claim.plies, depth=depth)
    except CheckersError as error:
        return str(error)
    if proof.verdict == "refuted":
        return _refuted(proof)
    if proof.verdict == "unproved":
        hint = "claim it of a later position, or give it in the text as the books' verdict"
        if depth < MOST_DEPTH and not proof.out_of_nodes:
            hint = f'raise "depth" (at most {MOST_DEPTH}), {hint}'
        return f"unproved: {proof.reason}; {hint}"
    return ""
