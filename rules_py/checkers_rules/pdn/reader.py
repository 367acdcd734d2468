"""Reading, from end to end: text, tokens, drafts, records."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from .. import heartbeat
from ..errors import CheckersError, FenError, quoted
from ..game import outcome_of
from ..notation import NUMBER
from ..position import Position
from ..sides import Side
from ..text import LineCounter, text_of, tidy
from ..variants import AMERICAN, Variant, variant_named
from . import other_games
from .columns import in_order
from .draft import Draft, DraftFault
from .game_types import named_by
from .grafts import join_footnotes
from .parser import Parser
from .record import Record
from .replay import joined, replay, set_up
from .results import BOTH_LOST, UNFINISHED, plain_result, result_of, reversed_result
from .routes import reach
from .tokens import IN_LETTERS, MOVE_LIST, PDN, tokens
from .whole_file import SURVEYED, other_kind

_LIST_OPENING = re.compile(
    rf"[\s\ufeff|]*(?:(?P<number>{NUMBER})[\s.…]*)?(?:[0-9]|{IN_LETTERS})", re.MULTILINE
)
_FILE_NAME = re.compile(r"(?i)[^\n{\[%]{0,300}\.(?:pdn|pgn|txt|zip)")


def read_games(
    data: bytes | str, *, variant: Variant | str = AMERICAN, encoding: str | None = None
) -> list[Record]:
    """Read every game. A bad game carries its `errors`, and does not stop the rest.

    The `variant` is that of any game whose tags name none.
    Bytes need an `encoding` unless they are Unicode, Windows-1252 or Windows-1251.
    Raises `CheckersError` only if the whole input is too large, is not text or is a file name.
    """
    if isinstance(data, str) and _FILE_NAME.fullmatch(data):
        raise CheckersError(f"{quoted(data)} is a file's name, not PDN; pass the file's bytes")
    return list(games_in(text_of(data, encoding), variant_named(variant)))


def games_in(text: str, variant: Variant = AMERICAN) -> Iterator[Record]:
    """Each game in turn. Past the first few, it is read only when it is asked for."""
    lines = LineCounter(text)
    games = ((each, _read_game(each)) for each in Parser(text, variant).drafts(tokens(text, PDN)))
    first = list(islice(games, SURVEYED))
    kind = other_kind(first)
    for draft, record in chain(first, games):
        if kind and (refusal := kind.refusal(draft)):
            draft.faults, draft.advice = [refusal], []
            record = _play(draft, None)
        yield _finish(record, draft, lines)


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
    parser = Parser(text, start.variant, single=True)
    drafts = list(islice(parser.drafts(tokens(text, MOVE_LIST)), 2))
    least = 1 if opening["number"] else 2
    if len(drafts) != 1 or drafts[0].has_prose or len(drafts[0].main.plies) < least:
        return None
    return _finish(_play(drafts[0], start), drafts[0], LineCounter(text))


def _read_game(draft: Draft) -> Record:
    heartbeat.beat()
    record = _play(draft, _start(draft))
    if record.start and draft.faults:
        main = {ply.offset for ply in draft.main.plies}
        for index, fault in enumerate(draft.faults):
            if fault.move and fault.offset in main and fault.code != "error.ambiguous":
                draft.faults[index] = other_games.explained(draft, fault)
    elif record.start:
        draft.advice += filter(None, [other_games.doubt(draft)])
    return record


def _start(draft: Draft) -> Position | None:
    plies, variant = draft.main.plies, draft.variant
    draft.fen, draft.fen_offset = draft.tags.get("FEN", "").strip(), draft.tag_offsets.get("FEN", 0)
    if not draft.fen and plies and not plies[0].squares and not plies[0].variations:
        setup = plies.pop(0)
        draft.fen, draft.fen_offset = setup.text, setup.offset
        draft.main.intro += [*(setup.comments or ()), *(setup.asides or ())]
    if refusal := other_games.refusal(draft):
        draft.faults = [refusal]
        return None
    if draft.bad_setup:
        return None
    if turned := _is_turned_round(draft):
        draft.ending = reversed_result(draft.ending)
        draft.tags.update({n: reversed_result(v) for n, v in draft.tags.items() if n == "Result"})
    if not draft.fen:
        return Position.start(variant).with_turn(Side.WHITE if turned else variant.first)
    try:
        return set_up(draft.fen, plies, variant)
    except FenError as error:
        fault = DraftFault(draft.fen_offset, None, str(error), error.say)
        draft.faults.append(other_games.explained(draft, fault))
        return None


def _is_turned_round(draft: Draft) -> bool:
    """Whether White starts a game that Black starts here, as in the standard's "unified" pool.

    Such a game is in letters. Its 1-0 is White's win.
    """
    plies, variant = draft.main.plies, draft.variant
    if variant.first is Side.WHITE or not (variant.grid.reads_letters and named_by(draft.tags)):
        return False
    if not (plies and plies[0].squares and plies[0].text[0].isalpha()):
        return False
    if draft.fen:
        return ",W," in draft.tags.get("GameType", "")
    return bool(reach(Position.start(variant).with_turn(Side.WHITE), plies[:1]))


def _play(draft: Draft, start: Position | None) -> Record:
    record = Record(start, draft.tags, draft.variant)
    record.root.comment = joined(draft.main.intro)
    draft.main.intro = []
    if start:
        draft.main.plies, doubt = in_order(draft.text, draft.main.plies, start)
        draft.faults += filter(None, [doubt])
        replay(record.root, draft.main, draft.faults)
        if draft.pointers:
            draft.advice += join_footnotes(draft, start)
    return record


def _finish(record: Record, draft: Draft, lines: LineCounter) -> Record:
    _settle_result(record, draft)
    record.line = lines.line_at(draft.offset or 0)
    found = sorted(draft.faults, key=lambda fault: fault.offset)
    record.errors = [fault.on(lines.line_at(fault.offset)) for fault in found]
    record.advice = [fault.on(lines.line_at(fault.offset)) for fault in draft.advice]
    return record


def _settle_result(record: Record, draft: Draft) -> None:
    """Archives have wrong Result tags, so the result after the moves overrules one, with advice."""
    tagged, tag_offset = record.result, draft.tag_offsets.get("Result", 0)
    ending = result_of(draft.ending, record.variant)
    if ending != UNFINISHED:
        record.result = ending
    elif plain_result(draft.ending) == BOTH_LOST:
        record.tags.setdefault("Result", BOTH_LOST)
    if draft.faults:
        return
    if cause := _false_result(record):
        offset = tag_offset if ending == UNFINISHED else draft.ending_offset
        draft.faults.append(DraftFault(offset, None, cause))
    elif tagged not in (UNFINISHED, record.result):
        cause = (
            f"the Result tag says {plain_result(record.tags['Result'])}, but the moves end with"
            f" {plain_result(draft.ending)}, which is taken as the result; correct the wrong one"
        )
        draft.advice.append(DraftFault(tag_offset, None, cause, is_doubt=True))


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
