"""Questions with their answers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from checkers_rules.reading.fences import Fence

from ...board import Board
from ...html.writer import Writer, paper_answer
from ...prover import Prover
from ...settings import Settings
from ..block import Block, FenceType
from ..context import Context
from ..items import Entry, Item
from .question import Question
from .read import TYPED_EXAMPLE, read_questions
from .write import answer_html, quiz_html, tested_quiz_html


@dataclass(frozen=True)
class Quiz(Block):
    kind = "quiz"
    questions: tuple[Question, ...]
    tested: bool = False

    @property
    def boards(self) -> Sequence[Board]:
        return [question.board for question in self.questions if question.board]

    def in_test(self) -> Self:
        return replace(self, tested=True)

    @property
    def test_keys(self) -> Sequence[str]:
        return [question.key for question in self.questions]

    def html(self, writer: Writer) -> str:
        return (tested_quiz_html if self.tested else quiz_html)(self.questions, writer)

    def paper_answers(self, writer: Writer) -> Iterator[str]:
        for question in () if self.tested else self.questions:
            told = answer_html(question, writer.words, writer.inline)
            yield paper_answer(told, "", writer.inline(question.explain))

    def entries(self, writer: Writer) -> Iterator[Entry]:
        return (Entry(each.key, each.title) for each in self.questions if not self.tested)

    def items(self, fence: Fence, settings: Settings, prover: Prover) -> Iterator[Item]:
        for question in self.questions:
            yield Item(question.key, "question", question.title, question.line)


def _read(fence: Fence, _: Context) -> Quiz:
    return Quiz(read_questions(fence))


def _has_question(text: str) -> bool:
    return bool(re.search(r'"(?:q|question)"\s*:|\n *[-*+] \[[xX]\] |\?\n+[Aa]nswer:', text))


FENCE = FenceType("quiz", _read, TYPED_EXAMPLE, shows_title=False, recognises=_has_question)
