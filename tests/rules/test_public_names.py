"""The Python names that the manual shows, with the arguments that it passes by name."""

import inspect
import re
from functools import reduce
from importlib import import_module

import pytest

from sites import ROOT

PAGES = [ROOT / f"docs/manual/{name}.md" for name in ("python", "pdn", "engine", "endgames")]
PUBLIC = {
    "checkers_rules": """
        AmbiguousMoveError CheckersError FenError GameError IllegalMoveError MalformedMoveError
        PositionError perft Side.BLACK Side.WHITE Side.opponent Piece.side Piece.king Reason
        Move.path Move.captures Move.origin Move.destination
        Position.start Position.from_fen Position.from_pieces Position.fen Position.turn
        Position.pieces Position.piece_at Position.with_turn Position.legal_moves
        Position.parse_move Position.play Position.crowns Position.short_notation
        Game.start Game.position Game.positions Game.moves Game.count Game.outcome Game.undo
        Game.play Game.resign Game.forfeit Game.agree_draw Game.claimable_draw Game.claim_draw""",
    "checkers_rules.squares": """
        SQUARES KING_ROW MAIN_ROAD DOUBLE_CORNERS coordinates square_at steps""",
    "checkers_rules.diagram": "Glossary captions_in read_diagram stated_turn write_diagram",
    "checkers_rules.pdn": "read_games write_games",
    "checkers_rules.reading": "read",
    "checkers_rules.engine": """
        BALLOTS DECK best_move(seconds) play_level rank_moves
        search(history,nodes,depth,repeats)""",
    "checkers_rules.endgames": """
        Probe.result Probe.plies probe(count,history) best_line(count,history)
        best_moves(count,history)""",
    "checkers_rules.proof": "prove_result prove_gain(depth)",
}


@pytest.mark.parametrize("module", PUBLIC)
def test_a_public_name_is_in_the_manual_and_in_the_package(module):
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    shown = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", manual))))
    for entry in PUBLIC[module].split():
        assert set(re.findall(r"\w+", entry)) <= shown, entry
        name, _, arguments = entry.removesuffix(")").partition("(")
        found = reduce(getattr, name.split("."), import_module(module))
        if arguments:
            assert set(arguments.split(",")) <= set(inspect.signature(found).parameters), name
