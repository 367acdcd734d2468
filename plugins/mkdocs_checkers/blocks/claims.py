"""What a fence may claim of its position, as an option or in the words of its caption."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from checkers_rules import CheckersError, Position, Side
from checkers_rules.notation import DASH, read_squares
from checkers_rules.proof import DEPTH, MOST_DEPTH
from checkers_rules.reading import values
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.suggestions import nearest
from checkers_rules.reading.values import Reader

from ..board import Claim
from ..faults import BlockError, Fault, cited

SAY_THE_TURN = (
    'depends on whose turn it is, and nothing says; write "White to move." or "Black to move."'
    ' as a sentence beside the position, or give the option "turn: white" or "turn: black"'
)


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


_outcome = values.one_of(
    {word: Result(word) for word in ("win", "loss", "draw")}
    | {f"{name} wins": Result("win", values.side(name)) for name in ("black", "white", "red")}
)


def _plies(text: str) -> int:
    if "move" in text:
        raise CheckersError("count in plies, where a ply is one side's move")
    return values.number(text.removesuffix(" plies").removesuffix(" ply"))


def _result(text: str) -> Result:
    outcome, _, length = " ".join(text.lower().split()).partition(" in ")
    claim: Result = _outcome(outcome)
    return claim._replace(plies=_plies(length)) if length else claim


def _gain(text: str) -> Gain:
    found = re.fullmatch(r"(?:([a-z]+)\s+)?([0-9]+)(?:\s+pieces?)?", text.lower())
    if not found:
        raise CheckersError(f'{cited(text)} is not understood; write it as "2" or "white 2"')
    return Gain(values.number(found[2]), values.side(found[1]) if found[1] else None)


def read_depth(text: str) -> int:
    if (depth := _plies(text)) > MOST_DEPTH:
        raise CheckersError(f"a search goes at most {MOST_DEPTH} plies deep")
    return depth


CLAIMS: Mapping[str, Reader] = {
    "moves": values.moves,
    "over": values.flag,
    "result": _result,
    "wins": _gain,
}
_OPTIONS = {**values.BOARD, **values.PROVED, **CLAIMS, "depth": read_depth}
_IN_CAPTIONS = ("fen", "turn", "top", "black", "white")  # whose words a caption is read for
_LABELS = {
    "result": "result|outcome|verdict|winner|claim",
    "moves": "moves|(?<=legal )move|(?<=only )move",
    "over": "over|gameover|finished|ended",
    "wins": "wins?|gains?",
    "explain": "explanations?",
}
_LABELLED = re.compile(
    rf"[\W_]*(?P<label>(?:(?:the|all|final|legal|possible|available|only|game|is)[ _-])*[a-z]+)"
    rf"[*_]*(?P<sign>\s*(?:[:=?]|{DASH}>?\s|\u2192)|\s|$)"
    r"[\s*_]*(?:(?:is|are):? )?(?P<value>.*)",
    re.IGNORECASE,
)
# How a sentence words what an option would say.
_WORDINGS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (r"^(?:an? )?(?:forced )?win for (\w+)", r"\1 wins"),
        (r"^(black|white|red)(?: (?:to |will |always )?(?:win|won)s?\b|$)", r"\1 wins"),
        (r"^(?:an? )?(?:drawn?|tie)(?: game)?\b", "draw"),
        (r",? (?:by force|easily|with best play)\b", ""),
        (r",? (?:or|and) |;", " "),
    )
]


def claims_in_words(fence: Fence, notes: Sequence[str], position: Position | None) -> list[Claim]:
    """The claims among the `notes` of a fence. One that was meant as an option is a fault."""
    claims, faults = [], []
    readers = values.in_game(_OPTIONS, position.variant if position else fence.variant)
    for note, label, name, value in _lookalikes(notes, readers):
        line = fence.line(next((n for n, text in enumerate(fence.body) if note in text), -1))
        if name not in CLAIMS or not position:
            where = "" if label != name else " in a fence that takes options, such as `checkers`"
            faults.append(Fault(line, f'{cited(note)} is not obeyed; write "{name}:"{where}'))
            continue
        try:
            claimed = readers[name](value)
        except CheckersError as error:
            faults.append(Fault(line, f"{name}: {error}"))
            continue
        if not (label.lower() == "moves" != label and _is_line(claimed, position)):
            claims.append(Claim(name, claimed, line))
    if faults:
        raise BlockError(*faults)
    return claims


def _lookalikes(
    notes: Sequence[str], readers: Mapping[str, Reader]
) -> Iterator[tuple[str, str, str, str]]:
    """Each note that resembles an option, with its label, the option's name and its value."""
    for note in notes:
        if note[:5].lower() in ("black", "white") or not (
            found := _LABELLED.fullmatch(note.rstrip(".!*_"))
        ):
            continue
        label, value, signed = found["label"], found["value"], bool(found["sign"].strip())
        if not (name := _meant(label.lower())) or name in _IN_CAPTIONS:
            continue
        for wording, plain in _WORDINGS:
            value = wording.sub(plain, value)
        if name == "over" and not value:
            value = "yes"
        if name in CLAIMS:
            meant = value and (values.fits(readers[name], value) or re.search(r"wins in \d", value))
        else:  # "Goal: ..." is a caption's way to speak, and "Number: 5" a diagram's
            meant = (
                signed
                and name not in ("goal", "numbers", "depth")
                and values.fits(readers[name], value)
            )
            meant = meant and (name, label) != ("caption", "Caption")
        if meant or (label == name and found["sign"] == ":"):
            yield note, label, name, value


def _meant(label: str) -> str | None:
    """The option that a label names, misspells or puts in other words."""
    for name, pattern in _LABELS.items():
        if re.search(rf"(?<![a-z])(?:{pattern})$", label):
            return name
    word = re.split("[ _-]", label)[-1]
    return None if word == "move" else _nearest_option(word)


@lru_cache(maxsize=1024)
def _nearest_option(word: str) -> str | None:
    return nearest(word, _OPTIONS, 0.8)


def _is_line(moves: list[str], position: Position) -> bool:
    """Whether "Moves: ..." tells what was played, by both sides in turn, and not what can be."""
    pieces = position.pieces()
    movers = [pieces.get(read_squares(move, position.variant.grid)[0]) for move in moves[:2]]
    return any(one and other and one.side is not other.side for one, other in pairwise(movers))
