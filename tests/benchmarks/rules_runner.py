"""One measurement for `bench_rules.py`: `python rules_runner.py JOB DEPTH [GAME | FEN...]`.

It prints a count and the CPU seconds of the first run in this process. Each job imports its own
library, as each has its own environment, and returns the work to be timed. Each has its own
loop too, so that no library pays for an adapter.
"""

import sys
from time import process_time


def our_api(depth, *game):
    from checkers_rules import Position

    def count(position, depth):
        moves = position.legal_moves()
        if depth == 1:
            return len(moves)
        total = 0
        for move in moves:
            total += count(position.play(move), depth - 1)
        return total

    return lambda: count(Position.start(*game), depth)


def our_perft(depth):
    from checkers_rules import Position, perft

    return lambda: perft(Position.start(), depth)


def our_search(depth, *fens):
    from checkers_rules import Position
    from checkers_rules.engine import search

    def nodes(position):
        *_, last = filter(None, search(position, depth=depth))
        return last.nodes

    positions = [Position.from_fen(fen) for fen in fens]
    return lambda: sum(map(nodes, positions))


def py_draughts(depth, game="american"):
    from engine_peer import GAMES

    board = GAMES[game][0]()

    def count(depth):
        moves = board.legal_moves
        if depth == 1:
            return len(moves)
        total = 0
        for move in moves:
            board.push(move)
            total += count(depth - 1)
            board.pop()
        return total

    return lambda: count(depth)


def py_draughts_search(depth, *fens):
    from draughts import SimpleEngine
    from engine_peer import Board

    def nodes(engine, board):
        engine.get_best_move(board)
        return engine.nodes

    searches = [(SimpleEngine(depth), Board.from_fen(fen)) for fen in fens]
    return lambda: sum(nodes(*search) for search in searches)


def py_draughts_visits(depth, *fens):
    """The same searches, counting each visit once, as we do. Its time is not used.

    The peer counts a position at the horizon twice: in `negamax`, then in `quiescence_search`.
    """
    from draughts import SimpleEngine

    quiescence_search = SimpleEngine.quiescence_search

    def counted_once(engine, board, alpha, beta, key, beyond_horizon=0):
        engine.nodes -= not beyond_horizon
        return quiescence_search(engine, board, alpha, beta, key, beyond_horizon)

    SimpleEngine.quiescence_search = counted_once
    return py_draughts_search(depth, *fens)


def pydraughts(depth):
    from draughts import Board

    board = Board("english")

    def count(depth):
        moves = board.legal_moves()
        if depth == 1:
            return len(moves)
        total = 0
        for move in moves:
            board.push(move)
            total += count(depth - 1)
            board.pop()
        return total

    return lambda: count(depth)


def clatsop(depth):
    from clatsop import Ruleset, Turn

    rules = Ruleset.american()

    def count(turn, depth):
        turns = rules.successors(turn)
        return len(turns) if depth == 1 else sum(count(each, depth - 1) for each in turns)

    return lambda: count(Turn.initial(), depth)


if __name__ == "__main__":
    job, depth, *fens = sys.argv[1:]
    work = globals()[job](int(depth), *fens)
    started = process_time()
    print(work(), process_time() - started)
