"""A library's files: how they are packed, and how they are remembered from build to build."""

from __future__ import annotations

import json
import logging
import os
import time
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import checkers_rules

from ..runtime.cache import fingerprint, root, write

log = logging.getLogger("mkdocs.plugins.checkers")

_UNUSED_SECONDS = 14 * 24 * 3600  # Each edit of an archive leaves a whole index behind.


class Files(NamedTuple):
    """Files by name. Their own `name` changes with anything that went into them."""

    name: str
    contents: Mapping[str, bytes]


def packed(value: object) -> bytes:
    """JSON, deflated here because not every host would, and a site's size counts too."""
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def unpacked(content: bytes) -> Any:
    return json.loads(zlib.decompress(content))


def remembered(sources: Mapping[str, bytes], make: Callable[[], Mapping[str, bytes]]) -> Files:
    """The files that `make` makes of `sources`. It runs only for new sources or a new version."""
    name = fingerprint({**sources, "": _version().encode()})
    path = root().with_name("libraries") / f"{name}.zip"
    try:
        with ZipFile(path) as archive:
            files = Files(name, {each: archive.read(each) for each in archive.namelist()})
        os.utime(path)
    except (OSError, BadZipFile, EOFError):
        files = Files(name, make())
        _keep(path, files)
    return files


def _keep(path: Path, files: Files) -> None:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.contents.items():
            archive.writestr(name, content)
    try:
        write(path, buffer.getvalue())
        for other in path.parent.glob("*.zip"):
            if other.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                other.unlink()
    except OSError as error:  # It only costs time: the next build reads the games again.
        log.debug("Cannot keep a library's index: %s", error)


@cache
def _version() -> str:
    packages = Path(checkers_rules.__file__).parent, Path(__file__).parents[1]
    return fingerprint(
        {
            path.relative_to(package.parent).as_posix(): path.read_bytes()
            for package in packages
            for path in package.rglob("*.py")
        }
    )
