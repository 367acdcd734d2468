"""Diagrams by example: what is read, what stays code and what is reported."""

import textwrap
from pathlib import Path

import pytest

from checkers_rules import CheckersError, Position, Side
from checkers_rules.diagram import DiagramError, read_diagram, read_letters, stated_turn

DATA = Path(__file__).parent / "data/diagrams"
FEN = "B:W18,K20,26,30:B3,7,K14"
RESULTS = dict(line.split("\t") for line in (DATA / "expected.tsv").read_text().splitlines())


def drawing(name):
    return (DATA / f"{name}.txt").read_text(encoding="utf-8")


def rows_of(cells, width=4, indent="  "):
    rows = [" ".join(map(str, cells[at : at + width])) for at in range(0, len(cells), width)]
    return "\n".join(("" if n % 2 else indent) + row for n, row in enumerate(rows))


def with_row(text, number, *rows):
    lines = text.split("\n")
    lines[number : number + 1] = rows
    return "\n".join(lines)


GRID = drawing("grid").rstrip()
BOARD = drawing("staggered").split("\n\n")[0]
TURNED = GRID[::-1]
KEY = rows_of(range(1, 33))
FULL_KEY = rows_of(
    [4 * r + c // 2 + 1 if (r + c) % 2 else "." for r in range(8) for c in range(8)], 8, ""
)


def fault(text, **options):
    with pytest.raises(DiagramError) as caught:
        read_diagram(text, **options)
    return caught.value.line - 1, str(caught.value)


@pytest.mark.parametrize("name", [name for name, result in RESULTS.items() if result[1] == ":"])
@pytest.mark.parametrize("expected", [False, True])
def test_the_samples_are_read(name, expected):
    fen, _, turned = RESULTS[name].partition(", ")
    text = drawing(name.removesuffix(".txt"))
    for variant in text, "\ufeff" + text.replace("\n", "\r\n"), text.replace(" ", "\xa0"):
        diagram = read_diagram(variant, expected=expected)
        assert (diagram.position.fen(), diagram.top is Side.WHITE) == (fen, bool(turned))


@pytest.mark.parametrize(
    "text",
    [
        *[drawing(name[:-4]) for name, result in RESULTS.items() if "as code" in result],
        drawing("move-list"),
        "",
        "Bake for 10-15 minutes.",
        "X | O | X\n--+---+--\nO | X | O\n--+---+--\nX | . | O",
        GRID.replace("w", ".").replace("W", "."),
        GRID.replace("w", ".").replace("W", "k"),
        GRID.replace("w", "o").replace("b", "x"),
        "\n".join(
            line.rstrip().rjust(25 if n % 2 else 0) for n, line in enumerate(BOARD.split("\n"))
        ),
        rows_of(range(1, 33), indent=""),
        rows_of(range(1, 65), 8, ""),
        rows_of([0, 1, 1] * 10 + [0, 0]),
        f'board = """\n{GRID}\n"""',
        f"$ python play.py\n{GRID}",
        f"/*\n{GRID}\n*/\nint main() {{",
        f"{GRID}\nEnter move: ",
        f"{GRID}\n\n{GRID}",
        pytest.param(". " * 200_000, id="long line"),
        pytest.param(". b . .\n" * 50_000, id="many rows"),
    ],
)
def test_other_things_stay_code(text):
    assert read_diagram(text) is None


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (drawing("caption-disagrees"), 9, "the diagram has 26 where the caption has 27"),
        (drawing("row-short"), 0, "row 1 has too few squares"),
        (drawing("uncrowned-on-king-row"), 7, "the Black man on 31 would be a king"),
        (with_row(GRID, 2, ". " * 9), 2, "row 3 has too many squares"),
        (with_row(BOARD, 2), 6, "7 rows"),
        (with_row(GRID, 2), 6, "7 rows"),
        (BOARD + "\n   . . . .", 8, "9 rows"),
        (BOARD.split("\n", 2)[2] + "\nBlack: 3, 7, K14", 5, "6 rows"),
        (with_row(BOARD, 5, ". x . ."), 5, "'x'"),
        (with_row(GRID, 2, "w . . . . . . ."), 2, "light square"),
        (KEY.replace("18", "19"), 4, "'19' where 18 belongs"),
        (FULL_KEY.replace("18", "19"), 4, "'19' where 18 belongs"),
        (rows_of("b" * 13 + "." * 18 + "w"), 3, "Black has 13 pieces"),
        (rows_of("w" * 12 + "." * 8 + "b" * 12), 7, "top: white"),
        (drawing("one-line")[2:], 0, "31 squares"),
        (f"{BOARD}\nBlack: 3, 7, K14\nWhite: 18, K20, 26", 9, "30, which the caption leaves out"),
        (f"{BOARD}\nBlack men: 3, 7, 14", 8, "king on 14 where the caption has a black man"),
        (f"{BOARD}\nBlack: 3, 7, 41", 8, "lists 41"),
        (f"{BOARD}\nBlack: 3, 7, 7", 8, "7 twice"),
        (f"{BOARD}\nWhite: none", 8, "leaves out"),
        (f"{BOARD}\nWhite king: 19", 8, "19"),
    ],
)
def test_a_near_miss_is_reported_on_its_line(text, line, cause):
    at, message = fault(f"\n{text}")
    assert (at, cause in message) == (line + 1, True), message


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("red-against-black", "which letter moves first"),
        ("mirrored", "stand on light squares"),
        ("ten-by-ten", "10 squares"),
        ("chess", "'k'"),
    ],
)
def test_an_expected_board_is_explained(name, cause):
    assert cause in fault(drawing(name), expected=True)[1]


COMPLETE_LISTS = [
    "Black: 3, 7, K14",
    "WHITE KINGS: 20\nwhite men: 30, 26, 18\nblack king: 14\nBlack men: 7 3",
    "Black men on 3 and 7, king on 14. White men on 18, 26 and 30, king on 20.",
    "Red: 3, 7, 14K / White: 18, 20 (king), 26, 30",
    "Black: men 3, 7; king 14",
    "Black: 3, 7, 14",
    "Black: 3, 7, 14(K);",
    "- Black men: 3,\n7\n- Black kings: 14",
    "Black to move. Black (b): 3, 7, K14 White (w): 18, K20, 26, 30",
    "White king: 20",
    "Black men: 3, 7 (kings: 14); White men: 18, 26, 30 (kings: 20)",
    f"FEN: {FEN}",
    f'[FEN "{FEN}"]',
    "A chess player's view. Black: 3, 7, K14",
]


@pytest.mark.parametrize("caption", COMPLETE_LISTS)
def test_a_list_is_checked_and_shows_the_way_round(caption):
    for board, top in (GRID, Side.BLACK), (TURNED, Side.WHITE):
        diagram = read_diagram(f"{board}\n{caption}")
        assert (diagram.position.fen(), diagram.top) == (FEN, top)
        assert diagram.caption == tuple(caption.split("\n"))
    assert "caption" in fault(f"{GRID}\n{caption.replace('14', '15').replace('20', '24')}")[1]


@pytest.mark.parametrize(
    "sentence",
    [
        "Black men (b) start at the top",
        "the Black man on 14 jumps 18",
        "Black men on 3 and 7 guard the back row.",
        "The white king at the top is trapped",
        "Black: 7-11",
        "Black: 3, White: 4",
        "1. 7-11",
        "14x23",
        "...",
        "b = black man, w = white man",
        "Diagram 1",
        "Unlike chess, only dark squares are used:",
        "Your move: find the shot",
        "A stepping stone to the endgame",
        "let us look at a shot:",
        "> Black to move",
        "Black has 3 pieces, White has 4.",
        "Score: Black 1, White 0",
        "Black king on 14, White king on 20",
        "The Black men at the bottom are about to crown:",
        "The White men at the top are about to crown.",
        "From Black's side it looks hopeless.",
        "This came from W:W18:B7",
    ],
)
def test_a_sentence_is_only_a_caption(sentence):
    for text in f"{BOARD}\n{sentence}", f"{sentence}\n{GRID}":
        diagram = read_diagram(text)
        assert (diagram.position.fen(), diagram.caption) == (FEN, (sentence,))


def labelled(board, label):
    return "\n".join(
        label.format(row=row, n=n + 1, letter="ABCDEFGH"[n], span=f"{4 * n + 1}-{4 * n + 4}")
        for n, row in enumerate(board.split("\n"))
    )


@pytest.mark.parametrize(
    "text",
    [
        labelled(BOARD, "Row {n}: {row}"),
        labelled(GRID, "row {n}  {row}"),
        labelled(BOARD, "{row}   ({span})"),
        labelled(BOARD, "{span:>5}: {row}"),
        "  1 2 3 4 5 6 7 8\n" + labelled(GRID, "{letter} {row}"),
        BOARD.replace("\n", "   # king row\n", 1),
        BOARD.replace("\n", "   b = black man\n", 1),
        BOARD.replace(" B", "(B)"),
        GRID.replace("B", "[B]"),
        textwrap.fill(" ".join(BOARD.split()) + " Black: 3, 7, K14", 30),
    ],
)
def test_labels_remarks_and_wrapping(text):
    assert read_diagram(text).position.fen() == FEN


def test_ranges():
    start = rows_of("b" * 12 + "." * 8 + "w" * 12)
    assert read_diagram(f"{start}\nBlack: 1-12; White: 21-32").position == Position.start()
    assert "12" in fault(f"{start}\nBlack: 1-11; White: 21-32")[1]


def test_a_board_is_turned_only_on_evidence():
    assert "top: white" in fault(TURNED)[1]
    assert read_diagram(TURNED.upper()).top is Side.BLACK
    for diagram in (
        read_diagram(TURNED, top=Side.WHITE),
        read_diagram(f"White at the top\n{TURNED}"),
        read_diagram(f"{TURNED}\nBlack is at the bottom."),
        read_diagram(f"{TURNED}\nh g f e d c b a"),
        read_diagram(f"WHITE\n{TURNED}\nBLACK"),
        read_diagram(f"Top: White\n{TURNED}"),
        read_diagram(f"Seen from Black's side\n{TURNED}"),
        read_diagram(f"White (top) vs Black (bottom)\n{TURNED}"),
        read_diagram(f"The White men at the top move down.\n{TURNED}"),
        read_diagram(TURNED, captions=[(0, "White at the top")]),
    ):
        assert (diagram.position.fen(), diagram.top) == (FEN, Side.WHITE)
    assert "White at the top" in fault(drawing("turned-with-caption"), top=Side.BLACK)[1]


@pytest.mark.parametrize("key", [KEY, FULL_KEY, " ".join(KEY.split())])
def test_the_numbering_key(key):
    diagram = read_diagram(key)
    assert (diagram.position, diagram.top) == (None, Side.BLACK)


def test_a_reversed_key():
    assert read_diagram(rows_of(range(32, 0, -1))).top is Side.WHITE


@pytest.mark.parametrize(
    ("symbols", "letters"),
    [
        ("xXoO", {Side.BLACK: "x", Side.WHITE: "o"}),
        ("x#wW", {Side.BLACK: "x #"}),
        ("rRbB", {Side.BLACK: "r"}),
        ("rRbB", {Side.WHITE: "b"}),
        ("bBrR", {Side.BLACK: "b"}),
        ("wWbB", {Side.BLACK: "w", Side.WHITE: "b"}),
    ],
)
def test_named_letters(symbols, letters):
    text = GRID.translate(str.maketrans("bBwW", symbols)).replace("\n", "\n\n")
    assert read_diagram(text, expected=True, letters=letters).position.fen() == FEN


@pytest.mark.parametrize("letters", ["", "abc", "xx", ".", "1"])
def test_bad_letters(letters):
    with pytest.raises(CheckersError):
        read_letters(letters)


def test_the_sides_cannot_share_a_letter():
    assert "both" in fault(GRID, letters={Side.BLACK: "x", Side.WHITE: "X"})[1]


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("Black's move", Side.BLACK),
        ("It is WHITE\u2019S TURN", Side.WHITE),
        ("**White** to play, then Black to move", None),
        ("White moves first", Side.WHITE),
        ("Red to move", Side.BLACK),
        ("to move: White", Side.WHITE),
        ("After Black's move, White to move", None),
        ("Black's move was a blunder. White to move and win.", Side.WHITE),
        ("Black moves first in a real game, but here it is White's turn.", Side.WHITE),
        ("Black moves first, but here it is White to move.", Side.WHITE),
        ("Black moves first; then it is White's turn.", None),
        ("If it were Black to move, he would win. But it is White to move.", Side.WHITE),
        ("White plays and wins.", Side.WHITE),
        ("Problem 3: White to win.", Side.WHITE),
        ("White to win, Black to play.", Side.BLACK),
        ("For White to win, Black must err.", None),
        ("FEN: W:W18:B7", Side.WHITE),
        ("Black moves down the board; be prepared to move", None),
    ],
)
def test_stated_turn(text, side):
    assert stated_turn(text) is side
