"""Groups tokens into games and variations, and recovers after a fault."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..errors import quoted
from ..notation import DASH, FEN
from ..text import LineCounter
from ..variants import Variant
from .draft import Draft, DraftFault, Line, Pointer, WrittenMove
from .footnotes import read_footnotes
from .game_types import NAMING_TAGS, variant_in
from .labels import CELL, POINTER, label_in, row_pointer
from .signs import MARKS
from .tokens import Token, move_in_text, written_squares

DEEPEST_VARIATION = 100  # Well above real use. It also bounds the reader's only recursion.

_MARKS = {nag: mark for mark, nag in MARKS.items()}
_SPELLINGS = {name.lower(): name for name in ("FEN", "GameType", "Result", "Variant")}
_TAG = re.compile(r'\[\s*(\w+)\s*["“](.*)["”]\s*\]')
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_REST_OF_LINE = re.compile(".*")
_REST_OF_DATE = r"-[0-9]{4}| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z.]*,? [0-9]{4}"
_FEN = re.compile(FEN)
_VARIATION_ENDS = re.compile(r"\s*(?:\{[^{}]*\}\s*)?\)")
_SENTENCE_ENDS = re.compile(r"[^(\n]{0,200}\)")
_NEXT_ROW = re.compile(r"[ \t|]*\n[ \t|]*(?:[0-9]+[-x ]|[a-h][1-8][-x:])")
_CLOSE_MOVE = re.compile(r"[ ]?(?:[0-9]|[a-h][1-8])")
_NOTE_IN_LINE = re.compile(r"(?<=\. )\(?[A-Z]\b|(?<= )\([A-Z]\) [^\n{(]{0,200}[a-z]{2}")
_RULE = re.compile(rf"(?:{DASH}|[=_+|]){{3,}}")
_MAY_BE_A_LABEL = ("word", "remark", "open", "number", "broken_tag")
_PLAY_GOES_ON = re.compile(r"[ \t]*(?:[0-9{(]|[a-h][1-8])|\s*(?!1\.)[0-9]")


class Parser:
    """Turns the tokens of `text` into drafts. With `single`, they are all one game.

    A game is of the `variant` unless its tags name another.
    """

    def __init__(self, text: str, variant: Variant, single: bool = False) -> None:
        self._variant = variant
        self._text = text
        self._counter = LineCounter(text)
        self._single = single
        self._finished: list[Draft] = []
        self._read_until = 0  # Tokens before this offset belong to a heading, a label or a note.
        self._plain_until = 0  # Before this offset, the line is known not to be a heading.
        self._previous: Token = ("", "", 0)
        self._heading: DraftFault | None = None
        self._begin()

    def drafts(self, tokens: Iterable[Token]) -> Iterator[Draft]:
        """Each game in turn."""
        finished = self._finished
        for token in tokens:
            kind, text, offset = token
            if offset < self._read_until:
                continue
            if kind == "move":
                self._ply(text, written_squares(text, self._game.variant), offset)
            elif kind == "number" and text[-1] == ".":
                self._number(text, offset)
            elif kind == "tag" or not self._as_in_a_book(kind, text, offset):
                self._other(kind, text, offset)
            self._previous = token
            # The last game is held back, as a remark may follow its result.
            while len(finished) > 1:
                yield finished.pop(0)
        self._finish()
        if finished:
            for comment in self._game.main.intro:
                finished[-1].main.add_comment(comment)
        elif self._heading:
            self._game.faults.append(self._heading)
            self._game.offset = self._heading.offset
            finished.append(self._game)
        yield from finished

    def _begin(self) -> None:
        self._game = Draft(self._text, self._variant)
        self._line = self._game.main
        self._outer: list[Line] = []
        self._prose: Token | None = None  # Loose words, which no move may follow.
        self._playing = False
        self._numbered = ""  # The number that waits for its move.
        self._pointer: tuple[str, int] | None = None  # A label that does so, and its offset.

    def _finish(self, ending: str = "") -> None:
        game = self._game
        if game.offset is None:
            return
        if self._outer:
            self._fault([*self._outer, self._line][1].offset, "this ( is never closed with )")
        if self._prose and not game.main.plies:
            self._unreadable(self._prose)
        game.ending = ending or game.ending
        self._finished.append(game)
        self._begin()

    def _latest(self) -> Draft:
        """The game in hand or, between games, the one that has just ended."""
        return self._finished[-1] if self._game.offset is None and self._finished else self._game

    def _start(self, offset: int) -> None:
        if self._game.offset is None:
            self._game.offset = offset

    def _fault(self, offset: int, reason: str) -> None:
        self._start(offset)
        self._game.faults.append(DraftFault(offset, None, reason))

    def _unreadable(self, token: Token) -> None:
        if not self._line.broken:
            step, jump = self._examples()
            advice = f"write a move as {step} or {jump}, and put a comment in {{braces}}"
            self._fault(token[2], f"cannot read {quoted(token[1])}: {advice}")
        self._line.broken = True
        self._prose = None

    def _examples(self) -> tuple[str, str]:
        variant = self._game.variant
        if variant.grid.lettered:
            return "c3-d4", f"d4{variant.jump_mark}f6"
        return ("11-15", "15x22") if variant.grid.size == 8 else ("32-28", "28x19")

    def _number(self, text: str, offset: int) -> None:
        # With neither tags nor a result, only the numbering shows that a new game has begun.
        if text == "1." and not self._outer and not self._single and self._after_break(offset):
            # The count also restarts after a setup, and may stay at 1 for the first reply.
            recent = self._game.main.plies[-2:]
            if len(recent) == 2 and all(ply.squares for ply in recent):
                self._finish()
        if not self._playing:
            self._start(offset)
            self._playing = True
        self._numbered = text
        if self._line.has_words and text[:4].isdigit():  # a year that ends a sentence
            self._line.add_comment(text)

    def _ply(self, text: str, squares: tuple[int, ...], offset: int) -> None:
        if not self._playing:
            self._start(offset)
            self._playing = True
        if self._prose:
            self._unreadable(self._prose)
        if self._line.broken:
            return
        if self._line.has_words:
            self._line.sentence = text
        line = self._counter.line_at(offset)
        self._line.plies.append(WrittenMove(text, squares, offset, self._numbered, line))
        self._numbered = ""
        if self._pointer:
            self._point(*self._pointer)

    def _as_in_a_book(self, kind: str, text: str, offset: int) -> bool:
        """Read a note, a pointer to one or a verdict in a column, if one starts here."""
        plies, gap = self._line.plies, self._gap(offset)
        if "\n" in gap or not offset:
            if plies and not plies[-1].asides:
                plies[-1].asides = []
            return kind in _MAY_BE_A_LABEL and (self._footnotes(offset) or self._lead_row(offset))
        if _NOTE_IN_LINE.match(self._text, offset) and self._footnotes(offset):
            return True
        if not plies or self._line.broken or self._line.has_words:
            return False
        if self._previous[0] not in ("move", "spaced", "mark", "star", "note") and kind != "remark":
            return False
        if kind in _MAY_BE_A_LABEL and (found := re.compile(POINTER).match(self._text, offset)):
            return self._read_pointer(kind, found, gap)
        return not (plies[0].number or self._outer) and self._read_verdict(kind, text, offset)

    def _footnotes(self, offset: int) -> bool:
        game = self._latest()
        if self._outer or not game.main.plies:
            return False
        self._read_until = read_footnotes(
            self._text,
            offset,
            game,
            lambda run: Parser(self._text, game.variant, single=True).drafts(run),
        )
        return self._read_until > offset

    def _lead_row(self, offset: int) -> bool:
        if found := row_pointer(self._text, offset):
            self._pointer, self._read_until = (found[0].strip("()[]"), offset), found.end()
        return bool(found)

    def _read_pointer(self, kind: str, found: re.Match[str], gap: str) -> bool:
        plies = self._line.plies
        # "(2)" is a move's number if the moves have numbers, or if White's reply came first.
        if kind == "number" and gap and plies[0].number[-1:] in (")", "]"):
            return False
        if kind == "number" and gap and len(plies) == 1 and found[0][1:-1] != "1":
            return False
        self._read_until = found.end()
        text = found[0].strip("()[] ")
        # In columns, a label is with the move that it stands closer to.
        if gap.endswith(("  ", "\t", "| ")) and _CLOSE_MOVE.match(self._text, found.end()):
            self._pointer = text, found.start()
        else:
            self._point(text, found.start())
        return True

    def _point(self, text: str, offset: int) -> None:
        self._pointer = None
        if self._line.plies and not self._line.broken:
            self._game.point(label_in(text), Pointer(text, offset, self._line.plies[-1]))
        else:
            self._comment(text, offset)

    def _read_verdict(self, kind: str, text: str, offset: int) -> bool:
        """The last column may end with words or a result, above the last rows of the others."""
        plies = self._line.plies
        if (
            kind == "word"
            and len(plies) > 1
            and (cell := re.compile(CELL).match(self._text, offset))
        ):
            plies[-1].asides = [cell[0]]
            self._read_until = cell.end()
            return True
        in_a_column = (
            kind in ("result", "star")
            and self._gap(offset) not in ("", " ")
            and _NEXT_ROW.match(self._text, offset + len(text))
            and self._text.find("\n", plies[0].offset, offset) > 0
        )
        if in_a_column:
            self._game.ending, self._game.ending_offset = text, offset
        return bool(in_a_column)

    def _other(self, kind: str, text: str, offset: int) -> None:
        match kind:
            case "tag" | "broken_tag":
                self._tag(text, offset, whole=kind == "tag")
            case "fen":
                self._tag(f'[FEN "{_FEN.findall(text)[0]}"]', offset, whole=True)
            case "number":
                self._number(text, offset)
            case "spaced":
                self._ply("-".join(text.split()), written_squares(text), offset)
            case "dots":
                self._numbered += self._numbered and text
            case "note":
                self._point(re.sub(rf"{DASH}|[][ ]", "", text), offset)
            case "percent":
                self._comment(text.strip("% "), offset)
            case "comment":
                self._comment(text, offset)
            case "remark":
                self._comment(text[1:-1], offset)
            case "mark" | "nag":
                self._annotate(text)
            case "setup":
                self._ply(text.split('"')[1], (), offset)
            case "result" | "star":
                self._result(text, offset)
            case "open":
                self._open(offset)
            case "close":
                self._close(offset)
            case "word":
                self._word(text, offset)
            case "reopened":
                reason = (
                    "this { is not closed before the next {, so the moves between would be lost"
                )
                self._fault(offset, f"{reason}: end the comment with }}")
                self._line, self._outer = self._game.main, []  # A ) may be among what is lost.
                self._line.broken = True
            case "unclosed":
                self._game.has_prose = True
                self._fault(offset, "this { is never closed with }")
                self._finish()

    def _gap(self, offset: int) -> str:
        _, text, start = self._previous
        return self._text[start + len(text) : offset]

    def _after_break(self, offset: int) -> bool:
        return "\n" in self._gap(offset)

    def _tag(self, text: str, offset: int, whole: bool) -> None:
        name, value = _name_and_value(text) if whole else ("", "")
        if self._playing or self._opens_problem(name, offset):
            self._finish()
        self._start(offset)
        if name:
            self._game.add_tag(name, value, offset)
            if name in NAMING_TAGS:
                self._game.variant = variant_in(self._game.tags, self._variant)
        else:
            self._fault(offset, f'cannot read the tag {quoted(text)}: write [Name "value"]')
            self._game.bad_setup |= text[1:].lstrip().upper().startswith("FEN")

    def _opens_problem(self, name: str, offset: int) -> bool:
        """Whether a tag starts the next game, although the last one had no moves."""
        tags = self._game.tags
        if name not in tags:
            return False
        again = name == next(iter(tags)) == "Event" and ("FEN" in tags or "Result" in tags)
        return again or bool(_BLANK_LINE.search(self._gap(offset)))

    def _comment(self, text: str, offset: int) -> None:
        if self._game.offset is None and self._finished:
            trailing = not self._game.main.intro and not self._after_break(offset)
            if trailing or self._single:
                self._finished[-1].main.add_comment(text)
                return
        self._line.add_comment(text)

    def _annotate(self, text: str) -> None:
        if self._line.broken or not self._line.plies:
            self._line.add_comment(text)
            return
        ply = self._line.plies[-1]
        if text[0] != "$":
            if ply.annotation:
                self._line.add_comment(text)
            else:
                ply.annotation = text.strip("()")
        elif (nag := int(text[1:])) in _MARKS and not ply.annotation:
            ply.annotation = _MARKS[nag]
        else:
            ply.nags = ply.nags or []
            ply.nags.append(nag)

    def _result(self, text: str, offset: int) -> None:
        end = offset + len(text)
        # Old books star the only move that saves the game.
        starred = text == "*" and self._previous[0] in ("move", "spaced") and not self._gap(offset)
        said = self._line.has_words and _SENTENCE_ENDS.match(self._text, end)
        if (
            said
            or (starred and _PLAY_GOES_ON.match(self._text, end))
            or (self._outer and _VARIATION_ENDS.match(self._text, end))
        ):
            self._line.add_comment(text)
        else:
            self._game.ending_offset = offset
            self._finish(text)

    def _open(self, offset: int) -> None:
        self._start(offset)
        self._playing = True
        if self._prose:
            self._unreadable(self._prose)
        outer, self._line = self._line, Line(offset)
        self._outer.append(outer)
        if outer.broken:
            self._line.broken = True
        elif len(self._outer) > DEEPEST_VARIATION:
            self._fault(offset, f"variations are nested more than {DEEPEST_VARIATION} deep")
            self._line.broken = True
        elif not outer.plies:
            self._fault(offset, "a variation must follow the move that it replaces")
            self._line.broken = True

    def _close(self, offset: int) -> None:
        if not self._outer:
            if not self._line.broken:
                self._fault(offset, "this ) closes no variation")
            self._line.broken = True
            return
        variation, self._line = self._line, self._outer.pop()
        self._prose = None
        if variation.sentence:
            variation.sentence = self._text[variation.offset + 1 : offset]
        if variation.plies:
            ply = self._line.plies[-1]
            ply.variations = ply.variations or []
            ply.variations.append(variation)
        else:
            self._line.add_comment(" ".join(variation.intro))

    def _word(self, text: str, offset: int) -> None:
        if self._line.plies and _RULE.fullmatch(text):  # between blocks of columns
            return
        self._latest().has_prose = True
        if self._game.offset is None and self._read_heading(text, offset):
            return
        stuck = self._previous[0] in ("move", "spaced", "mark") and not self._gap(offset)
        if stuck and text[:2].isalpha() and len(text) > 1:
            self._line.add_comment(text)
        elif (
            re.search(r"[}\[\]]" if self._line.has_words else r"[0-9}\[\]]", text)
            or not text.isprintable()
        ):
            self._unreadable(("word", text, offset))
        elif self._outer:
            self._line.has_words = True
            self._line.add_comment(text)
        else:
            self._start(offset)
            self._prose = self._prose or ("word", text, offset)
            self._line.add_comment(text)

    def _read_heading(self, word: str, offset: int) -> bool:
        """Keep a line of prose between games as a comment, unless it may hold a game."""
        if offset < self._plain_until or not (rest := _REST_OF_LINE.match(self._text, offset)):
            return False
        move = move_in_text(self._variant)
        if re.search(rf'(?<![\w-])(?>{move})\b(?!{_REST_OF_DATE})|\[\w+ "', rest[0]):
            self._plain_until = rest.end()
            return False
        self._read_until = rest.end()
        self._heading = self._heading or DraftFault(
            offset,
            None,
            f"expected a tag or a move such as {self._examples()[0]}, not {quoted(word)}",
        )
        self._comment(rest[0], offset)
        return True


@lru_cache(maxsize=4096)  # An archive repeats its players and events.
def _name_and_value(tag: str) -> tuple[str, str]:
    """Both are empty if the tag cannot be read."""
    if not (parts := _TAG.fullmatch(tag)):
        return "", ""
    return _SPELLINGS.get(parts[1].lower(), parts[1]), re.sub(r'\\(["\\])', r"\1", parts[2])
