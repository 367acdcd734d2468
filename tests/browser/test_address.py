"""The page's address keeps up with a quick reader, and goes with them into another language."""

from playwright.sync_api import expect

from boards import Board
from sites import INSTANT, ROOT, THEME_FILES, fence

# As WebKit does. `window.spent` stands for changes that something else has made.
RATIONED = """
window.changes = [];
for (const name of ["pushState", "replaceState"]) {
    const change = history[name];
    history[name] = (...given) => {
        changes = changes.filter((time) => time > performance.now() - 10_000);
        if (window.spent || changes.length >= 100) throw new DOMException("", "SecurityError");
        changes.push(performance.now());
        change.apply(history, given);
    };
}"""
GAME = "1. 11-15 23-19 2. 8-11 22-17 *"
PAGES = {
    "index.md": fence("", "checkers-analysis") + "[On](games.md)",
    "games.md": fence("file: a.pdn", "checkers-games"),
    "a.pdn": GAME,
}


def hurry(page, steps):
    click = "(step) => document.querySelector(`[data-step=${step}]`).click()"
    page.evaluate(f"(steps) => steps.forEach({click})", steps)


def test_storing_never_waits_for_the_address_and_the_address_ends_up_right(host, visit):
    server = host(PAGES, theme=INSTANT)
    page = visit(server.url + "?moves=11-15_23-19_8-11", RATIONED)
    current = expect(page.locator(".ck-score-sheet [aria-current]"))
    current.to_have_text("2. 8-11")
    hurry(page, ["back", "next"] * 60 + ["back"])
    page.wait_for_url("**moves=11-15_23-19")
    assert page.evaluate("changes.length") <= 70  # The theme needs some too.

    page.evaluate("window.spent = true")
    page.get_by_role("textbox", name="Comment").press_sequentially("Quick")
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('{Quick}'))")
    expect(page.get_by_role("alert")).to_be_empty()
    assert "Quick" not in page.url
    page.reload()
    current.to_have_text("23-19")
    expect(page.locator(".ck-comment")).to_have_text("Quick")

    hurry(page, ["back", "next"] * 60 + ["first"])
    page.get_by_role("link", name="On", exact=True).click()
    page.locator("[data-game]").first.click()
    page.wait_for_url("**/games/?game=*")
    page.evaluate("window.spent = true")
    hurry(page, ["next"] * 3)
    page.evaluate("window.spent = false")
    page.wait_for_url("**&ply=3")
    page.go_back()
    page.go_back()
    expect(page.locator(".ck-comment")).to_have_text("Quick")
    assert "moves=" not in page.url


def test_the_language_switch_keeps_what_a_tool_shows(host, visit):
    languages = [{"locale": "en", "name": "English", "default": True}]
    languages += [{"locale": "es", "name": "Español", "theme": {"language": "es"}}]
    i18n = {"i18n": {"languages": languages, "reconfigure_material": False}}
    puzzles = {
        "puzzles.md": fence("file: p.pdn", "checkers-puzzles"),
        "p.pdn": '[FEN "B:W18,27:B9,14"] 1. 14x23x32 1-0',
    }
    server = host(
        PAGES | puzzles | THEME_FILES,
        theme=INSTANT | {"custom_dir": str(ROOT / "docs/.theme")},
        plugins=["search", i18n, "checkers"],
        hooks=[str(ROOT / "docs/.theme/languages.py")],
        extra={"alternate": True},
    )
    page = visit(server.url)
    Board(page).click(9, 14)
    page.get_by_role("textbox", name="Comment").fill("Mine. " * 500)
    page.get_by_role("link", name="Español").click()  # Python may not have started yet.
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator(".ck-score-sheet")).to_contain_text("1. 9-14 Mine.")
    page.wait_for_url("**#pdn=*")
    page.get_by_role("link", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".ck-score-sheet")).to_contain_text("1. 9-14 Mine.")

    page.goto(server.url + "puzzles/?daily=2026-01-05")
    page.get_by_role("link", name="Español").click()
    expect(page).to_have_url(server.url + "es/puzzles/?daily=2026-01-05")
