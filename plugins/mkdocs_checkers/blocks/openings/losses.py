"""Find the moves that a set would have its reader learn, although they are proved to lose."""

from __future__ import annotations

from collections.abc import Iterator

from checkers_rules import Move, Position
from checkers_rules.engine import Analysis, rank_moves
from checkers_rules.proof import prove_gain, prove_result
from checkers_rules.teaching.repertoire import Repertoire

from ...prover import Prover

_NODES_TO_SUSPECT = 3_000
_NODES_TO_PROVE = 50_000
_WORSE = 40
"""In hundredths of a man. The engine puts a sound gambit closer than this to the best move."""
_SHOWN_PLIES = 8


def losing_moves(lines: Repertoire, prover: Prover) -> Iterator[tuple[int, str]]:
    """The line on which each is first written, and the fault. A forced move is nobody's fault."""
    choices = [at for at in lines.cards if len(at.legal_moves()) > 1]
    branches = [branch for at in choices for branch in lines.played(at)]
    asked = [(each.before.key(), str(each.move), bool(each.mark)) for each in branches]
    for branch, cause in zip(branches, prover.each(against_move, asked), strict=True):
        if cause:
            yield branch.nodes[0].line, cause


def against_move(fen: str, text: str, marked: bool) -> str:
    """What a move is proved to lose, if anything. One that is `marked` may be a sacrifice.

    The engine only picks the suspects, and so spares a move that is no worse than the others.
    """
    position = Position.from_fen(fen)
    move = position.parse_move(text)
    if not _doubted(position, move, _NODES_TO_SUSPECT):
        return ""
    after, remedy = position.play(move), f'correct it, or write "{text}?" to teach it as a mistake'
    lost = prove_result(after, after.turn, nodes=_NODES_TO_PROVE)
    if lost.verdict == "proved":
        return _fault(text, "the game", lost.line, remedy)
    if not (own := _doubted(position, move, _NODES_TO_PROVE)):
        return ""
    if own.result == "loss":
        return _fault(text, "the game", own.line[1:], remedy)
    pieces = min(len(move.captures) + 1, position.variant.grid.army)
    gain = prove_gain(after, after.turn, pieces, nodes=_NODES_TO_PROVE)
    if marked or gain.verdict != "proved":
        return ""
    return _fault(text, "a piece", gain.line, f'{remedy} or "{text}!" as a sacrifice')


def _doubted(position: Position, move: Move, nodes: int) -> Analysis | None:
    """The engine's view of a move, if it finds a clearly better one."""
    *_, ranking = filter(None, rank_moves(position, nodes=nodes))
    best, [own] = ranking[0], [each for each in ranking if each.move == move]
    return own if best.result != "loss" and best.score - own.score >= _WORSE else None


def _fault(move: str, loss: str, line: tuple[Move, ...], remedy: str) -> str:
    shown = " ".join(map(str, line[:_SHOWN_PLIES])) + " ..." * (len(line) > _SHOWN_PLIES)
    return f"{move} is proved to lose {loss}, as in {shown}; {remedy}"
