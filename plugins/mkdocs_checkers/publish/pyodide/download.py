"""Download the stock files of Pyodide, by npm or from a URL."""

import http.client
import logging
import shutil
import ssl
import tarfile
import tempfile
import urllib.error
import urllib.request
import zlib
from pathlib import Path

import truststore

from .fault import RuntimeFault, run
from .release import SHA256, VERSION

log = logging.getLogger("mkdocs.plugins.checkers")

SILENCE = 30  # seconds without a byte before a download counts as failed
_ELSEWHERE = "point the plugin's `runtime` option at a folder or URL that holds Pyodide."


def from_url(base: str) -> dict[str, bytes]:
    log.info("Downloading Pyodide %s (13 MB, once) from %s", VERSION, base)
    files = {}
    # Python's own store of certificates is empty on a Mac, and lacks those of a school's proxy.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for count, name in enumerate(SHA256, 1):
        log.info("  [%d/%d] %s", count, len(SHA256), name)
        url = f"{base.rstrip('/')}/{name}"
        try:
            with urllib.request.urlopen(url, timeout=SILENCE, context=trust) as response:
                files[name] = response.read()
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise RuntimeFault(f"Cannot download {url}: {_explained(error)}") from error
    return files


def _explained(error: Exception) -> str:
    cause = getattr(error, "reason", error)
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"this computer does not trust the server's certificate ({cause}). Check its date, add"
            f" any proxy's certificate to the system's own, or {_ELSEWHERE}"
        )
    if isinstance(error, urllib.error.HTTPError):
        return f"the server answered {error.code} {error.reason}. Try later, or {_ELSEWHERE}"
    return f"{cause}. Check the address and the connection, or {_ELSEWHERE}"


def _npmrc(project: Path) -> Path | None:
    """The project's settings for npm, which may lie higher up in its repository."""
    project = project.resolve()
    for folder in (project, *project.parents):
        if (folder / ".npmrc").is_file():
            return folder / ".npmrc"
        if (folder / ".git").exists() or (folder / "package.json").exists():
            break
    return None


def from_npm(npm: str, project: Path) -> dict[str, bytes]:
    log.info("Downloading Pyodide %s (6.5 MB, once) with npm", VERSION)
    package = f"pyodide@{VERSION}"
    # Left to itself, an offline npm retries in silence for over a minute.
    command = [npm, "pack", package, "--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            # As a package, the scratch folder is where npm looks for a project's settings.
            Path(scratch, "package.json").write_text("{}")
            if settings := _npmrc(project):
                shutil.copyfile(settings, Path(scratch, ".npmrc"))
            run(f"npm pack {package}", command, Path(scratch))
            with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as tar:
                files = {name: _member(tar, f"package/{name}") for name in SHA256}
        except (RuntimeFault, OSError, EOFError, KeyError, tarfile.TarError, zlib.error) as error:
            raise RuntimeFault(f"Cannot download Pyodide: {error}.") from error
    log.info("Downloaded Pyodide %s", VERSION)
    return files


def _member(tar: tarfile.TarFile, name: str) -> bytes:
    stream = tar.extractfile(name)
    if stream is None:
        raise tarfile.ReadError(f"{name} is not a file")
    return stream.read()
