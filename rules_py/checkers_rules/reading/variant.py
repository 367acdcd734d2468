"""The game of a fence, which is chosen once, before anything else in it is read."""

import re
from dataclasses import replace

from ..diagram import DiagramError
from ..errors import CheckersError
from ..variants import Variant, variant_named
from .fences import Fence

_LINE = re.compile(r"""\s*(variant)\s*:\s*["']?(.*?)["']?\s*""", re.IGNORECASE)


def with_variant(fence: Fence, default: Variant) -> Fence:
    """`fence` with its game, and its `variant:` line left blank. It may raise `DiagramError`."""
    fence = replace(fence, variant=default)
    for line, text in enumerate(fence.body):
        if not (found := _LINE.fullmatch(text)):
            continue
        try:
            variant = variant_named(found[2])
        except CheckersError as error:
            if found[1] == "Variant":  # A book may so label a line of play.
                continue
            raise DiagramError(f"variant: {error}", line) from error
        if fence.names_variant:
            raise DiagramError('the option "variant" is given twice', line)
        body = (*fence.body[:line], "", *fence.body[line + 1 :])
        fence = replace(fence, body=body, variant=variant, names_variant=True)
    return fence
