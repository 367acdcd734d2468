"""Bad hosts, other themes and odd places."""

import shutil
import textwrap
import threading

import pytest
from playwright.sync_api import Error, expect

from asking import reply_to
from boards import Board, ask_python
from checkers_rules import Position
from mkdocs_checkers.publish import assets
from samples import LESSON, OPENING
from sites import INSTANT, build_config, fence
from vectors import legal_move_vectors

TWO_PLIES = Position.start().play("11-15").play("23-19")
THREE_PLIES = TWO_PLIES.play("8-11")
WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
    constructor(url, options) {
        super(url, options);
        if (`${url}`.includes("checkers")) workers.push(this);
    }
};
"""
HURRIED = "{ const real = setInterval; self.setInterval = (act, ms) => real(act, ms / 10) }"
# Holds the worker's thread, as Python's start does, until the server answers.
BUSY = """{
    const real = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
        const request = new XMLHttpRequest();
        request.open("GET", "/busy", false);
        request.send();
        return real(...given);
    };
}"""


def play_three_plies(board):
    board.click(11, 15, 23, 19, 8, 11)


def test_a_move_made_while_python_loads_is_kept(host, visit):
    server, gate = host(OPENING), threading.Event()
    server.intercept = lambda handler: handler.path.endswith(".wasm") and not gate.wait(60)
    board = Board(visit(server.url))
    assert not [path for path in server.requests if "pyodide" in path]
    play_three_plies(board)
    board.shows(TWO_PLIES)
    board.says("Loading the rules")
    expect(board.element.get_by_role("progressbar")).to_be_visible()
    gate.set()
    board.shows(THREE_PLIES)


def answer(ending, status, kind, body=b""):
    def intercept(handler):
        if ending in handler.path:
            handler.send_response(status)
            handler.send_header("Content-Type", kind)
            handler.end_headers()
            handler.wfile.write(body)
        return ending in handler.path

    return intercept


@pytest.mark.parametrize(
    ("intercept", "policy", "cause"),
    [
        (answer("python_stdlib.zip", 404, "text/plain"), None, "is missing"),
        (answer(".wasm", 200, "text/plain"), None, "wrongly served as text/plain"),
        (answer("worker.js", 404, "text/plain"), None, "script is missing"),
        (answer("worker.js", 200, "text/plain"), None, "worker.js is wrongly served as text/plain"),
        (answer("asm.mjs", 200, "text/plain"), None, "asm.mjs is wrongly served as text/plain"),
        (answer("rules.zip", 200, "application/zip"), None, "rules.zip arrived cut short"),
        (answer(".wasm", 200, "application/wasm"), None, "asm.wasm arrived cut short"),
        (answer("asm.mjs", 200, "text/javascript", b"var a = ("), None, "cut short"),
        (None, "script-src 'self' 'unsafe-inline'", "security policy"),
    ],
)
def test_a_failure_is_explained_and_retry_loses_nothing(host, visit, intercept, policy, cause):
    server = host(LESSON)
    server.intercept = intercept or server.intercept
    server.headers = {"Content-Security-Policy": policy} if policy else {}
    page = visit(server.url)
    board = Board(page)
    play_three_plies(board)
    board.says(cause)
    board.shows(TWO_PLIES)
    page.get_by_label("Black", exact=True).first.check()
    page.get_by_role("button", name="Check").first.click()
    expect(page.locator("fieldset").first).to_have_attribute("data-result", "right")
    server.intercept, server.headers = lambda handler: False, {}
    board.element.evaluate("board => board.querySelector('.ck-notice button')?.click()")
    board.shows(THREE_PLIES)


def test_a_board_says_that_it_is_offline_and_recovers_by_itself(host, visit):
    server, reached, back = host(OPENING), threading.Event(), threading.Event()

    def break_off(handler):
        """A download that a short cut has broken, which shows only once the network is back."""
        if reached.is_set() or "worker.js" not in handler.path:
            return False
        reached.set()
        back.wait(60)
        return answer("worker.js", 200, "text/javascript", b"var a = (")(handler)

    server.intercept = break_off
    board = Board(visit(server.url))
    context = board.page.context
    context.set_offline(True)
    play_three_plies(board)
    board.says("you are offline")
    context.set_offline(False)
    assert reached.wait(60)
    for online in (False, True):
        context.set_offline(not online)
        board.page.wait_for_function("online => navigator.onLine === online", arg=online)
    back.set()
    board.shows(THREE_PLIES)


def test_a_tab_that_outlives_its_site_says_so(host, visit, monkeypatch, tmp_path):
    server = host(OPENING)
    board = Board(visit(server.url))
    redeploy(server, monkeypatch, tmp_path)
    play_three_plies(board)
    board.says("the site has been updated")
    with board.page.expect_event("load"):
        board.tool("Reload").click()


def redeploy(server, monkeypatch, tmp_path):
    monkeypatch.setattr(assets, "STATIC", shutil.copytree(assets.STATIC, tmp_path / "static"))
    (assets.STATIC / "new.txt").touch()
    build_config(server.site.folder.parent / "mkdocs.yml", server.site.folder)


def before_worker(server, script):
    [worker] = server.site.folder.glob("assets/checkers/*/worker.js")
    worker.write_text(script + worker.read_text(encoding="utf-8"), encoding="utf-8")


def test_a_stalled_download_and_a_dead_worker(host, visit):
    server, gate = host(OPENING), threading.Event()
    server.intercept = lambda handler: handler.path.endswith(".wasm") and not gate.wait(60)
    before_worker(server, HURRIED)
    page = visit(server.url, WORKERS)
    page.clock.install()
    page.reload()  # or the theme could not cancel the real timers that it has started
    board = Board(page)
    play_three_plies(board)
    board.says("stalled")
    gate.set()
    board.shows(THREE_PLIES)
    page.evaluate("workers.at(-1).terminate()")
    board.click(22, 17, 4, 8)
    page.clock.fast_forward(9_000)
    board.says("stopped answering")
    board.tool("Retry").click()
    board.shows(THREE_PLIES.play("22-17").play("4-8"))


@pytest.mark.parametrize("slow", ["script", "processor"])
def test_a_slow_start_is_never_ended(host, visit, slow):
    server, reached, gate = host(OPENING), threading.Event(), threading.Event()
    held = ("asm.mjs", ".wasm") if slow == "script" else "/busy"
    server.intercept = lambda handler: (
        handler.path.endswith(held) and not reached.set() and not gate.wait(60)
    )
    before_worker(server, HURRIED + (BUSY if slow == "processor" else ""))
    page = visit(server.url, WORKERS)
    page.clock.install()
    page.reload()
    board = Board(page)
    play_three_plies(board)
    assert reached.wait(60)
    for _ in range(30):  # Longer than the hurried worker waits for a download.
        page.clock.fast_forward(21_000)
        page.wait_for_timeout(100)
    board.says("very slow")
    gate.set()
    board.shows(THREE_PLIES)
    expect(board.tool("Retry")).to_have_count(0)
    assert page.evaluate("workers.length") == 1
    assert sum(path.endswith(".wasm") for path in server.requests) == 1


def test_a_long_search_shows_that_the_worker_is_alive(host, visit):
    page = visit(host(OPENING).url, WORKERS)
    ask_python(page, [{"op": "describe", "fen": str(TWO_PLIES), "moves": []}])
    page.evaluate("heard = 0; workers[0].addEventListener('message', () => heard++)")
    fen = "W:W18,19,21,26,27,31,32:B1,5,8,10,12,13,20"
    task = {"fen": fen, "goal": "crown in 6", "depth": 11}
    [verdict] = ask_python(page, [{"op": "judge", "task": task, "moves": ["26-22"]}])
    assert not verdict["right"]
    assert page.evaluate("heard") > 10


def test_a_strict_policy_that_allows_webassembly_is_enough(host, visit):
    server = host(
        OPENING, theme={"name": "readthedocs", "highlightjs": False}, plugins=["checkers"]
    )
    server.headers = {"Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'"}
    board = Board(visit(server.url))
    play_three_plies(board)
    board.shows(THREE_PLIES)


@pytest.mark.parametrize(
    ("page", "config"),
    [
        ("a/b/", {"theme": {"name": "mkdocs", "highlightjs": False}, "search": True}),
        ("a/b/", {"path": "sub/path/"}),
        ("a/b.html", {"use_directory_urls": False, "path": "sub/"}),
    ],
)
def test_other_themes_and_addresses(host, visit, page, config):
    board = Board(visit(host({"index.md": "# Home", "a/b.md": LESSON}, **config).url + page))
    play_three_plies(board)
    board.shows(THREE_PLIES)


def test_instant_navigation_keeps_one_worker(host, visit):
    pages = {"index.md": "[Go](a/one.md)", "a/one.md": LESSON + "[Go](../two.md)", "two.md": LESSON}
    page = visit(host(pages, theme=INSTANT, path="sub/").url, WORKERS)
    page.wait_for_load_state("networkidle")
    page.evaluate("window.stayed = true")
    for address in ("one", "two"):
        page.get_by_role("link", name="Go").click()
        page.wait_for_url(f"**/{address}/")
        expect(Board(page).tool("Undo")).to_be_visible()
        expect(page.get_by_role("link", name="Go")).to_have_count(int(address == "one"))
        play_three_plies(Board(page))
        Board(page).shows(THREE_PLIES)
    assert page.evaluate("[window.stayed, workers.length]") == [True, 1]


def test_a_redeploy_reloads_instead_of_mixing_scripts(host, visit, monkeypatch, tmp_path):
    server = host({"index.md": OPENING + "[Go](two.md)", "two.md": OPENING}, theme=INSTANT)
    page = visit(server.url)
    page.wait_for_load_state("networkidle")
    before = set(server.site.folder.glob("assets/checkers/*"))
    redeploy(server, monkeypatch, tmp_path)
    assert len(before - set(server.site.folder.glob("assets/checkers/*"))) == 1
    with page.expect_event("load"):
        page.get_by_role("link", name="Go").click()
    play_three_plies(Board(page))
    Board(page).shows(THREE_PLIES)


def test_a_hundred_boards_in_tabs_admonitions_and_details(show):
    nested = textwrap.indent(OPENING, "    ")
    holders = ['=== "One"', '=== "Two"', "!!! note", '??? note "Closed"']
    page = show(
        "".join(f"{holder}\n\n{nested}" for holder in holders) + OPENING * 96, script=WORKERS
    )
    page.locator("label", has_text="Two").click()
    page.get_by_text("Closed").click()
    for index in (1, 2, 3, 99):
        play_three_plies(Board(page, index))
        Board(page, index).shows(THREE_PLIES)
    assert Board(page, 0).fen == Position.start().fen()
    assert page.evaluate("workers.length") == 1


def test_pyodide_and_cpython_agree_on_every_vector(show):
    requests = [{"op": "describe", "fen": fen, "moves": []} for fen, _ in legal_move_vectors()]
    native = [reply_to(**request)["value"] for request in requests]
    assert len(native) == 300
    assert ask_python(show(OPENING), requests) == native


def test_a_bug_fails_its_own_request_and_no_other(host, visit):
    page = visit(host(OPENING).url, WORKERS)
    with pytest.raises(Error, match=r"went wrong on our side.*TypeError"):
        ask_python(page, [{"op": "describe", "fen": str(TWO_PLIES), "moves": 7}])
    play_three_plies(Board(page))
    Board(page).shows(THREE_PLIES)
    assert page.evaluate("workers.length") == 1


def test_a_page_that_is_left_keeps_no_widget(host, visit):
    lesson = fence("B:W22:B10") + "Try `10-14`.\n\n" + fence("", "checkers-analysis")
    page = visit(host({"index.md": lesson, "plain.md": "# Plain"}, theme=INSTANT).url)
    expect(page.get_by_role("button", name="10-14").first).to_be_visible()
    page.evaluate("""() => {
        const all = document.querySelectorAll("checkers-board, checkers-move");
        window.widgets = [...all].map((widget) => new WeakRef(widget));
    }""")
    page.evaluate("document.querySelector('.md-nav__link[href$=\"plain/\"]').click()")
    expect(page.locator("h1")).to_have_text("Plain")
    for _ in range(40):
        page.wait_for_timeout(250)
        page.request_gc()
        if not (kept := page.evaluate("widgets.flatMap((each) => each.deref()?.localName ?? [])")):
            break
    assert kept == []
