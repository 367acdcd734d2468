"""`mkdocs serve` shows the pages first, proves them meanwhile, and builds again when it is done."""

from __future__ import annotations

from collections.abc import Iterable
from threading import Thread
from typing import TYPE_CHECKING

import click

from .. import workers
from ..markdown.host import log
from ..markdown.site import Unfinished
from ..proving import CachingProver

if TYPE_CHECKING:  # It is slow to import, and a build does without it.
    from mkdocs.livereload import LiveReloadServer


class Background:
    """Only the first build's proofs are put off. An edit needs few, so its build waits for them."""

    def __init__(self) -> None:
        self._pages: list[Unfinished] = []
        self._thread: Thread | None = None
        self._done = self._stopped = self._owed = False

    def helps(self) -> bool:
        """Whether a build may leave its slow work undone. Only live reload can build again."""
        command = click.get_current_context(silent=True)
        return bool(command and command.params.get("livereload")) and not self._done

    def owes_build(self) -> bool:
        """Whether the build that begins is the one that was put off."""
        owed, self._owed = self._owed, False
        return owed

    def add(self, pages: Iterable[Unfinished]) -> None:
        if not self._thread:
            self._pages += pages

    def start(self, server: LiveReloadServer) -> None:
        self._done = not self._pages
        if self._pages:
            log.info("checkers: proving in the background; the pages will reload when that is done")
            self._thread = Thread(target=self._run, args=[server], daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopped = True
        while self._thread and self._thread.is_alive():
            workers.stop()
            self._thread.join(0.1)

    def _run(self, server: LiveReloadServer) -> None:
        prover = CachingProver(fewest_shared=1)  # Work in this process would slow the server.
        try:
            # Faults come of proofs, so every page has those before any has its answers.
            for label, answers in (("proving", False), ("preparing answers", True)):
                with prover.showing(f"checkers: {label}", bar=False):
                    for finish in self._pages:
                        if not self._stopped:
                            finish(prover, answers)
        except workers.WorkerLost as error:  # The build that follows tries again.
            if not self._stopped:
                log.error(error.message)
        except Exception:
            if not self._stopped:
                raise
        finally:
            self._pages.clear()
            self._done = self._owed = True
            with server._rebuild_cond:  # MkDocs has no public way to ask for a build.
                server._want_rebuild = not self._stopped
                server._rebuild_cond.notify_all()
