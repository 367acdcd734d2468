"""Get the stock files of Pyodide, each checked against its pinned hash."""

import json
import logging
import shutil
from pathlib import Path

from ...cache import remembered, sha256
from ...progress import progress
from . import release
from .fault import RuntimeFault
from .release import SHA256, VERSION

log = logging.getLogger("mkdocs.plugins.checkers")

LOCK_FILE = "pyodide-lock.json"


def located(source: str | None, project: Path) -> str | None:
    """The `runtime` option of a site, whose folder is named from the project's."""
    return str(project / Path(source).expanduser()) if source and "://" not in source else source


def fetch(source: str | None, project: Path | None = None) -> dict[str, bytes]:
    """The files from which stock Pyodide can start."""
    if source and "://" not in source:
        files = _checked(_from_folder(Path(source).expanduser()), source)
    else:
        # An entry for each URL, so that a mistyped one fails for its author and not only in CI.
        with progress("checkers: downloading Pyodide"):
            files = remembered(f"pyodide {source} {SHA256}", lambda: _download(source, project))
    return files | {LOCK_FILE: json.dumps(release.LOCK).encode()}


def _download(url: str | None, project: Path | None) -> dict[str, bytes]:
    """From `url`, or else by npm if that works, or else from the CDN."""
    from .download import from_npm, from_url  # It is slow to import, and needed once a machine.

    if url:
        return _checked(from_url(url), url)
    failure = ""
    if npm := shutil.which("npm"):
        try:
            return _checked(from_npm(npm, project or Path()), "npm")
        except RuntimeFault as fault:
            failure = f"{fault} "
            log.info("%sTrying the CDN.", failure)
    try:
        return _checked(from_url(release.CDN), release.CDN)
    except RuntimeFault as fault:
        raise RuntimeFault(f"{failure}{fault}") from fault


def _checked(files: dict[str, bytes], origin: str) -> dict[str, bytes]:
    # Git's core.autocrlf gives a vendored script Windows line ends. The originals have none.
    files = {
        name: data.replace(b"\r\n", b"\n") if name.endswith(".mjs") else data
        for name, data in files.items()
    }
    for name, data in files.items():
        if (found := sha256(data)) != SHA256[name]:
            raise RuntimeFault(
                f"{name} from {origin} has the wrong hash: it is damaged, or is not from Pyodide "
                f"{VERSION} (expected SHA-256 {SHA256[name]}, found {found})."
            )
    return files


def _from_folder(folder: Path) -> dict[str, bytes]:
    try:
        return {name: (folder / name).read_bytes() for name in SHA256}
    except OSError as error:
        raise RuntimeFault(
            f"Cannot read {error.filename}: {error.strerror}. "
            f"The folder must hold {', '.join(SHA256)} from Pyodide {VERSION}."
        ) from error
