"""A library's files: how they are packed, and how they are remembered from build to build."""

from __future__ import annotations

import json
import os
import time
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

import checkers_rules

from ...cache import fingerprint, keep, kept, root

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
    path = root() / "libraries" / name
    if zipped := kept(path):
        with ZipFile(BytesIO(zipped)) as archive:
            contents: Mapping[str, bytes] = {
                each: archive.read(each) for each in archive.namelist()
            }
    else:
        keep(path, _zipped(contents := make()))
    with suppress(OSError):  # The cache may be read-only, or another build may be pruning it.
        os.utime(path)
        for other in path.parent.iterdir():
            if other.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                other.unlink()
    return Files(name, contents)


def _zipped(contents: Mapping[str, bytes]) -> bytes:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@cache
def _version() -> str:
    packages = Path(checkers_rules.__file__).parent, Path(__file__).parents[2]
    return fingerprint(
        {
            path.relative_to(package.parent).as_posix(): path.read_bytes()
            for package in packages
            for path in package.rglob("*.py")
        }
    )
