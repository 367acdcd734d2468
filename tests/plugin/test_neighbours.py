"""Builds beside other extensions and plugins, and in MkDocs' other modes."""

import html
import json
import os
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from samples import LESSON, OPENING, QUESTION, quiz
from sites import build_site, fence, write_site


def test_blocks_take_the_pages_extensions_and_references(tmp_path):
    question = QUESTION | {"q": "Read [the rule][rule] on ==PDN==[^1] -- <b>now</b>"}
    text = quiz(question) + fence("B:W18:B1\ncaption: A PDN file")
    text += "[rule]: more.md\n\n*[PDN]: Portable Draughts Notation\n\n[^1]: A note."
    extensions = ["abbr", "footnotes", "smarty", "pymdownx.mark"]
    site = build_site(
        tmp_path, {"index.md": text, "more.md": "# More"}, markdown_extensions=extensions
    )
    legend = re.search("<legend>(.*)</legend>", site.html())[1]
    short = '<abbr title="Portable Draughts Notation">PDN</abbr>'
    assert legend.startswith(f'Read <a href="more/">the rule</a> on <mark>{short}</mark><sup')
    assert legend.endswith("&ndash; &lt;b&gt;now&lt;/b&gt;")
    assert f"<figcaption>A {short} file" in site.html()
    assert "checkers-text" not in site.html()
    assert not site.warnings


@pytest.mark.parametrize("rest", ["", OPENING])
def test_a_comment_is_only_a_comment(tmp_path, rest):
    site = build_site(tmp_path, f"x\n\n<!--checkers:5-->\n\n<!--\ufdd05\ufdd2-->\n\n{rest}")
    assert "<!--checkers:5-->" in site.html()


def test_a_feed_has_the_boards_and_quizzes(tmp_path):
    rss = {"rss": {"abstract_chars_count": -1, "use_git": False, "cache_dir": str(tmp_path / "c")}}
    site = build_site(tmp_path, LESSON, plugins=[rss, "checkers"], site_url="http://127.0.0.1/")
    feed = html.unescape(site.html("feed_rss_created.xml"))
    assert (feed.count("<checkers-board"), feed.count("<fieldset")) == (3, 2)


def test_a_site_gets_only_what_its_widgets_need(tmp_path):
    plain = build_site(tmp_path / "plain", "# Words", {"runtime": "nowhere"})
    assert not (plain.folder / "assets/checkers").exists()
    quizzes = build_site(tmp_path / "quiz", quiz(QUESTION), {"runtime": "nowhere"})
    assert list(quizzes.folder.glob("assets/checkers/*/core.js"))
    assert not list(quizzes.folder.rglob("*.wasm"))


@pytest.mark.parametrize(
    ("block", "files"),
    [
        (OPENING + fence("W:WK22:BK3\ngoal: win", "exercise"), 41),
        (fence("W:WK14,K15,K19:BK1,K5\ngoal: win", "exercise"), 373),
        (fence("", "checkers-play"), 373),
    ],
    ids=["small", "five", "play"],
)
def test_the_tables_of_five_are_published_only_if_they_can_be_used(tmp_path, block, files):
    site = build_site(tmp_path, block)
    assert len(list(site.folder.glob("assets/checkers/endgames-*/*K*"))) == files


@pytest.mark.parametrize("option", ["exclude_docs", "draft_docs"])
def test_a_link_to_a_page_that_is_left_out_is_a_fault(tmp_path, option):
    pages = {"index.md": OPENING, "rules.md": "# Rules"}
    site = build_site(tmp_path, pages, {"links": {"flying": "rules.md"}}, **{option: "rules.md"})
    assert ["left out of the site" in warning for warning in site.warnings] == [True]


def test_drafts_are_served(tmp_path):
    pages = {"index.md": OPENING, "draft.md": fence("", "checkers-play") + quiz(QUESTION)}
    config = load_config(str(write_site(tmp_path, pages, draft_docs="draft.md")))
    build(config, serve_url="http://127.0.0.1:8000/")
    assert "play.js" in (tmp_path / "site/draft/index.html").read_text()


def test_a_dirty_build_sees_an_edited_file_and_keeps_the_course(tmp_path):
    pages = {"index.md": fence("a.pdn", "pdn"), "a.pdn": "1. 9-13 *", "quiz.md": quiz(QUESTION)}
    site = build_site(tmp_path, pages | {"plain.md": OPENING})
    os.utime(untouched := site.folder / "plain/index.html", (2**31, 2**31))
    (tmp_path / "docs/a.pdn").write_text("1. 12-16 *")
    build(load_config(str(tmp_path / "mkdocs.yml")), dirty=True)
    assert ">1. 12-16<" in site.html()
    assert untouched.stat().st_mtime == 2**31
    course = re.search(r'"course":"\.\./([^"]*)"', site.html())[1]
    assert [each["source"] for each in json.loads(site.html(f"assets/checkers/{course}"))] == [
        "quiz.md"
    ]


def test_the_extension_alone_says_what_to_add(tmp_path):
    site = build_site(tmp_path, LESSON, plugins=[], markdown_extensions=["checkers"])
    assert ["add `checkers` to `plugins`" in warning for warning in site.warnings] == [True]
