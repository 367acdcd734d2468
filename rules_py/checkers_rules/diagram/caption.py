"""What the words round a drawing say: whose turn it is, who is on top, or that this is code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..errors import check_type
from ..notation import DASH, FEN, MOVE_IN_TEXT, fen_fields
from ..squares import Side
from .glossary import in_english

NAMES: Mapping[str, Side] = {"black": Side.BLACK, "red": Side.BLACK, "white": Side.WHITE}
_TURNS = {"b": Side.BLACK, "w": Side.WHITE}


def _words(pattern: str) -> re.Pattern[str]:
    """A pattern for lower case, in which a space also passes over Markdown's emphasis."""
    pattern = pattern.replace("SIDE", "(?P<name>black|red|white)")
    return re.compile(pattern.replace(" ", r"[\s*_]++"), re.MULTILINE)


_TURN = _words(
    r"(?<![a-z])(?P<other_time>(?:after|forces|forcing|allows|allowing|were|been|not) )?SIDE"
    r"(?:,? \(?(?:is (?:now )?)?to (?:move|play)| has the move| \(?(?:is )?on (?:the )?move"
    r"|['\u2019]s (?:move|turn)(?! (?:was|had|lost|left|came|cost)\b)"
    r"| (?:moves|plays|goes) first(?! in (?:an?|any|every|real)\b))(?![a-z])"
    r"|(?<![a-z])(?:to move|to play|turn)[\s*_]*+[:=][\s*_]*+(?P<after>black|red|white)(?![a-z])"
)
# A problem's terms, which say whose move it is only if nothing plainer does.
_TERMS = _words(
    r"(?:^|[.:;!?(])[\s*_]*+SIDE (?:(?:moves|plays) and (?:wins|draws)\b"
    r"|(?:moves|plays|to win|to draw)[*_]*+(?:[.:!)]|$))"
)
# Words which show that a sentence is about some other position than the one drawn.
_ELSEWHERE = re.compile(
    r"\b(?:if|when|would|could|were|was|had|suppose|after|before|once|then|next|previous|earlier"
    r"|later|from(?! \w+['\u2019]s)|compare|cf|see|also|same|similar|like|mirror\w*|reversed"
    r"|original|goal|target|solution|answer|result\w*|leads?|becomes?|reach\w*|gives"
    r"|true|false|assume|imagine)\b"
)
_SENTENCE = re.compile(r"[^.;!?\n]+")
_CLAUSE_OPENS = re.compile(
    rf"(?:^|[:,(\[]|{DASH}|, with|\bit is|\bit['\u2019]s|\bside|\b[0-9]+)"
    r"(?:\W|_|\bnow\b|\bhere\b)*$"
)
_CLAUSE_ENDS = re.compile(rf"[\s*_]*+(?:$|[:,()\]]|{DASH}|(?:and|in|here|now)\b|&)")
_PLAYS_AND_WINS = _words(r"\bSIDE (?:moves|plays)(?= and (?:wins|draws)\b)")
_MOVE = re.compile(rf"(?<![\w,:-]){MOVE_IN_TEXT}(?![\w,-]*[0-9:])")
_FEN = re.compile(rf"(?<![\w?]){FEN}")
_FEN_MARK = re.compile(r":[^\S\n]*[bwBW]")  # far quicker to rule out than a whole FEN
_FEN_INTRODUCED = re.compile(r"(?:^|[^\w\s]|\b(?:is|fen|position|set-?up))\s*$")
_BLACK_OPENS = _words("black (?:moves|plays|goes) first")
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


def stated_turn(text: str) -> Side | None:
    """The side that `text` first says is to move.

    >>> print(stated_turn("White to play and win; then it is Black's move."))
    White
    """
    check_type("text", text, str, "text")
    return turn_in(in_english(text), NAMES)


def turn_in(words: str, names: Mapping[str, Side]) -> Side | None:
    """As `stated_turn`, for lower-case words that call the sides by `names`."""
    if not any(name in words for name in (*NAMES, ":")):
        return None
    for fen in own_fens(words):
        if side := fen_turn(fen[0]):
            return side
    said = [found for found in _TURN.finditer(words) if not found["other_time"]]
    if len(said) > 1 and (asserted := next(asserted_turns(words, names), None)):
        return asserted
    # That Black moves first is also a rule of the game, and may be said of any position.
    plain = [found for found in said if not _BLACK_OPENS.match(found[0])]
    if said and not any(" to " in found[0] for found in plain):
        plain = said
    if plain:
        return names[plain[0]["name"] or plain[0]["after"]]
    return names[terms["name"]] if (terms := _TERMS.search(words)) else None


def fen_turn(fen: str) -> Side | None:
    return _TURNS.get(fen_fields(fen)[0].lower())


def denies_turn(words: str, turn: Side, names: Mapping[str, Side] = NAMES) -> bool:
    """Whether lower-case words give the move to the other side alone."""
    if any(fen_turn(fen[0]) is turn.opponent for fen in own_fens(words)):
        return True
    said = [*_TURN.finditer(words), *(_PLAYS_AND_WINS.finditer(words) if "and" in words else ())]
    doubted = any(names[each["name"] or each["after"]] is not turn for each in said)
    return doubted and set(asserted_turns(words, names)) == {turn.opponent}


def own_fens(words: str) -> Iterator[re.Match[str]]:
    """The FENs that words give as the position shown, and not as some other."""
    for fen in _FEN.finditer(words) if _FEN_MARK.search(words) else ():
        lead = words[max(0, fen.start() - 80) : fen.start()].rpartition("\n")[2].lower()
        if _FEN_INTRODUCED.search(lead) and not (_ELSEWHERE.search(lead) or _MOVE.search(lead)):
            yield fen


def asserted_turns(words: str, names: Mapping[str, Side] = NAMES) -> Iterator[Side]:
    """Each side that lower-case words flatly say is to move. "With White to move" only supposes."""
    if move := _MOVE.search(words):  # From there on, they may speak of a later position.
        words = words[: move.start()]
    said = [*_TURN.finditer(words)]
    for sentence in _SENTENCE.finditer(words):
        text = "" if words.startswith("?", sentence.end()) else sentence[0]
        for found in [*_TURN.finditer(text), *_PLAYS_AND_WINS.finditer(text)]:
            before, side = text[: found.start()][-80:], found["name"] or found["after"]
            # To "have the move" is also the books' name for holding the opposition.
            if " has " in found[0] or _BLACK_OPENS.match(found[0]):
                continue
            if found.groupdict().get("other_time"):
                continue
            if _ELSEWHERE.search(before) or not _CLAUSE_OPENS.search(before):
                continue
            # "White to move wins" is one case of two, unless it is all that the caption says.
            alone = len(said) == 1 and not sentence.start() and not before.strip("*_ ")
            if _CLAUSE_ENDS.match(text, found.end()) or (alone and " to " in found[0]):
                yield names[side]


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
