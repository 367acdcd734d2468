"""What three years of stored games and attempts cost a reader."""

import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from browsers import find_chromium
from histories import long_history
from paired import in_turns, settle
from sites import build_site, fence, serve

RUNS = 3
PAGES = {"index.md": fence("", "checkers-progress"), "play.md": fence("", "checkers-play")}
PROBES = Path(__file__).with_name("probes.js")


def busy(page, probe, *given):
    """The seconds of processor time that the page's own thread spends on a probe."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.evaluate(f"given => probes.{probe}(...given)", list(given))
    metrics = tools.send("Performance.getMetrics")["metrics"]
    tools.detach()
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def time_import(browser, url, export):
    """The seconds that an import takes, and the page that made it."""
    context = browser.new_context()
    context.add_init_script(path=PROBES)
    page = context.new_page()
    page.goto(url, wait_until="networkidle")
    return busy(page, "import", export.decode()), page


def move_times(pages, url):
    """The seconds of a move on each page. They take turns, and play the same game."""
    for page in pages:
        page.goto(url + "play/")
        page.get_by_role("button", name="New game").click()
        page.get_by_role("radio", name="Two players").check()
        page.get_by_role("button", name="Start the game").click()
        page.locator("[data-rules=ready]").wait_for()
    return in_turns(*(partial(busy, page, "move") for page in pages))


def rows():
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder, "site")) as server,
        sync_playwright() as playwright,
    ):
        build_site(Path(folder), PAGES, site_url=server.url)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        exports, seconds = (long_history(), long_history(250, 1250)), []
        for _ in range(RUNS):
            for context in browser.contexts:
                context.close()
            (whole, full), (part, _) = (time_import(browser, server.url, each) for each in exports)
            seconds.append((whole, part))
        whole, part = map(min, zip(*seconds, strict=True))
        what, reference = "Import of 1,000 games and 5,000 attempts", f"{part:.2f} s for a quarter"
        yield what, f"{whole:.2f} s", reference, f"{whole / part:.1f}x", "2 s at most", whole <= 2

        _, empty = time_import(browser, server.url, long_history(0, 0))
        ours, bare, verdict = settle(move_times([full, empty], server.url), 1.2, cap=32)
        what, reference = "A move with that much stored", f"{1000 * bare:.1f} ms with none"
        yield what, f"{1000 * ours:.1f} ms", reference, *verdict
