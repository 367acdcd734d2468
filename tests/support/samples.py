"""Markdown that several tests build."""

import json

from checkers_rules import Position
from sites import fence


def staggered(fen):
    pieces = Position.from_fen(fen).pieces()
    letters = {square: piece.side.value[0] for square, piece in pieces.items()}
    letters |= {square: letters[square].upper() for square in pieces if pieces[square].king}
    return rows([letters.get(square, ".") for square in range(1, 33)])


def rows(cells):
    lines = ["".join(f"{cell:>2}    " for cell in cells[n : n + 4]) for n in range(0, 32, 4)]
    return "\n".join(("   " * (1 - row % 2) + line).rstrip() for row, line in enumerate(lines))


def quiz(*questions):
    return fence("[\n" + ",\n".join(map(json.dumps, questions)) + "\n]", "quiz")


KEY = fence(rows(range(1, 33)), "text")
QUESTION = {
    "q": "Who moves *first*?",
    "choices": ["White", "Black", "Either"],
    "answer": 1,
    "explain": "The darker side opens.",
    "why": ["Thinking of chess?", None, None],
}
OPENING = fence("B:W21-32:B1-12")
LESSON = (
    f"# Lesson\n\n{OPENING}Try `11-15`.\n\n## Key\n\n{KEY}The road is `29-25-22-18`.\n\n"
    + fence("B:W14,K22:BK10\nnumbers: yes\narrows: 10x17\ncaption: Kings")
    + quiz(QUESTION, QUESTION | {"q": "Who else?"})
)
