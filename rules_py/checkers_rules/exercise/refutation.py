"""Why a wrong move is wrong: a line that shows it, and a sentence that says what the line shows."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from .. import endgames, engine
from ..errors import CheckersError, quoted
from ..game import Game
from ..moves import Move
from ..phrases import phrase
from ..position import Position
from ..proof import DEPTH, aims
from ..proof.search import Aim, Budget, OutOfNodes, Search
from ..sides import Side
from .goal import Goal
from .material import MaterialSearch
from .result import continued_by_tables
from .tried_move import SHOT_NODES, SHOT_PLIES, Refutation, TriedMove

_DEFENCE_STEPS = 6  # Each defence that is shown must hold its pieces for so many quiet plies.
_ENGINE_PLIES = 4
_REASONS = (
    *("loses", "draws", "cannot", "loses-pieces", "crown-loses", "no-king"),
    *("even", "takes-back", "too-few", "no-gain", "escapes", "no-threat", "too-dear"),
)


def refute(tried: TriedMove) -> Refutation:
    if found := _by_tables(tried) or _by_shot(tried):
        return found
    if tried.goal.kind == "play":
        return (), phrase("verdict.not-asked", move=tried.move)
    if tried.goal.kind == "material":
        return _no_gain(tried)
    return _no_king(tried) if tried.goal.kind == "crown" else _no_result(tried)


def write_refutation(tried: TriedMove, played: Sequence[Move]) -> str:
    """As ``no-threat 9-13 22-18``, or ``even 7x14 18x9 after 10-14 17x10`` at a later turn."""
    line, say = refute(tried)
    after = ("after", *played) if played else ()
    return " ".join(map(str, (say["code"].removeprefix("verdict."), tried.move, *line, *after)))


def read_refutations(
    start: Position, goal: Goal, text: str, played: Sequence[Move] = ()
) -> dict[Move, Refutation]:
    """Those of the turn after `played`, from a list of what `write_refutation` wrote."""
    found, before = {}, start.after(played)
    for each in filter(None, text.split(", ")):
        refutation, _, after = each.partition(" after ")
        reason, *moves = refutation.split(" ")
        if reason not in _REASONS or len(moves) < 2:
            raise CheckersError(f"{quoted(each)} is not a reason, a move and its refutation")
        if after == " ".join(map(str, played)):
            move, *line = map(Game(before).play, moves)
            tried = TriedMove(start, goal, before, move, len(played) + 1)
            found[move] = tried.refuted_by(reason, line)
    return found


def _by_tables(tried: TriedMove) -> Refutation | None:
    after, known = tried.after, endgames.probe(tried.after)
    if tried.loses_by_tables:
        return tried.refuted_by("loses", _shown(after, ()))
    if known and known.result == "draw" and tried.goal.kind in ("win", "capture"):
        line = [tried.reply.move]
        while (after := after.play(line[-1])).legal_moves()[0].captures:
            line.append(endgames.best_moves(after)[0])
        return tried.refuted_by("draws", line)
    return None


def _by_shot(tried: TriedMove) -> Refutation | None:
    """The other side wins pieces, or the game."""
    after = tried.after
    known = endgames.probe(after)
    if known and known.result == "loss":
        return None  # What is given up on the way to a win is not lost.
    if shot := tried.shot:
        return tried.refuted_by("loses-pieces" if shot.pieces else "loses", shot.line)
    defeat = aims.win(after.turn, after.variant, near=aims.NEAR - 1)
    if (
        not tried.was_lost
        and len(after.pieces()) <= endgames.SMALL + SHOT_PLIES // 2
        and (line := _forced(after, after.turn, defeat, SHOT_PLIES))
    ):
        return tried.refuted_by("loses", _shown(after, line))
    return None


def _no_gain(tried: TriedMove) -> Refutation:
    line = _defence_of_material(tried)
    taken, given = tried.trade(line)
    if taken >= max(1, given) and tried.costs_a_king(tried.after.after(line)):
        return tried.refuted_by("too-dear", line)
    if taken > given and tried.goal.pieces > 1:
        return tried.refuted_by("too-few", line)
    if taken == given > 0:
        last = max(ply for ply, move in enumerate(line) if move.captures)
        return tried.refuted_by("even" if last % 2 else "takes-back", line)
    if taken or given:
        return tried.refuted_by("no-gain", line)
    threats = tried.after.with_turn(tried.start.turn).legal_moves()
    return tried.refuted_by("escapes" if threats and threats[0].captures else "no-threat", line)


def _defence_of_material(tried: TriedMove) -> list[Move]:
    """Good play by both sides, until the captures are over and the solver is short of the goal."""
    side, position, steps = tried.start.turn, tried.after, _DEFENCE_STEPS
    search, line = MaterialSearch(tried.start, tried.goal.pieces, Budget(inf)), list[Move]()

    def gained(move: Move, steps: int) -> bool:
        return search.gains(position.play(move).boards, steps - (not move.captures))

    while moves := position.legal_moves():
        ahead = tried.lead(position) >= tried.target and not tried.costs_a_king(position)
        if line and not (moves[0].captures or (ahead and steps >= 0)):
            break
        best = _best(position) if line else tried.reply.move
        choices = sorted(moves, key=lambda move: move != best)
        if position.turn is not side and len(moves) > 1:
            if ahead:  # The soonest way to take it back.
                choices.sort(key=lambda move: [gained(move, early) for early in range(1, 4)])
            best = next((move for move in choices if not gained(move, steps)), best)
        line.append(best)
        position, steps = position.play(best), steps - (not best.captures)
    return line


def _no_king(tried: TriedMove) -> Refutation:
    start, reply = tried.start, tried.reply.move
    crown = aims.crown(start.turn, start)
    if _forced(tried.after, start.turn, crown, DEPTH):
        return tried.refuted_by("crown-loses", [reply])
    stops = (
        move
        for move in sorted(tried.after.legal_moves(), key=lambda move: move != reply)
        if not _forced(tried.after.play(move), start.turn, crown, DEPTH - 1)
    )
    return tried.refuted_by("no-king", [next(stops, reply)])


def _no_result(tried: TriedMove) -> Refutation:
    """The proof that the other side wins or draws."""
    shown = _shown(tried.after, tried.result.line) or (tried.reply.move,)
    return tried.refuted_by("loses" if tried.goal.kind == "draw" else "cannot", shown)


def _best(position: Position) -> Move:
    if len(moves := position.legal_moves()) == 1:
        return moves[0]
    *_, best = filter(None, engine.search(position, depth=_ENGINE_PLIES))
    return best.move


def _forced(start: Position, side: Side, aim: Aim, depth: int) -> list[Move]:
    search = Search(start, side, aim, Budget(SHOT_NODES))
    with suppress(OutOfNodes):  # What is not proved is not said.
        if search.succeeds(depth):
            return search.main_line()
    return []


def _shown(start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    return continued_by_tables(start, tuple(line), SHOT_PLIES)[:SHOT_PLIES]
