"""The plugin in real MkDocs builds."""

import re

import pytest
from mkdocs.exceptions import Abort

from samples import LESSON, OPENING, QUESTION, quiz, staggered
from sites import build_site, fence

WRONG_LIST = fence(staggered("B:W18:B14") + "\n\nBlack men: 14; White men: 19", "text")


@pytest.mark.parametrize(
    ("block", "line", "cause"),
    [
        (WRONG_LIST, 11, "18"),
        (fence('[\n{"q": "A?"\n"choices": []}\n]', "quiz"), 4, "not valid JSON"),
        (quiz(QUESTION, QUESTION | {"answer": 3}), 4, 'question 2: "answer" 3 is out of range'),
        (fence("B:W33:B1"), 2, "33"),
        (fence("B:W32:B1\narows: 1-5"), 3, 'did you mean "arrows"'),
    ],
)
def test_a_fault_is_placed_and_its_block_stays_code(tmp_path, block, line, cause):
    site = build_site(tmp_path, "---\ntitle: A\n---\n\n# A\n\n" + block)
    [warning] = site.warnings
    assert warning.startswith(f"docs/index.md:{line + 6}: ")
    assert cause in warning
    assert "<code>" in site.html()
    assert "<checkers-" not in site.html()


def test_a_fault_fails_a_strict_build(tmp_path):
    with pytest.raises(Abort):
        build_site(tmp_path, WRONG_LIST, strict=True)


@pytest.mark.parametrize("link", ["[A](javascript:x)", "![A](data:,x)", "[A](http://[x)"])
def test_an_unsafe_link_is_left_as_its_words(tmp_path, link):
    site = build_site(tmp_path, fence(f"B:W18:B1\ncaption: {link}"), strict=True)
    assert "<figcaption><span>A</span></figcaption>" in site.html()


def test_lines_are_true_after_a_snippet(tmp_path):
    (tmp_path / "intro.txt").write_text("One\n\nTwo\n\nThree\n")
    snippets = {"pymdownx.snippets": {"base_path": str(tmp_path)}}
    site = build_site(
        tmp_path, '--8<-- "intro.txt"\n\n' + WRONG_LIST, markdown_extensions=[snippets]
    )
    assert site.warnings[0].startswith("docs/index.md:13: ")


@pytest.mark.parametrize("theme", ["material", "mkdocs"])
def test_answers_stay_out_of_search(tmp_path, theme):
    site = build_site(tmp_path, LESSON + "Afterword", theme=theme)
    index = site.html("search/search_index.json")
    assert "Afterword" in index
    assert "11-15" in index
    assert not re.search("darker side|Thinking of chess|must capture", index)


def test_a_blog_shows_widgets_in_its_excerpts_and_reports_a_fault_once(tmp_path):
    post = "---\ndate: 2026-01-01\n---\n\n# Post\n\n" + fence("game.pdn", "pdn") + fence("B:W33:B1")
    pages = {"index.md": "# Home", "blog/posts/a.md": post, "blog/posts/game.pdn": "1. 9-13 *"}
    pages |= {"blog/index.md": "# Blog", "z.md": "# Last"}
    site = build_site(tmp_path, pages, plugins=["blog", "checkers"])
    assert [warning.split(": ")[0] for warning in site.warnings] == ["docs/blog/posts/a.md:12"]
    assert "<checkers-game" in site.html("blog/index.html")


def test_links_in_a_quiz_are_resolved(tmp_path):
    pages = {"index.md": quiz(QUESTION | {"explain": "[More](more.md)"}), "more.md": "# More"}
    assert '<a href="more/">More</a>' in build_site(tmp_path, pages).html()


def test_a_page_without_widgets_loads_nothing(tmp_path):
    site = build_site(tmp_path, {"index.md": OPENING, "plain.md": "# Plain"})
    assert "assets/checkers" in site.html()
    assert "checkers" not in site.html("plain/index.html")


def test_wrong_links_are_reported(tmp_path):
    links = {"backwards": "index.md", "flying": "gone.md", "crowned": "index.md#gone"}
    warnings = "\n".join(build_site(tmp_path, OPENING, {"links": links}).warnings)
    assert 'did you mean "backward"' in warnings
    assert 'no page "gone.md"' in warnings
    assert 'no section "#gone"' in warnings


def test_a_missing_runtime_folder_is_a_clear_error(tmp_path, caplog):
    with pytest.raises(Abort):
        build_site(tmp_path, OPENING, {"runtime": "nowhere"})
    assert "nowhere" in caplog.text
