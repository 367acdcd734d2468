"""The one JSON boundary. The build and the browser's worker both get their answers here.

A request names an operation and its arguments: ``{"op": "describe", "fen": ..., "moves": []}``.
The last message in reply is ``{"value": ...}``, a `Failure`, or ``{"need": "name"}`` when an
endgame table, a game's weights or some modules must be fetched and the request made again. A `Job`
sends ``{"update": ...}`` first.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from importlib import import_module
from zipimport import zipimporter

from ..endgames import MissingTable
from ..errors import CheckersError, quoted
from ..phrases import phrase
from .positions import numbering, reasons
from .shapes import Failure, Operations

__all__ = ["add_modules", "numbering", "operations", "reasons", "work"]
_FETCHED = {"chardet": "chardet.zip", "checkers_rules.classroom": "classroom.zip"}


def operations() -> Iterator[Operations]:
    """Each module's table, the lightest first, so that a first answer waits for few imports."""
    modules = "positions games engine exercises marking review texts repertoires classes"
    for module in modules.split():
        yield import_module(f".{module}", __name__).OPERATIONS


def add_modules(archive: str) -> None:
    """Import from a zip too. It also adds to the packages that came cut down."""
    sys.path.append(zipimporter(archive).archive)  # It raises if the download is no zip.
    for package in ("checkers_rules", "compression", "encodings", "importlib"):
        import_module(package).__path__.append(f"{archive}/{package}")


def work(request: str, tables: Callable[[], Iterable[Operations]] = operations) -> Iterator[str]:
    """The messages in reply to a request. An empty one is a pause, at which work may be dropped."""
    try:
        arguments = json.loads(request)
        name = arguments.pop("op")
        operation = next((table[name] for table in tables() if name in table), None)
        if operation is None:
            raise CheckersError(f"there is no operation {quoted(name)}")
        value = operation(**arguments)
        if isinstance(value, Generator):
            value = yield from _updates(value)
        yield json.dumps({"value": value})
    except MissingTable as missing:
        yield json.dumps({"need": missing.name})
    except CheckersError as error:
        say = error.say or phrase("error.refused")
        yield json.dumps(Failure(error=str(error), say=say))
    except Exception as error:  # A bug of ours fails this request, and leaves the worker sound.
        absent = isinstance(error, ModuleNotFoundError) and _FETCHED.get(error.name or "")
        bug = Failure(error=repr(error), say=phrase("error.bug", detail=repr(error)))
        yield json.dumps({"need": absent} if absent else bug)


def _updates(job: Generator[object, None, object]) -> Generator[str, None, object]:
    while True:
        try:
            update = next(job)
        except StopIteration as stop:
            return stop.value
        yield "" if update is None else json.dumps({"update": update})
