"""Remember proofs by content and version, in memory and in the user's cache.

`mkdocs serve` proves every page again at each edit, and a search can take seconds.
"""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import checkers_rules
from checkers_rules import CheckersError

from .runtime.cache import fingerprint, root, sha256, write

log = logging.getLogger("mkdocs.plugins.checkers")

Given = ParamSpec("Given")
Found = TypeVar("Found")


def remembered(prove: Callable[Given, Found]) -> Callable[Given, Found]:
    """Run `prove` once for each question. Its `CheckersError` is remembered as an answer is.

    It must return plain JSON, and the `repr` of its arguments must say all there is to them.
    """

    def outcome(*arguments: Any, **named: Any) -> dict[str, Any]:
        question = sha256(ascii((prove.__name__, arguments, named)).encode())
        path = root().with_name("proofs") / _version() / question
        if kept := _recall(path):
            return kept
        found: dict[str, Any]
        try:
            found = {"value": prove(*arguments, **named)}
        except CheckersError as error:
            found = {"error": str(error)}
        _keep(path, found)
        return found

    recent: Callable[..., dict[str, Any]] = lru_cache(maxsize=8192)(outcome)

    def answer(*arguments: Given.args, **named: Given.kwargs) -> Found:
        found = recent(*arguments, **named)
        if "error" in found:
            raise CheckersError(found["error"])
        value: Found = found["value"]
        return value

    return answer


@cache
def _version() -> str:
    """Changes with the rules, their endgame tables, and the code that asks for proofs."""
    rules = Path(checkers_rules.__file__).parent
    paths = [*rules.rglob("*.py"), *rules.rglob("*.bin"), *Path(__file__).parent.glob("*.py")]
    return fingerprint({"/".join(path.parts[-3:]): path.read_bytes() for path in paths})


def _seal(path: Path, text: bytes) -> bytes:
    return sha256(path.name.encode() + text).encode()


def _recall(path: Path) -> dict[str, Any] | None:
    """What `_keep` wrote, unless it is missing or damaged."""
    try:
        seal, _, text = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(text) if seal == _seal(path, text) else None


def _keep(path: Path, found: dict[str, Any]) -> None:
    text = json.dumps(found).encode()
    try:
        write(path, _seal(path, text) + b"\n" + text)
    except OSError as error:  # It only costs time: the next build proves it again.
        log.debug("Cannot keep a proof: %s", error)
