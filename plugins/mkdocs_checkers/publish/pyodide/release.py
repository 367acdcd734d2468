"""The pinned release of Pyodide. An upgrade changes this file and the list in `trim`."""

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"

LIBRARY = "python_stdlib.zip"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}

# Pyodide will not start without a lock file, but the stock one lists 119 kB of unused packages.
LOCK = {
    "info": {
        "abi_version": "2026_0",
        "arch": "wasm32",
        "platform": "emscripten_5_0_3",
        "python": "3.14.2",
    },
    "packages": {},
}

BYTECODE_MAGIC = b"\x2b\x0e\r\n"  # shared by every final release of Python 3.14
