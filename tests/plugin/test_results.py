"""`checkers results` on the files that a class hands in."""

import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from checkers_rules import Position
from checkers_rules.teaching.repertoire import card_key
from handed import link_to, result
from histories import released
from mkdocs_checkers.hosts.cli import main
from samples import QUESTION, quiz
from sites import fence, write_site

ASKED, EXERCISE, PUZZLE = "45efaf477c56", "18631b7348a6", "0123456789ab"
OPENINGS = "checkers-openings"


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exercise = fence("B:W18:B14\ngoal: capture all", "exercise")
    pages = {
        "one.md": f"---\ntitle: One\n---\n{quiz(QUESTION)}{exercise}",
        "puzzles.md": fence("file: set.tsv", "checkers-puzzles"),
        "set.tsv": f"fen\tgoal\tid\nB:W19:B15\tcapture all\t{PUZZLE}\n",
    }
    write_site(tmp_path, pages)
    Path("class").mkdir()


def hand_in(file, name, *attempts, chosen="", encoding="utf-8"):
    """Each attempt is an item, a time, a grade and whether it was solved."""
    fields = "item", "at", "grade", "solved"
    logged = [dict(zip(fields, each, strict=True), chosen=chosen) for each in attempts]
    export = {"version": 3, "name": name, "attempts": dict(enumerate(logged))}
    Path("class", file).write_text(json.dumps(export), encoding=encoding)


def run(*arguments):
    return CliRunner().invoke(main, ["results", *arguments], catch_exceptions=False)


def test_who_solved_what_and_what_was_missed_most():
    own = "turn:B:W18:B14", 6, "missed", False
    hand_in("a.json", "Ann", (ASKED, 1, "clean", True), (PUZZLE, 2, "hinted", True), own)
    late = (ASKED, 3, "missed", False), (ASKED, 9, "clean", True), ("gone", 4, "clean", True)
    hand_in("b.json", "Zoë", *late, (EXERCISE, 5, "missed", False), encoding="utf-16")
    old = {ASKED: {"result": "wrong", "missed": True, "chosen": "White", "at": 7}, "x": 3}
    Path("class/Cy.json").write_text(json.dumps({"version": 1, "marks": old}), "utf-8-sig")
    ran = run("class")
    assert (ran.exit_code, ran.stderr) == (
        0,
        "class/Cy.json: damaged records that are left out: 1\n",
    )
    lines = [" ".join(line.split()) for line in ran.stdout.splitlines()]
    place = f"one.md:{Path('docs/one.md').read_text().split('Who')[0].count(chr(10)) + 1}"
    assert lines[:4] == [
        f"{place}: Who moves first?",
        *("solved: Ann", "solved after a miss: Zoë", "not solved: Cy"),
    ]
    assert lines[6].startswith("set.tsv:2: Puzzle 1. Black")
    assert lines[7] == "solved with a hint: Ann"
    assert lines[10:13] == [
        "Ann 1 of 2 1 of 1 1 1 0 0",
        "Cy 0 of 2 0 of 1 0 0 0 1",
        "Zoë 1 of 2 0 of 1 0 0 1 1",
    ]
    assert lines[15] == f"2 of 3: {place}: Who moves first?"
    assert lines[-1].endswith("not counted: 1")


def test_the_results_of_a_test_need_no_site_and_count_once():
    Path("mkdocs.yml").unlink()
    Path("class/ann.json").write_text(first := result("Ann", "+-."), "utf-16")
    nameless, later = result("", "--+", at=7), 1_767_312_000_000
    Path("class/Cy.json").write_text(nameless)
    link = link_to(result("Bo", "+-?", at=9))
    mail = [
        f"Here is mine: <{link_to(first)}>. Thanks!",
        f"> {link[:70]}\r\n> {link[70:]}",
        link_to(result("ann", "+++", later, sitting=2)).replace("#result=", "%23result%3D"),
        link_to(result("Bo", "++-", later + 1)),
    ]
    Path("class/mail.txt").write_text("\n".join(mail))
    Path("class/A.txt").write_text(f"{link_to(nameless)} {link_to(result('', '+-.'))}")
    ran = run("class")
    assert (ran.exit_code, ran.stderr) == (0, "")
    lines = [" ".join(line.split()) for line in ran.stdout.splitlines()]
    assert lines[0] == "Test: Captures"
    assert lines[lines.index("Pupil Score") + 1 :] == [
        *("Ann 1 of 3", "ann (retake, sitting 2) 3 of 3"),
        *("Bo 1 of 3", "Bo (retake or namesake) 2 of 3", "Cy 1 of 3"),
        *("", "Missed most, of those who tried:", "3 of 4: 2. =1+1"),
        *("2 of 4: 3. Black to move: play 11-15.", "1 of 4: 1. Who moves first?"),
    ]
    rows = list(csv.reader(run("class", "--csv").stdout.splitlines()))
    assert rows[2][:8] == ["Ann", "Captures", "2", "test", "'=1+1", "wrong", "1", "'11-15"]
    assert rows[8][:7] == ["ann", "Captures", "total", "retake", "Score out of 3", "3", "2"]


def test_a_bad_result_is_named_and_costs_no_other():
    good = link_to(result("Ann", "+++"))
    links = [good[:-20], "https://example.org/test/", link_to("[]"), link_to(" " * 2**21), good]
    Path("class/links.txt").write_text("\n".join(links))
    Path("class/odd.json").write_text(result("Bo", "+++", at=1, ended=10**20))
    Path("class/raised.json").write_text(result("Ann", "++-"))
    ran = run("class")
    assert ran.exit_code == 1
    causes = "cut short", "holds no result", "it lacks", "damaged", "left out: 1", "different names"
    places = *(f"links.txt:{n}" for n in range(1, 5)), "odd.json", "links.txt:5, class/raised.json"
    for line, place, cause in zip(ran.stderr.splitlines(), places, causes, strict=True):
        assert line.startswith(f"class/{place}: ")
        assert cause in line
    assert "3 of 3" in ran.stdout
    assert "Bo" not in ran.stdout


def test_the_exports_of_earlier_releases_are_read_whole():
    for commit in "8734ea7", "ad49daf":
        Path(f"class/{commit}.json").write_text(released(commit)["export"])
    rows = csv.DictReader(run("class", "--csv").stdout.splitlines())
    assert [(row["pupil"], row["result"], row["attempts"], row["answer"]) for row in rows] == [
        ("8734ea7", "solved after a miss", "1", "Black"),
        ("8734ea7", "solved", "1", ""),
        ("Ann", "solved after a miss", "2", "Black"),
        ("Ann", "solved with a hint", "1", ""),
        ("Ann", "solved", "1", ""),
        ("Ann", "not solved", "1", "Light"),
    ]


def test_a_file_handed_in_twice_is_one_pupil_and_a_namesake_is_another():
    hand_in("a.json", "Ann", (ASKED, 1, "missed", False))
    hand_in("b.json", "ann ", (ASKED, 1, "missed", True), (EXERCISE, 2, "clean", True))
    hand_in("c.json", "Ann", (ASKED, 5, "clean", True))
    ran = run("class", "class/a.json")
    assert "  solved: Ann (class/c.json)\n  solved after a miss: Ann (class/a.json)\n" in ran.stdout
    assert "--by-name" in ran.stderr
    hand_in("d.json", "Bo", (ASKED, 5, "clean", True))
    assert "class/d.json: the same attempts under two names" in run("class").stderr
    assert "\n  solved after a miss: Ann\n" in run("class", "--by-name").stdout


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b'{"version": 2', b'{"version": 4, "attempts": {}}', b"PK\3\4\0\0x", b"[" * 9999],
)
def test_a_file_that_is_no_export_is_named_and_the_rest_are_read(content):
    hand_in("z.json", "Ann", (ASKED, 1, "clean", True))
    Path("class/bad.json").write_bytes(content)
    ran = run("class", "lost.json")
    assert ran.exit_code == 1
    assert [line.split(": ")[0] for line in ran.stderr.splitlines()] == [
        "class/bad.json",
        "lost.json",
    ]
    assert "solved: Ann" in ran.stdout


def test_a_pupils_text_stays_text_and_no_export_is_written_over():
    hand_in("a.json", '\t=HYPERLINK("x")\x1b[2J\ud800', (ASKED, 1, "missed", False), chosen="11-15")
    for _ in range(2):
        assert run("class", "-o", "class/all.csv").exit_code == 0
    rows = csv.DictReader(Path("class/all.csv").read_text("utf-8-sig").splitlines())
    assert [(row["pupil"], row["result"], row["answer"]) for row in rows] == [
        ('\'=HYPERLINK("x") [2J', "not solved", "'11-15"),
        ('\'=HYPERLINK("x") [2J', "not tried", ""),
    ]
    assert run("class", "-o", "class/a.json").exit_code == 2
    assert "HYPERLINK" in run("class/a.json").stdout


def test_an_item_of_several_languages_is_named_in_the_default_one(tmp_path):
    page = fence("B:W18:B14\ngoal: capture all", "exercise")
    languages = [{"locale": "de", "name": "D"}, {"locale": "es", "name": "E", "default": True}]
    i18n = {"i18n": {"docs_structure": "folder", "languages": languages}}
    write_site(tmp_path / "club", {"de/a.md": page, "es/a.md": page}, plugins=["checkers", i18n])
    hand_in("a.json", "Ann", (EXERCISE, 1, "clean", True))
    assert run("class", "--site", "club").stdout.startswith("es/a.md:1: Juegan las negras")


def test_an_exercise_that_a_set_also_has_is_no_puzzle():
    Path("docs/two.md").write_text(fence("B:W17:B13\ngoal: capture all", "exercise"))
    Path("docs/set.tsv").write_text("fen;goal\nB:W17:B13;capture all\nB:W19:B15;capture all\n")
    hand_in("a.json", "Ann", (ASKED, 1, "clean", True))
    assert "Ann 1 of 3 0 of 1" in " ".join(run("class").output.split())


def test_a_guess_is_told_and_no_total_waits_on_an_open_exercise_or_a_retired_puzzle():
    retired = "ba9876543210"
    table = f"fen;goal;id;retired\nB:W19:B15;capture all;{PUZZLE}\nB:W20:B1;win;{retired};yes\n"
    Path("docs/set.tsv").write_text(table)
    unproved = fence("B:W12,13,K8:B3,6,K1\ngoal: win\nsolution: none", "exercise")
    Path("docs/two.md").write_text(unproved)
    attempts = (PUZZLE, 1, "guessed", False), (PUZZLE, 5, "clean", True)
    hand_in("a.json", "Ann", *attempts, (retired, 9, "missed", False))
    lines = [" ".join(line.split()) for line in run("class").output.splitlines()]
    assert lines[1:] == [
        "solved after other tries: Ann",
        "",
        "Pupil Lessons Puzzles Clean After other tries With a hint After a miss Not solved",
        "Ann 0 of 2 1 of 1 0 1 0 0 0",
        "",
        "Nothing was missed.",
    ]


def test_the_total_is_that_of_the_course_on_the_progress_page(tmp_path):
    pages = {
        "progress.md": fence("folder: course", "checkers-progress"),
        "course/two.md": quiz(QUESTION),
    }
    write_site(tmp_path, pages)
    hand_in("a.json", "Ann", (ASKED, 1, "clean", True))
    hand_in("b.json", "Bob", (EXERCISE, 2, "clean", True))
    totals = [line.split()[:4] for line in run("class").output.splitlines()]
    assert ["Ann", "1", "of", "1"] in totals
    assert ["Bob", "1", "of", "2"] in totals


def test_openings_count_while_they_are_known_and_a_pupils_own_are_left_out():
    lines = "side: black\n1. 11-15 23-19 2. 8-11 22-17 3. 4-8"
    russian = "variant: russian\nside: white\n1. c3-d4"
    Path("docs/lines.md").write_text(fence(lines, OPENINGS) + fence(russian, OPENINGS))
    Path("docs/progress.md").write_text(fence("folder: course", "checkers-progress"))
    Path("docs/course").mkdir()
    Path("docs/one.md").rename("docs/course/one.md")
    start = Position.start()
    second = start.play("11-15").play("23-19")
    first, second, third = map(card_key, (start, second, second.play("8-11").play("22-17")))
    tries = [(first, "hinted"), (second, "hinted"), (third, "hinted"), ("own", "missed")]
    tries += [(first, "clean"), (second, "clean"), (second, "missed")]
    attempts = {
        at: {"item": item, "at": at, "grade": grade, "solved": True, "mode": "openings"}
        for at, (item, grade) in enumerate(tries)
    }
    studies = {"1": {"lines": {"set": {"cards": {"a": "own", "b": first}}}}, "2": {"lines": 3}}
    export = {"version": 3, "name": "Ann", "attempts": attempts, "studies": studies}
    Path("class/a.json").write_text(json.dumps(export))
    ran = run("class")
    said = [" ".join(line.split()) for line in ran.stdout.splitlines()]
    assert said[1:6:2] == ["solved: Ann", "solved: Ann", "solved with a hint: Ann"]
    assert said[2].endswith("Black to play after 1. 11-15 23-19")
    assert said[7].startswith("Pupil Lessons Openings Puzzles Clean")
    assert said[8].startswith("Ann 0 of 2 1 of 3 0 of 1")
    assert "not counted" not in ran.stdout
    rows = csv.DictReader(run("class", "--csv").stdout.splitlines())
    assert [row["attempts"] for row in rows if row["kind"] == "opening"] == ["2", "3", "1", "0"]
