"""The games among which a tool changes. `web/page/variants.js` reads what is written here."""

from __future__ import annotations

from collections.abc import Sequence

from checkers_rules import Position
from checkers_rules.phrases import phrase
from checkers_rules.variants import VARIANTS, Variant

from ..locales import Words


def variant_table(words: Words) -> list[dict[str, object]]:
    """Every game, since a link or a stored record may be of any."""
    return [
        {
            "name": variant.name,
            "title": words.told(phrase(f"variant.{variant}")),
            "tag": variant.tag,
            "first": variant.first.value,
            "numbersFirst": variant.numbers_first_side,
            "start": Position.start(variant).key(),
            "squares": len(variant.grid.squares),
            "lettered": variant.grid.lettered,
            "ballots": variant.has_ballots,
            "tables": variant.has_tables,
        }
        for variant in VARIANTS.values()
    ]


def variant_chooser(words: Words, offered: Sequence[Variant], chosen: Variant) -> str:
    """With one game it is hidden, until a link or a record brings another."""
    options = "".join(
        f'<option value="{each}"{" selected" * (each == chosen)}>'
        f"{words(f'variant.{each}')}</option>"
        for each in offered
    )
    return (
        f'<label class="ck-variant"{" hidden" * (len(offered) == 1)}>{words("html.field.variant")}'
        f'<select name="variant" autocomplete="off">{options}</select></label>'
    )
