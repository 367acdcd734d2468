"""Text diagrams: a board drawn in characters, with an optional caption.

>>> read_diagram(". . b . " + ". " * 24 + ". w . . White to move").position.fen()
'W:W30:B3'
"""

from .caption import stated_turn
from .glossary import Glossary, captions_in
from .model import Diagram, DiagramError
from .read import check_captions, read_diagram
from .symbols import read_letters
from .write import write_diagram

__all__ = [
    "Diagram",
    "DiagramError",
    "Glossary",
    "captions_in",
    "check_captions",
    "read_diagram",
    "read_letters",
    "stated_turn",
    "write_diagram",
]
