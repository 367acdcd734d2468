"""An immutable position, which lists, reads and plays its own moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import accumulate

from . import notation
from .board import movegen
from .board.bitboards import BIT, Boards, board_of, squares_of
from .board.perft import count_lines
from .errors import (
    AmbiguousMoveError,
    CheckersError,
    FenError,
    IllegalMoveError,
    PositionError,
    check_type,
    check_whole,
    clipped,
    quoted,
)
from .memo import Memo
from .moves import PIECES, Move, Piece
from .phrases import Phrase, phrase
from .squares import KING_ROW, Side, check_side, check_square

FULL_ARMY = 12


class Position:
    """The pieces on the board and the side to move.

    Make one with `start`, `from_fen` or `from_pieces`.

    >>> position = Position.from_fen("B:W14,22:B10")
    >>> [str(move) for move in position.legal_moves()]
    ['10x17x26']
    >>> position.play("10x26").fen()
    'W:W:B26'

    A search can read `boards` and run on the functions of `board.movegen`, which
    yield the same `Move` objects; `from_boards` leads back.
    """

    # Private slots behind a property, as in `Fraction`: a `__setattr__` would slow every move.
    __slots__ = ("_boards", "_legal")
    _boards: Boards
    _legal: tuple[Move, ...] | None  # Worked out when first needed.

    def __init__(self) -> None:
        raise TypeError("make a Position with start(), from_fen() or from_pieces()")

    @staticmethod
    def start() -> Position:
        """The opening position."""
        return _START

    @staticmethod
    def from_fen(fen: str) -> Position:
        """Read a FEN, or raise `FenError`. An unknown turn (`?`) is read as Black's."""
        try:
            return Position.from_pieces(*notation.read_fen(fen))
        except PositionError as error:
            say = error.say or phrase("error.fen", text=clipped(str(fen)))
            raise FenError(f"bad FEN {quoted(fen)}: {error}").because(say) from None

    @staticmethod
    def from_pieces(pieces: Mapping[int, Piece], turn: Side = Side.BLACK) -> Position:
        """Set up a position, or raise `PositionError` if the pieces break the rules."""
        check_side(turn)
        check_type("pieces", pieces, Mapping, "a dict from squares to pieces")
        armies = dict.fromkeys(Side, 0)
        for square, piece in pieces.items():
            check_square(square)
            if not isinstance(piece, Piece):
                raise PositionError(f"expected a Piece on {square}, not {quoted(piece)}")
            if not piece.king and square in KING_ROW[piece.side]:
                cause = f"the {piece} on {square} is on its king row but not crowned"
                raise PositionError(cause).saying("error.uncrowned", square=square)
            armies[piece.side] |= BIT[square]
        for side, army in armies.items():
            if (count := army.bit_count()) > FULL_ARMY:
                cause = f"{side} has {count} pieces; a side has at most {FULL_ARMY}"
                raise PositionError(cause).saying("error.too-many", side=side, count=count)
        kings = board_of(square for square, piece in pieces.items() if piece.king)
        return Position.from_boards(
            (armies[turn], armies[turn.opponent], kings, turn is Side.BLACK)
        )

    @staticmethod
    def from_boards(boards: Boards) -> Position:
        """Wrap raw bitboards, unchecked: they must come from `boards` or `movegen.play`."""
        position = _new(Position)
        position._boards, position._legal = boards, None
        return position

    @property
    def boards(self) -> Boards:
        """The raw bitboards."""
        return self._boards

    @property
    def turn(self) -> Side:
        """The side to move."""
        return Side.BLACK if self._boards[3] else Side.WHITE

    def fen(self) -> str:
        """The turn, White's squares, then Black's, ascending: `B:W18,K30:B12,K14`."""
        return notation.write_fen(self.boards)

    def pieces(self) -> dict[int, Piece]:
        """Every piece, by ascending square."""
        own, other, _, _ = self._boards
        return {square: self._piece(BIT[square]) for square in squares_of(own | other)}

    def piece_at(self, square: int) -> Piece | None:
        """The piece on a square, or None if it is empty."""
        check_square(square)
        own, other, _, _ = self._boards
        return self._piece(BIT[square]) if BIT[square] & (own | other) else None

    def with_turn(self, side: Side) -> Position:
        """The same pieces with `side` to move."""
        check_side(side)
        if side is self.turn:
            return self
        own, other, kings, black_to_move = self._boards
        return Position.from_boards((other, own, kings, not black_to_move))

    def legal_moves(self) -> list[Move]:
        """Every legal move, sorted by path. Where a capture is possible, only the captures."""
        legal = self._legal
        if legal is None:
            legal = self._legal = movegen.legal_moves(self._boards)
        return [*legal]

    def play(self, move: Move | str) -> Position:
        """The position after a move. It raises what `parse_move` raises, for a `Move` too."""
        if move not in (self._legal or self.legal_moves()):
            if isinstance(move, Move):
                raise self._refusal(move.path, jump=bool(move.captures))
            move = self.parse_move(move)
        # This repeats from_boards, because a call is a good part of the cost of a move.
        position = _new(Position)
        position._boards = movegen.play(self._boards, move)  # type: ignore[arg-type]
        position._legal = None
        return position

    def after(self, moves: Iterable[Move | str]) -> Position:
        """The position at the end of a line of moves."""
        return reduce(Position.play, moves, self)

    def along(self, moves: Iterable[Move | str]) -> list[Position]:
        """This position, and the one after each move of a line."""
        return list(accumulate(moves, Position.play, initial=self))

    def parse_move(self, text: str) -> Move:
        """The legal move that `text` names: `11-15`, `10x17x26` or the short `10x26`.

        Raises `MalformedMoveError`, `IllegalMoveError` or `AmbiguousMoveError`.
        """
        squares = notation.read_squares(text)
        jump = notation.written_as_jump(text)
        moves = self.moves_through(squares)
        if len(moves) > 1:
            written = _written(squares, jump)
            error = AmbiguousMoveError(
                f"{written} is ambiguous: it could be {_either(moves)}", moves
            )
            raise error.saying("error.ambiguous", move=written, routes=moves)
        if not moves or (jump and not moves[0].captures):
            raise self._refusal(squares, jump)
        return moves[0]

    def moves_through(self, squares: Iterable[int]) -> list[Move]:
        """The legal moves that fit some squares.

        That is the move with exactly this path if there is one, else every move with the same
        two ends that lands on the squares between them in order.
        """
        path = tuple(squares)
        legal = self.legal_moves()
        exact = [move for move in legal if move.path == path]
        return exact or [move for move in legal if _abbreviates(path, move)]

    def crowns(self, move: Move | str) -> bool:
        """Whether a legal move makes a man a king."""
        move = move if isinstance(move, Move) else self.parse_move(move)
        if move not in (self._legal or self.legal_moves()):
            raise self._refusal(move.path, jump=bool(move.captures))
        return movegen.would_crown(move) and not BIT[move.origin] & self._boards[2]

    def short_notation(self, move: Move | str) -> str:
        """A legal move by its two ends, or by its whole path if another shares those ends."""
        move = move if isinstance(move, Move) else self.parse_move(move)
        if len(move.path) == 2 and move in (self._legal or self.legal_moves()):
            return _TEXTS[move]
        ends = move.origin, move.destination
        rivals = [each for each in self.legal_moves() if _abbreviates(ends, each)]
        if move not in rivals:
            raise self._refusal(move.path, jump=bool(move.captures))
        return _written(ends, bool(move.captures)) if len(rivals) == 1 else str(move)

    def _piece(self, bit: int) -> Piece:
        own, _, kings, black_to_move = self._boards
        return _PIECES[bool(bit & own) == black_to_move][bool(bit & kings)]

    def why_illegal(self, squares: tuple[int, ...], written: str) -> tuple[str, Phrase]:
        """Why the move `written` through `squares` is illegal: in English, and for a reader."""
        legal = self.legal_moves()
        say = phrase("error.illegal", move=written, choices=legal)
        return self._cause(squares, legal), say if legal else phrase("error.game-over")

    def _refusal(self, squares: tuple[int, ...], jump: bool) -> IllegalMoveError:
        cause, say = self.why_illegal(squares, written := _written(squares, jump))
        return IllegalMoveError(f"{written} is illegal: {cause}").because(say)

    def _cause(self, squares: tuple[int, ...], legal: list[Move]) -> str:
        if not legal:
            return f"the game is over, as {self.turn} has no legal move"
        if step := next((m for m in legal if m.path == squares), None):
            return f"it captures nothing; write {step}"
        if unfinished := [
            move
            for move in legal
            if any(_abbreviates(squares, move, stop) for stop in range(2, len(move.path)))
        ]:
            return f"the jump is unfinished and must go on, as {_either(unfinished)}"
        choice = (
            f"capturing is compulsory, so {self.turn} must play {_either(legal)}"
            if legal[0].captures
            else f"{self.turn} can play {_either(legal)}"
        )
        piece = self.piece_at(squares[0])
        if piece is None:
            return f"there is no piece on {squares[0]}; {choice}"
        if piece.side is not self.turn:
            return f"it is {self.turn}'s turn and {squares[0]} holds a {piece}; {choice}"
        return choice

    def __eq__(self, other: object) -> bool:
        return self._boards == other._boards if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._boards)

    def __str__(self) -> str:
        return self.fen()

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen()!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Position.from_fen, (self.fen(),)


def check_position(position: object) -> None:
    if not isinstance(position, Position):
        raise CheckersError(f"expected a Position, not {quoted(position)}; see Position.from_fen")


def perft(position: Position, depth: int) -> int:
    """Count the legal sequences of `depth` moves, the usual check of a move generator.

    >>> perft(Position.start(), 4)
    1469
    """
    check_position(position)
    check_whole("the depth", depth, 0)
    return count_lines([position.boards], depth) if depth else 1


def _abbreviates(squares: tuple[int, ...], move: Move, stop: int | None = None) -> bool:
    """Whether `squares` is the move's path, up to `stop`, with only inner squares left out."""
    path = move.path[:stop]
    if len(squares) < 2 or (squares[0], squares[-1]) != (path[0], path[-1]):
        return False
    inner = iter(path[1:-1])
    return all(square in inner for square in squares[1:-1])


def _written(squares: tuple[int, ...], jump: bool) -> str:
    return clipped(("x" if jump else "-").join(map(str, squares)))


def _either(moves: list[Move]) -> str:
    *others, last = map(str, moves)
    return f"{', '.join(others)} or {last}" if others else last


_new = object.__new__
_TEXTS: Memo[Move, str] = Memo(str)

_PIECES = PIECES[Side.WHITE], PIECES[Side.BLACK]  # By whether the piece is black.
_START = Position.from_fen("B:W21-32:B1-12")
