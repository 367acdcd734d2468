"""The manual's examples do what it says, and its released addresses still lead somewhere."""

import json
import re
from itertools import pairwise

import pytest
from markdown import markdown

from manual import BLOCK, checkers, fences_of, follow, start_site
from sites import ROOT

MANUAL = ROOT / "docs/manual"
PAGES = [*sorted(MANUAL.glob("*.md")), *ROOT.glob("README.md"), *ROOT.glob("CONTRIBUTING.md")]
RELEASED = json.loads((ROOT / "tests/support/released/manual.json").read_text("utf-8"))
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture
def faults_of(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")
    start_site()
    return lambda text: [f"line {each.line}: {why}" for each, why in follow([*fences_of(text)])]


@each_page
def test_every_example_is_built_or_run(page, faults_of):
    ran = checkers("check", str(page))
    assert not ran.exit_code, ran.output
    faults = faults_of(page.read_text("utf-8"))
    assert not faults, "\n".join(faults)


@each_page
def test_each_source_stands_beside_its_own_result(page):
    text = page.read_text("utf-8")
    for grid in text.split('<div class="grid" markdown>\n\n')[1:]:
        source = next(fences_of(grid))
        result = f"\n\n<div markdown>\n\n{source.body}\n</div>\n</div>"
        assert source.after.startswith(result), source.body
    for source, result in pairwise(fences_of(text)):
        live = BLOCK.fullmatch(result.language) and not result.title
        if live and source.language == "markdown":
            assert f"```{result.language}" in source.body, f"line {result.line}"
            assert result.body in source.body, f"line {result.line}"


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_address_still_exists(name):
    extensions = ["toc", "attr_list", "md_in_html", "tables", "admonition", "pymdownx.superfences"]
    html = markdown((MANUAL / name).read_text("utf-8"), extensions=extensions)
    assert not set(RELEASED[name]) - set(re.findall(r' id="([^"]+)"', html))


@pytest.mark.parametrize(
    "example",
    [
        "````markdown\n```checkers\nB:W18:B14\nmoves: 14-17\n```\n````",
        "````markdown\n```checkers\nB:W18:B99\n```\n````\n```console\nanother cause\n```",
        "```sh\ncheckers check --no-such-flag docs\n```",
        "```sh\nmake nothing\n```",
        "```console\n$ checkers moves B:W18:B14\n14-17\n```",
        "```yaml\nplugins:\n  - checkers:\n      no_such_option: true\n```",
        "```pycon\n>>> 1 + 1\n3\n```",
        "```ruby\nputs 1\n```",
    ],
    ids=range(8),
)
def test_a_false_example_is_caught(example, faults_of):
    assert faults_of(example)
