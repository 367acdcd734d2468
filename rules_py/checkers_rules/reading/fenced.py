"""A paste or a file that holds whole fences, which are read as a page reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from textwrap import dedent

from ..diagram import DiagramError
from ..errors import CheckersError
from ..variants import AMERICAN, Variant
from .beside import Beside, Passage, words_beside
from .fences import Fence, Prose, scan
from .games import as_game, each_game
from .ledger import accounted
from .model import Reading, joined
from .options import Options, lines_of_games
from .setup import flaws_of, read_setup
from .values import BOARD, BOOK, GAMES, PROVED
from .variant import with_variant

FENCE_LINE = re.compile(r"^(?:[^\S\n]|>)*(?:```|~~~).*", re.MULTILINE)
_OURS = ("checkers", "checkers-play", "checkers-analysis", "exercise", "pdn")


def each_fenced(
    text: str, most: int | None = None, variant: Variant = AMERICAN
) -> Iterator[Reading]:
    """What the fences of ours hold or, with none, each game. Other fences only frame the text."""
    text, fences, parts = _split(text)
    if not fences:
        return each_game(text, most, variant)
    lines, beside = text.split("\n"), words_beside(parts, variant)
    found = [_read(fence, lines, beside[fence.start], most, variant) for fence in fences[:most]]
    return iter([joined(found) if found[0].games else joined(found)._replace(games=[])])


def chosen_game(found: Reading, given: Options) -> Reading:
    """The game that the `game` option picks, or else all of them."""
    if not (found.games and (number := given.get("game"))):
        return found
    if number > len(found.games):
        raise CheckersError(f"there is no game {number}; the last is {len(found.games)}")
    chosen = found.games[number - 1]
    return found._replace(games=[chosen], flaws=chosen.errors)


def _split(text: str) -> tuple[str, list[Fence], list[Fence | Prose]]:
    """The text without its comments, our fences and all its parts. With none, its frames go."""
    if "```" not in text and "~~~" not in text:
        return text, [], []
    lines, fences = dedent(text).split("\n"), []
    for part in (parts := list(scan(lines, _OURS))):
        if isinstance(part, Fence):
            fences += [part] if part.language in _OURS else []
        elif part.hides:
            lines[part.line : part.line + part.hides + 1] = [part.text] + [""] * part.hides
    text = "\n".join(lines)
    return text if fences else FENCE_LINE.sub("", text), fences, parts


def _read(
    fence: Fence, lines: list[str], beside: Beside, most: int | None, variant: Variant
) -> Reading:
    body = list(fence.body)
    if not fence.closed:  # A selection often stops short of the closing line.
        after = (lines[number] for number in range(fence.end + 1, len(lines)))
        body = [line.lstrip(">") for line in takewhile(lambda t: not FENCE_LINE.match(t), after)]
        beside = beside._replace(below=Passage(), following=())
    try:
        fence = with_variant(replace(fence, body=tuple(body)), variant)
    except DiagramError as error:
        return Reading(flaws=[error]).moved(fence.start + 1)
    body = list(fence.body)
    if fence.language == "pdn":
        return _games(body, most, fence.variant).moved(fence.start + 1)
    given = Options(body, {**BOARD, **BOOK, **PROVED}, variant=fence.variant)
    setup = Reading(flaws=flaws_of(given)) if given.flaws else read_setup(given, fence.title)
    try:
        return as_game(setup.moved(fence.start + 1), "\n".join(body), beside)
    except DiagramError as error:
        return Reading(flaws=[error])


def _games(body: list[str], most: int | None, variant: Variant) -> Reading:
    given = Options(body, GAMES, lines_of_games(body), variant)
    if given.flaws:
        return Reading(flaws=given.flaws)
    if given.get("file"):
        cause = "file: only a page can include a file; open that file itself"
        return Reading(flaws=[DiagramError(cause, given.lines["file"])])
    try:
        found = joined(each_game(given.rest, given.get("game", most), variant))
        return chosen_game(accounted(found, given.rest), given)
    except CheckersError as error:
        return Reading(flaws=[DiagramError(f"game: {error}", given.lines["game"])])
