"""The extension on a bare Markdown object."""

import re
import textwrap

import pytest
from markdown import Markdown

from mkdocs_checkers.hosts.markdown import CheckersExtension
from samples import KEY, OPENING, QUESTION, quiz, staggered
from sites import fence

FEN = "B:W18,K20:B7,K14"
DIAGRAM = fence(staggered(FEN), "text")
NESTING = ["admonition", "def_list", "md_in_html", "pymdownx.details", "pymdownx.superfences"]


def convert(text, *others, **configs):
    extensions = [*(others or NESTING), CheckersExtension()]
    return Markdown(extensions=extensions, extension_configs=configs).convert(text)


def fens(html):
    return re.findall(r'<checkers-board data-fen="([^"]*)"', html)


def indent(text, margin="    "):
    return textwrap.indent(text, margin, lambda line: True)


@pytest.mark.parametrize(
    "text",
    [
        DIAGRAM,
        DIAGRAM.replace("\n", "\r\n"),
        DIAGRAM.replace("```", "~~~~"),
        DIAGRAM.replace("```text", '```text title="A"'),
        DIAGRAM.replace("```text", "``` { .text }"),
        "Straight after a line:\n" + DIAGRAM.strip() + "\nand before one.",
        "!!! note\n" + indent(DIAGRAM),
        "!!! note\n\n" + indent(DIAGRAM, "\t"),
        "??? note\n\n    !!! tip\n\n" + indent(DIAGRAM, " " * 8),
        "- Item\n\n" + indent(DIAGRAM) + "- Next",
        "1. Item\n" + indent(DIAGRAM, "   "),
        "- Item\n  - Under it\n\n" + indent(DIAGRAM),
        "!!!note\n" + indent(DIAGRAM),
        "Term\n:   Meaning\n\n" + indent(DIAGRAM),
        indent(DIAGRAM, "> "),
        indent("- Item\n\n" + indent(DIAGRAM), "> "),
        f"<div markdown>\n\n{DIAGRAM}</div>",
        f"A `<!--` in code.\n\n{DIAGRAM}And `-->`.",
        fence(staggered(FEN)),
        fence(FEN),
        fence(FEN, 'checkers title="A plain position"'),
        f"Use <!-- to open.\n\n{DIAGRAM}And --> to close.",
    ],
)
def test_a_diagram_becomes_a_board(text):
    html = convert(text)
    assert [fen[1:] for fen in fens(html)] == [FEN[1:]]
    assert html.count("data-square=") == 32
    assert not re.search("<p><figure|<pre|```|\ufdd0", html)


def test_a_nested_board_stays_in_its_container():
    html = convert("!!! note\n\n" + indent(DIAGRAM + "Inside") + "\n\nOutside")
    assert re.search(r"</figure>\s*<p>Inside</p>\s*</div>", html)


def test_superfences_may_preserve_tabs():
    html = convert(DIAGRAM, **{"pymdownx.superfences": {"preserve_tabs": True}})
    assert fens(html) == [f"?{FEN[1:]}"]


@pytest.mark.parametrize(
    "text",
    [
        indent(DIAGRAM),
        "- Item\n\n" + indent(DIAGRAM, " " * 8),
        f"````markdown\n{DIAGRAM}````",
        f"<!--\n{DIAGRAM}-->",
        f"<pre>\n{DIAGRAM}</pre>",
        DIAGRAM.replace("```text", "```python"),
        fence("Simmer for 10-15 minutes.", "text"),
        fence("1. 10-15\n2. 20-25\n3. 30-35", ""),
        fence("rw--\nr---\nrw--\n-w--\n" * 2, ""),
        fence("```python\nprint()", ""),
    ],
)
def test_everything_else_is_untouched(text, caplog):
    assert convert(text) == Markdown(extensions=NESTING).convert(text)
    assert not caplog.text


def test_boards_stay_in_footnotes_and_loosely_indented_lists():
    html = convert("A[^1]\n\n[^1]: Note\n\n" + indent(DIAGRAM), "footnotes", *NESTING)
    assert html.index('class="footnote"') < html.index("<figure")
    html = convert("1. One\n" + indent(DIAGRAM.strip(), "   ") + "\n2. Two")
    assert html.index("</figure>") < html.index("Two") < html.index("</ol>")


def test_a_title_is_a_caption_and_an_id_is_kept():
    html = convert(DIAGRAM.replace("```text", '```{ .text #here title="White to move" }'))
    assert fens(html) == ["W" + FEN[1:]]
    assert '<div id="here">' in html
    assert "<figcaption>White to move</figcaption>" in html


def test_a_move_list_may_have_a_title_and_a_verdict():
    html = convert(fence("Old Fourteenth\n1) 11-15 23-19\n2) 8-11\nDrawn", "text"))
    assert html.count("data-move=") == 3
    assert "<figcaption>Old Fourteenth<br>Drawn</figcaption>" in html


@pytest.mark.parametrize("remark", [" Old Faithful", "  # Old Faithful", " <- Old Faithful"])
def test_a_move_list_may_have_remarks_and_long_dashes(remark):
    html = convert(fence(f"1. 11\u201315 23\u201319{remark}\n2. 8\u201311", "text"))
    assert html.count("data-move=") == 3
    assert '<span class="ck-comment">Old Faithful</span>' in html


def test_a_move_list_may_go_on_after_some_prose():
    first, second = "1. 11-15 23-19\n2. 8-11 22-17", "3. 9-13 17-14\n4. 10x17 21x14"
    html = convert(fence(first, "text") + "And then:\n\n" + fence(second, "text"))
    assert re.findall(r">(\d)\. ", html) == ["1", "2", "3", "4"]
    assert not fens(convert(fence(second, "text")))


def test_a_long_option_may_wrap():
    text = f"caption: One of\n  the few\nthat *wrap*\n{staggered(FEN)}\nA note"
    assert "One of the few that <em>wrap</em><br>A note" in convert(fence(text))


def test_a_plain_fence_stays_code():
    assert convert(DIAGRAM.replace("```text", "```text plain")) == Markdown(
        extensions=NESTING
    ).convert(DIAGRAM)


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        (DIAGRAM + "**White** to move.", "W"),
        (DIAGRAM + "Here it is White\nto move.", "W"),
        (DIAGRAM + "A remark.\n\nWhite to move.", "?"),
        (DIAGRAM + "## White to move", "?"),
        (fence("White to move\n\n" + staggered(FEN), "text") + "Black has the move.", "W"),
        (fence("?" + FEN[1:] + "\nturn: white"), "W"),
        (fence(staggered(FEN) + "\ncaption: White to play"), "W"),
        (fence(FEN) + "White to move would be different.", "B"),
    ],
)
def test_the_side_to_move(text, turn):
    assert fens(convert(text)) == [turn + FEN[1:]]


def test_captions_are_kept_as_text():
    pieces = "Black men: 7; Black kings: 14; White men: 18; White kings: 20"
    html = convert(fence(f"A <b>bold</b> *claim*:\n\n{staggered(FEN)}\n\n{pieces}", "text"))
    assert f"<figcaption>A &lt;b&gt;bold&lt;/b&gt; *claim*:<br>{pieces}</figcaption>" in html


def test_the_key_has_no_position():
    html = convert(KEY)
    assert "<checkers-board data-numbers>" in html
    assert not fens(html)


def test_authors_add_arrows_marks_and_orientation():
    html = convert(fence(f"{FEN}\narrows: 14x23, 7-10\nmarks: 3, 4\ntop: white"))
    assert html.count("<path") == html.count("data-marked") == 2
    assert re.findall(r'data-square="(\d+)"', html) == [str(n) for n in range(32, 0, -1)]


def test_quiz_strings_take_inline_markdown_but_no_html():
    text = "1. <img src=x onerror=y> **bold** `a<b` [link](javascript:alert) [ok](a.html)"
    assert (
        "<legend>1. &lt;img src=x onerror=y&gt; <strong>bold</strong> <code>a&lt;b</code>"
        ' <span>link</span> <a href="a.html">ok</a></legend>'
    ) in convert(quiz(QUESTION | {"q": text}))


@pytest.mark.parametrize(
    ("prose", "live"),
    [
        ("`11-15` `22-18!` `15x22`", ["11-15", "22-18!", "15x22"]),
        ("`9-13`, `9-14` and `12-16`", ["9-13", "9-14", "12-16"]),
        ("`11-15` `22-18`, or else `23-19` `8-11`", ["11-15", "22-18", "23-19", "8-11"]),
        ("`1. 11-15 23-19 2. 8-11`", ["1. 11-15 23-19 2. 8-11"]),
        ("`29-25-22-18-15-11-8-4`", ["29-25-22-18-15-11-8-4"]),
        ("`11-18` `15x22` `2026-12-25` `12-25-26` `7`", []),
        ("[`11-15`](a.md)", []),
        ("## Another section\n\n`11-15`", []),
    ],
)
def test_prose_moves(prose, live):
    html = convert(OPENING + prose)
    assert (
        re.findall(r"<checkers-move[^>]*><code>([^<]*)", re.sub("</?span[^>]*>", "", html)) == live
    )
    assert "\ufdd1" not in html
