"""The one move generator, which follows any game's description.

It is written as closures, because Python reads those faster than attributes.
"""

from __future__ import annotations

from functools import cache
from itertools import takewhile
from operator import attrgetter
from typing import Any

from ..grid import DIAGONALS, Grid
from ..memo import Memo
from ..sides import Side
from .movement import Movement, Route
from .rules import Boards, Moves, Rules

_Routes = tuple[Route, ...]
_UP, _DOWN = DIAGONALS[:2], DIAGONALS[2:]
_LANE = 64  # Two bitboards are joined into one key, this far apart.
_PATH = attrgetter("path")


class _Sight:
    """What one kind of piece could jump from each square, for each pattern of pieces in its way."""

    __slots__ = ("_flies", "jumps", "near", "rays")

    def __init__(self, grid: Grid, diagonals: tuple[tuple[int, int], ...], flies: bool) -> None:
        def rays(bit: int) -> list[list[int]]:
            whole = (grid.ray(grid.square[bit], diagonal) for diagonal in diagonals)
            return [[grid.bit[square] for square in ray[: None if flies else 2]] for ray in whole]

        self._flies, self.rays = flies, Memo(rays)
        self.near = Memo[int, int](lambda bit: sum(map(sum, self.rays[bit])))
        self.jumps = Memo(self._jumps)

    def _jumps(self, pattern: int) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """The first piece on each diagonal that has room behind it, and that room."""
        found = []
        for ray in self.rays[pattern >> _LANE]:
            onward = iter(ray)
            over = next((bit for bit in onward if bit & pattern), 0)
            if landings := tuple(takewhile(lambda bit: not bit & pattern, onward)):
                found.append((over, landings))
        return tuple(found)

    def steps(self, pattern: int) -> list[int]:
        rays = (ray[: None if self._flies else 1] for ray in self.rays[pattern >> _LANE])
        return [bit for ray in rays for bit in takewhile(lambda bit: not bit & pattern, ray)]


def generate(game: Movement) -> Rules:
    """The rules of a game. Its tables fill as they are used, so this costs next to nothing."""
    grid, route, priorities = game.grid, game.route, game.priorities
    square, every, short, long = grid.square, grid.all, grid.half, grid.half + 1
    back, flying, takes_kings = game.men_jump_back, game.kings_fly, game.men_take_kings
    king = _Sight(grid, DIAGONALS, flying)
    king_near, king_jumps = king.near, king.jumps
    # These go by whether the man is black.
    men_sight = [_Sight(grid, DIAGONALS if back else ahead, False) for ahead in (_UP, _DOWN)]
    crowned_at_once = [
        grid.board_of(grid.king_row[side]) * game.crowns_in_passing
        for side in (Side.WHITE, Side.BLACK)
    ]
    first, second, third, fourth = (part | part << _LANE for part in grid.quarters)

    @cache
    def longer(start: Route | int, over: int, landing: int) -> Route:
        """A route, or the bit of a square to start from, with one more hop."""
        path, taken = (
            ((square[start],), ()) if isinstance(start, int) else (start.path, start.captures)
        )
        return route((*path, square[landing]), (*taken, square[over]))

    def walk(
        start: Route | int, bit: int, sight: _Sight, prey: int, occupied: int, crowning: int
    ) -> _Routes:
        """Every way to jump on from `bit`. Taken pieces leave the `prey`, but stay in the way."""
        found: _Routes = ()
        for over, landings in sight.jumps[occupied & sight.near[bit] | bit << _LANE]:
            if over & prey:
                ending: _Routes = ()
                onward: _Routes = ()
                for landing in landings:
                    hop, piece = longer(start, over, landing), king if landing & crowning else sight
                    ending += (hop,)
                    onward += walk(hop, landing, piece, prey ^ over, occupied, crowning)
                found += onward or ending
        return found

    def jumpers(own: int, other: int, kings: int, black: bool) -> int:
        """The pieces that have a capture."""
        occupied = own | other
        empty, prey = every ^ occupied, other if takes_kings else other & ~kings
        able = 0
        if black or back:
            able = (prey & empty >> short) >> short | (prey & empty >> long) >> long
        if back or not black:
            able |= (prey & empty << short) << short | (prey & empty << long) << long
        able &= own
        crowned = own & kings
        while crowned:
            bit = crowned & -crowned
            crowned ^= bit
            if (near := king_near[bit]) & other:
                for over, _ in king_jumps[occupied & near | bit << _LANE]:
                    if over & other:
                        able |= bit
        return able

    def chains(boards: Boards, able: int) -> _Routes:
        own, other, kings, black = boards
        prey = other if takes_kings else other & ~kings
        found: _Routes = ()
        while able:
            bit = able & -able
            able ^= bit
            occupied = own ^ bit | other  # A piece can come round to the square that it left.
            if bit & kings:
                found += walk(bit, bit, king, other, occupied, 0)
            else:
                found += walk(bit, bit, men_sight[black], prey, occupied, crowned_at_once[black])
        return found

    def ranked(found: _Routes, kings: int) -> _Routes:
        for priority in priorities:
            if len(found) > 1:
                ranks = [priority.rank(each, kings) for each in found]
                top = max(ranks)
                found = tuple([e for e, rank in zip(found, ranks, strict=True) if rank == top])
        return found

    def captures(boards: Boards, able: int) -> Moves:
        found = chains(boards, able)
        if len(found) == 1 or len(found := ranked(found, boards[2])) == 1:
            return found
        # Of equal routes the first stays: as PDN asks, it lands right behind a victim if it can.
        moves = {each.effect[:3]: each for each in reversed(found)}
        return tuple(sorted(moves.values(), key=_PATH))

    def men_steps(black: bool) -> Memo[int, _Routes]:
        """By the men that can step along one diagonal, and in the next lane along the other."""

        def steps(pattern: int) -> _Routes:
            found = (
                route((origin, square[bit << by if black else bit >> by]), ())
                for by, men in ((short, pattern), (long, pattern >> _LANE))
                for bit, origin in square.items()
                if bit & men
            )
            return tuple(sorted(found, key=_PATH))

        return Memo(steps)

    white_steps, black_steps = men_steps(False), men_steps(True)
    king_steps = Memo[int, _Routes](
        lambda key: tuple(route((square[key >> _LANE], square[to]), ()) for to in king.steps(key))
    )

    def legal_moves(boards: Boards) -> Moves:
        own, other, kings, black = boards
        if able := jumpers(own, other, kings, black):
            return captures(boards, able)
        empty, crowned = every ^ own ^ other, own & kings
        men = own ^ crowned
        if black:
            steps, pattern = black_steps, men & empty >> short | (men & empty >> long) << _LANE
        else:
            steps, pattern = white_steps, men & empty << short | (men & empty << long) << _LANE
        top = steps[pattern & first] + steps[pattern & second]
        moves = top + steps[pattern & third] + steps[pattern & fourth]
        if not crowned:
            return moves
        while crowned:
            bit = crowned & -crowned
            crowned ^= bit
            moves += king_steps[(own | other) & king_near[bit] | bit << _LANE]
        return tuple(sorted(moves, key=_PATH))

    def jumps(boards: Boards) -> Moves:
        return captures(boards, able) if (able := jumpers(*boards)) else ()

    def finished(boards: Boards) -> _Routes:
        return chains(boards, jumpers(*boards))

    def routes(boards: Boards) -> Moves:
        return ranked(finished(boards), boards[2])

    def play(boards: Boards, move: Any) -> Boards:
        own, other, kings, black = boards
        origin, travel, captured, crowned = move.effect
        if kings & origin:
            kings ^= travel
        elif crowned:
            kings |= crowned[black]
        if captured:
            other ^= captured
            kings &= ~captured
        return other, own ^ travel, kings, not black

    def would_crown(move: Any, black: bool) -> bool:
        return bool((crowned := move.effect[3]) and crowned[black])

    def step_targets(boards: Boards) -> int:
        own, other, kings, black = boards
        down, up = (own, own & kings) if black else (own & kings, own)
        return (down << short | down << long | up >> short | up >> long) & (every ^ own ^ other)

    def count_lines(batch: list[Boards], depth: int) -> int:
        if depth == 1:
            return sum(map(len, map(legal_moves, batch)))
        children = ([play(boards, move) for move in legal_moves(boards)] for boards in batch)
        return sum(count_lines(each, depth - 1) for each in children)

    return Rules(
        legal_moves, jumps, routes, finished, jumpers, play, would_crown, step_targets, count_lines
    )
