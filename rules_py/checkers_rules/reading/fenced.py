"""A paste or a file that holds whole fences, which are read as a page reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile
from textwrap import dedent

from ..errors import CheckersError
from .fences import Fence, scan
from .games import as_game, each_game_below, read_games_below
from .model import Reading, flaw_on
from .options import Options, lines_of_games
from .setup import read_setup
from .values import BOARD, BOOK, GAMES, PROVED

FENCE_LINE = re.compile(r"^(?:[^\S\n]|>)*(?:```|~~~).*", re.MULTILINE)
_OURS = ("checkers", "checkers-play", "checkers-analysis", "exercise", "pdn")


def read_fenced(text: str, most: int | None) -> Reading:
    """What the fences of ours hold. Any other fence is only a frame round the text."""
    text, fences = _split(text)
    return _joined(text, fences, most) if fences else read_games_below(text, most)


def each_fenced(text: str) -> Iterator[Reading]:
    """As `read_fenced`, a game at a time unless the text holds fences of ours."""
    text, fences = _split(text)
    return iter([_joined(text, fences, None)]) if fences else each_game_below(text)


def chosen_game(found: Reading, given: Options) -> Reading:
    """The game that the `game` option picks, or else all of them."""
    if not (found.games and (number := given.get("game"))):
        return found
    if number > len(found.games):
        raise CheckersError(f"there is no game {number}; the last is {len(found.games)}")
    chosen = found.games[number - 1]
    return found._replace(
        games=[chosen], flaws=[f for f in found.flaws if f.error in chosen.errors]
    )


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


def _joined(text: str, fences: list[Fence], most: int | None) -> Reading:
    lines = text.split("\n")
    found = [_read(fence, lines, most).moved(fence.start + 1) for fence in fences[:most]]
    games = [game for each in found for game in each.games]
    flaws = [flaw for each in found for flaw in each.flaws]
    return found[0]._replace(games=games if found[0].games else [], flaws=flaws)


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
        return Reading(flaws=[flaw_on(given.lines["file"], cause)])
    try:
        return chosen_game(read_games_below(given.rest, given.get("game", most)), given)
    except CheckersError as error:
        return Reading(flaws=[flaw_on(given.lines["game"], f"game: {error}")])
