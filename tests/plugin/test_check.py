"""`checkers check`, and through it every fault that the build reports."""

import json
import textwrap
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown

from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.hosts.folder import Folder
from mkdocs_checkers.hosts.markdown import CheckersExtension
from mkdocs_checkers.page.read import read_page
from samples import KEY, LESSON, OPENING, QUESTION, quiz, staggered
from sites import build_config, build_site, fence

GAME = '[Event "One"]\n1. 11-15 22-18 2. 15x22 25x18 *\n'
BAD_GAME = '[Event "Two"]\n1. 11-15 22-18\n2. 8-11 *\n'


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(text, *flags, name="page.md"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        result = run("check", name, *flags)
        assert result.exit_code == bool(result.stdout)
        return result.stdout.splitlines()

    return check


FAULTS = [
    (fence("B:W18:B31"), 2, "king row"),
    (fence("B:W18:B1-13"), 2, "at most 12"),
    (fence("Just words"), 1, "no position"),
    (fence("B:W18:B1\nB:W19:B1"), 3, "one position"),
    (fence("B:W18:B1\nturn: green"), 3, "turn:"),
    (fence("B:W18:B1\nmarks: 40"), 3, "not a square"),
    (fence("B:W18:B1\narrows: 1-40"), 3, "arrows:"),
    (fence("B:W18:B1\ntop: white\ntop: black"), 4, "twice"),
    (fence("B:W18:B1", "checkers flip=true"), 1, "unknown fence option"),
    (fence("B:W18:B1\nmoves: 1-5"), 3, "can also play 1-6"),
    (fence("B:W18:B1,14\nmoves: 14x23, 1-5"), 3, "compulsory"),
    (fence("B:W18:B1\nover: yes"), 3, "not over"),
    (fence("W:W:B1\nover: no"), 3, "is over"),
    (fence(staggered("B:W18:B1").replace("w", "r")), None, "moves first"),
    (
        fence(f"A:\n{staggered('B:W18:B1')}\nThen:\n{staggered('B:W18:B5')}", "text"),
        12,
        "second diagram",
    ),
    (fence("W:W30:B10\ncaption: Black to move"), 3, "but it is White's turn"),
    (fence("B:W:B10\ngoal: win", "exercise"), 3, "White has no pieces"),
    (fence("1. 11-15 23-20", "text"), 2, "23-20"),
    (fence(BAD_GAME, "pdn"), 4, "8-11"),
    (fence("top: white\n\n" + BAD_GAME, "pdn"), 6, "8-11"),
    (fence("1. 11-15 22-18\n2. 8-11", "text"), 3, "8-11"),
    (fence("file: gone.pdn", "pdn"), 2, "no file"),
    (fence("file: ../../outside.pdn", "pdn"), 2, "outside the docs folder"),
    (fence("game: 2\n" + GAME, "pdn"), 2, "no game 2"),
    (fence("", "pdn"), 1, "no game"),
    ("```quiz\n[]\n\nText\n\n" + OPENING, 1, "never closed"),
    ("Text\n\n```checkers\nB:W18:B1", 3, "never closed"),
    (fence("{}", "quiz"), 1, "JSON list"),
    (fence('[\n{"q": "A",\n"answer": 0,\n}]', "quiz"), 4, "remove the comma"),
    (fence("[{'q': 1}]", "quiz"), 2, "straight double quotes"),
    (fence("// mine\n[]", "quiz"), 2, "no comments"),
    (fence("[\n\xa0{}]", "quiz"), 3, "no-break space"),
    (fence("", "quiz"), 2, "empty"),
    (fence("[" * 100_000, "quiz"), 1, "nested"),
    (fence("x" * 600_000, "quiz"), 1, "limit"),
    (fence("B:WK32:BK1\ngoal: win", "exercise"), 3, "cannot win by force"),
    (fence("B:WK27,K28,K32:BK1,K5,K6\ngoal: draw", "exercise"), 3, "unproved: "),
    (fence("B:W14,22:B10\nBlack men: 11; White men: 14, 22"), 3, "10 where the caption has 11"),
    (fence(staggered("B:W26:B3") + "\ncaption: Black men: *4*"), 10, "where the caption has 4"),
    (fence(staggered("B:W26:B3"), 'text title="White men: 27"'), 1, "caption has 27"),
    (
        fence("B:W18:B1\n" + "-b------\n--------\n" * 2 + "--------\nw-------\n" * 2),
        3,
        "one position",
    ),
    (fence("B:W18:B1\nlegal moves: 1-5"), 3, 'did you mean "moves"'),
    (fence("B:W18:B1\ntop = white"), 3, "takes a colon"),
    (fence("1. 11-17 23-19\n2. 8-11 22-17", "text"), 2, "11-17 is illegal"),
    (fence("B:WK32:BK1", "exercise"), 1, "needs a position and a goal"),
    (fence("B:WK32:BK1\ngoal: fly", "exercise"), 3, "not a goal"),
    (fence("folder: gone", "checkers-progress"), 2, "no folder"),
    (fence("", "checkers-puzzles"), 1, "takes one line"),
    (quiz(QUESTION | {"board": "B:W40:B1"}), 3, "question 1: bad FEN"),
    (quiz(QUESTION | {"board": "B:W30:B1\nover: yes"}), 3, "game is not over"),
    (quiz({"q": "A?", "squares": [1]}), 3, '"board" is missing'),
    (quiz({"q": "A?", "board": "B:W30:B1", "squares": [0]}), 3, "from 1 to 32"),
    (quiz(*[QUESTION] * 201), 1, "limit is 200"),
    (quiz(QUESTION, 7), 4, "question 2: a question is an object"),
    (quiz({"q": "A?", "choices": ["a", "b"]}), 3, '"answer" is missing'),
    (quiz(QUESTION | {"explanation": ""}), 3, 'did you mean "explain"'),
    (quiz(QUESTION | {"answer": True}), 3, "whole number"),
    (quiz(QUESTION | {"answer": [0, 0]}), 3, "twice"),
    (quiz(QUESTION | {"answer": [0, 7]}), 3, "7 is out of range"),
    (quiz(QUESTION | {"answer": []}), 3, "whole number"),
    (quiz(QUESTION | {"shuffle": "yes"}), 3, "true or false"),
    (quiz({"q": "How many?", "answer": 12}), 3, "in quotes"),
    (quiz({"q": "Who?", "answer": " "}), 3, "an answer is empty"),
    (quiz({"q": "Which?", "answer": ["11-15", "3"]}), 3, "not a move, as the first"),
    (quiz({"q": "Which?", "answer": "11-45"}), 3, "45"),
    (quiz({"q": "Which?", "answer": "14-17", "board": "B:W18:B14"}), 3, "14x23"),
    (quiz({"q": "Which?", "answer": "3", "why": ["No."]}), 3, "for each reply"),
    (quiz(QUESTION | {"answer": -1}), 3, "out of range"),
    (quiz(QUESTION | {"q": ""}), 3, '"q" must be'),
    (quiz(QUESTION | {"q": "x" * 5001}), 3, "limit"),
    (quiz(QUESTION | {"choices": "abc"}), 3, '"choices" must be'),
    (quiz(QUESTION | {"choices": ["a", "b", "a "]}), 3, 'duplicate choice "a"'),
    (quiz(QUESTION | {"why": ["a"]}), 3, "1 entries for 3 choices"),
    (quiz(QUESTION).replace('"answer"', '"q": "B?", "answer"'), 3, '"q" is given twice'),
    (fence(json.dumps([QUESTION | {"answer": 9}], indent=1), "quiz"), 10, "out of range"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[each[2] for each in FAULTS])
def test_faults(check, text, line, cause):
    [message] = check(text)
    assert message.startswith(f"page.md:{line}: " if line else "page.md:")
    assert cause in message


@pytest.mark.parametrize("form", ["staggered", "spaced"])
@pytest.mark.parametrize("count", [2, 3])
def test_boards_side_by_side_are_reported(check, form, count):
    rows = staggered("B:W18,22,K30:B1,10,14").split("\n")
    if form == "spaced":
        rows = [" . ".join(row.split()) for row in rows]
        rows = [f"{row} ." if n % 2 else f". {row}" for n, row in enumerate(rows)]
    text = "\n".join(f"{row:32}" * count for row in rows)
    [message] = check(fence(f"Before and after\n{text}", "text"))
    assert message.startswith("page.md:3: these diagrams stand side by side")


def test_sound_pages_pass(check):
    claims = fence("B:W18:B1,14\nmoves: 14x23\nover: no") + fence("W:W:B1\nover: yes\nmoves: none")
    letters = fence(
        "black: x\nwhite: o\n" + staggered("B:W18:BK1").translate({98: 120, 66: 88, 119: 111})
    )
    others = fence("1. 10-15 minutes\n2. 20-25 minutes", "text") + fence("1. 32-28 19-23", "")
    others += fence("1. 10x15 3x10\n2. 4x8 5x5", "text")
    others += fence("b   w   w   b   .   b   w   .\n" * 8, "text")
    assert check(LESSON + claims + letters + others + fence(GAME, "pdn"), "--prose") == []


def test_lines_are_true_under_front_matter_nesting_and_windows_habits(check):
    text = "---\na: 1\n---\n!!! note\n\n" + textwrap.indent(fence("B:W18:B31") * 2, "    ")
    faults = check(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert [fault.split(":")[1] for fault in faults] == ["7", "11"]


def test_prose_is_checked_on_request(check):
    text = OPENING + "`11-15` `22-18`\n`15-19` `1-1`{ .plain }"
    assert check(text) == []
    [message] = check(text, "--prose")
    assert message.startswith('page.md:6: "15-19" fits no board')
    assert "15x22" in message


def test_pdn_files_and_other_encodings(check):
    assert check(GAME + BAD_GAME + GAME, name="games.pdn")[0].startswith("games.pdn:5: ")
    assert check(BAD_GAME, name="games.txt")[0].startswith("games.txt:3: ")
    assert "UTF-8" in check("A\nCaf\xe9".encode("latin-1"))[0]


def test_every_puzzle_is_proved(check, tmp_path):
    rows = ["fen\tgoal\tdepth\tdifficulty\ttheme", "B:W18:B14\twin\t3\ta\tb"]
    for row, cause in [("B:WK32:BK1\twin\t3\ta\tb", "draw"), (rows[1], "line 2"), ("x", "columns")]:
        (tmp_path / "p.tsv").write_text("\r\n".join([*rows, row]))
        [message] = check(fence("file: p.tsv", "checkers-puzzles"))
        assert message.startswith("p.tsv:3: ")
        assert cause in message


PUZZLES = 'fen|goal|depth|difficulty|theme\nB:W18,19:B14|crown|9|easy|king\u2019s "raid"\n'


@pytest.mark.parametrize(
    "content",
    [
        PUZZLES.replace("|", "\t").encode("utf-16"),
        PUZZLES.replace("|", ";").encode("cp1252"),
        ("Club puzzles\t\t\n\t\t\n" + PUZZLES.replace("|", "\t")).encode(),
        b"Theme,FEN,Goal,Depth,Difficulty\r\n"
        b'"king\xe2\x80\x99s ""raid""","B:W18,19:B14",crown,,easy',
    ],
)
def test_puzzle_files_are_read_as_spreadsheets_save_them(content):
    [task] = tasks_in("p.tsv", content).tasks
    assert (task.board.position.fen(), task.goal, task.difficulty) == (
        "B:W18,19:B14",
        "crown",
        "easy",
    )
    assert task.theme == 'king\u2019s "raid"'


def test_a_file_of_puzzles_or_of_words_is_never_passed_unread(check):
    assert "draw" in check("fen;goal;depth;difficulty;theme\nB:WK32:BK1;win;3;a;b", name="p.csv")[0]
    assert check("My games\n\n" + BAD_GAME, name="games.txt")[0].startswith("games.txt:5: ")
    assert check("Only words", name="notes.txt")


@pytest.mark.parametrize("setup", ["W:W22:B10", "?:W22:B10", staggered("B:W22:B10")])
def test_every_entrance_starts_moves_from_the_position_above(check, tmp_path, setup):
    text = f"{setup}\n\n1. 22\u221218 10\u201414\n"
    assert check(text.encode("utf-16"), name="game.txt") == []
    assert run("moves", "game.txt").stdout == run("moves", "-", input=text).stdout == "18x9\n"
    for body in (text, "file: game.txt"):
        page = read_page(fence(body, "pdn").split("\n"), Folder(tmp_path, tmp_path))
        [(_, games)] = page.blocks
        assert games.board.position.fen() == "W:W22:B10"
        assert list(map(str, games.board.score)) == ["22-18", "10-14"]


def test_a_link_out_of_the_docs_folder_is_refused(tmp_path):
    (tmp_path / "secret.pdn").write_text(GAME)
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/link.pdn").symlink_to(tmp_path / "secret.pdn")
    [warning] = build_site(tmp_path, fence("link.pdn", "pdn")).warnings
    assert "outside the docs folder" in warning


def test_check_and_the_build_say_the_same(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "quiz.txt").write_text(json.dumps([QUESTION | {"answer": 5}]))
    pages = {f"a/{n}.md": "---\na: 1\n---\n\n" + each[0] for n, each in enumerate(FAULTS[:30])}
    pages |= {
        "index.md": fence("file: a/games.pdn", "pdn")
        + "`1-5`\n\n"
        + fence('--8<-- "quiz.txt"', "quiz"),
        "a/games.pdn": GAME + BAD_GAME,
        "rules.md": "---\n\n" + fence("B:W18:B31") + "---\n",
    }
    site = build_site(
        tmp_path, pages, {"check_prose": True}, markdown_extensions=["pymdownx.snippets"]
    )
    assert len(site.warnings) == 34
    assert sorted(run("check", "docs").stdout.splitlines()) == sorted(site.warnings)
    assert "For example:\n    ```checkers\n" in caplog.text
    assert "<checkers-game" in site.html()


def test_a_snippet_from_the_docs_folder_is_placed_on_its_own_line(check, tmp_path):
    (tmp_path / "mkdocs.yml").write_text(
        "markdown_extensions:\n- pymdownx.snippets:\n    base_path: [!relative $docs_dir]"
    )
    (tmp_path / "docs").mkdir()
    bad, snippet = fence("B:W18:B31"), '--8<-- "bad.txt"\n'
    (tmp_path / "docs/bad.txt").write_text(bad)
    faults = check(f"# A\n\n{snippet}\n{bad}{snippet}", name="docs/page.md")
    assert [fault.split(":")[1] for fault in faults] == ["3", "6", "9"]


SCRAPS = [
    *(LESSON + KEY + fence(GAME, "pdn")).split("\n"),
    *[
        "```",
        "~~~",
        "```text",
        "```pdn",
        "<!--",
        "-->",
        "- a",
        "!!! note",
        "top: white",
        "\ufdd00\ufdd2",
    ],
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(
        st.tuples(st.sampled_from(["", "", "    ", "> "]), st.sampled_from(SCRAPS) | st.text()),
        max_size=30,
    )
)
def test_any_page_converts_and_leaves_no_mark(lines):
    text = "\n".join(margin + line for margin, line in lines) + "\n\n" + OPENING + "`9-13`"
    html = Markdown(extensions=["fenced_code", CheckersExtension()]).convert(text)
    assert not {"\ufdd0", "\ufdd1", "\ufdd2"} & set(html)


def test_position_commands():
    fen = "W:W18,K30:B9,K14"
    assert run("moves", "B:W14,22:B10").stdout == "10x17x26\n"
    assert run("moves", "--fen", "-", input="1. 11-15 22-18").stdout.startswith("15x22\tW:W21,")
    diagram = run("show", "--flip", fen).stdout
    assert run("moves", "-", input=diagram).stdout == run("moves", fen).stdout
    assert "White wins in 61 plies" in run("analyse", "W:WK19,K23:B12,K28").stdout
    assert "15x22" in run("analyse", "--seconds", "0.1", "-", input="11-15 22-18").stdout
    assert "no pieces" in run("analyse", "W:W:B1").stdout
    picture = ElementTree.fromstring(run("svg", fen).stdout)
    assert len(picture.findall(".//{*}path")) == 2
    assert "no file" in run("moves", "gone.pdn").stderr
    assert "several games" in run("moves", "-", input=GAME * 2).stderr
    wrong = run("show", "B:W40:B1")
    assert (wrong.exit_code, "40" in wrong.stderr) == (2, True)


def test_new_starts_a_sound_site_and_overwrites_nothing(tmp_path):
    assert run("new", tmp_path).exit_code == 0
    site = build_config(tmp_path / "mkdocs.yml", tmp_path / "site", strict=True)
    for shown in ("<checkers-exercise", "<checkers-quiz", "<checkers-game", 'class="admonition'):
        assert shown in site.html()
    for kind in ("progress", "review"):
        assert f"<checkers-{kind}" in site.html(f"{kind}/index.html")
    (tmp_path / "docs/index.md").write_text("Mine")
    assert run("new", tmp_path).exit_code == 1
    assert (tmp_path / "docs/index.md").read_text() == "Mine"


@pytest.mark.parametrize(
    "folder", ["./guide", "guide/", ".\\guide\\", '"guide"', "/guide", ".", "./"]
)
def test_a_progress_folder_may_be_spelt_as_any_path(folder, tmp_path):
    (tmp_path / "guide").mkdir()
    lines = fence(f"folder: {folder}", "checkers-progress").split("\n")
    [(_, block)] = read_page(lines, Folder(tmp_path, tmp_path)).blocks
    assert block.folder == ("guide/" if "guide" in folder else "")


@pytest.mark.parametrize("choice", ["skip", "fail"])
def test_on_fault_says_whether_a_bad_record_fails_the_build(tmp_path, choice, caplog):
    pages = {
        "index.md": fence(f"file: club.pdn\non_fault: {choice}", "pdn"),
        "club.pdn": GAME + BAD_GAME,
    }
    caplog.set_level("INFO", "mkdocs")
    site, result = build_site(tmp_path, pages), run("check", tmp_path)
    assert "<checkers-game" in site.html()
    assert len(site.warnings) == result.exit_code == (choice == "fail")
    [listed] = result.stdout.splitlines()
    assert f"club.pdn:5: {'skipped: ' * (choice == 'skip')}" in listed
    assert listed.partition("club.pdn")[2] in caplog.text
