"""An immutable position, which lists, reads and plays its own moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, reduce
from itertools import accumulate

from . import notation
from .board.rules import Boards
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
from .illegal import abbreviates, cause_of_refusal, either
from .memo import Memo
from .moves import PIECES, Move, Piece
from .phrases import Phrase, phrase
from .sides import Side, check_side
from .variants import AMERICAN, Variant, variant_named


class Position:
    """The pieces on the board and the side to move, in one of the games.

    Make one with `start`, `from_fen` or `from_pieces`. Each takes the name of a `variant`.

    >>> position = Position.from_fen("B:W14,22:B10")
    >>> [str(move) for move in position.legal_moves()]
    ['10x17x26']
    >>> position.play("10x26").fen()
    'W:W:B26'
    >>> str(Position.start("russian").after(["c3-d4", "f6-e5"]).legal_moves()[0])
    'd4:f6'

    A search can read `boards` and run on the functions of its variant's `rules`, which
    yield the same `Move` objects; `from_boards` leads back.
    """

    # Private slots behind a property, as in `Fraction`: a `__setattr__` would slow every move.
    __slots__ = ("_boards", "_legal", "_variant")
    _boards: Boards
    _variant: Variant
    _legal: tuple[Move, ...] | None  # Worked out when first needed.

    def __init__(self) -> None:
        raise TypeError("make a Position with start(), from_fen() or from_pieces()")

    @staticmethod
    def start(variant: Variant | str = AMERICAN) -> Position:
        """The opening position."""
        return _opening(variant_named(variant))

    @staticmethod
    def from_fen(fen: str, variant: Variant | str | None = None) -> Position:
        """Read a FEN or a `key`, or raise `FenError`. An open turn goes to the side that starts."""
        text, name = notation.split_key(fen) if isinstance(fen, str) else (fen, "")
        game = AMERICAN if variant is None else variant_named(variant)
        try:
            if name and game is not (game := variant_named(name)) and variant is not None:
                raise PositionError(f"it is of {game.title}")
            return Position.from_pieces(*notation.read_fen(text, game.grid), game)
        except CheckersError as error:
            say = error.say or phrase("error.fen", text=clipped(str(fen)))
            raise FenError(f"bad FEN {quoted(fen)}: {error}").because(say) from None

    @staticmethod
    def from_pieces(
        pieces: Mapping[int, Piece], turn: Side | None = None, variant: Variant | str = AMERICAN
    ) -> Position:
        """Set up a position, or raise `PositionError` if the pieces break the rules.

        The `turn` is by default that of the side that starts the game.
        """
        variant = variant_named(variant)
        turn, grid = variant.first if turn is None else turn, variant.grid
        check_side(turn)
        check_type("pieces", pieces, Mapping, "a dict from squares to pieces")
        armies = dict.fromkeys(Side, 0)
        for square, piece in pieces.items():
            grid.check_square(square)
            if not isinstance(piece, Piece):
                raise PositionError(f"expected a Piece on {square}, not {quoted(piece)}")
            if not piece.king and square in grid.king_row[piece.side]:
                cause = f"the {piece} on {grid.name(square)} is on its king row but not crowned"
                raise PositionError(cause).saying("error.uncrowned", square=grid.name(square))
            armies[piece.side] |= grid.bit[square]
        for side, army in armies.items():
            if (count := army.bit_count()) > grid.army:
                cause = f"{side} has {count} pieces; a side has at most {grid.army}"
                say = phrase("error.too-many", side=side, count=count, most=grid.army)
                raise PositionError(cause).because(say)
        kings = grid.board_of(square for square, piece in pieces.items() if piece.king)
        boards = armies[turn], armies[turn.opponent], kings, turn is Side.BLACK
        return Position.from_boards(boards, variant)

    @staticmethod
    def from_boards(boards: Boards, variant: Variant = AMERICAN) -> Position:
        """Wrap raw bitboards, unchecked: they must come from `boards` or the rules' `play`."""
        position = _new(Position)
        position._boards, position._legal, position._variant = boards, None, variant
        return position

    @property
    def variant(self) -> Variant:
        """The game."""
        return self._variant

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
        grid = self._variant.grid
        return notation.write_fen(self._boards, grid, grid.lettered)

    def key(self) -> str:
        """The FEN in numbers, then the name of any game but American: `W:W22:B9:russian`.

        It stands for the position in a page, a link or a record, which so carry their game.
        """
        return notation.write_fen(self._boards, self._variant.grid, False) + self._variant.tag

    def pieces(self) -> dict[int, Piece]:
        """Every piece, by ascending square."""
        (own, other, _, _), grid = self._boards, self._variant.grid
        return {square: self._piece(grid.bit[square]) for square in grid.squares_of(own | other)}

    def piece_at(self, square: int) -> Piece | None:
        """The piece on a square, or None if it is empty."""
        (own, other, _, _), grid = self._boards, self._variant.grid
        grid.check_square(square)
        return self._piece(grid.bit[square]) if grid.bit[square] & (own | other) else None

    def with_turn(self, side: Side) -> Position:
        """The same pieces with `side` to move."""
        check_side(side)
        if side is self.turn:
            return self
        own, other, kings, black_to_move = self._boards
        return Position.from_boards((other, own, kings, not black_to_move), self._variant)

    def legal_moves(self) -> list[Move]:
        """Every legal move, sorted by path. Where a capture is possible, only the captures."""
        legal = self._legal
        if legal is None:
            generate = self._variant.rules.legal_moves  # Python calls it faster by a name.
            legal = self._legal = generate(self._boards)
        return [*legal]

    def play(self, move: Move | str) -> Position:
        """The position after a move. It raises what `parse_move` raises, for a `Move` too."""
        if move not in (self._legal or self.legal_moves()):
            move = self._legal_move(move)
        # This repeats from_boards, because a call is a good part of the cost of a move.
        position = _new(Position)
        variant = position._variant = self._variant
        play = variant.rules.play
        position._boards = play(self._boards, move)  # type: ignore[arg-type]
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
        squares = notation.read_squares(text, self._variant.grid)
        jump = notation.written_as_jump(text)
        moves = self.moves_through(squares)
        if len(moves) > 1:
            written = self._written(squares, jump)
            error = AmbiguousMoveError(
                f"{written} is ambiguous: it could be {either(moves)}", moves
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
        routes = self.routes()
        exact = [route for route in routes if route.path == path]
        fitting = exact or [route for route in routes if abbreviates(path, route)]
        return list(dict.fromkeys(routes[route] for route in fitting))

    def routes(self) -> dict[Move, Move]:
        """Each way to make a legal move, with that move. A capture may have several."""
        legal = self.legal_moves()
        routes = {move: move for move in legal}
        if legal and legal[0].captures:
            alike = {_outcome(move): move for move in legal}
            for route in self._variant.rules.routes(self._boards):
                routes.setdefault(route, alike[_outcome(route)])
        return routes

    def crowns(self, move: Move | str) -> bool:
        """Whether a legal move makes a man a king."""
        move, (_, _, kings, black), variant = self._legal_move(move), self._boards, self._variant
        return variant.rules.would_crown(move, black) and not variant.grid.bit[move.origin] & kings

    def short_notation(self, move: Move | str) -> str:
        """A legal move by its two ends, or by its whole path if another shares those ends."""
        move = self._legal_move(move)
        if len(move.path) == 2:
            return _TEXTS[move]
        ends = move.origin, move.destination
        rivals = [each for each in self.legal_moves() if abbreviates(ends, each)]
        return self._written(ends, bool(move.captures)) if len(rivals) == 1 else str(move)

    def _legal_move(self, move: Move | str) -> Move:
        if not isinstance(move, Move):
            return self.parse_move(move)
        if move in (self._legal or self.legal_moves()):
            return move
        for route, legal in self.routes().items():
            if route.path == move.path:
                return legal
        raise self._refusal(move.path, jump=bool(move.captures))

    def _piece(self, bit: int) -> Piece:
        own, _, kings, black_to_move = self._boards
        return _PIECES[bool(bit & own) == black_to_move][bool(bit & kings)]

    def why_illegal(self, squares: tuple[int, ...], written: str) -> tuple[str, Phrase]:
        """Why the move `written` through `squares` is illegal: in English, and for a reader."""
        legal = self.legal_moves()
        say = phrase("error.illegal", move=written, choices=legal)
        cause = cause_of_refusal(
            self._variant, self._boards, squares, self.pieces().get(squares[0])
        )
        return cause, say if legal else phrase("error.game-over")

    def _refusal(self, squares: tuple[int, ...], jump: bool) -> IllegalMoveError:
        cause, say = self.why_illegal(squares, written := self._written(squares, jump))
        return IllegalMoveError(f"{written} is illegal: {cause}").because(say)

    def _written(self, squares: tuple[int, ...], jump: bool) -> str:
        return clipped(self._variant.written(squares, jump))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._boards == other._boards and self._variant is other._variant

    def __hash__(self) -> int:
        return hash(self._boards)

    def __str__(self) -> str:
        return self.fen()

    def __repr__(self) -> str:
        named = "" if self._variant.implied else f", variant={self._variant.name!r}"
        return f"Position.from_fen({self.fen()!r}{named})"

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        from .picture import Picture  # Only a notebook pays for loading it.

        return Picture(self._variant, self.pieces(), self.fen()).svg()

    def __reduce__(self) -> tuple[object, ...]:
        return Position.from_fen, (self.key(),)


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
    return position.variant.rules.count_lines([position.boards], depth) if depth else 1


@cache
def _opening(variant: Variant) -> Position:
    men = {square: PIECES[side][0] for side, home in variant.grid.home.items() for square in home}
    return Position.from_pieces(men, variant=variant)


def _outcome(route: Move) -> tuple[int, int, frozenset[int]]:
    return route.origin, route.destination, frozenset(route.captures)


_new = object.__new__
_TEXTS: Memo[Move, str] = Memo(str)

_PIECES = PIECES[Side.WHITE], PIECES[Side.BLACK]  # By whether the piece is black.
