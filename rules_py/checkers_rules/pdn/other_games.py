"""Tells that a game is another kind of draughts than it was taken for, and which kind fits."""

import re
from collections.abc import Sequence

from ..errors import FenError
from ..notation import LETTERED_SQUARE, fen_fields
from ..phrases import Phrase, phrase
from ..position import Position
from ..variants import VARIANTS, Variant
from .draft import Draft, DraftFault, WrittenMove, whole_moves
from .game_types import cited_tag, named_by
from .record import PdnError, Record
from .replay import set_up
from .routes import reach
from .tokens import written_squares

_LARGEST = max(VARIANTS.values(), key=lambda each: each.grid.size)
# A slip in one game is often a legal move in another. So many plies make that unlikely.
TELLING_PLIES = 8


def refusal(draft: Draft) -> DraftFault | None:
    """The fault of a draft that is plainly of another game, before any move has been tried."""
    if named := named_by(draft.tags):
        tag, game = named
        if isinstance(game, Variant):
            return None
        reason = f"{cited_tag(draft.tags, tag)} is {game}, which is not a game that we play"
        return DraftFault(draft.tag_offsets[tag], None, reason, phrase("error.other-game"))
    if not (sign := _letters(draft) or _large_square(draft)):
        return None
    offset, reason, likely = sign
    if fitting := tuple(each for each in likely if is_legal_as(draft, each)):
        verdict = f"It is legal as {titles(fitting, 'and as')}"
    else:
        tried = titles(likely, "or as")
        verdict = f"It is not legal as {tried}, so it has a slip or is a game that we do not play"
    reason = f"{reason}. {verdict}. {remedy(fitting or likely)}"
    return DraftFault(offset, None, reason, say_fitting(fitting), fitting)


def explained(draft: Draft, fault: DraftFault) -> DraftFault:
    """The fault that stopped the main line, with the games in which that line is legal."""
    if named_by(draft.tags):
        return fault
    played, plies = reach_as(draft, draft.variant)
    if not plies or (played > 0 and played + 1 == plies < TELLING_PLIES):
        return fault
    others = [each for each in VARIANTS.values() if each is not draft.variant]
    lettered = _is_lettered(draft)
    # Russian files may be in numbers, but a game whose own notation it is comes first.
    for own in (True,) if lettered else (False, True):
        reached = {each: reach_as(draft, each) for each in others if each.grid.lettered == own}
        if fitting := tuple(each for each, (some, most) in reached.items() if some == most):
            verdict = f"The game is legal as {titles(fitting, 'and as')}"
        elif played <= 0 and (furthest := max(reached.values())[0]) >= TELLING_PLIES:
            fitting = tuple(each for each, (some, _) in reached.items() if some == furthest)
            verdict = f"Its first {furthest} plies are legal as {titles(fitting, 'and as')}"
        else:
            continue
        say = say_fitting(fitting) if played <= 0 else fault.say
        reason = f"{fault.reason}. {verdict}. {remedy(fitting)}"
        return fault._replace(reason=reason, say=say, fitting=fitting)
    return fault


def doubt(draft: Draft) -> DraftFault | None:
    """Advice on moves in letters that were read as a game's whose squares are numbers."""
    if draft.variant.grid.reads_letters or not _is_lettered(draft) or named_by(draft.tags):
        return None
    lettered = (each for each in VARIANTS.values() if each.grid.lettered)
    if not (fitting := [each for each in lettered if is_legal_as(draft, each)]):
        return None
    reason = (
        f"these moves in letters are read as {draft.variant.title}, but are also legal as"
        f" {titles(fitting, 'and as')}. {remedy([*fitting, draft.variant])}"
    )
    offset = draft.main.plies[0].offset
    return DraftFault(offset, None, reason, fitting=tuple(fitting), is_doubt=True)


def contradiction(record: Record, variant: Variant) -> PdnError | None:
    """The fault of a game whose tags name another `variant` than its fence does."""
    if record.variant is variant or not (named := named_by(record.tags)):
        return None
    cause = (
        f"{cited_tag(record.tags, named[0])} is {record.variant.title}, but the fence says"
        f' "variant: {variant}"; correct one of them, or take that line out'
    )
    return PdnError(record.line, None, cause).because(say_fitting([record.variant]))


def reach_as(draft: Draft, variant: Variant) -> tuple[int, int]:
    """How many plies are legal in a game, or -1 if the FEN is not, and how many there are."""
    plies = [
        WrittenMove(ply.text, ply.squares and written_squares(ply.text, variant), ply.offset, "")
        for ply in draft.main.plies
    ]
    plies = whole_moves(plies, variant)
    try:
        start = set_up(draft.fen, plies, variant) if draft.fen else Position.start(variant)
    except FenError:
        return -1, len(plies)
    return reach(start, plies), len(plies)


def is_legal_as(draft: Draft, variant: Variant) -> bool:
    played, plies = reach_as(draft, variant)
    return played == plies


def titles(games: Sequence[Variant], joint: str) -> str:
    *others, last = (each.title for each in games)
    return f"{', as '.join(others)} {joint} {last}" if others else last


def remedy(games: Sequence[Variant]) -> str:
    lines = " or ".join(f'"variant: {each}"' for each in games)
    tags = " or ".join(f'[GameType "{each.game_types[0]}"]' for each in games)
    which = "To say which it is" if len(games) > 1 else "To read it so"
    return f"{which}, add the line {lines} to the fence, or the tag {tags} to the game"


def say_fitting(fitting: Sequence[Variant]) -> Phrase:
    if not fitting:
        return phrase("error.other-game")
    return phrase("error.other-game-fits", game=phrase(f"variant.{fitting[0]}"))


def _is_lettered(draft: Draft) -> bool:
    plies = draft.main.plies
    in_moves = plies and plies[0].squares and plies[0].text[0].isalpha()
    return bool(in_moves or re.search(rf"[,WBK]{LETTERED_SQUARE}", _armies(draft)))


def _armies(draft: Draft) -> str:
    """The FEN's squares, without the letters of its sides: B1 is no square."""
    return "".join(f",{army[1:].strip()}" for army in fen_fields(draft.fen)[1:])


_Sign = tuple[int, str, list[Variant]]
"""Where something shows another game, what it is, and the games that it suggests."""


def _letters(draft: Draft) -> _Sign | None:
    """One site writes American games in letters, but these signs are not found there."""
    if draft.variant.grid.reads_letters or not _is_lettered(draft):
        return None
    plies, likely = draft.main.plies, [each for each in VARIANTS.values() if each.grid.lettered]
    taken = f"so this is not {draft.variant.title}"
    if re.search(rf"[,K]{LETTERED_SQUARE}", _armies(draft)):
        return draft.fen_offset, f"the FEN's squares are letters, {taken}", likely
    if not draft.fen and "white" in map(str.lower, draft.tags):
        cause = f"the first mover is tagged White and the squares are letters, {taken}"
        return plies[0].offset, cause, likely
    for ply in plies:
        if ply.squares and (":" in ply.text or not ply.text[1].isdigit()):
            return ply.offset, f"{ply.text} is in the notation of Russian books, {taken}", likely
    return None


def _large_square(draft: Draft) -> _Sign | None:
    """A square that only the largest board has."""
    beyond = _LARGEST.grid.squares[len(draft.variant.grid.squares) :]
    plies = draft.main.plies
    if draft.fen:
        numbers = re.findall(r"(?<![0-9])[0-9]{2}(?![0-9])", _armies(draft))
        named = [(int(number), draft.fen_offset) for number in numbers]
    # After a sound opening move, a large number is a typo.
    elif plies and not Position.start(draft.variant).moves_through(plies[0].squares):
        named = [(square, ply.offset) for ply in plies for square in ply.squares]
    else:
        return None
    for square, offset in named:
        if square in beyond:
            return offset, f"square {square} suggests {_LARGEST.title} (10x10)", [_LARGEST]
    return None
