import fcntl
import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from browsers import find_chromium
from sites import ROOT, Site, build_config, build_site, serve

expect.set_options(timeout=30_000)  # Pyodide starts slowly on a busy machine
FLAGS = [
    # Optimising Pyodide anew for each short test takes a third of the browser's time.
    "--js-flags=--liftoff-only",
    # With fewer processes, a page opens a fifth sooner.
    "--disable-site-isolation-trials",
    "--in-process-gpu",
]


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens a URL in a new context. An uncaught error or a request to another host fails.

    Drawing a piece's flight is half the cost of a move, so pieces fly only for `boards.MOVING`.
    """
    contexts, faults = [], []

    def visit(url, script=None, **options):
        context = chromium.new_context(**{"reduced_motion": "reduce"} | options)
        contexts.append(context)
        home = "/".join(url.split("/")[:3]) + "/"
        if script:
            context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "request",
            lambda request: (
                request.url.startswith((home, "data:", "blob:")) or faults.append(request.url)
            ),
        )
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def host(tmp_path_factory):
    """Builds and serves a site without warnings, and returns its server.

    Starting the theme's search is a quarter of a page's load, so a test asks for `search=True`.
    """
    with ExitStack() as stack:

        def host(pages, options=None, path="", **config):
            folder = tmp_path_factory.mktemp("site")
            server = stack.enter_context(serve(folder / "site"))
            server.url += path
            config = {"site_url": server.url, "site_dir": f"site/{path}", "search": False} | config
            server.site = build_site(folder, pages, options, **config)
            assert not server.site.warnings
            return server

        yield host


@pytest.fixture
def show(host, visit):
    """Opens one page of Markdown."""
    return lambda markdown, options=None, **context: visit(host(markdown, options).url, **context)


@pytest.fixture(scope="session")
def guide():
    """The project's own site, which the first worker to need it builds for all."""
    folder, url = Path(os.environ["GUIDE_FOLDER"]), os.environ["GUIDE_URL"]
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "built").exists():
            build_guide(folder, url)
            (folder / "built").touch()
    return SimpleNamespace(url=url, site=Site(folder / "site", []))


def build_guide(folder, url):
    """With its first 400 puzzles, and 5 of each other game. To prepare them all takes minutes."""
    docs = shutil.copytree(ROOT / "docs", folder / "docs", dirs_exist_ok=True)
    for table in docs.glob("assets/puzzles*.tsv"):
        rows = table.read_bytes().splitlines(keepends=True)
        served = [number for number, row in enumerate(rows) if b"\tyes" not in row]
        table.write_bytes(b"".join(rows[: served[400 if table.stem == "puzzles" else 5] + 1]))
    config = {"docs_dir": str(docs), "site_url": url, "strict": True}
    build_config(ROOT / "mkdocs.yml", folder / "site", **config)
