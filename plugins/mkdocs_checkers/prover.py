"""How a page gets its slow work done: proofs, prepared answers, move values, library indexes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Answer = TypeVar("Answer")
Question = tuple[Any, ...]
"""The arguments of one call: text, bytes, numbers, sides, None, and tuples of these."""


class Prover:
    """Does the work at once, in this process. A host overrides `each` to cache, pool or defer it.

    `work` is always a pure function at the top of a module, so another process can import it, and
    its name and question say all there is to its answer. The answer can be pickled, is never None,
    and is never changed by whoever gets it. What refutes an author is an answer like any other:
    `work` raises only `MissingTable`, which is to be passed on and not remembered.

    Unless told to `wait`, a prover may give None for "not yet". The block is then written without
    that answer and reports no fault: a claim stands, Python in the browser judges an exercise or
    a puzzle, and a game to guess has no values. The host compiles the page again once it knows
    more. That may raise new questions, as an exercise's answers are asked for only after its proof.
    """

    def each(
        self, work: Callable[..., Answer], questions: Sequence[Question], wait: bool = False
    ) -> Sequence[Answer | None]:
        """The answers to `work(*question)`, in order."""
        return [work(*question) for question in questions]

    def now(self, work: Callable[..., Answer], *question: Any) -> Answer:
        """One answer, without which the page cannot be written."""
        [answer] = self.each(work, [question], wait=True)
        assert answer is not None
        return answer
