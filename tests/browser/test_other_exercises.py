"""An exercise speaks its own game's notation."""

from boards import Board
from sites import fence


def test_hints_and_verdicts_are_in_letters_from_the_build_and_from_python(show):
    shot = "W:Wa5,f4,f2,a1,g1:Bf8,e7,d6,d4,h4\ngoal: win material"
    ending = "W:WKa1:BKh2\ngoal: hold the draw for 2 moves\nsolution: none"
    page = show("".join(fence(f"variant: russian\n{each}", "exercise") for each in (shot, ending)))
    board = Board(page)
    board.click("f4", "e5")
    board.says("After f4-e5, Black wins")
    board.tool("Try again").click()
    for words in ("the piece on f2", "Play f2-g3"):
        board.tool("Hint").click()
        board.says(words)
    board.click("f2", "g3")
    board.says("Good. Black plays h4:f2")
    board = Board(page, 1)
    board.click("a1", "h8")
    board.says("Good. Black plays h2-")
    board.click("h8", "a1")
    board.says("A search proves that you have held the draw.")
