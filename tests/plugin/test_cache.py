"""Slow work is remembered and shared among the cores, and a bad cache costs only time."""

import logging
import os
import subprocess
import sys
from math import isqrt
from threading import Event

import pytest
from mkdocs.exceptions import Abort

from folders import write_files
from mkdocs_checkers import cache, progress, version
from mkdocs_checkers.hosts import proving
from mkdocs_checkers.hosts.workers import spread
from sites import build_site, fence

worked = []


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("MKDOCS_CHECKERS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/store"


def restart():
    """Leave the cache as a process that ends does."""
    while cache._stores:
        cache._stores.popitem()[1].close()


def root(number):
    worked.append(number)
    return f"root {isqrt(number)}"


def build(*numbers):
    """The numbers that a new process has to work out, when it is asked for their roots."""
    worked.clear()
    answers = proving.CachingProver().each(root, [(number,) for number in numbers])
    assert answers == [f"root {isqrt(number)}" for number in numbers]
    restart()
    return worked


def test_answers_are_kept_for_one_version(monkeypatch):
    assert build(4, 5, 4, 5) == [4, 5]
    assert build(4, 5, 6) == [6]
    monkeypatch.setattr(proving, "_name", lambda work: "next")
    assert build(4) == [4]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[:5000],
        lambda data: data[::-1],
        lambda data: data.replace(b"root 2", b"root 3"),
    ],
)
def test_a_damaged_answer_is_made_again(store, damage):
    build(4)
    (store / "cache.db").write_bytes(damage((store / "cache.db").read_bytes()))
    assert build(4) == [4]
    assert build(4) == []


def test_no_flipped_bit_changes_what_is_kept(store):
    value = {"list": b"abc" * 20_000}
    for place in range(0, 60_000, 2999):
        cache.keep("library", value)
        [path] = store.rglob("*.val")
        damaged = bytearray(path.read_bytes())
        damaged[place] ^= 1 << place % 8
        path.write_bytes(damaged)
        assert cache.remembered("library", lambda: value) == value == cache.kept("library")


def test_a_cache_that_cannot_be_made_is_done_without(store):
    store.parent.write_text("a file, not a folder")
    assert build(4, 4) == [4]
    assert build(4) == [4]


def test_a_cache_that_cannot_be_written_is_still_read(store, monkeypatch):
    def refusing(act):  # Permissions would not stop root.
        def refuse(folder, **options):
            if folder == store:
                raise PermissionError
            return act(folder, **options)

        return refuse

    build(4)
    monkeypatch.setattr(cache, "Cache", refusing(cache.Cache))
    monkeypatch.setattr(cache.shutil, "rmtree", refusing(cache.shutil.rmtree))
    assert build(4, 9) == [9]
    assert build(4, 9) == [9]


def test_a_full_cache_drops_what_has_gone_unused_for_longest(store, monkeypatch):
    monkeypatch.setattr(cache, "SIZE_LIMIT", 2_000_000)
    for number in range(60):
        cache.keep(f"entry {number}", bytes(100_000))
        assert cache.kept("entry 0")
    assert cache.kept("entry 1") is None
    assert sum(path.stat().st_size for path in store.rglob("*.val")) < 2_000_000


@pytest.mark.parametrize(
    ("name", "text", "same"),
    [
        ("deep/far.py", '"""Words."""\n\n# More words.\nDEPTH = (3)\n"""And more."""', True),
        ("unused.py", "DEPTH = 4", True),
        ("deep/far.py", "DEPTH = 4", False),
        ("near.py", "from .deep.far import DEPTH as OTHER", False),
    ],
)
def test_a_version_follows_imports_and_ignores_words(tmp_path, name, text, same):
    code = {
        "work.py": "def work():\n    from . import near",
        "near.py": "from .deep.far import DEPTH",
        "deep/far.py": "from ..work import work\nDEPTH = 3",
    }
    edited = code | {name: "from ..work import work\n" * ("far" in name) + text}
    before, after = (
        version.version_of(write_files(tmp_path / folder, files) / "work.py")
        for folder, files in (("before", code), ("after", edited))
    )
    assert (before == after) == same


def test_workers_answer_in_order_and_run_nothing_of_the_authors(tmp_path):
    script = """
import os, statistics
from mkdocs_checkers.hosts.proving import CachingProver
print("started")
questions = [((number, number + 2),) for number in range(300)]
assert CachingProver().each(statistics.mean, questions) == list(range(1, 301))
assert "PYTHONSAFEPATH" not in os.environ
"""
    write_files(tmp_path, {"bin/host.py": script, "random.py": "raise SystemExit('shadowed')"})
    done = subprocess.run([sys.executable, "bin/host.py"], cwd=tmp_path, capture_output=True)
    assert (done.stdout, done.stderr) == (b"started\n", b"")


def test_a_worker_that_dies_stops_the_build_with_a_plain_error(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(proving, "starmap", lambda *_: spread(os._exit, [(1,)], 1))
    with pytest.raises(Abort):  # which MkDocs shows without a traceback
        build_site(tmp_path, fence("B:WK1:BK32\nresult: draw"))
    assert "page 'index.md'" in caplog.messages[0]
    assert "a worker process ended" in caplog.messages[1]
    assert [*spread(abs, [(-1,)], 1)] == [1]


def test_a_slow_step_shows_its_count(monkeypatch, caplog):
    said, shown = [], Event()
    monkeypatch.setattr(progress, "PATIENCE", 0.01)
    monkeypatch.setattr(progress.log, "info", lambda line: (said.append(line), shown.set()))
    caplog.set_level(logging.INFO, progress.log.name)
    with progress.progress("proving", progress.Count(7, 2)):
        assert shown.wait(60)
    assert said[0].startswith("proving: 2 of 7 in ")
