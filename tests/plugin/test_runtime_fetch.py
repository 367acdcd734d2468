"""Where the runtime comes from, what can go wrong on the way, and the cache."""

import logging
import os
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import checkers_rules
from folders import write_files
from mkdocs_checkers.publish.pyodide import RuntimeFault, assemble, prepare, release
from mkdocs_checkers.publish.pyodide.archive import unpack
from mkdocs_checkers.publish.pyodide.fetch import fetch

NPM_PATH = os.environ["PATH"]
WASM = "pyodide.asm.wasm"


@pytest.fixture(scope="module")
def stock():
    return fetch(None)


@pytest.fixture(autouse=True)
def cache(stock, tmp_path, monkeypatch, caplog):
    """An empty cache, on a machine with no npm and no compiler."""
    monkeypatch.setenv("MKDOCS_CHECKERS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setitem(sys.modules, "pyodide_build", None)
    monkeypatch.setattr(release, "CDN", (tmp_path / "no-cdn").as_uri())
    monkeypatch.setattr(logging.getLogger("mkdocs"), "propagate", True)
    caplog.set_level(logging.INFO, "mkdocs.plugins.checkers")
    return tmp_path / "cache"


@pytest.fixture
def folder(stock, tmp_path):
    return write_files(tmp_path / "pyodide", stock)


@pytest.fixture
def url(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def compilations(monkeypatch):
    """Stands in for a compiler, which has tests of its own, and lists what it was given."""
    calls = []

    def compile_all(sources, stock):
        calls.append(set(sources))
        return {f"{path}c": source[:200] for path, source in sources.items()}

    monkeypatch.setattr(assemble, "compile_all", compile_all)
    return calls


def install_program(tmp_path, name, script):
    program = tmp_path / "bin" / name
    program.parent.mkdir()
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)


def test_without_a_compiler_the_stock_library_is_served_and_one_line_says_so(folder, caplog):
    runtime = prepare(str(folder))
    files = runtime.files
    assert files.keys() == {
        *release.SHA256,
        "chardet.zip",
        "pyodide-lock.json",
        "NOTICE.txt",
        "LICENSE-python.txt",
    }
    assert files["python_stdlib.zip"] == (folder / "python_stdlib.zip").read_bytes()
    assert b"MPL-2.0" in files["NOTICE.txt"]
    assert f"/tree/{release.VERSION}".encode() in files["NOTICE.txt"]
    assert "checkers_rules/__init__.py" in unpack(runtime.rules)
    [record] = caplog.records
    assert record.levelname == "INFO"
    assert "neither Node nor Python 3.14" in record.message


def test_a_broken_compiler_is_quoted_and_the_build_goes_on(folder, tmp_path, caplog):
    install_program(tmp_path, "node", "echo too old; exit 1")
    assert "os.py" in unpack(prepare(str(folder)).files["python_stdlib.zip"])
    assert "Node failed: too old" in caplog.messages
    assert {record.levelname for record in caplog.records} == {"INFO"}


def test_npm_is_used_when_it_is_there(stock, monkeypatch, caplog):
    monkeypatch.setenv("PATH", NPM_PATH)
    assert fetch(None) == stock
    assert "with npm" in caplog.text


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo no network; exit 1", "no network"),
        ("exit 0", "No such file"),
        (f"echo junk > pyodide-{release.VERSION}.tgz", "could not be opened"),
    ],
)
def test_a_failed_npm_is_a_clear_fault(script, cause, tmp_path, cache):
    install_program(tmp_path, "npm", script)
    with pytest.raises(RuntimeFault, match=f"Cannot download Pyodide: .*{cause}"):
        prepare()
    assert not list(cache.rglob("*.val"))


@pytest.mark.parametrize("route", ["URL", "CDN"])
def test_a_download_shows_progress_and_happens_once(route, url, folder, monkeypatch, caplog):
    if route == "CDN":
        monkeypatch.setattr(release, "CDN", f"{url}/")
    source = url if route == "URL" else None
    first = prepare(source)
    assert f"[3/4] {WASM}" in caplog.text
    shutil.rmtree(folder)
    assert prepare(source) == first


@pytest.mark.parametrize("route", ["folder", "URL"])
@pytest.mark.parametrize("harm", ["missing", "altered"])
def test_a_bad_source_is_named_and_leaves_no_cache(route, harm, url, folder, cache):
    (folder / WASM).unlink()
    if harm == "altered":
        (folder / WASM).write_text("<html>Please sign in</html>")
    cause = "wrong hash" if harm == "altered" else "404|No such file"
    with pytest.raises(RuntimeFault, match=f"{WASM}.*({cause})"):
        prepare(url if route == "URL" else str(folder))
    assert not list(cache.rglob("*.val"))


def test_a_malformed_url_is_a_clear_fault():
    with pytest.raises(RuntimeFault, match="Cannot download htp://"):
        prepare("htp://127.0.0.1/pyodide")


def test_a_cache_that_cannot_be_written_is_done_without(url, stock, cache):
    cache.write_text("a file, not a folder")
    assert prepare(url).files[WASM] == stock[WASM]


def test_a_damaged_cache_heals(url, cache, compilations):
    sound = prepare(url)
    for path in cache.rglob("*.val"):
        path.write_bytes(path.read_bytes()[:-1])
    assert prepare(url) == prepare(url) == sound
    assert len(compilations) == 2


def test_builds_can_share_a_cold_cache(url, cache, compilations):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(prepare, [url] * 4)
    assert others == [first] * 3


def test_changed_rules_are_compiled_alone(folder, tmp_path, monkeypatch, compilations):
    before = prepare(str(folder))
    module = tmp_path / "checkers_rules/__init__.py"
    module.parent.mkdir()
    module.write_text("KINGS = 2")
    monkeypatch.setattr(checkers_rules, "__file__", str(module))
    after = prepare(str(folder))
    assert compilations[1:] == [{"checkers_rules/__init__.py"}]
    assert after.files == before.files
    assert after.rules != before.rules


def test_a_compiler_that_arrives_later_is_used(folder, request):
    as_source = prepare(str(folder))
    request.getfixturevalue("compilations")
    assert prepare(str(folder)).files != as_source.files


def test_a_failed_npm_falls_back_to_the_cdn(url, stock, tmp_path, monkeypatch, caplog):
    install_program(tmp_path, "npm", "echo no registry; exit 1")
    monkeypatch.setattr(release, "CDN", url)
    assert fetch(None) == stock
    assert "no registry" in caplog.text


def test_npm_reads_the_settings_of_the_project(tmp_path):
    (tmp_path / "guide").mkdir()
    (tmp_path / ".npmrc").write_text("init-author-name=The club")
    npm = shutil.which("npm", path=NPM_PATH)
    install_program(tmp_path, "npm", f"PATH='{NPM_PATH}' {npm} config get init-author-name; exit 1")
    with pytest.raises(RuntimeFault, match="The club"):
        prepare(None, tmp_path / "guide")


def test_a_vendored_copy_survives_windows_line_ends(folder, stock):
    for script in folder.glob("*.mjs"):
        script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n"))
    assert fetch(str(folder)) == stock
