"""The side that a question's ID names for its board.

Readers' results hang on the ID, so these wordings must never change, however captions come to be
read. They say nothing of whose turn the board shows.
"""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path

from checkers_rules import Side
from checkers_rules.diagram.caption import NAMES, fen_turn, own_fens
from checkers_rules.diagram.glossary import Glossary, current_glossary

from ...board import Board

_SIDE = "(black|red|white)"
_OPTION = re.compile(r"^\s*turn\s*:", re.MULTILINE)
_TURN = re.compile(
    rf"(?<![a-z])((?:after|forces|forcing|allows|allowing|were|been|not) )?{_SIDE}"
    r"(?:,? \(?(?:is (?:now )?)?to (?:move|play)| has the move| \(?(?:is )?on (?:the )?move"
    r"|['\u2019]s (?:move|turn)(?! (?:was|had|lost|left|came|cost)\b)"
    r"| (?:moves|plays|goes) first(?! in (?:an?|any|every|real)\b))(?![a-z])"
    rf"|(?<![a-z])(?:to move|to play|turn) ?[:=] ?{_SIDE}(?![a-z])"
)
_TERMS = re.compile(
    rf"(?:^|[.:;!?(]) ?{_SIDE} (?:(?:moves|plays) and (?:wins|draws)\b"
    r"|(?:moves|plays|to win|to draw)(?:[.:!)]|$))",
    re.MULTILINE,
)
_PLAYS = re.compile(
    rf"\b{_SIDE} plays(?= ?(?:$|[.,;!)]|: ?[^\s0-9]|(?:and|here|now)\b))", re.MULTILINE
)


@cache
def _glossaries() -> list[Glossary]:
    """The caption words of our catalogues, as they were when IDs first named a side."""
    languages = json.loads(Path(__file__).with_name("id_words.json").read_bytes())
    return [
        Glossary({term: ways.split(", ") for term, ways in terms.items()})
        for terms in languages.values()
    ]


def _in_english(text: str) -> str:
    if not ((own := current_glossary()) and own.is_spoken_in(text)):
        return text.lower()
    # Two languages may share a word for Black, but only White changes an ID.
    said = (each.translate(text) for each in (*_glossaries(), own) if each.is_spoken_in(text))
    return _PLAYS.sub(r"\1 to move", max(said, key=lambda words: words.count("white")))


def id_turn(board: Board, text: str) -> Side:
    """For the `board` that `text` gives."""
    assert board.drawn
    if _OPTION.search(text) or any(fen_turn(fen[0]) for fen in own_fens(text)):
        return board.drawn.turn
    words = _in_english(re.sub("[*_`]", "", "\n".join([board.caption, *board.notes])))
    words = re.sub(r"[^\S\n]+", " ", words)
    said = [found for found in _TURN.finditer(words) if not found[1]]
    if len(said) > 1 and board.drawn.turn is Side.WHITE:
        return Side.WHITE
    if any(" to " in found[0] for found in said):
        said = [found for found in said if not re.fullmatch(r"black \w+ first", found[0])]
    names = [found[2] or found[3] for found in said] or _TERMS.findall(words)
    return NAMES[names[0]] if names else Side.BLACK
