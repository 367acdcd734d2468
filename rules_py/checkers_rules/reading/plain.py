"""A fence that does not say what it holds: a diagram, moves, both, or nothing of ours."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..diagram import Diagram, DiagramError, read_diagram
from ..diagram.caption import is_code, names_another_game
from ..diagram.glossary import in_english
from ..diagram.other_games import OtherGameError
from ..diagram.read import games_drawn
from ..diagram.rows import is_drawn
from ..notation import (
    FEN,
    FEN_LABEL,
    LETTERED_MOVE,
    MOVE,
    NUMBER,
    fen_fields,
    split_key,
    square_named,
)
from ..position import Position
from ..variants import Variant
from .ledger import LEAD_IN, accounted, describes, is_play
from .model import Reading, shown
from .move_list import move_line, read_listed
from .options import Options
from .setup import read_setup
from .suggestions import cited

_LEAD_IN = re.compile(rf"\s*{LEAD_IN}")
_LEADING_MOVES = re.compile(rf"(?:\s*(?:{NUMBER}\s*)?(?:{MOVE}|{LETTERED_MOVE})[!?,;]*)+")
_FOREIGN_SQUARE = re.compile(r"3[3-9]|4[0-9]|50|[a-j][0-9]+")
_FEN_LINE = re.compile(rf"\s*{FEN_LABEL}?{FEN}")
_LIST = r"\b(?:{})\b[^\n0-9]{{0,20}}[0-9]"
_TWO_SIDES = re.compile(rf"\A(?=.*{_LIST.format('black|red')})(?=.*{_LIST.format('white')})", re.S)
_OF_PIECES = re.compile(r"\b(?:m[ae]n|kings?) (?:on|at) [a-j]?[0-9]|\bk[0-9]|\bto (?:move|play)\b")
_SQUARES = re.compile(r"[0-9], ?[a-j]?[0-9]+, ?[a-j]?[0-9]")
_SURE_PLIES = 4  # No table of hours or scores is a legal game for so long.
_MOST_LINES = 200


def read_plain(
    text: str, before: Sequence[Diagram | Position], title: str, variant: Variant
) -> Reading:
    """The moves may go on from what stood `before`, unless the text gives their position."""
    lines = text.split("\n")
    head, rows = _split(lines, variant)
    found = (
        _from_position(head, rows, title, variant)
        or read_listed(text, before, variant=variant)
        or shown(read_diagram(text, captions=[(-1, title)], variant=variant))
    )
    if not (found.games or found.diagram or found.flaws or _is_foreign(lines, variant)):
        unlabelled = read_listed("\n".join([*head, *rows[len(head) :]]), before, variant=variant)
        if unlabelled and _is_sure(unlabelled):
            found = unlabelled
        else:
            _refuse_broken(lines, before, variant)
            found = _listed_pieces(lines, title, variant)
    return found if found.flaws else _unless_foreign(accounted(found, text))


def _split(lines: list[str], variant: Variant) -> tuple[list[str], list[str]]:
    """What stands before the first move, and the lines with that and any label left blank."""
    for n, line in enumerate(lines):
        fen = _FEN_LINE.match(line)
        row = line[fen.end() :] if fen else line
        row = _LEAD_IN.sub("", row, count=1) if is_play(row) else row
        if _is_moves(row, variant):
            return lines[:n] + ([fen[0]] if fen else []), [*[""] * n, row, *lines[n + 1 :]]
    return [], lines


def _from_position(
    head: list[str], rows: list[str], title: str, variant: Variant
) -> Reading | None:
    """The game in `rows`, if the `head` above them gives the position that it starts from."""
    if not head or _is_foreign(head, variant):
        return None
    setup = _setup(head, title, variant)
    fen, drawn = re.search(FEN, "\n".join(head)), any(map(is_drawn, head))
    if setup.flaws and fen:
        return setup
    if not (setup.diagram and (start := setup.diagram.position)):
        return None
    listed = read_listed("\n".join(rows), (), setup.diagram)
    if not listed or listed.flaws:
        moves = "\n".join(filter(is_play, rows))
        if drawn and (not moves or describes(start, moves)):
            return None  # They are its caption.
        played = listed and listed.games[0].mainline()
        if not (drawn or fen or played or re.search("[0-9],", "".join(head))):
            return None  # "Black: 12" and "White: 20" may be a score.
    if not listed:
        raise _unreadable(rows, [n for n, row in enumerate(rows) if _is_moves(row, variant)])
    return listed._replace(notes=setup.notes + listed.notes)


def _listed_pieces(lines: list[str], title: str, variant: Variant) -> Reading:
    """A position that is only a list. Unless it speaks of men or the move, it may be scores."""
    said = in_english("\n".join([title, *lines]))
    if len(lines) > _MOST_LINES or not _TWO_SIDES.search(said):
        return Reading()
    found = _setup(lines, title, variant)
    sure = _OF_PIECES.search(said) or (found.diagram and _SQUARES.search(said))
    return found if sure else Reading()


def _setup(lines: list[str], title: str, variant: Variant) -> Reading:
    given = Options(lines, {}, range(len(lines)), variant)
    found = read_setup(given, title, expected=False, played=False)
    # One square too high is more likely a slip than a larger board.
    high = [name for name in _FOREIGN_SQUARE.findall("\n".join(lines)) if name.isdigit()]
    return found if len(high) == 1 else _unless_foreign(found)


def _unless_foreign(found: Reading) -> Reading:
    """Another game's position stays code."""
    return Reading() if any(isinstance(each, OtherGameError) for each in found.flaws) else found


def _is_sure(listed: Reading) -> bool:
    return len(listed.games[0].mainline()) >= _SURE_PLIES


def _is_moves(line: str, variant: Variant) -> bool:
    return bool(move_line(variant).match(line)) and not is_drawn(line)


def _is_foreign(lines: list[str], variant: Variant) -> bool:
    words = "\n".join(
        line.strip() for line in lines if not (is_drawn(line) or _is_moves(line, variant))
    )
    fens = re.findall(FEN, "\n".join(lines))
    armies = " ".join(army[1:] for fen in fens for army in fen_fields(split_key(fen)[0])[1:])
    unknown = [
        name for name in _FOREIGN_SQUARE.findall(armies) if not square_named(name, variant.grid)
    ]
    # Among the game's own letters, a light square is a slip.
    other = any(name.isdigit() or not variant.grid.lettered for name in unknown)
    return other or is_code(words) or names_another_game(words.lower())


def _refuse_broken(
    lines: list[str], before: Sequence[Diagram | Position], variant: Variant
) -> None:
    """Raise `DiagramError` if the text is surely a game or a diagram but for some of its lines."""
    if len(lines) > _MOST_LINES:
        return
    played = [n for n, line in enumerate(lines) if _is_moves(line, variant)]
    moves = "\n".join(found[0] for n in played if (found := _LEADING_MOVES.match(lines[n])))
    listed = read_listed(moves, before, variant=variant)
    if listed and _is_sure(listed):
        raise _unreadable(lines, played)
    fens = [n for n, line in enumerate(lines) if _FEN_LINE.match(line)]
    if len(fens) == 1 and (early := [n for n in range(fens[0]) if is_play(lines[n])]):
        cause = "stands above the position; put moves below it"
        raise DiagramError(f"{cited(lines[early[0]].strip())} {cause}", early[0])
    drawn = [n for n, line in enumerate(lines) if is_drawn(line)]
    between = [n for n in range(drawn[0], drawn[-1]) if n not in drawn] if drawn else []
    words = [n for n in between if lines[n].strip()]
    rows = "\n".join(row for n, row in enumerate(lines) if n not in between)
    if words and not games_drawn(lines, variant, {}) and read_diagram(rows, variant=variant):
        cause = "stands among the rows of a diagram; put it above or below them"
        raise DiagramError(f"{cited(lines[words[0]].strip())} {cause}", words[0])


def _unreadable(lines: list[str], played: list[int]) -> DiagramError:
    """The fault of a game, on the first line from its start that is more than moves."""
    rest = [*range(played[0], len(lines)), *range(played[0])]
    line = next((n for n in rest if lines[n].strip() and not is_play(lines[n])), played[0])
    advice = "put words in {braces}, or open the fence with `text plain` to keep it as code"
    return DiagramError(f"{cited(lines[line].strip())} cannot be read in a game; {advice}", line)
