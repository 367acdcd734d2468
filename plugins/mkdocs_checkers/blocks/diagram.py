"""A diagram or FEN with options, as in a `checkers` fence."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from checkers_rules import CheckersError, Position, Side
from checkers_rules.diagram import read_letters
from checkers_rules.proof import DEPTH, MOST_DEPTH
from checkers_rules.reading import Reading, read

from ..diagnostics import BlockError, Fault, cited, faults_in
from . import options
from .board import Board, Claim
from .context import Context
from .fences import Fence
from .options import Options, Reader
from .turn import settle_turn


class Result(NamedTuple):
    """A `result` claim. It is `side`'s result, or with no side that of the side to move."""

    result: str
    side: Side | None = None
    plies: int | None = None
    depth: int = DEPTH


class Gain(NamedTuple):
    """A `wins` claim, for `side` or else for the side to move."""

    pieces: int
    side: Side | None = None
    depth: int = DEPTH


_outcome = options.one_of(
    {word: Result(word) for word in ("win", "loss", "draw")}
    | {f"{name} wins": Result("win", options.side(name)) for name in ("black", "white", "red")}
)


def _plies(text: str) -> int:
    if "move" in text:
        raise CheckersError("count in plies, where a ply is one side's move")
    return options.number(text.removesuffix(" plies").removesuffix(" ply"))


def _result(text: str) -> Result:
    outcome, _, length = " ".join(text.lower().split()).partition(" in ")
    claim: Result = _outcome(outcome)
    return claim._replace(plies=_plies(length)) if length else claim


def _gain(text: str) -> Gain:
    found = re.fullmatch(r"(?:([a-z]+)\s+)?([0-9]+)(?:\s+pieces?)?", text.lower())
    if not found:
        raise CheckersError(f'{cited(text)} is not understood; write it as "2" or "white 2"')
    return Gain(options.number(found[2]), options.side(found[1]) if found[1] else None)


def read_depth(text: str) -> int:
    if (depth := _plies(text)) > MOST_DEPTH:
        raise CheckersError(f"a search goes at most {MOST_DEPTH} plies deep")
    return depth


OPTIONS: dict[str, Reader] = {
    "fen": Position.from_fen,
    "caption": str,
    "turn": options.side,
    "top": options.side,
    "arrows": options.paths,
    "marks": options.squares,
    "numbers": options.flag,
    "black": read_letters,
    "white": read_letters,
}
_CLAIMS: dict[str, Reader] = {
    "moves": lambda text: [] if text.lower() == "none" else options.words(text),
    "over": options.flag,
    "result": _result,
    "wins": _gain,
}


def read_checkers_fence(fence: Fence, context: Context) -> Board:
    given = Options(fence, OPTIONS | _CLAIMS | {"depth": read_depth})
    board = read_board(fence, given, context)
    names = [name for name in _CLAIMS if name in given.values]
    if names and board.position is None:
        raise given.error(names[0], "the numbering key has no position to prove this of")
    claims = {name: given.get(name) for name in names}
    if depth := given.get("depth"):
        searched = [name for name in names if isinstance(claims[name], Result | Gain)]
        if not searched:
            raise given.error("depth", 'there is no "result" or "wins" claim to search for')
        claims |= {name: claims[name]._replace(depth=depth) for name in searched}
    return replace(board, claims=tuple(Claim(n, claims[n], given.lines[n]) for n in names))


def read_board(fence: Fence, given: Options, context: Context, default: str = "") -> Board:
    """The board of any fence that takes a position, or else has a `default`, and its options."""
    captions = [(-1, fence.title)]
    if caption := given.get("caption"):
        captions.append((given.lines["caption"] - fence.line(0), re.sub("[*_`]", "", caption)))
    letters = {side: given.get(side.value) for side in Side if given.get(side.value)}
    text = given.rest if given.rest.strip() else default
    found = read(text, "position", letters=letters, top=given.get("top"), captions=captions)
    if not (board := board_in(found, fence)):
        cause = "no position found; give a diagram of eight rows, or a FEN such as B:W18:B14"
        raise BlockError(Fault(fence.start, cause))
    if board.drawn and (turn := given.get("turn")):
        board = replace(board, drawn=board.drawn.with_turn(turn), turn=turn)
    return settle_turn(dressed(board, given), fence, context)


def board_in(found: Reading, fence: Fence) -> Board | None:
    """The board that was `found` in a fence. Its flaws are raised."""
    if found.flaws:
        raise BlockError(*faults_in(found, fence.line(0)))
    if not (shown := found.diagram):
        return None
    return Board(shown.position, shown.turn, shown.top, notes=fence.titled(found.notes))


def dressed(board: Board, given: Options) -> Board:
    """`board` with the options that say how it looks."""
    looks = ("top", "caption", "arrows", "marks", "numbers")
    return replace(board, **{name: given.get(name) for name in looks if name in given.values})
