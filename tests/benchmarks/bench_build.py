"""What the plugin adds to a build. Times are CPU seconds, unless a row says otherwise."""

import compileall
import gzip
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from archives import club_archive
from checkers_rules import Position
from checkers_rules.diagram import write_diagram
from checkers_rules.pdn import Record, write_games
from mkdocs_checkers.publish.pyodide import prepare
from paired import in_turns, settle
from serving import serving
from sites import MATERIAL, ROOT, fence, write_site

RUNS = 5
PREPARE = "from mkdocs_checkers.publish.pyodide import prepare; prepare()"
QUIZ_PEER = ROOT / ".cache/mkdocs-quiz"
PRUNED = MATERIAL | {"features": ["navigation.prune"]}
LINEAR = 1.25  # how much more a page may cost in a site of ten times the size, for noise
PROSE = "Count the pieces, then look for a *forced* capture before you choose a quiet move. " * 3


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def positions():
    """Positions from random games, never the same one twice."""
    chance, seen = random.Random(1), set()
    while True:
        position = Position.start()
        for ply in range(60):
            position = position.play(chance.choice(position.legal_moves()))
            if not position.legal_moves():
                break
            if ply >= 4 and chance.random() < 0.1 and position not in seen:
                seen.add(position)
                yield position


def our_quiz(questions):
    return fence(json.dumps(questions, indent=2), "quiz")


def peer_quiz(questions):
    return "".join(
        f"<quiz>\n{question['q']}\n"
        + "".join(
            f"- [{'x' if number == question['answer'] else ' '}] {choice}\n"
            for number, choice in enumerate(question["choices"])
        )
        + f"\n{question['explain']}\n</quiz>\n\n"
        for question in questions
    )


def drawn(position):
    return fence(write_diagram(position), "text")


def as_fen(position):
    return fence(position.fen())


def lessons(count, quiz=our_quiz, board=drawn):
    """Pages of five diagrams and three questions, in folders of ten within folders of 100."""
    pages, unseen = {"index.md": "# Home\n"}, positions()
    for page in range(count):
        text, questions = f"# Lesson {page}\n\n", []
        for number in range(1, 6):
            position = next(unseen)
            text += f"## Position {number}\n\n{PROSE}\n\n{board(position)}"
            moves = len(position.legal_moves())
            questions.append(
                {
                    "q": f"How many moves are there in position {number} of lesson {page}?",
                    "choices": [f"{moves + more} in all" for more in range(3)],
                    "answer": 0,
                    "explain": f"One of them is {position.legal_moves()[0]}.",
                }
            )
        pages[f"{page // 100}/{page // 10 % 10}/{page % 10}.md"] = text + quiz(questions[:3])
    return pages


def start_build(python, config, one_core=True):
    """Start a whole `mkdocs build`, in a new process and into an empty folder."""
    shutil.rmtree(config.with_name("site"), ignore_errors=True)
    command = [str(python), "-m", "mkdocs", "build", "--quiet", "--strict", "-f", str(config)]
    child = os.posix_spawn(python, command, os.environ | {"NO_MKDOCS_2_WARNING": "1"})
    if one_core and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(child, {max(os.sched_getaffinity(0))})
    return child


def cost_of(child):
    _, status, usage = os.wait4(child, 0)
    if status:
        raise RuntimeError("A build failed, for the reason above.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, peak / 1e6)


@contextmanager
def two_sites(pages, plugin, theme):
    with tempfile.TemporaryDirectory() as scratch:
        yield [
            write_site(Path(scratch, plugins[-1]), pages, plugins=plugins, theme=theme)
            for plugins in (["search", plugin], ["search"])
        ]


def compare(pages, runs, plugin="checkers", python=sys.executable, theme=MATERIAL):
    """The costs of a site with `plugin` and without, from the pair of builds of median ratio.

    A pair runs at the same time on one core, so that a busy machine slows both alike.
    """
    with two_sites(pages, plugin, theme) as configs:
        pairs = []
        for _ in range(runs):
            children = [start_build(python, config) for config in configs]
            pairs.append(list(map(cost_of, children)))
    return sorted(pairs, key=lambda pair: pair[0].seconds / pair[1].seconds)[runs // 2]


def clocked(config):
    """The seconds that a build takes by the wall clock."""
    shutil.rmtree(config.with_name("site"), ignore_errors=True)
    started = time.perf_counter()
    cost_of(start_build(sys.executable, config, one_core=False))
    return time.perf_counter() - started


def quiz_peer():
    """The Python of an environment that has mkdocs-quiz, and our versions of the rest."""
    python, mark = QUIZ_PEER / "bin/python", QUIZ_PEER / ".installed"
    if not mark.exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", QUIZ_PEER], check=True)
        install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
        packages = ["mkdocs-quiz==1.7.1", "mkdocs-material"]
        subprocess.run([python, "-m", "pip", *install, *packages], cwd=ROOT, check=True)
        mark.touch()
    return python


def time_row(what, ours, plain, verdict=None):
    verdict = verdict or (f"{ours / plain:.2f}x", "", None)
    return what, f"{ours:.2f} s", f"{plain:.2f} s without it", *verdict


def build_rows():
    with two_sites(lessons(200, board=as_fen), "checkers", MATERIAL) as configs:
        pairs = in_turns(*(partial(clocked, config) for config in configs))
        yield time_row(
            "Build of 200 pages with 1,000 FENs, wall clock", *settle(pairs, 1.2, cap=64)
        )
    ours, plain = compare(lessons(200), RUNS)
    yield time_row("The same with drawn diagrams, CPU time", ours.seconds, plain.seconds)
    peer, plain = compare(lessons(200, peer_quiz), RUNS, "mkdocs_quiz", quiz_peer())
    yield time_row("  mkdocs-quiz, for the quizzes alone", peer.seconds, plain.seconds)


def growth_rows():
    # Unpruned, every page lists every other, and the theme's own cost grows as the square.
    shares = []
    for count, runs in ((200, RUNS), (2000, 1)):
        ours, plain = compare(lessons(count), runs, theme=PRUNED)
        yield time_row(f"Build of {count:,} pages, menu pruned", ours.seconds, plain.seconds)
        shares.append([1000 * (a - b) / count for a, b in zip(ours, plain, strict=True)])
    for what, unit, few, many in zip(("time", "peak memory"), ("ms", "kB"), *shares, strict=True):
        yield (
            f"Our {what} for each of 2,000 pages",
            f"{many:.1f} {unit}",
            f"{few:.1f} {unit} at 200",
            f"{many / few:.2f}x",
            f"linear: {LINEAR}x at most",
            many <= LINEAR * few,
        )


def archive(games):
    """Random games of 60 plies or fewer, as PDN."""
    chance, records = random.Random(1), []
    for number in range(games):
        position, moves = Position.start(), []
        while len(moves) < 60 and (legal := position.legal_moves()):
            moves.append(chance.choice(legal))
            position = position.play(moves[-1])
        records.append(Record.from_moves(Position.start(), moves, {"Event": f"Game {number}"}))
    return write_games(records)


def retold_game(plies):
    """A long game of kings, and then each of its moves in the prose."""
    moves = list(islice(cycle(["1-5", "32-28", "5-1", "28-32"]), plies))
    prose = "".join(f"Then `{move}`.\n\n" for move in moves)
    return fence(f'[FEN "B:WK32:BK1"]\n{" ".join(moves)}', "pdn") + prose


def added_seconds(pages):
    ours, plain = compare(pages, 1)
    return ours.seconds - plain.seconds


def reading_rows():
    games = archive(7000)
    many, one = (
        added_seconds(
            {
                "index.md": "".join(
                    fence(f"file: a.pdn\ngame: {n + 1}", "pdn") for n in range(count)
                ),
                "a.pdn": games,
            }
        )
        for count in (100, 1)
    )
    what = f"100 fences on one PDN file of {len(games) / 1e6:.1f} MB"
    ratio = many / one
    yield (
        what,
        f"{many:.1f} s",
        f"{one:.1f} s for one",
        f"{ratio:.2f}x",
        "1.5x at most",
        ratio <= 1.5,
    )
    long, short = (1000 * added_seconds(retold_game(plies)) / plies for plies in (20_000, 2000))
    yield (
        "Each ply of 20,000, with its move in the prose",
        f"{long:.2f} ms",
        f"{short:.2f} ms at 2,000",
        f"{long / short:.2f}x",
        f"linear: {LINEAR}x at most",
        long <= LINEAR * short,
    )


def library_costs(count):
    """The seconds that a first build and the next one add, the megabytes, and the page's kB."""
    pages = {"index.md": fence("file: a.pdn", "checkers-games"), "a.pdn": club_archive(count)}
    # The cache would otherwise know the archive from the last run.
    pages["a.pdn"] += f"% {time.time()}\n"
    with two_sites(pages, "checkers", MATERIAL) as (ours, plain):
        first, again, base = (
            cost_of(start_build(sys.executable, config)).seconds for config in (ours, ours, plain)
        )
        files = ours.with_name("site").glob("assets/checkers/data/*/*")
        size = len(pages["a.pdn"]) + sum(path.stat().st_size for path in files)
        weight = page_weight(ours.with_name("site"))
    return first - base, again - base, size / 1e6, weight / 1e3


def page_weight(site):
    """The gzipped bytes of the front page and of all that it names, and the search index."""
    html = (site / "index.html").read_text(encoding="utf-8")
    names = set(re.findall(r'"((?:\./)?assets/[^"]+\.(?:css|js|png))"', html))
    names |= {"index.html", "search/search_index.json"}
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def library_rows():
    for what, small, large, unit, most in zip(
        ("first build", "unchanged", "size with its archive", "page before a touch"),
        library_costs(2200),
        library_costs(22_000),
        ("s", "s", "MB", "kB"),
        (30, 1, 40, 300),
        strict=True,
    ):
        yield (
            f"A library of 22,000 games, {what}",
            f"{large:.1f} {unit}",
            f"{small:.1f} {unit} at 2,200",
            "",
            f"{most} {unit} at most",
            large <= most,
        )


def rebuild_rows():
    with tempfile.TemporaryDirectory() as scratch:
        servers = [
            subprocess.Popen(
                [sys.executable, Path(__file__).with_name("rebuilder.py"), folder, *flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            for folder, *flags in ([Path(scratch, "ours")], [Path(scratch, "plain"), "--plain"])
        ]

        def rebuild(server):
            print(file=server.stdin, flush=True)
            return float(server.stdout.readline())

        pairs = in_turns(*(partial(rebuild, server) for server in servers))
        next(pairs)  # The first build is no rebuild.
        comparison = settle(pairs, 1.5, cap=32)
        for server in servers:
            server.communicate()
    yield time_row("Rebuild of this site after an edit", *comparison)


def seconds_from_cold(run):
    """The CPU time of the processes that `run` starts, with only the runtime in their cache."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch.dict(os.environ, MKDOCS_CHECKERS_CACHE=scratch, NO_MKDOCS_2_WARNING="1"),
    ):
        subprocess.run([sys.executable, "-c", PREPARE], check=True)
        before = os.times()
        run(Path(scratch))
        after = os.times()
    return after.children_user + after.children_system - sum(before[2:4])


def first_rows():
    def build(config, scratch, *options):
        command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "-f", config, *options]
        subprocess.run([*command, "-d", scratch / "site"], check=True)

    def first_page(_):
        with serving(ROOT / "mkdocs.yml") as server:
            assert "<checkers-board" in server.page()

    def plain(scratch):
        shutil.copytree(ROOT / "docs", scratch / "docs", ignore=shutil.ignore_patterns("*.es.*"))
        config = scratch / "mkdocs.yml"
        config.write_text(f"INHERIT: {ROOT / 'mkdocs.yml'}\nplugins: []\nhooks: []")
        build(config, scratch)

    ours, base = map(seconds_from_cold, (first_page, plain))
    verdict = f"{ours / base:.1f}x", "8x at most", ours <= 8 * base
    yield time_row("First page of this site under mkdocs serve", ours, base, verdict)
    whole = seconds_from_cold(lambda scratch: build(ROOT / "mkdocs.yml", scratch, "--strict"))
    yield "First build of this site", f"{whole:.0f} s", "", "", "90 s at most", whole <= 90


def rows():
    prepare()  # Pyodide is fetched and compiled once for a machine, not for each build.
    for package in ("plugins", "rules_py"):  # as pip has done for MkDocs
        compileall.compile_dir(ROOT / package, quiet=1)
    yield from build_rows()
    yield from growth_rows()
    yield from reading_rows()
    yield from library_rows()
    yield from rebuild_rows()
    yield from first_rows()
