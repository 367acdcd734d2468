"""What the words round a drawing say: whose turn it is, who is on top, or that this is code."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..squares import Side

NAMES: Mapping[str, Side] = {"black": Side.BLACK, "red": Side.BLACK, "white": Side.WHITE}

# These patterns read lower case. A space in them also passes over Markdown's emphasis.
_TURN = re.compile(
    (
        r"(?<![a-z])(?:(?P<past>after|forces|forcing|allows|allowing) )?(?P<name>black|red|white)"
        r"(?: (?:is )?to (?:move|play)|['\u2019]s (?:move|turn)| (?:moves|plays|goes) first"
        r"| has the move| on move)(?![a-z])"
        r"|(?<![a-z])(?:to move|to play|turn)[\s*_]*+[:=][\s*_]*+"
        r"(?P<after>black|red|white)(?![a-z])"
    ).replace(" ", r"[\s*_]++")
)
_TOP = re.compile(
    r"\b(black|red|white)(?:\s++(?:men|pieces|side|is|are|starts?|sits|plays|shown|\(.\)))*+"
    r"\s++(?:at|on|from)\s++(?:the\s++)?(top|bottom)\b(?![-\s]*+(?:left|right|row))"
)
_CHECKERS = re.compile(r"\b(?:checkers|draughts|men)\b")
_OTHER_GAME = re.compile(r"\b(?:chess|bishops?|rooks?|reversi|othello|gomoku|stones?|matrix)\b")
_TAG = re.compile(r"(?<!<)</?(?!pre\b|code\b)[A-Za-z]+[ />]")
_CODE = re.compile(
    r"""\"\"\"|'''|=\s*+[rfb]?["'`\[{]|[{}]$|[a-z]\((?!\w\))|print\(|<<|</(?:pre|code)>"""
    r"|^(?:[$>%] |>>>|//|/\*|\*/|#!|#include|(?:def|class|import|const|let|var|return) \w)"
    r"|^(?:\[?(?:INFO|DEBUG|WARN|ERROR)\b|Traceback|(?:Enter|Your) (?:a |your )?move\b.{0,30}[:>])"
    r"""|^[\w.]++\s*+[:=]\s*+[|(]$|^["'`)\]]++[,;]?$""",
    re.MULTILINE,
)


def stated_turn(text: str) -> Side | None:
    """The side that `text` first says is to move.

    >>> print(stated_turn("White to play and win; then it is Black's move."))
    White
    """
    return turn_in(text.lower(), NAMES)


def turn_in(words: str, names: Mapping[str, Side]) -> Side | None:
    """As `stated_turn`, for lower-case words that call the sides by `names`."""
    if "move" in words or "play" in words or "turn" in words or "goes" in words:
        for found in _TURN.finditer(words):
            if not found["past"]:
                return names[found["name"] or found["after"]]
    return None


def top_in(words: str, names: Mapping[str, Side]) -> Side | None:
    """The side that lower-case words put at the top of the drawing."""
    if ("top" in words or "bottom" in words) and (found := _TOP.search(words)):
        return names[found[1]] if found[2] == "top" else names[found[1]].opponent
    return None


def names_checkers(words: str) -> bool:
    """Whether lower-case words speak of this game."""
    return bool(_CHECKERS.search(words))


def is_foreign(text: str) -> bool:
    """Whether the text round a drawing is source code, a program's output or another game's."""
    words = text.lower()
    # A caption may quote HTML, whose attributes look like code.
    text = "\n".join(line for line in text.split("\n") if not _TAG.search(line))
    return bool(_CODE.search(text) or (_OTHER_GAME.search(words) and not names_checkers(words)))
