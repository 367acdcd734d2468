"""How soon the editor's preview follows a keystroke."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from boards import START
from browsers import find_chromium
from lessons import TEN_BLOCKS
from sites import build_site, fence, serve

KEYS = "qzjxqzjxq"
PAGE = "---\nhide: [navigation, toc]\n---\n" + fence("", "checkers-editor")
SLOW_PROOF = fence(f"{START}\ngoal: win a man\ndepth: 25", "exercise")
# The time from the next key until the preview has drawn `typed`.
WATCH = """(typed) => {
    const lesson = document.querySelector(".ck-lesson");
    window.waited = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
        const look = () => lesson.textContent.includes(typed)
            ? resolve((performance.now() - timeStamp) / 1000) : requestAnimationFrame(look);
        look();
    }, { once: true, capture: true }));
}"""


def waits(page, text, state):
    """The seconds after each key that is typed at the end of `text`, once it is in that `state`."""
    page.get_by_role("textbox", name="Lesson").press("Control+a")
    page.keyboard.insert_text(text)
    page.locator(f"[data-state={state}]", has_text=text.split()[-1]).wait_for(timeout=180_000)
    for count, key in enumerate(KEYS, 1):
        page.evaluate(WATCH, KEYS[:count])
        page.keyboard.press(key)
        yield page.evaluate("waited")
    assert page.locator(f"[data-state={state}]").count() == 1


def rows():
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder, "site")) as server,
        sync_playwright() as playwright,
    ):
        site = build_site(Path(folder), PAGE, site_url=server.url)
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.goto(server.url)
        for what, text, state in [
            ("A keystroke in a lesson of ten blocks", f"{TEN_BLOCKS}Proved", "ready"),
            ("The same, while a slow proof goes on", f"{TEN_BLOCKS}{SLOW_PROOF}Proving", "proving"),
        ]:
            seconds = list(waits(page, text, state))
            usual, worst = median(seconds), max(seconds)
            yield what, f"{usual:.2f} s, {worst:.2f} s at worst", "", "", "1 s at most", worst <= 1
        ours = [
            site.folder.rglob(f"{name}-*.zip") for name in ("libraries", "compiler", "language")
        ]
        size = sum(path.stat().st_size for paths in ours for path in paths)
        yield "The compiler's download, beside Pyodide's", f"{size / 1e6:.2f} MB", "", "", "", None
