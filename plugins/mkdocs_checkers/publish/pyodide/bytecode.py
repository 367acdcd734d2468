"""Compile sources to the bytecode of Pyodide's Python, without docstrings or columns."""

import importlib.util
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ...progress import progress
from .archive import pack, unpack
from .fault import RuntimeFault, run
from .release import BYTECODE_MAGIC

log = logging.getLogger("mkdocs.plugins.checkers")


def compile_all(sources: Mapping[str, bytes], stock: Mapping[str, bytes]) -> dict[str, bytes]:
    """Turn each `x.py` into `x.pyc` by the first route that works, or raise to say why none did."""
    compilers = _compilers()
    # A fixed date keeps the time of day out of the bytecode. Zip files allow none before 1980.
    env = os.environ | {"SOURCE_DATE_EPOCH": "1000000000"}
    env["PYTHONNODEBUGRANGES"] = "1"  # Columns are a sixth of the size, and there is no source.
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in stock.items():
            Path(scratch, name).write_bytes(content)
        archive = Path(scratch, "modules.zip")
        for label, command in compilers.items():
            log.info("Compiling %d Python modules for the browser with %s", len(sources), label)
            archive.write_bytes(pack(sources))
            try:
                with progress("checkers: compiling"):
                    run(label, [*command, archive], archive.parent, env)
            except RuntimeFault as fault:
                log.info("%s", fault)
            else:
                return unpack(archive.read_bytes())
    raise RuntimeFault(
        "compiling failed" if compilers else "found neither Node nor Python 3.14 with pyodide-build"
    )


def _compilers() -> dict[str, list[str | Path]]:
    """The commands on this machine that compile a zip file in place, quickest first."""
    commands: dict[str, list[str | Path]] = {}
    if importlib.util.MAGIC_NUMBER == BYTECODE_MAGIC and importlib.util.find_spec("pyodide_build"):
        # The command has no option to drop docstrings, but it follows the interpreter's -OO.
        commands["pyodide-build"] = [sys.executable, "-OO", "-m", "pyodide_cli", "py-compile"]
    if node := shutil.which("node"):
        commands["Node"] = [node, Path(__file__).with_name("compile.mjs")]
    return commands
