"""One line of a drawing, cut into cells."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..notation import JOIN
from .symbols import EMPTY, KNOWN, PIECES, Symbols

_WIDEST = 160
_CELL = re.compile(r"[0-9]+(?:-[0-9]+)?|[^\s|]")
_BARS = re.compile(r"[│┃║¦]|\] ?\[")
_REMARK = re.compile(
    r"(?<=\S)\s+(?=<-|←|\S = |# [A-Za-z]{3}|(?<=\s\s)\(?(?![bwrBWR]{3})[A-Za-z]{3})"
)
_ROW_NAME = re.compile(
    r"\s*(?:row|rank) ?(?:10|[0-9])\b[:)]?(?=\s+\S\s+\S\s+\S\s+\S)", re.IGNORECASE
)
# The mark that goes with a row's label, as in "8) . b" or "b . 8:". "1. 11-15" is no row.
_LABEL_MARK = re.compile(
    r"^\s*(?:[0-9]{1,2}(?:-[0-9]{1,2})?(?P<left>\.?[)\]]|:(?![:0-9])|\.(?=[\s|│┃║]))"
    r"|[a-jA-J](?P<letter>\)|[.:](?= *[|│┃║])))(?! *[0-9]+[-x][0-9])"
)
_LAST_LABEL_MARK = re.compile(r"(?<=[\s|│┃║])(?:(10|[0-9])[.:)]|[(:)](10|[0-9]))\s*$")
_BRACKETED = re.compile(r"[(\[]( ?(?:[0-9]+(?:-[0-9]+)?|[^\s()\[\]]|) {0,2})[)\]]")
_SHADED = re.compile(
    r"(?P<shade>[^\w()\[\]]|[_X](?=.*[_X]))(?P=shade)*+(?:(?P<piece>\w\w?|[^\w\s])(?P=shade)++)?"
)
_RULE = re.compile(r"[-+=_|:\s\u2500-\u257f]*")
_STROKE = re.compile(r"[-=_]{3}|[+\u2500\u2501\u2550]")
_IN_LETTERS = re.compile(rf"[a-j][0-9]{{1,2}}(?:{JOIN}|, ?K?)[a-j][0-9]")
FILES = ("abcdefgh", "abcdefghij")
FILES_TURNED = tuple(files[::-1] for files in FILES)
_COUNTED = ("12345678", "87654321", "01234567", "12345678910", "10987654321", "0123456789")
_COLUMNS = frozenset({*FILES, *FILES_TURNED, *_COUNTED})
_MOST_CELLS = 14  # The largest board has twelve, and a label at each end.


@dataclass(slots=True)
class Row:
    """The cells on a line, with any labels still among them."""

    line: int
    cells: list[str]
    text: str = ""
    remark: str = ""
    """Words to the right of the squares."""


def is_number(cell: str) -> bool:
    """Whether a cell is short and all digits."""
    return len(cell) <= 2 and cell.isascii() and cell.isdigit()


def is_rule(text: str) -> bool:
    """Whether a line could be part of a frame. So could an empty row of dashes."""
    return bool(_RULE.fullmatch(text) and _STROKE.search(text))


def file_labels(text: str) -> str | None:
    """The labels of the columns, such as `abcdefgh`, if that is what the line holds."""
    labels = "".join(_BARS.sub("", text).replace("|", "").split()).lower()
    return labels if labels in _COLUMNS else None


def without_trimmings(text: str) -> str:
    """A line with blanks for a `Row 3:`, a label's marks and brackets round a square."""
    if name := _ROW_NAME.match(text):
        text = " " * name.end() + text[name.end() :]
    if (label := _LABEL_MARK.match(text)) and label.lastgroup:
        start, end = label.span(label.lastgroup)
        text = text[:start] + " " * (end - start) + text[end:]
    if "(" in text or ("[" in text and not _BARS.search(text)):
        text = _BRACKETED.sub(
            lambda cell: f" {cell[1] if cell[1].strip() else '.'.center(len(cell[1]))} ", text
        )
    if label := _LAST_LABEL_MARK.search(text):
        text = f"{text[: label.start()]} {label[1] or label[2]}"
    return text


def is_drawn(text: str) -> bool:
    """Whether a line, seen by itself, belongs to a drawing rather than to a sentence."""
    text = without_trimmings(text)
    words = text.split()
    if is_rule(text) or file_labels(text) or sum(word in KNOWN for word in words) >= 8:
        return True
    row = read_row(0, text, Symbols())
    return bool(
        row
        and not re.match(r"\W*[0-9]+(?:[.)]+ ?[0-9]+)?[^\s|0-9.:)][0-9]+\W*(?:$|[0-9])", text)
        and (sum(cell in KNOWN for cell in row.cells) >= 3 or row.cells == words[: len(row.cells)])
        and len(row.cells) >= 4
    )


def read_row(line: int, text: str, symbols: Symbols, size: int = 8) -> Row | None:
    """The line as a row, perhaps a faulty one, or None if it looks nothing like one."""
    words, known = text.split(), symbols.known
    if known.issuperset(words):
        return Row(line, words, text) if 2 <= len(words) <= _MOST_CELLS else None
    if len(text) > _WIDEST:
        return None
    text, *remark = _REMARK.split(text, maxsplit=1)
    if _IN_LETTERS.search(text):
        return None
    text, bars = _BARS.subn("|", text.replace("\ufe0f", ""))
    if bars:
        text = text.replace("[", "|").replace("]", "|")
    boxed = text.count("|") > 3
    parts = _boxes(text, size) if boxed else text.replace("|", " ").split()
    cells = [_unshaded(part, symbols.named) for part in parts]
    whole = len(cells) in (size // 2, size)
    if not boxed and not (whole and known.issuperset(cells) and _even(parts, known)):
        cells = _CELL.findall(text)
    if not 3 <= len(cells) <= _MOST_CELLS:
        return None
    strays = [cell for cell in cells if cell not in known and not "0" <= cell[0] <= "9"]
    # Rows of letters that we do not know are still rows, so that they can be explained.
    spaced = len(cells) >= 4 and (boxed or len(cells) == len(parts))
    compact = sum(cell in EMPTY for cell in cells) >= 4
    if len(strays) <= 1 or ((spaced or compact) and all(len(cell) <= 2 for cell in strays)):
        return Row(line, cells, text, "".join(remark).strip())
    return None


def _even(parts: list[str], known: frozenset[str]) -> bool:
    """Whether each part is one square: a symbol, or shading as wide as all the rest."""
    return known.issuperset(parts) or (len(parts[0]) > 2 and len(set(map(len, parts))) == 1)


def _boxes(text: str, size: int) -> list[str]:
    parts = [part.strip() for part in text.split("|")]
    if len(parts) == size:  # So few bars have no frame round them, so the ends are squares too.
        return parts
    return parts[not parts[0] : len(parts) - (not parts[-1])]


def _unshaded(part: str, named: str) -> str:
    """What a square holds, when shading fills it or pads its piece: ###, :b:, (b)."""
    shaded = _SHADED.fullmatch(part.replace(" ", "")) if len(part) > 1 else None
    if not shaded or shaded["shade"] in named or shaded["shade"] in PIECES:
        return part.strip("()_ ") or " "
    return shaded["piece"] or (shaded["shade"] if shaded["shade"] in EMPTY else " ")
