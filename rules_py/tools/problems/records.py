"""A mined problem as a PDN record, in each language of the book."""

from collections.abc import Sequence
from typing import NamedTuple

from checkers_rules import Move, Position, Side
from checkers_rules.pdn import Record
from checkers_rules.puzzles import Puzzle, difficulty_of

from .strokes import Origin


class Words(NamedTuple):
    kings: tuple[str, ...]
    men: tuple[str, ...]
    both: str
    against: str
    ending: str
    tables: str
    stroke: str
    hint: str
    played: str
    varied: str


LANGUAGES = {
    "problems.pdn": Words(
        ("a king", "two kings", "three kings"),
        ("a man", "two men", "three men"),
        " and ",
        " against ",
        "ending",
        "Computed from the endgame tables",
        "A stroke with {} pieces each",
        "Start quietly. The gift comes later.",
        "Computed from {game}, after {moves}",
        "Computed from {game}, with {moves} in place of {played}",
    ),
    "problems.es.pdn": Words(
        ("una dama", "dos damas", "tres damas"),
        ("un peón", "dos peones", "tres peones"),
        " y ",
        " contra ",
        "final",
        "Calculada con las tablas de finales",
        "Un golpe con {} piezas por bando",
        "Empieza con una jugada tranquila. La entrega viene después.",
        "Calculada a partir de {game}, tras {moves}",
        "Calculada a partir de {game}, con {moves} en lugar de {played}",
    ),
}


def ending_record(puzzle: Puzzle, words: Words) -> Record:
    start = puzzle.exercise.start
    sides = (_force(start, side, words) for side in (start.turn, start.turn.opponent))
    theme = words.ending if puzzle.goal == "win" else "saving a draw"
    title = words.against.join(sides).capitalize()
    return _record(puzzle, Event=title, Source=words.tables, Theme=theme)


def stroke_record(puzzle: Puzzle, origin: Origin, refutations: str, words: Words) -> Record:
    return _record(
        puzzle,
        Event=words.stroke.format(len(puzzle.exercise.start.pieces()) // 2),
        Source=_credit(origin, words),
        Theme="quiet move",
        Hint=words.hint,
        ComputedRefutations=refutations,
    )


def _record(puzzle: Puzzle, **tags: str) -> Record:
    record = Record(puzzle.exercise.start)
    record.tags.update(tags, Goal=puzzle.goal, Difficulty=difficulty_of(puzzle.rating))
    node = record.root
    for move in puzzle.solution:
        node = node.add(move)
    return record


def _force(position: Position, side: Side, words: Words) -> str:
    kings = [piece.king for piece in position.pieces().values() if piece.side is side]
    counts = (words.kings, kings.count(True)), (words.men, kings.count(False))
    return words.both.join(names[count - 1] for names, count in counts if count)


def _credit(origin: Origin, words: Words) -> str:
    game, ply, moves = origin
    tags, played = game.tags, game.mainline()[ply : ply + len(moves)]
    name = f"{tags['Black']} \u2013 {tags['White']}, {tags['Event']}, {tags['Date'][:4]}"
    sentence = words.played if list(moves) == played else words.varied
    return sentence.format(game=name, moves=_numbered(moves, ply), played=_numbered(played, ply))


def _numbered(moves: Sequence[Move], ply: int) -> str:
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {' '.join(map(str, moves))}"
