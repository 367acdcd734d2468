"""Positions of the other games, as the fences of a page give them."""

import pytest

from checkers_rules import VARIANTS, Position, Side
from checkers_rules.diagram import write_diagram
from mkdocs_checkers.page.read import read_page

LARGE = write_diagram(Position.start("international"))


def page_of(text, game="american"):
    return read_page(text.split("\n"), variant=VARIANTS[game])


def board_of(text, game="american"):
    page = page_of(text, game)
    assert not page.faults
    return page.blocks[-1][1].boards[0]


@pytest.mark.parametrize("language", ["checkers", "checkers-play", "checkers-analysis", "exercise"])
def test_each_fence_of_a_position_takes_its_game_or_asks_for_it(language):
    body = "W:W28,35:B1,14,23,30\narrows: 35-24\nmarks: 50\n"
    body += "goal: win material\n" * (language == "exercise")
    board = board_of(f"```{language}\nvariant: international\n{body}```")
    assert (board.variant.name, board.arrows, board.marks) == ("international", ((35, 24),), (50,))
    [fault] = page_of(f"```{language}\n{body}```").faults
    assert (fault.line, '"variant: international"' in fault.cause) == (1, True)
    [fault] = page_of(f"```{language}\n{body}variant: czech\n```").faults
    assert "'czech' is not a game that we play" in fault.cause


@pytest.mark.parametrize("game", VARIANTS)
def test_an_empty_tool_starts_from_its_games_opening(game):
    assert board_of("```checkers-analysis\n```", game).start == Position.start(game)


def test_a_plain_fence_comes_alive_only_where_its_game_is_named():
    text = f"```text\n{LARGE}\n```"
    assert board_of(text, "international").start == Position.start("international")
    for game in "american", "russian", "italian":
        page = page_of(text, game)
        assert not (page.blocks or page.faults)


def test_options_and_claims_name_squares_in_letters():
    body = "W:Wc3:Bd4,h8\narrows: c3:e5, a1 - b2\nmarks: D4\nLegal moves: c3:e5"
    board = board_of(f"```checkers\n{body}\n```", "russian")
    assert (board.arrows, board.marks) == (((22, 15), (29, 25)), (18,))
    assert [claim.value for claim in board.claims] == [["c3:e5"]]


@pytest.mark.parametrize(
    ("above", "below", "turn"),
    [
        ("", "", None),
        ("", "Now try `d6-c5`.", Side.BLACK),
        ("", "The best move is `c3-b4`.", Side.WHITE),
        ("Black moves first.", "", Side.BLACK),
        ("White moves first.", "", Side.WHITE),
        ("White moves first. Black replies.", "", None),
        ("White moves first.", "Black to move.", Side.BLACK),
    ],
)
def test_the_turn_comes_from_words_and_moves_in_the_games_own_terms(above, below, turn):
    text = f"{above}\n\n```checkers\nWhite: c3, g1\nBlack: d6, h8\n```\n\n{below}"
    assert board_of(text, "russian").turn is turn
