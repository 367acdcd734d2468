"""What a site can choose, whether through the plugin or the Markdown extension."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from checkers_rules import CheckersError
from checkers_rules.teaching.refusals import Refusal
from checkers_rules.variants import Variant, variant_named

from .locales import Words, catalogue
from .locales.files import Source, is_language, own_catalogues

PALETTES = ("green", "wood", "blue", "grey")
STYLES = ("classic", "tournament")
OPTIONS = ("palette", "style", "numbers", "check_prose", "language", "locales", "variant")
LINK_NAMES = (*(refusal.slug for refusal in Refusal), "play", "analysis", "games")
THEME_LINK = "theme:"
"""Among a page's links, how the name starts of one to the section that teaches a theme."""


@dataclass(frozen=True)
class Settings:
    palette: str = "green"
    style: str = "classic"
    numbers: bool = False
    check_prose: bool = False
    language: str | None = None
    locales: str | None = None
    """The folder of the site's own catalogues."""
    variant: str = "american"
    """The game of a fence that names none."""
    offline: bool = False
    """Whether the progress page offers to save the site, which only the plugin can arrange."""
    own: tuple[Source, ...] = field(default=(), repr=False)
    """The catalogues that `speaking` found in `locales`."""

    def __post_init__(self) -> None:
        for value, allowed in ((self.palette, PALETTES), (self.style, STYLES)):
            if value not in allowed:
                raise ValueError(f'checkers: "{value}" is not one of {", ".join(allowed)}')
        if self.language is not None and not is_language(str(self.language)):
            raise ValueError(f'checkers: language: "{self.language}" is not a code such as pt-BR')
        try:
            variant_named(self.variant)
        except CheckersError as error:
            raise ValueError(f"checkers: variant: {error}") from error

    @property
    def game(self) -> Variant:
        return variant_named(self.variant)

    def speaking(self, language: str, project: Path) -> Settings:
        """For a page in `language`, unless the site has fixed another."""
        language = self.language or (language if is_language(language) else "en")
        try:
            own = own_catalogues(project, self.locales, language) if self.locales else ()
        except CheckersError as error:
            raise ValueError(f"checkers: locales: {error}") from error
        return replace(self, language=language, own=own)

    @cached_property
    def words(self) -> Words:
        return catalogue(self.style == "tournament", self.language or "en", self.own)
