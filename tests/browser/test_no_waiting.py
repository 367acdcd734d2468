"""Exercises and puzzles answer from what the build proved, however long Python takes."""

import json
import re
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from boards import Board
from checkers_rules import Position
from checkers_rules.exercise import Exercise, read_goal
from sites import fence, serve, write_site

SHOT = "W:W19,23,28,32:B5,9,11,20"
CHASE = "W:WK14,K18:BK1"
LONG = "W:WK29,K30:BK1"
PUZZLES = {
    "index.md": fence("file: p.tsv", "checkers-puzzles"),
    "p.tsv": "fen\tgoal\tdepth\tdifficulty\ttheme\n"
    + f"{SHOT}\twin material\t9\teasy\tshot\n"
    + f"{CHASE}\twin\t9\teasy\tending\n"
    + f"{LONG}\twin\t9\thard\tending\n",
}
NO_PAUSES = """{
    const timer = setTimeout;
    window.setTimeout = (action, ms) => timer(action, ms < 1000 ? 0 : ms);
}"""
LOCKED = {"encryptcontent": {"kdf_pow": 2, "webcrypto": True, "threshold_warning_min_entropy": 0}}


@pytest.fixture
def stall():
    """Makes a server leave each request that has a word in its path unanswered."""
    over = threading.Event()

    def stall(server, word="pyodide"):
        server.intercept = lambda handler: word in handler.path and over.wait()
        return server

    yield stall
    over.set()


def exercise(fen, goal):
    return Exercise(Position.from_fen(fen), read_goal(goal))


def solve(board, task):
    position, solution = task.start, task.check()
    for ply, move in enumerate(solution):
        if ply % 2 == 0:
            board.shows(position)
            board.click(*move.path)
        position = position.play(move)
    board.says("Solved!")


def fetched(server):
    """The files of answers that have been asked for."""
    paths = {path for path in server.requests if "/data/" in path}
    return [path for path in paths if re.match(r'\{"(known|\w{12})":', server.site.html(path[1:]))]


def test_a_puzzle_judges_hints_and_is_solved_from_its_files(host, visit, stall):
    server = stall(host(PUZZLES))
    board, task = Board(visit(server.url, NO_PAUSES)), exercise(SHOT, "win material")
    for move in set(task.start.legal_moves()) - set(task.right_moves([])):
        board.click(*move.path)
        board.says("Not quite")
        board.tool("Try again").click()
    for words in ("the piece on 28", "Play 28-24", "Now you try"):
        board.tool("Hint").click()
        board.says(words)
    solve(board, task)
    assert len(fetched(server)) == 1
    board.tool("Next").click()
    solve(board, exercise(CHASE, "win"))
    assert len(fetched(server)) == 1  # They share it.
    expect(board.element).to_have_attribute("data-rules", "loading")


def test_the_next_puzzle_gets_past_the_runtime_on_a_slow_line(host, visit):
    server = host(PUZZLES)
    page = visit(server.url, NO_PAUSES)
    page.wait_for_load_state("networkidle")
    data = [server.site.html(path[1:]) for path in server.requests if "/data/" in path]
    assert any('"source"' in each for each in data), "the course comes before any touch"
    line = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": -1}
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", line)
    board = Board(page)
    solve(board, exercise(SHOT, "win material"))
    while not any(path.endswith(".wasm") for path in server.requests):
        page.wait_for_timeout(100)
    board.tool("Next").click()
    solve(board, exercise(CHASE, "win"))
    expect(board.element).to_have_attribute("data-rules", "loading")


def test_a_long_ending_is_played_to_its_end(host, visit, stall):
    server = stall(host(fence(f"{LONG}\ngoal: win", "exercise")))
    task = exercise(LONG, "win")
    assert len(task.check()) > 20
    solve(Board(visit(server.url, NO_PAUSES)), task)
    assert len(fetched(server)) == 1


@pytest.mark.parametrize("fault", ["missing", "stalled"])
def test_python_stands_in_for_a_file_that_does_not_come(host, visit, stall, fault):
    server = stall(host(PUZZLES), "/data/")
    if fault == "missing":
        server.intercept = lambda handler: "/data/" in handler.path and not handler.send_error(404)
    solve(Board(visit(server.url, NO_PAUSES)), exercise(SHOT, "win material"))


def test_a_page_with_a_password_keeps_its_answers_to_itself(host, visit, stall):
    games = fence('[Event "Secret"]\n1. 9-13 *\n\n[Event "Other"]\n1. 9-14 *', "pdn")
    text = fence(f"{LONG}\ngoal: win", "exercise") + games + PUZZLES["index.md"]
    pages = PUZZLES | {"index.md": f"---\npassword: two kings\n---\n\n{text}"}
    server = stall(host(pages, plugins=["search", LOCKED, "checkers"]))
    [course] = server.site.folder.glob("assets/checkers/data/*")
    assert [chapter["source"] for chapter in json.loads(course.read_text())] == ["index.md"]
    page = visit(server.url, NO_PAUSES)
    page.locator("[type=password]").fill("two kings")
    page.keyboard.press("Enter")
    solve(Board(page), exercise(LONG, "win"))


def test_the_extension_alone_has_the_puzzles_files_from_the_command(tmp_path, visit, stall):
    write_site(tmp_path, PUZZLES, plugins=[], markdown_extensions=["checkers"])
    for program, command in ("checkers", "assets"), ("mkdocs", "build"):
        subprocess.run([Path(sys.executable).with_name(program), command], cwd=tmp_path, check=True)
    with serve(tmp_path / "site") as server:
        solve(Board(visit(stall(server).url, NO_PAUSES)), exercise(SHOT, "win material"))


def test_every_puzzle_of_the_guide_has_its_solution_and_every_first_move(guide):
    @cache
    def content(file):
        return json.loads(guide.site.html(f"assets/checkers/{file.removeprefix('../')}"))

    [index] = re.findall("data-index='\"([^']*)\"'", guide.site.html("puzzles/index.html"))
    for puzzle in (each for piece in content(index)["pieces"] for each in content(piece)):
        turns = content(puzzle["file"])[puzzle["key"]]["turns"]
        assert puzzle["answers"]["turns"] == {"": turns[""]}
        legal = Position.from_fen(puzzle["task"]["fen"]).legal_moves()
        assert [*turns[""]["verdicts"]] == [*map(str, legal)]
        line = re.sub(r"[/=]\S*", "", turns[""]["solution"]).split()
        verdicts = [turns[" ".join(line[:n])]["verdicts"][line[n]] for n in range(0, len(line), 2)]
        assert all(right for right, *_ in verdicts)
        assert verdicts[-1][1]


def test_no_chapter_is_heavy(guide):
    assert max(page.stat().st_size for page in guide.site.folder.glob("guide/*/*.html")) <= 277_000
