"""A set of opening lines: its cards, and the moves that the build will not let it teach."""

import pytest

from checkers_rules import VARIANTS, Position
from checkers_rules.teaching.repertoire import card_key
from pages import proved_page
from sites import build_site, fence

SLIP = "1. 11-15 23-19 2. 8-11\n22-17 3. 4-8\n(3. 12-16{} 19x12)"
ENDING = '[FEN "B:WK23:BK14"]\n1. 14-18{}'


def page_of(lines, side="black"):
    return proved_page(fence(f"side: {side}\n{lines}", "checkers-openings"))


def cards(lines, side="black"):
    page = page_of(lines, side)
    assert not page.faults
    [(_, block)] = page.blocks
    return {card_key(position) for position in block.lines.cards}


def test_a_card_is_a_position_whatever_the_order_or_the_comments():
    one = "1. 11-15 23-19 2. 9-14 22-17 3. 8-11 *\n"
    other = "1. 9-14 {Another way.} 23-19 2. 11-15 22-17 3. 8-11 *\n"
    assert len(cards(one + other)) == 4
    assert cards(other + one) == cards(one) | cards(other)
    assert card_key(Position.start()) == "7d404a5fa5bb"  # Readers' attempts are kept under it.


def test_what_follows_the_readers_bad_move_is_no_card_but_the_opponents_is_met():
    lines = "1. 11-15 24-20 2. 8-11 (2. 15-19? 23x16 3. 12x19)"
    assert len(cards(lines)) == 2
    assert len(cards(lines, "white")) == 2


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_has_cards_of_its_own(variant):
    start = Position.start(variant)
    lines = f"variant: {variant}\n1. {start.legal_moves()[0]}"
    assert cards(lines, start.turn.value) == {card_key(start)}
    others = {card_key(Position.start(other)) for other in VARIANTS if other != variant}
    assert card_key(start) not in others


@pytest.mark.parametrize(
    ("lines", "line", "loss", "excuses"),
    [
        (SLIP, 4, "12-16 is proved to lose a piece, as in 19x12", "? ?? ?! ! !?"),
        (ENDING, 3, "14-18 is proved to lose the game, as in 23x14", "? ?? ?!"),
    ],
)
def test_a_move_that_is_proved_to_lose_needs_a_mark(lines, line, loss, excuses):
    safe = "" if lines is SLIP else " (1. 14-9)"
    for mark in "", "?", "??", "?!", "!", "!?":
        found = [(f.line, f.cause.split(";")[0]) for f in page_of(lines.format(mark) + safe).faults]
        assert found == ([] if mark in excuses.split() else [(line, loss)]), mark
    assert not page_of(lines.format("") + " 23x14" * bool(safe), "white").faults


def test_a_gambit_of_the_deck_is_no_fault():
    assert cards("1. 10-14 22-18 2. 12-16 24-20 3. 16-19 23x16 4. 14x23 26x19")


def test_a_files_losing_move_is_reported_on_its_own_line(tmp_path):
    pages = {
        "index.md": fence("side: black\nfile: lines.pdn", "checkers-openings"),
        "lines.pdn": f'[Event "One"]\r\n1. 9-13 *\r\n\r\n[Event "Two"]\r\n{SLIP.format("")} *',
    }
    [warning] = build_site(tmp_path, pages).warnings
    assert "lines.pdn:7: 12-16 is proved to lose a piece" in warning
