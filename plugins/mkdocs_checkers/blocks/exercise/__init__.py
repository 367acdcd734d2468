"""A position with a goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from checkers_rules.reading.fences import Fence

from ...board import Board
from ...faults import BlockError, Fault
from ...html.needs import Need
from ...html.writer import Writer
from ...locales import Words
from ...prover import Prover
from ...settings import Settings
from ..block import Block, FenceType
from ..context import Context
from ..items import Entry, Item, plain
from ..proofs import prove_claims
from .posed import Posed, unproved
from .prove import answered, proved, scripted
from .read import read_task
from .task import Task
from .write import exercise_html, paper_solution, prompt_of, tested_exercise_html

_UNMARKED = 'a test cannot mark an exercise with no proof and no solution; give a "solution"'


@dataclass(frozen=True)
class Exercise(Block):
    kind = "exercise"
    page_needs = Need.PYTHON | Need.COLUMNS
    posed: Posed
    skips_faults: bool = False
    tested: bool = False

    @property
    def task(self) -> Task:
        return self.posed.task

    @property
    def boards(self) -> Sequence[Board]:
        return [self.task.board]

    @property
    def posed_board(self) -> Board:
        return self.task.board

    def proved(self, prover: Prover) -> Self:
        [found] = proved([self.task], prover)
        if isinstance(found, Posed):
            [found] = [scripted(found, prover)] if self.tested else answered([found], prover)
        if isinstance(found, Fault):
            raise BlockError(replace(found, skipped=self.skips_faults))
        prove_claims(self.boards, prover)
        unmarked = self.tested and found.is_open and found.proof.is_searched
        faults = (Fault(self.task.line, _UNMARKED, self.task.file),) * unmarked
        return replace(self, posed=found, faults=self.faults + faults)

    def in_test(self) -> Self:
        return replace(self, tested=True)

    @property
    def test_keys(self) -> Sequence[str]:
        return [self.task.key]

    def html(self, writer: Writer) -> str:
        if self.tested:
            return tested_exercise_html(self.posed, self._text(writer.words), writer)
        return exercise_html(self.posed, writer)

    def paper_answers(self, writer: Writer) -> Iterator[str]:
        if not self.tested:
            yield paper_solution(self.posed, writer.words, writer.inline(self.task.explain))

    def needs(self) -> Need:
        five = self.task.exercise.may_reach_five
        return self.page_needs | (Need.FIVE_PIECES if five else Need(0))

    def entries(self, writer: Writer) -> Iterator[Entry]:
        if not self.tested:
            text = self._text(writer.words)
            yield Entry(self.task.key, text, optional=self.posed.is_open, exercise=True)

    def items(self, fence: Fence, settings: Settings, prover: Prover) -> Iterator[Item]:
        task, optional = self.task, False
        # Only a search can tell whether a result that is asked for with no solution is proved.
        if not task.book_moves and task.exercise.goal.is_result and (task.problem or task.file):
            [found] = proved([task], prover, wait=True)
            optional = isinstance(found, Fault) or found.is_open  # Nobody can solve a faulty one.
        yield Item(task.key, "exercise", self._text(settings.words), fence.start, optional=optional)

    def _text(self, words: Words) -> str:
        return f"{prompt_of(self.posed, words)} {plain(self.task.board.caption)}".strip()


def _read(fence: Fence, context: Context) -> Exercise:
    task, given = read_task(fence, context)
    return Exercise(unproved(task), given.get("on_fault", False))


_EXAMPLE = "W:W26,28,29,31:B3,12,17,18\ngoal: win a man"
FENCE = FenceType("exercise", _read, _EXAMPLE, mistaken_names=("puzzle",))
