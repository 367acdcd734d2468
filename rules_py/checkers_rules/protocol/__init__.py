"""The one JSON boundary. The build and the browser's worker both get their answers here.

A request names an operation and its arguments: ``{"op": "describe", "fen": ..., "moves": []}``.
The last message in reply is ``{"value": ...}``, or ``{"error": "..."}`` when the rules refuse the
input, or ``{"need": "name"}`` when an endgame table must be fetched and the request made again.
Long operations send ``{"update": ...}`` on the way.
"""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator
from importlib import import_module

from ..endgames import MissingTable
from ..errors import CheckersError
from .positions import describe, describe_line, describe_move, numbering, opening_plies, reasons

__all__ = [
    "answer",
    "describe",
    "describe_line",
    "describe_move",
    "numbering",
    "opening_plies",
    "reasons",
    "work",
]

# Modules are imported when first asked for, so that a first answer need not wait for the engine.
_OPERATIONS = {
    "describe": ("positions", "describe_game"),
    **{name: ("games", name) for name in ("load", "paste", "place", "end", "pdn", "markdown")},
    **{name: ("thinking", name) for name in ("ballot", "reply", "hint", "offer", "shot")},
    **{name: ("thinking", name) for name in ("review", "analyse")},
    **{name: ("exercises", name) for name in ("judge", "solve")},
}


def work(request: str) -> Iterator[str]:
    """The messages in reply to a request. An empty one is a pause, at which work may be dropped."""
    arguments = json.loads(request)
    module, name = _OPERATIONS[arguments.pop("op")]
    try:
        value = getattr(import_module(f".{module}", __name__), name)(**arguments)
        if isinstance(value, Generator):
            value = yield from _updates(value)
        yield json.dumps({"value": value})
    except CheckersError as error:
        yield json.dumps({"error": str(error)})
    except MissingTable as missing:
        yield json.dumps({"need": missing.name})


def answer(request: str) -> str:
    """The last message in reply to a request."""
    *_, last = work(request)
    return last


def _updates(job: Generator[object, None, object]) -> Generator[str, None, object]:
    while True:
        try:
            update = next(job)
        except StopIteration as stop:
            return stop.value
        yield "" if update is None else json.dumps({"update": update})
