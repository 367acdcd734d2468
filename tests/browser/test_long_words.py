"""The languages with the longest words fit every block, on a phone and on a desktop."""

import pytest

from boards import PHONE, overflows
from sites import MATERIAL
from tour import PAGES

# The buttons that share the row under a game: while it is on, once it is over, and in its review.
ROWS = ["hint back claim resign new", "review again back new", "leave better onward again"]
SHOW_ONLY = """(buttons, row) => buttons.forEach((button) => {
    button.hidden = !row.split(" ").includes(button.dataset.do);
})"""


@pytest.mark.parametrize("language", ["de", "fr"])
def test_nothing_overflows_or_is_cut_off(host, visit, language):
    url = host(PAGES, theme=MATERIAL | {"language": language}).url
    page, faults = visit(url, **PHONE), {}
    page.route("**/worker.js*", lambda route: None)  # Python would only slow this down.

    def look(place):
        for width in 1280, 360:
            page.set_viewport_size({"width": width, "height": 740})
            if found := overflows(page):
                faults[place, width] = found

    for name in "", "exercises", "guess", "library", "puzzles", "drill", "analysis", "play":
        page.goto(url + name)
        page.locator("figure > :defined:not([data-loading])").first.wait_for()
        look(name)
    for row in ROWS:
        page.locator(".ck-actions [data-do]").evaluate_all(SHOW_ONLY, row)
        look(row)
    page.locator("dialog").evaluate("dialog => dialog.showModal()")
    look("dialog")
    assert faults == {}

    page.locator("[data-do=begin]").evaluate("(button, word) => button.append(word)", "W" * 40)
    assert "W" * 40 in overflows(page)
