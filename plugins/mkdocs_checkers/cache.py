"""The user's cache of proofs, library indexes and the runtime. Its troubles only ever cost time."""

from __future__ import annotations

import hashlib
import logging
import os
import pickle
import shutil
import sqlite3
import tempfile
import weakref
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from diskcache import Cache, Timeout
from platformdirs import user_cache_dir

log = logging.getLogger("mkdocs.plugins.checkers")

SIZE_LIMIT = 500_000_000
"""In bytes. Past it, what has gone unused for longest is dropped."""
# A damaged database can give the library anything at all in place of its own records.
_TROUBLES = OSError, sqlite3.Error, ValueError, TypeError, LookupError, pickle.PickleError, EOFError

Value = TypeVar("Value")
_stores: dict[Path, Cache] = {}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name that changes with any name or byte in `files`."""
    listing = "".join(f"{sha256(files[name])} {name}\n" for name in sorted(files))
    return sha256(listing.encode())[:16]


def keep(key: str, value: object) -> None:
    data = pickle.dumps(value)
    _use(lambda store: store.set(key, _seal(key, data) + data))


def kept(key: str) -> Any:
    """What `keep` was given, or None if that is missing or damaged."""
    found = _use(lambda store: store.get(key))
    if isinstance(found, bytes) and found[:32] == _seal(key, data := memoryview(found)[32:]):
        return pickle.loads(data)
    return None


def remembered(key: str, make: Callable[[], Value]) -> Value:
    value: Value | None = kept(key)
    if value is None:
        keep(key, value := make())
    return value


def _seal(key: str, data: bytes | memoryview) -> bytes:
    (seal := hashlib.sha256(key.encode())).update(data)  # The runtime is too large to copy.
    return seal.digest()


def _use(action: Callable[[Cache], object]) -> object:
    base = os.getenv("MKDOCS_CHECKERS_CACHE") or user_cache_dir("mkdocs-checkers", False)
    folder = Path(base, "store").expanduser().absolute()
    for get in (_opened, _emptied, _copied):
        try:
            _stores[folder] = get(folder)
            return action(_stores[folder])
        except Timeout:  # Another build holds it.
            break
        except _TROUBLES as error:
            log.debug(f"Cannot use the cache in {folder}: {error!r}")
    return None


def _opened(folder: Path) -> Cache:
    return _stores[folder] if folder in _stores else _open(folder)


def _emptied(folder: Path) -> Cache:
    """The answer to damage. A store that cannot be written cannot be removed either."""
    shutil.rmtree(folder)
    return _open(folder)


def _copied(folder: Path) -> Cache:
    """A store for this process alone, where the user's cannot be written. SQLite writes to read."""
    copy = Path(tempfile.mkdtemp(prefix="mkdocs-checkers-"))
    for path in folder.rglob("*.*"):
        if os.access(path, os.R_OK):
            target = copy / path.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    weakref.finalize(store := _open(copy), shutil.rmtree, copy, ignore_errors=True)
    return store


def _open(folder: Path) -> Cache:
    return Cache(folder, size_limit=SIZE_LIMIT, eviction_policy="least-recently-used")
