"""The hosts' prover: it remembers every answer, and shares many questions among the cores."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any

from ..cache import keep, kept, sha256
from ..progress import Count
from ..prover import Answer, Prover, Question
from ..version import version_of, version_of_rules
from .workers import spread


class CachingProver(Prover):
    """`fewest_shared` questions pay for starting the workers."""

    def __init__(self, fewest_shared: int = 20) -> None:
        self.fewest_shared = fewest_shared
        self.count = Count()
        """The questions that had to be worked out."""
        self.hurried = False
        """Whether to leave for later all that need not be waited for."""
        self.left = 0
        """How many questions have been left."""
        self._known: dict[tuple[object, Question], Any] = {}
        self._earlier = self._known

    def begin_site(self) -> None:
        """Memory holds only the answers of this build and the last."""
        self._earlier, self._known = self._known, {}

    def each(
        self, work: Callable[..., Answer], questions: Sequence[Question], wait: bool = False
    ) -> Sequence[Answer | None]:
        answers = {question: self._recall(work, question) for question in questions}
        missing = [question for question, answer in answers.items() if answer is None]
        if self.hurried and not wait:
            self.left += len(missing)
        elif missing:
            self.count.total += len(missing)
            found = (spread if len(missing) >= self.fewest_shared else starmap)(work, missing)
            for question, answer in zip(missing, found, strict=True):
                self.count.done += 1
                keep(_key(work, question), answer)
                answers[question] = self._known[work, question] = answer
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
