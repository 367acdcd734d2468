"""The search of one tree to one depth. `deepening` deepens it and keeps the time."""

from collections import defaultdict
from collections.abc import Generator

from ..board.rules import Boards
from ..moves import Move
from .analysis import DECIDED, WIN
from .endings import ENDING, pressure, table_score
from .history import History
from .network import Change, Network, Pair

NODES_PER_YIELD = 200  # About a millisecond.
MOST_ENTRIES = 40_000  # In each of the two transposition tables. More would be slow to free.
MOST_PLIES = 120  # Well inside Python's limit on recursion.

# Selectivity. A man is worth about a hundred.
MARGIN, MARGIN_PER_PLY = 6, 4  # The lead that a shallow search must show to be trusted.
LATE = 2  # So many moves are searched in full before any is reduced.
HOPELESS, SECURE = 100, 400  # This far outside the window, a threat is unlikely to matter.

# Depth searched, lower bound, upper bound, and the best move's place among the legal moves.
# Plain numbers, because the garbage collector need not visit those.
_Entry = tuple[int, int, int, int]


class Searcher:
    """Alpha-beta, and all that it remembers while it thinks about one position.

    A `selective` search looks further at threats and less far at unpromising lines. It never
    drops a move, so a win or a loss that it reports is still proven.
    """

    def __init__(
        self, network: Network, history: History, tables: int, selective: bool = True
    ) -> None:
        self.selective = selective
        self.network = network
        self.tables = tables
        self.nodes = 0
        # Unpacking an endgame table takes milliseconds, so a search that uses them yields sooner.
        self._next_yield = self._interval = NODES_PER_YIELD // 10 if tables else NODES_PER_YIELD
        self._seen = set(history.seen)  # The game so far, and the line being searched.
        self.history, self._line = history, history.line
        self._soonest, self._fading_from = history.first_draw, history.fading_from
        variant = history.variant
        self.rules = rules = variant.rules
        self._legal_moves, self._jumps = rules.legal_moves, rules.jumps
        self._can_jump = rules.can_jump
        # A king that flies need not close in, and a trade may only help it to a draw.
        self._ending, self._squares = 0 if variant.kings_fly else ENDING, variant.grid.all
        self._recent: dict[Boards, _Entry] = {}
        self._older: dict[Boards, _Entry] = {}
        self._judged: dict[Boards, int] = {}  # Quiet positions, which each depth meets again.
        self._ranks: defaultdict[Move, int] = defaultdict(int)  # Low for moves that often refute.
        self._rank = self._ranks.__getitem__
        self._changes, self._value = network.changes, network.value

    def inherit(self, earlier: "Searcher") -> None:
        """Start from what the search of an earlier move found, if it judged as this one does."""
        alike = (earlier.network, earlier.tables) == (self.network, self.tables)
        if alike and self._fading_from > 0:
            self._older = earlier._recent

    def table_score(self, boards: Boards, ply: int) -> int | None:
        """The score that the tables give. A search reaches them by a capture, which resets the
        count of forty moves.
        """
        return table_score(boards, ply, self.tables) if self.tables else None

    def score(
        self,
        boards: Boards,
        sums: Pair,
        change: Change,
        depth: int,
        ply: int,
        alpha: int,
        beta: int,
    ) -> Generator[None, None, int]:
        """The score for the side to move: exact between `alpha` and `beta`, else a bound.

        The network's `sums` still lack the last move's `change`, which many nodes never need.
        """
        if depth <= 0 or ply > MOST_PLIES:
            return self.quiesce(boards, sums, change, ply, alpha, beta, self.selective)
        self.nodes += 1
        if self.nodes >= self._next_yield:
            self._next_yield = self.nodes + self._interval
            if len(self._recent) > MOST_ENTRIES:
                self._older, self._recent = self._recent, {}
            if len(self._judged) > MOST_ENTRIES // 4:
                self._judged.clear()
            yield None
        own, other, kings, black = boards
        if kings and (boards in self._seen or (ply >= self._soonest and self._ends(boards, ply))):
            return 0
        if self.tables and (exact := self.table_score(boards, ply)) is not None:
            return exact

        narrow = beta - alpha == 1
        entry = self._recent.get(boards) or (self._older and self._older.get(boards))
        if entry and narrow and entry[0] >= depth:
            if entry[1] >= beta and (lower := self._recalled(entry[1], boards, ply)) >= beta:
                return lower
            if entry[2] <= alpha and (upper := -self._recalled(-entry[2], boards, ply)) <= alpha:
                return upper

        legal_moves = self._legal_moves  # Python calls it faster by a name.
        moves = legal_moves(boards)
        if not moves:
            return ply - WIN
        selective = self.selective and not moves[0].captures and -DECIDED < beta < DECIDED
        if selective and narrow and depth > 1:
            # Far enough ahead in a much shallower search, a side is taken to stay ahead.
            bar = beta + MARGIN + MARGIN_PER_PLY * depth
            if shallow := depth * 2 // 5:
                score = yield from self.score(boards, sums, change, shallow, ply, bar - 1, bar)
            else:
                score = self.quiesce(boards, sums, change, ply, bar - 1, bar, True)
            if score >= bar:
                return score if score > DECIDED else score - bar + beta

        if len(moves) > 1:
            ordered, left = sorted(moves, key=self._rank), depth - 1
            if entry and (favourite := moves[entry[3]]) is not ordered[0]:
                ordered.remove(favourite)
                ordered.insert(0, favourite)
        else:  # A forced capture costs no depth, so a shot is seen to its end.
            ordered, left = [*moves], depth if moves[0].captures else depth - 1

        if kings:  # Men never go back, so nothing repeats without a king.
            self._seen.add(boards)
        self._line[ply] = boards
        best, best_move, floor = -WIN, ordered[0], alpha
        below, changes = ply + 1, self._changes[black]
        sums = sums[1] + change[1], sums[0] + change[0]
        for tried, move in enumerate(ordered):
            touched, by_kings = changes(move)
            change = by_kings(kings and kings & touched)
            child = other ^ change[2], own ^ change[3], kings ^ change[4], not black
            # A later move need only be shown to be no better, which a narrow window does. If it
            # is late or offers a piece, it is first tried less deeply, too.
            reduced, top = left, alpha + 1 if tried and left else beta
            if tried and selective:
                if left > 1 and tried >= LATE:
                    reduced -= 1 + (tried >= 4 and left > 3)
                elif left and narrow and self._can_jump(*child):
                    reduced -= 2
            if reduced > 0:
                score = -(yield from self.score(child, sums, change, reduced, below, -top, -alpha))
            else:
                score = -self.quiesce(child, sums, change, below, -top, -alpha, self.selective)
            if score > alpha and (reduced < left or top <= score < beta):
                score = -(yield from self.score(child, sums, change, left, below, -beta, -alpha))
            if score > best:
                best, best_move = score, move
                if score >= beta:
                    self._ranks[move] -= depth * depth
                    if tried and self.selective:
                        self._ranks[ordered[0]] += depth * depth
                    break
                if score > alpha:
                    alpha = score
        if kings:
            self._seen.discard(boards)

        stored = best if -DECIDED < best < DECIDED else _score_after(best, ply)
        lower, upper = stored if best > floor else -WIN, stored if best < beta else WIN
        self._recent[boards] = depth, lower, upper, moves.index(best_move)
        return best

    def quiesce(
        self,
        boards: Boards,
        sums: Pair,
        change: Change,
        ply: int,
        alpha: int,
        beta: int,
        wary: bool,
    ) -> int:
        """The score once the captures are played out, for only a quiet position can be judged.

        If `wary`, a side that is threatened with a capture first gets one move to meet it.
        """
        self.nodes += 1
        own, other, kings, black = boards
        if kings and (boards in self._seen or (ply >= self._soonest and self._ends(boards, ply))):
            return 0
        if self.tables and (exact := self.table_score(boards, ply)) is not None:
            return exact
        score, jumps = self._judged.get(boards), self._jumps
        if score is None and not (moves := jumps(boards)):
            if not own:
                return ply - WIN
            score = self._value(sums[0] + change[0])
            if (own | other).bit_count() <= self._ending:
                score += pressure(own, other, kings, self._squares)
            self._judged[boards] = score
        if score is not None:
            if ply > self._fading_from and self.history.is_quiet(boards):
                score = self.history.faded(score, ply)
            wary = wary and alpha - HOPELESS < score < beta + SECURE
            if not (wary and self._can_jump(other, own, kings, not black)):
                return score
            moves, wary = self._legal_moves(boards), False
        self._line[ply] = boards
        best, changes = ply - WIN, self._changes[black]
        sums = sums[1] + change[1], sums[0] + change[0]
        for move in moves:
            touched, by_kings = changes(move)
            change = by_kings(kings and kings & touched)
            child = other ^ change[2], own ^ change[3], kings ^ change[4], not black
            score = -self.quiesce(child, sums, change, ply + 1, -beta, -alpha, wary)
            if score > best:
                best = score
                if score >= beta:
                    break
                if score > alpha:
                    alpha = score
        return best

    def _ends(self, boards: Boards, ply: int) -> bool:
        """Whether a count of moves draws these boards."""
        return self.history.runs_out(boards, ply) and bool(self._legal_moves(boards))

    def _recalled(self, bound: int, boards: Boards, ply: int) -> int:
        """An entry's lower bound, as seen from the root.

        A win may have been found with more of a count in hand, and is then no bound at all. The
        wins of the tables are exempt, as most of them outlast any count by their captures.
        """
        if bound <= DECIDED:
            return bound + ply if bound < -DECIDED else bound
        history = self.history
        if not history.variant.has_tables and history.runs_out(boards, ply, WIN - bound - 1):
            return -WIN
        return bound - ply

    def line(self, boards: Boards, move: Move) -> tuple[Move, ...]:
        """A move, and the play that the search expects to follow it."""
        line, passed, play = [move], {boards}, self.rules.play
        while (boards := play(boards, line[-1])) not in passed and len(line) < MOST_PLIES:
            passed.add(boards)
            moves = self._legal_moves(boards)
            if entry := self._recent.get(boards) or self._older.get(boards):
                line.append(moves[entry[3]])
            elif len(moves) == 1:
                line.append(moves[0])
            else:
                break
        return tuple(line)


def _score_after(score: int, plies: int) -> int:
    """A score seen `plies` later. An entry counts a win from its own position, not the root."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score
