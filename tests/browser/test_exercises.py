import re

from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from checkers_rules.endgames import best_moves
from checkers_rules.squares import square_at
from samples import quiz
from sites import fence

SHOT = "W:W19,23,28,32:B5,9,11,20"
EXERCISE = fence(f"{SHOT}\ngoal: win material\nexplain: A *stroke*.", "exercise")


def test_a_short_exercise_works_without_python(host, visit):
    server = host(EXERCISE)
    server.intercept = lambda handler: "pyodide" in handler.path and not handler.send_error(404)
    page = visit(server.url, **PHONE)
    board = Board(page)
    board.click(19, 15)
    board.says("Black wins a piece")
    board.shows(Position.from_fen(SHOT).play("19-15").play("11x27").play("32x23"))
    board.tool("Try again").click()
    board.shows(SHOT)
    for words in ("the piece on 28", "Play 28-24", "The line goes 28-24, 20x27"):
        board.tool("Hint").click()
        board.says(words)
    board.says("Now you try")
    for path, reply in [
        ((28, 24), "20x27"),
        ((19, 15), "11x18"),
        ((23, 14), "9x18"),
        ((32, 23, 14), "5-9"),
    ]:
        board.click(*path)
        board.says(f"Good. Black plays {reply}")
    board.click(14, 5)
    board.says("Solved! A stroke.")
    assert axe_faults(page) == []


def test_a_hint_that_is_asked_for_early_follows_the_reply(show):
    board = Board(show(EXERCISE))
    board.click(28)
    board.element.evaluate("""(board) => {
        board.querySelector("[data-square='24']").click();
        board.querySelector("[data-do=hint]").click();
    }""")
    board.says("the piece on 19")
    board.shows(Position.from_fen(SHOT).play("28-24").play("20x27"))


def test_a_long_ending_goes_on_through_python(show):
    board = Board(show(fence("W:WK18:BK29,K30\ngoal: hold the draw for 9 moves", "exercise")))
    for _ in range(9):
        expect(board.element.locator(".ck-turn")).to_have_text("White to move")
        board.click(*best_moves(Position.from_fen(board.fen))[-1].path)  # not the build's line
    board.says("Solved!")


def test_questions_with_boards(show):
    shown = {"q": "A?", "board": "B:W18:B14", "choices": ["Yes", "No"], "answer": 0}
    page = show(quiz(shown, {"q": "Where?", "board": "B:W30:B10", "squares": [15, 14]}))
    Board(page).shows("B:W18:B14")
    question = page.locator("fieldset").last
    for squares, result in [((14, 7), "wrong"), ((7, 15), "right")]:
        Board(page, 1).click(*squares)
        question.get_by_role("button", name="Check").click()
        expect(question).to_have_attribute("data-result", result)
    assert axe_faults(page) == []
    page.reload()
    expect(question).to_have_attribute("data-result", "right")


def test_one_square_is_chosen_at_a_time_and_a_first_miss_spoils_nothing(show):
    page = show(quiz({"q": "Where?", "board": "B:W30:B10", "squares": [15], "explain": "To 15."}))
    status = page.locator("fieldset > [role=status]")
    for square, words in (14, "Not quite. Try again."), (15, "Right. To 15."):
        Board(page).click(square)
        page.get_by_role("button", name="Check").click()
        expect(status).to_have_text(words)
    page.reload()
    expect(page.get_by_text("Right.")).to_be_visible()


def test_an_exchange_is_played_out_and_a_tick_outlives_other_tries(show):
    fen = "W:WK10,K15,K19:BK5,K28"
    page = show(fence(f"{fen}\ngoal: play 19-24", "exercise"))
    board = Board(page)
    board.click(19, 24)
    board.says("Solved!")
    board.shows(Position.from_fen(fen).play("19-24").play("28x19").play("15x24"))
    board.tool("Try again").click()
    board.click(19, 16)
    board.says("Not quite")
    page.reload()
    expect(page.locator(".ck-task.ck-done")).to_be_visible()


def test_puzzles(guide, visit):
    page = visit(guide.url + "puzzles/", **PHONE)
    board = Board(page)
    page.get_by_label("Theme").select_option("two for one")
    for _ in range(2):
        expect(board.status).not_to_contain_text("Solved")
        before = board.fen
        board.tool("Hint").click()
        board.says("Look at")
        board.tool("Hint").click()
        board.says("Play ")
        board.square(1).press_sequentially(board.status.inner_text().split()[1][:-1] + "\n")
        expect(board.status).to_contain_text(re.compile("Good|Solved"))
        assert board.fen != before
    expect(page.locator(".ck-tally")).to_contain_text("solved 1 of 400")
    assert axe_faults(page) == []
    solved = page.locator(".ck-title").inner_text()
    board.tool("Next").click()
    expect(page.locator(".ck-title")).not_to_have_text(solved)
    title = page.locator(".ck-title").inner_text()
    page.reload()
    expect(page.locator(".ck-title")).to_have_text(title)
    expect(page.get_by_label("Theme")).to_have_value("two for one")


def test_the_drill(guide, visit):
    page = visit(guide.url + "drill/", **PHONE)
    board = Board(page)
    board.tool("Start").click()
    expect(board.square(1).get_by_text("1")).to_be_hidden()
    for _ in range(6):
        board.click(*re.findall(r"\d+", page.locator(".ck-task").inner_text())[2:])
    assert axe_faults(page) == []
    for _ in range(3):
        row, column = map(int, re.findall(r"\d", page.locator(".ck-spoken").text_content()))
        assert board.marked("lit") == [square_at(row - 1, column - 1)]
        page.keyboard.type(f"{board.marked('lit')[0]}\n")
    for _ in range(3):
        page.keyboard.type("1-1\n")
        assert len(board.marked("lit")) == 2
        board.tool("Go on").click()
    expect(page.locator(".ck-task")).to_have_text("You scored 9 of 12.")
