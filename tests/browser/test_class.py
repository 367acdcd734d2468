"""A teacher's page reads what the command reads, and sends nothing anywhere."""

import csv
import json
from pathlib import Path

from click.testing import CliRunner
from playwright.sync_api import expect

from boards import axe_faults
from checkers_rules import Position
from checkers_rules.teaching.repertoire import card_key
from handed import link_to, result
from histories import released
from mkdocs_checkers.hosts.cli import main
from samples import QUESTION, quiz
from sites import fence

ASKED, EXERCISE, PUZZLE = "45efaf477c56", "18631b7348a6", "0123456789ab"
PAGES = {
    "index.md": "# Class\n\n" + fence("", "checkers-class"),
    "one.md": f"# One\n\n{quiz(QUESTION)}" + fence("B:W18:B14\ngoal: capture all", "exercise"),
    "lines.md": fence("side: black\n1. 11-15 23-19 2. 8-11", "checkers-openings"),
    "puzzles.md": fence("file: set.tsv", "checkers-puzzles"),
    "set.tsv": f"fen\tgoal\tid\nB:W19:B15\tcapture all\t{PUZZLE}\n",
}
ODD_NAME = "=<b>Zoë</b>"


def export(name, *attempts):
    logged = [
        {"item": item, "at": at, "grade": grade, "solved": True}
        for at, (item, grade) in enumerate(attempts)
    ]
    return json.dumps({"version": 3, "name": name, "attempts": dict(enumerate(logged))})


def rows_of(text):
    """Without the columns that name a page, which the command knows by its file."""
    return [[row[0], row[3], *row[5:]] for row in csv.reader(text.splitlines())]


def test_files_and_links_give_the_commands_results(host, visit, tmp_path):
    card = card_key(Position.start())
    files = {
        "di.json": export("Di", (ASKED, "missed"), (PUZZLE, "clean"), (card, "clean")),
        "zoe.json": export(ODD_NAME, (EXERCISE, "hinted"), (ASKED, "missed")),
        "first.json": released("8734ea7")["export"],
        "second.json": released("ad49daf")["export"],
        "test.json": (first := result("Ann", "+-.")),
        "cut.json": first[:90],
        "photo.png": "\0PNG",
    }
    retake = result("Ann", "+++", at=1_767_312_000_000, sitting=2)
    links = [link_to(first), link_to(retake)[:-9], link_to(result("Bo", "+-?", at=5, limit=300))]
    links.append(link_to(retake))
    for name, text in (files | {"links.txt": "\n".join(links)}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    server = host(PAGES)
    page = visit(server.url, viewport={"width": 390, "height": 800})
    page.route("**/classroom.zip", lambda route: route.fulfill(status=503), times=1)
    page.locator("[type=file]").set_input_files([tmp_path / name for name in files])
    page.get_by_role("alert").get_by_role("button").click()  # Retry, which keeps the files.
    page.get_by_label("Paste links").fill("\n".join(links))
    page.get_by_role("button", name="Add the links").click()
    expect(page.get_by_role("status")).to_have_text("8 files or links were read.")
    for told in ("cut.json: This is not an", "photo.png: This", "Pasted text:2: This link is dam"):
        expect(page.get_by_role("alert")).to_contain_text(told)
    test, lessons = page.locator(".ck-report section").all()
    expect(test.locator("tbody th")).to_contain_text(["Ann", "Ann Retake", "Bo Time ran out"])
    expect(test.locator("tbody td:first-of-type")).to_have_text(["1 of 3", "3 of 3", "1 of 3"])
    expect(test.locator(".ck-missed li")).to_contain_text(["=1+12 of 2", "11-15.1 of 2"])
    di = lessons.get_by_role("row", name="Di 1 of 2 1 of 2 1 of 1 2 0 1 0")
    expect(di).to_be_visible()
    expect(lessons.get_by_role("rowheader", name=ODD_NAME)).to_be_visible()
    expect(lessons.locator(".ck-missed li").first).to_contain_text("Who moves first?")
    assert axe_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    table = Path(download.value.path()).read_text("utf-8-sig")
    arguments = ["results", str(tmp_path), "--csv", "--site", str(server.site.folder.parent)]
    assert sorted(rows_of(table)) == sorted(rows_of(CliRunner().invoke(main, arguments).stdout))
    assert f'"\'{ODD_NAME}"' in table
    assert page.evaluate("JSON.stringify(localStorage)").count("Ann") == 0
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(".ck-report")).to_be_empty()
