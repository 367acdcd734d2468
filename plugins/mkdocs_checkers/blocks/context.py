"""What a fence's reader may know of the page around it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from .board import Board
from .fences import Fence, Prose
from .folder import Folder


@dataclass(frozen=True)
class Context:
    folder: Folder | None = None
    before: Sequence[Board] = ()
    """The last diagram and the last game, the later one first."""
    following: Sequence[Fence | Prose] = ()
    """What comes next, up to and including a heading or a fence."""
