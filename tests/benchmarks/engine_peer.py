"""py-draughts' engine, answering one line of JSON for each move. `engine_players.py` runs it."""

import json
import sys
import time
from types import SimpleNamespace

from draughts.boards import american, russian, standard
from draughts.engines import simple, turbo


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


# `TurboEngine` is the strongest that it has, by its own account, but plays only on the large board.
GAMES = {
    "american": (Board, Engine),
    "international": (standard.Board, turbo.TurboEngine),
    "russian": (russian.Board, Engine),
}


def main(game):
    simple.time = turbo.time = SimpleNamespace(
        time=time.process_time, perf_counter=time.process_time
    )
    (new_board, new_engine), known = GAMES[game], []
    for request in sys.stdin:
        fen, moves, seconds = json.loads(request)
        if not known or moves[: len(known)] != known:  # A new game: it keeps its table within one.
            board, known, engine = new_board.from_fen(fen), [], new_engine(60, seconds)
        for path, captures in moves[len(known) :]:
            board.push(next(move for move in board.legal_moves if is_same(move, path, captures)))
        known, engine.next_look, started = moves, 0, time.process_time()
        path = numbers(engine.get_best_move(board).square_list)
        print(json.dumps([path, engine.nodes, time.process_time() - started]), flush=True)


def numbers(squares):
    return [int(square) + 1 for square in squares]


def is_same(move, path, captures):
    """The two programs may write one capture by different routes."""
    ends = numbers([move.square_list[0], move.square_list[-1]])
    return ends == [path[0], path[-1]] and set(numbers(move.captured_list)) == set(captures)


if __name__ == "__main__":
    main(sys.argv[1])
