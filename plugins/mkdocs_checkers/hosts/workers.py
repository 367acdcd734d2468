"""Work on every core. The workers are new interpreters, which never run the host's main script."""

from __future__ import annotations

import atexit
import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

from mkdocs.exceptions import PluginError

from ..prover import Question

Answer = TypeVar("Answer")

_MOST_WORKERS = 8  # Each has its own copy of the tables.
_AHEAD = 256  # questions, so that a slow one holds up no worker and a long file fills no memory
_pools: set[Any] = set()


class WorkerLost(PluginError):
    """Both MkDocs and our own command show this kind of error without a traceback."""


def spread(
    work: Callable[..., Answer], questions: Iterable[Question], jobs: int | None = None
) -> Iterator[Answer]:
    """The answers to `work(*question)`, in order."""
    pool, asked = _pool(jobs), deque[Future[Answer]]()
    try:
        for question in questions:
            asked.append(pool.submit(_answer, pickle.dumps((work, question))))
            while asked and (len(asked) > _AHEAD or asked[0].done()):
                yield asked.popleft().result()
        while asked:
            yield asked.popleft().result()
    except BrokenExecutor as error:
        raise WorkerLost(
            "checkers: a worker process ended in the middle of its work. Most often the system has"
            " run out of memory: close other programs and try again, or set LOKY_MAX_CPU_COUNT=1"
            " to use one worker."
        ) from error
    except KeyboardInterrupt:
        stop()
        raise
    finally:
        for future in asked:
            future.cancel()


@atexit.register
def stop() -> None:
    """End the workers at once. Python would otherwise wait for them to finish before it exits."""
    while _pools:
        _pools.pop().shutdown(kill_workers=True)


def _pool(jobs: int | None) -> Any:
    import loky  # It is slow to import, and most builds need no worker.

    # Without this, a file such as `random.py` in the author's folder would stand in for Python's.
    safe = {"PYTHONSAFEPATH": "1"}
    added = safe.keys() - os.environ.keys()
    os.environ.update(safe)  # for the process that loky starts to clean up after the others
    try:
        pool = loky.get_reusable_executor(
            jobs or min(loky.cpu_count(), _MOST_WORKERS),
            timeout=30,
            initializer=_ignore_interrupts,
            env=safe,
        )
    finally:
        for name in added:
            os.environ.pop(name, None)
    _pools.add(pool)
    return pool


def _ignore_interrupts() -> None:
    """Only the host answers Ctrl+C, or each worker would print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _answer(call: bytes) -> Any:
    work, question = pickle.loads(call)
    return work(*question)
