"""Claims about a position, each put as a few searches."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from .. import engine
from ..endgames import SCOPE, best_line, covers
from ..errors import CheckersError, check_whole, quoted
from ..moves import Move
from ..position import Position, check_position
from ..sides import Side, check_side
from . import aims
from .search import Aim, Budget, OutOfNodes, Search, first_to_succeed
from .shots import taken_back
from .stage import Stage

DEPTH = 9
MOST_DEPTH = 25  # Short of the 40-move rule, so a search that has tables need keep no count.
NODES = 1_000_000  # A few seconds.
_BEST_PLAY_NODES = 5_000


class Proof(NamedTuple):
    """A verdict, what was found or why nothing was, and the main or the refuting line."""

    verdict: Literal["proved", "refuted", "unproved"]
    reason: str
    line: tuple[Move, ...] = ()
    out_of_nodes: bool = False
    """Whether it is unproved for lack of nodes, so that more depth would not help."""


def prove_result(
    position: Position,
    winner: Side | None,
    plies: int | None = None,
    *,
    depth: int = DEPTH,
    nodes: int = NODES,
) -> Proof:
    """Does `winner` win, in exactly `plies` if given? With no winner, is it a draw?

    Every line has `depth` plies in which to end the game, or to reach the endgame tables or,
    in a game that has none, a standoff.
    """
    if winner is not None:
        check_side(winner)
    elif plies is not None:
        raise CheckersError("a draw has no length in plies")
    if plies is not None:
        check_whole("plies", plies, 0)
    prover = _Prover(position, depth, nodes)
    return prover.run(lambda: prover.result(winner, plies))


def prove_gain(
    position: Position, side: Side, pieces: int, *, depth: int = DEPTH, nodes: int = NODES
) -> Proof:
    """Does `side` win at least `pieces` pieces, or the game, within `depth` plies?

    Pieces given up are subtracted, and the count is made only when neither side has a capture.
    Pieces that are forced straight back, or that cost the game, are not won. Nor are those that
    leave it no better off for a flying king, which is worth three men.
    """
    check_side(side)
    prover = _Prover(position, depth, nodes)
    army = position.variant.grid.army
    if type(pieces) is not int or not 1 <= pieces <= army:
        raise CheckersError(f"a side can win 1 to {army} pieces, not {quoted(pieces)}")
    return prover.run(lambda: prover.gain(side, pieces))


class _Prover:
    def __init__(self, position: Position, depth: int, nodes: int) -> None:
        check_position(position)
        check_whole("nodes", nodes, 1)
        if type(depth) is not int or not 1 <= depth <= MOST_DEPTH:
            raise CheckersError(f"the depth must be 1 to {MOST_DEPTH} plies, not {quoted(depth)}")
        self.position, self.depth, self.nodes = position, depth, nodes
        self.variant, self.budget = position.variant, Budget(nodes)
        self.within = f"within {_plies(depth)}"

    def run(self, task: Callable[[], Proof]) -> Proof:
        try:
            return task()
        except OutOfNodes:
            reason = f"a search of {_plies(self.depth)} needs more than {self.nodes:,} positions"
            return Proof("unproved", reason, out_of_nodes=True)

    def search(self, side: Side, aim: Aim) -> Search:
        return Search(self.position, side, aim, self.budget)

    def gain(self, side: Side, pieces: int) -> Proof:
        line: list[Move] = []
        # Counting up finds how many can be won, at the cost of one failed search at most.
        for count in range(1, pieces + 1):
            search = self.search(side, aims.gain(side, self.position, count, self.budget))
            if not search.succeeds(self.depth):
                won = f"only {_pieces(count - 1)}" if count > 1 else "no piece"
                reason = f"{side} wins {won} by force {self.within}"
                if dear := self.dear_gain(side, count):
                    reason += ", except at the cost of a king"
                line = dear or search.refutation(line or self.best_play())
                line += taken_back(self.position, line, side, count)
                return Proof("refuted", reason, tuple(line))
            line = search.main_line()
        return Proof("proved", f"{side} wins at least {_pieces(pieces)} or the game", tuple(line))

    def dear_gain(self, side: Side, pieces: int) -> list[Move]:
        """A line that would win so many pieces, if a flying king were worth only a man."""
        if self.variant.kings_fly:
            aim = aims.gain(side, self.position, pieces, self.budget, weighed=False)
            with suppress(OutOfNodes):
                if (search := self.search(side, aim)).succeeds(self.depth):
                    return search.main_line()
        return []

    def best_play(self) -> list[Move]:
        """A few sound moves, so that a refutation does not rest on a blunder."""
        analyses = list(filter(None, engine.search(self.position, nodes=_BEST_PLAY_NODES)))
        return list(analyses[-1].line[:4]) if analyses else []

    def result(self, winner: Side | None, plies: int | None) -> Proof:
        wins = [self.search(side, aims.win(side, self.variant)) for side in Side]
        holds = [self.search(side, aims.hold(side, self.variant)) for side in Side]
        waiting, depth, refutation = wins + holds, self.depth, None
        while found := first_to_succeed(waiting, depth):
            if found in wins:
                return self.won(found, winner, plies)
            # That side cannot lose, which leaves two questions of the four.
            waiting = [
                search
                for search in waiting
                if search is not found and (search in holds or search.side is found.side)
            ]
            if not any(search in holds for search in waiting):
                verdict: Literal["proved", "refuted"] = "refuted" if winner else "proved"
                return Proof(verdict, "it is a draw", self.joint_line(*holds, drawn=True))
            if winner is found.side.opponent:
                reason = f"{found.side} can force at least a draw"
                refutation = Proof("refuted", reason, self.played_out(found.main_line()))
                depth = found.depth  # The claim is refuted. Look no deeper for the exact result.
        if refutation:
            return refutation
        if winner and plies is not None and (proof := self.too_soon(winner, plies, self.depth)):
            return proof
        reason = f"the result is not settled {self.within}"
        tables = f"the tables hold {SCOPE}"
        if not self.variant.has_tables:
            tables = f"there are no endgame tables for {self.variant.title}"
        return Proof("unproved", f"{reason}, and {tables}")

    def won(self, found: Search, winner: Side | None, plies: int | None) -> Proof:
        side = found.side
        if plies is None and not covers(self.position):
            line = self.played_out(found.main_line())
            return Proof("proved" if side is winner else "refuted", f"{side} wins", line)
        # Each depth has its own budget, so a greater one cannot lose what a lesser one settles.
        refutation = None
        for depth in range(found.depth, self.depth + 1):
            self.budget.nodes = self.nodes
            try:
                proof, exact = self.length_at(found, winner, plies, depth)
            except OutOfNodes:
                if refutation:
                    return refutation
                raise
            if exact:
                break
            refutation = proof if proof.verdict == "refuted" else refutation
        return proof

    def length_at(
        self, found: Search, winner: Side | None, plies: int | None, depth: int
    ) -> tuple[Proof, bool]:
        """The verdict on a win's length at one depth, and whether that length is known exactly."""
        side = found.side

        def wins_by(ply: int) -> bool:
            nonlocal found
            search = self.search(side, aims.win(side, self.variant, ply))
            if success := search.succeeds(depth):
                found = search
            return success

        # A win that ends within the depth is found cheaply, by counting up.
        most = next((ply for ply in range(depth + 1) if wins_by(ply)), None)
        if most is None:
            most = bisect_left(range(aims.NEVER), True, depth + 1, key=wins_by)
        # The same side moves last in every win, so the next shorter would be by two plies.
        delay = self.search(side.opponent, aims.hold(side.opponent, self.variant, most - 2))
        if delay.succeeds(depth):
            reason = f"{side} wins in {_plies(most)}" if most else f"{side} has already won"
            right = side is winner and plies in (None, most)
            line = self.joint_line(found, delay)
            return Proof("proved" if right else "refuted", reason, line), True
        reason = f"{side} wins in at most {_plies(most)}"
        if side is not winner or plies is None or plies > most:
            return Proof("refuted", reason, self.played_out(found.main_line())), False
        doubt = f"{reason}, but a search of {_plies(depth)} cannot rule out a shorter win"
        return self.too_soon(side, plies, depth) or Proof("unproved", doubt), False

    def too_soon(self, winner: Side, plies: int, depth: int) -> Proof | None:
        delay = self.search(winner.opponent, aims.hold(winner.opponent, self.variant, plies))
        if not delay.succeeds(depth):
            return None
        reason = f"{winner} cannot force a win within {_plies(plies)}"
        return Proof("refuted", reason, tuple(delay.main_line()))

    def joint_line(self, *searches: Search, drawn: bool = False) -> tuple[Move, ...]:
        """The line in which each side keeps to its own successful search."""
        by_turn = {search.side: search for search in searches}
        stage, line = Stage(self.position), list[Move]()
        while not _is_decided(stage):
            search, moves = by_turn[stage.position.turn], stage.position.legal_moves()
            if (settled := search.settled(stage)) and drawn:
                break  # A standoff has no end to show.
            line.append(moves[0] if settled else search.choice(stage))
            stage = stage.play(line[-1])
        return self.played_out(line)

    def played_out(self, line: list[Move]) -> tuple[Move, ...]:
        """A line, played on from the tables if it has reached them."""
        position = self.position.after(line)
        return tuple(line + best_line(position) if covers(position) else line)


def _is_decided(stage: Stage) -> bool:
    position = stage.position
    over = not (position.legal_moves() and position.boards[1])
    return bool(over or stage.draw or covers(position))


def _plies(count: int) -> str:
    return "1 ply" if count == 1 else f"{count} plies"


def _pieces(count: int) -> str:
    return "1 piece" if count == 1 else f"{count} pieces"
