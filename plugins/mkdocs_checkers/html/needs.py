"""What a widget needs of its page and its site, beyond its own script and style sheet."""

from collections.abc import Iterable
from enum import Flag, auto
from typing import NamedTuple


class Need(Flag):
    PYTHON = auto()
    COMPILER = auto()
    """This package in the browser, and the styles and sentences of any widget that it may write."""
    FIVE_PIECES = auto()
    """The endgame tables of five pieces, which are most of a site's bytes."""
    PANEL = auto()
    """The styles of panels and fields, which a lesson does without."""
    WORKSHEET = auto()
    """It lays out a worksheet of its own."""
    COLUMNS = auto()
    """A run of such widgets is printed side by side."""
    THEME_LINKS = auto()
    """The links to the lessons on puzzles' themes."""
    GLOSSARY = auto()
    """The words in which a reader may caption a pasted diagram."""
    VARIANTS = auto()
    """The list of the games, as the widget may come to show any of them."""
    LINKS_TO_IT = auto()
    """Other pages' boards open their positions in the site's first widget of this kind."""
    SAVING = auto()
    """The widget holds the button that saves the site for use offline."""
    SCRIPT_WHEN_NEAR = auto()
    """In a lesson with other widgets, its script is fetched once it nears the screen."""
    CARDS = auto()
    """The files from which every lesson's questions and exercises are asked again."""
    ANY_GAME = auto()
    """The sentences of all the games, for a widget whose board may `become` another game's."""
    OTHER_GAME = auto()
    """Those sentences and the other boards' styles. A widget has this if it shows such a board."""


class Kind(NamedTuple):
    """All that a page's head must know of a widget."""

    name: str
    needs: Need


def needs_of(kinds: Iterable[Kind]) -> Need:
    needs = Need(0)
    for kind in kinds:
        needs |= kind.needs
    return needs
