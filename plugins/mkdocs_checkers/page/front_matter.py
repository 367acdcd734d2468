"""What a page's front matter says to us, under `checkers:`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from checkers_rules import VARIANTS, CheckersError, Variant
from checkers_rules.variants import variant_named

from ..faults import Fault, cited, suggest

_OPTIONS = ("variant",)


class FrontMatter(NamedTuple):
    variant: Variant
    faults: tuple[Fault, ...] = ()
    """Their lines count from the top of the page as it is saved."""


def read_front_matter(meta: Mapping[str, object], source: str, default: Variant) -> FrontMatter:
    """`meta` is what the host has made of the front matter of `source`."""

    def fault(name: object, cause: str) -> Fault:
        found = re.search(rf"\b{re.escape(str(name))}\W*:", source)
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
    return FrontMatter(variant, tuple(faults))
