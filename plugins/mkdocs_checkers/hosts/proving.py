"""The hosts' prover: it remembers every answer, and shares many questions among the cores."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any

from ..cache import keep, kept, sha256
from ..progress import Count, progress
from ..prover import Answer, Prover, Question
from ..version import version_of, version_of_rules
from .workers import spread


class CachingProver(Prover):
    """`fewest_shared` questions pay for starting the workers."""

    def __init__(self, fewest_shared: int = 20) -> None:
        self.fewest_shared = fewest_shared
        self.left = False
        """Whether a question has been left for later."""
        self.hurried = False
        self._count: Count | None = None
        self._known: dict[tuple[object, Question], Any] = {}
        self._earlier = self._known

    def begin_site(self, hurried: bool = False) -> None:
        """A `hurried` build does only the work that it cannot go on without."""
        self.hurried = hurried
        self._earlier, self._known = self._known, {}  # Memory holds two builds' answers at most.

    @contextmanager
    def showing(self, label: str, bar: bool = True) -> Iterator[Count]:
        """Count all that is worked out meanwhile as one step."""
        self._count = Count()
        try:
            with progress(label, self._count, bar):
                yield self._count
        finally:
            self._count = None

    def each(
        self, work: Callable[..., Answer], questions: Sequence[Question], wait: bool = False
    ) -> Sequence[Answer | None]:
        answers = {question: self._recall(work, question) for question in questions}
        missing = [question for question, answer in answers.items() if answer is None]
        if missing and self.hurried and not wait:
            self.left = True
        elif missing:
            found = (spread if len(missing) >= self.fewest_shared else starmap)(work, missing)
            step = nullcontext(self._count) if self._count else self.showing("checkers: proving")
            with step as count:
                count.total += len(missing)
                for question, answer in zip(missing, found, strict=True):
                    keep(_key(work, question), answer)
                    answers[question] = self._known[work, question] = answer
                    count.done += 1
        return [answers[question] for question in questions]

    def _recall(self, work: Callable[..., Answer], question: Question) -> Answer | None:
        asked = work, question
        answer: Answer | None = self._known.get(asked, self._earlier.get(asked))
        if answer is None:
            answer = kept(_key(work, question))
        self._known[asked] = answer
        return answer


def _key(work: Callable[..., object], question: Question) -> str:
    return f"{_name(work)} {sha256(ascii(question).encode())}"


@cache
def _name(work: Callable[..., object]) -> str:
    return f"{work.__qualname__} {version_of(Path(inspect.getfile(work)))} {version_of_rules()}"
