from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults, overflows
from checkers_rules import Position
from sites import fence

LINES = """side: black
{Take the centre.} 1. 11-15 {The strongest start.} 23-19
(1... 22-18 {The Single Corner.} 2. 15x22 25x18 3. 8-11 (3. 12-16 {Also sound.}))
(1... 24-20 2. 8-11 (2. 15-19? {A hasty exchange.} 23x16 3. 12x19))
2. 8-11 {Fill the *gap*.} 22-17 3. 4-8 {The Old Fourteenth.} 17-13"""


def after(moves, variant="american"):
    position = Position.start(variant)
    for move in moves.split():
        position = position.play(move)
    return position


def test_lines_are_learnt_and_practised_without_python(host, visit):
    server = host(fence(LINES, "checkers-openings"))
    page = visit(server.url, **PHONE)
    board, trainer = Board(page), page.locator("checkers-openings")
    expect(trainer).to_contain_text("0 learnt 0 due 6 new")
    assert (axe_faults(page), overflows(page)) == ([], [])
    board.tool("Learn").click()
    board.says("Take the centre. Play 11-15. The strongest start.")
    board.click(11, 18)
    expect(board.status.locator("[data-reason]")).to_be_visible()
    board.click(11, 15)
    board.says("White plays 23-19. Play 8-11. Fill the gap.")
    board.click(8, 11)
    board.says("Play 4-8")
    board.click(4, 8)
    expect(trainer).to_have_attribute("data-result", "right")
    board.shows(after("11-15 23-19 8-11 22-17 4-8 17-13"))
    board.tool("Next line").click()
    board.shows(after("11-15 22-18"))
    board.says("The Single Corner.")

    page.reload()
    expect(trainer).to_contain_text("0 learnt 3 due 3 new")
    expect(trainer.locator(".ck-map small")).to_have_text(["Due", "New", "New", "New"])
    board.tool("Practise").click()
    board.click(11, 15)
    board.says("Right. White plays 23-19. What is your move?")
    expect(trainer.locator(".ck-score-sheet")).not_to_contain_text("8-11", use_inner_text=True)
    board.click(9, 14)
    board.says("9-14 is not your line. Play 8-11.")
    expect(trainer).to_have_attribute("data-result", "wrong")
    board.shows(after("11-15 23-19"))
    board.says("9-14 is not your line. Play 8-11.")
    assert axe_faults(page) == []
    board.click(8, 11)
    board.says("22-17")
    board.click(4, 8)
    board.says("What you missed will come again.")
    board.tool("Next line").click()
    board.click(15, 22)
    board.says("25x18")
    board.click(12, 16)
    board.says("The line is complete. Also sound.")
    board.tool("Next line").click()
    board.click(15, 19)
    board.says("15-19? is a move to avoid. A hasty exchange.")
    board.shows(after("11-15 24-20 15-19 23x16 12x19"))
    board.click(8, 11)  # A touch cuts the refutation short.
    for position in "11-15 23-19", "11-15 24-20":
        board.tool("Next line").click()
        board.shows(after(position))
        board.click(8, 11)
        if "23-19" in position:
            board.says("22-17")
            board.click(4, 8)
    board.says("That was the last one for today.")
    expect(trainer).to_contain_text("6 learnt 0 due 0 new")
    assert not [path for path in server.requests if "pyodide" in path or "rules.zip" in path]


def test_an_address_narrows_another_games_set_which_the_keyboard_plays(host, visit):
    lines = "variant: russian\nside: black\n1. c3-d4 (1. g3-h4 b6-a5) d6-c5 2. b2-c3 f6-g5"
    server = host(fence(lines, "checkers-openings"))
    page = visit(f"{server.url}?line=c3-d4,d6-c5")
    board, trainer = Board(page), page.locator("checkers-openings")
    expect(trainer).to_contain_text("Only the lines after c3-d4, d6-c5.")
    expect(trainer.locator(".ck-map li")).to_have_count(1)
    expect(trainer).to_contain_text("0 learnt 0 due 1 new")  # d6-c5 is played for the reader.
    board.tool("Practise").press("Enter")
    board.says("White plays b2-c3.")
    board.tool("Hint").click()
    board.says("Look at the piece on f6.")
    board.square("f6").focus()
    page.keyboard.type("f6-g5\n")
    board.says("The line is complete.")
    page.keyboard.press("Enter")
    board.says("What is your move?")
    page.get_by_role("button", name="Show all").click()
    trainer.get_by_role("button", name="g3-h4").click()
    board.says("Play b6-a5.")
    assert "line=" not in page.url
    page.emulate_media(media="print")
    expect(trainer).to_contain_text("2. b2-c3 f6-g5", use_inner_text=True)


def test_a_fetched_set_outlasts_a_failure_a_transposition_and_a_repetition(host, visit):
    lines = f"""1. 11-15 23-19 2. 9-14 22-17 {{{"A long note. " * 400}}} *
1. 9-14 23-19 2. 11-15 *
[FEN "W:WK32:BK1"] 1. 32-28 1-5 2. 28-32 5-1 3. 32-28 *"""
    block = fence("side: white\nfile: lines.pdn", "checkers-openings")
    server = host({"index.md": block, "lines.pdn": lines})
    server.intercept = lambda handler: "/data/" in handler.path and not handler.send_error(503)
    page = visit(server.url)
    board, trainer = Board(page), page.locator("checkers-openings")
    board.says("The lines could not be loaded.")
    server.intercept = lambda handler: False
    board.tool("Practise").click()  # It is obeyed once the lines come.
    board.tool("Retry").click()
    for first, second in ("11-15", "9-14"), ("9-14", "11-15"):
        board.shows(after(first))
        board.click(23, 19)
        board.says(f"Black plays {second}")
        board.click(22, 17)
        board.tool("Next line").click()
    board.click(32, 28)
    board.says("Black plays 1-5")
    board.click(28, 32)
    board.says("That was the last one for today.")
    expect(trainer).to_contain_text("5 learnt 0 due 0 new")
