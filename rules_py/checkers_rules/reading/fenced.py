"""A paste or a file that holds whole fences, which are read as a page reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from textwrap import dedent

from ..diagram import DiagramError
from ..errors import CheckersError
from .fences import Fence, scan
from .games import as_game, each_game
from .model import Reading, joined
from .options import Options, lines_of_games
from .setup import read_setup
from .values import BOARD, BOOK, GAMES, PROVED

FENCE_LINE = re.compile(r"^(?:[^\S\n]|>)*(?:```|~~~).*", re.MULTILINE)
_OURS = ("checkers", "checkers-play", "checkers-analysis", "exercise", "pdn")


def each_fenced(text: str, most: int | None = None) -> Iterator[Reading]:
    """What the fences of ours hold or, with none, each game. Other fences only frame the text."""
    text, fences = _split(text)
    if not fences:
        return each_game(text, most)
    lines = text.split("\n")
    found = [_read(fence, lines, most).moved(fence.start + 1) for fence in fences[:most]]
    return iter([joined(found) if found[0].games else joined(found)._replace(games=[])])


def chosen_game(found: Reading, given: Options) -> Reading:
    """The game that the `game` option picks, or else all of them."""
    if not (found.games and (number := given.get("game"))):
        return found
    if number > len(found.games):
        raise CheckersError(f"there is no game {number}; the last is {len(found.games)}")
    chosen = found.games[number - 1]
    return found._replace(games=[chosen], flaws=chosen.errors)


def _split(text: str) -> tuple[str, list[Fence]]:
    """The fences of ours, and the text without its comments. With none, it loses its frames too."""
    if "```" not in text and "~~~" not in text:
        return text, []
    lines, fences = dedent(text).split("\n"), []
    for part in list(scan(lines, _OURS)):
        if isinstance(part, Fence):
            fences += [part] if part.language in _OURS else []
        elif part.hides:
            lines[part.line : part.line + part.hides + 1] = [part.text] + [""] * part.hides
    text = "\n".join(lines)
    return text if fences else FENCE_LINE.sub("", text), fences


def _read(fence: Fence, lines: list[str], most: int | None) -> Reading:
    after = (lines[number] for number in range(fence.end + 1, len(lines)))
    below = list(takewhile(lambda line: not FENCE_LINE.match(line), after))
    body = list(fence.body)
    if not fence.closed:  # A selection often stops short of the closing line.
        body, below = [line.lstrip(">") for line in below], []
    if fence.language == "pdn":
        return _games(body, most)
    given = Options(body, {**BOARD, **BOOK, **PROVED})
    setup = Reading(flaws=given.flaws) if given.flaws else read_setup(given, fence.title)
    paragraph = "\n".join(below).strip().partition("\n\n")[0]
    return as_game(setup, "\n".join(body), "" if paragraph.startswith("#") else paragraph)


def _games(body: list[str], most: int | None) -> Reading:
    given = Options(body, GAMES, lines_of_games(body))
    if given.flaws:
        return Reading(flaws=given.flaws)
    if given.get("file"):
        cause = "file: only a page can include a file; open that file itself"
        return Reading(flaws=[DiagramError(cause, given.lines["file"])])
    try:
        return chosen_game(joined(each_game(given.rest, given.get("game", most))), given)
    except CheckersError as error:
        return Reading(flaws=[DiagramError(f"game: {error}", given.lines["game"])])
