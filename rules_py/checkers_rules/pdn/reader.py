"""Reading, from end to end: text, tokens, drafts, records."""

import re
from collections.abc import Iterator
from itertools import islice

from .. import heartbeat
from ..errors import CheckersError, FenError, quoted
from ..game import outcome_of
from ..notation import NUMBER
from ..phrases import phrase
from ..position import Position
from ..text import LineCounter, text_of, tidy
from . import other_games
from .columns import in_order
from .draft import Draft, DraftFault
from .grafts import join_footnotes
from .parser import Parser
from .record import BOTH_LOST, UNFINISHED, Record, plain_result, result_of
from .replay import joined, replay, set_up
from .tokens import MOVE_LIST, PDN, tokens

_LIST_OPENING = re.compile(
    rf"[\s\ufeff|]*(?:(?P<number>{NUMBER})[\s.…]*)?(?:[0-9]|[a-hA-H][1-8])", re.MULTILINE
)
_FILE_NAME = re.compile(r"(?i)[^\n{\[%]{0,300}\.(?:pdn|pgn|txt|zip)")


def read_games(data: bytes | str, *, encoding: str | None = None) -> list[Record]:
    """Read every game. A bad game carries its `errors`, and does not stop the rest.

    Bytes need an `encoding` unless they are Unicode, Windows-1252 or Windows-1251.
    Raises `CheckersError` only if the whole input is too large, is not text or is a file name.
    """
    if isinstance(data, str) and _FILE_NAME.fullmatch(data):
        raise CheckersError(f"{quoted(data)} is a file's name, not PDN; pass the file's bytes")
    return list(games_in(text_of(data, encoding)))


def games_in(text: str) -> Iterator[Record]:
    """Each game in turn, read only when it is asked for."""
    lines = LineCounter(text)
    return (_read_game(draft, lines) for draft in Parser(text).drafts(tokens(text, PDN)))


def read_move_list(text: str, start: Position) -> Record | None:
    """Read a list of moves with its notes, or return None if the text is anything else.

    Remarks in parentheses are comments. A list that is illegal has `errors`.

    >>> read_move_list("1. 9-14 (a quiet start)", Position.start()).root.children[0].comment
    'a quiet start'
    >>> read_move_list("1. 10-15 minutes", Position.start()) is None
    True
    """
    if not (opening := _LIST_OPENING.match(text)):
        return None
    text = tidy(text)
    drafts = list(islice(Parser(text, single=True).drafts(tokens(text, MOVE_LIST)), 2))
    least = 1 if opening["number"] else 2
    if len(drafts) != 1 or drafts[0].has_prose or len(drafts[0].main.plies) < least:
        return None
    return _finish(_play(drafts[0], start), drafts[0], LineCounter(text))


def _read_game(draft: Draft, lines: LineCounter) -> Record:
    heartbeat.beat()
    record = _play(draft, _start(draft))
    if record.start and draft.faults:
        moves = {ply.offset: ply.squares for ply in draft.main.plies}
        for index, fault in enumerate(draft.faults):
            if fault.move and fault.offset in moves and fault.code != "error.ambiguous":
                hint = other_games.hint(draft, moves[fault.offset])
                draft.faults[index] = fault._replace(reason=fault.reason + hint)
    return _finish(record, draft, lines)


def _start(draft: Draft) -> Position | None:
    if refusal := other_games.refusal(draft):
        draft.faults = [refusal._replace(say=phrase("error.other-game"))]
        return None
    if draft.bad_setup:
        return None
    plies = draft.main.plies
    fen, offset = draft.tags.get("FEN", "").strip(), draft.tag_offsets.get("FEN", 0)
    if not fen and plies and not plies[0].squares and not plies[0].variations:
        setup = plies.pop(0)
        fen, offset = setup.text, setup.offset
        draft.main.intro += [*(setup.comments or ()), *(setup.asides or ())]
    elif not fen:
        return Position.start()
    try:
        return set_up(fen, plies)
    except FenError as error:
        draft.faults.append(DraftFault(offset, None, str(error), error.say))
        return None


def _play(draft: Draft, start: Position | None) -> Record:
    record = Record(start, draft.tags)
    record.root.comment = joined(draft.main.intro)
    draft.main.intro = []
    if start:
        draft.main.plies, doubt = in_order(draft.text, draft.main.plies, start)
        draft.faults += filter(None, [doubt])
        replay(record.root, draft.main, draft.faults)
        if draft.pointers:
            draft.advice = join_footnotes(draft, start)
    return record


def _finish(record: Record, draft: Draft, lines: LineCounter) -> Record:
    # Result tags are often wrong, so the result after the moves has the last word.
    if (result := result_of(draft.ending)) != UNFINISHED:
        record.result = result
    elif plain_result(draft.ending) == BOTH_LOST:
        record.tags.setdefault("Result", BOTH_LOST)
    if not draft.faults and (cause := _false_result(record)):
        tagged = draft.tag_offsets.get("Result", 0)
        draft.faults.append(
            DraftFault(tagged if result == UNFINISHED else draft.ending_offset, None, cause)
        )
    record.line = lines.line_at(draft.offset or 0)
    found = sorted(draft.faults, key=lambda fault: fault.offset)
    record.errors = [fault.on(lines.line_at(fault.offset)) for fault in found]
    record.advice = [fault.on(lines.line_at(fault.offset)) for fault in draft.advice]
    return record


def result_on_board(record: Record) -> str | None:
    """The result, if the game was played to its end."""
    node = record.root.onward()[-1]
    outcome = outcome_of(node.position) if node.move else None
    return outcome.result if outcome else None


def _false_result(record: Record) -> str | None:
    """Why the result cannot be, if the game was played to its end."""
    if record.result == UNFINISHED or (won := result_on_board(record)) in (None, record.result):
        return None
    node = record.root.onward()[-1]
    loser = node.position.turn
    return (
        f"the result is {record.result}, but {loser} has no move after {node.move},"
        f" so {loser.opponent} has won, which is written {won}"
    )
