"""What a pupil hands in: an export, or a text with links. One that is bad costs no other."""

from ..errors import CheckersError
from ..phrases import phrase
from ..text import text_of
from .exports import Export, read_export
from .links import linked_file, links_in
from .notes import Note, note


class Tray:
    def __init__(self) -> None:
        self.exports: list[Export] = []
        self.notes: list[Note] = []
        self.refused = 0

    def add(self, file: str, content: bytes) -> None:
        try:
            text = text_of(content)
        except CheckersError as error:
            return self.refuse(file, error)
        if not (links := list(links_in(text))):
            return self._read(file, text)
        for line, link in links:
            try:
                self._read(f"{file}:{line}", text_of(linked_file(link)))
            except CheckersError as error:
                self.refuse(f"{file}:{line}", error)
        return None

    def refuse(self, file: str, error: CheckersError) -> None:
        self.refused += 1
        say = error.say or phrase("class.no-export")
        self.notes.append(note([file], f"not an export: {error}", say))

    def _read(self, file: str, text: str) -> None:
        try:
            export = read_export(file, text)
        except CheckersError as error:
            return self.refuse(file, error)
        self.exports.append(export)
        if count := export.damaged:
            text = f"damaged records that are left out: {count}"
            self.notes.append(note([file], text, phrase("class.damaged", count=count)))
        return None
