"""The search of one tree to one depth. `thinking` deepens it and keeps the time."""

from collections import defaultdict
from collections.abc import Generator, Iterable

from ..bitboards import Boards, legal_moves, play
from ..endgames import MOST_PIECES
from ..moves import Move
from .analysis import DECIDED, WIN
from .endings import ENDING, pressure, table_score
from .network import Network

PULSE = 200  # Nodes between yields: about a millisecond.
MOST_ENTRIES = 40_000  # In each half of the transposition table. More would be slow to free.
MOST_PLIES = 120  # Well inside Python's limit on recursion.

# Depth searched, lower bound, upper bound, and the best move's place among the legal moves.
# Plain numbers, because the garbage collector need not visit those.
_Entry = tuple[int, int, int, int]


class Searcher:
    """Alpha-beta, and all that it remembers while it thinks about one position."""

    def __init__(self, network: Network, history: Iterable[Boards], tables: bool) -> None:
        self.network = network
        self.tables = tables
        self.nodes = 0
        self._next_pulse = PULSE
        self._seen = set(history)  # The game so far, and the line being searched.
        self._recent: dict[Boards, _Entry] = {}
        self._older: dict[Boards, _Entry] = {}
        self._failures: defaultdict[Move, int] = defaultdict(int)  # Low for moves that refute.

    def score(
        self, boards: Boards, sums: int, depth: int, ply: int, alpha: int, beta: int
    ) -> Generator[None, None, int]:
        """The score for the side to move: exact between `alpha` and `beta`, else a bound."""
        if depth <= 0 or ply > MOST_PLIES:
            return self.settle(boards, sums, ply, alpha, beta)
        self.nodes += 1
        if self.nodes >= self._next_pulse:
            self._next_pulse = self.nodes + PULSE
            if len(self._recent) > MOST_ENTRIES:
                self._older, self._recent = self._recent, {}
            yield None
        if boards[2] and boards in self._seen:
            return 0
        if self.tables and (exact := self._exact(boards, ply)) is not None:
            return exact

        entry = self._recent.get(boards) or self._older.get(boards)
        if entry and entry[0] >= depth and beta - alpha == 1:
            if (lower := _shifted(entry[1], -ply)) >= beta:
                return lower
            if (upper := _shifted(entry[2], -ply)) <= alpha:
                return upper

        moves = legal_moves(boards)
        if not moves:
            return ply - WIN
        failures, after = self._failures, self.network.after
        ordered = sorted(moves, key=failures.__getitem__)
        if entry:
            ordered.remove(moves[entry[3]])
            ordered.insert(0, moves[entry[3]])
        # A forced capture costs no depth, so a shot is seen to its end.
        left = depth if len(moves) == 1 and moves[0].captures else depth - 1

        self._seen.add(boards)
        best, best_move, floor = -WIN, ordered[0], alpha
        for tried, move in enumerate(ordered):
            child, child_sums = play(boards, move), after(sums, boards, move)
            if not left:
                score = -self.settle(child, child_sums, ply + 1, -beta, -alpha)
            else:
                # A later move need only be shown to be no better, which a null window does.
                if tried:
                    score = -(
                        yield from self.score(child, child_sums, left, ply + 1, -alpha - 1, -alpha)
                    )
                if not tried or alpha < score < beta:
                    score = -(
                        yield from self.score(child, child_sums, left, ply + 1, -beta, -alpha)
                    )
            if score > best:
                best, best_move = score, move
                if score >= beta:
                    failures[move] -= depth * depth
                    break
                if score > alpha:
                    alpha = score
        self._seen.discard(boards)

        stored = _shifted(best, ply)
        lower, upper = stored if best > floor else -WIN, stored if best < beta else WIN
        self._recent[boards] = depth, lower, upper, moves.index(best_move)
        return best

    def settle(self, boards: Boards, sums: int, ply: int, alpha: int, beta: int) -> int:
        """The score once the captures are played out, for only a quiet position can be judged."""
        self.nodes += 1
        own, other, kings, black = boards
        if kings and boards in self._seen:
            return 0
        if self.tables and (exact := self._exact(boards, ply)) is not None:
            return exact
        moves = legal_moves(boards)
        if moves and not moves[0].captures:
            score = self.network.value(sums) if black else -self.network.value(sums)
            if (own | other).bit_count() <= ENDING:
                score += pressure(own, other, kings)
            return score
        best = ply - WIN
        for move in moves:
            child_sums = self.network.after(sums, boards, move)
            score = -self.settle(play(boards, move), child_sums, ply + 1, -beta, -alpha)
            if score > best:
                best = score
                if score >= beta:
                    break
                if score > alpha:
                    alpha = score
        return best

    def line(self, boards: Boards, move: Move) -> tuple[Move, ...]:
        """A move, and the play that the search expects to follow it."""
        line, passed = [move], {boards}
        while (boards := play(boards, line[-1])) not in passed and len(line) < MOST_PLIES:
            passed.add(boards)
            moves = legal_moves(boards)
            if entry := self._recent.get(boards) or self._older.get(boards):
                line.append(moves[entry[3]])
            elif len(moves) == 1:
                line.append(moves[0])
            else:
                break
        return tuple(line)

    def _exact(self, boards: Boards, ply: int) -> int | None:
        few = (boards[0] | boards[1]).bit_count() <= MOST_PIECES
        return table_score(boards, ply) if few else None


def _shifted(score: int, plies: int) -> int:
    """A score seen `plies` later. The table counts a win from its own position, not the root."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score
