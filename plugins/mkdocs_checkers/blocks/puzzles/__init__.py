"""A set of many exercises, from a table or a PDN file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import chain
from typing import Self

from checkers_rules import Variant
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import FILE

from ...faults import BlockError, Fault
from ...html.needs import Need
from ...html.writer import Writer
from ...prover import Prover
from ...settings import Settings
from ..block import Block, FenceType
from ..context import Context
from ..exercise.posed import Posed, Proof, unproved
from ..exercise.prove import answered, proved
from ..exercise.task import Task
from ..exercise.task_file import TaskFile, included_tasks
from ..exercise.write import paper_solution, prompt_of
from ..items import Entry, Item
from ..options import Options
from .index import opener, publish_set
from .write import puzzles_html

_MOST_IN_FULL = 300  # Each puzzle of a larger set gets brief answers, which cost a third as much.


@dataclass(frozen=True)
class Puzzles(Block):
    """Its `faults` are those of the records that are left out."""

    kind = "puzzles"
    fills_screen = True
    page_needs = Need.PYTHON | Need.PANEL | Need.WORKSHEET | Need.THEME_LINKS
    posed: tuple[Posed, ...]
    retired: tuple[Posed, ...] = ()
    skips_faults: bool = False

    def proved(self, prover: Prover) -> Self:
        found = proved([each.task for each in self.posed], prover)
        unsound = (replace(f, skipped=self.skips_faults) for f in found if isinstance(f, Fault))
        faults = sorted([*self.faults, *unsound], key=lambda fault: fault.line)
        if not (sound := tuple(each for each in found if isinstance(each, Posed))):
            raise BlockError(*(replace(fault, skipped=False) for fault in faults))
        retired = tuple(_retired(each, prover) for each in self.retired)
        return replace(self, posed=sound, retired=retired, faults=tuple(faults))

    def answered(self, prover: Prover) -> Self:
        posed, faults = list(self.posed), self.faults
        brief = len(posed) > _MOST_IN_FULL
        for place, found in enumerate(answered(posed, prover, brief)):
            if isinstance(found, Posed):
                posed[place] = found
            else:
                cause = f"this puzzle will wait for Python: {found.cause}"
                faults += (replace(found, cause=cause, advice=True),)
        return replace(self, posed=tuple(posed), faults=faults)

    def html(self, writer: Writer) -> str:
        return puzzles_html(self.posed, publish_set(self.posed, self.retired, writer), writer)

    def paper_answers(self, writer: Writer) -> Iterator[str]:
        """The page's script fetches and prints the others."""
        first = opener(self.posed)
        yield paper_solution(first, writer.words, escape(first.task.explain))

    def needs(self) -> Need:
        five = any(each.task.exercise.may_reach_five for each in (*self.posed, *self.retired))
        return self.page_needs | (Need.FIVE_PIECES if five else Need(0))

    def entries(self, writer: Writer) -> Iterator[Entry]:
        index = publish_set(self.posed, self.retired, writer).index
        if isinstance(index, str):
            yield Entry(kind="puzzle", index=index, variant=self._game)
        else:
            retired = "".join(each.task.key for each in self.retired)
            yield Entry(index["keys"], kind="puzzle", retired=retired, variant=self._game)

    def items(self, fence: Fence, settings: Settings, prover: Prover) -> Iterator[Item]:
        for each in self.posed:
            task = each.task
            name = f"Puzzle {task.number}{self._game and f' of {task.variant.title}'}"
            text = f"{name}. {prompt_of(each, settings.words)} {task.title}".strip()
            yield Item(task.key, "puzzle", text, task.line, task.file, variant=self._game)
        for task in (each.task for each in self.retired):
            yield Item(task.key, "puzzle", "", task.line, task.file, retired=True)

    @property
    def themes(self) -> Iterable[str]:
        return {each.task.theme for each in self.posed} - {""}

    @property
    def _game(self) -> str:
        """The name of its game, if that must be named."""
        variant = self.posed[0].task.variant
        return "" if variant.implied else variant.name


def puzzles_of(file: TaskFile, skips_faults: bool = False) -> Puzzles:
    """A set has one board, so it is of one game: that of its first puzzle."""
    variant = next((task.variant for task in file.tasks), None)
    posed, retired = (
        tuple(unproved(task) for task in tasks if task.variant is variant)
        for tasks in (file.tasks, file.retired)
    )
    strays = _strays(file.tasks, variant) if variant else ()
    faults = (
        replace(fault, skipped=skips_faults) for fault in chain(*file.unread.values(), strays)
    )
    return Puzzles(posed, retired, skips_faults, faults=tuple(faults))


def _strays(tasks: Iterable[Task], variant: Variant) -> Iterator[Fault]:
    """One fault for each other game, at its first puzzle."""
    seen = {variant}
    for task in tasks:
        if task.variant not in seen:
            seen.add(task.variant)
            cause = (
                f"a set holds one game, and this one is {variant.title}; the puzzles of"
                f' {task.variant.title} need a set of their own, with "variant: {task.variant}"'
            )
            yield Fault(task.line, cause, task.file)


def _retired(posed: Posed, prover: Prover) -> Posed:
    """A retired puzzle is searched only if that decides how it is judged, or who moves first."""
    task = posed.task
    if not (task.problem or task.exercise.goal.is_result):
        return Posed(task, Proof(task.depth))
    [found] = proved([task], prover)
    return found if isinstance(found, Posed) else posed


def _read(fence: Fence, context: Context) -> Puzzles:
    given = Options(fence, FILE)
    if given.rest.strip() or not given.get("file"):
        cause = 'this block takes one line, "file: NAME", for a table or PDN in the docs folder'
        raise BlockError(Fault(fence.start, cause))
    return puzzles_of(included_tasks(given, context), given.get("on_fault", False))


_EXAMPLE = "file: puzzles.pdn\non_fault: skip"
FENCE = FenceType("checkers-puzzles", _read, _EXAMPLE, shows_title=False)
