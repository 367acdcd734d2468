"""One reader through three weeks: what is due, the streak and the rating, on each day."""

import re
from datetime import datetime, timedelta
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from boards import QUICK_REPLIES, Board
from formulas import Glicko, Memory
from reviews import Review
from samples import quiz
from sites import INSTANT, fence

# Late in the evening it is already tomorrow in UTC, and the clocks go forward on the 14th.
ZONE = "America/New_York"
FIRST_EVENING = datetime(2027, 3, 1, 22, tzinfo=ZoneInfo(ZONE))
RATINGS = (1100, 1350, 900, 1500, 1250, 1000)
QUESTION = {"q": "Who starts?", "choices": ["Black", "White"], "answer": 0, "explain": "Always."}
PAGES = {
    "index.md": "# Progress\n\n" + fence("", "checkers-progress"),
    "review.md": "# Review\n\n" + fence("", "checkers-review"),
    "lesson.md": "# Lesson\n\n"
    + quiz(QUESTION)
    + fence("W:W19,24,28,31:B5,7,10\ngoal: play 19-15", "exercise"),
    "puzzles.md": "# Puzzles\n\n" + fence("file: p.csv", "checkers-puzzles"),
    "p.csv": "fen;goal;rating\n"
    + "".join(
        f"W:W19,24,28,30:B{man},7,10;play 19-15;{rating}\n" for man, rating in enumerate(RATINGS, 1)
    ),
}
# What the reader tries for the first time, by day. A number is a puzzle's.
NEW = {
    0: {"question": "missed", 1: "clean"},
    1: {"exercise": "hinted"},
    2: {2: "missed"},
    3: {3: "clean"},
    9: {4: "hinted"},
    13: {5: "clean"},
    14: {6: "clean"},
}
AWAY = (6, 7, 17)  # They only look at their progress.
FORGOTTEN = {(4, "question"), (10, 4)}


class Reader:
    def __init__(self, page):
        self.page, self.review = page, Review(page)

    def wait_until(self, time):
        self.now = time
        self.page.clock.set_fixed_time(time)

    def open(self, title):
        self.page.locator(".md-nav--primary").get_by_role("link", name=title).dispatch_event(
            "click"
        )
        expect(self.page.locator("h1")).to_have_text(title)

    def answer(self, item, grade):
        """Get the item right in the end."""
        self.wait_until(self.now + timedelta(minutes=1))
        if item == "question":
            for choice in ["White"] * (grade == "missed") + ["Black"]:
                self.page.get_by_label(choice, exact=True).check()
                self.page.get_by_role("button", name="Check").click()
            return
        exercise, board = self.page.locator("checkers-exercise"), Board(self.page)
        swapped = board.fen.startswith("B")
        if grade == "hinted":
            board.tool("Hint").click()
        if grade == "missed":
            board.click(*((9, 13) if swapped else (24, 20)))
            board.tool("Try again").click()
        board.click(*((14, 18) if swapped else (19, 15)))
        expect(exercise).to_have_attribute("data-result", "right")

    def try_new(self, item, grade):
        self.open("Puzzles" if isinstance(item, int) else "Lesson")
        if isinstance(item, int):
            expect(self.page.locator(".ck-tally")).not_to_be_empty()
            self.page.locator("[name=number]").fill(str(item))
            self.page.keyboard.press("Enter")
            Board(self.page).shows(f"W:W19,24,28,30:B{item},7,10")
        self.answer(item, grade)

    def served(self):
        origin = self.page.locator(".ck-origin a").inner_text()
        if number := re.search(r"\d+", origin):
            return int(number[0])
        return "question" if self.page.locator("fieldset").count() else "exercise"

    def sees(self, due, streak, rating):
        self.open("Progress")
        expect(self.page.get_by_role("link", name="due today").locator("b")).to_have_text(f"{due}")
        figures = self.page.locator("[data-figure=streak] b, [data-figure=rating] b")
        assert figures.all_inner_texts() == [f"{rating}", f"{streak}"]


def test_what_is_due_the_streak_and_the_rating_are_right_on_each_day(host, visit):
    url = host(PAGES, theme=INSTANT).url
    # The clock is set first, as it cannot cancel a timer that the theme has already started.
    reader = Reader(visit(f"{url}sitemap.xml", QUICK_REPLIES, timezone_id=ZONE))
    reader.wait_until(FIRST_EVENING)
    reader.page.goto(url)
    memories, glicko, solved_on, reviewed = {}, Glicko(1200, 350), set(), {}

    def streak(day):
        last = day if day in solved_on else day - 1
        return len(list(takewhile(solved_on.__contains__, count(last, -1))))

    for day in range(21):
        reader.wait_until(FIRST_EVENING + timedelta(days=day))
        due = {item for item, memory in memories.items() if memory.due <= day}
        reader.open("Review")
        while due and day not in AWAY:
            reader.review.says(f"{len(due)} left today")
            due.remove(item := reader.served())
            clean = (day, item) not in FORGOTTEN
            reader.answer(item, "clean" if clean else "missed")
            reader.review.press("Next")
            expect(reader.page.locator("[data-result]")).to_have_count(0)
            memories[item].review(day, clean)
            solved_on.add(day)
            reviewed.setdefault(item, []).append(day)
        if memories and not due:
            gap = min(memory.due for memory in memories.values()) - day
            reader.review.says("due tomorrow" if gap == 1 else f"due in {gap} days")
        for item, grade in NEW.get(day, {}).items():
            reader.try_new(item, grade)
            solved_on.add(day)
            if grade != "clean":
                memories[item] = Memory(day)
            if isinstance(item, int):
                glicko.play(RATINGS[item - 1], 60, grade == "clean")
        reader.sees(len(due), streak(day), round(glicko.rating))

    assert reviewed == {
        "question": [1, 4, 5, 8, 12, 20],
        "exercise": [2, 5, 13],
        2: [3, 8, 18],
        4: [10, 11, 14, 18],
    }
