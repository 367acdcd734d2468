"""The `variants` option, with which a tool lets the reader choose their game."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import BOARD, Reader
from checkers_rules.variants import VARIANTS, Variant, variant_named

from .options import Options


def read_variants(text: str) -> tuple[Variant, ...]:
    """`all`, or a list of names or titles, with or without the brackets and quotes of YAML."""
    text = re.sub(r"""["'\[\]]""", "", text).strip().lower()
    if text == "all":
        return tuple(VARIANTS.values())
    names = re.findall(r"(?!and\b)\b[^\s,;]+(?: (?:draughts|checkers))?", text)
    return tuple(dict.fromkeys(map(variant_named, names or [text])))


def take_variants(
    fence: Fence, others: Mapping[str, Reader] = BOARD
) -> tuple[Fence, tuple[Variant, ...]]:
    """`fence` without the option, and the games that it offers. The fence's own is among them.

    A fence that gives neither a game nor a position starts with one that it lists.
    """
    given = Options(fence, {**others, "variants": read_variants})
    listed = given.get("variants", ())
    if listed:
        line = given.lines["variants"]
        fence = replace(fence, body=(*fence.body[:line], "", *fence.body[line + 1 :]))
        if not (fence.variant in listed or fence.names_variant or given.rest.strip()):
            fence = replace(fence, variant=listed[0])
    return fence, listed if fence.variant in listed else (fence.variant, *listed)
