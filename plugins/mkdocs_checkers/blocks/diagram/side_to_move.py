"""Whose move it is on a board, from all that the page says of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from checkers_rules import Position, Side
from checkers_rules.diagram import DiagramError
from checkers_rules.diagram.caption import NAMES
from checkers_rules.diagram.glossary import current_glossary, in_english
from checkers_rules.diagram.statements import sides_named
from checkers_rules.notation import LETTERED_MOVE, MOVE
from checkers_rules.reading.beside import Passage
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.turn import mover_in, statements_beside, turn_beside

from ...board import Board, Claim
from ...faults import BlockError, Fault
from ..claims import SAY_THE_TURN, Gain, Result
from ..context import Context

_IS_MOVE = re.compile(rf"[`*]*(?:{MOVE}|{LETTERED_MOVE})[`*!]*")
_OF_THE_MOVER = re.compile(
    r"\b(?:(?:who|which (?:side|player|colou?r))"
    r"(?: wins| (?:will|should|can) win|(?: is|['\u2019]s) (?:winning|to move|to play|on move)"
    r"| (?:moves|plays) (?:next|now|here))"
    r"|whose (?:turn|move)|(?:side|player) (?:to|on) (?:move|play)"
    r"|(?:best|winning|legal|possible|only|right|correct) (?:moves?|jumps?|captures?)"
    r"|how many (?:moves|jumps|captures) (?:are|can)|what is the (?:result|outcome))\b",
    re.IGNORECASE,
)


def settle_turn(board: Board, fence: Fence, context: Context) -> Board:
    """`board` with the turn that its surroundings give, and with their terms as a claim."""
    if (position := board.drawn) is None:
        return board
    inherited = (_side_after(each, position) for each in context.before)
    try:
        turn = turn_beside(position, board.turn, fence.text, context.beside, inherited)
    except DiagramError as error:
        raise BlockError(Fault(error.line - 1, error.cause)) from error
    own = Passage(0, "\n".join([*board.notes, board.caption]), heading=True)
    said = [(_line_of(each.words, fence), each) for each in own.stated(position.variant.first)]
    stated = any(each.side is turn for _, each in said)
    said += statements_beside(position, context.beside)
    terms = [
        Claim(
            "terms",
            Result(each.result, each.winner) if each.result else Gain(each.gain, turn),
            line,
        )
        for line, each in said
        if (each.result or each.gain) and each.side is turn
    ]
    distinct = {claim.value: claim for claim in reversed(terms)}
    return replace(board, turn=turn, turn_stated=stated, claims=(*board.claims, *distinct.values()))


def turn_for_question(board: Board, question: str, moves: Sequence[str], line: int) -> Board:
    """The board of a question whose right answers are `moves`, or else are other words."""
    if not board.drawn:
        return board
    if board.turn:
        said = Passage(line, question).stated(board.variant.first)
        return replace(board, turn_stated=board.turn_stated or bool(said))
    answers = [f"`{move}`" for move in moves if _IS_MOVE.fullmatch(move)]
    if turn := mover_in(board.drawn, " ".join([question.rstrip("?.!"), *answers])):
        return replace(board, turn=turn)
    if _asks_of_the_mover(question):
        raise BlockError(Fault(line, f"the answer {SAY_THE_TURN}"))
    return board


def _asks_of_the_mover(question: str) -> bool:
    """Whether a question is about whoever is to move, and names no side."""
    words, glossary = re.sub("[*_]", "", question), current_glossary()
    asks = _OF_THE_MOVER.search(words) or (glossary and glossary.says("whose turn", words))
    return bool(asks) and not sides_named(in_english(words), NAMES)


def _side_after(before: Board, position: Position) -> Side | None:
    assert before.drawn
    if before.variant is not position.variant:
        return None
    if before.score:
        turns = [side for side in Side if position.with_turn(side) in before.reached]
        ends = [side for side in turns if position.with_turn(side) == before.positions[-1]]
        return turns[0] if len(turns) == 1 else next(iter(ends), None)
    for side in [before.turn] if before.turn else Side:
        earlier, goal = before.drawn.with_turn(side), position.with_turn(side.opponent)
        if goal in map(earlier.play, earlier.legal_moves()):
            return side.opponent
    return None


def _line_of(words: str, fence: Fence) -> int:
    """The line of a fence that holds a statement in these `words`, or else its first."""
    said = (in_english(re.sub("[*_`]", "", text)) for text in fence.body)
    return fence.line(next((n for n, text in enumerate(said) if words in text), -1))
