"""Remember proofs by content and version, in memory and in the user's cache.

`mkdocs serve` proves every page again at each edit, and a search can take seconds.
"""

from __future__ import annotations

import json
import logging
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, wraps
from inspect import unwrap
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from checkers_rules import CheckersError

from ..cache import keep, kept, sha256
from ..version import version_of, version_of_rules

log = logging.getLogger("mkdocs.plugins.checkers")

_LEAST_SHARE = 10  # Fewer proofs would not pay for starting a process.
_MOST_PROCESSES = 8
_PROVER = """
import json, sys
from contextlib import suppress
from checkers_rules import CheckersError
from {module} import {name} as prove
for question in json.load(sys.stdin):
    with suppress(CheckersError):  # It is remembered, for the build to report.
        prove(*question)
"""

Given = ParamSpec("Given")
Found = TypeVar("Found")


def remembered(prove: Callable[Given, Found]) -> Callable[Given, Found]:
    """Run `prove` once for each question. Its `CheckersError` is remembered as an answer is.

    It must return plain JSON, and the `repr` of its arguments must say all there is to them.
    """

    def outcome(*arguments: Any, **named: Any) -> dict[str, Any]:
        path = _path(prove, arguments, named)
        found: dict[str, Any] = json.loads(kept(path) or "{}")
        if not found:
            try:
                found = {"value": prove(*arguments, **named)}
            except CheckersError as error:
                found = {"error": str(error)}
            keep(path, json.dumps(found).encode())
        return found

    recent: Callable[..., dict[str, Any]] = lru_cache(maxsize=8192)(outcome)

    @wraps(prove)
    def answer(*arguments: Given.args, **named: Given.kwargs) -> Found:
        found = recent(*arguments, **named)
        if "error" in found:
            raise CheckersError(found["error"])
        value: Found = found["value"]
        return value

    return answer


def prove_ahead(prove: Callable[..., object], questions: Sequence[tuple[str | int, ...]]) -> None:
    """Have every core put what a `remembered` function lacks into the cache.

    These are new interpreters: `multiprocessing` would run the host's main script again.
    """
    missing = [each for each in questions if not kept(_path(unwrap(prove), each, {}))]
    count = min(os.cpu_count() or 1, _MOST_PROCESSES, len(missing) // _LEAST_SHARE)
    if count < 2:
        return
    log.info(f"checkers: preparing {len(missing)} proofs, which later builds will remember")
    code = _PROVER.format(module=prove.__module__, name=prove.__name__)

    def run(share: int) -> None:
        asked = json.dumps(missing[share::count])
        command = [sys.executable, "-P", "-c", code]
        done = subprocess.run(command, input=asked, text=True, capture_output=True, check=False)
        if done.returncode:  # It only costs time: the build proves what is still missing.
            log.debug("Cannot prove ahead: %s", done.stderr)

    with ThreadPoolExecutor(count) as pool:
        list(pool.map(run, range(count)))


def _path(prove: Callable[..., object], arguments: object, named: object) -> str:
    version = version_of(Path(prove.__code__.co_filename)) + version_of_rules()
    return f"{version} {sha256(ascii((prove.__name__, arguments, named)).encode())}"
