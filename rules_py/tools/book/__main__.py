"""Compute the opening book: `make book`. It goes on from where it last stopped."""

import argparse
from collections.abc import Iterable
from multiprocessing.pool import Pool
from operator import methodcaller
from pathlib import Path
from statistics import mean

from checkers_rules import Position, Side
from checkers_rules.openings.book import BOOK
from checkers_rules.pdn import read_games

from .graph import Graph, Opinion
from .growing import Job, Search, next_jobs
from .seeds import roots, seeds
from .writing import write_book

GAMES = Path("docs/assets/games/tinsley.pdn")
ROUNDS = 5  # Between savings.
PLAYING = 0.5  # The share of the positions that are searched while quick games go on.


def run(pool: Pool, graph: Graph, jobs: Iterable[Job]) -> None:
    listed = list(dict.fromkeys(jobs))
    for job, found in zip(listed, pool.imap(methodcaller("work"), listed, 4), strict=True):
        job.record(graph, found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000, help="how many to search in all")
    parser.add_argument("--jobs", type=int, default=2, help="searches at a time")
    parser.add_argument("--work", type=Path, default=".cache/book.pickle", help="the work so far")
    parser.add_argument("--out", type=Path, default=BOOK, help="the folder to write to")
    options = parser.parse_args()
    graph = Graph.load(options.work) if options.work.exists() else Graph()
    Search(Position.start(), 1).work()  # Compiles the search once, for all the processes.
    with Pool(options.jobs) as pool:
        first = seeds(read_games(GAMES.read_bytes()))
        run(pool, graph, [each for each in first if not graph.node(each.position).nodes])
        graph.save(options.work)
        starts = [graph.node(position) for position in roots()]
        while (searched := sum(bool(each.nodes) for each in graph.values())) < options.positions:
            for _ in range(ROUNDS):
                run(pool, graph, next_jobs(starts, searched < PLAYING * options.positions))
            graph.save(options.work)
            hopes = (
                mean(opinion.hope(start, side) for start in starts for side in Side)
                for opinion in (Opinion(hopeful=True), Opinion(hopeful=False))
            )
            print(
                searched, "positions; hoped and checked:", *map("{:.1%}".format, hopes), flush=True
            )
    write_book(graph, options.out)


if __name__ == "__main__":
    main()
