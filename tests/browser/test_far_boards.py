"""A solution far from its diagram."""

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from samples import KEY
from sites import fence

FILLING = "Words.\n\n" * 30
PAGE = (
    f"## Key\n\n{KEY}`11-15`\n\n## No. 1\n\n{fence('B:W15,16,21,30:B2,4,5,7')}"
    f"## No. 2\n\n{fence('?:W22:B10')}{FILLING}"
    "## Solutions\n\nNo. 1: `7-11`, `15-8`, `4-20`.\n\n#2: `22-18`"
)


@pytest.mark.parametrize("screen", [{}, PHONE])
def test_a_far_board_comes_beside_its_solution(show, screen):
    page = show(PAGE, **screen)
    key, first, second = (Board(page, index) for index in range(3))
    page.get_by_role("button", name="11-15").click()
    assert key.marked("lit") == [11, 15]
    expect(key.element.locator("svg .ck-preview")).to_have_count(1)

    for board, text, fen in [
        (first, "7-11", "W:W15,16,21,30:B2,4,5,11"),
        (first, "4-20", "W:W21,30:B2,5,20"),
        (second, "22-18", "B:W18:B10"),
    ]:
        (move := page.get_by_role("button", name=text)).click()
        board.shows(fen)
        expect(board.element).to_be_in_viewport(ratio=1)
        expect(move).to_be_in_viewport()
    expect(first.element).not_to_be_in_viewport()
    assert axe_faults(page) == []

    page.get_by_role("button", name="Close").click()
    expect(move).to_be_focused()
    expect(second.element).not_to_be_in_viewport()
    move.press("Enter")
    expect(page.locator(".ck-beside")).to_have_count(1)
    page.locator("#no-2").scroll_into_view_if_needed()
    expect(page.locator(".ck-beside")).to_have_count(0)
