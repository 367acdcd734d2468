"""A library's files: how they are packed, and how they are remembered from build to build."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ... import cache
from ...cache import fingerprint
from ...version import version_of, version_of_rules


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
    version = version_of(Path(__file__).with_name("index.py")) + version_of_rules()
    name = fingerprint({**sources, "": version.encode()})
    return Files(name, cache.remembered(f"library {name}", make))
