"""The list of a finished site's files, from which the service worker makes its copy."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from ...cache import sha256
from ..assets import FOLDER, SERVICE_WORKER, STATIC

OWN_FOLDER = f"{FOLDER}/offline"
SUMMARY = "checkers-offline.json"
"""Names the current list. It is all that a visit fetches while nothing changes."""

_MARK = re.compile(rb"<meta [^>]*checkers-offline-([0-9a-f]{16})")
_UNREAD = re.compile(
    r"(.*/)?\..*"  # hidden files
    r"|CNAME|_headers|_redirects|_routes\.json|_worker\.js|robots\.txt"  # the host's own
    r"|web\.config|staticwebapp\.config\.json|netlify\.toml|vercel\.json"
    r"|(.*/)?404\.html|.*\.(js|mjs|css)\.map|assets/images/social/.*"
)
_PROGRAMS = (".css", ".js", ".mjs", ".wasm", ".zip")
"""These are fetched first, since a tab may open on a version that is still arriving."""
_LUNR = "assets/javascripts/lunr/"
"""Material publishes its search's files for every language."""
_SEGMENTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}


def marked(page: bytes) -> bytes:
    """A page that names its own content, so that it is still known once a host has rewritten it."""
    head = re.search(rb"</head\s*>", page, re.IGNORECASE)
    # A file with no head may have to stay as it is, as one that proves who owns the site does.
    if not head or _MARK.search(page):
        return page
    mark = f'<meta name="checkers-offline-{sha256(page)[:16]}" content="">'
    return page[: head.start()] + mark.encode() + page[head.start() :]


def publish(site: Path, is_skipped: Callable[[str], bool]) -> int:
    """Write the worker and the list, and return the size of a copy. The site must be finished."""
    for earlier in (site / OWN_FOLDER).glob("*.json"):
        earlier.unlink()
    paths = sorted(_read(site), key=lambda path: (not path.endswith(_PROGRAMS), path))
    entries = {path: _entry(site / path) for path in paths if not is_skipped(path)}
    listed = json.dumps(entries, separators=(",", ":")).encode()
    version = _name(listed, ".json")
    size = sum({name: size for name, size, *_ in entries.values()}.values())
    (site / OWN_FOLDER).mkdir(parents=True, exist_ok=True)
    (site / OWN_FOLDER / version).write_bytes(listed)
    (site / SERVICE_WORKER).write_bytes((STATIC / SERVICE_WORKER).read_bytes())
    (site / SUMMARY).write_text(json.dumps({"version": version, "bytes": size}))
    return size


def withdraw(site: Path) -> None:
    """Tell readers' workers to leave, even on a host that never deletes a file."""
    (site / SUMMARY).write_text(json.dumps({"version": None}))


def _entry(path: Path) -> tuple[Any, ...]:
    """A file's name in a copy, its size, and its mark if it has one."""
    content = path.read_bytes()
    if path.suffix != ".html":
        return _name(content, path.suffix), len(content)
    if (page := marked(content)) != content:
        path.write_bytes(page)
    return _name(page, path.suffix), len(page), *map(bytes.decode, _MARK.findall(page)[:1])


def _name(content: bytes, suffix: str) -> str:
    """Equal files are kept once, unless they are served as different types."""
    return sha256(content)[:16] + re.sub(r"[^.\w]", "", suffix, flags=re.ASCII)


def _read(site: Path) -> Iterator[str]:
    """The paths of the files that a reader's browser may ask for."""
    paths = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    searched = _search_files(site)
    for path in paths - {SERVICE_WORKER, SUMMARY}:
        packed = path.endswith((".gz", ".br")) and path[:-3] in paths
        foreign = path.startswith(_LUNR) and PurePosixPath(path).name not in searched
        if not (packed or foreign or _UNREAD.fullmatch(path)):
            yield path


def _search_files(site: Path) -> set[str]:
    indexes = (json.loads(path.read_bytes()) for path in site.glob("**/search/search_index.json"))
    languages = {code for index in indexes for code in index.get("config", {}).get("lang", ())}
    stemmers = {f"lunr.{name}.min.js" for name in (*languages, "multi", "stemmer.support")}
    return stemmers | {_SEGMENTERS[code] for code in languages & _SEGMENTERS.keys()}
