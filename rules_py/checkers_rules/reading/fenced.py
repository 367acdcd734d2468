"""A paste or a file that holds whole fences, which are read as a page reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ..errors import CheckersError
from .games import as_game, each_game_below, read_games_below
from .model import Reading, flaw_on
from .options import Options, beside_games
from .setup import read_setup
from .values import BOARD, BOOK, GAMES, PROVED

FENCE_LINE = re.compile(r"^(?:[^\S\n]|>)*(?:```|~~~).*", re.MULTILINE)
_OURS = re.compile(
    r"(?P<margin>[\s>]*)[`~]+[ {.]*(?P<name>checkers(?:-play|-analysis)?|exercise|pdn)(?![\w-])",
    re.IGNORECASE,
)
_TITLE = re.compile(r"""\btitle=(["'])(.*?)\1""")


def read_fenced(text: str, most: int | None) -> Reading:
    """What the fences of ours hold. Any other fence is only a frame round the text."""
    if "```" not in text and "~~~" not in text:
        return read_games_below(text, most)
    if not (found := list(islice(_readings(text, most), most))):
        return read_games_below(FENCE_LINE.sub("", text), most)
    games = [game for each in found for game in each.games]
    flaws = [flaw for each in found for flaw in each.flaws]
    return found[0]._replace(games=games if found[0].games else [], flaws=flaws)


def each_fenced(text: str) -> Iterator[Reading]:
    """As `read_fenced`, a game at a time unless the text holds fences of ours."""
    if "```" not in text and "~~~" not in text:
        return each_game_below(text)
    if any(_OURS.match(line) for line in FENCE_LINE.findall(text)):
        return iter([read_fenced(text, None)])
    return each_game_below(FENCE_LINE.sub("", text))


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


def _readings(text: str, most: int | None) -> Iterator[Reading]:
    lines = text.split("\n")
    marks = [number for number, line in enumerate(lines) if FENCE_LINE.match(line)]
    marks += [len(lines)] * 2
    for start, end, last in zip(marks, marks[1:], marks[2:], strict=False):
        if not (opener := _OURS.match(lines[start])):
            continue
        width = len(opener["margin"])
        body = [line[:width].lstrip(" \t>") + line[width:] for line in lines[start + 1 : end]]
        if opener["name"].lower() == "pdn":
            found = _games(body, most)
        else:
            title = _TITLE.search(lines[start])
            paragraph = "\n".join(lines[end + 1 : last]).strip().partition("\n\n")[0]
            given = Options(body, {**BOARD, **BOOK, **PROVED})
            setup = (
                Reading(flaws=given.flaws)
                if given.flaws
                else read_setup(given, title[2] if title else "")
            )
            found = as_game(setup, "\n".join(body), "" if paragraph.startswith("#") else paragraph)
        yield found.moved(start + 1)


def _games(body: list[str], most: int | None) -> Reading:
    given = Options(body, GAMES, beside_games(body))
    if given.flaws:
        return Reading(flaws=given.flaws)
    if given.get("file"):
        cause = "file: only a page can include a file; open that file itself"
        return Reading(flaws=[flaw_on(given.lines["file"], cause)])
    try:
        return chosen_game(read_games_below(given.rest, given.get("game", most)), given)
    except CheckersError as error:
        return Reading(flaws=[flaw_on(given.lines["game"], f"game: {error}")])
