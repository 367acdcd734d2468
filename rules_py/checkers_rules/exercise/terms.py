"""What a book asks of a position: its terms, such as "White to play and win"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..diagram.caption import NAMES
from ..diagram.glossary import in_english
from ..errors import CheckersError, quoted
from ..notation import DASH, LETTERED_MOVE, MOVE_IN_TEXT
from ..sides import Side
from ..variants import AMERICAN, Variant
from .goal import read_goal

_SIDE = "(?:black|red|white)"
_MOVES = "(?:to (?:play|move)|plays|moves)"
_TERMS = re.compile(
    rf"""(?:^|[,:(]|{DASH}|[0-9])\ ?
    (?: (?P<mover>{_SIDE})\ {_MOVES.replace(" ", "[ ]")} (?:\ first)? [,.;:]?\ (?:(?:and|&|but)\ )?
        (?:(?P<other>{_SIDE})\ )? | (?P<side>{_SIDE})\  )
    (?:to\ )? (?P<end>win|draw|lose)s?\b (?!\ (?:a|an|the|one|two|three|material|back|[0-9]+)\b)""",
    re.VERBOSE,
)
_ASKING = re.compile(
    rf"(?:(?P<mover>{_SIDE})? ?{_MOVES}(?: first)?(?: ?(?:[,.;:]|{DASH}))? (?:(?:and|&|but) )?"
    rf"(?![0-9]+[-x][0-9]|{LETTERED_MOVE}))?"
    rf"(?:(?P<side>{_SIDE}) )?(?:to )?(?P<verb>\S+?)(?:s\b)?(?P<rest>[ .!].*|)"
)
_SUPPOSED = re.compile(
    rf"\b(?:if|after|when|unless|would|otherwise|then)\b|{MOVE_IN_TEXT}|\b{LETTERED_MOVE}"
)
_SENTENCE_END = re.compile(r"(?<!to play)(?<!to move)[.;!?](?: |$)")


class Terms(NamedTuple):
    goal: Literal["win", "draw"]
    side: Side
    """Who is to reach the goal."""
    mover: Side | None = None

    @property
    def winner(self) -> Side | None:
        return self.side if self.goal == "win" else None

    def __str__(self) -> str:
        return f"{self.side} {self.goal}s"


def stated_terms(text: str) -> Terms | None:
    """The terms that `text` states, and does not only suppose.

    >>> print(stated_terms("No. 12. Black to move, White draws."))
    White draws
    """
    for sentence in _SENTENCE_END.split(in_english(" ".join(re.sub("[*_]", "", text).split()))):
        if (found := _TERMS.search(sentence)) and not _SUPPOSED.search(sentence, 0, found.end()):
            side = NAMES[found["other"] or found["side"] or found["mover"]]
            return Terms(
                "draw" if found["end"] == "draw" else "win",
                side.opponent if found["end"] == "lose" else side,
                NAMES.get(found["mover"]),
            )
    return None


def asks_a_goal(text: str) -> re.Match[str] | None:
    found = _ASKING.fullmatch(" ".join(re.sub('[*_"“”]', "", text).lower().split()))
    try:
        return found if found and read_goal(found["verb"] + found["rest"]) else None
    except CheckersError:
        return None


def goal_asked(text: str, turn: Side) -> tuple[str, Side] | None:
    """The goal, and who is to reach it, if `text` is a goal with or without a book's opening words.

    >>> goal_asked("White to play and win two for one.", Side.WHITE)[0]
    'win two for one.'
    """
    if not (found := asks_a_goal(text)):
        return None
    goal = read_goal(words := found["verb"] + found["rest"])
    _check_mover(NAMES.get(found["mover"]), turn)
    side = NAMES.get(found["side"], turn)
    if side is not turn and not goal.is_result:
        raise CheckersError(
            f"the goal is {side}'s, but the position gives the move to {turn};"
            f" give the position in which {side} is to move"
        )
    return words, side


def _check_mover(mover: Side | None, turn: Side) -> None:
    if mover is turn.opponent:
        raise CheckersError(
            f"the terms give the move to {mover}, but the position gives it to {turn}"
        )


def terms_of(
    texts: Iterable[str], result: str, turn: Side, variant: Variant = AMERICAN
) -> Terms | None:
    """The terms in `texts`, or else those of a PDN `result`. They must all agree."""
    stated = list(filter(None, map(stated_terms, texts)))
    winners = {score: winner for winner, score in variant.results.items()}
    for terms in stated:
        _check_mover(terms.mover, turn)
        if terms.winner is not stated[0].winner:
            raise CheckersError(f"the terms say both that {stated[0]} and that {terms}")
        if winners.get(result, terms.winner) is not terms.winner:
            raise CheckersError(
                f"the terms say that {terms}, but the result is {quoted(result)}"
                f" ({variant.results[variant.first]} is a win for {variant.first})"
            )
    if stated or result not in winners:
        return next(iter(stated), None)
    winner = winners[result]
    return Terms("win", winner) if winner else Terms("draw", turn)
