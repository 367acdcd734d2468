"""Use the review block as a reader would."""

from playwright.sync_api import expect

from boards import Board


class Review:
    def __init__(self, page):
        self.page = page
        self.element = page.locator("checkers-review")
        self.board = Board(page, within=self.element)

    def says(self, text):
        expect(self.element).to_contain_text([text], use_inner_text=True)  # See `Board.says`.

    def press(self, name):
        self.element.get_by_role("button", name=name, exact=True).click()

    def judged(self, result):
        expect(self.element.locator("[data-result]")).to_have_attribute("data-result", result)


def stored(page, start):
    """The values that a site has stored under names that start so."""
    return page.evaluate(
        """start => Object.keys(localStorage).filter(key => key.includes(`/:${start}`))
            .map(key => JSON.parse(localStorage[key]))""",
        start,
    )


def store(page, name, value):
    page.evaluate(
        "([name, value]) => localStorage[`mkdocs-checkers:/:${name}`] = JSON.stringify(value)",
        [name, {"version": 1} | value],
    )
