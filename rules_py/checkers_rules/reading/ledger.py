"""The check that every line passes which a reader has left as words, in a caption or a comment.

A sentence may speak of anything. A line that is nothing but a position, moves or an option was
meant to be obeyed, so it must be true of what was read, or else it is a fault.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..diagram import DiagramError, check_captions
from ..diagram.caption import NAMES, denies_turn
from ..diagram.glossary import in_english
from ..diagram.other_games import in_letters
from ..errors import FenError
from ..notation import FEN, JOIN, LETTERED_MOVE, LETTERED_SQUARE, MOVE_IN_TEXT, NUMBER, square_named
from ..pdn.reader import result_on_board
from ..pdn.record import Node, PdnError, Record
from ..pdn.results import UNFINISHED
from ..pdn.tokens import SPACED, written_squares
from ..position import Position
from ..sides import Side
from ..variants import AMERICAN, Variant
from .model import Reading
from .suggestions import cited
from .values import BOARD, GAMES, PROVED, fits, in_game, number

_MOVE = (
    rf"(?<![\w-])(?>{MOVE_IN_TEXT}|[0-9]{{1,2}} {JOIN} [0-9]{{1,2}}"
    rf"|[a-h][1-8](?:{JOIN}[a-h][1-8])+)(?![\w-])"
)
_REMARK = r"\([^()]*\)|\{[^{}]*\}"
LEAD_IN = (
    r"(?:(?i:solution|answer|(?:main )?line|play|then|continu(?:e|ation)|variation|opening)[:.]? +"
    rf"|Moves: +(?={NUMBER}|{_MOVE} +{_MOVE}))"
)
_MOVES = re.compile(
    rf"(?=.*{_MOVE})[\s*_>(-]*+{LEAD_IN}?"
    rf"(?:(?:(?:{NUMBER}|[.…]+) *)?(?:{_MOVE}|{SPACED})(?:[\s!?*_,;|]|{_REMARK})*+)++"
    r"(?:[012]-[012]|1/2-1/2|(?i:etc|drawn?|(?:and )?(?:black|white|red) wins))?[\s.*_)]*"
)
_FEN = re.compile(rf"(?<![\w?]){FEN}")
_OF_A_FEN = re.compile(
    r"(?:\W|\d|\b(?:fen|position|set-?up|start(?:s|ing)?|begin|final|end|from|at|with|the|is"
    r"|board|diagram|problem|no|black|white|red|to|move|play)\b)*+"
)
_PIECES = re.compile(
    r"(?:[\W_]|\b(?:k?[a-j]?[0-9]++k?|black|white|red|[bwk]|m[ae]n|kings?|pieces?|on|at|and)\b)++"
)
# "Black 3, White 2" may be a count or a score.
_LISTED = re.compile(
    r"\b(?:black|white|red|[bw])\b.*(?:(?:[0-9]k?[-, ]+|\b(?:on |at |k))k?[a-j]?[0-9])"
)
_SQUARE = re.compile(
    rf"(?:{LETTERED_SQUARE}|(?<![0-9])[0-9]{{1,2}})(?![0-9]| (?:m[ae]n|king|piece))"
)
_OPTION = re.compile(r"[\s*_>-]*+(?P<name>[A-Za-z_]+)[*_]* *(?P<sign>[:=]| )[\s*_]*(?P<value>\S.*)")
_READERS = {**BOARD, **GAMES, **PROVED, "hint": str, "solution": str}
_READERS |= {"depth": number, "wins": number}
_SWITCH = re.compile(r"[a-z_-]+ ?[:=] ?(?:yes|no|true|false|on|off)", re.IGNORECASE)
_STRICT = ("numbers", "ply", "guess", "continue", "over", "wins")
_SPELLINGS = {"arrow": "arrows", "mark": "marks", "highlight": "marks", "highlights": "marks"}
_CAPTIONS = ("black", "white", "fen", "game")  # Lists of pieces, a FEN's label and a game's name.
_CLAIMS = ("result", "wins", "over", "moves")
_VERDICT = re.compile(r"\W*(?:result\W+)?(?:(black|white|red) w(?:ins|on)|drawn?)\W*")
_BRACED = re.compile(r"\{[^{}]*\}|^[ \t]*%.*", re.MULTILINE)


def accounted(found: Reading, text: str) -> Reading:
    """What was `found` in a fence's `text` or, if a line of it goes unused, only those faults."""
    if found.flaws or not (found.games or found.diagram):
        return found
    flaws = [
        (in_letters if _is_foreign(words, found) else DiagramError)(f"{cited(words)} {cause}", line)
        for line, words, above in _left_as_words(found, text)
        if (cause := _unused(words, found, above))
    ]
    return Reading(flaws=flaws) if flaws else found


def accounted_in_file(found: Reading, text: str) -> Reading:
    """The first game of a file or a paste, with an error for each unused line above its moves.

    Only a position or moves count. Such a text has no options, and may say what it likes.
    """
    if found.flaws or not found.games:
        return found
    [game] = found.games
    if game.root.children:
        seen, end = found, game.root.children[0].line - 1
    else:
        seen, end = (found._replace(games=[]), -1) if found.diagram else (found, game.line - 1)
    head = text if end < 0 else "\n".join(text.split("\n", end)[:end])
    for line, words, above in _left_as_words(seen, head):
        is_meant = is_play(words) or _is_position(words, in_english(words))
        if is_meant and (cause := _unused(words, seen, above)):
            error = PdnError(line + 1, None, f"{cited(words)} {cause}")
            game.errors.append(error.saying("error.pdn", line=line + 1))
    return found._replace(flaws=game.errors)


def _is_foreign(words: str, found: Reading) -> bool:
    """Whether a line has moves in letters, beside a position in a game that has none."""
    lettered = is_play(words) and re.search(LETTERED_MOVE, re.sub(_REMARK, "", words))
    return bool(lettered) and not (found.games or _variant(found).grid.reads_letters)


def is_play(words: str) -> bool:
    """Whether a line holds moves and nothing more.

    >>> is_play("Solution: 1. 22-18! 15x22"), is_play("After 11-15 the centre is Black's")
    (True, False)
    """
    return bool(_MOVES.fullmatch(words))


def describes(position: Position, moves: str) -> bool:
    """Whether `moves` end with one that can just have been played, or are one side's choices."""
    written = re.findall(_MOVE, re.sub(_REMARK, "", moves) or moves)
    pieces, variant = position.pieces(), position.variant
    routes = (written_squares(move, variant) for move in written)
    ends = [(route[0], route[-1]) for route in routes if max(route) > 2]
    if not ends or (ends[-1][0] not in pieces and ends[-1][1] in pieces):
        return True
    legal = (position.with_turn(side).legal_moves() for side in Side)
    choices = ({move.path for move in each} for each in legal)
    return len(ends) > 1 and any({(r[0], r[-1]) for r in each} >= {*ends} for each in choices)


def _left_as_words(found: Reading, text: str) -> Iterator[tuple[int, str, bool]]:
    """Each such line, after its number, and whether it stands above the first game's moves."""
    roots = [game.root for game in found.games if game.start]
    above = "\n".join([root.comment for root in roots[:1]])
    comments = "\n".join(comment for root in roots for comment in _comments(root))
    # What stands in braces was meant as a comment.
    unbraced = _BRACED.sub(lambda braced: "\n" * braced[0].count("\n"), text)
    playing = False
    for line, (row, bare) in enumerate(zip(text.split("\n"), unbraced.split("\n"), strict=True)):
        words = " ".join(bare.split())
        if row.strip() in found.notes:
            yield line, row.strip(), not playing
        elif is_play(words):
            playing = True
        elif words and words in comments:
            yield line, words, words in above
        elif found.games and words.partition(":")[0].lower() in PROVED:
            yield line, words.lower(), not playing  # It is read with the position, and dropped.


def _comments(root: Node) -> Iterator[str]:
    nodes = [root]
    while nodes:
        node = nodes.pop()
        nodes += node.children
        yield from filter(None, [node.comment])


def _unused(words: str, found: Reading, above: bool) -> str | None:
    """Why a line cannot stand as words."""
    said = in_english(words)
    positions = _positions(found)
    if _is_position(words, said):
        if any(_is_true_of(each, words) for each in positions[: 1 if above else None]):
            return None
        return "is not the position shown; give one position, above any moves"
    if name := _option(words, found):
        fence = "exercise" if name in ("goal", "hint", "solution", "explain") else "checkers"
        fence = "pdn" if name in GAMES and (found.games or name not in BOARD) else fence
        return f'is not obeyed; write "{name}:" in a fence that opens with `{fence}`'
    if _SWITCH.fullmatch(words):
        return "is not obeyed; there is no such option"
    if is_play(words):
        told = "\n".join(filter(is_play, found.notes))
        if not found.games and positions and describes(positions[0], told):
            return None
        return (
            "is not played; moves go together below their position in a `pdn` fence,"
            ' in the "solution:" of an exercise, or in a sentence'
        )
    return _denied(said, found.games[0], above) if len(found.games) == 1 else None


def _denied(said: str, game: Record, above: bool) -> str | None:
    """What a game shows to be false. Who won is the author's word, as a player may resign."""
    if above and game.turn and denies_turn(said, game.turn, game.variant):
        return f"gives the move to {game.turn.opponent}, but {game.turn} moves first"
    verdict, result = _VERDICT.fullmatch(said), result_on_board(game) or game.result
    if verdict and result not in (UNFINISHED, game.variant.results[NAMES.get(verdict[1])]):
        return f"is not the result of this game, which is {result}"
    return None


def _positions(found: Reading) -> Sequence[Position]:
    if found.games:
        return [node.position for game in found.games if game.start for node in game.root.onward()]
    return [found.diagram.position] if found.diagram and found.diagram.position else []


def _variant(found: Reading) -> Variant:
    if found.games:
        return found.games[0].variant
    return found.diagram.position.variant if found.diagram and found.diagram.position else AMERICAN


def _is_position(words: str, said: str) -> bool:
    if _FEN.search(words):
        return bool(_OF_A_FEN.fullmatch(in_english(_FEN.sub("", words))))
    return bool(_PIECES.fullmatch(said) and _LISTED.search(said))


def _is_true_of(position: Position, words: str) -> bool:
    """Whether a FEN gives these pieces, or a list names only squares that its sides hold."""
    pieces = position.pieces()
    try:
        if fen := _FEN.search(words):
            return Position.from_fen(fen[0], position.variant).pieces() == pieces
        check_captions(position, [(0, words)])
    except (FenError, DiagramError):
        return False
    lists = re.split(r"\b(black|white|red|[bw])\b", in_english(words))
    sides = {**NAMES, "b": NAMES["black"], "w": NAMES["white"]}
    return all(
        (piece := pieces.get(square_named(square, position.variant.grid) or 0))
        and (name == "red" or piece.side is sides[name])
        for name, squares in zip(lists[1::2], lists[2::2], strict=True)
        for square in _SQUARE.findall(squares)
        if square.isdigit() or position.variant.grid.reads_letters
    )


def _option(words: str, found: Reading) -> str | None:
    """The option that a line gives, unless what was read agrees with it."""
    if not (given := _OPTION.fullmatch(words.rstrip(".*_"))):
        return None
    written, value = given["name"], given["value"]
    name = _SPELLINGS.get(written.lower(), written.lower())
    if name in _CAPTIONS or not (reader := in_game(_READERS, _variant(found)).get(name)):
        return None
    if name in _CLAIMS and not found.games:  # Beside a position, these are proved.
        return None
    if name in ("turn", "top") and fits(reader, value):
        shown = found.games[0] if found.games else found.diagram
        return None if getattr(shown, name, None) is reader(value) else name
    if written.islower() and given["sign"] != " ":
        return name
    # "Hint: look left" is a caption's way to speak, but "Arrows 9-14" is not.
    strict = name in ("arrows", "marks", "moves") or (name in _STRICT and given["sign"] != " ")
    return name if strict and fits(reader, value) else None
