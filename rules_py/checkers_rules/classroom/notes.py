"""What a teacher should know about the files."""

from collections.abc import Iterable
from typing import NamedTuple

from ..phrases import Phrase, phrase
from .spreadsheet import printable


class Note(NamedTuple):
    """`text` is for a terminal, and `say` for a page."""

    text: str
    say: Phrase


def note(files: Iterable[str], text: str, say: Phrase) -> Note:
    named = printable(", ".join(files))
    return Note(printable(f"{named}: {text}"), phrase("class.note", files=named, note=say))
