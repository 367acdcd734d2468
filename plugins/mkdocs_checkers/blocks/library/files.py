"""How a library's files are packed and named."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping
from hashlib import sha256
from typing import Any


def packed(value: object) -> bytes:
    """JSON, deflated here because not every host would, and a site's size counts too."""
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def unpacked(content: bytes) -> Any:
    return json.loads(zlib.decompress(content))


def folder_name(files: Mapping[str, bytes]) -> str:
    """It changes with any of the files, so that a reader never mixes old ones with new."""
    return sha256(b"".join(sha256(content).digest() for content in files.values())).hexdigest()[:16]
