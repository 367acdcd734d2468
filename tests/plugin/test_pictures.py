"""`checkers png` and `checkers gif`."""

import io
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PIL import Image, ImageColor, ImageSequence

from checkers_rules import VARIANTS, Game, Piece, Position, Side
from checkers_rules.pdn import Record, read_games
from checkers_rules.picture import ARROW, COLOURS, DARK, MARKED
from mkdocs_checkers.board import Board
from mkdocs_checkers.hosts.cli import main
from mkdocs_checkers.pictures.raster import board_png, line_gif
from mkdocs_checkers.pictures.svg import board_svg
from vectors import random_position

TRIPLE = "B:W11,18,26,K32:B8,K1"


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, **options)


def drawn(*arguments, **options):
    result = run(*arguments, **options)
    assert result.exit_code == 0, result.output
    return Image.open(io.BytesIO(result.stdout_bytes))


def pieces_in(picture, flipped=False, grid=VARIANTS["american"].grid):
    """Read back by the colours at each square's middle, where a crown is, and near its edge."""
    looks = {(DARK, DARK): None}
    for side, (face, _, crown) in COLOURS.items():
        looks |= {(face, face): Piece(side), (crown, face): Piece(side, True)}
    picture, found = picture.convert("RGB"), {}
    for square in grid.squares:
        row, column = grid.coordinates(grid.opposite(square) if flipped else square)
        points = [((column + x) / grid.size, (row + 0.5) / grid.size) for x in (0.5, 0.2)]
        seen = [picture.getpixel((x * picture.width, y * picture.height)) for x, y in points]
        found[square] = next(
            piece
            for colours, piece in looks.items()
            if sum(seen, ()) == pytest.approx(sum(map(ImageColor.getrgb, colours), ()), abs=8)
        )
    return {square: piece for square, piece in found.items() if piece}


def test_a_png_shows_the_position_at_the_size_asked(tmp_path):
    pieces = Position.from_fen(TRIPLE).pieces()
    picture = drawn("png", TRIPLE)
    assert (picture.format, picture.size, pieces_in(picture)) == ("PNG", (768, 768), pieces)
    assert drawn("png", TRIPLE, "--numbers").tobytes() != picture.tobytes()
    run("png", "-", "--flip", "--size", "301", "-o", str(tmp_path / "a.PNG"), input=TRIPLE)
    with Image.open(tmp_path / "a.PNG") as picture:
        assert (picture.size, pieces_in(picture, flipped=True)) == ((301, 301), pieces)


@pytest.mark.parametrize(
    ("game", "corner", "place"),
    [
        ("international", "46", (0, 9)),
        ("russian", "a1", (0, 7)),
        ("pool", "29", (0, 7)),
        ("italian", "1", (0, 0)),
        ("spanish", "1", (7, 7)),
    ],
)
def test_each_game_is_drawn_on_its_own_board(game, corner, place):
    position, grid = random_position(5, game), VARIANTS[game].grid
    for top in Side:
        picture = Image.open(io.BytesIO(board_png(Board(position, position.turn, top), 400)))
        assert pieces_in(picture, top is Side.WHITE, grid) == position.pieces()
    svg = ElementTree.fromstring(board_svg(Board(position, position.turn, numbers=True)))
    assert svg.findtext("{*}title").endswith(position.fen())
    [square] = [each for each in svg.findall("{*}g") if each.findtext("{*}text") == corner]
    *scale, x, y = map(float, re.findall(r"[\d.]+", square.get("transform")))
    assert (x / 48, y / 48) == place
    assert (scale or [1])[0] * 48 * grid.size == pytest.approx(384)


def test_a_gif_crowns_a_russian_man_in_passing():
    start = Position.from_fen("W:Wb6:Bc7,f6", "russian")
    move, grid = start.legal_moves()[0], start.variant.grid
    line = [(None, start), (move, start.play(move))]
    gif = Image.open(io.BytesIO(line_gif(line, Board(start), 384, 1)))
    gif.seek(1)
    assert pieces_in(gif, grid=grid)[grid.named["d8"]] == Piece(Side.WHITE, True)


def test_a_gif_shows_each_hop_and_crowns_only_at_the_end():
    picture = drawn("gif", TRIPLE, "8x31", "32-28", "--seconds", "2")
    frames = [(pieces_in(f), f.info["duration"]) for f in ImageSequence.Iterator(picture)]
    fens = [TRIPLE, "B:W18,26,K32:B15,K1", "B:W26,K32:B22,K1", "W:WK32:BK31,K1", "B:WK28:BK31,K1"]
    assert [pieces for pieces, _ in frames] == [Position.from_fen(f).pieces() for f in fens]
    assert [duration for _, duration in frames] == [2000, 1000, 1000, 2000, 6000]
    assert picture.info["loop"] == 0


def test_a_game_in_a_file_and_moves_typed_give_the_same_gif(tmp_path):
    (game := tmp_path / "game.pdn").write_text("1. 11-15 22-18 (23-19) 2. 15x22 *", "utf-16")
    ways = [
        [str(game)],
        ["start", "1.", "11-15", "22-18", "2. 15x22"],
        ["11-15", "22-18", "15x22"],
        ["11-15 22-18 15x22"],
    ]
    assert len({run("gif", *way).stdout_bytes for way in ways}) == 1
    picture = drawn("gif", str(game))
    picture.seek(3)
    assert pieces_in(picture)[22] == Piece(Side.BLACK)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gif", "start"], "no moves"),
        (["gif", "start", "11-15", "11-16"], "11-16"),
        (["gif", "start", "22-18"], "22-18"),
        (["gif", "start", "sideways"], "sideways"),
        (["gif", "B:WK32:BK1", "1-5 32-28 5-1 28-32 " * 76], "304 plies; the limit is 300"),
        (["gif", "11-15", "--size", "801"], "128<=x<=800"),
        (["gif", "11-15", "-o", "game.pdn"], "does not end in .gif"),
        (["png", "-o", "nowhere/a.png"], "cannot write"),
        (["png", "B:W33:B1"], "33"),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments)
    assert isinstance(result.exception, SystemExit)
    assert message in result.stderr
    assert not result.stdout_bytes
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", VARIANTS)
def test_a_notebook_draws_a_position_and_the_end_of_a_game(name):
    start = Position.start(name)
    after = start.play(move := start.legal_moves()[0])
    drawn = board_svg(Board(after, after.turn, numbers=True))
    assert after._repr_svg_() == drawn != start._repr_svg_()
    assert Game.from_moves(start, [move])._repr_svg_() == drawn
    assert read_games(f"1. {move} *", variant=name)[0]._repr_svg_() == drawn
    assert Record(None)._repr_svg_() is None


def test_importing_the_rules_loads_no_picture():
    code = "import sys, checkers_rules; sys.exit('checkers_rules.picture' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_without_pillow_the_extra_is_named_and_svg_still_works(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "mkdocs-checkers[images]" in run("png").stderr
    assert run("svg").stdout.startswith("<svg")


PAGE = """```checkers
W:W18,K30:B9,14
top: white
arrows: 18-15
marks: 9, 14
caption: The man on *14* is <safe>.
```

```pdn
ply: 1
1. 11-15 22-18 *
```
"""


def test_a_fence_is_drawn_with_its_options():
    picture = drawn("png", "-", "--size", "384", input=PAGE)
    assert picture.size == (384, 414)
    assert picture.getpixel((7 * 48 - 3, 6 * 48 - 3)) == ImageColor.getrgb(MARKED)  # square 9
    assert picture.getpixel((4 * 48, 4 * 48)) == ImageColor.getrgb(ARROW)
    assert picture.crop((0, 384, 384, 414)).convert("L").getextrema()[0] < 99
    svg = run("svg", "-", input=PAGE).stdout
    assert (svg.count(MARKED), svg.count(ARROW)) == (2, 1)
    assert ">The man on 14 is &lt;safe&gt;.<" in svg
    assert run("svg", "-", input=PAGE.split("```")[1].removeprefix("checkers")).stdout == svg
    assert run("svg", "-", "--no-flip", input=PAGE).stdout != svg
    assert "line 5: marks" in run("svg", "-", input=PAGE.replace("9, 14", "40")).stderr


def test_a_game_and_a_ply_are_picked():
    games = '[Event "a"] 1. 9-13 * [Event "b"] 1. 11-15 22-18 2. 15x22 *'
    meant = run("svg", "11-15").stdout
    assert run("svg", games, "--game", "2", "--ply", "1").stdout == meant
    assert run("svg", "-", "--game", "2", input=PAGE).stdout == meant
    assert drawn("gif", games, "--game", "2", "--ply", "1... 22-18").n_frames == 3
    assert "the last is 2" in run("svg", games, "--game", "3").stderr
    assert "the last is 1" in run("svg", games, "--ply", "2").stderr


@pytest.mark.parametrize("command", ["svg", "png", "gif"])
@pytest.mark.parametrize("name", ["game.pdn", "game"])
def test_the_file_that_is_read_is_never_written_over(command, name, tmp_path):
    (game := tmp_path / name).write_text("1. 11-15 *")
    assert run(command, str(game), "-o", str(game)).exit_code == 2
    assert game.read_text() == "1. 11-15 *"


@pytest.mark.parametrize("fen", ["?:W22:B10", "W:W22:B10"])
@pytest.mark.parametrize("form", ["{}", "```checkers\n{}\n```", "```pdn\n{}\n```"])
def test_a_picture_names_a_side_only_if_the_turn_is_known(form, fen):
    assert f"position {fen}</title>" in run("svg", "-", input=form.format(fen)).output
