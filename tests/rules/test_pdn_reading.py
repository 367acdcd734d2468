"""PDN as people write and save it."""

import codecs
import copy
import pickle
from pathlib import Path

import pytest

from checkers_rules import CheckersError, Position, Side
from checkers_rules.pdn import read_games, read_move_list, write_game
from checkers_rules.pdn.parser import DEEPEST_VARIATION
from checkers_rules.text import MOST_BYTES

FORK = '[FEN "B:W14,15,18,21,22,23,30:B6,7,8,10,12,13"]\n'
# Black's 10x26 takes 14 and 22, or 15 and 23. White then has a free move.
QUIET_FORK = '[FEN "B:W14,15,22,23,32:B4,10"]\n'
GOOD = '[Event "Next"]\n1. 9-13 {fine} *\n'


def moves(record):
    return " ".join(map(str, record.mainline()))


def only(text):
    [record] = read_games(text)
    assert record.errors == []
    return record


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 *",
        "11-15 22-18 15x22",
        "1.11x15 1...22X18 2.15-22 1-0",
        "1.\n11 - 15, 22\N{EN DASH}18; 2.\n15:22 1/2-1/2",
        "1. c3-d4 f6e5 2. d4xf6 0-2",
        "% a note\n1. 11-15!? 22-18(?) $14 2. 15x22Whiteresigned. 1-1",
        "1. 11-15* 22-18 2. 15x22 White resigns",
        "Club night, 1985-1990\n\n[Event “A”]\n1. 11-15 22-18 2. 15x22*\nThe end",
        '[GameType "21,B,8,8,N1,0"][FEN ""] 1. 11-15 (a waiting move) 22-18 2. 15x22 1-0 *',
    ],
)
def test_one_game_in_many_hands(text):
    assert moves(only(text)) == "11-15 22-18 15x22"


def test_the_tree_holds_notes_and_variations():
    root = only("{Hi} 1. 11-15 $5 $14 {a\n b} ({Or} 9-14?! 22-18 (23-19 1-0)) {c} 23-19 * {d}").root
    main, other = root.children
    assert (root.comment, main.comment, main.annotation, main.nags) == ("Hi", "a b c", "!?", (14,))
    assert (other.intro, other.annotation, main.children[0].comment) == ("Or", "?!", "d")
    assert [str(node.move) for node in other.children] == ["22-18", "23-19"]
    assert other.position == Position.start().play("9-14")


def test_problems_need_no_blank_line_between_them():
    records = read_games('[Event "A"]\n[Result "1-0"]\n[Event "B"]\n[Result "0-1"]\n')
    assert [(each.tags["Event"], each.result) for each in records] == [("A", "1-0"), ("B", "0-1")]


def test_a_date_in_a_heading_and_a_decimal_draw():
    record = only('Played 10-15 May 1990\n[Event "A"]\n1. 11-15 23-19 0.5-0.5')
    assert (moves(record), record.result) == ("11-15 23-19", "1/2-1/2")


def test_giveaway_is_another_game():
    [record] = read_games('[Variant "Giveaway"] 1. 11-15 *')
    assert "giveaway checkers" in record.errors[0].reason


def test_a_long_game_can_be_pickled_and_copied():
    record = only(
        '[FEN "B:WK32:BK1"] 1-5! {a} (1-6 $14) 32-28 5-1 28-32' + " 1-5 32-28 5-1 28-32" * 500
    )
    for twin in pickle.loads(pickle.dumps(record)), copy.deepcopy(record):
        assert write_game(twin) == write_game(record)


def test_a_path_is_not_pdn():
    with pytest.raises(CheckersError, match="read a file first"):
        read_games(Path("club.pdn"))


def test_repeated_tags_lose_nothing():
    record = only('[Event ""][Event "A \\"b\\""][Event "C"][Event ""][Site "The "Bell""] *')
    assert record.tags == {"Event": 'A "b"', "Event_2": "C", "Site": 'The "Bell"'}


@pytest.mark.parametrize(
    ("text", "result"),
    [('[Result "0-1"] 11-15 1-0', "1-0"), ('[Result "0-1"] *', "0-1"), ("11-15 1-1", "1/2-1/2")],
)
def test_results(text, result):
    assert only(text).result == result


def test_a_jump_from_1_is_not_a_drawn_result():
    assert moves(only('[FEN "B:W6,32:B1"] 1-10 32-28')) == "1x10 32-28"


def test_games_part_without_terminators_or_tags():
    text = '[A "1"]\n\n[A "2"]\n1. 9-13\n[A "3"]\n1. 9-14 22-18\n\n1. 10-14 * 10-15'
    assert [(each.line, moves(each), each.errors) for each in read_games(text)] == [
        (1, "", []),
        (3, "9-13", []),
        (5, "9-14 22-18", []),
        (8, "10-14", []),
        (8, "10-15", []),
    ]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(codec, end):
    text = f'[Black "Ren\xe9 \u2019"]{end}{end}1. 11-15 9-13{end}\x1a'
    [record] = read_games(text.encode(codec))
    assert record.tags == {"Black": "Ren\xe9 \u2019"}
    assert [(error.line, error.move) for error in record.errors] == [(3, "9-13")]


def test_an_unknown_turn_goes_to_the_first_mover():
    assert only('[FEN "?:W22:B01."] 1. 22-18').start.turn is Side.WHITE
    assert only('[FEN "?:W22:B01."] 1. 1-5').start.turn is Side.BLACK


def test_setups_start_a_game_or_become_nodes():
    record = only('/FEN "B:W22:B1"/ 1-5 /FEN "W:W30:B2"/\n1. 30-25 *')
    setup = record.root.children[0].children[0]
    assert (record.start.fen(), moves(record)) == ("B:W22:B1", "1-5")
    assert (setup.move, setup.position.fen()) == (None, "W:W30:B2")
    assert str(setup.children[0].move) == "30-25"


@pytest.mark.parametrize("hops", ["1. 10x17 2. 17x26 32-28", "1. e3xg5 2. g5xe7 b8-a7"])
def test_hops_numbered_as_moves(hops):
    assert moves(only(QUIET_FORK + hops)) == "10x17x26 32-28"


@pytest.mark.parametrize(
    ("later", "route"),
    [
        ("32-28 4-8 23-19", "10x17x26"),
        ("32-28 4-8 22-18", "10x19x26"),
        ("32-28 (22-18) 4-8", "10x19x26"),
        ("32-28 (22-18) 4-8 23-19", "10x17x26"),
    ],
)
def test_later_moves_settle_a_short_jump(later, route):
    [record] = read_games(f"{QUIET_FORK}10x26 {later}")
    assert str(record.mainline()[0]) == route


def test_a_short_jump_is_settled_inside_a_variation():
    root = only(f"{QUIET_FORK}10x17x26 (10x26 32-28 4-8 14-9)").root
    assert [str(node.move) for node in root.children] == ["10x17x26", "10x19x26"]


@pytest.mark.parametrize("text", [FORK + "10x26 *", QUIET_FORK + "10x26 32-28 4-8 1-5"])
def test_an_unsettled_jump_is_reported_with_its_routes(text):
    [record] = read_games(text)
    assert moves(record) == ""
    assert "line 2: 10x26 is ambiguous: it could be 10x17x26 or 10x19x26" in str(record.errors[0])


def test_an_illegal_move_keeps_what_came_before():
    bad, good = read_games(f"1. 11-15 (9-12) 22-18\n2. 9-13 (15x22) 18x11 *\n{GOOD}")
    assert (moves(bad), moves(good)) == ("11-15 22-18", "9-13")
    assert [(error.line, error.move) for error in bad.errors] == [(1, "9-12"), (2, "9-13")]
    cause = "9-13 is illegal: capturing is compulsory, so Black must play 15x22"
    assert (bad.errors[1].cause, str(bad.errors[1])) == (cause, f"line 2: {cause}")


@pytest.mark.parametrize(
    ("text", "reason", "started"),
    [
        ("1. 11-15 {oops 22-18 *", "{ is never closed", True),
        ("1. 11-15 (9-13 22-18 *", "( is never closed", True),
        ("1. 11-15 (9-13 22-18", "( is never closed", True),
        ("1. 11-15 ) 22-18", "closes no variation", True),
        ("1. (9-13) 11-15", "must follow the move", True),
        ('[Event "oops\n1. 11-15 *', "cannot read the tag", True),
        ("1. 11-15 22-l8 *", "cannot read '22-l8'", True),
        ("1. 11-15 or 22-18 *", "cannot read 'or'", True),
        ("1. 11-15 22-38 *", "from 1 to 32", True),
        ("1. c3-c4 *", "light square", True),
        ("1. 22-19 10-14 *", "Italian", True),
        ('[FEN "W:W22:B1"] 1. 22-19 *', "Italian", True),
        ('[FEN "B:W22:B1\n1. 1-5 *', "cannot read the tag", False),
        ('[FEN "B:W2:B1"] *', "not crowned", False),
        ('[FEN "B:W22:B1"][FEN "B:W23:B1"] *', "two different FEN", False),
        ('[GameType "29,W,8,8,A0,0"] 1. c3-d4 *', "Czech", False),
        ('[Variant "Frisian"] *', "Frisian", False),
        ('[GameType "99"] *', "unknown game", False),
        ('[FEN "W:W31-50:B1-20"] *', "international", False),
        ("1. 32-28 18-23 2. 38-32 *", "international", False),
    ],
)
def test_a_fault_is_named_and_spares_the_next_game(text, reason, started):
    bad, good = read_games(f"{text}\n\n{GOOD}")
    [error] = bad.errors
    assert reason in error.reason
    assert (error.line, bad.start is not None) == (1, started)
    assert (good.tags, moves(good), good.errors) == ({"Event": "Next"}, "9-13", [])


def test_an_unclosed_comment_spares_an_untagged_game():
    assert [moves(each) for each in read_games("1. 9-13 {oops\n\n1. 9-14")] == ["9-13", "9-14"]


def test_prose_is_a_fault_but_an_empty_file_is_not():
    assert "expected a tag or a move" in read_games("Dear Sir")[0].errors[0].reason
    assert read_games(b" \n") == []


def test_the_depth_of_variations_is_limited():
    def nested(depth):
        return "9-13" + " (9-14" * depth + ")" * depth

    assert len(only(nested(DEEPEST_VARIATION)).root.children) == DEEPEST_VARIATION + 1
    [error] = read_games(nested(5000))[0].errors
    assert "more than 100 deep" in error.reason


def test_whole_inputs_are_refused():
    with pytest.raises(CheckersError, match="larger than 32 MB"):
        read_games(bytes(MOST_BYTES + 1))
    with pytest.raises(CheckersError, match="binary"):
        read_games(b"PK\x03\x04\x14\x00\x00\x00\x08")
    with pytest.raises(CheckersError, match="UTF-16"):
        read_games(codecs.BOM_UTF16_LE + b"\x00\xdc1\x00")


def test_a_move_list_takes_parentheses_as_remarks():
    text = "1. 9-14 (quiet)\r\n 23-18!\r\n2. 14x23 27x18 (26x19 (or so)) 1-0 {won}"
    record = read_move_list(text, Position.start())
    assert (moves(record), record.result, record.errors) == ("9-14 23-18 14x23 27x18", "1-0", [])
    [last] = record.root.children[0].children[0].children[0].children
    assert last.comment == "26x19 (or so) won"


def test_an_illegal_move_list_keeps_its_legal_part():
    record = read_move_list("1. 10-15 (minutes)\n2. 20-25 (minutes)", Position.start())
    assert (moves(record), record.errors[0].line, record.errors[0].move) == ("10-15", 2, "20-25")


@pytest.mark.parametrize(
    "text",
    ["", "11-15", "1. 10-15 minutes", "1. 10-15min", "1. e4 e5", "1.2.3", "1. 1-0", "1. 9-14 (a"],
)
def test_other_text_is_no_move_list(text):
    assert read_move_list(text, Position.start()) is None


@pytest.mark.parametrize(
    "note", ["---A,", "-A", "\u2014A;", "A", " A,", "[A]", " (A)", "!--A", " -- A"]
)
def test_a_note_letter_is_a_comment(note):
    record = only(f"9-14, 22-18{note} 5-9.")
    assert (moves(record), record.root.children[0].children[0].comment) == ("9-14 22-18 5-9", "A")


@pytest.mark.parametrize(
    ("words", "others", "comment"),
    [
        ("or 22-18, which is sharper", ["22-18"], ""),
        ("better is 1... 22-18 and then 15x22, as in 1863", ["22-18"], ""),
        ("threatening 17-14", [], "threatening 17-14"),
        ("see game 12", [], "see game 12"),
    ],
)
def test_words_in_a_variation(words, others, comment):
    record = only(f"10-15 21-17 ({words}) 11-16 17-13 *")
    played, *rest = record.root.children[0].children
    assert len(record.mainline()) == 4
    assert ([str(node.move) for node in rest], played.comment) == (others, comment)


def test_each_bare_fen_starts_a_problem():
    records = read_games("W:W18:B9\n1. 18-15 *\n\nSecond\nFEN: B:W22:B10.\n1. 10-14")
    assert [(each.start.fen(), moves(each), each.errors) for each in records] == [
        ("W:W18:B9", "18-15", []),
        ("B:W22:B10", "10-14", []),
    ]
