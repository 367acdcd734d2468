"""A site with every block, and a reader's way through each, in any language.

To add a flow, put its page in `PAGES`, with no Latin letter in what its author writes, and write a
function under `@flow`. Name buttons by their `data-do` and sentences by their code.
"""

import json
import re

from playwright.sync_api import expect

from boards import START, Board
from handed import link_to, result
from mkdocs_checkers.locales.reading import PLACEHOLDER
from reviews import store
from samples import KEY, quiz
from sites import fence

SHOT = "B:W15,16,21,30:B2,4,5,7"
FOURTH = "B:W30,K31,K32:BK20,21,K22,K23"
GAME = """[Black "Иван"][White "Пётр"][Event "Кубок"][Date "1901.02.03"]
1. 11-15 22-18! $14 {Ход. [#]} 2. 15x22 25x18 (26x17 $36) 3. 12-16 29-25 1/2-1/2
"""
GAMES = f"{GAME}\n1. 11-15 23-19 2. 8-11 22-17 *\n"
LINES = "1. 11-15 {Ход.} 24-20 (22-18 2. 15x22) 2. 8-11 (15-19? {Зевок.})"
PAGES = {
    "index.md": "# Успехи\n\n" + fence("", "checkers-progress"),
    "boards.md": f"# Доска\n\n{fence(START)}Ход `11-15`.\n\n{KEY}Путь `29-25-22-18`.\n\n"
    + fence("B:W14:B1,10\ncaption: Удар"),
    "quiz.md": "# Вопросы\n\n"
    + quiz(
        {"q": "Кто?", "choices": ["Да", "Нет"], "answer": 1, "explain": "Так."},
        {"q": "Какие?", "choices": ["1", "2", "5"], "answer": [0, 1], "explain": "Так."},
        {"q": "Сколько?", "answer": ["12", "24"], "explain": "Так."},
        {"q": "Как?", "board": "B:W14,15,22:B10", "answer": "10x26", "explain": "Так."},
        {"q": "Куда?", "board": "B:W30:B10", "squares": [14, 15], "explain": "Так."},
    ),
    "exercises.md": "# Задачи\n\n"
    + "".join(
        fence(f"{position}\n{task}", "exercise")
        for position, task in (
            (SHOT, "goal: win a piece\nhint: Ищи.\nexplain: Так."),
            ("B:W14,15,22:B10", "goal: play 10x17x26"),
            ("B:W14,22:B10", "goal: capture all"),
            ("B:W5:B27", "goal: crown"),
            ("B:W14:B10", "goal: win"),
            ("B:WK14:BK1", "goal: draw"),
        )
    ),
    "test.md": "---\ncheckers:\n  test: true\n  minutes: 5\n---\n# Зачёт\n\n"
    + quiz({"q": "Кто?", "choices": ["Да", "Нет"], "answer": 1, "explain": "Так."})
    + fence(f"{SHOT}\ngoal: win a piece", "exercise")
    + fence("when: 0-1\n Плохо.", "checkers-advice"),
    "viewer.md": "# Партия\n\n" + fence(GAMES, "pdn"),
    "guess.md": "# Угадай\n\n" + fence(f"guess: black\n{GAME}", "pdn"),
    "openings.md": "# Дебют\n\n" + fence(f"side: black\n{LINES}", "checkers-openings"),
    "play.md": "# Игра\n\n" + fence("", "checkers-play"),
    "analysis.md": "# Анализ\n\n" + fence("", "checkers-analysis"),
    "library.md": "# Архив\n\n" + fence("file: games.pdn", "checkers-games"),
    "deck.md": "# Жребий\n\n" + fence("file: games.pdn", "checkers-deck"),
    "games.pdn": GAMES,
    "puzzles.md": "# Этюды\n\n" + fence("file: shots.csv", "checkers-puzzles"),
    "shots.csv": "fen;goal;difficulty;theme;rating\n"
    "B:W14,15,22,32:B10;play 10x17x26;easy;two for one;900\n"
    f"{SHOT};win a piece;Medium;king's raid;1000\n"
    "B:W5:B27;crown;hard;Своя;1100\n",
    "book.md": "# Книга\n\n" + fence("file: book.pdn", "checkers-puzzles"),
    "book.pdn": f'[Event "Этюд"][Composer "Анна"][FEN "{FOURTH}"]\n'
    "1. 22-18 31-27 (32-27 23x32) 2. 23-19 {Так.} 1-0\n",
    "drill.md": "# Поля\n\n" + fence("", "checkers-drill"),
    "editor.md": "# Урок\n\n" + fence("", "checkers-editor"),
    "class.md": "# Класс\n\n" + fence("", "checkers-class"),
    "review.md": "# Повтор\n\n" + fence("", "checkers-review"),
}
OPTIONS = {"links": {"must-capture": "boards.md"}, "themes": {"two for one": "boards.md"}}
OPTIONS |= {"offline": True, "offline_exclude": "/assets/"}  # to be saved in a moment
FLOWS = {}


def flow(function):
    FLOWS[function.__name__] = function
    return function


class Reader:
    """`look(page, code)` is called whenever an awaited sentence has come."""

    def __init__(self, page, url, words, look=lambda page, code: None):
        self.page, self.url, self.words, self.look = page, url, words, look
        self.board = Board(page)

    def open(self, path):
        self.page.goto(self.url + path)

    def _pattern(self, code):
        entry = self.words.entries[code]
        forms = entry.values() if isinstance(entry, dict) else [entry]
        ways = (".*".join(map(re.escape, PLACEHOLDER.split(form)[::3])) for form in forms)
        return re.compile("|".join(ways))

    def sees(self, code):
        expect(self.page.locator("article")).to_contain_text(self._pattern(code))
        self.look(self.page, code)

    def click(self, selector):
        self.page.locator(f"figure {selector} >> visible=true").first.click()

    def does(self, action):
        self.click(f"[data-do={action}]")

    def presses(self, code):
        self.page.get_by_role("button", name=self.words.entries[code], exact=True).last.click()

    def fills(self, name, text):
        self.page.locator(f"figure [name={name}]").fill(text)

    def gives(self, text):
        file = {"name": "файл", "mimeType": "", "buffer": text.encode()}
        self.page.locator("figure [type=file]").set_input_files(file)

    def downloads(self, action):
        with self.page.expect_download():
            self.does(action)

    def fills_storage(self):
        self.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")


@flow
def boards(reader):
    reader.page.route("**/rules.zip", lambda route: route.fulfill(status=404))
    reader.open("boards/")
    reader.board.click(10, 19)
    reader.sees("refusal.one-step")
    reader.click("+ p checkers-move")
    reader.sees("move.steps")
    reader.click("[data-tool=undo]")
    reader.sees("line.undone")
    reader.sees("python.missing")
    Board(reader.page, 1).click(10)
    reader.sees("key.steps")
    Board(reader.page, 2).click(1, 5)
    reader.sees("refusal.must-capture")


@flow
def questions(reader):
    reader.open("quiz/")
    one, several, number, move, squares = reader.page.locator("fieldset").all()
    for question, code in (one, "choice"), (number, "number"), (move, "move"):
        question.locator(".ck-check").click()
        reader.sees(f"quiz.give.{code}")
    for question, code in (one, "quiz.again"), (several, "quiz.more"):
        question.locator("input").first.check()
        question.locator(".ck-check").click()
        reader.sees(code)
    reader.fills_storage()
    Board(reader.page, within=squares).click(14, 15)
    reader.sees("pick.chosen")
    squares.locator(".ck-check").click()
    reader.sees("store.full.progress")


@flow
def exercises(reader):
    reader.open("exercises/")
    reader.board.click(5, 9)
    reader.sees("verdict.wrong")
    reader.does("retry")
    reader.does("hint")
    for code in "piece", "move", "line":
        reader.does("hint")
        reader.sees(f"exercise.hint-{code}")
    Board(reader.page, 1).click(10, 19)
    reader.sees("verdict.loses")
    Board(reader.page, 3).click(27, 31)
    reader.sees("exercise.solved")
    reader.open("book/")
    reader.board.click(23, 18)
    reader.sees("exercise.not-authors")


@flow
def games(reader):
    reader.open("viewer/")
    reader.click("[data-id='2']")
    reader.click("[data-step=first]")
    reader.board.click(9, 13)
    reader.sees("viewer.return")
    reader.open("guess/")
    reader.board.click(11, 15)
    expect(reader.board.square(25)).to_have_attribute("data-last", "")
    reader.sees("guess.ask")
    reader.does("reveal")
    reader.sees("guess.total")


@flow
def openings(reader):
    reader.open("openings/?line=9-13")
    reader.sees("lines.absent")
    reader.does("learn")
    reader.sees("lines.play")
    reader.board.click(11, 15)
    reader.sees("lines.avoid")
    reader.board.click(8, 11)
    reader.sees("lines.ended")
    reader.open("openings/?line=11-15_24-20")
    reader.sees("lines.only")
    reader.does("practise")
    reader.sees("lines.ask")
    reader.board.click(9, 13)
    reader.sees("lines.other")
    reader.board.click(8, 11)
    reader.sees("lines.again")


@flow
def sitting(reader):
    reader.open("test/")
    reader.sees("test.timed")
    reader.presses("test.start")
    reader.board.click(5, 9)
    reader.sees("move.steps")
    reader.presses("test.hand-in")
    reader.sees("test.unanswered")
    reader.presses("test.yes")
    reader.sees("test.yours")
    reader.presses("test.copy")
    reader.sees("test.unnamed")
    reader.open("")
    reader.sees("progress.tests")


@flow
def deck(reader):
    reader.open("deck/?open=11-15")
    reader.sees("html.deck.value")
    reader.click("li button")
    reader.does("learn")
    reader.does("done")
    reader.sees("deck.play")


@flow
def library(reader):
    reader.open("library/?game=0")
    reader.sees("games.no-such-game")
    reader.fills("search", "Никто")
    reader.sees("games.none")
    reader.fills("search", "")
    reader.sees("games.count")
    reader.click("button[data-view=explorer]")
    reader.sees("games.reach")
    reader.board.click(11, 15)
    reader.click("[data-pane=explorer] [data-game]")
    reader.sees("html.opening.old-faithful")
    reader.downloads("pdn")


@flow
def play(reader):
    reader.open("play/?fen=нет")
    reader.sees("error.fen")
    reader.does("new")
    reader.click("[value=paste]")
    reader.gives("1. 11-19")
    reader.does("begin")
    reader.sees("error.illegal")
    reader.fills("text", "1. 11-16 23-18 2. 16-20 24-19")
    reader.does("begin")
    reader.sees("move.steps")
    reader.click("[name=coach]")
    reader.does("hint")
    reader.sees("play.hint")
    reader.board.click(8, 11)
    reader.sees("play.shot")
    reader.presses("play.play-on")
    reader.does("resign")
    reader.sees("play.resign-sure")
    reader.presses("play.resign")
    reader.sees("outcome.resignation")
    reader.does("review")
    reader.sees("play.review.ready")
    reader.does("better")
    reader.sees("play.review.best")
    reader.does("leave")
    reader.click(".ck-shelf summary")
    reader.downloads("collect")
    reader.sees("match.verdict.lost")
    reader.fills_storage()
    reader.does("again")
    reader.sees("play.saved.rescue")


@flow
def analysis(reader):
    reader.open("analysis/?v=9&fen=")
    reader.sees("panel.other-version")
    for text, code in ("нет", "error.nothing"), ("B:W60:B1", "error.square"):
        reader.fills("text", text)
        reader.does("load")
        reader.sees(code)
    reader.gives(GAMES)
    reader.does("load")
    expect(reader.page.locator(".ck-values button").first).to_be_attached()
    reader.does("arrows")
    reader.sees("analysis.drawing")
    reader.board.click(9, 13)
    reader.sees("analysis.arrow")
    reader.downloads("export")
    reader.does("blank")
    reader.click(".ck-shelf summary")
    reader.presses("shelf.delete")
    reader.sees("shelf.sure")
    reader.presses("confirm.no")
    reader.does("setup")
    reader.does("clear")
    reader.does("done")
    reader.sees("error.empty")


@flow
def puzzles(reader):
    reader.open("puzzles/?theme=нет&order=by-number")
    reader.sees("puzzles.no-filter")
    reader.open("puzzles/?order=by-number")
    reader.sees("puzzles.tally")
    reader.board.click(10, 17, 26)
    reader.sees("puzzles.its-theme")
    reader.does("next")
    reader.sees("html.difficulty.medium")
    reader.open("puzzles/?daily")
    reader.sees("puzzles.daily-title")
    reader.does("share")
    reader.sees("puzzles.uncopied")
    reader.does("run")
    reader.sees("puzzles.run.rules")
    reader.does("start-run")
    reader.sees("puzzles.rating.authors")
    reader.does("end-run")
    reader.sees("puzzles.run.over")


@flow
def drill(reader):
    reader.open("drill/")
    reader.click("[value=name]")
    reader.click("[name=timed]")
    reader.does("start")
    reader.sees("drill.name-square")
    reader.fills("answer", "99")
    reader.page.keyboard.press("Enter")
    reader.sees("drill.wrong")


def _miss(reader, path, count=1, **more):
    html = reader.page.request.get(reader.url + path).text()
    key = re.search(r'(?:data-key=|"key":)"(\w+)"', html)[1]
    for day in range(1, count + 1):
        attempt = {"item": key, "at": day, "day": f"2020-01-0{day}", "grade": "missed"}
        store(reader.page, f"attempt:{key}:{day}", attempt | {"solved": False} | more)


@flow
def review(reader):
    reader.open("review/")
    reader.sees("review.empty")
    _miss(reader, "quiz/")
    reader.open("review/")
    reader.sees("review.left")
    reader.does("skip")
    reader.sees("review.skipped")
    reader.presses("review.unskip")
    reader.click("input[value='1']")
    reader.click(".ck-check")
    reader.sees("verdict.right")
    reader.does("next")
    reader.sees("review.next")
    point = {"fen": SHOT, "played": "5-9", "best": "7-11"}
    store(reader.page, "turn:1", {"at": 1, "day": "2020-01-01", "points": [point]})
    reader.open("review/")
    reader.does("hint")
    reader.sees("review.piece")


@flow
def editor(reader):
    reader.open("editor/?example=Урок")
    reader.page.locator(".cm-content").press_sequentially("!")
    reader.sees("editor.kept")
    reader.sees("editor.sound")
    reader.gives(" ")
    reader.sees("editor.not-text")
    reader.does("drafts")
    reader.sees("html.drafts-note")
    reader.page.keyboard.press("Escape")
    reader.does("position")
    reader.sees("editor.placing")
    reader.does("as-diagram")
    reader.sees("error.empty")


@flow
def offline(reader):
    reader.open("")
    reader.sees("offline.offer")
    reader.does("save-site")
    reader.sees("offline.saved")
    reader.page.locator("[data-do=remove-site]").press("Enter")
    reader.sees("offline.removed")


@flow
def classroom(reader):
    reader.open("class/")
    reader.sees("class.empty")
    reader.gives("нет")
    reader.sees("class.no-export")
    reader.gives(json.dumps({"version": 3, "name": "Иван", "attempts": {"1": 1}}))
    reader.sees("class.damaged")
    retake = result("Анна", "+-?", labels=["Кто?"] * 3, title="Бой", sitting=2, limit=1)
    reader.fills("links", link_to(retake))
    reader.does("add-links")
    reader.sees("class.retake")
    reader.downloads("csv")


@flow
def progress(reader):
    reader.open("")
    reader.sees("course.start")
    _miss(reader, "puzzles/", rating=900, theme="two for one")
    game = {"fen": START, "moves": ["11-15"], "human": "black", "level": 2, "coach": False}
    game |= {"tags": {"Date": "2020.01.01"}, "result": "0-1", "ending": {"reason": "нет"}}
    store(reader.page, f"game:{START}", game)
    reader.open("")
    reader.sees("progress.rating")
    reader.gives("нет")
    reader.sees("store.damaged.file")
    reader.gives(json.dumps({"version": 2, "marks": {}, "новое": {}}))
    reader.sees("progress.unknown")
    reader.presses("match.download")
    reader.sees("error.refused")
    reader.does("reset")
    reader.sees("progress.confirm")
