"""The rules and the engine beside their peers.

Each time is the CPU time of the first run in a new process, the best of interleaved runs.
"""

import random
import subprocess
import sys
from typing import NamedTuple

from engine_players import HERE, PEER, python_with

from checkers_rules import Position, perft
from checkers_rules.engine import BALLOTS, play_level

RUNS = 9
DEPTH = 7
SLOW_PEERS = {"pydraughts==0.6.7": 4, "clatsop==0.1.0": 5}  # With a depth that takes seconds.
OUR_SEARCH_DEPTH, PEER_SEARCH_DEPTH = 10, 6  # These take about as long as each other.


class Run(NamedTuple):
    seconds: float
    count: int


def run(python, *arguments):
    command = [python, HERE / "rules_runner.py", *map(str, arguments)]
    count, seconds = subprocess.check_output(command, text=True).split()
    return Run(float(seconds), int(count))


def best_runs(*jobs, runs=RUNS):
    rounds = [[run(*job) for job in jobs] for _ in range(runs)]
    return [min(each) for each in zip(*rounds, strict=True)]


def row(what, ours, reference, ratio, target):
    goal = (f"{target}x or more", ratio >= target) if target else ("", None)
    return what, ours, reference, f"{ratio:,.1f}x", *goal


def perft_row(way, depth, ours, peer, theirs, target=None):
    if not ours.count == theirs.count == perft(Position.start(), depth):
        raise RuntimeError(f"perft {depth} is {ours.count} for us but {theirs.count} for {peer}")
    our_time, their_time = (f"{1000 * each.seconds:,.0f} ms" for each in (ours, theirs))
    reference = f"{peer.replace('==', ' ')}: {their_time}"
    return row(f"Perft {depth} {way}", our_time, reference, theirs.seconds / ours.seconds, target)


def perft_rows():
    by_moves = "through legal_moves() and play()"
    api, bulk, theirs = best_runs(
        (sys.executable, "our_api", DEPTH),
        (sys.executable, "our_perft", DEPTH),
        (python_with(PEER), "py_draughts", DEPTH),
    )
    yield perft_row(by_moves, DEPTH, api, PEER, theirs, target=6)
    for peer, depth in SLOW_PEERS.items():
        their_job = python_with(peer), peer.split("==")[0], depth
        ours, slow = best_runs((sys.executable, "our_api", depth), their_job, runs=2)
        yield perft_row(by_moves, depth, ours, peer, slow)
    yield perft_row("by perft()", DEPTH, bulk, PEER, theirs, target=10)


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
    ours, theirs = best_runs(
        (sys.executable, "our_search", OUR_SEARCH_DEPTH, *fens),
        (python, "py_draughts_search", PEER_SEARCH_DEPTH, *fens),
    )
    visits = run(python, "py_draughts_visits", PEER_SEARCH_DEPTH, *fens).count
    for what, nodes, target in (
        ("Search nodes a second, each visit counted once", visits, 10),
        ("The same, with the peer's leaves counted twice, as it does", theirs.count, None),
    ):
        speed, their_speed = ours.count / ours.seconds, nodes / theirs.seconds
        reference = f"{PEER.replace('==', ' ')}: {their_speed:,.0f}"
        yield row(what, f"{speed:,.0f}", reference, speed / their_speed, target)


def rows():
    yield from perft_rows()
    yield from search_rows()
