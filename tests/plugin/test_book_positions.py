"""A position as books give it: a list of pieces, the opening, moves, or labelled rows."""

import json

import pytest

from checkers_rules import Position
from checkers_rules.reading import read, read_paste
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.page.read import read_page
from sites import fence

LISTED = "W:W26,28,K31:B3,12,K17"
LISTS = [
    "Black: 3, 12, K17\nWhite: 26, 28, K31",
    "black: 3,12,k17\nwhite: 26,28,k31",
    "White: 26 28 31K\nBlack: 3 12 17K",
    "Black men on 3, 12; king on 17.\nWhite men on 26, 28; king on 31.",
    "Black men on 3 and 12, king on 17. White men on 26 and 28, king on 31.",
    "BLACK—3, 12, King 17.\nWHITE—26, 28, King 31.",
    "Black: 3, 12 and a king on 17\nWhite: 26, 28 and a king on 31",
    "Black: 3, 12, 17 (king)\nWhite: 26, 28, 31 (K)",
    "Black men: 3, 12\nBlack kings: 17\nWhite men: 26, 28\nWhite kings: 31",
    "Black:\n  men: 3, 12\n  kings: 17\nWhite:\n  men: 26, 28\n  kings: 31",
    "Black\nMen: 3, 12\nKing: 17\n\nWhite\nMen: 26, 28\nKing: 31",
    "Red: 3, 12, K17 / White: 26, 28, K31",
    "B: 3, 12, K17\nW: 26, 28, K31",
    "Black 3, 12, K17 White 26, 28, K31",
    "Problem 7. Black (3): 3, 12, K17; White (3): 26, 28, K31",
    "No. 7, by J. Sturges, 1800\n- Black: 3, 12,\n  K17\n- White: 26, 28, K31",
    "**Black:** 3, 12, K17\n**White:** 26, 28, K31",
    "Black has men on 3 and 12 and a king on 17.\nWhite has men on 26 and 28 and a king on 31.",
    "Black: king on 17, men on 3, 12\nWhite: king on 31, men on 26, 28",
    "Black: 3, 12 (kings: 17)\nWhite: 26, 28 (kings: 31)",
    "Black: two men on 3 and 12, one king on 17\nWhite: 2 men on 26, 28, 1 king on 31",
    "Black - 3, 12, K. 17\nWhite - 26, 28, K. 31",
    "B 3, 12, 17* W 26, 28, 31*",
    "Black: 3; 12; K17\nWhite: 26; 28; K31",
    "Position: Black 3, 12, K17; White 26, 28, K31",
]
CROSS = "W:W18,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15"
PLAYED = [
    "11-15 23-18 8-11",
    "1. 11-15 23-18\n2. 8-11",
    "11-15, 23-18, 8-11.",
    "The Cross\n11-15\n23-18\n8-11\nWhite to play",
    "start\n11-15 23-18 8-11",
    "After 11-15 23-18 8-11",
    "Position after 1. 11-15 23-18\n2. 8-11",
    "after: 11-15 23-18 8-11",
    "The Cross: 11-15, 23-18, 8-11. White to play.",
    "1. 11-15 {best} 23-18 (22-18 15x22) 2. 8-11! *",
    '[Event "Club"]\n1. 11-15 23-18 2. 8-11 *',
    "11-15  23 18  8-11",
]
START = Position.start().fen()
TOLD = [
    *((f"{text}\nWhite to play", LISTED) for text in LISTS),
    *((text, CROSS) for text in PLAYED),
    *((text, START) for text in ("start", "Starting position.", "position: start")),
    ("Black: 1-12\nWhite: 21-32", START),
    ("Black men on 1 to 12; White men on 21 to 32", START),
    ("Black: 9-13\nWhite: 21\u201323, K5\nturn: white", "W:WK5,21,22,23:B9,10,11,12,13"),
    ("Black man on 9, White king on 18. Black to move.", "B:WK18:B9"),
    ("Black: 9\nWhite to play: 18, 30", "W:W18,30:B9"),
    ("Black: 9\nWhite (to move): 18", "W:W18:B9"),
    ("Black: 9\nWhite: 18, 30 - White to move", "W:W18,30:B9"),
    ("11-15", Position.start().play("11-15").fen()),
]


def page(text):
    return read_page(text.split("\n"), NO_FILES)


def block(text):
    found = page(text)
    assert not found.faults
    return found.blocks[0][1]


@pytest.mark.parametrize(("text", "fen"), TOLD)
def test_every_block_takes_a_position_told_in_words(text, fen):
    for kind in ("checkers", "checkers-play", "checkers-analysis"):
        assert block(fence(text, kind)).boards[0].fen == fen
    assert read_paste(fence(text, "checkers"))[0].start.fen() == fen
    asked = {"q": "Good?", "choices": ["Yes", "No"], "answer": 0, "board": text}
    assert block(fence(json.dumps([asked]), "quiz")).boards[0].fen == fen


@pytest.mark.parametrize("text", LISTS)
def test_a_list_starts_a_paste_or_a_game(text):
    assert read_paste(f"{text}\nWhite to play")[0].start.fen() == LISTED
    [board] = block(fence(f"{text}\n1. 28-24 12-16", "pdn")).boards
    assert (board.fen, len(board.score)) == (LISTED, 2)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Black: 3, 12", 1, "White's pieces are not listed"),
        ("Black: 3\nWhite: 26, 33", 2, "33"),
        ("Black: 3\nWhite: 26, 3", 2, "twice"),
        ("Black: 3\nWhite: 26, 2", 2, "not crowned"),
        ("Black men: 3, 12, l7\nWhite: 26", 1, "cannot be read"),
        ("Black: 3. 12. 17.\nWhite: 26.", 1, "cannot be read"),
        ("Black: 3, 12\n17, 18\nWhite: 26", 2, "cannot be read"),
        ("Black: 3, 12\nWhite: 26\nBlack kings maybe on 17", 3, "cannot be read"),
        ("Black: 3\nWhite: 26\n\nBlack: 5\nWhite: 20", 4, "second list"),
        ("1. 11-15 23-18\n2. 8-13", 2, "8-13"),
        ("11-15 23-18 then 8-11", 1, "cannot be read as moves"),
        ("11-15 23-18\nWhite to play", 2, "Black's turn"),
        ("11-15 23-18\nturn: white", 2, "gives it to Black"),
        ("W:W18:B9\nSolution: 18-15", 2, "unknown option"),
    ],
)
def test_a_fault_names_its_line(text, line, cause):
    [fault] = page(fence(text, "checkers")).faults
    assert (fault.line, cause in fault.cause) == (line, True), fault.cause


@pytest.mark.parametrize("title", ["Black 1, White 0", "Black: 12, White: 12", "Score: Black 5"])
def test_a_score_above_a_game_is_no_position(title):
    assert read_paste(f"{title}\n1. 11-15 23-19")[0].start == Position.start()


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_options_are_read_in_any_case(case):
    goal, hint, solution = map(case, ("goal", "hint", "solution"))
    body = (
        f"{hint}: give one away\nBlack men on 3, 12, 17, 18\nWhite men on 26, 28, 29, 31\n"
        f"{goal}: White to play and win a man\n{solution}: 26-22, 17-26, 31-15"
    )
    task = block(fence(body, "exercise")).task
    assert (task.hint, task.board.notes, bool(task.problem)) == ("give one away", (), True)
    [fault] = page(fence(body.replace(solution, case("answer")), "exercise")).faults
    assert 'unknown option "answer"' in fault.cause
    assert block(fence(f"1. 11-15 23-19\n{case('ply')}: 1", "pdn")).board.opens == 1


@pytest.mark.parametrize("name", ["**Solution:**", "Solution -", "SOLUTION.", "Solution\n"])
def test_a_solution_is_never_a_caption(name):
    task = block(fence(f"B:W14,22:B10\ngoal: win\n{name} 10x17x26", "exercise")).task
    assert (task.board.notes, bool(task.problem)) == ((), True)


def test_a_file_may_list_one_problem_after_another():
    text = (
        "No. 1\nBlack: 10\nWhite: 14, 22\nBlack to play and win\n1. 10x17x26\n\n"
        "No. 2\n\nBlack: 11, 19\nWhite: 23\n\nWhite to play and win\nSolution: 23x16x7\n\n"
        "No. 3\nBlack: 11\nWhite: 23, 33\n1. 23-19"
    )
    assert [flaw.line for flaw in read(text).flaws] == [17]
    tasks = tasks_in("set.txt", text.partition("No. 3")[0].encode()).tasks
    assert [task.board.fen for task in tasks] == ["B:W14,22:B10", "W:W23:B11,19"]


def test_a_later_listed_problem_keeps_its_terms_and_its_line():
    problem = "Black: 2, 4, 7\nWhite: 15, 16, 30\nBlack to play and win a man\n"
    tasks = tasks_in("set.pdn", f"{problem}Solution: 7-11 15x8 4x11x20\n\n".encode() * 2).tasks
    assert [(task.line, task.explain) for task in tasks] == [(0, ""), (5, "")]


def test_listed_problems_need_no_solutions():
    text = (
        "No. 1\nBlack: 2, 4, 7\nWhite: 15, 16, 30\nBlack to play and win a man\n\n"
        "No. 2\nBlack: 1, 17, 18\nWhite: 26, 29, 31\nWhite to play and win a man\n"
    )
    tasks = tasks_in("set.pdn", text.encode()).tasks
    assert [task.board.fen for task in tasks] == ["B:W15,16,30:B2,4,7", "W:W26,29,31:B1,17,18"]
    assert [task.line for task in tasks] == [0, 5]


def test_pasted_moves_are_a_game_unless_they_name_the_position_after_them():
    assert read_paste("After 11-15 23-18 8-11")[0].start.fen() == CROSS
    assert len(read_paste("11-15 23-18 8-11")[0].mainline()) == 3


def test_a_table_of_problems_takes_them_too():
    rows = [
        "fen\tgoal",
        "Black: 10; White: 14, 22\tBlack to play and win",
        "11-15 22-18\twin a man",
    ]
    found = tasks_in("set.tsv", "\n".join(rows).encode())
    assert [task.board.fen[:9] for task in found.tasks] == ["B:W14,22:", "B:W18,21,"]


@pytest.mark.parametrize("label", ["{}", "{})", "{}.", "{}:", "({})", "[{}]"])
@pytest.mark.parametrize("sides", ["{0} {1}", "{1} {0}", "{0} {1} {0}"])
@pytest.mark.parametrize("style", ["{}", " {} ", "ruled", "barred"])
def test_rows_may_have_any_usual_label(label, sides, style):
    rows = ["........", "..b.....", *["........"] * 3, "....w...", ".W......", "........"]
    lines = []
    for number, row in zip(range(8, 0, -1), rows, strict=True):
        cells = "".join(map(style.format, row)) if "{" in style else f"| {' | '.join(row)} |"
        lines += [sides.format(label.format(number), cells), "   +" + "---+" * 8]
    text = "\n".join(lines if style == "ruled" else lines[::2])
    assert read(text, "nothing").diagram.position.fen() == "B:W23,K25:B6"


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("Black - 3, 12, 17, 18.\nWhite - 26, 28, 29, 31.", "B:W26,28,29,31:B3,12,17,18"),
        ("Black: 14\nWhite: 22\nWhite to play", "W:W22:B14"),
        ("Black: 12\nWhite: 20", None),
        ("Red: 1, 3, 5, 34\nWhite: 2, 4, 6, 35", None),
        ("Black men: 12\nWhite men: 12", None),
    ],
)
def test_a_list_in_a_plain_fence_is_a_board_only_if_it_is_surely_one(text, fen):
    page = read_page(fence(text, "text").split("\n"))
    assert not page.faults
    assert [block.board.position.fen() for _, block in page.blocks] == [fen] * bool(fen)


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [
        ("Black men on 3, 12\nWhite men on 12, 28", "text", "12"),
        ("W:W18:B14\nFlip: yes", "checkers", "no such option"),
    ],
)
def test_what_was_plainly_meant_to_be_read_is_reported(text, language, cause):
    [fault] = read_page(fence(text, language).split("\n")).faults
    assert (fault.line, cause in fault.cause) == (2, True)


@pytest.mark.parametrize("label", ["", "Terms: "])
def test_a_line_of_terms_is_an_exercises_goal(label):
    def key(line):
        text = fence(f"Black: 3, 12, 17, 18\nWhite: 26, 28, 29, 31\n{line}", "exercise")
        [(_, block)] = read_page(text.split("\n")).blocks
        return block.task.key

    assert key(f"{label}White to play and win a man.") == key("turn: white\ngoal: win a man")
