"""From the bytes that some program saved to plain text with known line numbers."""

import codecs
import json
import re

from .errors import CheckersError, quoted

MOST_BYTES = 32 * 1024 * 1024
"""The size of an input, in characters if it is text already: some 50,000 games."""

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Western and Russian. With more candidates, short Western files are misread.
_CODE_PAGES = ("cp1252", "cp1251")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{2,}")
_MAY_BE_RUSSIAN = re.compile(rb"[\xc0-\xff]{2}")


def text_of(data: bytes | str, encoding: str | None = None) -> str:
    """Decode a whole input, or raise `CheckersError` if it is too large or is not text.

    Unicode, Windows-1252 and Windows-1251 are recognised. Any other `encoding` must be named.
    """
    if encoding is not None:
        encoding_name(encoding)
    if not isinstance(data, bytes | bytearray | str):
        raise CheckersError(f"expected bytes or text, not {quoted(data)}; read a file first")
    if len(data) > MOST_BYTES:
        cause = f"the text is larger than {MOST_BYTES >> 20} MB: split it into parts"
        raise CheckersError(cause).saying("error.too-large")
    text = (data if isinstance(data, str) else _decode(data, encoding)).rstrip("\0")
    # A stray control character is a fault of one game; many mean a file of another kind.
    if "\0" in text or len(_CONTROLS.findall(text, 0, 1000)) > 20:
        cause = "this is binary data: unpack it, or export it as text"
        raise CheckersError(cause).saying("error.binary")
    return tidy(text)


def tidy(text: str) -> str:
    """Unify line ends, and drop the BOMs and Ctrl-Zs that joined files have in the middle too."""
    for old, new in ("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\ufeff", ""), ("\x1a", ""):
        text = text.replace(old, new)
    return text.replace("\N{ZERO WIDTH SPACE}", "")


def encoding_name(name: str) -> str:
    """The `name`, if it is that of an encoding."""
    try:
        "a".encode(name)
    except (LookupError, TypeError, ValueError):
        examples = "windows-1250, koi8-r or utf-8"
        raise CheckersError(f"{quoted(name)} is no encoding; use one such as {examples}") from None
    return name


def in_utf8(data: bytes, encoding: str | None) -> bytes:
    """The bytes of a file in a named `encoding`, for any reader. With no name, the same."""
    return text_of(data, encoding).encode(errors="replace") if encoding else data


def _decode(data: bytes, named: str | None) -> str:
    encoding = named or json.detect_encoding(data)  # which form of Unicode, if it is one
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError) as error:  # A browser's Python has no UTF-32.
        if not named and encoding.startswith("utf-8"):
            return _decode_older(data.replace(codecs.BOM_UTF8, b""))
        at = getattr(error, "start", 0)
        line = data.count(b"\n", 0, at) + 1
        cause = f"the text is not {encoding.upper()}, or is damaged, at byte {at} on line {line}"
        cause += "" if named else "; it may be binary data"
        raise CheckersError(cause).saying("error.binary") from None


def _decode_older(data: bytes) -> str:
    """Line by line, as a collection may be pasted together from files in UTF-8 and older ones."""
    lines = data.splitlines(keepends=True)
    older = dict.fromkeys(line for line in lines if line.decode(errors="ignore").encode() != line)
    page = _code_page(b"".join(older))
    return "".join(
        line.decode(page, "replace").replace("\ufffd", " ") if line in older else line.decode()
        for line in lines
    )


def _code_page(data: bytes) -> str:
    # Tags and moves are ASCII in any language, and would outweigh a short name.
    words = b" ".join([word for word in _WORD.findall(data) if not word.isascii()])
    if not _MAY_BE_RUSSIAN.search(words):
        return _CODE_PAGES[0]
    import chardet  # A browser has to fetch it first.

    return chardet.detect(words, include_encodings=_CODE_PAGES)["encoding"] or _CODE_PAGES[0]


class LineCounter:
    """Finds the line of an offset by counting from the last one asked for."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._line = 1

    def line_at(self, offset: int) -> int:
        """The line, counted from 1."""
        count = self._text.count
        self._line += count("\n", self._offset, offset) - count("\n", offset, self._offset)
        self._offset = offset
        return self._line
