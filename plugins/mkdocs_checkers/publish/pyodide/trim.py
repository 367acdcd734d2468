"""Which modules of the standard library a reader downloads.

Modules built or frozen into the WebAssembly (itertools, math, time, zlib, array, os, io, codecs
and others) are always there and need no entry. A name ending in `.*` keeps a whole package.
"""

from collections.abc import Container, Mapping

# What `sys.modules` holds once Pyodide has started.
_BOOT = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide.* _weakrefset annotationlib ast
    codeop contextlib copy copyreg dis encodings encodings.aliases encodings.utf_8 importlib
    importlib._abc importlib.abc inspect keyword opcode operator pyodide.code pyodide.ffi reprlib
    types warnings weakref
"""
# Imported only when something goes wrong, or when Python describes a value.
_ERRORS = "_ast_unparse difflib linecache textwrap token tokenize traceback"
# What the rules may import.
_RULES = """
    base64 bisect collections compression compression._common.* contextvars dataclasses enum
    functools heapq json json.decoder json.encoder json.scanner lzma random re.* struct typing
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
"""
KEPT = frozenset(f"{_BOOT} {_ERRORS} {_RULES}".split())
# These are in the WebAssembly, though the library has their sources too.
_FROZEN = "_collections_abc abc codecs genericpath importlib.util io ntpath os posixpath stat"
FROZEN = frozenset(_FROZEN.split())

# Pyodide's event loop and package installer import 80 modules as it starts, and the rules use
# neither. These leave only the names that its start looks up.
_EMPTIED = {
    "asyncio/__init__.py": b"",
    "pyodide/__init__.py": b"",
    "pyodide/_package_loader.py": b"SITE_PACKAGES = DSO_DIR = ...\ndef init_loaded_packages(): ...",
}


def trim(library: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source files of the kept modules."""
    return {path: source for path, source in library.items() if is_listed(path, KEPT)} | _EMPTIED


def is_listed(path: str, modules: Container[str]) -> bool:
    module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    package = path.rpartition("/")[0].replace("/", ".")
    return path.endswith(".py") and (module in modules or f"{package}.*" in modules)
