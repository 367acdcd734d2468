"""An author at the editor: typing, buttons, files, drafts and the manual's "Edit this"."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from manual import fences_of
from sites import MATERIAL, ROOT, fence

EXAMPLE = "# Club <b> & co\n\n```pdn\nfile: club.pdn\ngame: 2\n```\n"
PAGES = {
    "index.md": "# Progress\n\n" + fence("", "checkers-progress"),
    "editor.md": "---\nhide: [navigation, toc]\n---\n# Editor\n\n" + fence("", "checkers-editor"),
    "manual/games.md": f"# Games\n\n````markdown\n{EXAMPLE}````\n\n```sh\nmkdocs serve\n```\n",
}
STORED = "Object.entries(localStorage).filter(([key]) => key.includes(':draft:'))"


@pytest.fixture
def site(host):
    theme = MATERIAL | {"features": ["navigation.instant", "navigation.footer"]}
    return host(PAGES, theme=theme, hooks=[str(ROOT / "docs/.theme/examples.py")])


def box(page):
    return page.get_by_role("textbox", name="Lesson")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return started.value


def written(page):
    expect(box(page)).to_be_visible()
    return download(page, "Download Markdown").path().read_text("utf-8")


def drafts(page):
    return sorted(json.loads(record)["text"] for _, record in page.evaluate(STORED))


def give(page, name, content):
    file = {"name": name, "mimeType": "", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


def is_sound(page):
    expect(page.locator(".ck-compiled")).to_have_attribute("data-state", "ready")
    expect(page.locator(".ck-faults")).to_have_text("No faults")


def test_an_author_writes_with_keys_buttons_a_board_and_files_under_a_strict_policy(site, visit):
    site.headers = {"Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'"}
    page = visit(site.url + "editor/")
    site.headers = {}
    expect(page.locator(".ck-compiled checkers-exercise")).to_be_visible()
    expect(page.locator(".cm-scroller")).to_have_css("display", "flex")
    press(page, "New lesson")
    page.keyboard.type("# Snap, n.p/f\n\n```checkers\nB:W18:B99\n```\n\nEnd.")
    page.get_by_role("button", name="Line 4").click()
    expect(page.locator(".cm-lintRange-error")).to_have_text("B:W18:B99")
    page.keyboard.press("Backspace")
    press(page, "Quiz")  # The cursor is inside a block.
    assert written(page) == (
        "# Snap, n.p/f\n\n```checkers\nB:W18:B9\n```\n\n"
        "```quiz\nWho moves first?\n- [x] Black\n- [ ] White\n```\n\nEnd."
    )

    press(page, "Set up a position")
    press(page, "Insert as a diagram")
    expect(page.locator(".ck-placing .ck-problem")).not_to_be_empty()
    for piece, square in ("b", 10), ("w", 14), ("w", 32):
        page.click(f".ck-palette [data-piece={piece}]")
        page.click(f".ck-placing [data-square='{square}']")
    press(page, "Insert as an exercise")
    board = page.locator(".ck-compiled checkers-exercise checkers-board")
    expect(board).to_have_attribute("data-fen", "B:W14,32:B10")

    give(page, "photo.pdn", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    expect(page.locator(".ck-source").locator("..").get_by_role("alert").first).to_contain_text(
        "photo.pdn: This is not a text file"
    )
    give(page, "short.pdn", '[Event "Łódź"]\r\n1. 11-15 *'.encode("utf-16"))
    expect(page.locator(".ck-compiled")).to_contain_text("Łódź")
    old = list('[Event "Coupe d\'été à Genève"]\n1. 9-13 *'.encode("cp1252"))
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "old, club.pdn"));
        return dataTransfer;
    }"""
    box(page).dispatch_event("drop", {"dataTransfer": page.evaluate_handle(drop, old)})
    expect(page.locator(".ck-compiled")).to_contain_text("Coupe d'été à Genève")
    is_sound(page)
    page.reload()
    expect(page.locator(".ck-compiled")).to_contain_text("Coupe d'été à Genève")
    single = download(page, "Download single file")
    assert single.suggested_filename == "snap-n-p-f.html"
    assert "Łódź" in single.path().read_text("utf-8")

    press(page, "New lesson")
    page.keyboard.type("---\ncheckers: {variant: russian}\n---\n")
    press(page, "More…")
    buttons = page.locator("[data-insert]").all()
    for button in buttons:
        button.press("Enter")
    expect(page.locator(".ck-lesson > figure")).to_have_count(len(buttons))
    is_sound(page)


def test_drafts_outlast_examples_tabs_full_storage_and_a_move_to_another_device(site, visit):
    page = visit(site.url + "manual/games/", viewport={"width": 390, "height": 760})
    assert not page.evaluate("document.querySelector('script[src*=editor]')")
    page.context.route("**/*.wasm", lambda route: route.abort())  # Drafts wait for no Python.
    page.goto(site.url + "editor/")
    box(page).fill("Mine")
    page.goto(site.url + "manual/games/")
    page.get_by_role("link", name="Edit this").click()
    assert written(page) == EXAMPLE
    expect(page.locator(".ck-files")).to_contain_text("club.pdn")
    press(page, "Preview")
    expect(box(page)).to_be_hidden()
    press(page, "Write")
    press(page, "Drafts")
    press(page, "Open")
    assert drafts(page) == [written(page)] == ["Mine"]

    other = page.context.new_page()
    other.goto(page.url)
    for tab, text in (other, "Theirs"), (page, "Ours"):
        box(tab).fill(text)
        expect(box(tab)).to_have_text(text)
        tab.reload()
    assert (written(other), written(page), drafts(page)) == ("Theirs", "Ours", ["Ours", "Theirs"])

    other.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    box(other).fill("Unsaved")
    expect(other.locator(".ck-alert")).to_contain_text("storage is full")
    press(other, "New lesson")
    other.get_by_role("alertdialog").press("Escape")
    assert written(other) == "Unsaved"

    page.goto(site.url)
    export = download(page, "Export").path().read_bytes()
    elsewhere = visit(site.url)
    for _ in range(2):
        give(elsewhere, "export.json", export)
        expect(elsewhere.locator(".ck-transfer .ck-alert")).not_to_be_empty()
        assert drafts(elsewhere) == ["Ours", "Theirs"]


def test_every_example_in_the_manual_has_its_link(guide):
    for source in (ROOT / "docs/manual").glob("*.md"):
        fences = fences_of(source.read_text("utf-8"))
        examples = [each.body.strip() for each in fences if each.language == "markdown"]
        html = (guide.site.folder / "manual" / source.stem / "index.html").read_text("utf-8")
        links = [part.split('"')[0] for part in html.split('class="site-edit" href="')[1:]]
        opened = [parse_qs(urlsplit(link).query)["example"][0].strip() for link in links]
        assert opened == examples, source.name
