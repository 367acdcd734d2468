"""The move generator, on raw integers. Every trick for speed lives here.

A bitboard is a set of squares held in 35 bits. A gap bit follows every eighth square:

    squares  1-8   gap   9-16   gap   17-24   gap   25-32
    bits     0-7    8    9-16    17   18-25    26   27-34

With the gaps, one step along a diagonal is the same shift from every square: by 4 or by 5,
leftwards (`<<`) down the board, as Black's men go, and rightwards up it. A step over the edge
lands on a gap or outside the 35 bits, where no square is ever empty. So one shift moves every
piece at once.

A position is the plain tuple `(own, other, kings, black_to_move)`: the pieces of the side to
move, those of its opponent, and the kings of both. `Position.boards` gives it to a search.
Nothing here validates its input; `Position` does that.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from .moves import Move
from .squares import KING_ROW, SQUARES, Side

Boards = tuple[int, int, int, bool]

BIT = {square: 1 << (square - 1 + (square - 1) // 8) for square in SQUARES}
SQUARE = {bit: square for square, bit in BIT.items()}


def board_of(squares: Iterable[int]) -> int:
    """The bitboard of some distinct squares."""
    return sum(BIT[square] for square in squares)


def squares_of(board: int) -> Iterator[int]:
    """The squares of a bitboard, ascending."""
    while board:
        lowest = board & -board
        yield SQUARE[lowest]
        board ^= lowest


ALL = board_of(SQUARES)

# A man never moves back to its own first row, so any man that reaches either end is crowned.
KING_ROWS = board_of(KING_ROW[Side.BLACK] + KING_ROW[Side.WHITE])

# What each generated move does, as bitboards: (origin, origin ^ destination, captured, crowned).
_EFFECTS: dict[Move, tuple[int, int, int, int]] = {}


@cache
def _move(*path: int) -> Move:
    """The move along `path`. It is built once, with its effects, and reused ever after."""
    move = Move(path)
    origin, destination = BIT[path[0]], BIT[path[-1]]
    _EFFECTS[move] = origin, origin ^ destination, board_of(move.captures), destination & KING_ROWS
    return move


def _shift(board: int, by: int) -> int:
    return (board << by if by > 0 else board >> -by) & ALL


# Directions are listed by ascending destination, which keeps every list of moves sorted.
_UP, _DOWN = (-5, -4), (4, 5)

_Hops = dict[int, tuple[tuple[int, int, Move], ...]]


def _hops(directions: tuple[int, ...]) -> _Hops:
    """For each square's bit, the (jumped bit, landing bit, move) of each hop from it."""
    return {
        bit: tuple(
            (over, landing, _move(square, SQUARE[landing]))
            for by in directions
            if (landing := _shift(over := _shift(bit, by), by))
        )
        for bit, square in SQUARE.items()
    }


_BLACK_HOPS, _WHITE_HOPS, _KING_HOPS = _hops(_DOWN), _hops(_UP), _hops(_UP + _DOWN)

# Steps are looked up, not looped over. The pieces that can step in each of the four directions
# are packed into one integer, 35 bits a direction. Each quarter of the board is masked out of it,
# and `_steps` remembers the ready-made moves for that pattern of eight squares.
_LANES = {4: 0, 5: 35, -4: 70, -5: 105}
_QUARTER_1, _QUARTER_2, _QUARTER_3, _QUARTER_4 = (
    sum(0xFF << (lane + 9 * quarter) for lane in _LANES.values()) for quarter in range(4)
)


@lru_cache(maxsize=1 << 15)  # Bounded, as a long search with many kings meets many patterns.
def _steps(packed: int) -> tuple[Move, ...]:
    paths = sorted(
        (square, SQUARE[_shift(BIT[square], by)])
        for by, lane in _LANES.items()
        for square in squares_of(packed >> lane & ALL)
    )
    return tuple(_move(*path) for path in paths)


def legal_moves(boards: Boards) -> tuple[Move, ...]:
    """Every legal move, sorted by path: the jumps if there are any, else the steps."""
    own, other, kings, black_to_move = boards
    empty = ALL ^ own ^ other
    down, up = (own, kings and own & kings) if black_to_move else (kings and own & kings, own)
    jumpers = packed = 0
    if down:
        by_4, by_5 = empty >> 4, empty >> 5
        jumpers = down & ((by_4 & other) >> 4 | (by_5 & other) >> 5)
        if not jumpers:
            packed = down & by_4 | (down & by_5) << 35
    if up:
        by_4, by_5 = empty << 4, empty << 5
        jumpers |= up & ((by_4 & other) << 4 | (by_5 & other) << 5)
        if not jumpers:
            packed |= (up & by_4 | (up & by_5) << 35) << 70
    if not jumpers:
        return (
            _steps(packed & _QUARTER_1)
            + _steps(packed & _QUARTER_2)
            + _steps(packed & _QUARTER_3)
            + _steps(packed & _QUARTER_4)
        )
    moves: tuple[Move, ...] = ()
    while jumpers:
        bit = jumpers & -jumpers
        jumpers ^= bit
        # A man keeps a man's hops to the end, so reaching the king row stops it.
        hops = _KING_HOPS if bit & kings else _BLACK_HOPS if black_to_move else _WHITE_HOPS
        for over, landing, move in hops[bit]:
            if over & other and landing & empty:
                # The square just left is empty, so a king can come round to it.
                moves += _finish(move, landing, hops, other ^ over, empty | bit)
    return moves


def _finish(move: Move, bit: int, hops: _Hops, other: int, empty: int) -> tuple[Move, ...]:
    """Every way to finish `move`, a chain of jumps that has reached `bit`."""
    moves: tuple[Move, ...] = ()
    for over, landing, _ in hops[bit]:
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
        kings &= ~captured
    return other, own ^ travel, kings, not black_to_move


def perft(boards: Boards, depth: int) -> int:
    """The number of legal sequences of `depth` moves, for a depth of 1 or more."""
    moves = legal_moves(boards)
    if depth == 1:
        return len(moves)
    _, other, kings, _ = boards
    if depth == 2 and not other & kings:
        return _count_replies(boards, moves)
    total = 0
    for move in moves:
        total += perft(play(boards, move), depth - 1)
    return total


def _count_replies(boards: Boards, moves: tuple[Move, ...]) -> int:
    """How many replies an opponent with no king has to `moves`, in all.

    Most of a tree is its last ply, so steps and single jumps are counted there as bits, never
    listed. Only where a jump can go on does the generator have to follow it.
    """
    own, other, _, black_to_move = boards
    vacant = ALL ^ own ^ other
    total = 0
    for move in moves:
        _, travel, captured, _ = _EFFECTS[move]
        prey, empty, men = own ^ travel, vacant ^ travel, other
        if captured:
            empty, men = empty ^ captured, men ^ captured
        # by_N: the squares with a step in that direction; hop_N: those with a jump.
        if black_to_move:
            by_4, by_5 = empty << 4, empty << 5
            hop_4, hop_5 = (by_4 & prey) << 4, (by_5 & prey) << 5
        else:
            by_4, by_5 = empty >> 4, empty >> 5
            hop_4, hop_5 = (by_4 & prey) >> 4, (by_5 & prey) >> 5
        hops = hop_4 | hop_5
        if not men & hops:
            total += (men & by_4).bit_count() + (men & by_5).bit_count()
            continue
        hop_4, hop_5 = men & hop_4, men & hop_5
        landings = hop_4 >> 8 | hop_5 >> 10 if black_to_move else hop_4 << 8 | hop_5 << 10
        if landings & hops:
            total += len(legal_moves(play(boards, move)))
        else:
            total += hop_4.bit_count() + hop_5.bit_count()
    return total
