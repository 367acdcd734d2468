"""Show that a slow step is under way: as a bar on a terminal, and otherwise as lines in the log."""

from __future__ import annotations

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread

log = logging.getLogger("mkdocs.plugins.checkers")

PATIENCE = 1.5
"""The seconds for which a step may be silent."""
_BETWEEN_LINES = 2


@dataclass
class Count:
    """The parts of a step. More may come to light as it goes."""

    total: int = 0
    done: int = 0


@contextmanager
def progress(label: str, count: Count | None = None, bar: bool = True) -> Iterator[None]:
    """A thread shows the time and the count, so that one long part is not a silence either."""
    ended, started, parts = Event(), time.monotonic(), count or Count()

    def form(meter: str = "") -> str:
        counted = "{desc}: {n} of {total} in {elapsed}" + meter
        return counted if parts.done < parts.total else "{desc}: {elapsed}"

    def show() -> None:
        if ended.wait(PATIENCE) or not log.isEnabledFor(logging.INFO):
            return
        from tqdm import tqdm  # Most builds never get here.
        from tqdm.contrib.logging import logging_redirect_tqdm

        if bar and sys.stderr.isatty():
            drawn = tqdm(desc=label, bar_format="{desc}", leave=False)
            with drawn, logging_redirect_tqdm([_speaker()]):
                while not ended.wait(0.2):
                    drawn.n, drawn.total = parts.done, parts.total
                    drawn.bar_format = form(" |{bar:20}|")
                    drawn.refresh()
        while not ended.is_set():
            spent = time.monotonic() - started
            log.info(
                tqdm.format_meter(parts.done, parts.total, spent, prefix=label, bar_format=form())
            )
            ended.wait(_BETWEEN_LINES)

    (thread := Thread(target=show, daemon=True)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def _speaker() -> logging.Logger:
    """The logger that writes to the terminal: MkDocs' own, or else the root."""
    return host if (host := logging.getLogger("mkdocs")).handlers else logging.root
