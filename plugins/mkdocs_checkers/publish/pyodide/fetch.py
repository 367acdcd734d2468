"""Get the stock files of Pyodide, each checked against its pinned hash."""

import http.client
import json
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

from ...cache import remembered, sha256
from ...progress import progress
from . import release
from .fault import RuntimeFault, run
from .release import SHA256, VERSION

log = logging.getLogger("mkdocs.plugins.checkers")

LOCK_FILE = "pyodide-lock.json"
SILENCE = 30  # seconds without a byte before a download counts as failed
_ELSEWHERE = "point the plugin's `runtime` option at a folder or URL that holds Pyodide."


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
            files = remembered(
                f"pyodide {source} {SHA256}",
                lambda: _checked(_from_url(source), source) if source else _download(project),
            )
    return files | {LOCK_FILE: json.dumps(release.LOCK).encode()}


def _download(project: Path | None) -> dict[str, bytes]:
    """By npm if that works, and else from the CDN."""
    failure = ""
    if npm := shutil.which("npm"):
        try:
            return _checked(_from_npm(npm, project or Path()), "npm")
        except RuntimeFault as fault:
            failure = f"{fault} "
            log.info("%sTrying the CDN.", failure)
    try:
        return _checked(_from_url(release.CDN), release.CDN)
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


def _from_url(base: str) -> dict[str, bytes]:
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


def _from_npm(npm: str, project: Path) -> dict[str, bytes]:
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
