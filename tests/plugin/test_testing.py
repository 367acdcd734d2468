"""What the build makes of a page that is a test."""

import json
import re
from html import unescape

import pytest
from click.testing import CliRunner

from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.page.compile import compile_page
from mkdocs_checkers.settings import Settings
from samples import quiz
from sites import build_site, fence

TEST = "---\ncheckers:\n  test: true\n---\n"
ASKED = quiz({"q": "Who starts?", "choices": ["Black", "White"], "answer": 0, "explain": "Secret."})
SHOT = "W:W26,28,29,31:B3,12,17,18\ngoal: win a man"


def compiled(text):
    return compile_page(text, NO_FILES, Settings())


def data_in(html, name):
    return json.loads(unescape(re.search(f"data-{name}='(.*?)'", html)[1]))


@pytest.mark.parametrize(
    ("front", "terms"),
    [
        ("checkers:\n  test: true", (0, False)),
        ("title: A\r\ncheckers: # ours\r\n  test: Yes\r\n  minutes: 1.5 # short", (90, False)),
        ("checkers: {test: true, minutes: '20', shuffle: true}", (1200, True)),
    ],
)
def test_front_matter_gives_the_terms(front, terms):
    html, faults = compiled(f"---\n{front}\n---\n{ASKED}")
    given = data_in(html, "terms")
    assert (faults, (given["seconds"], given["shuffle"])) == ((), terms)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("---\ntitle: 'A test: one'\ncheckers:\n  test: maybe\n---\n", 4, "write true or false"),
        ("---\ncheckers:\n  test:\n---\n", 3, "write true or false"),
        ("---\ncheckers:\n  test: true\n  minutes: 0\n---\n", 4, "a number above 0"),
        ("---\ncheckers:\n  test: true\n  minutes: soon\n---\n", 4, "a number above 0"),
        ("---\ncheckers:\n  test: true\n  minute: 5\n---\n", 4, "minutes"),
        ("---\ncheckers:\n  shuffle: true\n---\n", 3, 'add "test: true"'),
        ("---\ncheckers: test\n---\n", 2, "on its own line"),
        (TEST + fence("when: 9-2\nOh.", "checkers-advice"), 6, "is not understood"),
        (TEST + fence("marks: 0-2\nOh.", "checkers-advice"), 6, 'did you mean "when"'),
        (TEST + fence("when: 0-2", "checkers-advice"), 5, "no text"),
        (TEST + fence(SHOT, "exercise") * 2, 10, "asks this twice"),
    ],
)
def test_a_fault_has_its_line_in_every_host(tmp_path, text, line, cause):
    [fault] = compiled(text + ASKED)[1]
    assert (fault.line + 1, cause in fault.cause) == (line, True)
    (page := tmp_path / "a.md").write_text(text + ASKED)
    assert CliRunner().invoke(main, ["check", str(page)]).stdout.startswith(fault.report(str(page)))


def test_a_test_must_ask_something():
    [fault] = compiled(f"{TEST}# Empty")[1]
    assert fault.cause == "this test has no question or exercise"


def test_a_site_gives_nothing_away(tmp_path):
    advice = fence("Secret too.", "checkers-advice")
    paper = f"{TEST}# Exam\n\n{ASKED}" + fence(f"{SHOT}\nhint: Nudge.", "exercise") + advice
    site = build_site(tmp_path, {"index.md": paper, "again.md": fence("", "checkers-review")})
    assert site.warnings == []
    assert not re.search("ck-answers|ck-check|Nudge|data-key=", site.html())
    files = [path.read_text(encoding="utf-8") for path in site.folder.rglob("*.json")]
    assert not any("Secret" in text or "Who starts" in text for text in files)
    assert any('"kind": "test"' in text for text in files)


def test_one_file_holds_a_test(tmp_path):
    (page := tmp_path / "a.md").write_text(TEST + ASKED)
    made = CliRunner().invoke(main, ["html", str(page), "-o", str(tmp_path / "a.html")])
    assert made.exit_code == 0
    assert "<checkers-test " in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_test_carries_its_script_and_no_lessons_answers():
    html, faults = compiled(TEST + fence(SHOT, "exercise"))
    script = data_in(html, "script")
    assert (faults, script["asked"], script["prepared"]) == ((), 2, 2)
    assert "data-answers" not in html
