"""A diagram or FEN with options, as in a `checkers` fence."""

from __future__ import annotations

from dataclasses import replace

from checkers_rules import Position
from checkers_rules.reading import Reading
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.setup import read_setup
from checkers_rules.reading.values import BOARD

from ...board import Board, Claim
from ...faults import BlockError, Fault, faults_in
from ..claims import CLAIMS, Gain, Result, claims_in_words, read_depth
from ..context import Context
from ..options import Options
from .side_to_move import settle_turn

LOOKS = ("caption", "top", "arrows", "marks", "numbers")
_ROWS = {8: "eight", 10: "ten"}


def read_claiming_board(fence: Fence, context: Context) -> Board:
    """The board of a `checkers` fence, which may make claims."""
    given = Options(fence, {**BOARD, **CLAIMS, "depth": read_depth})
    board = read_board(fence, given, context)
    names = list(given.among(CLAIMS))
    if names and board.position is None:
        raise given.error(names[0], "the numbering key has no position to prove this of")
    claims = [*(Claim(name, given.get(name), given.line(name)) for name in names), *board.claims]
    if depth := given.get("depth"):
        if not any(isinstance(claim.value, Result | Gain) for claim in claims):
            raise given.error("depth", 'there is no "result" or "wins" claim to search for')
        claims = [_searched(claim, depth) for claim in claims]
    return replace(board, claims=tuple(claims))


def _searched(claim: Claim, depth: int) -> Claim:
    if isinstance(claim.value, Result | Gain):
        return replace(claim, value=claim.value._replace(depth=depth))
    return claim


def read_board(fence: Fence, given: Options, context: Context) -> Board:
    """The board of any fence that takes a position, and its options."""
    if not (board := board_in(read_setup(given, fence.title), fence)):
        grid = fence.variant.grid
        fen = f"{fence.variant.first.name[0]}:W{grid.name(18)}:B{grid.name(14)}"
        cause = (
            f"no position found; give a diagram of {_ROWS[grid.size]} rows, a FEN such as {fen},"
            ' a list of pieces, "start" or the moves that lead to it'
        )
        raise BlockError(Fault(fence.start, cause))
    return settle_turn(with_looks(board, given), fence, context)


def read_start(fence: Fence, context: Context) -> tuple[Board, Options]:
    """The board that a tool starts from: the fence's position, or else the opening."""
    given = Options(fence, BOARD)
    if not given.rest.strip():
        opening = Position.start(fence.variant).with_turn(given.get("turn", fence.variant.first))
        fence = replace(fence, body=(*fence.body, opening.fen()))
        given = Options(fence, BOARD)
    board = read_board(fence, given, replace(context, before=()))
    if board.position is None:
        raise BlockError(Fault(fence.start, "this block starts from a position, not from the key"))
    return board, given


def board_in(found: Reading, fence: Fence) -> Board | None:
    """The board that was `found` in a fence. Its flaws are raised."""
    if found.flaws:
        raise BlockError(*faults_in(found, fence.line(0)))
    if not (shown := found.diagram):
        return None
    claims = tuple(claims_in_words(fence, found.notes, shown.position))
    notes = fence.titled(found.notes)
    return Board(
        shown.position, shown.turn, shown.top, notes=notes, claims=claims, key_of=shown.key_of
    )


def with_looks(board: Board, given: Options) -> Board:
    """`board` with the options that say how it looks."""
    return replace(board, **given.among(LOOKS))
