"""A page is read as its author meant it, or has a fault. What is not checkers is left alone."""

import textwrap

import pytest

from checkers_rules import Side
from drawings import DRAWINGS, boxed, cells, key, spaced
from mkdocs_checkers.blocks.exercise.task_file import tasks_in
from mkdocs_checkers.faults import BlockError
from mkdocs_checkers.hosts.folder import Folder
from mkdocs_checkers.page.read import read_page
from pages import proved_page, proved_puzzles
from samples import QUESTION, quiz, staggered
from sites import fence

FEN = "W:WK19,K23:B12,K28"
DRAWN = staggered(FEN)
MIRRORED = spaced([row[::-1] for row in cells(FEN)])
SHOT = "W:W19,23,28,32:B5,9,11,20\ngoal: win material"


def page_of(text):
    return proved_page(text)


def board_of(text):
    page = page_of(text)
    assert page.faults == ()
    [(_, block)] = page.blocks
    return block.board


def faults_of(text):
    return [(fault.line + 1, fault.cause) for fault in page_of(text).faults]


@pytest.mark.parametrize("language", ["text", "checkers"])
@pytest.mark.parametrize("drawing", DRAWINGS)
def test_drawings(drawing, language):
    fen = "B:W19,K22,26,29:B4,6,11,K13"
    board = board_of(fence(DRAWINGS[drawing](fen), language))
    assert (board.position.fen(), board.notes) == (fen, ())


@pytest.mark.parametrize(("black", "white"), ["*o", "xo", "#O", "@+"])
@pytest.mark.parametrize("draw", [boxed, spaced])
def test_a_doubled_letter_is_a_king(black, white, draw):
    fen = "B:W22,K27:B7,K14"
    rows = cells(fen, [black, black * 2, white, white * 2])
    assert board_of(fence(f"black: {black}\nwhite: {white}\n{draw(rows)}")).position.fen() == fen


@pytest.mark.parametrize(
    ("form", "light"),
    [
        ("[{:>2}]", "  . "),
        ("({:>2})", "  . "),
        ("[{:02}]", "    "),
        ("({})", " . "),
        ("[{:>2}]", "[  ]"),
    ],
)
@pytest.mark.parametrize("language", ["text", "checkers"])
def test_bracketed_keys(form, light, language):
    assert board_of(fence(spaced(key(form, light)), language)).position is None


@pytest.mark.parametrize(
    "caption",
    [
        "Position: W:WK19,K23:B{},K28",
        "Setup = W:WK19,K23:B{},K28.",
        "First Position (W:WK19, K23:B{}, K28)",
        "The position is `W:BK28,{}:WK19,K23`",
        "Diagram 3 \u2013 w:wk19,k23:b{},k28:H0:F1",
        "Black (to move): {}, K28\nWhite: K19, K23",
        "Black to move: {}, K28; White: K19, K23",
        "Black (2 pieces): {}, K28",
        "**Black:** {}, K28",
        "Black (men): {}\nBlack (kings): 28",
        "B: {}, K28\nW: K19, K23",
        "White (to play): K19, K23. Black (top): {}, K28.",
    ],
)
@pytest.mark.parametrize("language", ["text", "checkers"])
def test_a_caption_is_checked_against_its_drawing(caption, language):
    assert board_of(fence(f"{DRAWN}\n{caption.format(12)}", language)).position
    [(line, cause)] = faults_of(fence(f"{DRAWN}\n{caption.format(11)}", language))
    assert (line, "12 where the caption has 11" in cause) == (10, True)


@pytest.mark.parametrize(
    "words",
    [
        "caption: **Black to move** and win.",
        "caption: First Position. Black to move.",
        "caption: Red to move.",
        "caption: Problem 3: BLACK TO PLAY",
        "caption: An ending (Black\u2019s turn)",
        "caption: Here it is Black's move.",
        "caption: First Position, with Black to move.",
        "caption: Black plays and draws",
        "Diagram 4 \u2014 Black to play and draw",
        "Side to move: Black",
        "turn: black",
        "Turn: Red",
    ],
)
@pytest.mark.parametrize("position", [FEN, f"{DRAWN}\nFEN: {FEN}"])
def test_words_that_deny_the_turn(position, words):
    [(line, cause)] = faults_of(fence(f"{position}\n{words}"))
    assert (line, "gives the move to Black" in cause) == (3 + position.count("\n"), True)


@pytest.mark.parametrize(
    "caption",
    [
        "With Black to move, it is a draw.",
        "If it were Black to move, he would lose too.",
        "White to move wins; Black to move draws.",
        "Black to move draws, but White to move wins.",
        "After 19-24, Black to move.",
        "Black has the move, but not for long.",
        "Black moves first.",
        "True or false: it is Black's turn.",
        "Black to move? Look again.",
        "Compare: B:W18:B9",
    ],
)
def test_words_that_only_suppose(caption):
    assert board_of(fence(f"{FEN}\ncaption: {caption}")).position.fen() == FEN


@pytest.mark.parametrize(
    "claim",
    [
        "result: black wins",
        "Results: black wins",
        "Result - Black wins.",
        "Outcome: a win for Black",
        "result black wins",
        "Winner: Black",
        "Resutl: draw",
        "**Result:** drawn",
        "moves: 1-5",
        "Legal moves: 19-15, 19-16",
        "The legal moves are 19-15 and 19-16",
        "Game over: yes",
        "Game over",
        "Arrow: 19-15",
        "Explanation: he runs out of moves",
    ],
)
@pytest.mark.parametrize("language", ["text", "checkers"])
def test_what_looks_like_a_claim_or_an_option_is_never_passed(claim, language):
    assert [line for line, _ in faults_of(fence(f"{DRAWN}\nWhite to move\n{claim}", language))] == [
        11
    ]


@pytest.mark.parametrize(
    "note",
    [
        "Outcome: White wins.",
        "Game over: no",
        "Move: 34",
        "Moves played: 40",
        "Over the board, few find it",
        "Note: wins are rare",
    ],
)
@pytest.mark.parametrize("language", ["text", "checkers"])
def test_true_claims_and_plain_words_stay_in_the_caption(note, language):
    assert board_of(fence(f"{DRAWN}\nWhite to move\n{note}", language)).notes[-1] == note


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (fence(SHOT, "excercise"), 1, '"exercise"'),
        (fence(SHOT, "Exercises"), 1, '"exercise"'),
        (fence(FEN, "checker"), 1, '"checkers"'),
        (fence(DRAWN, "chekers"), 1, '"checkers"'),
        (fence(FEN, "draughts"), 1, '"checkers"'),
        (fence("file: none.tsv", "checkers-puzzle"), 1, '"checkers-puzzles"'),
        (fence("", "checkers_play"), 1, '"checkers-play"'),
        (fence("", "checkers-analyse"), 1, '"checkers-analysis"'),
        (fence("1. 11-15 22-18", "pnd"), 1, '"pdn"'),
        (quiz(QUESTION).replace("quiz", "quizz"), 1, '"quiz"'),
        (quiz(QUESTION).replace("quiz", 'quiz shuffle="true"'), 1, "shuffle"),
        (quiz(QUESTION).replace("quiz", "{ .quiz shuffle }"), 1, "shuffle"),
        (quiz(QUESTION).replace("quiz", 'quiz title="Test"'), 1, "title"),
        (quiz(QUESTION | {"q": "Black to move. Who wins?", "board": FEN}), 3, "White's turn"),
        (fence(DRAWN, "text top=white"), 1, "not obeyed"),
        (fence(f"{DRAWN}\narrows: 19-15", "text"), 10, "not obeyed"),
        (fence(f"{FEN}\nresult: black wins", "text"), 3, "not proved"),
        (fence(f"{SHOT}\nOutcome: game over\nGame over: yes", "exercise"), 5, "not over"),
        (fence(f"{MIRRORED}\nBlack: 12, K28", "text"), 2, "mirrored"),
        (fence(f"{MIRRORED}\nWhite to move", "text"), 2, "mirrored"),
        (fence("1. 11-15\n2. 22-15\n3. 8-11\n4. 17-13", "text"), 3, "22-15"),
        (fence("1) 9-14\n2) 24-18", "text"), 3, "24-18"),
        (fence("1. 11-15\n1... 22-19\n2. 8-11", ""), 3, "22-19"),
        (fence("1. 11-15\n   23-20\n2. 8-11\n   22-17", "text"), 3, "23-20"),
        (fence('[FEN "B:W14:B10"]\n1. 10x17 0-1', "pdn"), 3, "Black has won"),
        (fence('[FEN "W:W14:B10"]\n[Result "1/2-1/2"]\n1. 14x7 *', "pdn"), 3, "White has won"),
        (fence("B:W29:B21,22,26\n1. 21-25 0-2", "pdn"), 3, "Black has won"),
        (fence("1. 11-15 *\nresult: black wins", "pdn"), 3, "unknown option"),
        (fence(f"1. 11-15 *\n\n{DRAWN}\n1. 12-16", "pdn"), 4, "only the first game"),
        (fence("1. 11-15 *\ncaptoin: Hi", "pdn"), 3, '"caption"'),
        (fence("1. 11-15 (or 9-12, which is odd) 22-18", "pdn"), 2, "9-12"),
        (fence('B:W22:B10\n[FEN "B:W22:B11"]\n1. 11-15', "pdn"), 3, "not the position above"),
        ("[^a]:\n\n" + textwrap.indent(fence(f"{FEN}\nover: yes"), "    "), 5, "not over"),
        ("[^a]:\n" + textwrap.indent(fence(f"{FEN}\nover: yes"), "\t"), 4, "not over"),
        ("[^a]: " + textwrap.indent(fence(f"{FEN}\nover: yes"), "    ")[4:], 3, "not over"),
        ("Term\n:   " + textwrap.indent(fence(f"{FEN}\nover: yes"), "    ")[4:], 4, "not over"),
        (f"```text\n{DRAWN}\n\nWords.", 1, "never closed"),
    ],
)
def test_faults(text, line, cause):
    [(at, message)] = faults_of(text)
    assert (at, cause in message) == (line, True), message


def ratings(full, empty, gap=" "):
    return "\n".join(gap.join(full * n + empty * (4 - n)) for n in (1, 2, 3, 4, 1, 2, 3, 2))


@pytest.mark.parametrize(
    "text",
    [
        *(fence(ratings(*marks), "text") for marks in ("●○", "○●", "●·", "⚫⚪", "◉○", "🔴⚪")),
        fence(ratings("●", "○", ""), ""),
        fence("● ○ ● ○\n○ ○ ● ●\n" * 4, "text"),
        fence("Reading\n1. 12-16 21-30\n2. 31-40 41-50", "text"),
        fence("Pages\n1. 9-14\n2. 15-22\n3. 23-31", "text"),
        fence("Shifts\n1. 9-13 14-18\n2. 8-12 13-17", "text"),
        fence("Sets\n1. 11-15 21-18\n2. 15-11 21-19", "text"),
        fence("Weeks\n(1) 10-14 17-21\n(2) 24-28 31-35", "text"),
        fence("Verses\n1. 11:15 12:3\n2. 14:6 20:1", "text"),
        fence(f"{MIRRORED}\nItalian draughts. White to move", "text"),
        "```\ncode```\n\ntext",
        "Text\n\n```text\nno end",
        "````\nshort\n```",
        fence("1. e4 e5 2. Nf3", "pgn"),
        fence("rule: no-tabs", "checker"),
        fence("x = 1", "python"),
        fence(FEN, "console"),
        fence(FEN, "checker plain"),
    ],
)
def test_other_things_are_left_alone(text):
    page = page_of(text)
    assert (page.blocks, page.faults) == ((), ())


@pytest.mark.parametrize(
    ("written", "explain"),
    [
        ("Give a man:\n  `28-24` `20x27` `32x7`.", "Give a man: `28-24` `20x27` `32x7`."),
        ("Give a man:\n  28-24 20x27 32x7", "Give a man: 28-24 20x27 32x7"),
        ("Give a man:\n1. 28-24 20x27 2. 32x7", "Give a man: 1. 28-24 20x27 2. 32x7"),
        ("Give a man.\nThen take 3.", "Give a man. Then take 3."),
        ("Give a man.\n\n  The answer is 28-24.", "Give a man.\n\nThe answer is 28-24."),
        ("Give a man.\n\nIt is 28-24.\n\n\nSee?", "Give a man.\n\nIt is 28-24.\n\nSee?"),
        ("|\n  The\n  answer: 28-24.", "The answer: 28-24."),
        ("Its\n  goal: three men.", "Its goal: three men."),
    ],
)
@pytest.mark.parametrize("form", ["{board}\n{explain}", "{explain}\n{board}"])
@pytest.mark.parametrize(
    "board", [SHOT, f"{staggered(SHOT.split()[0])}\ngoal: win material\nturn: white"]
)
def test_all_of_an_explanation_is_hidden(written, explain, form, board):
    text = fence(form.format(board=board, explain=f"explain: {written}"), "exercise")
    task = read_page(text.split("\n")).blocks[0][1].task
    assert (task.explain, task.board.notes, task.board.position.fen()) == (
        explain,
        (),
        SHOT.split()[0],
    )


@pytest.mark.parametrize(
    "end", ["choices: left or right.", "moves: left or right.", "Kings.", "19-15"]
)
def test_a_wrapped_caption_is_one(end):
    board = board_of(fence(f"{FEN}\ncaption: Two\n  {end}\n  top: white"))
    assert (board.caption, board.notes, board.top) == (f"Two {end}", (), Side.WHITE)


@pytest.mark.parametrize(
    "body",
    [
        "1. 11-15 {a\ntop: black} 22-18 *\ncaption: Hi there\ntop: white",
        '[Event "A"]\nTop: white\n1. 11-15 22-18\n\ncaption: Hi\n  there',
        "caption: Hi\n  there\n  1. 11-15\ntop: white\n22-18 *\nnote: short",
    ],
)
def test_options_stand_anywhere_among_games(body):
    board = board_of(fence(body, "pdn"))
    assert (board.caption, board.top, len(board.score)) == ("Hi there", Side.WHITE, 2)


@pytest.mark.parametrize("number", ["({})", "[{}]", "{})", "{}:", "{}", "#{}", "Move {}:", "({}.)"])
@pytest.mark.parametrize("language", ["text", "pdn"])
def test_move_numbers(number, language):
    rows = enumerate(["9-14   22-18", "5-9   24\u201319", "11-15   18X11"], 1)
    text = "\n".join(f"{number.format(n)} {row}" for n, row in rows)
    assert len(board_of(fence(text, language)).score) == 6


@pytest.mark.parametrize(
    "prose",
    [
        "- **Black to move**: `4-8`.\n- **White to move**: `26-23`, `18x27`.",
        "Black to play: `4-8`.\n\nWhite to play:\n\n- `26\u221223 18\u00d727`",
        "`4-8` is quiet. If it were White's turn, `26-23` would lose to `18X27`.",
        "With White moving first, `26 - 23` `18x27`.",
    ],
)
def test_the_prose_may_start_with_either_side(prose):
    page = page_of(fence("B:W12,26:B4,18") + prose)
    [board] = page.blocks[0][1].boards
    assert page.strays == ()
    assert [(step.after, step.position.fen()) for step in board.steps][-2] == (
        None,
        "W:W12,26:B4,18",
    )


def test_a_reply_still_follows_its_move_and_no_side_moves_out_of_turn():
    board = board_of(fence("B:W26:B4,18") + "Black to move: `4-8`. Now White to move: `26-23`.")
    assert [step.after for step in board.steps] == [None, 0]
    assert page_of(fence("B:W12,26:B4,18") + "White replies `26-23`.").strays


def test_a_file_is_read_once_until_it_changes(tmp_path):
    def games():
        page = read_page((fence("a.pdn", "pdn") * 2).split("\n"), Folder(tmp_path, tmp_path))
        return [block.records[0] for _, block in page.blocks]

    (tmp_path / "a.pdn").write_text("1. 11-15")
    first, second = games()
    assert first is second
    (tmp_path / "a.pdn").write_text("1. 11-16")
    assert str(games()[0].mainline()[0]) == "11-16"


HEADER = "fen\tgoal\tdepth\tdifficulty\ttheme\n"


@pytest.mark.parametrize(
    ("cell", "theme"),
    [
        ('"two\r\nlines"', "two lines"),
        ('"big" shot', '"big" shot'),
        ('"open', '"open'),
        ('"a ""b"""', 'a "b"'),
    ],
)
@pytest.mark.parametrize("depth", ["5.0", "5,00"])
def test_puzzle_cells_stay_whole(cell, theme, depth):
    text = f'{HEADER}B:W18:B14\twin\t{depth}\ta\t{cell}\n?:W18:B9\tplay 18-15\t\tb\tlast"'
    one, two = tasks_in("p.tsv", text.encode()).tasks
    assert (one.theme, one.depth, two.theme, two.board.turn) == (theme, 5, 'last"', Side.WHITE)
    assert two.line == 2 + cell.count("\n")


def test_a_puzzle_that_needs_more_than_its_depth_is_played_at_the_usual_one():
    rows = "W:W19,23,28,32:B5,9,11,20\twin material\t5\ta\tb\nB:W18:B14\twin\t3\ta\tb"
    written = tasks_in("p.tsv", (HEADER + rows).encode())
    proved = proved_puzzles("p.tsv", HEADER + rows).posed
    assert [each.request["depth"] for each in proved] == [9, 3]
    assert [each.task.key for each in proved] == [task.key for task in written.tasks]


def test_every_faulty_row_is_reported_even_above_the_header():
    text = f"B:W18:B9\twin\t\ta\tb\n{HEADER}B:WK32:BK1\twin\t\ta\tb\njunk"
    with pytest.raises(BlockError) as refusal:
        proved_puzzles("p.tsv", text)
    assert [fault.line for fault in refusal.value.faults] == [0, 2, 3]
