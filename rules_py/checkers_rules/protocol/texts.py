"""Games and positions as text: pasted in, or written out as PDN or Markdown."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from ..diagram import Glossary, captions_in, write_diagram
from ..errors import CheckersError
from ..notation import is_open
from ..pdn import Record, write_game
from ..phrases import Phrase, phrase
from ..position import Position
from ..reading import read, read_paste
from ..sides import Side
from ..variants import AMERICAN
from .games import load
from .positions import replay
from .shapes import Ending, Loaded, Operations
from .studies import Study, record_of, study_of, title_of

MOST_PASTED = 2_000_000
"""In bytes, or in characters of a text."""


class Opened(TypedDict):
    """The `chosen` one of a text's games, and the titles of them all."""

    study: Study
    chosen: int
    titles: list[Phrase | None]


def _source(text: str, file: str) -> str | bytes:
    source = b64decode(file) if file else text
    if len(source) > MOST_PASTED:
        raise CheckersError("the text is larger than 2 MB").saying("error.too-large")
    return source


def _glossary(terms: dict[str, list[str]] | None) -> Glossary | None:
    return Glossary(terms) if terms else None


def paste(
    text: str = "",
    file: str = "",
    terms: dict[str, list[str]] | None = None,
    variant: str = AMERICAN.name,
) -> Loaded:
    """The game or position in a text, or in a file's bytes in base 64.

    `terms` are those of a `Glossary`, for the captions. A text that names no game is of `variant`.
    """
    with captions_in(_glossary(terms)):
        record, *others = read_paste(_source(text, file), most=2, variant=variant)
    fen, moves = record.fen, list(map(str, record.mainline()))
    # A problem's result is what to aim for, and a game won on the board needs no more words.
    decided = record.result in record.variant.scores
    over = moves and decided and not replay(fen, moves).outcome
    game = load(fen, moves, Ending(reason="record", result=record.result) if over else None)
    game["tags"] = record.tags
    if others:
        game["note"] = phrase("panel.first-game")
    return game


def study(
    text: str = "",
    file: str = "",
    game: int | None = None,
    terms: dict[str, list[str]] | None = None,
    variant: str = AMERICAN.name,
) -> Opened:
    """As `paste`, but with nothing left out. The `game` is by default the first sound one."""
    games = _games(_source(text, file), json.dumps(terms), variant)
    chosen = next(n for n, each in enumerate(games) if not each.errors) if game is None else game
    if games[chosen].errors:
        raise games[chosen].errors[0]
    titles = list(map(title_of, games))
    return {"study": study_of(games[chosen]), "chosen": chosen, "titles": titles}


@lru_cache(maxsize=1)
def _games(source: str | bytes, terms_json: str, variant: str) -> Sequence[Record]:
    """Kept, so that choosing another of a file's games does not read it again."""
    with captions_in(_glossary(json.loads(terms_json))):
        games = read(source, variant=variant).games
        sound = any(not game.errors for game in games)
        return games if sound else read_paste(source, most=1, variant=variant)


def export(study: Study) -> str:
    """A study as PDN."""
    return write_game(record_of(study))


def pdn(fen: str, moves: list[str], tags: dict[str, str]) -> str:
    return write_game(Record.from_moves(Position.from_fen(fen), moves, tags))


def markdown(fen: str, flipped: bool, usual: str = AMERICAN.name) -> str:
    """A fence that the plugin reads back, even on a page whose `usual` game is another."""
    position = Position.from_fen(fen)
    variant = position.variant
    named = "" if variant.implied and variant.name == usual else f"variant: {variant}\n"
    diagram = write_diagram(position, Side.WHITE if flipped else Side.BLACK)
    if is_open(fen):
        diagram = diagram.rpartition("\n")[0]  # Its last line names the turn.
    return f"```checkers\n{named}{diagram.rstrip()}\n```\n"


OPERATIONS: Operations = {each.__name__: each for each in (paste, study, export, pdn, markdown)}
