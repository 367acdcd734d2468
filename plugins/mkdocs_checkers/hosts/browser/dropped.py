"""What becomes of a file that an author drops on the editor."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from checkers_rules import CheckersError, Variant
from checkers_rules.reading import FENCE_LINE, read
from checkers_rules.text import text_of

from ...blocks.game.read import MOST_IN_A_CHOOSER

_MOST_PASTED = 10_000
"""A longer file would bury the lesson's own text."""
_HEADING = re.compile(r"\s*(?:---\n|#+ [^\W\d])")


class Dropped(NamedTuple):
    text: str
    """A block for the lesson."""
    is_lesson: bool = False
    """Whether the text is a whole lesson instead."""
    kept_as: str = ""
    """The name by which the block includes the file, if it does."""


def dropped(name: str, content: bytes, variant: Variant) -> Dropped:
    """Raises a `CheckersError`, with a sentence for the author, if the file is of no use."""
    ending, text = name.rpartition(".")[2].lower(), text_of(content)
    if not text.strip():
        raise CheckersError("an empty file").saying("editor.not-text")
    fenced = FENCE_LINE.search(text)
    if ending in ("md", "markdown") or (ending != "pdn" and (fenced or _HEADING.match(text))):
        return Dropped(text, is_lesson=True)
    if ending in ("csv", "tsv"):
        return _including("checkers-puzzles", name)
    games = read(text, most=MOST_IN_A_CHOOSER + 1, variant=variant).games
    sound = [game for game in games if not game.errors]
    if not (sound or ending == "pdn"):
        raise CheckersError("no game").saying("error.nothing")
    if len(games) > MOST_IN_A_CHOOSER:
        return _including("checkers-games", name)
    # An older encoding may have been misjudged, and only a file can be given another.
    is_unicode = "\ufffd" not in content.decode(json.detect_encoding(content), "replace")
    if len(text) > _MOST_PASTED or fenced or not is_unicode:
        return _including("pdn", name)
    is_position = len(games) == len(sound) == 1 and not (games[0].root.children or "[" in text)
    return Dropped(f"```{'checkers' if is_position else 'pdn'}\n{text.strip()}\n```")


def _including(language: str, name: str) -> Dropped:
    name = re.sub(r"[^\w.-]+", "-", name)
    return Dropped(f"```{language}\nfile: {name}\n```", kept_as=name)
