"""What the words round a drawing say: whose turn it is, who is on top, or that this is code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..errors import check_type
from ..notation import FEN, fen_fields
from ..sides import Side
from ..variants import AMERICAN, Variant, variant_named
from .glossary import in_english
from .statements import ELSEWHERE, MOVE_NAMED, statements_in

NAMES: Mapping[str, Side] = {"black": Side.BLACK, "red": Side.BLACK, "white": Side.WHITE}
_TURNS = {"b": Side.BLACK, "w": Side.WHITE}


def _words(pattern: str) -> re.Pattern[str]:
    """A pattern for lower case, in which a space also passes over Markdown's emphasis."""
    pattern = pattern.replace("SIDE", "(?P<name>black|red|white)")
    return re.compile(pattern.replace(" ", r"[\s*_]++"), re.MULTILINE)


_FEN = re.compile(rf"(?<![\w?]){FEN}")
_FEN_MARK = re.compile(r":[^\S\n]*[bwBW]")  # far quicker to rule out than a whole FEN
_FEN_INTRODUCED = re.compile(r"(?:^|[^\w\s]|\b(?:is|fen|position|set-?up))\s*$")
_EDGE = r"(?:the )?(?P<edge>top|bottom)\b(?![-\s]*+(?:left|right|row))"
_TOPS = [
    _words(pattern)
    for pattern in (
        r"\bSIDE(?: (?:men|pieces|side|\(.\)))*+(?: (?:is|are|starts?|sits|plays|shown))++"
        rf" (?:at|on|from) {_EDGE}",
        # "The White men at the top are about to crown" speaks of those men only.
        rf"\bSIDE(?: (?:men|pieces|side|\(.\)))*+ (?:at|on|from) {_EDGE}"
        r"(?! (?:of the board )?(?:are|have|can|will|must|cannot|need|[a-z]+ the)\b)",
        rf"\bSIDE \((?:at |on )?{_EDGE}\)",
        rf"(?:^|[.,;] ){_EDGE}: SIDE[*_]*+(?:$|[.,;])",
        r"(?:\b(?:seen|shown|viewed|drawn) |^)from SIDE['\u2019]s (?:side|view|point of view)"
        r"(?![,\s]+[a-z]+ [a-z])",
    )
]
_CHECKERS = re.compile(r"\b(?:checkers|draughts|men|(?:unlike|than|as in) chess)\b")
_OTHER_GAME = re.compile(r"\b(?:chess|bishops?|rooks?|reversi|othello|gomoku|stones|matrix)\b")
_TAG = re.compile(r"(?<!<)</?(?!pre\b|code\b)[A-Za-z]+[ />]")
_CODE = re.compile(
    r"""\"\"\"|'''|=\s*+[rfb]?["'`\[{]|[{}]$|[a-z]\((?!\w\))|print\(|<<|</(?:pre|code)>"""
    r"|^(?:[$%] |> (?![A-Z])|>>>|//|/\*|\*/|#!|#include|(?:def|class|import|const|var|return) \w)"
    r"|^(?:let \w+ ?[=:;]|\[?(?:INFO|DEBUG|WARN|ERROR)\b|Traceback)"
    r"|^(?:Enter|Your) (?:a |your )?move\b.{0,30}[:>](?! *[A-Za-z]{3})"
    r"""|^[\w.]++\s*+[:=]\s*+[|(]$|^["'`)\]]++[,;]?$""",
    re.MULTILINE,
)


def stated_turn(text: str, variant: Variant | str = AMERICAN) -> Side | None:
    """The side that a whole sentence of the caption `text`, or a FEN in it, says is to move.

    >>> print(stated_turn("Problem 3: White to play and win."))
    White
    >>> print(stated_turn("It is hard for White to move."))
    None
    """
    check_type("text", text, str, "text")
    return turn_in(in_english(text), NAMES, variant_named(variant))


def turn_in(words: str, names: Mapping[str, Side], variant: Variant) -> Side | None:
    """As `stated_turn`, for lower-case words that call the sides by `names`."""
    sides = [*filter(None, (fen_turn(fen[0]) for fen in own_fens(words)))]
    sides = sides or [each.side for each in statements_in(words, names, first=variant.first)]
    return next(iter(sides), None)


def fen_turn(fen: str) -> Side | None:
    return _TURNS.get(fen_fields(fen)[0].lower())


def denies_turn(
    words: str, turn: Side, variant: Variant, names: Mapping[str, Side] = NAMES
) -> bool:
    """Whether lower-case words give the move to the other side alone."""
    if any(fen_turn(fen[0]) is turn.opponent for fen in own_fens(words)):
        return True
    said = statements_in(words, names, first=variant.first)
    return any(each.firm and each.side is not turn for each in said)


def own_fens(words: str) -> Iterator[re.Match[str]]:
    """The FENs that words give as the position shown, and not as some other."""
    for fen in _FEN.finditer(words) if _FEN_MARK.search(words) else ():
        lead = words[max(0, fen.start() - 80) : fen.start()].rpartition("\n")[2].lower()
        if _FEN_INTRODUCED.search(lead) and not (ELSEWHERE.search(lead) or MOVE_NAMED.search(lead)):
            yield fen


def top_in(words: str, names: Mapping[str, Side]) -> Side | None:
    """The side that lower-case words put at the top of the drawing."""
    if "top" not in words and "bottom" not in words and "from" not in words:
        return None
    for pattern in _TOPS:
        if found := pattern.search(words):
            side = names[found["name"]]
            return side if found.groupdict().get("edge") == "top" else side.opponent
    return None


def top_labelled(above: str, below: str, names: Mapping[str, Side]) -> Side | None:
    """The side on top, if the lines next to the drawing are just the two sides' names."""
    upper, lower = (names.get(in_english(line).strip(" -=*()[]")) for line in (above, below))
    return upper if upper and lower is upper.opponent else None


def names_checkers(words: str) -> bool:
    """Whether lower-case words speak of this game."""
    return bool(_CHECKERS.search(words))


def names_another_game(words: str) -> bool:
    return bool(_OTHER_GAME.search(words)) and not names_checkers(words)


def names_another_board(words: str) -> bool:
    """Whether lower-case words speak of a kind of draughts whose board is a mirror of ours."""
    return bool(re.search(r"\b(?:italian|spanish|portuguese|mirror|wrong way)", words))


def is_code(text: str) -> bool:
    """Whether the text round a drawing is source code or a program's output."""
    # A caption may quote HTML, whose attributes look like code.
    return bool(_CODE.search("\n".join(line for line in text.split("\n") if not _TAG.search(line))))
