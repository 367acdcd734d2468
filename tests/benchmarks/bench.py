"""Print each figure beside its reference and target. Exits with 1 if a target is missed.

    python tests/benchmarks/bench.py [rules] [variants] [moves] [browser] [storage] [editor] [build]

Each `bench_NAME.py` has a `rows()` that yields (what, ours, reference, ratio, target, met): five
strings, then whether the target is met, or None for a row that has no target.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

MODULES = ("rules", "variants", "moves", "browser", "storage", "editor", "build")
HEADINGS = ("What", "Ours", "Reference", "Ratio", "Target", "Met")
VERDICTS = {True: "yes", False: "NO", None: ""}


def table(rows):
    lines = [HEADINGS, *((*texts, VERDICTS[met]) for *texts, met in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def measure(name):
    sys.path.append(str(Path(__file__).parents[1] / "support"))
    rows = []
    for row in import_module(f"bench_{name}").rows():
        print(*filter(None, row[:4]), sep=" | ", file=sys.stderr)
        rows.append(row)
    return rows


def main(names):
    if unknown := [name for name in names if name not in MODULES]:
        return f"There is no benchmark {unknown[0]!r}: choose from {', '.join(MODULES)}."
    # A process for each part, because a build's peak memory starts at that of its parent.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        rows = [row for name in names or MODULES for row in pool.submit(measure, name).result()]
    print(table(rows))
    return int(any(met is False for *_, met in rows))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
