"""A pytest plugin, by which the tests pay their fixed costs once."""

import gc
import os
from contextlib import ExitStack
from functools import cache
from tempfile import TemporaryDirectory

import jinja2
import pytest
from mkdocs.theme import Theme

from checkers_rules.endgames import files
from sites import serve


def pytest_configure(config):
    """Serve a folder for our own site to every worker, since a site is built for one address."""
    if not hasattr(config, "workerinput"):
        stack = ExitStack()
        config.add_cleanup(stack.close)
        folder = os.environ["GUIDE_FOLDER"] = stack.enter_context(TemporaryDirectory())
        os.environ["GUIDE_URL"] = stack.enter_context(serve(f"{folder}/site")).url


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and every test


@pytest.fixture(scope="session", autouse=True)
def quick_themes(tmp_path_factory):
    """Three quarters of a small build is compiling Material's templates and listing its icons."""
    compiled = jinja2.FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    get_env = Theme.get_env

    @cache
    def names(*folders):
        found = jinja2.FileSystemLoader(folders).list_templates()
        return [name for name in found if not name.startswith(".icons/")]

    def quick_env(theme):
        env = get_env(theme)
        env.bytecode_cache = compiled
        if not theme.custom_dir:  # A site's own templates may change.
            env.loader.list_templates = lambda: names(*theme.dirs)
        return env

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Theme, "get_env", quick_env)
        yield


@pytest.fixture(scope="session", autouse=True)
def unpacked_tables():
    """A search comes back to a few tables, but the tests wander over all of them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "_entries", cache(files._entries.__wrapped__))
        yield
