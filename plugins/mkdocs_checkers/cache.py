"""The user's cache. Files arrive whole, by rename, and are checked each time they are used."""

import hashlib
import logging
import os
import uuid
from collections.abc import Mapping
from pathlib import Path

import platformdirs

log = logging.getLogger("mkdocs.plugins.checkers")

VARIABLE = "MKDOCS_CHECKERS_CACHE"


def root() -> Path:
    base = os.environ.get(VARIABLE) or platformdirs.user_cache_dir("mkdocs-checkers", False)
    return Path(base).expanduser().absolute()


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name that changes with any name or byte in `files`."""
    listing = "".join(f"{sha256(files[name])} {name}\n" for name in sorted(files))
    return sha256(listing.encode())[:16]


def read(path: Path) -> bytes | None:
    """The file's bytes, or None if the cache lacks it."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def write(path: Path, data: bytes) -> Path:
    """Make `path` hold `data`, so that no other build ever sees half of it."""
    if read(path) != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{uuid.uuid4().hex}.part")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return path


def keep(path: Path, value: bytes) -> None:
    """Write a value that can be made again, under a checksum of its name and its bytes."""
    try:
        write(path, _seal(path, value) + b"\n" + value)
    except OSError as error:  # It only costs time.
        log.debug("Cannot keep %s: %s", path, error)


def kept(path: Path) -> bytes | None:
    """What `keep` wrote, unless it is missing or damaged."""
    try:
        seal, _, value = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return value if seal == _seal(path, value) else None


def _seal(path: Path, value: bytes) -> bytes:
    return sha256(path.name.encode() + value).encode()


def store(recipe: str, archive: bytes) -> Path:
    """Keep what `recipe` made. It has no pinned hash, so its name carries one."""
    return write(root() / "built" / recipe / f"{sha256(archive)[:16]}.zip", archive)


def recall(recipe: str) -> Path | None:
    """What `store` kept for `recipe`, unless it is missing or damaged."""
    for path in sorted((root() / "built" / recipe).glob("*.zip")):
        if sha256(path.read_bytes())[:16] == path.stem:
            return path
    return None
