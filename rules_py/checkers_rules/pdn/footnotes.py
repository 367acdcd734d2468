"""Reads the lettered notes and numbered variations that a book prints below a game."""

import re
from collections.abc import Callable, Iterator

from ..phrases import phrase
from .draft import Draft, DraftFault, Footnote, Passage, Pointer
from .labels import CELL, HEADING, POINTER, label_in, row_pointer
from .tokens import PDN, Token, move_in_text, tokens

_MOVES = ("move", "spaced")
_BESIDE_A_MOVE = ("number", "note", "mark", "nag", "star", "comment", "remark", "percent", "open")
_NEXT_GAME = r"\s*(?:\[\w+\s*\"|1\.[ 0-9a-h]|[BW?]:[BW])"


def read_footnotes(
    text: str, offset: int, game: Draft, parse: Callable[[list[Token]], Iterator[Draft]]
) -> int:
    """Give `game` the notes that start at `offset`, if any do. Returns where they end."""
    while heading := _heading(text, offset, game):
        label = _label(heading)
        note = Footnote(game.claim(label))
        if not note.pointer:
            reason = (
                f"no move points to note {label}: write ({label}) after the move that it is about"
            )
            say = phrase("error.no-letter", letter=label)
            game.faults.append(DraftFault(heading.end() - 1, None, reason, say))
        game.footnotes.append(note)
        game.last_label = label
        offset = _Body(text, heading.end(), game, parse).read(note)
    return offset


def _label(heading: re.Match[str]) -> str:
    return label_in(heading["sure"] or heading["letter"] or heading["number"])


def _heading(text: str, offset: int, game: Draft) -> re.Match[str] | None:
    """The heading of a note, as against an initial, a move's number or the next game's title."""
    if not (found := re.compile(HEADING).match(text, offset)):
        return None
    label = _label(found)
    if game.pointers.get(label):
        return found
    if found["number"] or not _starts_line(text, offset) or row_pointer(text, offset):
        return None
    end = text.find("\n", found.end()) % (len(text) + 1)
    if move := re.compile(move_in_text(game.variant)).search(text, found.end(), end):
        if found["sure"] or move.start() == found.end():
            return found
    elif re.compile(_NEXT_GAME).match(text, end):
        return None
    if found["sure"]:
        return found if game.pointers or not game.ending else None
    follows = game.last_label == chr(ord(label[0]) - 1)
    return found if follows and found["letter"][-1] in ".:" else None


def _starts_line(text: str, offset: int) -> bool:
    return text[max(0, offset - 80) : offset].rstrip(" \t").endswith("\n")


def _is_beside_a_move(token: Token) -> bool:
    return token[0] in _BESIDE_A_MOVE or (token[0] == "dots" and token[1] != ".")


class _Body:
    """Cuts the text of one note into words and runs of moves."""

    def __init__(
        self, text: str, start: int, game: Draft, parse: Callable[[list[Token]], Iterator[Draft]]
    ) -> None:
        self._text, self._game, self._parse = text, game, parse
        self._start = self._words = start  # where the words begin that no passage has yet
        self._run: list[Token] = []
        self._passages: list[Passage] = []

    def read(self, note: Footnote) -> int:
        """Fill in `note`, and return where it ends."""
        end = self._cut()
        note.passages, note.closing = self._passages, self._text[self._words : end]
        return end

    def _cut(self) -> int:
        text, depth, cell_end = self._text, 0, 0
        for token in tokens(text, PDN, self._start):
            kind, written, offset = token
            if self._ends_before(token):
                self._end_run(offset)
                return offset
            if kind in ("unclosed", "reopened"):
                self._game.faults.append(DraftFault(offset, None, "this { is never closed with }"))
            after_move = self._run and self._run[-1][0] in (*_MOVES, "mark", "star")
            if after_move and (beside := re.compile(f"{POINTER}|{CELL}").match(text, offset)):
                cell_end = beside.end()
            if self._run and (depth or offset < cell_end or _is_beside_a_move(token)):
                depth = max(0, depth + (kind == "open") - (kind == "close"))
                self._run.append(token)
            elif kind in _MOVES or (kind == "number" and not written[:4].isdigit()):
                self._run.append(token)
            else:
                self._end_run(offset)
                if kind == "remark" and self._passages:
                    self._point_from_words(written[1:-1], offset)
        self._end_run(len(text))
        return len(text)

    def _point_from_words(self, letter: str, offset: int) -> None:
        """As in "9-14 is sound (B)". A letter that is already in use only cites its note."""
        game, label = self._game, letter.upper()
        if re.fullmatch("[A-Z]", label) and label > game.last_label and label not in game.pointers:
            game.point(label, Pointer(letter, offset, self._passages[-1].line.plies[-1]))

    def _ends_before(self, token: Token) -> bool:
        """Whether a token opens the next note or the next game, or takes up the main line."""
        kind, written, offset = token
        before = self._text[max(self._start, offset - 80) : offset]
        if kind in ("tag", "fen"):
            return True
        if not before.strip():  # The note is still empty.
            return "\n" in before and bool(_heading(self._text, offset, self._game))
        numbers_a_paragraph = kind == "number" and re.search(r"\n[ \t]*\n[ \t]*\Z", before)
        if numbers_a_paragraph and (written == "1." or self._takes_up_game(written)):
            return True
        opens = _starts_line(self._text, offset) or before.endswith((". ", ".  "))
        if kind in _MOVES or not opens or not re.compile(HEADING).match(self._text, offset):
            return False
        pointer = row_pointer(self._text, offset) if self._run else None
        if pointer and not self._game.pointers.get(label_in(pointer[0])):
            return False
        self._end_run(offset)  # Its pointers may be the ones that this heading answers.
        return bool(_heading(self._text, offset, self._game))

    def _takes_up_game(self, number: str) -> bool:
        """Whether a paragraph has the next number of an unfinished game, and not of this note."""
        plies = self._game.main.plies
        if self._game.ending or self._run or not plies[0].number:
            return False
        first, given = (int(re.findall("[0-9]{1,4}", n)[0]) for n in (plies[0].number, number))
        return given == first + len(plies) // 2

    def _end_run(self, end: int) -> None:
        run, self._run = self._run, []
        while run and run[-1][0] == "number":
            end = run.pop()[2]
        if not any(kind in _MOVES for kind, _, _ in run):
            return
        start = run[0][2]
        written = self._text[start:end].rstrip(" \t\n,;")
        for draft in self._parse(run):
            self._game.faults += draft.faults
            for label, pointers in draft.pointers.items():
                self._game.pointers[label] += pointers
            if draft.main.plies:
                self._passages.append(Passage(self._text[self._words : start], draft.main, written))
                self._words = start + len(written)
