"""What Chromium prints, read back from the PDF."""

import re
import textwrap

import pypdfium2
from playwright.sync_api import expect

from boards import Board, axe_faults
from checkers_rules import Move, Position
from samples import OPENING, QUESTION, quiz
from sites import EXTENSIONS, MATERIAL, fence

# Every jump from 5 to 20, which gives 24 exercises that cost nothing to prove.
JUMPS = [
    str(move)
    for fen in (f"B:W{over}:B{start}" for start in range(5, 21) for over in range(start + 1, 25))
    for move in Position.from_fen(fen).legal_moves()
    if move.captures
]
SHOT = "B:W15,21,23:B2,7,13\ngoal: capture everything in 3 moves"
TITLE = "# Week four\n\nFind the best move in each position, and write it down.\n\n"
SLATE = MATERIAL | {"palette": {"scheme": "slate"}}


def fen_for(jump, spare=32):
    start, end = map(int, jump.split("x"))
    [over] = Move((start, end)).captures
    return f"B:W{over},K{spare}:B{start},K4"


def exercise(jump, more=""):
    return fence(f"{fen_for(jump)}\ngoal: play {jump}\n{more}", "exercise")


def printed(page, **options):
    return pypdfium2.PdfDocument(page.pdf(**{"format": "A4"} | options))


def texts(page, **options):
    sheets = printed(page, **options)
    return [" ".join(sheet.get_textpage().get_text_bounded().split()) for sheet in sheets]


def greys(page, **options):
    return [sheet.render().to_pil().convert("L") for sheet in printed(page, **options)]


def asked(text):
    return [int(number) for number in re.findall(r"(\d+)\. (?:Black|White|Red) to move", text)]


SIXES = [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], []]


def test_twelve_exercises_take_three_pages(host, visit):
    def worksheet(lead, more=""):
        return TITLE + "".join(lead + exercise(jump, more) for jump in JUMPS[:12])

    caption = (
        "caption: A caption that takes two lines or so.\nexplain: It was there for the taking."
    )
    indented = [textwrap.indent(exercise(jump), "    ") for jump in JUMPS[:12]]
    pages = {
        "index.md": worksheet(""),
        "boxed.md": TITLE + "".join(f"??? question\n\n{each}" for each in indented),
        "listed.md": TITLE + "".join(f"1.  Try this.\n\n{each}" for each in indented),
        "led.md": worksheet("## A problem\n\nLook at the back rank before you move.\n\n", caption),
    }
    server = host(pages, search=True)
    for path, scripts, papers in [
        ("", True, ["A4", "Letter"]),
        ("boxed/", False, ["A4"]),
        ("listed/", False, ["A4"]),
        ("led/", False, ["Letter"]),
    ]:
        page = visit(server.url + path, java_script_enabled=scripts)
        for paper in papers:
            *sheets, answers = found = texts(page, format=paper)
            assert list(map(asked, found)) == SIXES
            assert not re.search(r"\dx\d|taking|solution", " ".join(sheets))
            assert all(f"{n}. {jump} Proved" in answers for n, jump in enumerate(JUMPS[:12], 1))
    assert [sheet.count("A problem") for sheet in sheets] == [6, 6]
    assert "taking" not in server.site.html("search/search_index.json")


def test_a_lesson_prints_the_same_whatever_the_reader_has_done(host, visit):
    questions = quiz(
        QUESTION,
        {"q": "Which?", "choices": ["Ann", "Bob", "Cy"], "answer": [0, 2], "explain": "Not Bob."},
        {"q": "Take two.", "board": "B:W14,15,22:B10", "answer": "10x26", "explain": "Via 17."},
        {"q": "Which can jump?", "board": "B:W14:B1,10", "squares": [10], "explain": "Over 14."},
    )
    shot = fence(f"{SHOT}\nhint: Give first.\nexplain: Two gifts.", "exercise")
    guess = fence("guess: black\n1. 11-15 23-19 2. 8-11 22-17 *", "pdn")
    tab = '=== "One"\n\n    Words.\n\n=== "Two"\n\n' + textwrap.indent(exercise(JUMPS[0]), "    ")
    page = visit(host(OPENING + shot + guess + questions + tab, theme=SLATE).url)
    fresh = greys(page)
    *sheets, answers = texts(page)
    for told in ("Two gifts.", "8-11", "darker side", "Not Bob.", "10x26", "Over 14.", JUMPS[0]):
        assert told in answers
        assert told not in " ".join(sheets)
    assert "Give first" not in " ".join(sheets)
    assert re.findall(r"(\d)\. (?:Black to|Guess|Wh|Take)", " ".join(sheets)) == list("1234567")
    assert "3. Black The darker side opens. 4. Ann Cy" in answers

    diagram, solved, guessed, tried, picked = (Board(page, n) for n in range(5))
    diagram.click(11, 15)
    solved.tool("Hint").click()
    page.get_by_text("Show the solution").first.click()
    solved.click(13, 17)
    solved.says("21x14")
    solved.tool("Hint").click()
    guessed.click(11, 15)
    guessed.says("23-19")
    tried.click(10, 19)
    picked.click(10)
    page.get_by_label("Black", exact=True).check()
    page.get_by_label("Ann").check()
    page.get_by_label("Type the move").fill("10x26")
    for check in page.get_by_role("button", name="Check").all():
        check.click()
    shown = solved.fen
    assert greys(page) == fresh
    assert solved.fen == shown != SHOT.split()[0]
    expect(page.get_by_label("Ann")).to_be_checked()
    expect(page.locator(".ck-answers")).to_be_hidden()


def test_only_the_exercises_are_printed_when_asked(host, visit):
    game = fence("1. 11-15 {The worked game.} 23-19 *", "pdn")
    game += fence("W:W30:B1\ncaption: White to move. *Tap it.*{ .screen-only }")
    tap = {"q": "Black to move. Tap every jumper.", "board": "B:W14:B1,10", "squares": [10]}
    boxed = "??? tip\n\n    Advice.\n\n" + textwrap.indent(fence(SHOT, "exercise"), "    ")
    questions = quiz(tap, {"q": "How many men?", "answer": "12"})
    run = "".join(map(exercise, JUMPS[:5]))
    body = f"# Shots\n\nProse.\n\n## Two for one\n\n{game}{boxed}{fence('start')}{run}{questions}"
    server = host(body, search=True, markdown_extensions=[*EXTENSIONS, "attr_list"])
    page = visit(server.url, script="window.print = () => document.title = 'asked'")
    expect(page.locator("legend").first).to_have_text(tap["q"])
    page.get_by_role("button", name="Print the exercises").click()
    expect(page).to_have_title("asked")
    expect(page.get_by_text("Prose.")).to_be_visible()
    *sheets, answers = texts(page)
    assert asked(sheets[0])[:6] == SIXES[0], "a lone exercise and a run share their rows"
    sheet = " ".join(sheets)
    assert re.search(r"^Shots.*7\. Black to move\. Mark every jumper\. 8\. How many", sheet)
    assert not re.search("Prose|Two for|worked|Advice|Tap|Type|Print|Proved", sheet)
    key = [*printed(page)][-1].get_textpage().get_text_bounded()
    assert re.search(r"13-17 21x14 \d+-\d+ ", key), "a solution's moves share a line"
    assert "13-17" in answers
    whole = " ".join(texts(page))
    assert "The worked game." in whole
    assert (whole.count("White to move"), whole.count("Tap")) == (1, 0)
    assert "Print the" not in server.site.html("search/search_index.json")


def test_pieces_differ_in_grey_and_take_little_ink(host, visit):
    body = fence("B:W18,K30:B14,K3\ngoal: play 14x23", "exercise")
    page = visit(
        host(body, {"palette": "wood", "style": "tournament"}, theme=SLATE).url, color_scheme="dark"
    )
    for background in (False, True):
        sheet = greys(page, print_background=background)[0]
        assert sum(sheet.histogram()[:128]) < 0.01 * sheet.width * sheet.height
    page.emulate_media(media="print")
    page.add_style_tag(content="[data-square] b { visibility: hidden }")
    assert len({Board(page).square(n).screenshot() for n in (3, 14, 18, 22, 30)}) == 5


def test_each_chapter_of_the_page_for_printing_ends_with_its_answers(host, visit):
    pages = {"index.md": TITLE + "".join(map(exercise, JUMPS[:6])), "b.md": quiz(QUESTION)}
    page = visit(host(pages, plugins=["search", "checkers", "print-site"]).url + "print_page/")
    *_, sheet, solutions, question, answer = texts(page)
    assert asked(sheet) == SIXES[0]
    assert f"6. {JUMPS[5]}" in solutions
    assert "1. Who moves first?" in question
    assert "darker" in answer
    assert "darker" not in question


def test_a_filtered_set_prints_as_a_worksheet(host, visit):
    jumps = [(jump, spare) for spare in (32, 29, 31) for jump in JUMPS]
    themes = ["odd" if n < 24 and n % 2 else "other" for n in range(len(jumps))]
    rows = [
        f"{fen_for(jump, spare)}\tplay {jump}\t{theme}"
        for (jump, spare), theme in zip(jumps, themes, strict=True)
    ]
    pages = {
        "index.md": TITLE + fence("file: set.tsv", "checkers-puzzles") + quiz(QUESTION),
        "set.tsv": "\n".join(["fen\tgoal\ttheme", *rows]),
    }
    server = host(pages)
    page = visit(server.url + "?theme=odd", script="window.print = () => document.title = 'asked'")
    count = page.get_by_label("Puzzles on a worksheet")
    expect(count).to_have_value("12")
    assert axe_faults(page) == []
    *sheets, answers = found = texts(page)  # the browser's own Print
    assert list(map(asked, found)) == SIXES
    assert not re.search(r"\dx\d|odd", " ".join(sheets))
    assert all(f"{n}. {jump} Proved" in answers for n, jump in enumerate(JUMPS[1::2], 1))
    assert "13. Who moves" in sheets[1]
    assert "13. Black" in answers

    page.get_by_label("Theme").select_option("")
    expect(page.get_by_text("at most 60")).to_be_visible()
    count.select_option("60")
    server.intercept = lambda handler: "/data/" in handler.path and not handler.send_error(503)
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert "Only the puzzle on the board" in texts(page)[0]
    server.intercept = lambda handler: False
    page.wait_for_timeout(600)  # Sooner, it would be a double click.
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page).to_have_title("asked")
    found = texts(page)
    assert "60 of the 72" in found[0]
    assert [len(asked(sheet)) for sheet in found[:11]] == [6] * 10 + [0]
    assert re.search(r"61\. ?Black", found[-1])


def test_a_books_line_is_its_authors_and_its_first_move_is_told(host, visit):
    book = '[FEN "B:W30,K31,K32:BK20,21,K22,K23"] 1. 22-18 31-27 2. 23-19 1-0\n\n'
    book += '[FEN "B:WK14,K18:BK1"] 1. 1-5 18-15 0-1\n\n[FEN "W:WK14:BK1"] 0-1'
    alone = "".join(fence(f"file: b.pdn\ngame: {n}", "exercise") for n in (1, 2))
    pages = {"index.md": fence("file: b.pdn\non_fault: skip", "checkers-puzzles"), "a.md": alone}
    server = host(pages | {"b.pdn": book})
    for path in ("", "a/"):
        sheet, answers = texts(visit(server.url + path))
        assert "shown after 1-5" in sheet
        assert "23-19 The author's solution" in answers
