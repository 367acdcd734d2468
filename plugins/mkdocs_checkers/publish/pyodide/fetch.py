"""Get the stock files of Pyodide into the cache, each checked against its pinned hash."""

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

from ... import cache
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


def fetch(source: str | None, project: Path | None = None) -> Path:
    """Return a cache folder from which stock Pyodide can start."""
    folder = cache.root() / f"pyodide-{VERSION}" / "stock"
    if source and "://" not in source:
        _keep(_from_folder(Path(source).expanduser()), folder, source)
    elif source:
        # A folder for each URL, so that a mistyped one fails for its author and not only in CI.
        folder = folder.with_name(f"stock-{cache.sha256(source.encode())[:16]}")
        if not _is_sound(folder):
            _keep(_from_url(source), folder, source)
    elif not _is_sound(folder):
        _download(folder, project or Path())
    cache.write(folder / LOCK_FILE, json.dumps(release.LOCK).encode())
    return folder


def _download(folder: Path, project: Path) -> None:
    """By npm if that works, and else from the CDN."""
    failure = ""
    if npm := shutil.which("npm"):
        try:
            return _keep(_from_npm(npm, project), folder, "npm")
        except RuntimeFault as fault:
            failure = f"{fault} "
            log.info("%sTrying the CDN.", failure)
    try:
        return _keep(_from_url(release.CDN), folder, release.CDN)
    except RuntimeFault as fault:
        raise RuntimeFault(f"{failure}{fault}") from fault


def _is_sound(folder: Path) -> bool:
    return all(cache.sha256(cache.read(folder / name) or b"") == SHA256[name] for name in SHA256)


def _keep(files: dict[str, bytes], folder: Path, origin: str) -> None:
    """Check every file before writing any."""
    # Git's core.autocrlf gives a vendored script Windows line ends. The originals have none.
    files = {
        name: data.replace(b"\r\n", b"\n") if name.endswith(".mjs") else data
        for name, data in files.items()
    }
    for name, data in files.items():
        if (found := cache.sha256(data)) != SHA256[name]:
            raise RuntimeFault(
                f"{name} from {origin} has the wrong hash: it is damaged, or is not from Pyodide "
                f"{VERSION} (expected SHA-256 {SHA256[name]}, found {found})."
            )
    for name, data in files.items():
        cache.write(folder / name, data)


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
