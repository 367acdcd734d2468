"""The game of a fence, which is chosen once, before anything else in it is read."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..diagram import DiagramError
from ..diagram.other_games import NOT_PLAYED
from ..errors import CheckersError
from ..notation import split_key
from ..phrases import phrase
from ..variants import VARIANTS, Variant, variant_named
from .fences import Fence

_LINE = re.compile(r"""\s*(variant)\s*([:=])\s*["']?(.*?)["']?\s*""", re.IGNORECASE)
_BODY = re.compile(r"""\[\s*\w+\s*"|\{|```|~~~""")
_LONGEST_HEAD = 5000  # characters


def with_variant(fence: Fence, default: Variant) -> Fence:
    """`fence` with its game, and its `variant:` line left blank. It may raise `DiagramError`."""
    body, named = _take_variant(fence.body)
    return replace(fence, body=tuple(body), variant=named or default, names_variant=bool(named))


def variant_atop(text: str, default: Variant) -> tuple[str, Variant]:
    """As `with_variant`, for a file or a paste. Its line stands above any tag, comment or fence.

    A position's `key` names its game too.
    """
    end = found.start() if (found := _BODY.search(text, 0, _LONGEST_HEAD)) else _LONGEST_HEAD
    head, named = _take_variant(text[:end].split("\n"))
    keyed = VARIANTS.get(split_key(text[:end].strip())[1])
    return "\n".join(head) + text[end:] if named else text, named or keyed or default


def _take_variant(lines: Sequence[str]) -> tuple[list[str], Variant | None]:
    rest, named = list(lines), None
    for line, text in enumerate(lines):
        if not (found := _LINE.fullmatch(text)):
            continue
        try:
            variant = variant_named(found[3])
        except CheckersError as error:
            # A book may so label a line of play.
            if found[1] == "Variant" and not found[3].lower().startswith((*VARIANTS, *NOT_PLAYED)):
                continue
            raise DiagramError(f"variant: {error}", line, phrase("error.other-game")) from error
        if found[2] == "=":
            raise DiagramError(f'an option takes a colon: write "variant: {variant}"', line)
        if named:
            raise DiagramError('the option "variant" is given twice', line)
        rest[line], named = "", variant
    return rest, named
