"""What a site can choose, whether through the plugin or the Markdown extension."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules import Side
from checkers_rules.explain import Refusal

PALETTES = ("green", "wood", "blue", "grey")
STYLES = ("classic", "tournament")
TOOLS = ("play", "analysis")
LINK_NAMES = (*(refusal.slug for refusal in Refusal), *TOOLS)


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

    def name(self, side: Side) -> str:
        """What the site calls `side`."""
        return "Red" if side is Side.BLACK and self.style == "tournament" else str(side)
