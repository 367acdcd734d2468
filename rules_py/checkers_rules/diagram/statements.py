"""The whole sentences that say whose turn it is. No other words give a turn.

Every pattern is for lower-case English, into which a `Glossary` puts the forms of other languages.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ..notation import DASH, MOVE_IN_WORDS
from ..sides import Side

_SIDE = r"\b(?:black|red|white)s?"
_MOVE = "(?:move|play)"
_TO_MOVE = (
    rf"(?:it is )?{_SIDE}(?: \(.\))?,? \(?(?:is )?(?:now |next )?"
    rf"(?:to {_MOVE}(?: first| next)?|on (?:the )?move)\)?"
    rf"|(?:it is (?:now )?)?(?:{_SIDE}'s turn|the turn of {_SIDE})(?: to {_MOVE})?"
    rf"|it is (?:now )?{_SIDE}'s move"
    rf"|(?:(?:side |next )?to {_MOVE}|turn|move) ?[:=] ?{_SIDE}"
)
_TERMS = rf",? (?:(?:and|&|but) )?(?P<winner>{_SIDE} )?(?:to )?(?P<end>win|draw|lose)s?"
_FORM = re.compile(
    rf"(?:(?:but|so|and) )?"
    r"(?:(?:here|now|in (?:this|the) (?:position|diagram)(?: above| below)?),? )*"
    rf"(?:(?P<open_ended>{_TO_MOVE})"
    rf"|(?P<closed>{_SIDE}(?:'s move| plays| moves(?=,? and| &)))"
    # Of the side that opens the game, this may only tell that rule.
    rf"|(?P<opens>{_SIDE} (?:(?:moves|plays|goes) first|starts|begins))"
    # These may also tell a rule, or who is to win whoever moves.
    rf"|(?P<weak>{_SIDE}(?: moves| (?:must|has to) {_MOVE}|(?= to (?:win|draw)))))"
    r"(?: here| now| again| in (?:this|the) (?:position|diagram)| for (?:a|the) (?:win|draw))?"
    rf"(?:{_TERMS}(?: by force| in \w+(?: moves?)?)?"
    r"|,? (?:and|&) (?:win|gain)s?(?P<gain>(?: \w+){1,3}))?"
    r"(?P<rest>,? (?:and|but) [^?]*|(?:, (?:with|after(?= [a-j]?[0-9]| \w+'s)|what|how|who|can) "
    rf"| ?[:(]| {DASH} |\u2014).*)?\)?"
)
_NUMBERED = re.compile(
    rf"(?:[^\W\d]+ ){{0,2}}#?[0-9]+[a-z]? ?(?:[:()]|{DASH}) ?|(?:[^\W\d]+ )?#?[0-9]+[a-z]?,? "
    r"|(?:problem|exercise|puzzle|diagram|position|example|question|your turn)(?: [a-z]{1,4})? ?: "
)
_NAMED = re.compile(
    rf"position after [^,:]+[,:] |[^:]+:.*[0-9], |[^:(]{{1,60}}?(?:: |\(| {DASH} | / |\u2014)"
)
_LISTED = re.compile(
    r"(?:.{1,80},(?: with)?|(?:\w+ ){0,2}position with) "
    rf"(?={_SIDE}(?:(?: is)? to {_MOVE}|'s (?:turn|move)| on (?:the )?move))"
)
_DENIED = re.compile(r"(?:wrong|incorrect|untrue|not (?:true|so|this)|never|myth|error)\W*")
# "Black moves. It is White's turn." tells a story, and the diagram may show either moment.
_NARRATED = re.compile(
    rf"(?:^|[.;!\n] ?)(?:first,? |now,? |then )?({_SIDE}) "
    r"(?:moves|plays|jumps|captures|takes|replies|steps|advances|makes)\b(?! first)[^.;!?\n0-9]*"
    r"[.;!]\s+(?:(?:and|so|now),? )*"
    rf"(?=(?:it is (?:now )?)?(?:{_SIDE}'s|the turn of))"
)
_GAIN = re.compile(r" (an?|one|two|three|[1-3]) (?:m[ae]n|pieces?|checkers?)")
_COUNTS = {"two": 2, "2": 2, "three": 3, "3": 3}
_HERE = re.compile(r".*, but (?=here )")
_SENTENCE = re.compile(r"[^.;!?|\n]+\??")
# A long line of prose, or one that ends in such a word, runs on into the next.
_WRAPPED = re.compile(
    r"^([^:\n]{50,}[a-z,]|.*\b(?:for|with|if|is|was|were|not|when|after))\n", re.MULTILINE
)
_TERMS_APART = re.compile(rf"(?<=to {_MOVE})[.;] (?={_SIDE} (?:to )?(?:win|draw))")
_TERMS_FIRST = re.compile(rf"({_SIDE} to (?:win|draw))[,.;] (?:with )?({_SIDE} to {_MOVE})\b")
_ANY_FORM = re.compile(rf"{_TO_MOVE}|{_SIDE}'s move")
_NAME = re.compile(r"\b(black|red|white)s?\b")
_UNREAL = re.compile(r"\b(?:would|could|were|not yet|but only)\b")
MOVE_NAMED = re.compile(rf"(?<![\w,:-]){MOVE_IN_WORDS}(?![\w,-]*[0-9:])")
ELSEWHERE = re.compile(
    r"\b(?:if|when|would|could|were|was|had|suppose|after|before|once|then|next|previous|earlier"
    r"|later|from(?! \w+['\u2019]s)|compare|cf|see|also|same|similar|like|mirror\w*|reversed"
    r"|original|goal|target|solution|answer|result\w*|leads?|becomes?|reach\w*|gives"
    r"|true|false|assume|imagine)\b"
)
"""Words which show that a label is about some other position than the one drawn."""


class Statement(NamedTuple):
    """A sentence that gives the move to `side`."""

    side: Side
    firm: bool
    """Whether it can mean nothing else, so that it is an error if the position says otherwise."""
    result: Literal["win", "draw"] | None
    """What its terms promise, as in "White to play and win"."""
    gain: int
    """How many pieces they promise instead, as in "White to play and win a man"."""
    winner: Side
    words: str


def statements_in(
    words: str, names: Mapping[str, Side], caption: bool = True, first: Side = Side.BLACK
) -> list[Statement]:
    """What lower-case words state. There is nothing if they set out a case for each side.

    A sentence may start with a number, such as "Problem 3:", and in a `caption` with any name.
    The `first` side is the one that opens the game.
    """
    if not _NAME.search(words):
        return []
    words = re.sub(r"(?:[^\S\n])+", " ", re.sub("[*_`]", "", words.replace("\u2019", "'")))
    words = _WRAPPED.sub(r"\1 ", words.replace("it's", "it is"))
    words = _TERMS_APART.sub(", ", _TERMS_FIRST.sub(r"\2, \1", words))
    named, mentioned = set(sides_named(words, names)), turns_mentioned(words, names)
    found = [
        statement
        for sentence in dict.fromkeys(_SENTENCE.findall(words))
        for form in _forms(sentence, caption)
        if (statement := _statement(form, names, named, mentioned, first))
    ]
    moved = sides_named(" ".join(_NARRATED.findall(words)), names)
    if any(each.side.opponent in moved for each in found):
        return []
    found = [each for each in found if each.firm] or found
    distinct = {each._replace(words=""): each for each in reversed(found)}
    return [*distinct.values()] if len({each.side for each in found}) == 1 else []


def sides_named(words: str, names: Mapping[str, Side]) -> list[Side]:
    return [names[name] for name in _NAME.findall(words)]


def turns_mentioned(words: str, names: Mapping[str, Side]) -> set[Side]:
    """The sides whose turn is spoken of, be it only in passing."""
    return {sides_named(form, names)[0] for form in _ANY_FORM.findall(words)}


def _forms(sentence: str, caption: bool) -> Iterator[re.Match[str]]:
    sentence = re.sub(r"^\W+", "", sentence).rstrip(" \"'\u201d\u00bb]")
    starts = {0}
    for pattern in (_NUMBERED, _NAMED, _LISTED, _HERE) if caption else (_NUMBERED, _HERE):
        if (label := pattern.match(sentence)) and (pattern is _HERE or _only_names(label[0])):
            starts.add(label.end())
    return filter(None, (_FORM.fullmatch(sentence, at) for at in sorted(starts)))


def _only_names(label: str) -> bool:
    """Whether a label neither denies what follows it nor speaks of another position."""
    return not (_DENIED.fullmatch(label) or ELSEWHERE.search(label.removeprefix("position after")))


def _statement(
    form: re.Match[str],
    names: Mapping[str, Side],
    named: set[Side],
    mentioned: set[Side],
    first: Side,
) -> Statement | None:
    """The text round it has `named` some sides, and `mentioned` the turns of some."""
    side, rest = sides_named(form[0], names)[0], (form["rest"] or "").strip(" :")
    if rest and not (form["open_ended"] or (form["end"] and rest[0] not in ",ab")):
        return None
    # "White to move wins" and "White to move: a draw" may each be one case of two.
    a_case = form["end"] and re.search(r"(?:move|play) (?:win|draw|lose)", form[0])
    qualified = rest and not rest.startswith("(")
    if (qualified or a_case) and (_UNREAL.search(rest) or side.opponent in mentioned):
        return None
    weak = form["weak"] or (form["opens"] and side is first)
    if weak and side.opponent in named:
        return None
    winner = sides_named(form["winner"], names)[0] if form["winner"] else side
    gain = _GAIN.fullmatch(form["gain"] or "")
    return Statement(
        side,
        firm=not weak,
        result="draw" if form["end"] == "draw" else "win" if form["end"] else None,
        gain=_COUNTS.get(gain[1], 1) if gain else 0,
        winner=winner.opponent if form["end"] == "lose" else winner,
        words=form[0],
    )
