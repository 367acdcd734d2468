"""Games as books print them: in columns, without dashes or numbers, and with lettered notes."""

import pytest

from checkers_rules import Position, Side
from checkers_rules.exercise.solution import read_solution
from checkers_rules.pdn import read_games, write_game
from checkers_rules.reading import read

CORNER = "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25 4. 4-8 25-22"
TRUNK = "11-15 23-19 8-11(A) 22-17 4-8\n\n"


def as_pdn(text):
    found = read(text)
    assert not found.flaws
    [game] = found.games
    return " ".join(write_game(game).partition("\n\n")[2].split()).removesuffix(" *")


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("11-15  22 18  15-22  25 18  8-11  29 25  4-8  25 22", ""),
        ("11 15, 22 18, 15 22,\n25 18, 8 11, 29 25,\n4 8, 25 22.", ""),
        ("11-15   8-11\n22-18  29-25\n15-22   4- 8\n25-18  25-22", ""),
        ("11-15\t25 18\t4-8\n22 18\t8-11\t25 22\n15-22\t29 25", ""),
        ("11-15  25-18\n22-18   8-11    4-8\n15-22  29-25  25-22", ""),
        ("11-15  15-22\n22-18  25-18\n\n 8-11   4-8  12-16\n29-25  25-22", " 5. 12-16"),
        ("11-15  15-22\n22-18  25-18\n------\n 8-11   4-8\n29-25  25-22", ""),
        ("11-15  25-18  4-8\n\n22-18  8-11  25-22\n\n15-22  29-25", ""),
        ("11-15 22-18     8-11 29-25\n15-22 25-18     4-8 25-22", ""),
        ("1. 11-15 22-18   3. 8-11 29-25\n2. 15x22 25x18   4. 4-8 25-22", ""),
        ("1. 11-15  3. 8-11\n   22-18    29-25\n2. 15x22  4. 4-8\n   25x18    25-22", ""),
        ("11-15  25-18  4-8\n22-18  8-11  25-22\n15-22  29-25\nDrawn.", " {Drawn.}"),
        ("11-15  8-11  Drawn\n22-18  29-25\n15-22  4-8\n25-18  25-22", " {Drawn}"),
        ("11-15  8-11  12-16\n22-18  29-25  1-0\n15-22  4-8\n25-18  25-22", " 5. 12-16"),
    ],
)
def test_one_game_in_many_layouts(text, more):
    assert as_pdn(text) == CORNER + more


def test_columns_start_from_the_position_above_them_and_serve_as_a_solution():
    columns = "22 18   18 14\n 9-13   10-17"
    assert as_pdn(f"W:W22,23:B9,10\n{columns}") == "1. 22-18 9-13 2. 18-14 10x17"
    solution = read_solution(Position.from_fen("W:W22,23:B9,10"), Side.WHITE, columns)
    assert list(map(str, solution.rest([]))) == ["22-18", "9-13", "18-14", "10x17"]


@pytest.mark.parametrize(
    ("pointer", "heading"),
    [
        ("(A)", "(A) "),
        (" A", "A "),
        ("a", "a. "),
        ("---A,", "A\u2014"),
        ("[b]", "Notes:\n[B] "),
        (" (see note A)", "Note A: "),
        (" Var. 1", "Var. 1\n\n"),
        (" (V2)", "Variation 2. "),
        ("(1)", "(1) "),
        ("\u00b9", "1) "),
    ],
)
def test_a_note_joins_at_its_letter(pointer, heading):
    text = f"11-15 23-19 8-11{pointer} 22-17\n\n{heading}9-14 is the other line."
    assert as_pdn(text) == "1. 11-15 23-19 2. 8-11 (2. 9-14 {is the other line.}) 22-17"


@pytest.mark.parametrize(
    ("note", "tree"),
    [
        ("As A. Jordan played in 1897.", "{As A. Jordan played in 1897.} 22-17"),
        ("See pages 12-14.", "{See pages 12-14.} 22-17"),
        ("Weak. Better is 9-14.", "{Weak.} ({Better is} 2. 9-14) 22-17"),
        ("If 22-18, then 15-22.", "22-17 ({If} 2... 22-18 {then} 3. 15x22)"),
        ("8-11 22 18 is lively.", "22-17 (2... 22-18 {is lively.})"),
        ("9-13, 9-14 or 7-11", "(2. 9-13) (2. 9-14) ({or} 2. 7-11) 22-17"),
        ("9-14 22-17. Then 7-11", "(2. 9-14 22-17 {Then} 3. 7-11) 22-17"),
        ("9-14 22-17; or 7-11, B. wins", "(2. 9-14 22-17) ({or} 2. 7-11 {B. wins}) 22-17"),
        ("9-14   5-9\n22-17  26-23", "(2. 9-14 22-17 3. 5-9 26-23) 22-17"),
        ("9-14 22-17(B)\n(B) 27-23", "(2. 9-14 22-17 (2... 27-23)) 22-17"),
        ("9-14 22-17(A)\n(A) 27-23", "(2. 9-14 22-17 (2... 27-23)) 22-17"),
        ("9-14 is sound (B).\n(B) 9-13", "(2. 9-14 {is sound (B).}) (2. 9-13) 22-17"),
    ],
)
def test_a_note_has_its_moves_as_variations_and_its_words_as_comments(note, tree):
    assert as_pdn(f"{TRUNK}(A) {note}") == f"1. 11-15 23-19 2. 8-11 {tree} 3. 4-8"


def test_a_letter_in_a_column_goes_with_the_nearer_move():
    tree = "1. 11-15 23-19 (1... 22-18) 2. 8-11 (2. 9-14) 22-17"
    assert as_pdn("11-15     A 8-11\n23-19 B    22-17\n\nA 9-14. B 22-18.") == tree
    assert as_pdn("  11-15   A 8-11\nB 23-19     22-17\n\nA 9-14\nB 22-18") == tree


def test_a_note_may_follow_on_the_same_line():
    assert as_pdn("11-15(A) 23-19 (A) 9-14 is sound") == "1. 11-15 (1. 9-14 {is sound}) 23-19"


def test_a_note_on_the_last_move_does_not_lengthen_the_game():
    assert as_pdn("11-15 23-19(A)\nA. 8-11 follows.") == (
        "1. 11-15 23-19 (1... 23-19 2. 8-11 {follows.})"
    )


def test_the_game_or_the_next_one_may_follow_a_note():
    text = "1. 11-15(A) 23-19\n\n(A) Best.\n\n2. 8-11(B) 1-0\n(B) 9-14\n\n1. 9-13(A)\n(A) Rare."
    first, second = read_games(f'{text}\n[Event "C"]\n1. 9-14')[:2]
    assert (len(first.mainline()), first.result, first.errors) == (3, "1-0", [])
    assert (second.root.children[0].comment, second.errors) == ("Rare.", [])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"{TRUNK}(A) Good.\n(B) Bad.", 4, "no move points to note B"),
        ("11-15 23-19\nVar. 1\n9-14", 2, "no move points to note 1"),
        ("11-15(A)\n23-19(B)\n(A) Good.", 2, "there is no note B"),
        (f"{TRUNK}(A) 9-15 is the other.", 3, "9-15 is illegal"),
        (f"{TRUNK}(A) Try 9-14\n22-17 5-19.", 4, "5-19 is illegal"),
        (f"{TRUNK}(A) 9-14 22-17. 7-11 is good.", 3, "both after 22-17 and after 23-19"),
        ("9-13  24-20  10-14\n23-19\n5-9", 1, "down the columns (9-13 23"),
        ("11-15   8-11\n22-18  29-25\n15-22   4-9\n25-18  25-22", 3, "4-9 is illegal"),
        (f"{TRUNK}(A) 2. (9-14)", 3, "a variation must follow"),
        ("11-15  23 20", 1, "23-20 is illegal"),
        ("1. 11-15\n{open 23-19\n2. 8-11 {second} 22-18 *", 2, "not closed before the next {"),
        ("1. 11-15 (9-13 {open 22-18) 23-19 {b} *", 1, "not closed before the next {"),
        ('[White "A"]\n1. c3-d4 d6-c5 1-0', 2, "the first mover is tagged White"),
    ],
)
def test_what_is_in_doubt_or_astray_is_reported(text, line, cause):
    [flaw] = read(text).flaws
    assert (flaw.line, cause in flaw.cause) == (line, True), flaw


def test_the_letters_of_a_game_with_no_notes_stay_as_comments():
    [game] = read_games("11-15\n23-19(A)")
    assert (game.root.onward()[-1].comment, game.errors, game.advice[0].line) == ("A", [], 2)


@pytest.mark.parametrize("tag", ['[GameType "21"]', '[Variant "English"]'])
def test_a_game_in_letters_may_say_that_it_is_american(tag):
    assert as_pdn(f'[White "A"]{tag} 1. c3-d4') == "1. 11-15"


def test_percent_notes_survive_reading_and_writing():
    written = write_game(read_games('% Club\n[Event "A"]\n1. 11-15 % best {so far}\n23-19 *')[0])
    [game] = read_games(written)
    assert [node.comment for node in game.root.onward()] == ["Club", "best {so far}", ""]


@pytest.mark.parametrize(
    "text",
    [
        "11-15 23-19 8-11 A 22-17\n\nA. A quiet move.",
        "11-15 23-19 8-11 Var. 1 22-17\nVar. 1\n9-14 22-17",
        "11-15   8-11\n22 18   29 25\n15-22   Drawn\n25 18",
    ],
)
def test_a_plain_fence_is_read_as_any_other(text):
    [game] = read(text, "nothing").games
    assert (write_game(game), game.errors) == (write_game(read(text).games[0]), [])
