"""The editor's archives hold all that its Python imports."""

import json
import subprocess
from base64 import b64encode
from pathlib import Path

import pytest
from babel import Locale

from folders import write_files
from lessons import HOSTILE, QUESTION, TEN_BLOCKS
from mkdocs_checkers.blocks.editor.examples import insertion
from mkdocs_checkers.page.registry import FENCES
from mkdocs_checkers.publish.pyodide import compiler, prepare
from mkdocs_checkers.publish.pyodide.imports import needed
from mkdocs_checkers.settings import Settings
from sites import ROOT, fence

# As `web/rules/worker.js` starts the compiler.
IN_PYODIDE = """
import json
from checkers_rules import protocol
archives, requests = json.load(open("/given/work.json"))
protocol.add_modules(f"/given/{archives[0]}")
import sys, zipfile
for name in archives:
    zipfile.ZipFile(f"/given/{name}").extractall("/site")
sys.path.insert(1, "/site")
from mkdocs_checkers.hosts.browser import work
print(json.dumps([json.loads([*work(json.dumps(each))][-1]) for each in requests]))
"""


def test_imports_are_followed_but_those_of_a_function_only_within_its_package():
    sources = {
        "a/__init__.py": b"from . import (\n    b,\n)",
        "a/b.py": b"try:\n    import c as d, e\nexcept ImportError:\n    from .f import *\n",
        "a/f.py": b"def g(\n    x,\n):\n\n    import late, a.h\nfrom a.b import y",
        **dict.fromkeys(("c.py", "d.py", "e.py", "late.py", "a/h.py", "a/unused.py"), b""),
    }
    loaded = {"a/__init__.py", "a/b.py", "a/f.py", "a/h.py", "c.py", "e.py"}
    assert needed(["a"], sources).keys() == loaded


@pytest.mark.parametrize("hurried", [False, True])
def test_every_block_compiles_in_pyodide(tmp_path, monkeypatch, hurried):
    runtime, settings = prepare(), Settings(language="es")
    if hurried:  # It would take the bytecode that another build has kept.
        monkeypatch.setattr(compiler, "kept", lambda _: None)
    archives = compiler.archives(settings, runtime, hurried)
    every = "\n\n".join(insertion(each, False) for each in FENCES.values())
    named = fence("file: old.pdn\nencoding: windows-1257", "pdn")
    files = {"old.pdn": b64encode('[Event "Rīga"]\n1. 11-15 *'.encode("cp1257")).decode()}
    given = {"files": files, "options": {"language": "es"}}
    texts = named, every, TEN_BLOCKS, HOSTILE
    requests = [{"op": "compile", "text": text, "answers": {}, **given} for text in texts]
    kit = (ROOT / "plugins/mkdocs_checkers/static/portable.json").read_text("utf-8")
    requests.append({"op": "file", "text": fence(QUESTION, "quiz"), "kit": kit, **given})
    work = {"work.json": json.dumps([[*archives], requests]).encode(), "rules.zip": runtime.rules}
    write_files(tmp_path, runtime.files | archives | work)

    script = Path(__file__).with_name("run_in_pyodide.mjs")
    command = "node", script, tmp_path, tmp_path / "rules.zip", IN_PYODIDE
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr == ""
    replies = json.loads(done.stdout)
    assert [each for each in replies if "value" not in each] == []
    assert "Rīga" in replies[0]["value"]["html"]
    assert "Comprobar" in replies[-1]["value"]


def test_packing_a_language_leaves_babel_whole():
    compiler.archives(Settings(language="gl"), prepare())
    assert Locale("gl").text_direction == "ltr"
