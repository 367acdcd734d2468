"""Compile sources to the bytecode of Pyodide's Python, without docstrings."""

import importlib.util
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .archive import pack, unpack
from .fault import RuntimeFault, run
from .release import BYTECODE_MAGIC

log = logging.getLogger("mkdocs.plugins.checkers")


def compile_all(sources: Mapping[str, bytes], stock: Path) -> dict[str, bytes]:
    """Turn each `x.py` into `x.pyc` by the first route that works, or raise to say why none did."""
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "modules.zip")
        for label, command in _compilers(stock).items():
            log.info("Compiling %d Python modules for the browser with %s", len(sources), label)
            archive.write_bytes(pack(sources))
            try:
                # The variable keeps the time of day out of the bytecode.
                env = os.environ | {"SOURCE_DATE_EPOCH": "0"}
                run(label, [*command, archive], archive.parent, env)
            except RuntimeFault as fault:
                faults.append(str(fault))
            else:
                return unpack(archive)
    raise RuntimeFault("; ".join(faults) or "found neither Node nor Python 3.14 with pyodide-build")


def _compilers(stock: Path) -> dict[str, list[str | Path]]:
    """The commands on this machine that compile a zip file in place, quickest first."""
    commands: dict[str, list[str | Path]] = {}
    if importlib.util.MAGIC_NUMBER == BYTECODE_MAGIC and importlib.util.find_spec("pyodide_build"):
        # The command has no option to drop docstrings, but it follows the interpreter's -OO.
        commands["pyodide-build"] = [sys.executable, "-OO", "-m", "pyodide_cli", "py-compile"]
    if node := shutil.which("node"):
        commands["Node"] = [node, Path(__file__).with_name("compile.mjs"), stock]
    return commands
