"""A PDN record as a problem: its terms, its solution, and whose it is."""

from __future__ import annotations

import re
from collections.abc import Sequence

from checkers_rules import CheckersError, Position
from checkers_rules.diagram import stated_turn
from checkers_rules.exercise import read_goal
from checkers_rules.exercise.solution import start_of_problem, write_solution
from checkers_rules.exercise.terms import asks_a_goal, goal_asked, stated_terms, terms_of
from checkers_rules.notation import is_open
from checkers_rules.pdn import Record
from checkers_rules.pdn.notes import read_notes
from checkers_rules.proof import DEPTH
from checkers_rules.reading.turn import turn_beside
from checkers_rules.reading.values import fits

from ...board import Board
from .task import Task

_UNKNOWN = re.compile(r"[?.*\s-]*|black|white|red|unknown", re.IGNORECASE)
_LONGEST_TERMS = 45
OPEN_TURN = (
    'this problem depends on whose turn it is, and nothing says; start its FEN with "B:" or "W:",'
    ' or give terms such as "White to play and win"'
)


def problem_in(record: Record, file: str, above: Sequence[str] = ()) -> Task:
    """`above` are the words that stand over its position. Raises what keeps it from being posed."""
    tags = {
        n.lower(): " ".join(text.split())
        for n, text in record.tags.items()
        if not _UNKNOWN.fullmatch(text)
    }
    refutations = tags.pop("computedrefutations", "")
    root, variant = record.root, record.variant
    comment = read_notes(root.comment, variant).words
    texts = [*(text for name, text in tags.items() if name != "hint"), *above, comment]
    if is_open(record.fen):
        stated = next(filter(None, map(stated_turn, texts)), None)
        if not (turn := turn_beside(root.position, stated, f"goal: {tags.get('goal', '')}")):
            raise CheckersError(OPEN_TURN)
        root = Record(root.position.with_turn(turn)).root
    terms = terms_of(texts, record.result, root.position.turn, variant)
    side, goal = root.position.turn, tags.get("goal", "")
    if not (fits(read_goal, goal) or stated_terms(goal)):
        # Terms such as "White to play and win a man" count in a comment if nothing else says.
        asking = [goal] if goal or terms else [*above, comment, comment.rpartition(". ")[2]]
        goal, side = next(filter(None, (goal_asked(each, side) for each in asking)), (goal, side))
    if not fits(read_goal, goal):
        if goal and not stated_terms(goal):
            read_goal(goal)
        if not terms:
            raise CheckersError(
                "this problem has no goal; give a result, or terms such as {White to play and win}"
            )
        side, goal = terms.side, terms.goal
        if root.position == Position.start(variant):
            if not root.children:
                raise CheckersError("this record has no FEN and no moves, so it poses no problem")
            root = start_of_problem(root, terms.winner)
            side = terms.winner or root.position.turn
    elif terms and read_goal(goal).is_result:
        terms_of([f"{terms.side} to {read_goal(goal).kind}", str(terms)], "*", side)
        side = terms.side

    def tag(*names: str) -> str:
        return next((tags[name] for name in names if name in tags), "")

    sides = variant.first, variant.first.opponent
    players = " \u2013 ".join(filter(None, (tag(each.name.lower()) for each in sides)))
    date = re.sub(r"\.\?+", "", tag("date"))
    only_terms = len(comment) < _LONGEST_TERMS and (stated_terms(comment) or asks_a_goal(comment))
    task = Task(
        Board(root.position, root.position.turn, top=side.opponent),
        goal,
        DEPTH,
        record.line - 1,
        file,
        explain="" if only_terms else comment,
        difficulty=tag("difficulty"),
        theme=tag("theme"),
        hint=tag("hint"),
        title=tag("title", "event"),
        composer=tag("composer", "author"),
        source=", ".join(filter(None, (players, tag("source", "book", "site"), date))),
        refutations=refutations,
        from_pdn=True,
    )
    moves = write_solution(root)
    return task.as_problem(side, moves) if moves or read_goal(goal).is_result else task
