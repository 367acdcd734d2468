"""What a site can choose, whether through the plugin or the Markdown extension."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules.teaching.refusals import Refusal

from .locales import Words, catalogue

PALETTES = ("green", "wood", "blue", "grey")
STYLES = ("classic", "tournament")
TOOLS = ("play", "analysis")
LINK_NAMES = (*(refusal.slug for refusal in Refusal), *TOOLS)
THEME_LINK = "theme:"
"""Among a page's links, how the name starts of one to the section that teaches a theme."""


@dataclass(frozen=True)
class Settings:
    palette: str = "green"
    style: str = "classic"
    numbers: bool = False
    check_prose: bool = False

    def __post_init__(self) -> None:
        for value, allowed in ((self.palette, PALETTES), (self.style, STYLES)):
            if value not in allowed:
                raise ValueError(f'checkers: "{value}" is not one of {", ".join(allowed)}')

    @property
    def words(self) -> Words:
        return catalogue(red=self.style == "tournament")
