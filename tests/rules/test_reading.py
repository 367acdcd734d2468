"""The one reader, and the phrases with which it refuses a text."""

from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers_rules import CheckersError, Game, Position, Side
from checkers_rules.phrases import phrase
from checkers_rules.reading import read, read_paste
from checkers_rules.text import MOST_BYTES
from samples import staggered

DRAWN = staggered("B:W22:B10")
FORK = "B:W6,7,14,15:B2"


@pytest.mark.parametrize(
    ("text", "fen", "moves"),
    [
        ("W:W22:B10", "W:W22:B10", ""),
        ("White to move and win\n\n?:W22:B10.", "W:W22:B10", ""),
        ("```checkers\nfen: W:W22:B10\ncaption: Look\n```", "W:W22:B10", ""),
        (f"{DRAWN}\nFEN: W:W22:B10", "W:W22:B10", ""),
        (f"{DRAWN}\n\n10-14 is the move to try.", "B:W22:B10", ""),
        ("W:W22:B10.\n22-18 10-14 *", "W:W22:B10", "22-18 10-14"),
        ("{B:W22:B10}\n1. 9-14", Position.start().fen(), "9-14"),
        ("{A club game.} 1. 9\u221214 22\u201118 *", Position.start().fen(), "9-14 22-18"),
    ],
)
@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16"])
def test_a_text_is_read_alike_however_it_is_saved(text, fen, moves, encoding):
    [game] = read_paste(text.replace("\n", "\r\n").encode(encoding) if encoding else text)
    assert (game.start.fen(), " ".join(map(str, game.mainline()))) == (fen, moves)


def test_an_unknown_turn_is_none():
    turns = [read(text, "position").diagram.turn for text in (DRAWN, "?:W22:B10", "B:W22:B10")]
    assert turns == [None, None, Side.BLACK]


def in_game(line, code, **values):
    return phrase("error.line", line=line, cause=phrase(code, **values))


@pytest.mark.parametrize(
    ("text", "say"),
    [
        ("B:W18", phrase("error.fen", text="B:W18")),
        ("B:W40:B1", phrase("error.other-game-fits", game=phrase("variant.international"))),
        ("B:W60:B1", phrase("error.square", square="60", last=32)),
        ("B:W18:B18", phrase("error.square-twice", square="18")),
        ("B:W18:B31", phrase("error.uncrowned", square="31")),
        (staggered("B:W18:BK31").replace("B", "b"), phrase("error.uncrowned", square="31")),
        ("B:W18:B1-13", phrase("error.too-many", side=Side.BLACK, count=13, most=12)),
        (DRAWN.replace("w", "w ."), phrase("error.diagram", line=6)),
        ("B:W18:B1\nturn: white", phrase("error.diagram", line=1)),
        ("B:W18:B14\n\n1. 14-17", in_game(3, "error.illegal", move="14-17", choices=["14x23"])),
        ("B:W18:B14\n1. 14x23 1-5", in_game(2, "error.game-over")),
        (
            f"{FORK}\n1. 2x18",
            in_game(2, "error.ambiguous", move="2x18", routes=["2x9x18", "2x11x18"]),
        ),
        ('\n[FEN "B:W18:B31"]', in_game(2, "error.uncrowned", square="31")),
        ("1. 11-15\n{open", phrase("error.pdn", line=2)),
        ('[GameType "40"]\n1. 32-28', phrase("error.other-game")),
        (b"PK\3\4\0\0\1", phrase("error.binary")),
        ("hello", phrase("error.nothing")),
        ("", phrase("error.nothing")),
    ],
)
def test_a_refused_paste_says_why(text, say):
    with pytest.raises(CheckersError) as refusal:
        read_paste(text)
    assert refusal.value.say == say


@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (lambda: read_paste(bytes(MOST_BYTES + 1)), "error.too-large"),
        (lambda: Game().play("castles"), "error.not-a-move"),
        (lambda: Game().play("11x15"), "error.illegal"),
        (lambda: Position.from_fen(FORK).play("2x18"), "error.ambiguous"),
        (lambda: Game().claim_draw(), "error.no-draw"),
        (lambda: Game(Position.from_fen("W:W:B1")).agree_draw(), "error.game-over"),
    ],
)
def test_the_rules_refuse_with_a_phrase(attempt, code):
    with pytest.raises(CheckersError) as refusal:
        attempt()
    assert refusal.value.say["code"] == code


SCRAPS = [DRAWN, *DRAWN.split("\n"), "?:W22:B10", "1. 22-18", "(", "{", "[FEN", "Black: 40", "```"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=8), max_size=8).map("\n".join))
def test_any_paste_gives_a_game_or_a_phrase(text):
    try:
        answer = read_paste(text)[0].start
    except CheckersError as error:
        answer = error.say
    assert answer


@pytest.mark.parametrize(
    "shown",
    [
        "```checkers\nW:W22:B10\n```",
        "```checkers\nW:W22:B10",
        "    ```checkers\n    W:W22:B10\n    ```",
        "- ```checkers\n  W:W22:B10\n  ```",
        "W:W22:B10",
    ],
)
def test_a_fence_in_a_comment_is_passed_over_as_on_a_page(shown):
    for text in shown, f"<!--\n```pdn\n1. 11-15\n```\n-->\n\n{dedent(shown)}":
        assert [game.root.position.fen() for game in read(text).games] == ["W:W22:B10"]
