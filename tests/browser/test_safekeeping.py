"""A reader whose browser erases storage is offered a way to keep their progress."""

import json

import pytest
from playwright.sync_api import expect

from reviews import stored
from sites import INSTANT, fence

QUIZ = fence('[{"q": "Who starts?", "choices": ["Black", "White"], "answer": 0}]', "quiz")
PAGES = {"index.md": "# Home", "a.md": QUIZ}
IPHONE = {
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
    "viewport": {"width": 375, "height": 667},
}
WATCHED = "(navigator.storage ?? {}).persist = async () => (window.asked = true);"
INSTALLED = "navigator.standalone = true"
SHARING = """navigator.canShare = () => true;
navigator.share = async ({files}) => {
    if (!window.willing) throw new DOMException("", "AbortError");
    window.shared = await files[0].text();
};"""


def answer(page):
    page.get_by_label("Black").check()
    page.get_by_role("button", name="Check").click()
    expect(page.locator("fieldset")).to_have_attribute("data-result", "right")


def press(page, name):
    page.locator(".ck-offer").get_by_role("button", name=name).click()


@pytest.mark.parametrize("offline", [False, True])
def test_progress_goes_into_the_app_and_to_no_server(host, visit, offline):
    pages = PAGES | {"p.md": fence("", "checkers-progress")} if offline else PAGES
    server = host(pages, {"offline": True} if offline else {}, "club/", theme=INSTANT)
    page = visit(server.url + "a/", **IPHONE)
    answer(page)
    press(page, "Install with my progress")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    link = page.locator("[rel=manifest]").evaluate("link => link.href")
    manifest = page.request.get(link).json()
    assert (manifest["display"], manifest.get("start_url")) == ("standalone", None)

    app = visit(page.url, INSTALLED, **IPHONE)
    app.wait_for_url(server.url)
    assert stored(app, "attempt:") == stored(page, "attempt:") != []
    app.goto(server.url + "a/")
    expect(app.get_by_label("Black")).to_be_checked()
    assert not [path for path in server.requests if "?" in path or "progress=" in path]

    # What the reader erases stays erased, though the app starts at the same address each time.
    app.evaluate(
        "Object.keys(localStorage).forEach(k => /attempt:/.test(k) && delete localStorage[k])"
    )
    app.goto(page.url)
    app.wait_for_url(server.url)
    assert stored(app, "attempt:") == []
    cut = visit(page.url[:-20], INSTALLED, **IPHONE)
    expect(cut.locator("checkers-app")).to_contain_text("did not arrive")


def test_a_backup_is_offered_only_to_those_with_something_to_lose(host, visit, tmp_path):
    server = host(PAGES)
    url = server.url + "a/"
    for script, device in (WATCHED, {}), (WATCHED + INSTALLED, IPHONE):
        answer(page := visit(url, script, **device))
        page.wait_for_load_state("networkidle")
        assert not page.evaluate("window.asked")
    page = visit(url, WATCHED + SHARING, **IPHONE)
    page.wait_for_load_state("networkidle")
    scripts = {path for path in server.requests if path.endswith(".js")}
    assert not any("keep.risk" in server.site.html(path[1:]) for path in scripts)

    answer(page)
    expect(page.locator(".ck-offer")).to_be_in_viewport()
    assert not page.evaluate("window.asked")
    press(page, "Keep a backup")  # The reader closes the sheet, so the offer stands.
    assert page.evaluate("window.asked")
    page.reload()
    page.evaluate("window.willing = true")
    press(page, "Keep a backup")
    expect(page.locator(".ck-offer")).to_contain_text("somewhere safe")
    assert len(json.loads(page.evaluate("shared"))["attempts"]) == 1

    answer(page := visit(url, "navigator.canShare = () => false", **IPHONE))
    with page.expect_download() as download:
        press(page, "Keep a backup")
    download.value.save_as(tmp_path / "backup.json")

    answer(page := visit(url, **IPHONE))
    restoring = page.get_by_role("link", name="Restore a backup").evaluate("link => link.href")
    press(page, "Not now")
    page.reload()
    page.wait_for_load_state("networkidle")
    expect(page.locator(".ck-offer")).to_have_count(0)

    page = visit(restoring, **IPHONE)
    expect(page.locator(".ck-chapters")).to_contain_text("0 of 1")
    page.locator("[type=file]").set_input_files(tmp_path / "backup.json")
    expect(page.locator(".ck-chapters")).to_contain_text("1 of 1")
