"""py-draughts' engine, answering one line of JSON for each move. `engine_players.py` runs it."""

import json
import sys
import time
from types import SimpleNamespace

from draughts.boards import american
from draughts.engines import simple


class Board(american.Board):
    """Its American board leaves captures optional, and draws after 20 quiet moves each."""

    @property
    def legal_moves(self):
        return self._legal_moves_from_core(
            american._CORE, max_capture=False, captures_optional=False
        )

    @property
    def is_draw(self):
        return self.halfmove_clock >= 80 or self.is_threefold_repetition


class Engine(simple.SimpleEngine):
    """It reads the clock only every 2,048 nodes, which would double a short move's time."""

    def negamax(self, *arguments):
        if self.nodes >= self.next_look:
            self.next_look = self.nodes + 32
            self.stop_search = time.process_time() - self.start_time > self.time_limit
        return super().negamax(*arguments)


def main():
    simple.time = SimpleNamespace(time=time.process_time)
    known = []
    for request in sys.stdin:
        fen, paths, seconds = json.loads(request)
        if not known or paths[: len(known)] != known:  # A new game: it keeps its table within one.
            board, known, engine = Board.from_fen(fen), [], Engine(60, seconds)
        for path in paths[len(known) :]:
            board.push(next(move for move in board.legal_moves if path_of(move) == path))
        known, engine.next_look, started = paths, 0, time.process_time()
        move = engine.get_best_move(board)
        print(json.dumps([path_of(move), engine.nodes, time.process_time() - started]), flush=True)


def path_of(move):
    return [int(square) + 1 for square in move.square_list]


if __name__ == "__main__":
    main()
