"""The six other games beside published counts and two peers, and what they cost American."""

import sys
from functools import partial

from bench_rules import OUR_SEARCH_DEPTH, game_positions, run
from engine_players import PEER, python_with, rules_at
from match_engine import match, options_of

from checkers_rules import Position, perft
from paired import in_turns, settle
from vectors import PUBLISHED_COUNTS, after_pydraughts_moves, random_position

NAMED = PEER.replace("==", " ")
POSITIONS = 200
CONTESTS = {"international": (6, "TurboEngine"), "russian": (7, "SimpleEngine")}
"""A depth of perft that takes the peer under a second, and its strongest engine for the game."""
GAMES, SECONDS, TARGET = 100, 0.02, 0.65
AMERICAN_ONLY = "4b4c88b"
"""The last commit that played only American checkers."""


def count_rows():
    for game, published in PUBLISHED_COUNTS.items():
        counts = [perft(Position.start(game), plies + 1) for plies in range(len(published))]
        what = f"Move counts at 1 to {len(published)} plies, {game}"
        yield what, f"{counts[-1]:,}", f"{published[-1]:,}", "", "all equal", counts == published


def agreement_rows():
    for game in "international", "russian", "brazilian", "italian":
        positions = (random_position(seed, game) for seed in range(POSITIONS))
        same = sum({*map(p.play, p.legal_moves())} == after_pydraughts_moves(p) for p in positions)
        what = f"Random positions with the same legal moves, {game}"
        yield what, str(same), f"pydraughts 0.6.7: {POSITIONS}", "", "all", same == POSITIONS


def time_perft(python, job, depth, game):
    count, seconds = run(python, job, depth, game)
    # The peer keeps apart a few routes that have the same ends and victims.
    if not 0 <= count - (published := PUBLISHED_COUNTS[game][depth - 1]) < published / 10_000:
        raise RuntimeError(f"{job} has a different perft {depth} in {game}: {count}")
    return 1000 * seconds


def perft_rows():
    for game, (depth, _) in CONTESTS.items():
        ours = partial(time_perft, sys.executable, "our_api", depth, game)
        theirs = partial(time_perft, python_with(PEER), "py_draughts", depth, game)
        our_time, their_time, verdict = settle(in_turns(ours, theirs), 2, cap=32, faster=True)
        what = f"Perft {depth} through legal_moves() and play(), {game}"
        yield what, f"{our_time:,.0f} ms", f"{NAMED}: {their_time:,.0f} ms", *verdict


def american_rows():
    def milliseconds(arguments, **environment):
        return 1000 * run(sys.executable, *arguments, **environment)[1]

    fens = [position.fen() for position in game_positions()]
    for what, *arguments in (
        ("perft 8 through legal_moves() and play()", "our_api", 8),
        ("perft 8 by perft()", "our_perft", 8),
        (f"searches to {OUR_SEARCH_DEPTH} plies", "our_search", OUR_SEARCH_DEPTH, *fens),
    ):
        now = partial(milliseconds, arguments)
        then = partial(now, PYTHONPATH=rules_at(AMERICAN_ONLY))
        ours, before, verdict = settle(in_turns(now, then), 1.05, cap=16)
        yield f"American {what}", f"{ours:,.0f} ms", f"With one game: {before:,.0f} ms", *verdict


def match_rows():
    for game, (_, engine) in CONTESTS.items():
        terms = f"engine py-draughts --variant {game} --games {GAMES} --seconds {SECONDS}"
        result = match(options_of(terms.split()))
        ours, theirs = (f"{1000 * seconds:.1f} ms a move" for seconds, _ in result.work)
        verdict = str(result), f"{TARGET:.0%} or more", result.score >= TARGET
        yield f"{GAMES} games at equal time, {game}", ours, f"{NAMED} {engine}: {theirs}", *verdict


def rows():
    for part in count_rows, agreement_rows, perft_rows, american_rows, match_rows:
        yield from part()
