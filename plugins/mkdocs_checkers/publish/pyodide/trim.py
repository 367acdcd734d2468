"""Which modules of the standard library a reader downloads.

Modules built or frozen into the WebAssembly (itertools, math, time, zlib, array, os, io, codecs
and others) are always there and need no entry. A name ending in `.*` keeps a whole package.
"""

from collections.abc import Mapping

# What `sys.modules` holds once Pyodide has started.
_BOOT = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide.* _weakrefset annotationlib ast
    asyncio asyncio.base_events asyncio.base_futures asyncio.base_subprocess asyncio.base_tasks
    asyncio.constants asyncio.coroutines asyncio.events asyncio.exceptions asyncio.format_helpers
    asyncio.futures asyncio.graph asyncio.locks asyncio.log asyncio.mixins asyncio.protocols
    asyncio.queues asyncio.runners asyncio.selector_events asyncio.sslproto asyncio.staggered
    asyncio.streams asyncio.subprocess asyncio.taskgroups asyncio.tasks asyncio.threads
    asyncio.timeouts asyncio.transports asyncio.trsock asyncio.unix_events base64 bz2 codeop
    compression compression._common.* compression.zstd.* concurrent concurrent.futures
    concurrent.futures._base contextlib contextvars copy copyreg dis encodings encodings.aliases
    encodings.utf_8 fnmatch glob importlib importlib._abc importlib.abc inspect keyword locale
    logging opcode operator pathlib pathlib._os pyodide pyodide._package_loader pyodide._run_js
    pyodide._state pyodide.code pyodide.common pyodide.ffi pyodide.webloop reprlib selectors shutil
    signal socket ssl string subprocess tempfile threading types warnings weakref zipfile
    zipfile._path.*
"""
# Imported only when something goes wrong, or when Python describes a value.
_ERRORS = "_ast_unparse difflib linecache textwrap token tokenize traceback"
# What the rules may import.
_RULES = """
    bisect collections dataclasses enum functools heapq json json.decoder json.encoder
    json.scanner lzma random re.* struct typing
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
"""
KEPT = frozenset(f"{_BOOT} {_ERRORS} {_RULES}".split())


def trim(library: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source files of the kept modules."""
    return {path: source for path, source in library.items() if _is_kept(path)}


def _is_kept(path: str) -> bool:
    module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    package = path.rpartition("/")[0].replace("/", ".")
    return path.endswith(".py") and (module in KEPT or f"{package}.*" in KEPT)
