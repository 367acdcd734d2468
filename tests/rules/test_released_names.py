"""The public Python names, with the arguments that programs may pass by name."""

import inspect
from functools import reduce
from importlib import import_module

import pytest

RELEASED = {
    "checkers_rules": """
        AmbiguousMoveError CheckersError FenError GameError IllegalMoveError MalformedMoveError
        PositionError perft(position,depth) Side.BLACK Side.WHITE Side.opponent Piece(side,king)
        Move(path) Move.path Move.captures Move.origin Move.destination
        Position.start() Position.from_fen(fen) Position.from_pieces(pieces,turn) Position.fen
        Position.turn Position.pieces Position.piece_at(self,square) Position.with_turn(self,side)
        Position.legal_moves Position.parse_move(self,text) Position.play(self,move)
        Position.crowns(self,move) Position.short_notation(self,move)
        Game(start) Game.start Game.position Game.positions Game.moves Game.outcome Game.undo
        Game.play(self,move) Game.resign(self,side) Game.forfeit(self,side) Game.agree_draw
        Game.claimable_draw(self,move) Game.claim_draw(self,move)
        Outcome(winner,reason) Outcome.result Reason.NO_PIECES Reason.BLOCKED Reason.RESIGNATION
        Reason.FORFEIT Reason.AGREEMENT Reason.REPETITION Reason.FORTY_MOVES""",
    "checkers_rules.squares": """
        SQUARES KING_ROW MAIN_ROAD DOUBLE_CORNERS coordinates(square) square_at(row,column)
        steps(square,side)""",
    "checkers_rules.diagram": """
        Diagram(position,caption,turn,top) DiagramError(cause,line) write_diagram(position,top)
        read_diagram(text,expected,letters,top,captions) check_captions(position,captions)
        read_letters(text) stated_turn(text)""",
    "checkers_rules.pdn": """
        read_games(data) read_move_list(text,start) write_game(record) write_games(records)
        PdnError(line,move,reason) PdnError.cause Node(move,position) Node.children Node.comment
        Node.intro Node.annotation Node.nags Record(start,tags) Record.from_moves(start,moves,tags)
        Record.mainline Record.errors Record.line Record.result Record.root""",
    "checkers_rules.engine": """
        BALLOTS LEVELS Level(name,description) Analysis(move,score,line,depth,nodes,result,plies)
        best_move(position,seconds,history,nodes) play_level(position,level,history,seed)
        search(position,history,seconds,nodes,depth,tables)
        rank_moves(position,history,seconds,nodes,depth,tables)""",
    "checkers_rules.endgames": """
        MOST_PIECES TABLES MissingTable Probe(result,plies) probe(position) probe_boards(boards)
        best_line(position) best_moves(position) use_folder(path)""",
    "checkers_rules.proof": """
        DEPTH MOST_DEPTH NODES Proof(verdict,reason,line,out_of_nodes)
        prove_result(position,winner,plies,depth,nodes)
        prove_gain(position,side,pieces,depth,nodes)""",
    "checkers_rules.exercise": """
        Exercise(start,goal,depth) Exercise.check Exercise.solution Exercise.right_moves
        Exercise.judge Goal(kind,length,pieces,moves) Verdict(right,solved,line,say)
        read_goal(text)""",
}


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_keep_their_arguments(module):
    for entry in RELEASED[module].split():
        name, _, arguments = entry.removesuffix(")").partition("(")
        found = reduce(getattr, name.split("."), import_module(module))
        if arguments:
            wanted = arguments.split(",")
            assert list(inspect.signature(found).parameters)[: len(wanted)] == wanted, name
