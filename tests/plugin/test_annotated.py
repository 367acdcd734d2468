"""Annotated games: comments, marks, diagrams, and where a fence takes a game up."""

import json
import re
from html import unescape

import pytest
from markdown import Markdown

from checkers_rules import Position
from checkers_rules.pdn.notes import read_notes
from checkers_rules.pdn.signs import meaning_of, sign_of
from mkdocs_checkers.hosts.markdown import CheckersExtension
from mkdocs_checkers.html.comments import comment_html
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.page.read import read_page
from mkdocs_checkers.page.unbroken import unbroken
from pages import proved_page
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
    assert comments(convert(fence(f"1. 11-15 {{{hidden}}} *", "pdn"))) == [unbroken(html)]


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


MOVES = "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22"
GAME = "1. 11-15 22-18 {An offer.} 2. 15x22 25x18 3. 8-11 29-25 4. 4-8 25-22 *"


def page_of(*bodies, prose=""):
    return read_page(("".join(fence(body, "pdn") for body in bodies) + prose).split("\n"))


@pytest.mark.parametrize(
    ("ply", "plies"),
    [("0", 0), ("3", 3), ("Last", 8), ("3.", 5), ("3…", 6), ("3. 29-25", 6), ("25x18", 4)],
)
def test_a_game_opens_at_a_ply_and_so_does_a_fence_that_shows_it_again(ply, plies):
    html = convert(fence(f"ply: {ply}\n{GAME}", "pdn") + fence(f"ply: {ply}", "pdn"))
    assert fens(html) == [after(" ".join(MOVES.split()[:plies]))] * 2


@pytest.mark.parametrize(
    ("bodies", "line", "cause"),
    [
        ([f"ply: 9\n{GAME}"], 1, "ply: there is no ply 9; the last is 8"),
        ([f"ply: -1\n{GAME}"], 1, "not understood"),
        ([f"{GAME}\nply: 5."], 2, "no move 5. in a game that runs from 1. 11-15 to 4... 25-22"),
        ([f"ply: 3... 8-11\n{GAME}"], 1, 'that move is "3... 29-25", not 8-11'),
        (["ply: 2"], 1, "there is none above it"),
        ([GAME, "5. 12-16\n24-21"], 6, "24-21 is illegal"),
        ([GAME, "{Later.}\n7. 16-20"], 6, "start at 7. cannot go on from a game that runs"),
        (["continue: yes\n2. 9-14"], 1, "no game above"),
        ([f"guess: black\n{GAME}\n\n{GAME}"], 1, "several games"),
        ([f"guess: black\nply: 7\n{GAME}"], 1, "Black has no move to choose after ply 7"),
    ],
)
def test_a_place_that_the_game_lacks_is_a_fault(bodies, line, cause):
    [fault] = page_of(*bodies).faults
    assert (fault.line, cause in fault.cause) == (line, True), fault


def test_a_later_fence_goes_on_from_its_number_even_after_one_that_strayed():
    bodies = GAME, "2... 26x17 3. 8-11", "{Back.} 5. 11-15 18x11x4 6. 12-16 0-1", "ply: 1"
    page = page_of(*bodies)
    boards = [block.board for _, block in page.blocks]
    assert [(len(board.score), board.opens) for board in boards] == [
        (8, 0),
        (5, 3),
        (11, 8),
        (11, 1),
    ]
    html = convert("".join(fence(body, "pdn") for body in bodies[:3]))
    assert fens(html) == [after(""), after("11-15 22-18 15x22"), after(MOVES)]
    assert comments(html) == ["An offer."] * 3 + ["Back."]
    assert ">6. 12-16</button>" in html


def test_numbers_that_go_on_go_on_even_if_the_moves_could_open_a_game():
    page = page_of("1. 11-15 23-19", "2. 9-14 22-17", "1. 11-15 23-19", "continue: no\n2. 9-14")
    assert [len(block.board.score) for _, block in page.blocks] == [2, 4, 2, 1]
    page = page_of("1. 11-15 23-19", "continue: yes\n9-14")
    assert len(page.blocks[1][1].board.score) == 3


def test_the_prose_plays_from_the_position_shown():
    page = page_of(f"ply: 4\n{GAME}", prose="`9-13` `24-20`, or `4-8` and not `1. 9-13`.")
    steps = page.blocks[0][1].board.steps
    assert [steps[mention.steps[0]].ply for mention in page.mentions] == [4, 5, 6, 0]
    page = page_of(f"ply: 4\n{GAME}", prose="`9-13` or `12-16`")
    assert page.blocks[0][1].board.steps[page.mentions[0].steps[0]].after == 3


def choices_in(body):
    [(_, block)] = proved_page(fence(body, "pdn")).blocks
    return {choice.ply: choice.verdicts for choice in block.choices}


def test_only_choices_are_asked_and_a_proof_is_told_from_an_estimate():
    choices = choices_in("guess: black\nply: 1\n1. 11-15 22-18 2. 15x22 25x18 3. 12-16 *")
    assert list(choices) == [4]
    assert choices[4]["8-11"] == "good"
    ending = choices_in('guess: black\n[FEN "B:WK29:BK14,K15"]\n1. 14-18 *')
    assert set(ending[0].values()) == {"proved"}
    assert choices_in('guess: black\n[FEN "B:W22:BK14"]\n1. 14-9 *')[0] == {
        "14-10": "proved",
        "14-17": "refuted",
        "14-18": "refuted",
    }
