"""The seven games. Each is a description of how it differs, and nothing else asks which it is.

>>> variant_named("Russian").grid.name(22)
'c3'
"""

from __future__ import annotations

from collections.abc import Iterable

from .board import movegen, perft
from .board.generator import generate
from .board.movement import KINGS_SOONEST, MOST_KINGS, MOST_PIECES, WITH_KING, Movement, Priority
from .board.rules import Boards, Rules
from .draw_rules import KingMoves, LoneKing, Reason
from .errors import CheckersError, quoted
from .grid import Grid
from .moves import Move
from .sides import Side
from .squares import GRID


class Variant(Movement):
    """In every game capturing is compulsory, and a side with no move has lost."""

    name: str
    title: str
    """In English, for authors."""
    game_types: tuple[int, ...]
    """Its numbers in PDN's `GameType` tag. The first is the one written."""
    first = Side.WHITE
    king_moves: KingMoves | None = None
    lone_king: tuple[LoneKing, ...] = ()
    scores = "1-0", "0-1", "1/2-1/2"
    """A win for the side that starts, a win for the other, and a draw."""
    numbers_first_side = True
    """Whether a move's number always stands before the move of the side that starts the game.
    If not, a problem's numbers go with whoever moves first in it.
    """
    tuned: Rules | None = None
    """Faster code for this game alone, in the place of the generator."""
    has_tables = False
    """Whether the endgame tables and the networks are this game's."""
    has_ballots = False
    """Whether the deck of three-move openings is this game's."""
    implied = False
    """Whether this is the game of a record or a link that names none."""

    def __init__(self) -> None:
        super().__init__()
        self.rules = self.tuned or generate(self)

    @property
    def tag(self) -> str:
        """What follows a FEN to name its game: see `Position.key`."""
        return "" if self.implied else f":{self.name}"

    @property
    def results(self) -> dict[Side | None, str]:
        """The score as PDN writes it, by the winner."""
        return dict(zip((self.first, self.first.opponent, None), self.scores, strict=True))

    def quiet_limit(self, boards: Boards) -> KingMoves | LoneKing | None:
        """The count that draws these boards. A capture or a man's move starts it afresh."""
        return next((rule for rule in self.lone_king if rule.applies(boards)), self.king_moves)

    def outranked(self, boards: Boards, captures: Iterable[Move]) -> Priority | None:
        """The priority that rules out the best of some finished `captures`, if one does."""
        legal, *meant = (
            self.route(each.path, each.captures)
            for each in (self.rules.jumps(boards)[0], *captures)
        )
        for priority in self.priorities:
            top = priority.rank(legal, boards[2])
            if not (meant := [each for each in meant if priority.rank(each, boards[2]) == top]):
                return priority
        return None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"variant_named({self.name!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return variant_named, (self.name,)


class American(Variant):
    name, title, game_types = "american", "American checkers", (21,)
    grid = GRID
    first = Side.BLACK
    numbers_first_side = False
    king_moves = KingMoves(Reason.FORTY_MOVES, 80)
    has_tables = has_ballots = implied = True
    # Its own code keeps apart the routes that have the same ends and victims.
    tuned = Rules(
        legal_moves=movegen.legal_moves,
        jumps=movegen.jumps,
        routes=movegen.jumps,
        finished=movegen.jumps,
        can_jump=movegen.can_jump,
        play=movegen.play,
        would_crown=movegen.would_crown,
        step_targets=movegen.step_targets,
        count_lines=perft.count_lines,
    )


class International(Variant):
    name, title, game_types = "international", "international draughts", (20,)
    grid = Grid(10)
    men_jump_back = kings_fly = True
    priorities = (MOST_PIECES,)
    king_moves = KingMoves(Reason.TWENTY_FIVE_MOVES, 50)
    lone_king = LoneKing(Reason.SIXTEEN_MOVES, 32, (3,)), LoneKing(Reason.FIVE_MOVES, 10, (1, 2))
    scores = "2-0", "0-2", "1-1"


class Russian(Variant):
    name, title, game_types = "russian", "Russian draughts", (25,)
    grid = Grid(8, lettered=True)
    men_jump_back = kings_fly = crowns_in_passing = True
    king_moves = KingMoves(Reason.FIFTEEN_MOVES, 30)
    jump_mark = ":"


class Brazilian(Variant):
    name, title, game_types = "brazilian", "Brazilian draughts", (26,)
    grid = Russian.grid
    men_jump_back = kings_fly = True
    priorities = (MOST_PIECES,)
    king_moves = Russian.king_moves


class Pool(Variant):
    name, title, game_types = "pool", "pool checkers", (23,)
    grid = Grid(8)
    first = Side.BLACK
    numbers_first_side = False
    men_jump_back = kings_fly = True


class Italian(Variant):
    name, title, game_types = "italian", "Italian draughts", (22,)
    grid = Grid(8, mirrored=True)
    men_take_kings = False
    priorities = MOST_PIECES, WITH_KING, MOST_KINGS, KINGS_SOONEST
    king_moves = American.king_moves


class Spanish(Variant):
    name, title, game_types = "spanish", "Spanish draughts", (24, 28)
    grid = Grid(8, mirrored=True, numbered_from=Side.WHITE)
    kings_fly = True
    priorities = MOST_PIECES, MOST_KINGS


VARIANTS = {each.name: each() for each in Variant.__subclasses__()}
AMERICAN = VARIANTS[American.name]


def variant_named(name: Variant | str) -> Variant:
    """The game of that name or title, in any letter case, or `CheckersError`."""
    if isinstance(name, Variant):
        return name
    said = name.strip().lower() if isinstance(name, str) else None
    for each in VARIANTS.values():
        if said in (each.name, each.title.lower()):
            return each
    *others, last = VARIANTS
    cause = f"{quoted(name)} is not a game that we play; choose {', '.join(others)} or {last}"
    raise CheckersError(cause)
