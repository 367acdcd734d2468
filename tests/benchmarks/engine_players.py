"""The players of `match_engine.py`.

A player is called with a `Game` and returns its move. Timed players count processor time, not
the clock's, so a busy machine favours neither.
"""

import json
import os
import subprocess
import sys
import weakref
from pathlib import Path
from time import process_time

from checkers_rules.engine import play_level, search

HERE = Path(__file__).parent
PEER = "py-draughts==1.10.1"
RELEASE = "ad49daf"


def python_with(peer):
    """The Python of a peer's own environment, made if missing. Two peers import as `draughts`."""
    home = HERE.parents[1] / ".cache" / peer.replace("==", "-")
    python, mark = home / "bin/python", home / ".installed"
    if not mark.exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", home], check=True)
        install = ["install", "--quiet", "--disable-pip-version-check", peer]
        subprocess.run([python, "-m", "pip", *install], check=True)
        mark.touch()
    return python


def engine(game):
    return search(game.position, history=game.positions[:-1])


def engine_without_tables(game):
    return search(game.position, history=game.positions[:-1], tables=False)


class Timed:
    """A search, stopped after so many seconds."""

    def __init__(self, think, seconds):
        self.think, self.seconds = think, seconds
        self.nodes = self.spent = self.moves = 0

    def __call__(self, game):
        started, best, counted = process_time(), None, 0
        for analysis in self.think(game):
            if analysis:
                best, counted = analysis, process_time() - started
            if best and process_time() - started >= self.seconds:
                break
        self.nodes += best.nodes * (process_time() - started) / counted
        self.spent += process_time() - started
        self.moves += 1
        return best.move


class Level:
    """A level, just as a reader meets it."""

    def __init__(self, level):
        self.level = level
        self.nodes = self.spent = self.moves = 0

    def __call__(self, game):
        started, history = process_time(), game.positions[:-1]
        answers = play_level(game.position, self.level, history=history, seed=self.moves)
        *_, best = filter(None, answers)
        self.nodes += best.nodes
        self.spent += process_time() - started
        self.moves += 1
        return best.move


class Peer:
    """Another engine, in a process of its own."""

    def __init__(self, seconds, command, **environment):
        self.seconds = seconds
        self.nodes = self.spent = self.moves = 0
        self.process = subprocess.Popen(  # It ends when its input closes.
            command,
            env=os.environ | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        weakref.finalize(self, self.process.communicate)

    def __call__(self, game):
        moves = [(move.path, move.captures) for move in game.moves]
        request = [game.start.key().removesuffix(game.start.variant.tag), moves, self.seconds]
        print(json.dumps(request), file=self.process.stdin, flush=True)
        path, nodes, spent = json.loads(self.process.stdout.readline())
        self.nodes += nodes
        self.spent += spent
        self.moves += 1
        (move,) = game.position.moves_through(path)
        return move


def py_draughts(seconds, variant):
    return Peer(seconds, [python_with(PEER), HERE / "engine_peer.py", variant.name])


def rules_at(commit):
    """A folder with the rules of an earlier commit, taken from the repository's history."""
    root = HERE.parents[1]
    archive = root / ".cache" / f"rules-{commit}"
    if not archive.exists():
        archive.mkdir(parents=True)
        files = subprocess.check_output(["git", "archive", f"{commit}:rules_py"], cwd=root)
        subprocess.run(["tar", "-xC", archive], input=files, check=True)
    return str(archive)


def released(seconds, *level):
    """The engine of `RELEASE`, or one of its levels."""
    command = [sys.executable, HERE / "engine_release.py", *level]
    return Peer(seconds, command, PYTHONPATH=rules_at(RELEASE))
