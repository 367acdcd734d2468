"""The `checkers-games` block, as the build sees it."""

import json
import logging
import re
import zlib
from functools import reduce

import pytest
from click.testing import CliRunner

from checkers_rules import Position
from checkers_rules.openings import LINES, named_positions, opening_of
from mkdocs_checkers.blocks.library import index
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.hosts.folder import Folder
from pages import proved_page
from sites import build_site, fence, write_site


def game(black, moves="1. 11-15 22-18", **tags):
    tags = {"Black": black, "White": "Other", **tags}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"{moves} 1-0\n\n"


def library(body):
    return fence(body, "checkers-games")


@pytest.fixture
def read(tmp_path):
    def read(body, **files):
        named = {"a.pdn": game("A"), "club/b c.pdn": game("B"), "club/d, e.PDN": game("D")}
        write_site(tmp_path, named | {"club/notes.md": "# Notes"} | files)
        docs = tmp_path / "docs"
        return proved_page(library(body), Folder(docs, docs, docs))

    return read


def rows(page):
    return [index.Row(*row) for row in page.blocks[0][1].index.summary["first"]]


@pytest.mark.parametrize(
    "body",
    [
        "file: a.pdn, club/b c.pdn, club/d, e.PDN",
        "file: a.pdn club/b c.pdn and club/d, e.PDN",
        "File: a.pdn\nfile: club/b c.pdn\ntop: white\nfile: 'club/d, e.PDN'",
        'file: ["a.pdn", "club/b c.pdn", "club/d, e.PDN"]',
        "files:\n  - a.pdn\n  - club\\b c.pdn\n  - club/d, e.PDN",
        "file: a.pdn,\n  club/b c.pdn,\n  club/d, e.PDN",
        "file: *.pdn; club/*",
        "file: a.pdn, club/, a.pdn",
        "a.pdn\nclub/b c.pdn\nclub/d, e.PDN",
    ],
)
def test_archives_are_named_as_people_list_them(read, body):
    page = read(body)
    assert not page.faults
    assert [row.black for row in rows(page)] == ["A", "B", "D"]


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("", "p:1: this block needs a file"),
        ("file: a.pdn, z.pdn", 'p:2: there is no file "z.pdn"'),
        ("file: ../*.yml", "lies outside the docs folder"),
        ("file: a.pdn\n1. 11-15", 'p:3: "1. 11-15" is not understood'),
        ("file: a.pdn\non_falt: skip", "p:3: unknown option"),
        ("file: bad.pdn\non_fault: skip", "bad.pdn:3: 11-18 is illegal"),
        ("file: a.pdn, empty.pdn\non_fault: skip", "empty.pdn:1: the file holds no game"),
    ],
)
def test_a_fault_names_its_place_and_cause(read, body, fault):
    (found,) = read(body, **{"bad.pdn": game("X", "1. 11-18"), "empty.pdn": ""}).faults
    assert fault in found.report("p")


def test_an_address_outlasts_new_games_and_comments(read):
    (before,) = rows(read("file: a.pdn"))
    more = game("Z") + game("A", "1. 11-15 {The best.} 22-18") + game("A")
    other, same, copy = (row.id for row in rows(read("file: a.pdn", **{"a.pdn": more})))
    assert (same, copy) == (before.id, f"{before.id}-2")
    assert other != same


def test_a_row_has_what_the_tags_know(read):
    text = "Club games\n\n" + game("Black", Event="?", Site="Ayr", Date="12/03/1904")
    (row,) = rows(read("file: a.pdn", **{"a.pdn": text}))
    assert row[1:] == ("", "Other", "Ayr", "1904", "1-0", "single-corner", 0)


def test_unchanged_archives_are_not_read_again(read, monkeypatch):
    first = read("file: club")
    monkeypatch.delattr(index, "_Indexer")
    assert read("file: club").blocks[0][1] == first.blocks[0][1]


def test_an_opening_is_the_deepest_named_position_in_any_order():
    moves = ["8-11", "22-17", "4-8"]
    line = [reduce(Position.play, ["11-15", "22-17"], Position.start())]
    for move in (moves[0], "23-19", moves[2]):
        line.append(line[-1].play(move))
    assert opening_of([Position.start().play("11-15"), *line]) == "old-fourteenth"
    assert opening_of(line[:-1]) is None
    assert len(named_positions()) == len(LINES)


def test_bad_games_are_skipped_and_the_search_finds_the_players(tmp_path, caplog):
    pages = {
        "club/games.md": library("file: a.pdn\non_fault: skip"),
        "a.pdn": game("Sté <b>") + game("X", "1. 11-18"),
        "menu.md": fence("file: many.pdn", "pdn"),
        "many.pdn": game("M") * 101,
    }
    with caplog.at_level(logging.INFO):
        site = build_site(tmp_path, pages, use_directory_urls=False)
    assert not site.warnings
    assert "a.pdn:7: skipped: 11-18 is illegal" in caplog.text
    assert re.search("menu.md:1: .* 101 games .*`checkers-games`", caplog.text)
    entries = json.loads(site.html("search/search_index.json"))["docs"]
    assert {each["location"]: each["title"] for each in entries if "=" in each["location"]} == {
        "club/games.html#player=St%C3%A9%20%3Cb%3E": "Sté &lt;b&gt;",
        "club/games.html#player=Other": "Other",
    }
    checked = CliRunner().invoke(main, ["check", str(tmp_path / "docs")])
    assert (checked.exit_code, checked.output.count("skipped: ")) == (0, 1)


def test_the_assets_command_writes_what_the_extension_asks_for(tmp_path):
    pages = {"index.md": library("file: a.pdn"), "a.pdn": game("Zorro", "1. 11-15 {*Good.*}")}
    config = {"plugins": ["search"], "markdown_extensions": ["checkers"]}
    write_site(tmp_path, pages, **config)
    assert CliRunner().invoke(main, ["assets", str(tmp_path / "docs")]).exit_code == 0
    site = build_site(tmp_path, pages, **config)
    folder = re.search(r'"folder":"\.\./(.*?)"', site.html())[1]
    file = site.folder / "assets/checkers" / folder / "games-0.bin"
    (found,) = json.loads(zlib.decompress(file.read_bytes()))
    assert "<em>Good.</em>" in found["sheet"]
    assert "Zorro" in site.html("search/search_index.json")
