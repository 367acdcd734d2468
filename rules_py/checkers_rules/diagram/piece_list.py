"""A list of pieces, and how it compares with the drawing whose caption it is."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..errors import FenError
from ..moves import Piece
from ..notation import DASH, MOVE_IN_TEXT, NUMBER, read_fen
from ..sides import Side
from ..squares import SQUARES, is_step
from .caption import own_fens
from .glossary import in_english
from .grid import Captions
from .model import DiagramError

_NAME = re.compile(r"\b(?:black|white|red)\b")
_ITEM = rf"(k ?)?([0-9]{{1,3}})(?: ?{DASH} ?k?([0-9]{{1,3}}))?(k| ?\(k(?:ing)?\))?(?!\w)"
_ITEMS = re.compile(_ITEM)
_ASIDE = r"(?: ?\((?![^()]*king)[^():\n]{1,24}\))?"
_CLAUSE = re.compile(
    rf"(?:(?P<name>black|white|red)(?:['\u2019]s| has| side)?{_ASIDE}"
    r"(?P<turn>,? to (?:move|play)(?: and (?:win|draw))?(?= ?:))?(?P<colon> ?:)?\s?)?"
    rf"(?:a |\((?=kings?\)))?(?P<rank>men|man|kings?|pieces?|checkers)?(?:\)(?=:))?{_ASIDE}"
    r"(?P<link> ?[:=]| ?[-\u2013\u2014]| ?(?:are |is )?(?:on|at)(?: squares?)?)?\s?"
    rf"(?P<items>none\b|(?<=: )[-\u2013\u2014](?! ?[0-9])"
    rf"|{_ITEM}(?:(?:,?\s(?:and|&)\s|\s?,\s?| ){_ITEM})*+)"
)
_INITIAL = re.compile(r"(?:^|(?<=[;/.] ))([bw]) ?: (?=k?[0-9])", re.MULTILINE)
_COUNTED = re.compile(
    r"\b(?P<count>[0-9]{1,2}) (?P<clause>(?:men|man|kings?|pieces?) (?:on|at) "
    r"(?P<squares>[0-9]+(?:(?:,? and |, ?)[0-9]++(?! (?:men|man|king|piece)))*))"
)
_SCORE = re.compile(r"\b(?:score|result|points|games)\b")
_BETWEEN = re.compile(r"[\s,;./|()]*+(?:(?:and|with) )?(?:- )?")
_END = re.compile(
    r" ?(?:,?$|[\n;)|/]|\.(?![0-9]| [0-9]+[-x])|[,(-]? ?(?:with )?\w+(?:'s| to) (?:move|play))"
)
_READ = "\0"
_UNREAD = re.compile(
    rf"(?:\b(?:black|white|red|kings?|men|man)(?: on| at)?[ :=\-\u2013\u2014]*"
    r"|\b(?:kings|men) [a-z]+ (?:on|at) "
    rf"|{_READ}[ ,;]*(?:[a-z]{{1,4}} ?)?|{_READ}[,;.]*\s)"
    rf"k?(?!(?:{NUMBER} *)?{MOVE_IN_TEXT})(?P<square>[0-9])"
)


@dataclass
class PieceList:
    """The squares that a caption lists."""

    squares: dict[int, tuple[Side, bool | None, int]] = field(default_factory=dict)
    """For each, the side, whether it is a king (None if that is not said) and the line."""
    complete: dict[Side, int] = field(default_factory=dict)
    """The sides whose every piece is listed, each with the line on which its list starts."""
    fault: DiagramError | None = None
    """Why the list cannot be read. It is raised only once the drawing is known to be checkers."""
    turn: Side | None = None
    """The side that is listed as "White to play: 18" or "White (to move): 18"."""
    bare: set[int] = field(default_factory=set)
    """The lines that hold nothing but the list."""
    unread: int | None = None
    """A line on which the list seems to go on, in words that are not understood."""
    again: int | None = None
    """A line that lists a side once more, after the other side."""

    def __bool__(self) -> bool:
        return bool(self.squares or self.complete or self.fault)

    @property
    def sides(self) -> set[Side]:
        return {*self.complete, *(side for side, _, _ in self.squares.values())}

    def differences(self, pieces: Mapping[int, Piece]) -> list[int]:
        """The squares on which `pieces` are not as listed."""
        wrong = [
            square
            for square, (side, king, _) in self.squares.items()
            if not (piece := pieces.get(square))
            or piece.side is not side
            or king not in (None, piece.king)
        ]
        unlisted = pieces.keys() - self.squares.keys()
        return sorted(wrong + [each for each in unlisted if pieces[each].side in self.complete])

    def disagreement(self, pieces: Mapping[int, Piece]) -> tuple[str, int]:
        """The first difference in words, and its line."""
        wrong = self.differences(pieces)
        for square in wrong:
            if square not in self.squares:
                continue
            side, king, line = self.squares[square]
            listed = f"{side} piece" if king is None else Piece(side, king=king)
            if drawn := pieces.get(square):
                cause = f"the diagram has a {drawn} on {square} where the caption has a {listed}"
            elif extra := [s for s in wrong if s not in self.squares and pieces[s].side is side]:
                cause = f"the diagram has {extra[0]} where the caption has {square} (a {listed})"
            else:
                cause = f"the caption has a {listed} on {square}, which is empty in the diagram"
            return cause, line
        drawn = pieces[wrong[0]]
        cause = f"the diagram has a {drawn} on {wrong[0]}, which the caption leaves out"
        return cause, self.complete[drawn.side]


def read_piece_list(
    notes: Captions,
    names: Mapping[str, Side],
    counts: Mapping[Side, int],
    called: str = "the caption",
) -> PieceList:
    """The pieces that the caption lists. `counts` has the size of each army as drawn."""
    text = in_english("\n".join([" ".join(note.split()) for _, note in notes]))
    for fen in reversed([*own_fens(text)]):
        try:
            text = f"{text[: fen.start()]}; {_in_words(fen[0])};{text[fen.end() :]}"
        except FenError as error:
            line = notes[text.count("\n", 0, fen.start())][0]
            return PieceList(fault=DiagramError(f"the caption has a bad FEN: {error}", line))
    text = _INITIAL.sub(
        lambda side: "black: " if side[1] == "b" else "white: ", text.replace("*", "")
    )
    text = _COUNTED.sub(_without_count, text)
    clauses = [*_clauses(text, names)]
    listed = PieceList()
    if not clauses:
        return listed
    if all(not clause["rank"] and clause["items"].isdigit() for _, clause in clauses) and (
        _SCORE.search(text)
        or all(" has" in clause[0] for _, clause in clauses)
        or (
            len(clauses) == 2
            and all(int(each["items"]) == counts.get(side) for side, each in clauses)
        )
    ):
        return listed  # A count or a score, such as "Black: 12, White: 12".
    partial = all(_names_one_piece(clause, alone=len(clauses) == 1) for _, clause in clauses)
    kings_marked = any("k" in f"{clause['rank']}{clause['items']}" for _, clause in clauses)
    listed.bare, listed.unread = _left_over(text, [clause for _, clause in clauses], notes)
    index = seen = 0
    headings: list[tuple[Side, str]] = []
    for side, clause in clauses:
        index += text.count("\n", seen, clause.start("items"))
        seen, line, rank = clause.start("items"), notes[index][0], clause["rank"] or ""
        if rank not in ("man", "king") and (side, rank) in headings and headings[-1][0] is not side:
            listed.again = listed.again or line
        headings.append((side, rank))
        if re.search(r"\bto (?:move|play)", clause[0]):
            listed.turn = side
        if not partial:
            listed.complete.setdefault(side, line)
        for before, first, last, after in _ITEMS.findall(clause["items"]):
            crowned = bool(before or after) or rank.startswith("k")
            king = crowned if crowned or kings_marked or rank in ("man", "men") else None
            low, high = sorted((int(first), int(last))) if last else (int(first),) * 2
            if low < 1 or high > 32:
                cause = f"{called} lists {high if low else 0}"
                return PieceList(fault=DiagramError(f"{cause}, but squares run from 1 to 32", line))
            for square in range(low, high + 1):
                # "Black: 3, 7, 14; Black kings: 14" says more about 14 without repeating it.
                earlier = listed.squares.get(square)
                if earlier and (earlier[0] is not side or rank in ("man", "men") or not crowned):
                    return PieceList(fault=DiagramError(f"{called} lists {square} twice", line))
                listed.squares[square] = side, king, line
    return listed


def _left_over(
    text: str, clauses: list[re.Match[str]], notes: Captions
) -> tuple[set[int], int | None]:
    """The lines that `clauses` take whole, and the first on which they miss a square."""
    marks = list(text)
    for clause in clauses:
        for at in range(*clause.span()):
            marks[at] = "\n" if text[at] == "\n" else _READ
    rest = "".join(marks)
    bare = {
        line
        for (line, _), said, left in zip(notes, text.split("\n"), rest.split("\n"), strict=False)
        if _READ in left and not re.search(r"\b(?!and\b|with\b)\w", left) and " to " not in said
    }
    missed = _UNREAD.search(rest)
    return bare, notes[rest.count("\n", 0, missed.start("square"))][0] if missed else None


def _clauses(text: str, names: Mapping[str, Side]) -> Iterator[tuple[Side, re.Match[str]]]:
    """Each "Black men: 3, 7" that stands by itself, and not inside a longer sentence."""
    at = 0
    while name := _NAME.search(text, at):
        at, side = name.start(), names[name[0]]
        before = text[max(0, at - 2) : at].rstrip(" ")
        opens = not before or before[-1] in "\n.;:,(-*|\u2013\u2014"
        pending = []
        while (clause := _CLAUSE.match(text, at)) and (clause["name"] or clause["rank"]):
            if _is_move(clause) or not (opens or (clause["rank"] and _colon(clause))):
                break
            opens, side = True, names.get(clause["name"], side)
            pending.append((side, clause))
            if _END.match(text, clause.end()) or (clause["rank"] and _colon(clause)):
                yield from pending
                pending = []
            between = _BETWEEN.match(text, clause.end())
            at = between.end() if between else clause.end()
        at = max(at, name.end())


def _without_count(found: re.Match[str]) -> str:
    """In "2 men on 10 and 11", the 2 is no square."""
    counts = int(found["count"]) == len(re.findall("[0-9]+", found["squares"]))
    return found["clause"] if counts else found[0]


def _in_words(fen: str) -> str:
    armies: dict[Side, list[str]] = {side: [] for side in Side}
    for square, piece in read_fen(fen)[0].items():
        armies[piece.side].append(f"{'k' * piece.king}{square}")
    return "; ".join(f"{side.value} men: {','.join(armies[side]) or 'none'}" for side in Side)


def _names_one_piece(clause: re.Match[str], alone: bool) -> bool:
    """Whether it only points at a piece, as "Black man on 14" and a lone "White king: 20" do."""
    rank = clause["rank"] or ""
    return (alone and rank.startswith("k")) or (rank in ("man", "king") and not _colon(clause))


def _colon(clause: re.Match[str]) -> bool:
    return bool(clause["colon"]) or ":" in (clause["link"] or "")


def _is_move(clause: re.Match[str]) -> bool:
    """Whether it is "Black: 11-15", which is a move and not five men."""
    if clause["turn"] and re.search(DASH, clause["items"]):
        return True
    found = None if clause["rank"] else _ITEMS.fullmatch(clause["items"])
    if not found or not found[3] or int(found[2]) not in SQUARES:
        return False
    return is_step(int(found[2]), int(found[3]))
