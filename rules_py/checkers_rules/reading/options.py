"""The `name: value` lines of a fence."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping, Sequence
from typing import Any

from ..diagram import DiagramError
from ..diagram.caption import NAMES
from ..diagram.glossary import in_english
from ..diagram.rows import is_drawn
from ..errors import CheckersError
from ..notation import FEN, FEN_LABEL, LETTERED_MOVE, MOVE, NUMBER
from ..variants import AMERICAN, Variant
from .suggestions import cited, nearest, suggest
from .undrawn import START
from .values import BOARD, GAMES, PROVED, Reader, fits, in_game

_OPTION = re.compile(r"\s*([A-Za-z][A-Za-z_-]+|[a-z]+ [a-z]+)\s*([:=])(.*)")
# As a book or Markdown writes it: "**Solution:** 26-22", "Hint - look left".
_HIDDEN = re.compile(
    r"[\s*_(]*(solution|hint|answer)[*_]*(\s*[-\u2013\u2014.:]|\s*$"
    r"|(?= [a-j]?[0-9]+ ?[-x.]| [a-j][0-9]:))[*_]*(.*)",
    re.IGNORECASE,
)
# A line about the board does not continue a wrapped option, unless it is indented.
_OF_THE_BOARD = re.compile(
    r"\W*(?:black|white|red)(?: men| man| kings?| pieces)?(?: ?\(.*\))?"
    r"(?: ?:[\W_]*(?:k?[a-j]?[0-9]|none)|\W*$| to (?:move|play)(?: and \w+)?\W*$"
    r"| (?:is )?at the \w+\W*$)",
    re.IGNORECASE,
)
_PIECES = re.compile(
    r"\W*(?:black|white|red)(?:[\W_]|k?[a-j]?[0-9]|\b(?:black|white|m[ae]n|kings?|on|at|and)\b)+"
    r"(?<=[0-9])\W*"
)
_FEN_LINE = re.compile(rf"\s*{FEN_LABEL}?{FEN}")
_MOVE = f"{MOVE}|{LETTERED_MOVE}"
_PLAY = re.compile(rf"\s*(?:[\[{{(%*]|{NUMBER}|{_MOVE})")
_LABEL = re.compile(r"\W*(?:black|white|red)\W*", re.IGNORECASE)
_OF_A_POSITION = ("position", "setup", "start", "after", "men", "man", "kings", "king")
_ANSWERS = ("solution", "answer", "hint", "explain", "explanation")
_EVERY_NAME = {*BOARD, *GAMES, *PROVED}


class Options:
    """The options among `body`, and `rest`: the body with their lines left blank.

    The lines `barred` are no part of any option. `lines` counts from 0. Squares are those of the
    `variant`.
    """

    def __init__(
        self,
        body: Sequence[str],
        readers: Mapping[str, Reader],
        barred: Container[int] = (),
        variant: Variant = AMERICAN,
    ) -> None:
        self.variant = variant
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.flaws: list[DiagramError] = []
        self._body, self._readers, self._barred = body, in_game(readers, variant), barred
        rest, end = list(body), 0
        for line, text in enumerate(body):
            if line < end or line in barred or not (found := self._option(text)):
                continue
            name, value, end = found[1].lower(), found[3].strip(), line + 1
            if name in ("caption", "explain"):
                end = self._end_of_text(line, paragraphs=name == "explain")
                value = _unwrapped([value, *body[line + 1 : end]])
            elif name in ("solution", "hint") and name in self._readers:
                end = self._end_of_text(line, paragraphs=True)
                lines = [value, *body[line + 1 : end]]
                # A solution keeps its lines, for its faults to name.
                value = _unwrapped(lines) if name == "hint" else "\n".join(lines).lstrip("|>")
            if name != "fen":  # which is found in the rest, as a bare one is
                rest[line:end] = [""] * (end - line)
            try:
                if found[2] == "=":
                    raise CheckersError(f'an option takes a colon: write "{name}: {value[:40]}"')
                self._read(name, value, line)
            except CheckersError as error:
                self.flaws.append(DiagramError(str(error), line, error.say))
        self.rest = "\n".join(rest)

    def get(self, name: str, default: Any = None) -> Any:
        return self.values.get(name, default)

    def _read(self, name: str, text: str, line: int) -> None:
        if name not in self._readers:
            # The game's line is taken out of a fence before its other options are read.
            known = ["variant"] if nearest(name, ["variant"], 0.8) else self._readers
            raise CheckersError(f"unknown option {cited(name)}; {suggest(name, known)}")
        if name in self.lines:
            raise CheckersError(f'the option "{name}" is given twice')
        self.lines[name] = line
        try:
            self.values[name] = self._readers[name](text)
        except CheckersError as error:
            raise CheckersError(f"{name}: {error}").because(error.say) from error

    def _option(self, line: str) -> re.Match[str] | None:
        """The name, sign and value on a line that is, or was meant to be, an option."""
        if not (found := _OPTION.fullmatch(line)):
            return _HIDDEN.fullmatch(line) if "solution" in self._readers else None
        name, sign, text = found.groups()
        lower = name.lower()
        if in_english(name) in NAMES:  # "black: x" names a letter, but "black: 9, 14" lists pieces
            meant = sign == ":" and not re.search(r"^\s*$|\d|\w{3}", text)
        elif " " in name:  # "legal moves: 3-7"
            first, second = name.split()
            meant = sign == ":" and first not in NAMES and second in self._readers
        elif lower in self._readers:
            meant = True
        elif name.islower():
            meant = sign == ":" and not (name in _OF_A_POSITION and "top" in self._readers)
        else:  # "Note: ..." starts a caption
            meant = sign == ":" and self._gives_away(lower, text)
        return found if meant else None

    def _gives_away(self, name: str, text: str) -> bool:
        """Whether a line that names no option would print an answer above the board."""
        if "solution" in self._readers:
            return bool(nearest(name, _ANSWERS, 0.85))
        return name == "solution" and "fen" in self._readers and bool(re.search(_MOVE, text))

    def _end_of_text(self, start: int, paragraphs: bool) -> int:
        """The line after a text that wraps, and may have several `paragraphs`."""
        end, margin = start + 1, _indent(self._body[start])
        for line in range(start + 1, len(self._body)):
            text = self._body[line]
            if not text.strip() and paragraphs:
                continue
            if line in self._barred or not self._goes_on(text, margin, paragraphs):
                break
            end = line + 1
        return end

    def _goes_on(self, line: str, margin: int, hidden: bool) -> bool:
        """Whether a line continues an option. In doubt it does, or a `hidden` answer would show."""
        said = in_english(line)
        if not line.strip() or is_drawn(line) or _FEN_LINE.match(line) or _LABEL.fullmatch(said):
            return False
        named = self._option(line)
        of_the_board = _OF_THE_BOARD.match(said) or _PIECES.fullmatch(said) or START.fullmatch(said)
        if _indent(line) <= margin:
            return not (named or of_the_board) and (hidden or line.lstrip()[0].islower())
        # "  moves: left or right" is the end of a sentence, but "  top: white" is not.
        if named and (reader := self._readers.get(named[1].lower())):
            return not fits(reader, named[3].strip())
        return hidden or not of_the_board


def lines_of_games(body: Sequence[str]) -> set[int]:
    """The lines of a `pdn` fence that belong to its games, and so to no option."""
    barred, playing, in_comment = set(), False, False
    for line, text in enumerate(body):
        found = _OPTION.fullmatch(text)
        if in_comment or _PLAY.match(text) or (playing and found and not _is_ours(found[1])):
            barred.add(line)
            playing = True
        if line in barred or not found:
            in_comment = text.rfind("{") > text.rfind("}") or (in_comment and "}" not in text)
    return barred


def lines_of_prose(body: Sequence[str], readers: Mapping[str, Reader]) -> set[int]:
    """The lines of an unfenced text that only resemble options, such as "source: my club"."""
    return {
        line
        for line, text in enumerate(body)
        if (found := _OPTION.fullmatch(text))
        and found[1] not in readers
        and not ((reader := readers.get(found[1].lower())) and fits(reader, found[3].strip()))
    }


def _is_ours(name: str) -> bool:
    """Whether a label among games names an option. "Game: 2" and "note: ..." are only words."""
    if name.islower():
        return name in _EVERY_NAME or bool(nearest(name, GAMES, 0.8))
    return name.lower() in GAMES.keys() - {"game"}


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _unwrapped(lines: list[str]) -> str:
    """Lines as paragraphs with a blank line between, less the mark with which YAML opens a text."""
    marked = len(lines) > 1 and re.fullmatch(r"[|>][-+]?", lines[0])
    text = "\n".join(map(str.strip, lines[1:] if marked else lines)).strip()
    return "\n\n".join(part.replace("\n", " ") for part in re.split(r"\n\n+", text))
