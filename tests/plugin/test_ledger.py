"""Whatever looks like a position, moves, an option or a claim is used or reported."""

import random

import pytest

from checkers_rules import Position
from checkers_rules.reading import read
from mkdocs_checkers.page.read import Page, read_page

EMPTY = ". . . . . . . ."
DRAWING = [EMPTY, EMPTY, ". . . b . . . .", EMPTY, EMPTY, ". . w . . . . .", EMPTY, EMPTY]
FEN = "W:W22:B10"
GAME = ["1. 11-15 23-19", "2. 8-11 22-17"]
SOUND = [
    ("text", GAME),
    ("", ["11-15 22-18", "15-22 25-18", "8-11 29-25"]),
    ("text", ["White to move.", *DRAWING]),
    ("text", [FEN, "1. 22-18 10-14"]),
    ("checkers", [FEN]),
    ("checkers", ["White to move.", *DRAWING, "marks: 10"]),
    ("checkers", ["Black: 10", "White: 22"]),
    ("checkers", ["start"]),
    ("checkers", GAME),
    ("exercise", ["W:W18:B14", "goal: win"]),
    ("pdn", GAME),
    ("pdn", ['[Event "Club night"]', *GAME, "*"]),
    ("pdn", [FEN, "1. 22-18 10-14"]),
    ("checkers-play", [FEN]),
    ("checkers-analysis", DRAWING),
    ("checkers-deck", []),
    ("checkers-drill", []),
    ("checkers-review", []),
    ("checkers-progress", []),
]


def page(language: str, body: list[str]) -> Page:
    return read_page([f"```{language}", *body, "```"])


def stray_line(chance: random.Random) -> str:
    black, white = chance.sample(range(13, 17), 2), chance.sample(range(25, 29), 2)
    fen = "B:W{},{}:B{},{}".format(*white, *black)
    lists = chance.choice(["Black: {}, {}. White: {}, {}.", "B: {}, {}  W: {}, {}"])
    moves = chance.choice(["12-16 24-20", "9-13, 21-17", "12-16! 24-20?"])
    name, value = chance.choice(
        [("arrows", "9-14"), ("numbers", "no"), ("ply", "2"), ("guess", "white"), ("wins", "2")]
    )
    return chance.choice(
        [
            chance.choice(["{}", "Position: {}", '[FEN "{}"]', "Start from {}"]).format(fen),
            lists.format(*black, *white),
            chance.choice(["", "1. ", "Then ", "Solution: ", "- "]) + moves,
            chance.choice([name, name.title(), name.upper()])
            + chance.choice([": ", " = "])
            + value,
            chance.choice(["result: draw", "over: yes", "goal: draw", "arrow 9-14"]),
        ]
    )


def meaning(found: Page) -> list[object]:
    """All that a page's blocks do, without their captions and comments."""
    return [
        (
            block.kind,
            [getattr(board, name) for name in ("drawn", "score", "arrows", "numbers", "opens")],
            [claim.name for claim in board.claims],
            len(getattr(block, "records", ())),
        )
        for _, block in found.blocks
        for board in block.boards
    ]


@pytest.mark.parametrize(("language", "body"), SOUND)
def test_a_line_put_anywhere_in_a_sound_block_never_vanishes(language, body):
    sound, chance = page(language, body), random.Random(f"{language}{body}")
    assert sound.blocks
    assert not sound.faults
    vanished = []
    for _ in range(60):
        at, line = chance.randint(0, len(body)), stray_line(chance)
        found = page(language, [*body[:at], line, *body[at:]])
        if not found.faults and (not found.blocks or meaning(found) == meaning(sound)):
            vanished.append((at, line))
    assert not vanished


@pytest.mark.parametrize(
    ("language", "body", "line"),
    [
        ("text", [*GAME, "B:W23:B6"], 3),
        ("text", ["Top: white", *GAME], 1),
        ("text", ["White to move", *GAME], 1),
        ("text", [GAME[0], "Black now builds up", GAME[1]], 2),
        ("text", [*DRAWING[:4], "White to move", *DRAWING[4:]], 5),
        ("text", [FEN, "1. 22-18 10-16"], 2),
        ("text", ["W:W22:B22", "1. 22-18 10-14"], 1),
        ("checkers", [FEN, "1. 22-18 10-14"], 2),
        ("exercise", ["W:W18:B14", "18x9", "goal: win"], 2),
        ("pdn", [*GAME, "hint: look left"], 3),
        ("pdn", [*GAME, "1-0", "Result: White wins"], 4),
    ],
)
def test_an_unused_line_is_reported_with_its_number(language, body, line):
    assert [fault.line for fault in page(language, body).faults] == [line]
    if language != "text":  # A pasted fence is read as a page reads it.
        pasted = read("\n".join([f"```{language}", *body, "```"]))
        assert [flaw.line for flaw in pasted.flaws] == [line + 1]


@pytest.mark.parametrize(
    ("lines", "faulty"),
    [
        (["Start from B:W25,26:B15,16", *GAME], [1]),
        (["My game", "Start from B:W25,26:B15,16", '[Event "A"]', *GAME], [2]),
        ([FEN, "Black: 14, 15. White: 25, 27."], [2]),
        ([*DRAWING, "Then 12-16 24-20"], [9]),
        (["- 12-16 24-20", FEN, "1. 22-18 10-14"], [1]),
        ([*DRAWING, "Black threatens 10-14."], []),
        (["Hint: look left", "White to play and win", *GAME], []),
        ([FEN, "Black: 10. White: 22.", "Compare W:W23:B10, which is drawn"], []),
    ],
)
def test_a_file_or_a_paste_leaves_no_position_or_moves_unused(lines, faulty):
    found = read("\n".join(lines))
    assert [flaw.line for flaw in found.flaws] == faulty
    assert all(game.errors == found.flaws for game in found.games)


@pytest.mark.parametrize(
    "head",
    [["Black to move", "B:W22:B10"], ["FEN: B:W22:B10"], ["Black: 10", "White: 22"], DRAWING],
)
@pytest.mark.parametrize("moves", ["1. 10-14 22-18", "10-14 22-18", "Solution: 10-14, 22-18"])
def test_moves_in_a_plain_fence_start_from_its_position(head, moves):
    found = page("text", [*head, moves])
    [(_, block)] = found.blocks
    assert not found.faults
    assert block.board.drawn == Position.from_fen("B:W22:B10")
    assert [str(move) for move in block.board.score] == ["10-14", "22-18"]


@pytest.mark.parametrize("language", ["text", "checkers"])
@pytest.mark.parametrize(
    "caption",
    [
        "After 11-15 the centre is Black's",
        "22-18 is the only safe move",
        "Black threatens 10-14 or 10-15.",
        "The man on 10 guards 14 and 15",
        "Tinsley v Hellman, 1955-58",
        "Compare W:W23:B10, which is drawn",
        "Note: count the squares",
        "1... 26-22 2. 6-10",
        "10-14, 10-15",
        "Black 1, White 1",
    ],
)
def test_an_honest_caption_stands(language, caption):
    found = page(language, [*DRAWING, caption])
    assert not found.faults
    assert found.blocks[0][1].board.notes == (caption,)


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5\nthe open game\n2. Nf3 Nc6",
        "Opening hours\n9-13 14-18\nclosed on Monday\n10-14 15-19",
        "Black: 12\nWhite: 20\n5-3 7-17",
        "Scores\n11-9 11-7\nthen\n9-11 11-5",
        "W:W31-50:B1-20\n1. 32-28 19-23\n2. 28x19 14x23",
        "$ checkers moves B:W22:B10\n10-14 10-15",
        "B:W22:B10",
        "Opening: 9-13 14-18",
    ],
)
def test_what_is_not_checkers_stays_code(text):
    assert page("text", text.split("\n")) == Page()
