"""What a page's front matter says to us, under `checkers:`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from checkers_rules import VARIANTS, CheckersError, Variant
from checkers_rules.variants import variant_named

from ..blocks.test import Terms
from ..faults import Fault, cited, suggest

_OPTIONS = ("variant", "test", "minutes", "shuffle")
_MOST_MINUTES = 600
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FRONT = re.compile(r"\ufeff?---[ \t]*\r?\n((?:.*\n)*?)(?:---|\.\.\.)[ \t\r]*$", re.MULTILINE)
_ENTRY = re.compile(r"([ \t]*)([\w-]+)[ \t]*:(.*)")


class FrontMatter(NamedTuple):
    variant: Variant
    faults: tuple[Fault, ...] = ()
    """Their lines count from the top of the page as it is saved."""
    test: Terms | None = None


def cut_front_matter(source: str) -> tuple[dict[str, object], str]:
    """For a host with no YAML: the `name: value` lines of the front matter, two levels deep.

    Also the page with blank lines in its place, so that faults keep their lines.
    """
    if not (front := _FRONT.match(source)):
        return {}, source
    meta: dict[str, object] = {}
    section: dict[str, object] = {}
    for line in front[1].splitlines():
        line = re.sub(r"(?:^|\s)#.*", "", line)
        if entry := _ENTRY.match(line):
            indented, name, value = entry[1], entry[2], entry[3].strip().strip("\"'")
            if indented:
                section[name] = value
            else:
                section = dict(re.findall(r"([\w-]+)\s*:\W*?([\w.-]+)", value))
                meta[name] = section if value[:1] in ("", "{") else value
        elif line[:1] in (" ", "\t") and line.strip():
            section[line.strip()] = ""
    return (meta, "\n" * front[0].count("\n") + source[front.end() :]) if meta else ({}, source)


def read_front_matter(meta: Mapping[str, object], source: str, default: Variant) -> FrontMatter:
    """`meta` is what the host has made of the front matter of `source`."""

    def fault(name: object, cause: str) -> Fault:
        ours = re.search(r"^\W?checkers\W*:", source, re.MULTILINE)  # A title may say "test:".
        named = re.compile(rf"\b{re.escape(str(name))}(?!\w)")
        found = ours and (named.search(source, ours.start()) or ours)
        return Fault(source.count("\n", 0, found.start()) if found else 0, cause)

    # Outside our own section the word may be another plugin's, unless it names a game.
    variant = VARIANTS.get(str(meta.get("variant")).lower(), default)
    given = meta.get("checkers") or {}
    if not isinstance(given, Mapping):
        cause = 'in front matter, put each option on its own line below "checkers:", indented'
        return FrontMatter(variant, (fault("checkers", cause),))
    faults = [
        fault(name, f"unknown option {cited(str(name))}; {suggest(str(name), _OPTIONS)}")
        for name in given
        if name not in _OPTIONS
    ]
    try:
        variant = variant_named(given.get("variant", variant))
    except CheckersError as error:
        faults.append(fault("variant", f"variant: {error}"))
    terms, causes = _terms(given)
    faults += (fault(name, f"{name}: {cause}") for name, cause in causes.items())
    return FrontMatter(variant, tuple(faults), terms)


def _terms(given: Mapping[str, object]) -> tuple[Terms | None, dict[str, str]]:
    """With what is wrong with each option. A faulty test stays one, lest it show its answers."""
    said = {name: str("" if value is None else value).lower() for name, value in given.items()}
    causes = {
        name: f"{cited(said[name])} is not understood; write true or false"
        for name in ("test", "shuffle")
        if said.get(name, "no") not in _SWITCHES
    }
    switch = said.get("test")
    if switch is None:
        cause = 'only a test has this option; add "test: true"'
        return None, {name: cause for name in ("minutes", "shuffle") if name in said}
    number = re.fullmatch(r"(\d{0,4}[.,]?\d{1,4})(?: ?min\w*)?", said.get("minutes", ""))
    seconds = round(60 * float(number[1].replace(",", "."))) if number else 0
    if "minutes" in said and not 0 < seconds <= 60 * _MOST_MINUTES:
        causes["minutes"] = (
            f"{cited(said['minutes'])} is not understood; write a number above 0"
            f" and up to {_MOST_MINUTES}"
        )
        seconds = 0
    terms = Terms(seconds, _SWITCHES.get(said.get("shuffle", ""), False))
    return terms if _SWITCHES.get(switch, True) else None, causes
