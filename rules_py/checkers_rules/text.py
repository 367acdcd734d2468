"""From the bytes that some program saved to plain text with known line numbers."""

import codecs
import re

from .errors import CheckersError, quoted

MOST_BYTES = 32 * 1024 * 1024
"""The size of an input, in characters if it is text already: some 50,000 games."""

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Windows-1252 is Latin-1 with printable characters in place of most of these controls.
_WINDOWS = {byte: bytes([byte]).decode("cp1252", "ignore") or " " for byte in range(0x80, 0xA0)}


def text_of(data: bytes | str) -> str:
    """Decode a whole input, or raise `CheckersError` if it is too large or is not text."""
    if not isinstance(data, bytes | bytearray | str):
        raise CheckersError(f"expected bytes or text, not {quoted(data)}; read a file first")
    if len(data) > MOST_BYTES:
        cause = f"the text is larger than {MOST_BYTES >> 20} MB: split it into parts"
        raise CheckersError(cause).saying("error.too-large")
    text = (data if isinstance(data, str) else _decode(data)).rstrip("\0")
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


def _decode(data: bytes) -> str:
    # Without a BOM, UTF-16 shows in the zero half of each ASCII character.
    even, odd = data[0:16:2], data[1:16:2]
    try:
        if data.startswith(codecs.BOM_UTF16_LE) or (odd and all(even) and not any(odd)):
            return codecs.utf_16_le_decode(data)[0]
        if data.startswith(codecs.BOM_UTF16_BE) or (odd and all(odd) and not any(even)):
            return codecs.utf_16_be_decode(data)[0]
    except UnicodeDecodeError as error:
        cause = f"the UTF-16 text is damaged at byte {error.start}"
        raise CheckersError(cause).saying("error.binary") from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, as a collection may be pasted together from files in both encodings.
        lines = data.replace(codecs.BOM_UTF8, b"").splitlines(keepends=True)
        return "".join(map(_decode_line, lines))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("latin-1").translate(_WINDOWS)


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
