"""The lines of a quiz without JSON, each taken for what it is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from checkers_rules.notation import FEN, LETTERED_MOVE, MOVE
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.suggestions import nearest
from checkers_rules.reading.values import BOARD

from ..claims import CLAIMS
from .typed import BLANK

FIELDS = ("answer", "wrong", "explain", "why", "board", "squares", "shuffle", "several", "name")
BOARD_OPTIONS = (*BOARD, *CLAIMS, "depth")
_ALIASES = {
    **dict.fromkeys(("a", "ans", "answers", "correct", "correct answer", "accept"), "answer"),
    "explanation": "explain",
    "feedback": "why",
    "fen": "board",
    "square": "squares",
    "id": "name",
    "options": "choices",
    "choices": "choices",
}
_BOX = re.compile(
    r"(?:[-*+\u2022]\s*)?(?:(?P<label>\d{1,2}|[a-z])[.)]\s*)?"
    r"(?:\[\s*+(?P<tick>[x\u2713\u2714*]?)\s*\](?![(:])|\((?P<dot>[x* ])\))\s*(?P<text>.*)",
    re.IGNORECASE,
)
_ODD_BOX = re.compile(r"[-*+]\s*\[[^\[\]]\](?![(\[])")
_LABEL = re.compile(r"(?:[-*+] +)?\(?([a-z]|\d{1,2})[.):]\s+(.+)", re.IGNORECASE)
_BULLET = re.compile(r"[-*+\u2022]\s+(.*)")
# The number of a move is part of what is asked.
_START = re.compile(
    rf"(?:#+\s+|\**(?:q(?:uestion)? ?\d*\s*[:.)]|question \d+$|"
    rf"\d{{1,3}}[.)](?!\d|\.|\s*(?:{MOVE}|{LETTERED_MOVE})))"
    r"(?:\*\*(?=\s|$))?\s*)+",
    re.IGNORECASE,
)
_OPTION = re.compile(
    r"(?:\*\*)?([a-z]+(?: answer)?)(?:\*\*)?\s*:(?!//)(?:\*\*(?=\s))?\s*(.*)", re.I
)
_RULE = re.compile(r"([-*_=])\1{2,}|</?quiz>")
_ROW = re.compile(rf"{FEN}\S*|(?:[|+ ]*[-.bwBW_][|+ ]*){{4,50}}+")
_INNER_FENCE = re.compile(r"(?:`{3,}|~{3,})\w*")

Kind = Literal["start", "text", "choice", "quote", "option", "row", "rule", "unknown"]


@dataclass
class Part:
    kind: Kind
    text: str
    name: str = ""
    """An option's name, or the letter or number of a choice."""
    ticked: bool | None = None
    """None for a choice that has no box."""
    line: int = 0
    indent: int = 0
    apart: bool = False
    """Whether an empty line stands above it."""

    def add(self, text: str, apart: bool) -> None:
        self.text = (self.text + ("\n\n" if apart else " ") + text).strip()


def parts_of(fence: Fence) -> list[Part]:
    """Wrapped lines are joined. Each line with any text is in one of the parts."""
    rows = [(fence.line(n), row.rstrip()) for n, row in enumerate(fence.body) if row.strip()]
    texts = [row for _, row in rows]
    parts: list[Part] = []
    board: Part | None = None
    is_fenced = False
    for number, (line, row) in enumerate(rows):
        if _INNER_FENCE.fullmatch(row.strip()):
            is_fenced = not is_fenced
            continue
        last = parts[-1] if parts else None
        part = _part(row, parts, texts[number + 1 : number + 9])
        part.line, part.indent = line, _indent(row)
        part.apart = number > 0 and rows[number - 1][0] < line - 1
        if is_fenced or (board and _is_row_of(board, part)):
            part.kind, part.text = "row", row
        elif part.kind != "row":
            board = part if (part.kind, part.name) == ("option", "board") else None
        if last and _goes_on(last, part):
            last.add(part.text, part.apart or not texts[number - 1].strip("> "))
        else:
            parts.append(part)
    return parts


def _indent(row: str) -> int:
    return len(row) - len(row.lstrip())


def _is_row_of(board: Part, part: Part) -> bool:
    """A board goes on in indented lines, and a bare `board:` up to the next empty one."""
    if part.kind == "quote" or part.ticked is not None or part.kind == "option":
        return False
    is_asked = part.kind == "text" and part.text.endswith("?")
    return not part.apart and (part.indent > board.indent or not (board.text or is_asked))


def _goes_on(last: Part, part: Part) -> bool:
    if part.kind == "quote":
        return last.kind == "quote" and part.indent == last.indent and not part.apart
    if part.kind != "text":
        return False
    if last.kind in ("text", "start"):
        return not part.apart or not last.text
    is_open = last.kind in ("choice", "quote", "option") and last.name != "board"
    is_cut = part.text[0].islower() and part.text[-1] != "?" and last.text[-1:] not in ".?!"
    is_wrapped = not last.text or (is_cut and (last.kind == "quote" or last.name == "explain"))
    return is_open and (part.indent > last.indent or (is_wrapped and not part.apart))


def _part(row: str, above: Sequence[Part], below: Sequence[str]) -> Part:
    text = row.strip()
    if text.startswith(">"):
        return Part("quote", text[1:].strip())
    if _RULE.fullmatch(text):
        return Part("rule", text)
    if box := _BOX.fullmatch(text):
        ticked = bool((box["tick"] or box["dot"] or "").strip())
        return Part("choice", box["text"], (box["label"] or "").lower(), ticked)
    if _ODD_BOX.match(text):
        return Part("unknown", text)
    if _ROW.fullmatch(text) and not text.isalpha():
        return Part("row", row)
    if (label := _LABEL.fullmatch(text)) and _is_choice(label, _indent(row), above, below):
        return Part("choice", label[2], label[1].lower())
    if start := _START.match(text):
        asked = text[start.end() :]
        is_bold = start[0].count("**") % 2
        return Part("start", "**" * is_bold + asked)
    if (option := _OPTION.fullmatch(text)) and (part := _option(option[1], option[2], above)):
        return part
    if bullet := _BULLET.fullmatch(text):
        heads = below and _indent(below[0]) > _indent(row) and _BOX.match(below[0].strip())
        return Part("start" if heads or BLANK.search(text) else "choice", bullet[1])
    return Part("text", text)


def _is_choice(
    label: re.Match[str], indent: int, above: Sequence[Part], below: Sequence[str]
) -> bool:
    """Letters and numbers mark choices only in a run, since they also start questions."""
    name = label[1].lower()
    last = next((part for part in reversed(above) if part.kind != "quote"), None)
    if not last or BLANK.search(label[2]):
        return False
    rest = (text for row in below if not (text := row.strip()).startswith(">"))
    following = next(rest, "")
    if name in ("a", "1"):
        second = _LABEL.fullmatch(following)
        return second is not None and second[1].lower() == _after(name)
    is_run = last.kind == "choice" and last.ticked is None and last.indent == indent
    return is_run and bool(last.name) and _after(last.name) == name


def _after(label: str) -> str:
    return str(int(label) + 1) if label.isdigit() else chr(ord(label) + 1)


def _option(written: str, value: str, above: Sequence[Part]) -> Part | None:
    """A capital may start a sentence such as "Note: ...", and a wrapped line may hold a colon."""
    name = _ALIASES.get(written.lower(), written.lower())
    last = above[-1] if above else None
    if name == "why":
        return Part("quote", value)
    if name in (*FIELDS, "choices"):
        return Part("option", value, name)
    below_board = last and (last.kind == "row" or last.name == "board")
    if name in BOARD_OPTIONS and (written.islower() or below_board):
        return Part("row", f"{written}: {value}", name)
    is_wrapped = last and last.kind in ("text", "start") and last.text[-1:] not in ".?!:"
    if (written.islower() and not is_wrapped) or name == "hint" or nearest(name, FIELDS, 0.85):
        return Part("unknown", value, written)
    return None
