"""chardet, which the worker fetches only when a reader opens a file that may be in Russian."""

from collections.abc import Mapping
from importlib.metadata import files, version

from ...cache import fingerprint, keep, kept
from .archive import pack, unpack
from .trim import KEPT, is_listed

DETECTOR = "chardet.zip"

# What chardet imports, beyond the modules that every reader downloads.
_MODULES = """
    _compat_pickle bz2 compression.bz2 compression.zstd.* encodings.* fnmatch glob hashlib
    importlib.readers importlib.resources.* pathlib.* shutil tempfile threading zipfile.*
    zipfile._path.*
"""


def detector(library: bytes) -> bytes:
    """A zip of its source, models and licence, with what it needs of the standard `library`."""
    key = f"detector {version('chardet')} {fingerprint({_MODULES: library})}"
    zipped: bytes | None = kept(key)
    if not zipped:
        keep(key, zipped := pack(_own_files() | _needed(unpack(library))))
    return zipped


def _own_files() -> dict[str, bytes]:
    wanted = (".py", ".bin", "LICENSE")
    return {str(f): f.read_binary() for f in files("chardet") or () if f.name.endswith(wanted)}


def _needed(library: Mapping[str, bytes]) -> dict[str, bytes]:
    paths = (p for p in library if is_listed(p, _MODULES.split()) and not is_listed(p, KEPT))
    return {path: library[path] for path in paths}
