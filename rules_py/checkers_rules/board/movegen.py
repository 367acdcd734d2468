"""The moves of American checkers, by code that is tuned for that game alone."""

from functools import cache

from ..memo import Memo
from ..moves import Move
from .bitboards import ALL, BIT, KING_ROWS, SQUARE, board_of, shift
from .rules import Boards

# What each generated move does, as bitboards: (origin, origin ^ destination, captured, crowned).
_EFFECTS: dict[Move, tuple[int, int, int, int]] = {}


@cache
def _move(*path: int) -> Move:
    """The move along `path`. It is built once, with its effects, and reused ever after."""
    move = Move(path)
    origin, destination = BIT[path[0]], BIT[path[-1]]
    _EFFECTS[move] = origin, origin ^ destination, board_of(move.captures), destination & KING_ROWS
    return move


# Directions are listed by ascending destination, which keeps every list of moves sorted.
_UP, _DOWN = (-5, -4), (4, 5)

_Hops = dict[int, tuple[tuple[int, int, int, Move], ...]]


def _hops(directions: tuple[int, ...]) -> _Hops:
    """Each hop from each square's bit: (jumped, landing, what could be jumped next, move)."""
    near = {bit: sum(shift(bit, by) for by in directions) for bit in SQUARE}
    return {
        bit: tuple(
            (over, landing, near[landing] & ~over, _move(square, SQUARE[landing]))
            for by in directions
            if (landing := shift(over := shift(bit, by), by))
        )
        for bit, square in SQUARE.items()
    }


_BLACK_HOPS, _WHITE_HOPS, _KING_HOPS = _hops(_DOWN), _hops(_UP), _hops(_UP + _DOWN)

# Moves are looked up, not looped over. One long integer has a lane for each direction, so one
# multiplication shifts a board all ways at once. The lanes are too far apart for a jump to cross.
_LANES = 8, 53, 108, 153
_FORWARD, _BACKWARD = (sum(1 << lane for lane in pair) for pair in (_LANES[:2], _LANES[2:]))


def _pieces(pattern: int) -> int:
    """The squares that are marked in any lane."""
    first, second, third, fourth = _LANES
    return (pattern >> first | pattern >> second | pattern >> third | pattern >> fourth) & ALL


class _Lanes:
    """The moves in some directions, for each pattern of pieces in their lanes."""

    __slots__ = ("_lanes", "far", "jumps", "near", "spread", "steps", "top")

    def __init__(self, directions: tuple[int, ...], cut: int) -> None:
        lanes = self._lanes = sorted(zip(directions, _LANES, strict=False))
        # Times a board, these mark the squares that are none, one and two steps short of it.
        self.spread, self.near, self.far = (
            sum(1 << lane - steps * by for by, lane in lanes) for steps in range(3)
        )
        # Patterns of steps are many, so they are cut in two, through the thick of the pieces.
        self.top = board_of(range(1, cut + 1)) * self.spread
        self.steps, self.jumps = Memo(self._steps).__getitem__, Memo(self._jumps)

    def _steps(self, pattern: int) -> tuple[Move, ...]:
        """The steps of the first piece, then those of the rest."""
        if not (pieces := _pieces(pattern)):
            return ()
        bit = pieces & -pieces
        if bit != pieces:
            first = pattern & bit * self.spread
            return self.steps(first) + self.steps(pattern ^ first)
        ways = (by for by, lane in self._lanes if pattern >> lane & bit)
        return tuple(_move(SQUARE[bit], SQUARE[shift(bit, by)]) for by in ways)

    def _jumps(self, pattern: int) -> tuple[tuple[Move, ...], int, int]:
        """The first hop of each jump, where they land in every lane, and the pieces."""
        hops = tuple(  # Each goes twice as far as a step.
            _move(step.origin, SQUARE[BIT[step.destination] ** 2 // BIT[step.origin]])
            for step in self.steps(pattern)
        )
        landings = board_of({hop.destination for hop in hops})
        return hops, landings * self.spread, _pieces(pattern)


# By whether Black is to move: for a side with only men, and for one with kings.
_MEN = _Lanes(_UP, 22), _Lanes(_DOWN, 10)
_KINGS = _Lanes(_UP + _DOWN, 16), _Lanes(_DOWN + _UP, 16)


def legal_moves(boards: Boards) -> tuple[Move, ...]:
    """Every legal move, sorted by path: the jumps if there are any, else the steps."""
    # This repeats `jumps`, because a call is a good part of the cost of a move.
    own, other, kings, black_to_move = boards
    if kings and (crowned := own & kings):
        lanes, movers = _KINGS[black_to_move], own * _FORWARD | crowned * _BACKWARD
    else:
        lanes, movers = _MEN[black_to_move], own * _FORWARD
    empty = ALL ^ own ^ other
    starts = other * lanes.near & empty * lanes.far
    if pattern := movers & starts:
        hops, landings, jumpers = lanes.jumps[pattern]
        return _chains(boards, jumpers, empty) if landings & starts else hops
    pattern, steps = movers & empty * lanes.near, lanes.steps
    top = pattern & lanes.top
    return steps(top) + steps(pattern ^ top)


def jumps(boards: Boards) -> tuple[Move, ...]:
    """The legal moves, if they are captures."""
    own, other, kings, black_to_move = boards
    if kings and (crowned := own & kings):
        lanes, movers = _KINGS[black_to_move], own * _FORWARD | crowned * _BACKWARD
    else:
        lanes, movers = _MEN[black_to_move], own * _FORWARD
    empty = ALL ^ own ^ other
    starts = other * lanes.near & empty * lanes.far
    if pattern := movers & starts:
        hops, landings, jumpers = lanes.jumps[pattern]
        return _chains(boards, jumpers, empty) if landings & starts else hops
    return ()


def can_jump(own: int, other: int, kings: int, black_to_move: bool) -> int:
    """Not zero if the side to move has a capture."""
    if kings and (crowned := own & kings):
        lanes, movers = _KINGS[black_to_move], own * _FORWARD | crowned * _BACKWARD
    else:
        lanes, movers = _MEN[black_to_move], own * _FORWARD
    return (touching := movers & other * lanes.near) and touching & (ALL ^ own ^ other) * lanes.far


def step_targets(boards: Boards) -> int:
    """The squares to which the side to move could step, if it had no capture."""
    own, other, kings, black_to_move = boards
    down, up = (own, own & kings) if black_to_move else (own & kings, own)
    return (down << 4 | down << 5 | up >> 4 | up >> 5) & (ALL ^ own ^ other)


@cache
def reach(square: int, king: bool, black: bool) -> int:
    """The squares that a piece could step to, jump over or land on."""
    directions = _UP + _DOWN if king else _DOWN if black else _UP
    return sum((near := shift(BIT[square], by)) | shift(near, by) for by in directions)


def _chains(boards: Boards, jumpers: int, empty: int) -> tuple[Move, ...]:
    """The jumps of these pieces, each followed to its end."""
    _, other, kings, black_to_move = boards
    moves: tuple[Move, ...] = ()
    while jumpers:
        bit = jumpers & -jumpers
        jumpers ^= bit
        # A man keeps a man's hops to the end, so reaching the king row stops it.
        hops = _KING_HOPS if bit & kings else _BLACK_HOPS if black_to_move else _WHITE_HOPS
        for over, landing, onward, move in hops[bit]:
            if over & other and landing & empty:
                if onward & other:
                    # The square just left is empty, so a king can come round to it.
                    moves += _finish(move, landing, hops, other ^ over, empty | bit)
                else:
                    moves += (move,)
    return moves


def _finish(move: Move, bit: int, hops: _Hops, other: int, empty: int) -> tuple[Move, ...]:
    """Every way to finish `move`, a chain of jumps that has reached `bit`."""
    moves: tuple[Move, ...] = ()
    for over, landing, onward, _ in hops[bit]:
        if over & other and landing & empty:
            longer = _move(*move.path, SQUARE[landing])
            left = other ^ over
            moves += _finish(longer, landing, hops, left, empty) if onward & left else (longer,)
    return moves or (move,)


def play(boards: Boards, move: Move) -> Boards:
    """The boards after a move, which must come from `legal_moves(boards)`."""
    own, other, kings, black_to_move = boards
    origin, travel, captured, crowned = _EFFECTS[move]
    if kings and kings & origin:
        kings ^= travel
    elif crowned:
        kings |= crowned
    if captured:
        other ^= captured
        if kings:
            kings &= ~captured
    return other, own ^ travel, kings, not black_to_move


def would_crown(move: Move, _black: bool = True) -> bool:
    """Whether a move ends on a king row, and so crowns a man that makes it."""
    return bool(BIT[move.destination] & KING_ROWS)
