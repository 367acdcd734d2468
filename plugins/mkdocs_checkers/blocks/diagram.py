"""Boards: a diagram in a `text` fence, or a diagram or FEN with options in a `checkers` fence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from checkers_rules import CheckersError, Position, Side
from checkers_rules.diagram import Diagram, DiagramError, check_captions, read_diagram, read_letters
from checkers_rules.proof import DEPTH, MOST_DEPTH

from ..diagnostics import BlockError, Fault, quoted
from . import options
from .board import Board, Claim
from .context import Context
from .fences import Fence
from .options import Options, Reader
from .turn import settle_turn

_FEN = re.compile(
    r'^ *(?:\[FEN +")?([BW?] *: *[BW][^"\n]*)(?:" *\]?)?', re.IGNORECASE | re.MULTILINE
)
_ROW = re.compile(r"^ *[.bwBW](?: +[.bwBW]){3,7} *$", re.MULTILINE)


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
        raise CheckersError(f'{quoted(text)} is not understood; write it as "2" or "white 2"')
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


def read_text_fence(fence: Fence, context: Context) -> Board | None:
    """The board in a plain fence, or None if it holds something else."""
    with _placed(fence):
        diagram = read_diagram(fence.text, captions=_title(fence))
    return settle_turn(_board(diagram, fence), fence, context) if diagram else None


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


def read_board(fence: Fence, given: Options, context: Context) -> Board:
    """The board of any fence that takes a position and the board's options."""
    board = _position(fence, given)
    if board.drawn and (turn := given.get("turn")):
        board = replace(board, drawn=board.drawn.with_turn(turn), turn=turn)
    return settle_turn(dressed(board, given), fence, context)


def dressed(board: Board, given: Options) -> Board:
    """`board` with the options that say how it looks."""
    looks = ("top", "caption", "arrows", "marks", "numbers")
    return replace(board, **{name: given.get(name) for name in looks if name in given.values})


def _position(fence: Fence, given: Options) -> Board:
    position, rest, stated = given.get("fen"), given.rest, True
    if not position and (fen := _FEN.search(rest)):
        try:
            position = Position.from_fen(fen[1])
        except CheckersError as error:
            line = fence.line(rest.count("\n", 0, fen.end()))
            raise BlockError(Fault(line, str(error))) from error
        rest, stated = rest[: fen.start()] + rest[fen.end() :], "?" not in fen[0]
    captions = _title(fence)
    if caption := given.get("caption"):
        captions.append((given.lines["caption"] - fence.line(0), re.sub("[*_`]", "", caption)))
    letters = {side: given.get(side.value) for side in Side if given.get(side.value)}
    with _placed(fence):
        if position:
            notes = [(n, line.strip()) for n, line in enumerate(rest.split("\n")) if line.strip()]
            _check_only_position(rest)
            check_captions(position, captions + notes)
            return Board(
                position, position.turn if stated else None, notes=fence.titled(n for _, n in notes)
            )
        top = given.get("top")
        diagram = read_diagram(rest, expected=True, letters=letters, top=top, captions=captions)
    if diagram:
        return _board(diagram, fence)
    cause = "no position found; give a diagram of eight rows, or a FEN such as B:W18:B14"
    raise BlockError(Fault(fence.start, cause))


def _check_only_position(rest: str) -> None:
    """Refuse a second position among the lines that stand beside a FEN."""
    second = _FEN.search(rest) or _ROW.search(rest)
    if second or read_diagram(rest):
        line = rest.count("\n", 0, second.end() if second else len(rest) - len(rest.lstrip()))
        raise DiagramError("a fence takes one position: one FEN, or one diagram", line)


def _title(fence: Fence) -> list[tuple[int, str]]:
    return [(-1, fence.title)] if fence.title else []


@contextmanager
def _placed(fence: Fence) -> Iterator[None]:
    try:
        yield
    except DiagramError as error:
        raise BlockError(Fault(fence.line(error.line), str(error))) from error


def _board(diagram: Diagram, fence: Fence) -> Board:
    return Board(diagram.position, diagram.turn, diagram.top, notes=fence.titled(diagram.caption))
