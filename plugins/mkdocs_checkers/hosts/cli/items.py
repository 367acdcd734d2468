"""Everything that a site asks, read from its sources with as little proof as will do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from checkers_rules import CheckersError

from ...blocks.exercise.task import Task
from ...blocks.exercise.write import task_key, task_prompt
from ...blocks.puzzles.read import Puzzles
from ...blocks.quiz.read import Quiz, question_lines
from ...blocks.quiz.write import question_key
from ...faults import BlockError, Fault
from ...page.fences import Fence
from ...page.read import Block, read_page
from ...page.solving import solved_exercise
from ...page.source import locate
from ...publish.course import is_open, plain
from ...publish.twins import asked_in, find_twins
from ...settings import Settings
from .pages import content_of, site_files, source_of, without_front_matter
from .project import Project


@dataclass(frozen=True)
class Item:
    """It is on `line`, counted from 0, of its `page`, or of the `file` that the page includes."""

    key: str
    kind: str
    text: str
    line: int
    file: str | None = None
    page: str = ""
    twins: tuple[str, ...] = ()
    """The IDs of a question's other languages."""
    optional: bool = False
    """Whether it has neither proof nor solution, so that no total waits on it."""
    retired: bool = False

    @property
    def rank(self) -> tuple[bool, bool]:
        """What a lesson asks is no puzzle, and what a set still serves is not retired."""
        return self.kind == "puzzle", self.retired

    @property
    def place(self) -> str:
        return f"{self.file or self.page}:{self.line + 1}"


def site_items(project: Project, warn: Callable[[str], None]) -> dict[str, Item]:
    """By their IDs, in the order of the pages. One that is asked twice has its first place."""
    items: dict[str, Item] = {}
    asked, texts = {}, {}
    pages, languages = site_files(project.config()).documentation_pages(), project.languages
    # What several languages ask is named in the default one.
    for file in sorted(pages, key=lambda page: languages.of(page.src_uri) != languages.default):
        path = project.docs / file.src_uri
        try:
            source = source_of(content_of(path))
        except (CheckersError, UnicodeDecodeError) as error:
            warn(f"{path}: this page cannot be read, so its items are unknown: {error}")
            continue
        lines = project.expand(without_front_matter(source))
        with project.reading(path) as (settings, folder):
            page = read_page(lines, folder)
        if any(not (fault.skipped or fault.advice) for fault in page.faults):
            warn(f"{path}: this page has faults, so items may be missing; run checkers check")
        asked[file.src_uri], texts[file.src_uri] = asked_in(page), (lines, source)
        found = [item for part in page.blocks for item in _items(*part, settings)]
        places = [Fault(item.line, "", item.file) for item in found]
        for item, place in zip(found, locate(places, lines, source), strict=True):
            included = item.file and _within(Path(item.file), project.docs)
            if item.key not in items or item.rank < items[item.key].rank:
                items[item.key] = replace(item, page=file.src_uri, line=place.line, file=included)
    twins = find_twins(asked, languages)
    for name, doubts in twins.doubts.items():
        for doubt in locate(doubts, *texts[name]):
            warn(doubt.report(str(project.docs / name)))
    joined: dict[str, Item] = {}
    for key, item in items.items():
        if joined.keys().isdisjoint(twins.of(key)):
            joined[key] = replace(item, twins=twins.of(key))
    return joined


def _within(file: Path, docs: Path) -> str:
    real, top = file.resolve(), docs.resolve()
    return (real.relative_to(top) if real.is_relative_to(top) else file).as_posix()


def _items(fence: Fence, block: Block, settings: Settings) -> Iterator[Item]:
    if isinstance(block, Quiz):
        for question, line in zip(block.questions, question_lines(fence), strict=True):
            yield Item(question_key(question), "question", plain(question.text), line)
    elif isinstance(block, Task):
        text = f"{task_prompt(block, settings)} {plain(block.board.caption)}"
        yield Item(task_key(block), "exercise", text.strip(), fence.start, optional=_is_open(block))
    elif isinstance(block, Puzzles):
        for task in block.tasks:
            text = f"Puzzle {task.number}. {task_prompt(task, settings)} {task.title}"
            yield Item(task_key(task), "puzzle", text.strip(), task.line, task.file)
        for task in block.retired:
            yield Item(task_key(task), "puzzle", "", task.line, task.file, retired=True)


def _is_open(task: Task) -> bool:
    """Only a search can tell, of a result that is asked for with no solution."""
    if task.problem.moves if task.problem else not (task.file and task.exercise.goal.is_result):
        return False
    try:
        return is_open(solved_exercise(task))
    except BlockError:  # The site cannot show it, so nobody can solve it.
        return True
