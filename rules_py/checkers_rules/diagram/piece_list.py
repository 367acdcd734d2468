"""A list of pieces, and how it compares with the drawing whose caption it is."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..errors import FenError
from ..grid import Grid
from ..moves import Piece
from ..notation import (
    DASH,
    LETTERED_SQUARE,
    MOVE_IN_WORDS,
    NUMBER,
    read_fen,
    square_named,
    squares_in,
)
from ..sides import Side
from ..variants import AMERICAN, Variant
from .caption import own_fens
from .drawing import Captions
from .glossary import in_english
from .model import DiagramError
from .other_games import in_letters

_NAME = re.compile(r"\b(?:black|white|red)\b")
_SQUARE = rf"(?:[0-9]{{1,3}}|{LETTERED_SQUARE})"
_ITEM = rf"(k ?)?({_SQUARE})(?: ?{DASH} ?k?({_SQUARE}))?(k| ?\(k(?:ing)?\))?(?!\w)"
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
_INITIAL = re.compile(r"(?:^|(?<=[;/.] ))([bw]) ?: (?=k?[a-j]?[0-9])", re.MULTILINE)
_COUNTED = re.compile(
    r"\b(?P<count>[0-9]{1,2}) (?P<clause>(?:men|man|kings?|pieces?) (?:on|at) "
    r"(?P<squares>[a-j]?[0-9]+(?:(?:,? and |, ?)[a-j]?[0-9]++(?! (?:men|man|king|piece)))*))"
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
    rf"k?(?!(?:{NUMBER} *)?{MOVE_IN_WORDS})(?P<square>[a-j]?[0-9])"
)


@dataclass
class PieceList:
    """The squares that a caption lists."""

    grid: Grid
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
        wrong, name = self.differences(pieces), self.grid.name
        for square in wrong:
            if square not in self.squares:
                continue
            side, king, line = self.squares[square]
            listed, at = f"{side} piece" if king is None else Piece(side, king=king), name(square)
            if drawn := pieces.get(square):
                cause = f"the diagram has a {drawn} on {at} where the caption has a {listed}"
            elif extra := [s for s in wrong if s not in self.squares and pieces[s].side is side]:
                cause = f"the diagram has {name(extra[0])} where the caption has {at} (a {listed})"
            else:
                cause = f"the caption has a {listed} on {at}, which is empty in the diagram"
            return cause, line
        drawn = pieces[wrong[0]]
        cause = f"the diagram has a {drawn} on {name(wrong[0])}, which the caption leaves out"
        return cause, self.complete[drawn.side]


def read_piece_list(
    notes: Captions,
    names: Mapping[str, Side],
    counts: Mapping[Side, int],
    called: str = "the caption",
    variant: Variant = AMERICAN,
) -> PieceList:
    """The pieces that the caption lists. `counts` has the size of each army as drawn."""
    text = in_english("\n".join([" ".join(note.split()) for _, note in notes]))
    grid = variant.grid
    for fen in reversed([*own_fens(text)]):
        try:
            text = f"{text[: fen.start()]}; {_in_words(fen[0], grid)};{text[fen.end() :]}"
        except FenError as error:
            line = notes[text.count("\n", 0, fen.start())][0]
            return _faulty(f"the caption has a bad FEN: {error}", line, fen[0], grid)
    text = _INITIAL.sub(
        lambda side: "black: " if side[1] == "b" else "white: ", text.replace("*", "")
    )
    text = _COUNTED.sub(_without_count, text)
    clauses = [*_clauses(text, names, variant)]
    listed = PieceList(grid)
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
    if partial and not grid.reads_letters:  # Any board's margins may have letters to point by.
        clauses = [each for each in clauses if not re.search(LETTERED_SQUARE, each[1]["items"])]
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
            ends = {name: square_named(name, grid) or 0 for name in (last or first, first)}
            for name in (name for name, square in ends.items() if not square):
                cause = f"{called} lists {name}, but {grid.no_square(name).partition(': ')[2]}"
                return _faulty(cause, line, clause["items"], grid)
            for square in range(min(ends.values()), max(ends.values()) + 1):
                # "Black: 3, 7, 14; Black kings: 14" says more about 14 without repeating it.
                earlier = listed.squares.get(square)
                if earlier and (earlier[0] is not side or rank in ("man", "men") or not crowned):
                    cause = f"{called} lists {grid.name(square)} twice"
                    return PieceList(grid, fault=DiagramError(cause, line))
                listed.squares[square] = side, king, line
    return listed


def _faulty(cause: str, line: int, squares: str, grid: Grid) -> PieceList:
    """Letters are no slip among numbers, but the notation of another game."""
    lettered = not grid.reads_letters and re.search(rf"(?:^|[ ,k]|:[bw]){LETTERED_SQUARE}", squares)
    return PieceList(grid, fault=(in_letters if lettered else DiagramError)(cause, line))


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


def _clauses(
    text: str, names: Mapping[str, Side], variant: Variant
) -> Iterator[tuple[Side, re.Match[str]]]:
    """Each "Black men: 3, 7" that stands by itself, and not inside a longer sentence."""
    at = 0
    while name := _NAME.search(text, at):
        at, side = name.start(), names[name[0]]
        before = text[max(0, at - 2) : at].rstrip(" ")
        opens = not before or before[-1] in "\n.;:,(-*|\u2013\u2014"
        pending = []
        while (clause := _CLAUSE.match(text, at)) and (clause["name"] or clause["rank"]):
            if _is_move(clause, variant.grid) or not (opens or (clause["rank"] and _colon(clause))):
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


def _in_words(fen: str, grid: Grid) -> str:
    armies: dict[Side, list[str]] = {side: [] for side in Side}
    for square, piece in read_fen(fen, grid)[0].items():
        armies[piece.side].append(f"{'k' * piece.king}{square}")
    return "; ".join(f"{side.value} men: {','.join(armies[side]) or 'none'}" for side in Side)


def _names_one_piece(clause: re.Match[str], alone: bool) -> bool:
    """Whether it only points at a piece, as "Black man on 14" and a lone "White king: 20" do."""
    rank = clause["rank"] or ""
    return (alone and rank.startswith("k")) or (rank in ("man", "king") and not _colon(clause))


def _colon(clause: re.Match[str]) -> bool:
    return bool(clause["colon"]) or ":" in (clause["link"] or "")


def _is_move(clause: re.Match[str], grid: Grid) -> bool:
    """Whether it is "Black: 11-15", which is a move and not five men."""
    if clause["turn"] and re.search(DASH, clause["items"]):
        return True
    found = None if clause["rank"] else _ITEMS.fullmatch(clause["items"])
    if not found or not found[3]:
        return False
    if not found[2].isdigit():  # A range of letters keeps to its rank.
        return found[2][1:] != found[3][1:]
    ends = squares_in(found[0], grid)
    return bool(ends) and grid.between(*ends) == ()
