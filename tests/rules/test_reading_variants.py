"""Every way of writing a position, in each of the seven games."""

import random

import pytest

from checkers_rules import VARIANTS, Piece, Position, Side
from checkers_rules.diagram import DiagramError, read_diagram, write_diagram
from checkers_rules.reading import read, read_each, read_paste

each_game = pytest.mark.parametrize("game", VARIANTS.values(), ids=str)
UNCAPTIONED = write_diagram(Position.start()).partition("\n\n")[0]


def scattered(game, seed=0):
    rng, grid = random.Random(seed), game.grid
    pieces = {}
    for n, square in enumerate(rng.sample(grid.squares, rng.randint(6, 16))):
        side = [*Side][n % 2]
        pieces[square] = Piece(side, king=square in grid.king_row[side] or n == 2)
    return Position.from_pieces(pieces, Side.WHITE, game)


def table(game, cell, turned=False, light="."):
    """Each row's cells, the light ones too."""
    lines = range(game.grid.size)[:: -1 if turned else 1]
    at = game.grid.square_at
    return [[cell(at(r, c)) if at(r, c) else light for c in lines] for r in lines]


def letter(position):
    def cell(square):
        piece = position.piece_at(square)
        return (piece.side.name if piece.king else piece.side.value)[0] if piece else "."

    return cell


def drawings(position, turned):
    """Each form, and whether it shows by itself which side is on top."""
    game, way = position.variant, -1 if turned else 1
    size = game.grid.size
    rows, dark = (table(game, letter(position), turned, light) for light in ". ")
    numbers = table(game, str, turned, " ")
    ranks, files = range(size, 0, -1)[::way], "abcdefghij"[:size][::way]
    own = [[int(cell) for cell in row if cell != " "] for row in numbers]
    rule = "   " + "+---" * size + "+"

    def lines(form):
        parts = zip(rows, dark, ranks, own, strict=True)
        return "\n".join(form(*each) for each in parts)

    yield lines(lambda row, *_: " ".join(row)), False
    yield lines(lambda row, *_: "".join(row).replace(".", "-")), False
    yield lines(lambda _, row, *__: "  ".join(row)), False
    yield lines(lambda _, row, *__: " ".join("".join(row).replace(" ", ""))), False
    yield " ".join(cell for row in dark for cell in row if cell != " "), False
    yield " ".join(cell for row in rows for cell in row), False
    yield lines(lambda row, *_: "".join(f"[{cell}]" for cell in row)), False
    yield lines(lambda row, *_: " | ".join(row)), False
    labels = "\n   " + " ".join(files)
    yield lines(lambda row, _, rank, __: f"{rank:2} {' '.join(row)}") + labels, True
    yield lines(lambda row, _, rank, __: f"{rank:2}) {' '.join(row)} {rank}") + labels, True
    boxed = lines(lambda _, row, rank, __: f"{rule}\n{rank:2} | {' | '.join(row)} |")
    yield f"{boxed}\n{rule}\n     {'   '.join(files)}", True
    yield lines(lambda row, _, __, n: f"{n[0]:2} {' '.join(row)} {n[-1]}"), True
    yield lines(lambda _, row, __, n: f"{'  '.join(row)}   {n[0]}-{n[-1]}"), True
    yield lines(lambda row, _, __, n: f"{' '.join(row)}     {' '.join(map(str, n))}"), True
    first, last = (" ".join(map(str, own[n])) for n in (0, -1))
    yield f"{first}\n{lines(lambda row, *_: ' '.join(row))}\n{last}", True


def fault(text, game="american"):
    [flaw] = read(text, "position", variant=game).flaws
    return flaw.cause


@each_game
@pytest.mark.parametrize("top", Side)
def test_every_form_of_diagram_is_read_from_either_side(game, top):
    for seed in range(3):
        position = scattered(game, seed)
        for text, labelled in drawings(position, top is Side.WHITE):
            text += "\nWhite to move" + ("" if labelled else f"\n{top} at the top")
            found = read(text, "nothing", variant=game)
            assert found.diagram, (text, found.flaws)
            assert (found.diagram.position, found.diagram.top) == (position, top), text


@each_game
@pytest.mark.parametrize("top", Side)
def test_a_written_diagram_is_read_back(game, top):
    position = scattered(game).with_turn(Side.BLACK)
    found = read_diagram(write_diagram(position, top), variant=game.name)
    assert (found.position, found.top) == (position, top)


@each_game
@pytest.mark.parametrize("top", Side)
def test_the_key_is_read_in_numbers_or_in_the_games_own_names(game, top):
    for name in str, game.grid.name:
        for light in ". ":
            rows = table(game, name, top is Side.WHITE, light)
            text = "\n".join("".join(f"{cell:>3}" for cell in row) for row in rows)
            key = read(text, "nothing", variant=game).diagram
            assert (key.position, key.top, key.key_of) == (None, top, game), text


@each_game
def test_a_position_is_told_in_the_games_own_notation(game):
    position, start = scattered(game), Position.start(game)
    armies = dict(zip(("White", "Black"), position.fen().split(":")[1:], strict=True))
    listed = "\n".join(f"{side}: {army[1:].replace(',', ', ')}" for side, army in armies.items())
    spaced = position.fen().replace(",", ", ")
    for text in position.fen(), spaced, position.key(), f"{listed}\nWhite to move":
        assert read(text, "position", variant=game).diagram.position == position, text
        assert read_paste(text, variant=game)[0].start == position, text
    assert read(f"{listed}\nWhite to move", "nothing", variant=game).diagram.position == position
    assert read("start", "position", variant=game).diagram.position == start
    first = start.legal_moves()[0]
    reply = start.play(first).legal_moves()[0]
    for text in f"{first} {reply}", f"1. {first} {reply}", f"After 1. {first} {reply}":
        assert read(text, "position", variant=game).diagram.position == start.after([first, reply])


@each_game
def test_moves_go_on_from_a_position_above_them(game):
    position = scattered(game)
    first = position.legal_moves()[0]
    line = [first, position.play(first).legal_moves()[0]]
    for setup in position.fen(), write_diagram(position):
        for expect in "games", "nothing":
            found = read(f"{setup}\n1. {line[0]} {line[1]}", expect, variant=game)
            assert not found.flaws
            assert (found.games[0].start, found.games[0].mainline()) == (position, line)


@each_game
def test_a_board_of_another_shape_names_the_games_that_fit(game):
    def shape(each):
        return each.grid.size, each.grid.mirrored

    for other in VARIANTS.values():
        if shape(other) == shape(game):
            continue
        forms = [text for text, _ in drawings(scattered(other), False)]
        for text in forms[:3] + forms[5:]:  # Unstaggered dark squares show no mirror.
            assert f'"variant: {other}"' in fault(text, game), text
            assert read(text, "nothing", variant=game) == read("", "nothing"), text


@pytest.mark.parametrize(
    ("text", "game", "fitting"),
    [
        ("W:W28,35:B1,14", "american", ["international"]),
        ("W:W28,35:B1,14", "russian", ["international"]),
        ("White: 28, 35, 40\nBlack: 1, 14", "american", ["international"]),
        ("1. 32-28 19-23", "american", ["international"]),
        ("W:Wc3,Ke3:Bd6", "american", ["russian", "brazilian"]),
        ("W:Wc3,Ke3:Bd6", "italian", ["russian", "brazilian"]),
        ("White: c3, e3, g3\nBlack: d6", "american", ["russian", "brazilian"]),
        ("1. c3-d4 f6-e5", "american", ["russian", "brazilian"]),
        (write_diagram(Position.start("russian")), "american", ["russian", "brazilian"]),
        ("fen: W:Wc3:Bd6\narrows: c3-d4", "american", ["russian", "brazilian"]),
        (f"{UNCAPTIONED}\n1. c3-d4 b6-a5", "american", ["russian", "brazilian"]),
        ("W:W1-12:B21-32", "american", ["spanish"]),
        ("W:W22:B9\nPool checkers: White to move", "american", ["pool"]),
        ("W:W2:B9", "american", []),
        ("W:W20:B1-13", "american", []),
        ("W:Wc4:Bd6", "russian", []),
    ],
)
def test_a_fault_names_another_game_only_if_it_is_plainly_that(text, game, fitting):
    cause = fault(text, game)
    assert [name for name in VARIANTS if f'"variant: {name}"' in cause] == fitting, cause
    if fitting:
        assert read(text, "nothing", variant=game) == read("", "nothing")


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("W:Wc4:Bd6", "russian", "there is no square c4"),
        ("White: c4\nBlack: d6", "russian", "lists c4, but play is on the dark squares"),
        ("White: b8\nBlack: d6", "russian", "man on b8 is on its king row"),
        ("White: 30\nBlack: 20", "spanish", "man on 30 is on its king row"),
        ("White: 26-46\nBlack: 1", "international", "at most 20"),
        ("White: 26, 51\nBlack: 1", "international", "lists 51, but squares run from 1 to 50"),
        ("start\nmarks: c3, c4", "russian", '"c4" is not a square; play is on the dark squares'),
        ("start\narrows: 46-51", "international", "there is no square 51"),
        ("W:Wc3:Bd6\nWhite: e3; Black: d6", "russian", "has c3 where the caption has e3"),
        ("variant: czech\nstart", "american", "'czech' is not a game that we play"),
        ("Variant: Czech\nstart", "american", "is not a game that we play"),
        ("variant = pool\nstart", "american", "takes a colon"),
        ("varient: pool\nstart", "american", 'did you mean "variant"'),
        ("start\nFrisian draughts", "international", "Frisian draughts, which is not a game"),
        ("\n".join([". b " * 6, "w . " * 6] * 6), "international", "Canadian draughts"),
    ],
)
def test_a_fault_speaks_of_the_games_own_board(text, game, cause):
    assert cause in fault(text, game)


def test_moves_are_not_played_past_another_games_diagram():
    [flaw] = read(f"{write_diagram(Position.start('italian'))}\n1. 11-15 22-18").flaws
    assert '"variant: italian"' in flaw.cause


def test_letters_that_only_resemble_something_else():
    listed = read("W: c3, Ka1\nB: b6, h2", "position", variant="russian")
    assert "h2" in listed.diagram.position.fen()
    chess = "White: Ke1, e2, f3\nBlack: Ke8, e7\nWhite to move"
    assert read(chess, "nothing", variant="russian") == read("", "nothing")


def test_labels_that_contradict_each_other_are_refused():
    game = VARIANTS["russian"]
    rows = table(game, letter(scattered(game)))
    text = "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(rows, 1))
    with pytest.raises(DiagramError, match="ranks from Black's"):
        read_diagram(f"{text}\n  a b c d e f g h", variant=game)


def test_a_paste_may_name_its_own_game():
    for text in "variant: russian\nW:Wc3:Bd6", "```checkers\nvariant: russian\nW:Wc3:Bd6\n```":
        assert read_paste(text, variant="italian")[0].start.key() == "W:W22:B10:russian"
    assert read_paste("W:W22:B9:pool")[0].start.key() == "W:W22:B9:pool"
    [found] = read_each("variant: international\n\n1. 32-28 19-23 *")
    assert found.games[0].variant.name == "international"
