"""What readers have stored under a released version must still be found."""

import json
import re

import pytest
from playwright.sync_api import expect

from boards import Board
from samples import QUESTION, quiz
from sites import ROOT, fence

IDS = (ROOT / "tests/browser/released_ids.txt").read_text().splitlines()


@pytest.mark.parametrize("row", IDS, ids=lambda row: row.split()[0])
def test_our_questions_exercises_and_puzzles_keep_their_ids(guide, row):
    page, *keys = row.split()
    html = guide.site.html(f"{page}/index.html")
    if index := re.search(r"data-index='\"\.\./(.*?)\"'", html):
        served = json.loads(guide.site.html(f"assets/checkers/{index[1]}"))
        retired = json.loads(guide.site.html(f"assets/checkers/{served['retired'][3:]}"))
        html = " ".join(re.findall(".{12}", served["keys"] + retired["keys"]))
    assert keys
    assert [key for key in keys if key not in html] == []


@pytest.mark.parametrize("path", ["", "club/guide/"])
def test_storage_keys_start_with_the_path_of_the_site(host, visit, path):
    exercise = fence("B:W18:B14\ngoal: capture all", "exercise")
    pages = {"a/b.md": quiz(QUESTION) + exercise + fence("B:WK32:BK1", "checkers-play")}
    page = visit(host(pages, path=path).url + "a/b/")
    page.locator("checkers-quiz").get_by_label("Black", exact=True).check()
    page.get_by_role("button", name="Check").click()
    Board(page).click(14, 23)
    expect(page.locator("checkers-exercise")).to_have_attribute("data-result", "right")
    Board(page, 1).click(1, 5)
    keys = {key for key in page.evaluate("Object.keys(localStorage)") if "checkers" in key}
    names = ("attempt:45efaf477c56", "attempt:18631b7348a6", "game:B:WK32:BK1")
    assert {re.sub(r":\d{13}$", "", key) for key in keys} == {
        f"mkdocs-checkers:/{path}:{name}" for name in names
    }
