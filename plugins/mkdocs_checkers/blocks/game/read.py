"""The `pdn` fence, and a plain fence, which may hold a list of moves or a diagram."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from checkers_rules import CheckersError, Position, Variant, diagram
from checkers_rules.notation import FEN, FEN_LABEL
from checkers_rules.pdn import Record
from checkers_rules.reading import Reading, read
from checkers_rules.reading.fenced import chosen_game
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.ledger import accounted
from checkers_rules.reading.options import lines_of_games
from checkers_rules.reading.plies import plies_to
from checkers_rules.reading.values import BOARD, GAMES, PROVED

from ...board import Board
from ...faults import BlockError, Fault, cited, doubts_in, faults_in
from ..claims import claims_in_words
from ..context import Context, ShownGame
from ..diagram import Diagram, diagram_of
from ..diagram.read import board_in, with_looks
from ..diagram.side_to_move import settle_turn
from ..options import Options
from .continuation import read_continuation, rest_of
from .guess import guess_of
from .packed import read_packed
from .viewer import Games

_OPTION = "|".join({**BOARD, **PROVED})
_FENCE_OPTION = re.compile(rf"\b(?:{_OPTION}|flip\w*)\s*[=:]\S*")
_CLAIM_LINE = re.compile(r"^ *(?:result|moves|over|wins|goal): ", re.MULTILINE)
_FEN_LINE = re.compile(rf"^ *{FEN_LABEL}?{FEN}", re.MULTILINE)
_FILE_NAME = re.compile(r"[^\[\]{}%\n]+\.pdn", re.IGNORECASE)
_MOST_EARLIER = 12  # so that a page of many faulty continuations is still read quickly
MOST_IN_A_CHOOSER = 100


def read_pdn_fence(fence: Fence, context: Context) -> Games:
    given = Options(fence, GAMES, lines_of_games(fence.body))
    games = games_in(fence, given, context)
    board = games.board
    if moment := given.get("ply"):
        with given.blaming("ply"):
            board = replace(board, opens=plies_to(moment, games.records[0]))
    if side := given.get("guess"):
        if len(games.records) > 1:
            raise given.error("guess", 'there are several games; pick one, as with "game: 1"')
        board = with_looks(replace(board, top=side.opponent), given)
        return guess_of(replace(games, board=board), side, given)
    faults = games.faults
    if (count := len(games.records)) > MOST_IN_A_CHOOSER:
        cause = (
            f"a `pdn` fence shows these {count:,} games as one long menu; `checkers-games`"
            " makes them a library to search, at a tenth of the size"
        )
        faults += (Fault(fence.start, cause, advice=True),)
    return replace(games, board=with_looks(board, given), faults=faults)


def games_in(fence: Fence, given: Options, context: Context) -> Games:
    """The games that a fence holds or names."""
    name, text = given.get("file"), given.rest
    line = fence.line(given.lines.get("file", len(text) - len(text.lstrip("\n"))))
    if name is None and _FILE_NAME.fullmatch(text.strip()):
        name = text.strip()
    elif name is not None and text.strip():
        raise given.error("file", "a fence takes a file or its own games, not both")
    asked = [each for each in ("continue", "ply", "guess") if given.get(each)]
    earlier = context.game if name is None and given.get("continue", True) else None
    if earlier and fence.names_variant and earlier.board.variant is not fence.variant:
        earlier = None
    if asked and name is None and not text.strip():
        if not earlier:
            raise given.error(asked[0], "the fence holds no game, and there is none above it")
        return _shown_again(earlier, earlier.records[0], 0, fence)
    read_file = _file_reader(fence.variant, packed=bool(given.get("game")))
    try:
        file, found = (
            (None, accounted(read(text, variant=fence.variant), text))
            if name is None
            else context.include(name, read_file, given.get("encoding"))
        )
    except CheckersError as error:
        raise BlockError(Fault(line, str(error))) from error
    if earlier and (rest := rest_of(earlier.records[0], found, text)):
        counted = rest.root.counted
        if given.get("continue") or counted:
            record, plies = read_continuation(text, counted or None, earlier.records, fence.line(0))
            return _shown_again(earlier, record, plies, fence)
    if given.get("continue"):
        cause = "it takes the moves of one game, with no position or players of its own"
        raise given.error("continue", cause if context.game else "there is no game above it")
    if not found.games and not found.flaws:
        raise BlockError(Fault(fence.start, f"{file or 'the fence'} holds no game"))
    with given.blaming("game"):
        found = chosen_game(found, given)
    if fence.names_variant:
        found = found.only_of(fence.variant)
    games = _legal_games(found, fence, file)
    return replace(games, faults=given.left_out(games.faults))


def _shown_again(earlier: ShownGame, record: Record, plies: int, fence: Fence) -> Games:
    """An earlier game as `record` has it now, on a board that looks the same."""
    board = replace(
        earlier.board,
        score=tuple(record.mainline()),
        opens=plies,
        caption="",
        notes=fence.titled(()),
    )
    behind = tuple(each for each in earlier.records if each is not record)[:_MOST_EARLIER]
    return Games(board, (record,), file=earlier.file, earlier=behind)


@cache  # A file's reading is kept by its reader.
def _file_reader(variant: Variant, packed: bool) -> Callable[[str, bytes], Reading]:
    def read_file(_: str, content: bytes) -> Reading:
        return read_packed(content, variant) if packed else read(content, variant=variant)

    return read_file


def read_plain_fence(fence: Fence, context: Context) -> Diagram | None:
    """The game or the board in a fence that does not say what it holds, if it holds one."""
    before = [_last_position(board) for board in context.before]
    found = read(fence.text, "nothing", before=before, title=fence.title, variant=fence.variant)
    if (found.games or found.diagram) and (option := _FENCE_OPTION.search(fence.options)):
        cause = f"{cited(option[0])} is not obeyed; options go inside a `checkers` or `pdn` fence"
        raise BlockError(Fault(fence.start, cause))
    if found.games:
        claims_in_words(fence, [note for note in found.notes if note[0].islower()], None)
        return _legal_games(found, fence)
    if board := board_in(found, fence):
        return diagram_of(settle_turn(board, fence, context))
    if _CLAIM_LINE.search(fence.text) and _FEN_LINE.search(fence.text):
        cause = "this claim is not proved; open the fence with `checkers`, or with `text plain`"
        lines = [n for n, line in enumerate(fence.body) if _CLAIM_LINE.match(line)]
        raise BlockError(*(Fault(fence.line(n), cause) for n in lines))
    return None


def _last_position(board: Board) -> diagram.Diagram | Position:
    if board.score:
        return board.positions[-1]
    return diagram.Diagram(board.position, turn=board.turn)


def _legal_games(found: Reading, fence: Fence, file: str | None = None) -> Games:
    """The games without errors. If there are none, the errors are raised."""
    faults = faults_in(found, 0 if file else fence.line(0), file)
    if not (legal := tuple(game for game in found.games if not game.errors)):
        raise BlockError(*faults)
    for game in legal:
        faults += doubts_in(game, file) if file else _advice(game, fence)
    root, score, notes = legal[0].root, tuple(legal[0].mainline()), fence.titled(found.notes)
    start, number = root.position, root.counted // 2 + 1
    board = Board(start, legal[0].turn, notes=notes, score=score, first_move=number)
    return Games(board, legal, file, faults=tuple(faults))


def _advice(game: Record, fence: Fence) -> list[Fault]:
    """A doubt in the author's own text is a fault, unless the fence's `variant:` settles it."""
    return [
        Fault(fence.line(each.line - 1), each.cause, advice=not each.is_doubt)
        for each in game.advice
        if not (each.fitting and fence.names_variant)
    ]
