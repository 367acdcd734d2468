"""The rules and the engine beside their peers.

Each time is the CPU time of the first run in a new process.
"""

import os
import random
import subprocess
import sys
from functools import partial

from engine_players import HERE, PEER, python_with

from checkers_rules import Position, perft
from checkers_rules.engine import BALLOTS, play_level
from paired import in_turns, settle

DEPTH = 7
SLOW_PEERS = {"pydraughts==0.6.7": 4, "clatsop==0.1.0": 5}  # With a depth that takes seconds.
OUR_SEARCH_DEPTH, PEER_SEARCH_DEPTH = 10, 6  # These take about as long as each other.


def run(python, *arguments, **environment):
    """What a job counted, and the seconds that it took."""
    command = [python, HERE / "rules_runner.py", *map(str, arguments)]
    printed = subprocess.check_output(command, text=True, env=os.environ | environment)
    count, seconds = printed.split()
    return int(count), float(seconds)


def time_perft(python, job, depth):
    count, seconds = run(python, job, depth)
    if count != perft(Position.start(), depth):
        raise RuntimeError(f"{job} has a different perft {depth}: {count}")
    return 1000 * seconds


def perft_row(way, depth, peer, ours, theirs, verdict):
    reference = f"{peer.replace('==', ' ')}: {theirs:,.0f} ms"
    return f"Perft {depth} {way}", f"{ours:,.0f} ms", reference, *verdict


def perft_rows():
    by_moves = "through legal_moves() and play()"
    theirs = partial(time_perft, python_with(PEER), "py_draughts", DEPTH)
    for way, job, target in ((by_moves, "our_api", 6), ("by perft()", "our_perft", 10)):
        pairs = in_turns(partial(time_perft, sys.executable, job, DEPTH), theirs)
        yield perft_row(way, DEPTH, PEER, *settle(pairs, target, cap=64, faster=True))
    for peer, depth in SLOW_PEERS.items():
        ours = time_perft(sys.executable, "our_api", depth)
        slow = time_perft(python_with(peer), peer.split("==")[0], depth)
        verdict = f"{slow / ours:,.0f}x faster", "", None
        yield perft_row(by_moves, depth, peer, ours, slow, verdict)


def game_positions():
    """Every 15th position of four quick games from ballots, unless its move is forced."""
    for ballot in random.Random(1).sample(BALLOTS, 4):
        position = Position.start()
        for move in ballot:
            position = position.play(move)
        for ply in range(61):
            if not (moves := position.legal_moves()):
                break
            if ply % 15 == 0 and len(moves) > 1:
                yield position
            *_, chosen = filter(None, play_level(position, 3, seed=1))
            position = position.play(chosen.move)


def search_rows():
    fens, python = [position.fen() for position in game_positions()], python_with(PEER)
    visits, _ = run(python, "py_draughts_visits", PEER_SEARCH_DEPTH, *fens)

    def our_node():
        nodes, seconds = run(sys.executable, "our_search", OUR_SEARCH_DEPTH, *fens)
        return seconds / nodes

    def their_node():
        return run(python, "py_draughts_search", PEER_SEARCH_DEPTH, *fens)[1] / visits

    ours, theirs, verdict = settle(in_turns(our_node, their_node), 10, cap=64, faster=True)
    what, peer = "Search nodes a second, each visit counted once", PEER.replace("==", " ")
    yield what, f"{1 / ours:,.0f}", f"{peer}: {1 / theirs:,.0f}", *verdict
    counted, _ = run(python, "py_draughts_search", PEER_SEARCH_DEPTH, *fens)
    theirs *= visits / counted
    what, ratio = "The same, with the peer's leaves counted twice, as it does", theirs / ours
    yield what, f"{1 / ours:,.0f}", f"{peer}: {1 / theirs:,.0f}", f"{ratio:.2f}x faster", "", None


def rows():
    yield from perft_rows()
    yield from search_rows()
