"""Each route to bytecode, for real, with the rules run on what it makes."""

import ast
import gzip
import json
import os
import pkgutil
import random
import subprocess
import sys
from pathlib import Path

import pytest

import checkers_rules
from checkers_rules import Position, engine
from folders import write_files
from mkdocs_checkers.publish.pyodide.archive import unpack
from mkdocs_checkers.publish.pyodide.fetch import fetch

HERE = Path(__file__).parent
PYTHON_314 = HERE.parents[1] / ".venv-3.14/bin/python"

# Prepares twice. The second time, any attempt to start a program is an error.
PREPARE = """
import json, logging, subprocess, sys
from mkdocs_checkers.publish.pyodide import prepare
logging.basicConfig(level=logging.INFO)
if sys.argv[2] == "Node":
    sys.modules["pyodide_build"] = None
runtime = prepare(sys.argv[1])
subprocess.Popen = None
assert prepare(sys.argv[1]) == runtime
print(json.dumps({name: data.hex() for name, data in {**runtime.files, "": runtime.rules}.items()}))
"""

EXERCISE = """
import dataclasses, importlib, json, lzma, random, traceback, typing, zlib
for name in MODULES:
    importlib.import_module(name)
from checkers_rules import Position, engine, perft

@dataclasses.dataclass(frozen=True, slots=True)
class Sample:
    squares: list[int]

try:
    json.lods
except AttributeError:
    suggestion = traceback.format_exc()
codecs = ["utf-8-sig", "latin-1", "cp1252", "utf-16", "cp437"]
print(json.dumps({
    "perft": perft(Position.start(), 5),
    "score": [*engine.search(Position.start(), depth=2)][-1].score,
    "texts": ["é".encode(codec).decode(codec) for codec in codecs] + [b"e".decode("ascii")],
    "packed": [kind.decompress(kind.compress(b"king")).decode() for kind in (lzma, zlib)],
    "random": random.Random("seed").random(),
    "hints": str(typing.get_type_hints(Sample)),
    "suggests": "Did you mean: 'loads'" in suggestion,
    "docstring": json.__doc__,
}))
"""
PROMISED = (
    "array bisect collections dataclasses difflib enum functools heapq itertools json lzma math "
    "random re struct time typing zlib"
)


def rules_modules():
    """Every module of the rules, and all that they import, even inside a function."""
    found = pkgutil.walk_packages(checkers_rules.__path__, "checkers_rules.")
    names = {module.name for module in found}
    for path in Path(checkers_rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    # These two are fetched only by those who need them.
    return sorted(name for name in names if name != "chardet" and ".classroom" not in name)


def output_of(*command, env=None):
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


@pytest.mark.parametrize("route", ["Node", "pyodide-build"])
def test_the_rules_run_on_trimmed_bytecode(route, tmp_path):
    python = sys.executable
    env = os.environ | {"MKDOCS_CHECKERS_CACHE": str(tmp_path / "cache")}
    if route == "pyodide-build":
        assert PYTHON_314.exists(), "run `make .venv-3.14/.site` first"
        python, env["PATH"] = PYTHON_314, ""  # so that Node cannot step in
    stock = write_files(tmp_path / "stock", fetch(None))
    made, said = output_of(python, "-c", PREPARE, stock, route, env=env)
    files = {name: bytes.fromhex(data) for name, data in made.items()}
    rules = files.pop("")
    said = "".join(line for line in said.splitlines(True) if "checkers: compiling" not in line)
    assert len(said.splitlines()) == 1, said
    assert said.endswith(f"with {route}\n")

    names = unpack(files["python_stdlib.zip"]) | unpack(rules)
    assert {Path(name).suffix for name in names} == {".pyc", ".xz"}
    del files["chardet.zip"]  # Only a file that may be Russian asks for it.
    download = sum(len(gzip.compress(data, 6)) for data in [*files.values(), rules])
    assert download <= 5_300_000

    write_files(tmp_path, files | {"rules.zip": rules})
    rules = tmp_path / "rules.zip"
    code = f"MODULES = {rules_modules() + PROMISED.split()}\n{EXERCISE}"
    answers, complaints = output_of("node", HERE / "run_in_pyodide.mjs", tmp_path, rules, code)
    assert complaints == ""
    assert answers == {
        "perft": 7361,
        "score": [*engine.search(Position.start(), depth=2)][-1].score,
        "texts": [*"ééééée"],
        "packed": ["king", "king"],
        "random": random.Random("seed").random(),
        "hints": "{'squares': list[int]}",
        "suggests": True,
        "docstring": None,
    }
