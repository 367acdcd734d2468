"""The move generator. Its tricks for speed all live here."""

from functools import cache

from ..memo import Memo
from ..moves import Move
from .bitboards import ALL, BIT, KING_ROWS, SQUARE, Boards, board_of, shift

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

# Steps are looked up, not looped over. The pieces that can step in each of the four directions
# are packed into one integer, 35 bits a direction. Each half of the board is masked out of it,
# and `_STEPS` remembers the ready-made moves for that pattern.
_LANES = {4: 0, 5: 35, -4: 70, -5: 105}
_EVERY_LANE = sum(1 << lane for lane in _LANES.values())
_TOP_HALF = board_of(range(1, 17)) * _EVERY_LANE
_BOTTOM_HALF = board_of(range(17, 33)) * _EVERY_LANE


def _steps(packed: int) -> tuple[Move, ...]:
    """The steps of a pattern: those of its first piece, then those of the rest."""
    if not packed:
        return ()
    pieces = (packed | packed >> 35 | packed >> 70 | packed >> 105) & ALL
    bit = pieces & -pieces
    first = packed & bit * _EVERY_LANE
    if first != packed:
        return _STEPS[first] + _STEPS[packed ^ first]
    directions = (by for by in _UP + _DOWN if packed >> _LANES[by] & bit)
    return tuple(_move(SQUARE[bit], SQUARE[shift(bit, by)]) for by in directions)


_STEPS = Memo(_steps)


def _single_jumps(packed: int) -> tuple[Move, ...]:
    """The moves of a pattern, if each piece in it jumps where it would have stepped."""
    return tuple(
        _move(step.origin, SQUARE[BIT[step.destination] ** 2 // BIT[step.origin]])  # twice as far
        for step in _STEPS[packed]
    )


_SINGLE_JUMPS = Memo(_single_jumps)


def legal_moves(boards: Boards) -> tuple[Move, ...]:
    """Every legal move, sorted by path: the jumps if there are any, else the steps."""
    own, other, kings, black_to_move = boards
    empty = ALL ^ own ^ other
    if kings and (crowned := own & kings):
        down, up = (own, crowned) if black_to_move else (crowned, own)
        down_4, down_5, up_4, up_5 = empty >> 4, empty >> 5, empty << 4, empty << 5
        jumpers = down & ((down_4 & other) >> 4 | (down_5 & other) >> 5)
        if jumpers := jumpers | up & ((up_4 & other) << 4 | (up_5 & other) << 5):
            return jumps(boards, jumpers, empty)
        packed = down & down_4 | (down & down_5) << 35 | (up & up_4 | (up & up_5) << 35) << 70
    # Men go one way, so the squares from which a jump starts are also those where a chain goes on.
    elif black_to_move:
        by_4, by_5 = empty >> 4, empty >> 5
        over_4, over_5 = (by_4 & other) >> 4, (by_5 & other) >> 5
        if jumpers := own & (starts := over_4 | over_5):
            by_4, by_5 = own & over_4, own & over_5
            if (by_4 << 8 | by_5 << 10) & starts:
                return jumps(boards, jumpers, empty)
            return _SINGLE_JUMPS[by_4 | by_5 << 35]
        packed = own & by_4 | (own & by_5) << 35
    else:
        by_4, by_5 = empty << 4, empty << 5
        over_4, over_5 = (by_4 & other) << 4, (by_5 & other) << 5
        if jumpers := own & (starts := over_4 | over_5):
            by_4, by_5 = own & over_4, own & over_5
            if (by_4 >> 8 | by_5 >> 10) & starts:
                return jumps(boards, jumpers, empty)
            return _SINGLE_JUMPS[(by_4 | by_5 << 35) << 70]
        packed = (own & by_4 | (own & by_5) << 35) << 70
    return _STEPS[packed & _TOP_HALF] + _STEPS[packed & _BOTTOM_HALF]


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


def jumps(boards: Boards, jumpers: int, empty: int) -> tuple[Move, ...]:
    """`legal_moves`, for a caller that has found the empty squares and the pieces that can jump."""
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
    for over, landing, _, _ in hops[bit]:
        if over & other and landing & empty:
            longer = _move(*move.path, SQUARE[landing])
            moves += _finish(longer, landing, hops, other ^ over, empty)
    return moves or (move,)


def play(boards: Boards, move: Move) -> Boards:
    """The boards after a move, which must come from `legal_moves(boards)`."""
    own, other, kings, black_to_move = boards
    origin, travel, captured, crowned = _EFFECTS[move]
    if kings & origin:
        kings ^= travel
    elif crowned:
        kings |= crowned
    if captured:
        other ^= captured
        if kings:
            kings &= ~captured
    return other, own ^ travel, kings, not black_to_move


def would_crown(move: Move) -> bool:
    """Whether a move ends on a king row, and so crowns a man that makes it."""
    return bool(BIT[move.destination] & KING_ROWS)


def final_boards(boards: Boards) -> list[Boards]:
    """The boards after each move that ends the game."""
    own, other, kings, black_to_move = boards
    moves = legal_moves(boards)
    ways_out = step_targets((other, own, kings, not black_to_move))
    if moves and not moves[0].captures and ways_out.bit_count() > 1:
        return []  # A step blocks only one square.
    after = [play(boards, move) for move in moves]
    return [each for each in after if not (step_targets(each) or legal_moves(each))]
