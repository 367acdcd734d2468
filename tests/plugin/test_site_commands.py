"""`checkers check` and `checkers assets` see the site that the build sees."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from mkdocs_checkers.hosts.cli import main
from samples import QUESTION, quiz
from sites import build_site, fence

BAD = fence("B:W18:B31")


@pytest.fixture(autouse=True)
def inside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def faulty(*paths):
    return {line.split(":")[0] for line in run("check", *paths).stdout.splitlines()}


@pytest.mark.parametrize("named", [".", "text", "mkdocs.yml"])
def test_check_sees_the_pages_that_are_built(named, monkeypatch):
    monkeypatch.setenv("GUIDE", "text")
    base = "docs_dir: !ENV [GUIDE, docs]\nexclude_docs: |\n  old/\n  !.shown.md\n"
    config = "INHERIT: base.yml\ndraft_docs: soon.md\nplugins: [absent]\nx: !!python/name:absent.y"
    write({"base.yml": base, "mkdocs.yml": config, "README.md": BAD})
    seen = {"text/index.md", "text/.shown.md", "text/node_modules/a.md"}
    left = ["old/a.md", "soon.md", ".hidden.md", "templates/a.md", "README.md"]
    write(dict.fromkeys([*seen, *(f"text/{name}" for name in left)], BAD))
    assert faulty(named) == seen
    assert faulty("text/soon.md") == {"text/soon.md"}
    assert run("check", "text/old").exit_code == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [("zensical.toml", '[project]\ndocs_dir = "text"'), ("properdocs.yml", "docs_dir: text")],
)
def test_other_hosts_name_the_docs_folder(name, text):
    write({name: text, "text/a.md": BAD, "b.md": BAD})
    assert faulty(".") == {"text/a.md"}


@pytest.mark.parametrize("config", ["mkdocs.yml", "notes.yml"])
def test_loops_and_pipes_are_survived(config):
    write({config: "site_name: A", "docs/a.md": BAD})
    for name, target in {"up": ".", "again": ".", "self.md": "self.md"}.items():
        Path("docs", name).symlink_to(target)
    os.mkfifo("docs/pipe.md")
    assert faulty("docs") == {"docs/a.md", "docs/self.md", "docs/pipe.md"}


@pytest.mark.parametrize(
    "config", ["INHERIT: mkdocs.yml", "INHERIT: gone.yml", "exclude_docs: [a]"]
)
def test_a_broken_configuration_is_named(config):
    write({"mkdocs.yml": config, "docs/a.md": ""})
    assert run("check", "docs").stderr.startswith("Error: ")


def test_assets_lists_the_course_that_the_build_lists(tmp_path):
    asked, false = quiz(QUESTION), fence("B:WK32:BK1\ngoal: win", "exercise")
    pages = {
        "index.md": f"# The *first* page\n\n{asked}\n{false}",
        "a/README.md": f"---\ntitle: From the top\n---\n{asked}",
        "b-c.md": asked,
        "z.md": asked,
        "old.md": asked,
    }
    build_site(tmp_path, pages, nav=[{"Last": "z.md"}, "index.md"], exclude_docs="old.md")
    [built] = [json.loads(path.read_text()) for path in Path("site").rglob("data/*.json")]
    assert run("assets").exit_code == 0
    assert json.loads(Path("docs/assets/checkers/course.json").read_text()) == built
    assert [each["title"] for each in built] == ["Last", "The first page", "B c", "From the top"]
