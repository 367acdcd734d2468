"""A lesson that is compiled in the browser: as the build would, and harmless whoever wrote it."""

import json
import re
from html.parser import HTMLParser

import pytest

from checkers_rules import CheckersError
from checkers_rules.variants import AMERICAN
from lessons import ELSEWHERE, GAME, HOSTILE, QUESTION, SHOT, TEN_BLOCKS
from mkdocs_checkers.blocks.files import NO_FILES, GivenFiles
from mkdocs_checkers.hosts.browser.dropped import dropped
from mkdocs_checkers.hosts.browser.lesson import (
    MOST_BLOCKS,
    MOST_CHARACTERS,
    compile_lesson,
    lesson_file,
)
from mkdocs_checkers.hosts.browser.proving import HurriedProver, PatientProver
from mkdocs_checkers.page.compile import compile_page
from mkdocs_checkers.prover import Prover
from mkdocs_checkers.publish.assets import STATIC
from mkdocs_checkers.publish.portable import KIT, Kit
from mkdocs_checkers.settings import Settings
from sites import build_site, fence


def compiled(text, files=NO_FILES, prover=None):
    return compile_lesson(text, files, Settings(), prover or Prover())


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_faults_are_the_builds_at_the_lines_that_the_author_sees():
    body = fence("1. 11-15 23-18 2. 9-20", "pdn") + fence(
        SHOT.replace("a man", "3 men"), "exercise"
    )
    built = compile_page(body, NO_FILES, Settings())[1]
    found = compiled(f"\ufeff---\ntitle: A\n---\n\n{body}".replace("\n", "\r\n")).faults
    assert len(built) == 2
    assert [(each.line - 4, each.cause) for each in found] == [(f.line, f.cause) for f in built]


def test_front_matter_files_and_the_usual_markdown():
    text = (
        "---\ncheckers:\n  variant: russian\n---\n# Title { #top }\n\n| a |\n|--:|\n| b |\n\n"
        '!!! tip "Look"\n\n    [Go](../play/){ .md-button } ![A board](board.png){ width=200 }\n\n'
        '=== "One"\n\n    Words[^1].\n\n[^1]: A note.\n\n' + fence("file: game.pdn", "pdn")
    )
    html, faults, kinds, _ = compiled(text, GivenFiles({"game.pdn": b"1. c3-d4 f6-e5"}))
    assert (faults, kinds) == ([], ["game"])
    for wanted in [
        ("h1", {"id": "top"}),
        ("td", {"style": "text-align: right;"}),
        ("div", {"class": "admonition tip"}),
        ("a", {"class": "md-button", "href": "../play/"}),
        ("img", {"alt": "A board", "src": "board.png", "width": "200"}),
        ("label", {"for": "__tabbed_1_1"}),
        ("a", {"class": "footnote-ref", "href": "#fn:1"}),
    ]:
        assert wanted in tags(html)
    assert 'data-square="c3"' in html


def test_nothing_in_a_lesson_runs_or_loads_from_elsewhere():
    html, _, kinds, _ = compiled(HOSTILE)
    assert {"diagram", "quiz", "exercise", "game", "openings"} <= set(kinds)
    found = tags(html)
    [packed] = [json.loads(each["data-lines"]) for _, each in found if "data-lines" in each]
    found += tags(packed["starts"][0][2])  # A script puts this comment into the page.
    assert ("em", {}) in tags(packed["starts"][0][2])
    for tag, attributes in found:
        assert tag not in ("script", "iframe")
        assert not [name for name in attributes if re.match("on|ping|srcset|data-checkers", name)]
        assert ELSEWHERE not in f"{attributes.get('src')} {attributes.get('style')}"
        assert "ran=1" not in attributes.get("href", "")
        assert not re.search("md-(?!button)|(?<!-)mermaid", attributes.get("class", ""))
    assert "&lt;script&gt;ran=1&lt;/script&gt;" in html


def test_a_forged_mark_brings_no_html_into_a_tag():
    choices = [f"\ufdd3{number}\ufdd3" for number in range(4)]
    question = {"q": "It's ' onfocus='ran=1", "choices": [*choices, "b' onfocus='"], "answer": 0}
    html, faults, _, _ = compiled(fence(json.dumps([question]), "quiz"))
    assert faults == []
    assert not [each for _, each in tags(html) if "onfocus" in each]


def test_no_item_has_the_id_of_one_of_the_sites_own():
    def ids(html):
        return set(re.findall(r'(?<=[":-])[0-9a-f]{12}(?=")', html))

    own = ids(compile_page(TEN_BLOCKS, NO_FILES, Settings())[0])
    assert len(own) > 6
    table = f"id\tfen\tgoal\n{min(own)}\t{SHOT.splitlines()[0]}\twin a man\n".encode()
    text = TEN_BLOCKS + fence("file: set.tsv", "checkers-puzzles")
    html, faults, _, _ = compiled(text, GivenFiles({"set.tsv": table}))
    assert faults == []
    assert len(ids(html)) == len(own)
    assert not ids(html) & own
    assert '"rating":' not in html
    assert ids(compile_page(TEN_BLOCKS, NO_FILES, Settings())[0]) == own


def test_proofs_follow_and_none_is_asked_for_twice():
    hurried, patient, asked = HurriedProver(), PatientProver(), []
    text = fence(SHOT, "exercise") + fence("file: games.pdn", "checkers-games")
    files = GivenFiles({"games.pdn": f'[Black "A"]\n{GAME} *'.encode()})
    first = lesson = compiled(text, files, hurried)
    while hurried.left:
        asked += hurried.left
        for name, question in hurried.left.items():
            hurried.learn(name, patient.answer(question))
        hurried.left = {}
        lesson = compiled(text, files, hurried)
    assert (first.faults, first.kinds, hurried.kept_waiting) == ([], ["exercise"], True)
    assert lesson == compiled(text, files)
    assert len(asked) == len(set(asked)) > 2
    assert compiled(f"More words.\n\n{text}", files, hurried).html.endswith(lesson.html)
    assert hurried.left == {}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a" * (MOST_CHARACTERS + 1), "text"),
        (fence(QUESTION, "quiz") * (MOST_BLOCKS + 1), "blocks"),
        ("[" * 100_000, "tangled"),
    ],
    ids=["text", "blocks", "signs"],
)
def test_a_lesson_past_a_limit_is_refused(text, code):
    with pytest.raises(CheckersError) as refusal:
        compiled(text)
    assert refusal.value.say["code"] == f"editor.limit.{code}"


@pytest.mark.parametrize(
    ("name", "content", "block"),
    [
        ("a.pdn", f"{GAME}\r\n\x1a\0\0".encode(), fence(GAME, "pdn")),
        ("a.PDN", GAME.encode("utf-16-le"), fence(GAME, "pdn")),
        ("a b.pdn", f'[Event "Été"]\n{GAME}'.encode("cp1252"), fence("file: a-b.pdn", "pdn")),
        ("a.pdn", f"{{{'so ' * 4000}}} {GAME}".encode(), fence("file: a.pdn", "pdn")),
        ("a.pdn", b'[Event "A"]\n1. 11-15 *\n\n' * 101, fence("file: a.pdn", "checkers-games")),
        ("a.txt", b"B:W18:B14\n", fence("B:W18:B14")),
        ("a.csv", b"fen;goal\nB:W18:B14;win\n", fence("file: a.csv", "checkers-puzzles")),
    ],
    ids=["padded", "wide", "older", "long", "archive", "position", "table"],
)
def test_a_dropped_file_becomes_a_sound_block(name, content, block):
    text, is_lesson, kept_as = dropped(name, content, AMERICAN)
    assert (text, is_lesson) == (block.strip(), False)
    assert compiled(text, GivenFiles({kept_as: content})).faults == []


def test_a_dropped_lesson_is_opened_and_a_stray_file_is_refused():
    for name in "a.md", "a.txt":
        assert dropped(name, "# Été\r\n".encode("cp1252"), AMERICAN)[:2] == ("# Été\n", True)
    for content, code in (b"<svg/>", "error.nothing"), (b" ", "editor.not-text"):
        with pytest.raises(CheckersError) as refusal:
            dropped("a.svg", content, AMERICAN)
        assert refusal.value.say["code"] == code


def test_a_test_is_the_same_one_in_a_link_and_in_a_file():
    text = "---\ncheckers: {test: true}\n---\n" + fence(QUESTION, "quiz")
    kit = Kit.read((STATIC / KIT).read_bytes())
    file = lesson_file(text, NO_FILES, Settings(), kit, PatientProver())
    linked, filed = (re.findall(r'data-test="\w+"', html) for html in (compiled(text).html, file))
    assert linked == filed != []


def test_a_lesson_cannot_hold_an_editor():
    _, [fault], kinds, _ = compiled(fence("", "checkers-editor"))
    assert (fault.cause, kinds) == ("this block works only on a site's own page", [])
    assert fault.advice  # The Markdown may be meant for one.


def test_a_site_with_no_editor_publishes_no_compiler(tmp_path):
    site = build_site(tmp_path, fence("start"), search=False)
    zips = {path.stem.split("-")[0] for path in site.folder.rglob("*.zip")}
    assert "rules" in zips
    assert not zips & {"libraries", "compiler", "language"}
