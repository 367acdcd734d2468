"""However a position or a game is spelt, every entrance reads the same thing."""

import random
from base64 import b64encode

import pytest
from click.testing import CliRunner

from checkers_rules import CheckersError, Position
from checkers_rules.protocol.texts import MOST_PASTED, paste
from drawings import DRAWINGS, cells, spaced
from mkdocs_checkers.blocks.files import NO_FILES
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.hosts.folder import Folder
from mkdocs_checkers.page.read import read_page
from sites import fence

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]
FENS = ["{}", "{}.", "{}:H0:F1", "W:{}", "FEN: {}", '[FEN "{}"]', "Position: {}", "Problem 7\n\n{}"]
NUMBERS = ["{}. ", "{}.", "({}) ", "{}) ", "[{}] ", "{}: "]
NOTES = [
    "",
    "",
    "",
    "!",
    "?!",
    "---A",
    "-b,",
    " {a note}",
    " (B)",
    " (see page 12)",
    " (not 1-1, sadly)",
]


def played(chance):
    """A position from a random game, and the moves that followed it."""
    positions, moves = [Position.start()], []
    while len(moves) < 70 and (legal := positions[-1].legal_moves()):
        moves.append(chance.choice(legal))
        positions.append(positions[-1].play(moves[-1]))
    at = chance.randrange(len(moves) - 6)
    return positions[at], moves[at : at + chance.choice([0, 3, 6])]


def spelt_position(chance, position):
    if chance.random() < 0.4:
        return chance.choice(FENS).format(position.fen())
    turn = chance.choice(["{} to move", "{} to play and win.", "It is {}'s turn.", "Turn: {}"])
    lines = [turn.format(position.turn), chance.choice([*DRAWINGS.values()])(position.fen())]
    return "\n\n".join(chance.sample(lines, 2))


def spelt_moves(chance, moves):
    dash, cross = chance.choice("-\u2010\u2011\u2013\u2014\u2212\uff0d"), chance.choice("xX\u00d7")
    texts = [
        str(move).replace("-", dash).replace("x", cross) + chance.choice(NOTES) for move in moves
    ]
    number = chance.choice(NUMBERS)
    turns = [
        number.format(n // 2 + 1) + " ".join(texts[n : n + 2]) for n in range(0, len(texts), 2)
    ]
    above = chance.choice(["", "\n", '[Event "Club"]\n', "{A club game.}\n"])
    return above + chance.choice([" ", "\n"]).join(turns) + chance.choice(["", " *", "."])


def pasted(**request):
    game = paste(**request)
    return game["fen"], [move["text"] for move in game["moves"]]


def on_page(text, folder=None):
    page = read_page(text.split("\n"), Folder(folder, folder) if folder else NO_FILES)
    assert all(fault.advice for fault in page.faults)
    [board] = page.blocks[0][1].boards
    return board.fen, list(map(str, board.score))


@pytest.mark.parametrize("seed", range(150))
def test_a_respelt_game_is_the_same_through_every_entrance(seed, tmp_path):
    chance = random.Random(seed)
    end, moves = played(chance)
    meant = end.fen(), list(map(str, moves))
    text = spelt_position(chance, end) + (f"\n{spelt_moves(chance, moves)}" if moves else "")
    saved = text.replace("\n", chance.choice(["\n", "\r\n"])).encode(chance.choice(ENCODINGS))
    file = tmp_path / "game.txt"
    file.write_bytes(saved)
    block = fence(text, "pdn" if moves else "checkers")
    assert on_page(block) == on_page(fence("file: game.txt", "pdn"), tmp_path) == meant, text
    assert pasted(text=text) == pasted(text=block) == pasted(file=b64encode(saved)) == meant, text
    for move in moves:
        end = end.play(move)
    run = CliRunner().invoke
    assert run(main, ["check", str(file)]).exit_code == 0
    shown = run(main, ["show", end.fen()]).stdout
    assert run(main, ["show", str(file)]).stdout == run(main, ["show", "-"], saved).stdout == shown


LETTERED = spaced(cells("B:W18,K30:B9", "xXoO"))
GAMES = '[Event "A"]\n1. 9-13 *\n[Event "B"]\n1. 9-14 22-18 *'


@pytest.mark.parametrize(
    ("text", "fen", "moves"),
    [
        (fence(f"black: x\nwhite: o\n{LETTERED}\nturn: white"), "W:W18,K30:B9", ""),
        (fence(f"{LETTERED[::-1]}\ntop: white\nblack: x\nwhite: o"), "?:W18,K30:B9", ""),
        (fence("fen: ?:W18:B9\ncaption: *White* to move"), "W:W18:B9", ""),
        (fence("fen: ?:W18:B9\nWhite to move"), "W:W18:B9", ""),
        (fence("fen: ?:W18:B9") + "White to move.", "W:W18:B9", ""),
        ("White to move:\n\n" + fence("?:W18:B9"), "W:W18:B9", ""),
        ("## White to move\n\n" + fence("?:W18:B9"), "W:W18:B9", ""),
        (fence("?:W18:B9", 'checkers title="White to move"'), "W:W18:B9", ""),
        (fence("?:W18:B9\nmoves: 18-14, 18-15\narrows: 9-13"), "W:W18:B9", ""),
        (fence("?:W18:B9\ngoal: play 18-15\nexplain: So:\n  1. 18-15", "exercise"), "W:W18:B9", ""),
        ("> ~~~checkers\n> W:W18:B9\n> 1. 18-15 is safe\n> ~~~", "W:W18:B9", ""),
        (
            fence(f"game: 2\n{GAMES}\ncaption: 1. 11-15", "pdn"),
            Position.start().fen(),
            "9-14 22-18",
        ),
        (fence("W:W18:B9. 1. 18-15 9-13", "pdn"), "W:W18:B9", "18-15 9-13"),
        (fence("W:W18:B9 White to play\nSolution: 1. 18-15", "pdn"), "W:W18:B9", "18-15"),
        (fence("{Problem 1}\nW:W18:B9\n18-15 9-13 1-0", "pdn"), "W:W18:B9", "18-15 9-13"),
        (fence('[Event "A"]\nW:W18:B9\n18-15', "pdn"), "W:W18:B9", "18-15"),
        (fence("W:W18:B9\n18-15, 9-13 and wins", "pdn"), "W:W18:B9", "18-15 9-13"),
        (fence("W:W18:B9\nSolution: 18-15 9-13", "pdn"), "W:W18:B9", "18-15 9-13"),
        (fence("W:W18:B9\n...18-15 9-13", "pdn"), "W:W18:B9", "18-15 9-13"),
        (fence("W:W18:B9. 18-15 9-13 *", "pdn"), "W:W18:B9", "18-15 9-13"),
        (fence("W:W18:B9\n18-15, 18-14 and 9-13 are tried.", "pdn"), "W:W18:B9", ""),
        (fence(f"Games 1-10\n1. Openings\n{GAMES}", "pdn"), Position.start().fen(), "9-13"),
        (fence('[FEN "W:W18:B9:H40:F45"]', "pdn"), "W:W18:B9", ""),
    ],
)
def test_a_pasted_fence_is_read_as_on_a_page(text, fen, moves):
    assert pasted(text=text) == on_page(text) == (fen, moves.split())


def test_a_pasted_fault_has_its_line():
    with pytest.raises(CheckersError) as refusal:
        paste("Look:\n\n" + fence("top: white\n1. 11-18", "pdn"))
    assert refusal.value.say["values"]["line"] == 5


def test_a_paste_is_read_whole_or_refused():
    long = f"{{{'é' * 200_000}}} 1. 9-14 *\n{GAMES}"
    assert pasted(file=b64encode(long.encode()))[1] == ["9-14"]
    with pytest.raises(CheckersError, match="2 MB"):
        paste(" " * MOST_PASTED + GAMES)
