"""Each argument of each public function refuses what it cannot mean, at the call."""

from pathlib import Path

import pytest

from checkers_rules import (
    CheckersError,
    Game,
    Move,
    Piece,
    Position,
    Side,
    diagram,
    endgames,
    engine,
    pdn,
    perft,
    proof,
    squares,
)

START, ENDING, BLACK = Position.start(), Position.from_fen("B:W14,22:B10"), Side.BLACK
STEP, RECORD = Move((11, 15)), pdn.Record(START)
LIMITS = {"history": [START], "seconds": 0.01, "nodes": 1}
SEARCH = {"position": START, **LIMITS, "depth": 1, "tables": True}
PROOF = {"position": ENDING, "depth": 1, "nodes": 99}
CALLS = [
    (perft, {"position": START, "depth": 1}),
    (Piece, {"side": BLACK, "king": True}),
    (Move, {"path": (11, 15)}),
    (Position.from_fen, {"fen": "B:W18:B1"}),
    (Position.from_pieces, {"pieces": {}, "turn": BLACK}),
    (START.piece_at, {"square": 1}),
    (START.with_turn, {"side": BLACK}),
    (START.parse_move, {"text": "11-15"}),
    *[(each, {"move": STEP}) for each in (START.play, START.crowns, START.short_notation)],
    (Game().play, {"move": STEP}),
    (Game().claimable_draw, {"move": STEP}),
    (Game().resign, {"side": BLACK}),
    (Game().forfeit, {"side": BLACK}),
    (squares.coordinates, {"square": 1}),
    (squares.square_at, {"row": 0, "column": 1}),
    (squares.steps, {"square": 1, "side": BLACK}),
    (diagram.write_diagram, {"position": START, "top": BLACK}),
    (diagram.read_diagram, {"text": "", "expected": False, "letters": {}, "top": BLACK}),
    (diagram.read_diagram, {"text": "", "captions": []}),
    (diagram.stated_turn, {"text": ""}),
    (pdn.read_games, {"data": "*"}),
    (pdn.write_games, {"records": [RECORD]}),
    (engine.best_move, {"position": START, **LIMITS}),
    (engine.play_level, {"position": START, "level": 1, "history": []}),
    (engine.search, SEARCH),
    (engine.rank_moves, SEARCH),
    *[
        (e, {"position": ENDING, "count": 0, "history": []})
        for e in (endgames.probe, endgames.best_line, endgames.best_moves)
    ],
    (proof.prove_result, {**PROOF, "winner": BLACK, "plies": 1}),
    (proof.prove_gain, {**PROOF, "side": BLACK, "pieces": 1}),
]
WRONG = ["61", START.fen(), True, 2.5, Path("club.pdn"), [2.5], {"a": 1}, object()]


@pytest.mark.parametrize(("call", "right"), CALLS, ids=[call.__name__ for call, _ in CALLS])
def test_a_value_of_another_type_is_refused(call, right):
    for name, value in right.items():
        for wrong in WRONG:
            if type(wrong) is not type(value) or isinstance(wrong, list | dict):
                with pytest.raises(CheckersError):
                    call(**right | {name: wrong})
    call(**right)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pdn.read_games("club.pdn"), "a file's name"),
        (lambda: pdn.read_games("C:\\My games\\1907.PDN"), "a file's name"),
        (lambda: proof.prove_result(ENDING, BLACK, -1), "plies must be"),
        (lambda: proof.prove_result(None, BLACK), "expected a Position"),
        (lambda: START.crowns(Move((27, 31))), "illegal"),
    ],
)
def test_a_senseless_value_is_refused(call, cause):
    with pytest.raises(CheckersError, match=cause):
        call()
