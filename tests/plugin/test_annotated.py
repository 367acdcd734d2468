"""Annotated games: comments, marks, diagrams, and where a fence takes a game up."""

import json
import re
from html import unescape

import pytest
from markdown import Markdown

from checkers_rules import Position
from checkers_rules.pdn.notes import read_notes
from checkers_rules.pdn.signs import meaning_of, sign_of
from mkdocs_checkers.extension import CheckersExtension
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.render.comments import comment_html
from sites import build_site, fence


def convert(text):
    return Markdown(extensions=["attr_list", "pymdownx.mark", CheckersExtension()]).convert(text)


def comments(html):
    return re.findall(r'<span class="ck-comment">(.*?)</span> (?!<span>)', html)


def fens(html):
    return re.findall(r'<checkers-board data-fen="([^"]*)"', html)


def after(moves):
    position = Position.start()
    for move in moves.split():
        position = position.play(move)
    return position.fen()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "A *solid* **reply**, `9-14*`",
            "A <em>solid</em> <strong>reply</strong>, <code>9-14*</code>",
        ),
        ("[See](https://example.org/?a&b)", '<a href="https://example.org/?a&amp;b">See</a>'),
        ("11-15*, 22-18!*, 15x22* and *8-11*", "11-15*, 22-18!*, 15x22* and <em>8-11</em>"),
        ("<b onclick=x>*a*</b>", "&lt;b onclick=x&gt;<em>a</em>&lt;/b&gt;"),
        ("[a](javascript:x) [b](java&#115;cript:x)", "<span>a</span> <span>b</span>"),
        ("*a*{onclick=x}", "<em>a</em>{onclick=x}"),
        ("![a](https://example.org/a.png)", "![a](https://example.org/a.png)"),
        ("[" * 5000, "[" * 5000),
    ],
    ids=range(8),
)
def test_a_comment_is_markdown_that_can_only_style_and_link(text, html):
    assert comment_html(text) == html
    hidden = text.replace("{", "\uff5b").replace("}", "\uff5d")
    assert comments(convert(fence(f"1. 11-15 {{{hidden}}} *", "pdn"))) == [html]


def test_every_game_of_a_fence_has_the_pages_extensions_and_a_files_have_none(tmp_path):
    games = "1. 11-15 {==a==} *\n\n1. 9-14 {*b* [c]} *"
    html = convert(fence(games, "pdn") + "[c]: /c")
    assert comments(html)[1:] == ["<mark>a</mark>", '<em>b</em> <a href="/c">c</a>']
    pages = {"index.md": fence("file: a.pdn", "pdn") + "[c]: /c", "a.pdn": games}
    site = build_site(tmp_path, pages, markdown_extensions=["pymdownx.mark"])
    assert comments(site.html()) == ["==a=="]
    files = site.folder.glob("assets/checkers/data/*.json")
    assert [
        comments(sheet)
        for file in files
        if "ck-sheet" in file.read_text()
        for sheet in json.loads(file.read_text())
    ] == [
        ["==a=="],
        ["<em>b</em> [c]"],
    ]


def test_a_diagram_shows_its_own_position_and_commands_are_hidden():
    game = "1. 11-15 {[%clk 0:05:00]} 23-19 $10 {Look. [#]} ({[#]} 22-18 $220) 2. 8-11 $41 *"
    html = convert(fence(game, "pdn"))
    assert fens(html) == list(map(after, ["", "11-15 23-19", "11-15", "11-15 22-18"]))
    assert comments(html) == ["Look.", "<i>Black has the attack.</i>"]
    assert re.search(r'title="The position is level."[^>]*>23-19 =<', unescape(html))
    assert "analysis.sign" not in html


def test_every_standard_mark_has_words():
    told = {nag: catalogue().told(meaning_of(nag)) for nag in range(1, 147)}
    assert not [nag for nag in told if "$" in sign_of(nag)]
    assert [told[nag] for nag in (15, 36, 66, 105, 130, 139)] == [
        "Black is slightly better.",
        "White has the initiative.",
        "White has a weak home row.",
        "Black has pieces that work well together.",
        "White has counterplay. Only slightly so.",
        "Black is short of time. Very much so.",
    ]
    assert (sign_of(0), sign_of(199), meaning_of(199)) == ("", "$199", None)


def test_arrows_and_rings_as_people_write_them():
    notes = read_notes("[%cal G2217, r9-14,Bc3d4] [%csl Y9 G18] [%cal G4001]")
    arrows = [("G", (22, 17)), ("R", (9, 14)), ("B", (11, 15))]
    assert notes == ("", [*arrows, ("Y", (9,)), ("G", (18,))], "[%cal G4001]")
