import json

import pytest
from playwright.sync_api import expect

from boards import Board, axe_faults
from samples import QUESTION, quiz
from sites import build_site, fence

OTHER = {"q": "Which squares are used?", "choices": ["Dark", "Light"], "answer": 0}
PAGES = {
    "index.md": fence("folder: guide", "checkers-progress"),
    "guide/one.md": "# One\n\n" + quiz(QUESTION, OTHER),
    "guide/two.md": "# Two\n\n" + fence("B:W18:B14\ngoal: capture all", "exercise"),
}
# What the first release stores for QUESTION. Neither the key nor the value may stop working.
STORED = {
    "mkdocs-checkers:/:mark:45efaf477c56": (
        '{"result":"right","missed":false,"chosen":"Black","at":1,"version":1}'
    )
}


def answer(page, choice):
    radio = page.get_by_label(choice, exact=True)
    radio.check()
    page.locator("fieldset", has=radio).get_by_role("button", name="Check").click()


def results(page):
    expect(page.locator("checkers-quiz:defined")).to_be_visible()
    return page.locator("fieldset").evaluate_all(
        "all => all.map(each => each.dataset.result ?? '')"
    )


def storage(page):
    everything = page.evaluate("({...localStorage})")
    return {key: text for key, text in everything.items() if "checkers" in key}


def test_ticks_review_export_reset_and_import(host, visit, tmp_path):
    server = host(PAGES)
    home = visit(server.url)
    expect(home.get_by_role("link", name="Start: One")).to_be_visible()
    one, again = home.context.new_page(), home.context.new_page()
    for tab in (one, again):
        tab.goto(server.url + "guide/one/")
    answer(one, "White")
    answer(one, "Black")
    answer(again, "Dark")
    expect(home.locator(".ck-chapters .ck-done")).to_have_text("2 of 2")
    expect(again.locator("nav a.ck-done").first).to_contain_text("One")
    expect(home.locator(".ck-missed a")).to_have_text("Who moves first?")
    assert axe_faults(home) == []

    with home.expect_download() as download:
        home.get_by_role("button", name="Export").click()
    before = storage(home)
    home.get_by_role("button", name="Reset").click()
    home.get_by_role("button", name="Yes, erase it").click()
    expect(home.locator(".ck-chapters span")).to_have_text(["0 of 2", "0 of 1"])
    (tmp_path / "bad.json").write_text('{"version": 1, "marks": {"a": 3}}')
    home.locator("[type=file]").set_input_files(tmp_path / "bad.json")
    expect(home.get_by_role("alert")).to_contain_text("Nothing was imported")
    home.locator("[type=file]").set_input_files(download.value.path())
    expect(home.get_by_role("alert")).to_contain_text("imported: 2")
    assert storage(home) == before

    home.get_by_role("link", name="Who moves first?").click()
    assert results(home) == ["", "right"]
    home.go_back()
    home.get_by_role("link", name="Start: Two").click()
    Board(home).click(14, 23)
    expect(home.locator(".ck-task.ck-done")).to_be_visible()


def test_results_follow_content_and_stay_with_their_site(host, visit):
    server = host(quiz(QUESTION))
    page = visit(server.url)
    page.evaluate("stored => Object.assign(localStorage, stored)", STORED)
    folder = server.site.folder.parent
    moved = QUESTION | {"choices": ["Black", "Either", "White"], "answer": 0, "explain": "New."}
    edited = QUESTION | {"q": "Who moves second?"}
    build_site(folder, {"new.md": quiz(OTHER, edited, moved)})
    page.goto(server.url + "new/")
    assert results(page) == ["", "", "right"]
    expect(page.locator("fieldset").last.get_by_label("Black")).to_be_checked()
    build_site(folder, {}, site_dir="site/other")
    page.goto(server.url + "other/new/")
    assert results(page) == ["", "", ""]


@pytest.mark.parametrize(
    ("script", "text", "message"),
    [
        ("", "{oops", "Right."),
        ("", json.dumps({"version": 2}), "Right."),
        ("Storage.prototype.setItem = REFUSE", None, "storage is full"),
        ("Object.defineProperty(window, 'localStorage', { get: REFUSE })", None, "blocks storage"),
    ],
)
def test_bad_storage_breaks_nothing_and_is_not_erased(host, visit, script, text, message):
    server = host(PAGES, theme={"name": "readthedocs", "highlightjs": False})
    page = visit(server.url, script.replace("REFUSE", "() => { throw new DOMException('no') }"))
    broken = dict.fromkeys(STORED, text)
    if text:
        page.evaluate("stored => Object.assign(localStorage, stored)", broken)
    page.goto(server.url + "guide/one/")
    answer(page, "Black")
    assert results(page) == ["right", ""]
    expect(page.get_by_role("status").first).to_contain_text(message)
    page.goto(server.url)
    expect(page.locator(".ck-chapters li")).to_have_count(2)
    if text:
        expect(page.get_by_role("alert")).to_contain_text("left as they are")
        assert storage(page).items() > broken.items()
