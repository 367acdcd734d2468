"""Why a game ends, and the counts of moves after which some games are drawn."""

from enum import Enum
from typing import NamedTuple

from .board.rules import Boards


class Reason(Enum):
    """Why a game ended."""

    NO_PIECES = "no-pieces"
    BLOCKED = "blocked"
    RESIGNATION = "resignation"
    FORFEIT = "forfeit"
    AGREEMENT = "agreement"
    REPETITION = "repetition"
    FORTY_MOVES = "forty-moves"
    TWENTY_FIVE_MOVES = "twenty-five-moves"
    FIFTEEN_MOVES = "fifteen-moves"
    SIXTEEN_MOVES = "sixteen-moves"
    FIVE_MOVES = "five-moves"


class KingMoves(NamedTuple):
    """A draw after so many `plies` with no capture and no man moved."""

    reason: Reason
    plies: int

    def __str__(self) -> str:
        return f"{self.plies // 2} moves by each side with no capture and no man moved"


class LoneKing(NamedTuple):
    """As `KingMoves`, but sooner, for a lone king against a king among so many `pieces`."""

    reason: Reason
    plies: int
    pieces: tuple[int, ...]

    def applies(self, boards: Boards) -> bool:
        own, other, kings, _ = boards
        weak, strong = sorted((own.bit_count(), other.bit_count()))
        return weak == 1 and strong in self.pieces and bool(own & kings and other & kings)

    def __str__(self) -> str:
        most = self.pieces[-1]
        return f"{self.plies // 2} such moves with a lone king against {most} pieces"
