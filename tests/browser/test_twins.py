"""What a reader did in one language counts in the others, and records say what was done."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from boards import Board
from mkdocs_checkers.hosts.cli import main
from reviews import Review, store, stored
from sites import fence

ENGLISH = [
    {"q": "Who starts?", "choices": ["Black", "White"], "answer": 0},
    {"q": "May a king go back?", "choices": ["Never", "Yes"], "answer": 1},
]
SPANISH = [
    {"q": "¿Quién sale?", "choices": ["Blancas", "Negras"], "answer": 1},
    {"q": "¿Retrocede una dama?", "choices": ["Nunca", "Sí"], "answer": 1},
]
TOOLS = fence("", "checkers-review") + fence("", "checkers-progress")


@pytest.mark.parametrize(
    ("layout", "paths"),
    [
        ("suffix", ("a.md", "a.es.md", "index.md")),
        ("folder", ("en/a.md", "es/a.md", "en/index.md")),
    ],
)
def test_a_question_is_one_item_in_every_language(host, visit, tmp_path, layout, paths):
    texts = [*(fence(json.dumps(each), "quiz") for each in (ENGLISH, SPANISH)), TOOLS]
    languages = [{"locale": "en", "name": "E", "default": True}, {"locale": "es", "name": "S"}]
    i18n = {"i18n": {"docs_structure": layout, "languages": languages}}
    server = host(dict(zip(paths, texts, strict=True)), plugins=[i18n, "checkers"])
    english, spanish = (
        re.findall(r'data-key="(\w+)"', server.site.html(f"{folder}a/index.html"))
        for folder in ("", "es/")
    )
    page = visit(server.url)
    for key, chosen in (english[0], "Black"), (english[1], "Never"), (spanish[1], "Nunca"):
        right = chosen == "Black"
        mark = {"result": "right" if right else "wrong", "missed": not right, "chosen": chosen}
        store(page, f"mark:{key}", mark | {"at": 1_700_000_000_000})

    page.goto(server.url + "es/a/")
    expect(page.get_by_label("Negras")).to_be_checked()
    expect(page.locator("fieldset[data-result=right]")).to_have_count(1)
    expect(page.locator("fieldset[data-result=wrong]")).to_have_count(1)
    page.locator("fieldset summary").first.click()  # Rereading is no hint.
    assert stored(page, "attempt:") == []

    page.goto(server.url + "es/")
    expect(page.locator(".ck-tiles b")).to_have_text("1")
    review = Review(page)
    review.element.get_by_label("Sí").check()
    review.element.locator(".ck-check").click()
    review.judged("right")

    page.goto(server.url)
    expect(page.locator(".ck-tiles b")).to_have_text("0")
    expect(page.locator(".ck-chapters .ck-done")).to_have_text("2 of 2")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    download.value.save_as(tmp_path / "ann.json")
    site = str(server.site.folder.parent)
    report = CliRunner().invoke(main, ["results", str(tmp_path), "--site", site])
    assert re.search(r"ann +2 of 2 +1 +0 +1 +0", report.stdout), report.output
    assert "not on this site" not in report.stdout
    assert "counts as question 1 of" in report.stderr


def test_a_drill_counts_for_the_side_that_it_was_seen_from(show):
    page = show(fence("", "checkers-drill"))
    page.get_by_label("Name the square").check()
    Board(page).tool("Start").click()
    Board(page).use("flip")
    field = page.locator("[name=answer]")
    for turn in range(12):
        if turn == 11:
            Board(page).use("flip")
        field.fill(page.locator("[data-lit]").get_attribute("data-square"))
        field.press("Enter")
    assert [(run["side"], run["score"]) for run in stored(page, "drill:")] == [("black", 12)]
