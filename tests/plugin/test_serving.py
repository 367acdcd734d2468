"""`mkdocs serve` shows a page before it is proved, but only if it can show it again."""

import pytest

from folders import write_files
from mkdocs_checkers.publish.pyodide.fetch import fetch
from serving import serving
from sites import fence, write_site


@pytest.fixture
def config(tmp_path, monkeypatch):
    """A site with a false claim, which the cache has never seen."""
    write_files(tmp_path / "pyodide", fetch(None))
    monkeypatch.setenv("PATH", "")  # Without Node, the runtime is not compiled for the new cache.
    monkeypatch.setenv("MKDOCS_CHECKERS_CACHE", str(tmp_path / "cache"))
    return write_site(tmp_path, fence("B:WK1:BK32\nresult: win"), {"runtime": "pyodide"})


def faults(server):
    return [number for number, line in enumerate(server.log) if "index.md:3: result: false" in line]


@pytest.mark.parametrize("options", [[], ["--dirty"]])
def test_a_fault_is_found_after_the_first_page_and_told_once(config, options):
    with serving(config, *options) as server:
        server.wait_for("Reloading browsers")
        assert "<checkers-board" not in server.page()
        built = [number for number, line in enumerate(server.log) if "built in" in line]
        [fault] = faults(server)
        assert built[0] < fault < built[1]
        with (config.parent / "docs/index.md").open("a") as page:
            page.write("\nMore words.\n")
        server.wait_for("Reloading browsers")
        assert len(faults(server)) == 2
    assert "Traceback" not in "".join(server.log)


def test_without_live_reload_the_first_build_proves(config):
    with serving(config, "--no-livereload") as server:
        assert len(faults(server)) == 1
        assert "<checkers-board" not in server.page()
