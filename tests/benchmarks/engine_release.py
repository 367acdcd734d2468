"""A released engine, answering one line of JSON for each move. `engine_players.py` runs it."""

import json
import sys

from engine_players import Level, Timed, engine

from checkers_rules import Game, Move, Position

player = Level(int(sys.argv[1])) if sys.argv[1:] else Timed(engine, 0)
for request in sys.stdin:
    fen, moves, player.seconds = json.loads(request)
    game = Game(Position.from_fen(fen))
    for path, _ in moves:
        game.play(Move(path))
    player.nodes = player.spent = 0
    print(json.dumps([player(game).path, player.nodes, player.spent]), flush=True)
