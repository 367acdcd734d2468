"""A problem from a book, which may be beyond proof. Its verdicts say only what is known."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .. import endgames, engine
from ..errors import CheckersError
from ..game import Game
from ..moves import Move
from ..pdn.notes import read_notes
from ..phrases import Phrase, phrase
from ..position import Position
from ..proof import DEPTH, aims, prove_result
from ..proof.stage import Stage
from ..sides import Side
from .defence import engine_move, table_defence
from .goal import Goal
from .judge import Exercise, TooLarge, Verdict
from .progress import tell_progress
from .result import ProvedResult, continued_by_tables, search_result
from .solution import Solution, read_solution

Basis = Literal["proved", "author", "open"]
"""What vouches for a problem: a proof, its author's solution, or nothing."""

LEAST_NODES = 2_000  # For each move that is judged: about 15 ms.
_RANK_PLIES = 3
_SHOWN_PLIES = 7
_CITED_PLIES = 12
# Only these verdicts are proofs. For any other, an author may have seen further than our search.
_REFUTED = ("verdict.loses", "verdict.draws", "verdict.cannot")


class RefutedSolution(CheckersError):
    """The fault is in the author's moves, and not in the goal."""


@dataclass(frozen=True)
class Problem:
    """`side` is to reach the goal, and moves second if the turn is not its own.

    `moves` is the author's solution, in PDN. Each `defence` follows another of its variations.

    >>> from checkers_rules.exercise import read_goal
    >>> start = Position.from_fen("B:W30,K31,K32:BK20,21,K22,K23")
    >>> problem = Problem(start, read_goal("win"), Side.BLACK, "22-18 31-27 23-19").checked()
    >>> problem.basis, problem.judge([], "22-18").right, problem.judge([], "23-18").right
    ('author', True, None)
    """

    start: Position
    goal: Goal
    side: Side
    moves: str = ""
    depth: int = DEPTH
    basis: Basis = "open"
    nodes: int = LEAST_NODES
    defence: int = 0

    @property
    def book(self) -> Solution:
        return read_solution(self.start, self.side, self.moves)

    @property
    def wording(self) -> Phrase:
        """The goal for the solver. A book's draw lasts as long as its solution, so has no count."""
        return phrase("goal.any-draw") if self.goal.kind == "draw" else self.goal.wording

    def checked(self, nodes: int = 10_000) -> Problem:
        """The problem with its `basis`, after a search of `nodes`. Raises what refutes it."""
        self._exercise.check_unfinished()
        problem = self
        if self.goal.is_result:
            self._check_result()
            spent = self._result([], nodes, aims.NEAR).nodes
            problem = replace(self, nodes=max(LEAST_NODES, min(4 * spent, nodes)))
        if not self.moves:
            first = problem.opponents_start()
            if not self.start.after(first).legal_moves():
                raise CheckersError("the game is over before the solver can move")
            return replace(problem, basis="proved" if problem._proved_move(first) else "open")
        own = [
            line for line, node in self.book.nodes if line and node.position.turn is not self.side
        ]
        if not own:
            raise RefutedSolution(f"it has no move for {self.side}, who is to solve it")
        proved = [problem._check_move(line) for line in own]
        return replace(problem, basis="proved" if all(proved) else "author")

    def defences(self) -> list[Problem]:
        """The problem against each of the author's defences, the main one first."""
        return [replace(self, defence=number) for number in range(len(self.book.defences))]

    def opponents_start(self) -> list[Move]:
        """The opponent's first move, if it starts."""
        return [] if self.start.turn is self.side else [self._reply([])]

    def solution(self, played: Sequence[Move], plies: int | None = None) -> list[Move]:
        """The author's or the proved line after `played`. Failing those, the engine's one move.

        It has only moves that `judge` accepts.
        """
        line: list[Move] = []
        while plies is None or len(line) < plies:
            so_far = [*played, *line]
            move = self._solvers_move(so_far)
            if not (move and (verdict := self.judge(so_far, move)).right):
                return line or self._engine_hint(so_far)
            line += [move, *verdict.line[:1]]
            if verdict.solved:
                break
        return line[:plies]

    def judge(self, played: Sequence[Move], move: Move | str) -> Verdict:
        """`right` is None for a move that is not settled. If it has a reply, play goes on."""
        before = self.start.after(played)
        move = move if isinstance(move, Move) else before.parse_move(move)
        line, authors = [*played, move], self.book.choices(self.book.place(played))
        if move in authors and (verdict := self._by_the_book(line)):
            return verdict
        if played and self.goal.kind == "play":  # The goal names only the first move.
            return Verdict(None, False, (), phrase("exercise.not-authors", move=move))
        verdict = self._by_result(line) if self.goal.is_result else self._by_exercise(line)
        if verdict.right is None and not verdict.say:
            if authors:
                return Verdict(None, False, (), phrase("exercise.not-authors", move=move))
            if not self.goal.is_result or self._has_proof(played):
                return Verdict(None, False, (), phrase("exercise.not-asked", move=move))
            return self._played_on(line)
        if verdict.right and authors and move not in authors:
            return verdict._replace(say=phrase("exercise.as-good", move=move))
        return verdict

    def _has_proof(self, played: Sequence[Move]) -> bool:
        return self.basis != "open" and self._proved_move(played) is not None

    def _check_result(self) -> None:
        winner = self.side if self.goal.kind == "win" else None
        proof = prove_result(self.start, winner, depth=self.depth, nodes=2 * LEAST_NODES)
        if proof.verdict == "refuted":
            claim = f"{self.side} does not win" if winner else "it is no draw"
            raise CheckersError(f"{claim}: {proof.reason}{_as_in(proof.line)}")

    def _check_move(self, line: Sequence[Move]) -> bool:
        """Whether the author's last move of `line` is proved. Raises what refutes it."""
        after = self.start.after(line)
        if self.goal.kind == "play":
            if line[0] not in self._exercise.right_moves([]):
                asked = " or ".join(self.goal.moves)
                raise RefutedSolution(f"it starts with {line[0]}, but the goal is to play {asked}")
            return len(line) == 1
        if self.goal.is_result:
            # The build has every table at hand, so it can look further than a reader's search.
            kept, answer, _ = self._result(line, 2 * self.nodes, aims.NEVER)
            answer = continued_by_tables(after, answer, _CITED_PLIES) if kept is False else ()
        else:
            kept, _, answer, say = self._by_exercise(line)
            kept = kept or (False if self._is_refuted(line, say) else None)
        named = f"{line[-1]}, move {(len(line) + 1) // 2} for {self.side},"
        if kept is False:
            lost = f"the {self.goal.kind}" if self.goal.is_result else "the goal"
            first = next(iter(self.book.choices(self.book.place(line[:-1]))))
            advice = "" if first == line[-1] else '; if it is only a try, mark it "?"'
            raise RefutedSolution(
                f"{named} throws away {lost}{_as_in((line[-1], *answer))}{advice}"
            )
        if not (kept or self.goal.is_result):
            replies = self.book.choices(self.book.place(line))
            ends = [[*line, reply] for reply, node in replies.items() if not node.children]
            if not all(map(self._exercise.reached, ends if replies else [line])):
                raise RefutedSolution(f"it ends after {named} before the goal is reached")
        return bool(kept)

    def _is_refuted(self, line: Sequence[Move], say: Phrase | None) -> bool:
        """Whether the verdict `say` on an author's move proves that it misses the goal."""
        if not say:
            return False
        blunder = say["code"] == "verdict.loses-pieces" and self.goal.kind == "material"
        late = self._exercise.counts_every_ply(len(line) - 1)
        return blunder or late or say["code"] in _REFUTED

    def _by_the_book(self, line: list[Move]) -> Verdict | None:
        """The verdict on one of the author's moves. None if the book stops short of the goal."""
        reply = self.book.next(line, self.defence)
        replies = (reply,) if reply else ()
        if self.goal.is_result or (self.goal.kind == "play" and (len(line) > 1 or reply)):
            solved = not (reply and self.book.next([*line, reply], self.defence))
        elif self._exercise.reached(line):
            solved, replies = True, ()
        elif reply:
            solved = self._exercise.reached([*line, reply])
        else:
            return None
        nodes = map(self.book.place, [line, [*line, *replies]][: 1 + len(replies)])
        comments = (f"{node.intro} {node.comment}" for node in nodes if node)
        notes = " ".join(read_notes(text, self.start.variant).words for text in comments).strip()
        plain = phrase("exercise.authors-end" if solved else "exercise.authors-move")
        say = phrase("exercise.authors-note", text=notes) if notes else plain
        return Verdict(True, solved, replies, say)

    def _by_exercise(self, line: Sequence[Move]) -> Verdict:
        *played, move = line
        try:
            verdict = self._exercise.judge(played, move, self.book.rest(played))
        except TooLarge:
            return Verdict(None, False, ())
        return verdict._replace(say=None) if verdict.solved else verdict

    def _by_result(self, line: list[Move]) -> Verdict:
        after = self.start.after(line)
        kept, answer, _ = self._result(line)
        if kept is None:
            return Verdict(None, False, ())
        if not kept:
            if reason := self._stage(line).draw:
                return Verdict(False, False, (), phrase("outcome.draw", reason=reason))
            known = endgames.probe(after)
            code = "draws" if known and known.result == "draw" else "cannot"
            code = "loses" if self.goal.kind == "draw" or (known and known.plies) else code
            answer = continued_by_tables(after, answer, _SHOWN_PLIES)
            values = {"move": line[-1], "side": after.turn, "goal": self.goal.wording}
            say = phrase(f"verdict.{code}", reply=answer[0], **values)
            return Verdict(False, False, answer, say)
        if self._is_done(line):
            return Verdict(True, True, (), self._closing_words(line))
        reply = self._reply(line)
        if self._is_done([*line, reply]):
            return Verdict(True, True, (reply,), self._closing_words([*line, reply]))
        positions = self.start.along([*line, reply])
        return Verdict(True, False, (reply,), tell_progress(self.goal, positions))

    def _is_done(self, line: Sequence[Move]) -> bool:
        """Whether a line that keeps the goal has reached it."""
        return self._exercise.reached(line) or not self.start.after(line).legal_moves()

    def _closing_words(self, line: Sequence[Move]) -> Phrase:
        if reason := (stage := self._stage(line)).draw:
            return phrase("outcome.draw", reason=reason)
        if not stage.position.legal_moves():
            return phrase("exercise.won")
        return phrase("exercise.held" if self.start.variant.has_tables else "exercise.held-out")

    def _played_on(self, line: list[Move]) -> Verdict:
        """The engine's reply, unless the rules draw the game."""
        game = Game.from_moves(self.start, line)
        replies = () if game.claimable_draw() else (game.play(self._reply(line)),)
        if reason := game.claimable_draw():
            drawn = self.goal.kind == "draw"
            return Verdict(drawn, drawn, replies, phrase("outcome.draw", reason=reason))
        return Verdict(None, False, replies)

    def _reply(self, line: Sequence[Move]) -> Move:
        """The opponent's move: the author's, the tables', the proof's or the engine's."""
        position = self.start.after(line)
        if move := self.book.next(line, self.defence):
            return move
        if endgames.covers(position):
            return table_defence(position)
        return next(iter(self._result(line).line), None) or engine_move(self.start, line)

    def _solvers_move(self, played: Sequence[Move]) -> Move | None:
        if move := self.book.next(played, self.defence):
            return move
        if self.goal.is_result:
            return self._proved_move(played, self.start.along(played)[:-1])
        return next(iter(self._exercise.solution(played, 1)), None)

    def _proved_move(self, played: Sequence[Move], history: Sequence[Position] = ()) -> Move | None:
        """The solver's quickest move among those that are proved."""
        known = endgames.covers(position := self.start.after(played))
        moves = endgames.best_moves(position, history=history) if known else position.legal_moves()
        found = {move: self._result([*played, move]) for move in moves}
        kept = [move for move in moves if found[move].kept]
        return min(kept, key=lambda move: len(found[move].line), default=None)

    def _engine_hint(self, played: Sequence[Move]) -> list[Move]:
        """The engine's best move for the solver that is neither wrong nor taken back."""
        *history, position = self.start.along(played)
        if not position.legal_moves():
            return []
        *_, ranking = filter(None, engine.rank_moves(position, history=history, depth=_RANK_PLIES))
        for move in dict.fromkeys(
            [engine_move(self.start, played), *(each.move for each in ranking)]
        ):
            right, _, reply, _ = self.judge(played, move)
            if right or (right is None and reply):
                return [move]
        return []

    def _result(
        self, line: Sequence[Move], nodes: int = 0, near: int = aims.NEAR - 1
    ) -> ProvedResult:
        to_win, (position, _, quiet) = self.goal.kind == "win", self._stage(line)
        return search_result(
            position, quiet, self.side, to_win, self.depth, nodes or self.nodes, near
        )

    def _stage(self, line: Sequence[Move]) -> Stage:
        return Stage(self.start).after(line)

    @property
    def _exercise(self) -> Exercise:
        return Exercise(self.start, self.goal, self.depth)


def _as_in(line: Sequence[Move]) -> str:
    moves = " ".join(map(str, line[:_CITED_PLIES])) + " ..." * (len(line) > _CITED_PLIES)
    return f", as in {moves}" if line else ""
