"""The main flows in WebKit, which is Safari's engine."""

import pytest
from click.testing import CliRunner

from checkers_rules import Position
from lessons import SHOT
from mkdocs_checkers.hosts.cli import main
from samples import OPENING, QUESTION, quiz
from sites import build_site, fence, serve
from webkit import webkit

# Errors are kept in the tab's storage, so that a reload hides none.
WATCH = """
const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
"""
PAGES = {
    "index.md": OPENING + quiz(QUESTION),
    "exercise.md": fence("W:W19,23,28,32:B5,9,11,20\ngoal: win material", "exercise"),
    "analysis.md": fence("", "checkers-analysis"),
    "editor.md": fence("", "checkers-editor"),
    "watch.js": WATCH,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with serve(folder / "site") as server:
        config = {"site_url": server.url, "extra_javascript": ["watch.js"]}
        assert not build_site(folder, PAGES, **config).warnings
        yield server


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("home")) as window:
        yield window


@pytest.fixture
def page(window):
    """An uncaught error fails the test."""
    yield window
    assert not window.run("const {errors} = sessionStorage; sessionStorage.clear(); return errors")


def button(name):
    return f'//button[normalize-space()="{name}" or @title="{name}"]'


def move(page, *squares):
    for square in squares:
        page.click(f'checkers-board:defined [data-square="{square}"]')


def shows(page, *moves):
    position = Position.start()
    for each in moves:
        position = position.play(each)
    page.find(f'checkers-board[data-fen="{position}"]')


def test_a_lesson_plays_through_python_and_remembers_its_quiz(page, server):
    page.open(server.url)
    move(page, 11, 15, 23, 19, 8, 11)  # The page knows two plies, and Python the third.
    shows(page, "11-15", "23-19", "8-11")
    page.click('//fieldset//label[contains(., "Black")]')
    page.click(button("Check"))
    page.find('fieldset[data-result="right"]')
    page.reload()
    page.find('fieldset[data-result="right"]')


def test_an_exercise_is_solved(page, server):
    page.open(server.url + "exercise/")
    for path, reply in [
        ((28, 24), "20x27"),
        ((19, 15), "11x18"),
        ((23, 14), "9x18"),
        ((32, 23, 14), "5-9"),
    ]:
        move(page, *path)
        page.says("checkers-exercise", f"Black plays {reply}")
    move(page, 14, 5)
    page.find("checkers-exercise[data-solved]")


def test_analysis_keeps_a_comment_after_more_steps_than_the_address_may_follow(page, server):
    page.open(server.url + "analysis/")
    move(page, 11, 15, 23, 19)
    shows(page, "11-15", "23-19")
    # WebKit refuses more than 100 changes of address in 10 seconds.
    page.run(
        "for (let step = 0; step < 115; step++) arguments[step % 2].click()",
        page.find(button("Previous move")),
        page.find(button("Next move")),
    )
    shows(page, "11-15")
    page.type('textarea[aria-label="Comment"]', "The Old Faithful.")
    assert "SecurityError" not in page.run("return document.body.textContent")
    page.reload()
    page.says(".ck-score-sheet", "The Old Faithful.")
    shows(page, "11-15")


def test_a_saved_site_opens_with_its_server_stopped(page, host):
    pages = {
        "index.md": fence("", "checkers-progress"),
        "quiz.md": quiz(QUESTION),
        "watch.js": WATCH,
    }
    server = host(pages, {"offline": True}, extra_javascript=["watch.js"])
    page.open(server.url)
    page.says("checkers-offline [role=status]", "It takes")  # The button has stopped moving.
    page.click(button("Save for offline"))
    page.says("checkers-offline [role=status]", "Saved")
    server.shutdown()
    server.server_close()
    page.open(server.url + "quiz/")
    page.click('//fieldset//label[contains(., "White")]')
    page.click(button("Check"))
    page.find('fieldset[data-result="wrong"]')


def test_a_lesson_is_typed_in_the_editor_and_outlasts_a_reload(page, server):
    page.open(server.url + "editor/?example=Kings")
    page.find(".ck-pane")
    page.click(".ck-text")
    keys = [{"type": kind, "value": key} for key in " fly. no" for kind in ("keyDown", "keyUp")]
    page.send("POST", "/actions", actions=[{"type": "key", "id": "keys", "actions": keys}])
    page.says(".ck-kept", "Saved")
    page.reload()
    page.says(".ck-compiled", "Kings fly. no")


def test_a_test_is_sat_in_one_file_from_a_disk(page, tmp_path):
    lesson, file = tmp_path / "test.md", tmp_path / "test.html"
    lesson.write_text(
        "---\ncheckers: {test: true}\n---\n" + quiz(QUESTION) + fence(SHOT, "exercise")
    )
    assert CliRunner().invoke(main, ["html", str(lesson), "-o", str(file)]).exit_code == 0
    page.open(file.as_uri())
    page.click('//fieldset//label[contains(., "Black")]')
    move(page, 29, 25)
    page.says("checkers-exercise", "Play move 2 of 2.")
    page.reload()
    page.says("checkers-exercise", "Play move 2 of 2.")
    move(page, 25, 22)
    page.click(button("Hand in"))
    page.says("checkers-test", "1 of 2 right")
