"""A page that is a test, sat by a pupil who reloads, opens a second tab and runs out of time."""

import json
from pathlib import Path

from playwright.sync_api import expect

from boards import Board, axe_faults
from samples import quiz
from sites import fence

CHOICE = {"q": "Who starts?", "choices": ["Black", "White", "Either", "Nobody"], "answer": 0}
SEVERAL = {"q": "Which crown?", "choices": ["1", "5", "29"], "answer": [0, 2]}
TYPED = {"q": "Take two.", "board": "B:W14,15,22:B10", "answer": "10x26"}
PICK = {"q": "Where to?", "board": "B:W30:B10", "squares": [14, 15]}
QUESTIONS = quiz(*({**each, "explain": "Because."} for each in (CHOICE, SEVERAL, TYPED, PICK)))
SHOT = fence("W:W26,28,29,31:B3,12,17,18\ngoal: win a man\nhint: Give one.", "exercise")
PAPER = (
    f"# Captures\n\nGood luck.\n\n## Rules\n\n{QUESTIONS}"
    + fence("when: first weak section\nBegin with the rules.", "checkers-advice")
    + f"## Shots\n\n{SHOT}"
    + fence("when: first weak section\nBegin with [the shots](lesson.md).", "checkers-advice")
    + fence("when: no weak section\nSkip it all.", "checkers-advice")
    + fence("when: 80-100%\nWell done.", "checkers-advice")
)
PAGES = {
    "index.md": f"---\ncheckers:\n  test: true\n  shuffle: true\n---\n{PAPER}",
    "timed.md": f"---\ncheckers:\n  test: true\n  minutes: 2\n---\n# Quick\n\n{QUESTIONS}",
    "lesson.md": QUESTIONS + fence("", "checkers-analysis"),
    "progress.md": fence("", "checkers-progress"),
}
