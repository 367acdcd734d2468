"""PDN of the six other games, and of games that are not what they were taken for."""

import random
import re

import pytest
from draughts import Board, Move
from draughts.PDN import PDNReader

from checkers_rules import VARIANTS, CheckersError, Position, Side
from checkers_rules.pdn import Record, read_games, write_game
from checkers_rules.protocol.studies import record_of, study_of, title_of
from checkers_rules.reading.games import each_game
from checkers_rules.reading.move_list import read_listed
from checkers_rules.reading.plies import plies_to, read_moment

RUSSIAN = "c3-d4 f6-e5 d4:f6 g7:e5"
# The king takes c3 and f6, and may land on d4 or e5 between them.
FLIGHT = '[FEN "W:WKa1:Bc3,f6,a7"]'


def moves(record):
    return " ".join(map(str, record.mainline()))


def only(text, variant="american"):
    [record] = read_games(text, variant=variant)
    assert record.errors == []
    return record


def fault(text, variant="american"):
    [record] = read_games(text, variant=variant)
    [error] = record.errors
    return error


def random_game(variant, seed, plies=200):
    chance, node = random.Random(seed), (record := Record(Position.start(variant))).root
    while (legal := node.position.legal_moves()) and (plies := plies - 1):
        node = node.add(chance.choice(legal))
    return record


def untagged(record):
    return write_game(record).partition("\n\n")[2]


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_is_written_is_read_back(variant):
    for seed in range(6):
        record = random_game(variant, seed)
        for back in only(write_game(record)), record_of(study_of(record)):
            assert (back.start, back.mainline()) == (record.start, record.mainline())


@pytest.mark.parametrize("variant", ["international", "brazilian", "italian"])
def test_pydraughts_plays_what_is_written(variant):
    """It cannot read the colon that the standard gives to Russian captures."""
    record = random_game(variant, 1, 40)
    [game] = PDNReader(pdn_text=write_game(record)).games
    board = Board(game.variant)
    for move in game.moves:
        board.push(Move(board, pdn_move=move))
    assert Position.from_fen(board.fen, variant) == record.root.onward()[-1].position


@pytest.mark.parametrize(
    ("tag", "variant", "written"),
    [
        ('GameType "20,W,10,10,N1,0"', "international", "20"),
        ('GameType "20,W,10,10,N2,0"', "international", "20,W,10,10,N2,0"),
        ('GameType "22,W,8,8,N2,1"', "italian", "22,W,8,8,N2,1"),
        ('GameType "23,B,8,8,N1,0"', "pool", "23,B,8,8,N1,0"),
        ('GameType "24,W,8,8,N1,1"', "spanish", "24,W,8,8,N1,1"),
        ('GameType "25,W,8,8,A0,0"', "russian", "25,W,8,8,A0,0"),
        ('GameType "28"', "spanish", "28"),
        ('gametype " 21 "', "american", "21"),
        ('Variant "American Pool"', "pool", "23"),
        ('Variant "Standard"', "brazilian", "26"),
    ],
)
def test_a_tag_beats_the_game_that_was_expected(tag, variant, written):
    record = only(f"[{tag}] *", "brazilian")
    assert record.start == Position.start(variant)
    assert f'[GameType "{written}"]' in write_game(record)


@pytest.mark.parametrize(
    "text",
    [
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5",
        "1.c3d4 f6e5 2.d4xf6 g7xe5",
        "1. cd4 fe5 2. d:f6 ge5",
        "1. c3-d4 f6-e5 2. d4\u0445f6 g7\u0425e5",
        "1. 22-18 11-15 2. 18x11 8x15",
        "1. \u04413\u2013d4 f6\u2014\u04355 2. D4:F6 g7 : e5",
        "1. c3-d4   f6-e5\n2. d4:f6   g7:e5",
        "c3-d4   d4:f6\nf6-e5   g7:e5",
        "c3-d4 (f6-e5) d4:f6 (g7:e5)",
        '[FEN "W:W21-32:B1-12"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5',
    ],
)
def test_a_russian_game_in_many_hands(text):
    [found] = each_game(text, variant=VARIANTS["russian"])
    assert (list(found.flaws), moves(found.games[0])) == ([], RUSSIAN)


def test_a_short_move_that_two_pieces_can_make_waits_for_later_moves():
    fen = '[FEN "W:WKc3,Kc5:Bh6"]'
    assert moves(only(f"{fen} cb4 hg5 c3-d2", "russian")) == "c5-b4 h6-g5 c3-d2"
    assert "could be c5-b4 or c3-b4" in fault(f"{fen} cb4", "russian").reason
    assert fault("1. ce4", "russian").cause.startswith("ce4 is illegal")
    assert "White can play a3-b4" in fault("1. ad4", "russian").reason


@pytest.mark.parametrize("written", ["a1:h8", "a1:d4:h8", "a1:e5:h8", "a:h8", "a1:e5 2. e5:h8"])
def test_a_flight_by_any_of_its_routes(written):
    record = only(f"{FLIGHT} 1. {written}", "russian")
    assert record.root.children[0].position.fen() == "B:WKh8:Ba7"
    assert write_game(record) == ('[FEN "W:WKa1:Ba7,f6,c3"]\n[GameType "25"]\n\n1. a1:h8 *\n')


def test_a_long_capture_is_written_through_the_squares_right_behind_its_victims():
    start = Position.from_fen("W:WK46:B41,28,14,20,33", "international")
    for move in start.legal_moves():
        assert only(write_game(Record.from_moves(start, [move]))).mainline() == [move]
    position = Position.from_fen("W:WKa1:Bb2,e5,g5,g3,e3", "russian")
    for route, move in position.routes().items():
        assert only(f'[FEN "{position.key()}"] {route}').mainline() == [move]


@pytest.mark.parametrize(
    ("variant", "text", "result"),
    [
        ("international", "1. 32-28 2-0", "2-0"),
        ("international", "1. 32-28 1-0", "2-0"),
        ("international", '[Result "1/2-1/2"] 1. 32-28 1-1', "1-1"),
        ("international", '[FEN "B:W50:B1,2"] 1... 1-7 2. 50-44 2-08 0-2', "0-2"),
        ("russian", "1. c3-d4 2-0", "1-0"),
        ("russian", "1. c3-d4 0:1", "0-1"),
        ("italian", '[FEN "W:W22:B18"] 1. 22x13 1-0', "1-0"),
        ("pool", '[FEN "W:W22:B18"] 1. 22x15 0-1', "0-1"),
    ],
)
def test_results(variant, text, result):
    record = only(text, variant)
    assert (record.result, record.advice) == (result, [])
    assert f'[Result "{result}"]' in write_game(record)


def test_a_result_that_the_board_denies():
    error = fault('[FEN "W:W32:B28"] 1. 32x23 0-2', "international")
    assert error.reason.endswith("so White has won, which is written 2-0")


@pytest.mark.parametrize(
    ("variant", "move", "result"), [("american", "11-15", "1-0"), ("international", "32-28", "2-0")]
)
def test_a_result_tag_is_never_overruled_in_silence(variant, move, result):
    record = only(f'[Event "A"]\n[Result "0-1"]\n{move} 1-0', variant)
    [doubt] = record.advice
    assert (record.result, doubt.line, doubt.is_doubt) == (result, 2, True)
    assert doubt.cause.startswith("the Result tag says 0-1, but the moves end with 1-0")
    assert only(write_game(record)).tags["ResultNote"] == "0-1"


def test_pool_in_letters_is_started_and_scored_by_white():
    record = only('[GameType "23,W,8,8,A0,0"][Result "1-0"] 1. c3-d4 f6-g5 1-0')
    assert (record.turn, moves(record)) == (Side.WHITE, "22-18 11-16")
    assert (record.result, record.advice) == (record.variant.results[Side.WHITE], [])


def test_black_opens_with_dots_where_white_starts():
    start = Position.from_fen("B:W50:B1", "international")
    assert untagged(Record.from_moves(start, ["1-7", "50-44"])) == "1... 1-7 2. 50-44 *\n"
    assert only('[FEN "B:W50:B1"] 1-7', "international").root.counted == 1


def test_an_open_turn_goes_to_the_piece_that_moves():
    assert only('[FEN "?:Wa1:Bh8"] hg7', "russian").turn is Side.BLACK
    record = only('[FEN "?:Wa1:Bh8"] *', "russian")
    assert record.fen == "?:W29:B4:russian"
    assert '[FEN "?:Wa1:Bh8"]' in write_game(record)


def test_shapes_and_titles_are_in_the_games_own_terms():
    record = only('[Black "B"][White "W"] 1. c3-d4 {[%cal Gf6e5,R2218] [%csl Ya1]}', "russian")
    study = study_of(record)
    assert study["places"][1]["shapes"] == [("G", (11, 15)), ("R", (22, 18)), ("Y", (29,))]
    assert "{[%csl Ya1] [%cal Gf6e5,Rc3d4]}" in write_game(record_of(study))
    assert list(title_of(record)["values"]["name"]["values"].values()) == ["W", "B"]
    wide = study_of(only("1. 32-28 {[%cal G5044]}", "international"))
    assert wide["places"][1]["shapes"] == [("G", (50, 44))]


@pytest.mark.parametrize(
    "text",
    [
        "1. c3-d4 f6-e5(A) 2. d4:f6\n\n(A) Or d6-c5 b2-c3, with a quiet game.",
        "c3-d4 f6-e5 A d4:f6\n\nA d6-c5 b2-c3",
        "1. cd4 fe5 (or dc5 bc3) 2. df6",
    ],
)
def test_a_books_notes_in_letters(text):
    [played] = only(text, "russian").root.children
    assert [str(node.move) for node in played.children[1].onward()] == ["d6-c5", "b2-c3"]


def test_a_move_in_letters_names_a_ply():
    assert plies_to(read_moment("2. d4:f6"), only(RUSSIAN, "russian")) == 3
    assert plies_to(read_moment("fe5"), only(RUSSIAN, "russian")) == 2


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "american"])
def test_a_whole_game_of_another_kind_is_refused_with_the_line_to_add(variant):
    error = fault('[White "A"]\n' + untagged(random_game(variant, 1)))
    assert VARIANTS[variant] in error.fitting
    assert f'"variant: {variant}"' in error.reason
    assert f'[GameType "{VARIANTS[variant].game_types[0]}"]' in error.reason


@pytest.mark.parametrize(
    ("expected", "text", "fitting"),
    [
        ("american", "1. c3-d4 f6-e5 2. d4:f6", "russian brazilian"),
        ("american", "1. cd4", "russian brazilian"),
        ("american", '[FEN "W:Wc3:Bf6"] *', "russian brazilian"),
        ("american", '[FEN "W:W22:B11"] 1. c3-d4', "russian brazilian"),
        ("american", '[FEN "W:W1,2:B31"] 1. 1-5', "spanish"),
        ("american", "1. 32-28 19-23", "international"),
        ("american", "1. 11-15 22-19", ""),
        ("american", '[FEN "B:W2:B9"] *', ""),
        ("american", '[GameType "21"] 1. 32-28', ""),
        ("russian", "1. 11-15 23-19 2. 8-11 22-17", "american pool"),
        ("international", "1. c3-d4 f6-g5", "russian brazilian"),
        ("brazilian", '[FEN "W:Wa3,h2:Bb4,g3,e5"] 1. a3:c5', "russian"),
    ],
)
def test_the_games_that_fit(expected, text, fitting):
    assert " ".join(map(str, fault(text, expected).fitting)) == fitting


SHORT = '[Event "Short"]\n1. 11-15 23-19 *\n\n'


def archive(variant, count):
    games = (untagged(random_game(variant, seed)) for seed in range(count))
    return "".join(f'[Event "Long"]\n{game}\n' for game in games)


def test_a_short_game_is_of_the_kind_that_the_rest_of_its_file_shows():
    text = SHORT + archive("pool", 3) + SHORT * 60 + '[GameType "21"]' + SHORT
    *games, tagged = read_games(text)
    assert all(game.errors[0].fitting == (VARIANTS["pool"],) for game in games)
    assert (games[0].errors[0].line, games[0].start, tagged.errors) == (1, None, [])
    assert 'only as pool checkers. To read it so, add the line "variant: pool"' in str(
        games[0].errors[0]
    )
    assert not any(game.errors for game in read_games(text, variant="pool"))


@pytest.mark.parametrize(
    "others",
    [
        archive("international", 3),
        archive("american", 2) + archive("pool", 2),
        '[Event "A missed capture"] 1. 11-15 22-18 2. 8-11 *\n' * 20,
        re.sub(r" 3\. \S+", " 3. 1-32", archive("american", 12)),
    ],
    ids=["another board", "a mixed file", "one slip often", "a slip in each"],
)
def test_a_sound_game_stands_among_others_that_say_nothing_of_it(others):
    short, *rest = read_games(SHORT + others)
    assert not short.errors
    assert any(game.errors for game in rest)


def test_a_file_whose_games_break_the_rules_of_capture_is_no_game_of_ours():
    # As in Czech draughts, the men of these games never capture backward.
    american = (random_game("american", seed).root.onward()[1:] for seed in range(12))
    lettered = VARIANTS["russian"].grid.name
    games = ["c3-d4 f6-g5"] + [
        " ".join("x".join(lettered(33 - at) for at in node.move.path) for node in nodes)
        for nodes in american
    ]
    text = "".join(f'[White "A"] {game} *\n' for game in games)
    [error] = read_games(text, variant="russian")[0].errors
    assert ("a game that we do not play" in error.reason, error.fitting) == (True, ())


def test_bare_letters_are_american_only_with_a_doubt():
    [doubt] = only("1. c3-d4 f6-g5").advice
    assert '"variant: russian" or "variant: brazilian" or "variant: american"' in doubt.cause
    assert only('[Variant "English"] 1. c3-d4 f6-g5').advice == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('[GameType "29"] 1. c3-d4', "GameType '29' is Czech draughts, which is not a game that"),
        ('[GameType "40,W,10,10,N2,0"] 1. 32-28', "Frisian draughts"),
        ('[GameType "20"][Variant "Antidraughts"] 1. 32-28', "giveaway"),
        ('[FEN "W:W33:B23"] 1. 33x13', "It is not legal as international draughts"),
    ],
)
def test_a_game_that_we_do_not_play(text, reason):
    error = fault(text)
    assert (reason in error.reason, error.fitting) == (True, ())


def test_an_unknown_variant():
    with pytest.raises(CheckersError, match="not a game that we play"):
        read_games("*", variant="czech")


@pytest.mark.parametrize(
    ("variant", "text"), [("russian", "1. c3-d4 f6-g5"), ("international", "1. 32-28 19-23")]
)
def test_a_plain_list_is_a_game_only_where_its_kind_is_named(variant, text):
    assert read_listed(text, ()) is None
    assert len(read_listed(text, (), variant=VARIANTS[variant]).games[0].mainline()) == 2
    assert read_listed("1. e2-e4 e7-e5", (), variant=VARIANTS[variant]) is None
