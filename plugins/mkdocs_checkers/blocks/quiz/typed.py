"""A question that is answered by typing a move, a number or words, below it or in its blanks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal
from unicodedata import combining, normalize

from checkers_rules import CheckersError, Position, Variant
from checkers_rules.notation import DASH, LETTERED_MOVE, MOVE, read_squares

from ...faults import cited
from ..items import plain

Kind = Literal["move", "number", "words"]
MOST_TYPED = 60
BLANK = re.compile(r"(?<!\\)\[\[([^\[\]]*)\]\]")
_NUMBER = re.compile(rf"(\+|{DASH})?([0-9]{{1,12}}(?:[.,][0-9]{{1,2}})?)")


@dataclass(frozen=True)
class Reply:
    """What a reader may type, in each of its `forms`: a number, a move's squares, or words."""

    text: str
    forms: tuple[str, ...]
    right: bool
    why: str


@dataclass(frozen=True)
class Typed:
    kind: Kind
    replies: tuple[Reply, ...]
    """The right ones, and the wrong ones that have a reason."""

    @property
    def right(self) -> list[Reply]:
        return [reply for reply in self.replies if reply.right]

    @property
    def identity(self) -> list[str]:
        """What an ID takes of it. An author may accept one more spelling and keep the ID."""
        if self.kind == "words":
            return [folded(self.right[0].text)]
        return sorted(reply.forms[0] for reply in self.right)


def blanks_in(text: str) -> list[list[str]]:
    """The accepted answers of each blank."""
    return [[each.strip() for each in blank.split("|")] for blank in BLANK.findall(text)]


def folded(text: str) -> str:
    """Without letter case, accents, spaces and final punctuation. IDs depend on it."""
    letters = normalize("NFKD", text).casefold()
    return "".join(each for each in letters if not (combining(each) or each.isspace())).rstrip(
        ".,;:!?"
    )


def choices_named(text: str, choices: Sequence[str]) -> list[int]:
    """The choice with just this text, or else those that nearly have it."""
    if text in choices:
        return [choices.index(text)]
    return [n for n, each in enumerate(choices) if folded(plain(each)) == folded(plain(text))]


def typed_problems(entry: Mapping[str, Any], blanks: int) -> Iterator[tuple[str, str]]:
    answers, why = listed(entry.get("answer", "")), entry.get("why") or {}
    if not answers or not all(isinstance(each, str) for each in answers):
        advice = 'for a typed answer, give a move, a number or words in quotes: "12"'
        yield "", f'"choices" is missing; {advice}'
    if not isinstance(why, dict) or not all(isinstance(each, str) for each in why.values()):
        yield "why", '"why" for a typed answer gives a text for each reply: {"9-13": "Too slow."}'
    elif why and blanks > 1:
        yield "why", "a question with several blanks has one explanation, and no other reasons"
    if "shuffle" in entry:
        yield "shuffle", 'a question without "choices" has nothing to shuffle'


def read_typed(
    given: Sequence[str], why: Mapping[str, str], position: Position | None, variant: Variant
) -> Typed:
    """A right move must be legal in `position`. Raises `CheckersError` with the cause."""
    answers = [_bare(each, variant) for each in given]
    kinds = [_kind(each, variant) for each in answers]
    kind = "words" if "words" in kinds else kinds[0]

    def forms(text: str, right: bool) -> tuple[str, ...]:
        if not folded(text):
            raise CheckersError("an answer is empty; write what the reader is to type")
        if len(text) > MOST_TYPED and kind == "words":
            cause = f"an answer to type has at most {MOST_TYPED} characters"
            raise CheckersError(f"{cause}; say the rest in the explanation, or give choices")
        if kind == "words":
            return (
                text,
                *(
                    _move_forms(text, position, variant, right)
                    if _kind(text, variant) == "move"
                    else ()
                ),
            )
        if _kind(text, variant) != kind:
            raise CheckersError(f"{cited(text)} is not a {kind}, as the first answer is")
        if found := _NUMBER.fullmatch(text):
            size = Decimal(found[2].replace(",", "."))
            return (f"{(size if found[1] in (None, '+') else -size).normalize():f}",)
        return _move_forms(text, position, variant, right)

    right = {forms(text, True): text for text in answers}
    # A reason for a right answer may spell it in another way.
    spelt = {folded(text): each for each, text in right.items()}
    told = {
        spelt.get(folded(text)) or forms(_bare(text, variant), False): said
        for text, said in why.items()
    }
    replies = (
        Reply(right.get(each, ""), each, each in right, told.get(each, "")) for each in right | told
    )
    return Typed(kind, tuple(replies))


def _bare(answer: str, variant: Variant) -> str:
    """Without the marks that nobody would type, lest a move be taken for words and go unproved."""
    text = plain(answer).strip().strip('"\u201c\u201d')
    return text if _kind(short := text.rstrip(".!?"), variant) == "words" else short


def _kind(text: str, variant: Variant) -> Kind:
    if _NUMBER.fullmatch(text):
        return "number"
    is_score = re.search(r"\b0\b", text) or text in variant.scores
    move = f"{MOVE}|{LETTERED_MOVE}" if variant.grid.lettered else MOVE
    return "move" if re.fullmatch(move, text) and not is_score else "words"


def _move_forms(
    text: str, position: Position | None, variant: Variant, right: bool
) -> tuple[str, ...]:
    """A move in full by each of its routes, and by its two ends where no other move has them."""
    grid = variant.grid
    path = read_squares(text, grid)
    ways = [path, (*path[:1], *path[-1:])]
    # An illegal move may have a reason too.
    if position and (right or len(position.moves_through(path)) == 1):
        move = position.parse_move(text) if right else position.moves_through(path)[0]
        ways = [route.path for route, same in position.routes().items() if same is move]
        ways.append(read_squares(position.short_notation(move), grid))
    return tuple(dict.fromkeys("-".join(map(grid.name, each)) for each in ways))


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
