"""Zip files as dictionaries from name to bytes."""

import io
import zipfile
from collections.abc import Mapping


def pack(files: Mapping[str, bytes], level: int = 9) -> bytes:
    """Zip `files` with no trace of the time or the host, so that readers' caches stay good.

    Deflated, not stored: many hosts do not gzip a .zip, and bytecode is thrice the size raw.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, level)
    return buffer.getvalue()


def unpack(zipped: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(zipped)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
