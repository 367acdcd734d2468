"""What a site can choose, whether through the plugin or the Markdown extension."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules import Side

PALETTES = ("green", "wood", "blue", "grey")
STYLES = ("classic", "tournament")


@dataclass(frozen=True)
class Settings:
    palette: str = "green"
    style: str = "classic"
    numbers: bool = False
    check_prose: bool = False

    def name(self, side: Side) -> str:
        """What the site calls `side`."""
        return "Red" if side is Side.BLACK and self.style == "tournament" else str(side)
