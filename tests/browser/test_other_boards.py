"""The boards of the six other games."""

from playwright.sync_api import expect

from boards import Board
from sites import fence


def diagram(variant, fen):
    return fence(f"variant: {variant}\n{fen}")


def test_smoke(show):
    page = show(diagram("russian", "W:W22,29:B18,11,4,1") + diagram("international", "W:W32:B1") + fence("B:W22:B9"))
    board = Board(page)
    board.click("c3", "e5")
    board.says("on to g7")
    board.click("g7")
    board.says("captures on d4 and f6")
    board.shows("B:Wg7,a1:Bb8,h8")
    Board(page, 1).click(32, 28)
    Board(page, 1).shows("B:W28:B1")
    Board(page, 2).click(9, 13)
    Board(page, 2).shows("W:W22:B13")
    page.evaluate("document.querySelectorAll('checkers-board')[2].become('italian')")
    expect(Board(page, 2).element).to_have_attribute("data-variant", "italian")
