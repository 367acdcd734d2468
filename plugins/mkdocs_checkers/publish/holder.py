"""What a page must be told, and which styles and scripts it needs, wherever those are kept."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from checkers_rules import protocol
from checkers_rules.teaching.refusals import OF_OTHER_GAMES, Refusal
from checkers_rules.variants import AMERICAN, VARIANTS

from ..board import Board
from ..html.board import rows_html, traits
from ..html.needs import Kind, Need, needs_of
from ..html.tags import data, encode
from ..html.variants import variant_table
from ..locales import Words
from ..settings import OPTIONS, THEME_LINK, Settings

_DRAWS = {
    f"reason.{rule.reason.value}"
    for game in VARIANTS.values()
    for rule in (game.king_moves, *game.lone_king)
    if rule and rule not in (AMERICAN.king_moves, *AMERICAN.lone_king)
}
_OF_OTHER_GAMES = {
    "variant",
    "error.board",
    "error.square-lettered",
    "error.other-game-fits",
    *_DRAWS,
}
ON_DEMAND = ("beside", "confirm", "menu", "offer", "print", "variants")
"""The styles that a script adds when it needs them."""
_OF_NO_BLOCK = {"core", "panel", "app", "single", *ON_DEMAND}


class Place(NamedTuple):
    """Where a page finds the rest of its site."""

    links: Mapping[str, str]
    course: str
    versioned: bool = False
    """Whether the site lies beside its other versions."""
    runtime: str = ""
    tables: str = ""
    single: bool = False
    """Whether the page is all there is."""
    archives: Sequence[str] = ()
    """Those of this package, if the page compiles lessons."""


def sheets_of(kinds: set[Kind], at_hand: Collection[str]) -> list[str]:
    """The names of the styles of a page's widgets."""
    needs = needs_of(kinds)
    if Need.COMPILER in needs:
        others = {name.removesuffix(".css") for name in at_hand if name.endswith(".css")}
        kinds = {Kind(name, ~Need(0)) for name in others - _OF_NO_BLOCK}
        needs = needs_of(kinds)
    sheets = ["core", "panel"] if Need.PANEL in needs else ["core"]
    sheets += sorted({name for name, _ in kinds if f"{name}.css" in at_hand})
    sheets += ["variants"] * (Need.OTHER_GAME in needs)
    return [f"{sheet}.css" for sheet in sheets]


def entries_of(kinds: set[Kind], settings: Settings) -> tuple[set[str], set[str]]:
    """The names of all that may have a script, and of those whose scripts can wait."""
    names = {kind.name for kind in kinds}
    if settings.offline and Need.SAVING in needs_of(kinds):
        names.add("offline")
    return names, {name for name, own in kinds if Need.SCRIPT_WHEN_NEAR in own and len(names) > 1}


def holder_html(
    kinds: set[Kind],
    settings: Settings,
    place: Place,
    scripted: Collection[str],
    listed: Sequence[str] = (),
    tags: str = "",
) -> str:
    """The element with a page's settings. Its scripts are `listed`, or else among its `tags`.

    `scripted` names all that have a script.
    """
    words, needs, links = settings.words, needs_of(kinds), place.links
    names, later = entries_of(kinds, settings)
    if Need.COMPILER in needs:  # It may come to hold any widget.
        names, needs = {*names, *scripted}, ~Need(0)
    if Need.THEME_LINKS not in needs:
        links = {name: url for name, url in links.items() if not name.startswith(THEME_LINK)}
    any_game = bool(needs & (Need.ANY_GAME | Need.OTHER_GAME))
    foreign = sorted(links.keys() & {each.slug for each in OF_OTHER_GAMES})
    page: dict[str, object] = {
        "runtime": place.runtime,
        "tables": place.tables,
        "language": str(words.locale).replace("_", "-"),
        "terms": words.terms if Need.GLOSSARY in needs else {},
        "links": {**links, **{f"*{name}": links[name] for name in foreign if any_game}},
        "course": place.course,
        "versioned": place.versioned,
        "later": sorted(later),
    }
    if not settings.game.implied:
        page["variant"] = settings.game.name
    if Need.VARIANTS in needs:
        page["variants"] = variant_table(words)
    if Need.COMPILER in needs:
        options = {name: getattr(settings, name) for name in OPTIONS}
        page["compiler"] = {"archives": place.archives, "scripts": [*scripted], "options": options}
    absent = frozenset({*scripted, "disk" if place.single else "single"} - names - {"share"})
    told = data("checkers", page) + _sentences(words, absent, any_game, Need.PANEL in needs)
    told += f' data-scripts="{" ".join(listed)}"' if listed else ""
    # The scripts leave with their holder. Each would keep the document that it was parsed in.
    return f"<checkers-page hidden{told}>{tags}</checkers-page>"


@cache
def _sentences(words: Words, absent: frozenset[str], any_game: bool, panel: bool) -> str:
    """What a page without the `absent` blocks may say. A block's codes start with its name."""
    refusals = [each for each in Refusal if any_game or each not in OF_OTHER_GAMES]
    unused = {"html", *absent, *(f"refusal.{each.slug}" for each in set(Refusal) - set(refusals))}
    if not any_game:
        unused.add("count")
    if not (any_game or panel):  # A panel may tell of another game without showing its board.
        unused |= _OF_OTHER_GAMES
    if not panel:
        unused.add("lines")
    said = {
        code: text
        for code, text in words.entries.items()
        if code not in unused and code.split(".")[0] not in unused
    }
    return data("words", said) + data("reasons", protocol.reasons(refusals))


def grids_json() -> bytes:
    """Each game's empty board, for `become.js`."""
    grids = {
        name: {"traits": traits(variant), "rows": rows_html(Board(None, key_of=variant))}
        for name, variant in VARIANTS.items()
    }
    return encode(grids).encode()
