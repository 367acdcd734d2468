"""Slow work is left for a second worker. Questions and answers pass between the two as text."""

from __future__ import annotations

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any

from ...faults import BlockError
from ...prover import Answer, Prover, Question


class HurriedProver(Prover):
    """Gives only the answers that it has been told, and notes what it could not answer."""

    def __init__(self) -> None:
        self.known: dict[str, Any] = {}
        self.left: dict[str, str] = {}
        """The questions for `PatientProver.answer`, by their names."""
        self.kept_waiting = False
        """Whether a block cannot be written without one of those."""

    def learn(self, name: str, told: str) -> None:
        self.known[name] = pickle.loads(b64decode(told))

    def each(
        self, work: Callable[..., Answer], questions: Sequence[Question], wait: bool = False
    ) -> Sequence[Answer | None]:
        names = [_name(work, question) for question in questions]
        missing = {n: q for n, q in zip(names, questions, strict=True) if n not in self.known}
        self.left |= {name: _text((work, question)) for name, question in missing.items()}
        if missing and wait:
            self.kept_waiting = True
            raise BlockError  # With no fault: the block is shown as code until the answer comes.
        return list(map(self.known.get, names))


class PatientProver(Prover):
    """Does the work, and remembers it for the single file."""

    def __init__(self) -> None:
        self.known: dict[str, Any] = {}

    def answer(self, question: str) -> str:
        """For `HurriedProver.learn`. Only what that prover has `left` may be passed here."""
        work, arguments = pickle.loads(b64decode(question))
        return _text(self.now(work, *arguments))

    def each(
        self, work: Callable[..., Answer], questions: Sequence[Question], wait: bool = False
    ) -> Sequence[Answer | None]:
        names = [_name(work, question) for question in questions]
        for name, question in zip(names, questions, strict=True):
            if name not in self.known:
                self.known[name] = work(*question)
        return [self.known[name] for name in names]


def _name(work: Callable[..., object], question: Question) -> str:
    return sha256(ascii((work.__module__, work.__qualname__, question)).encode()).hexdigest()


def _text(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()
