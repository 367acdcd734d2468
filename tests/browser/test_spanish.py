"""Our own site in its second language."""

import json
import re

from mkdocs.utils.yaml import yaml_load
from playwright.sync_api import expect

from boards import PHONE, Board
from sites import MATERIAL, ROOT, THEME_FILES, fence

LESSON = "guide/01-board-and-pieces/"
OURS = yaml_load((ROOT / "mkdocs.yml").read_bytes())
EXERCISE = fence("B:W29:B10,11\ngoal: play 11-16", "exercise")


def tab_to(page, target):
    handle = target.element_handle()
    for _ in range(150):
        if handle.evaluate("element => element.contains(document.activeElement)"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


def type_move(board, move):
    tab_to(board.page, board.element.get_by_role("grid", name="Tablero de damas"))
    board.page.keyboard.type(f"{move}\n")


def test_a_spanish_lesson_by_keyboard(guide, visit):
    page = visit(f"{guide.url}es/{LESSON}", reduced_motion="reduce")
    exercises = page.locator("checkers-exercise")
    first, second, third = (Board(page, within=exercises.nth(number)) for number in (0, 8, 11))
    type_move(first, "11-7")
    first.says("Los peones no mueven ni capturan hacia atrás.")
    tab_to(page, first.status.get_by_role("link", name="Lee la regla"))
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{guide.url}es/{LESSON}#how-a-man-moves")
    expect(page.get_by_role("heading", name="Cómo mueve un peón")).to_be_in_viewport()

    type_move(first, "11-16")
    first.says("¡Resuelto!")
    type_move(second, "5x14x23x16x7")
    second.says("¡Resuelto!")
    type_move(third, "2-6")
    third.says("Bien. Las blancas juegan 13-9.")
    type_move(third, "6x13")
    third.says("¡Resuelto!")

    page.goto(guide.url + "progress/")
    expect(page.locator("checkers-progress")).to_contain_text("3 of 18")
    page.goto(guide.url + LESSON)
    expect(page.locator("checkers-exercise .ck-task.ck-done")).to_have_count(3)


def test_each_language_has_its_own_search_index_sitemap_and_missing_page(guide):
    for top, stemmed, title in ("", ["en"], "Kings"), ("es/", ["es", "en"], "Las damas"):
        index = json.loads(guide.site.html(f"{top}search/search_index.json"))
        assert index["config"]["lang"] == stemmed
        titles = {each["title"] for each in index["docs"] if each["location"].startswith(LESSON)}
        assert titles & {"Kings", "Las damas"} == {title}
        assert not any(each["location"].startswith("es/") for each in index["docs"])
        listed = re.findall("<loc>(.*?)</loc>", guide.site.html(f"{top}sitemap.xml"))
        assert {"/es/" in url for url in listed} == {bool(top)}
        assert f'<html lang="{stemmed[0]}"' in guide.site.html(f"{top}404.html")


def test_the_spanish_tools_fit_a_phone(guide, visit):
    page = visit(guide.url + "es/", **PHONE)
    for tool in "puzzles", "problems", "games", "drill", "analyse", "play", "progress", "review":
        page.goto(f"{guide.url}es/{tool}/")
        page.wait_for_function("!document.querySelector('.checkers :not(:defined)')")
        spilt = page.locator("html, .checkers button:visible").evaluate_all(
            "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"
        )
        assert spilt == [], tool


def two_languages(host, more=(), **config):
    pages = {
        "index.md": "# Home\n" + fence("", "checkers-progress") + '<a href="es/">Hola</a>',
        "index.es.md": "# Inicio\n" + fence("", "checkers-progress"),
        "one.md": "# One\n" + EXERCISE,
        "one.es.md": "# Uno\nCoronación\n" + EXERCISE,
        **dict(more),
    }
    i18n = next(each for each in OURS["plugins"] if "i18n" in each)
    theme = MATERIAL | {"features": ["navigation.instant"], "palette": OURS["theme"]["palette"]}
    theme |= config.pop("theme", {})
    return host(pages, path="club/", theme=theme, plugins=["search", i18n, "checkers"], **config)


def with_our_theme(host, more=()):
    return two_languages(
        host,
        THEME_FILES | dict(more),
        theme={"custom_dir": str(ROOT / OURS["theme"]["custom_dir"])},
        hooks=[str(ROOT / hook) for hook in OURS["hooks"]],
        extra=OURS["extra"],
        markdown_extensions=OURS["markdown_extensions"],
    )


def test_the_switcher_keeps_the_place_and_a_page_says_what_it_is(host, visit):
    def sections(words, *titles):
        return "".join(f"\n\n## {title}\n\n" + "word " * words for title in titles)

    server = with_our_theme(
        host,
        {
            "long.md": "# Long" + sections(400, "Men", "Kings", "Draws", "Wins"),
            # One section is found by its anchor, and another by its place.
            "long.es.md": "# Larga"
            + sections(700, "Peones", "Damas", "Otra", "Tablas { #draws }", "Victorias"),
            "plain.md": "# Plain",
        },
    )
    page = visit(server.url + "plain/", **PHONE)
    notes = page.locator(".site-translated, .site-untranslated")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.stayed = true")
    page.locator("nav a[href$='long/']").first.dispatch_event("click")
    expect(page.locator("h1")).to_contain_text("Long")
    assert page.evaluate("window.stayed")
    expect(notes).to_have_count(0)

    def switch(name, path):
        page.get_by_role("link", name=name).click()
        page.wait_for_url(server.url + path)

    def is_halfway_through(anchor):
        page.wait_for_function(
            """id => {
                const box = document.querySelector(`#${id} + p`).getBoundingClientRect();
                return Math.abs(box.top + box.height / 2 - innerHeight / 4) < 60;
            }""",
            arg=anchor,
        )

    # The reader has scrolled on from the heading that the address names.
    page.evaluate("history.replaceState(null, '', '?a=1#wins')")
    for english, spanish in ("kings", "damas"), ("draws", "draws"):
        page.keyboard.press("Shift")
        page.locator(f"#{english} + p").evaluate(
            "p => scrollTo(0, scrollY + p.getBoundingClientRect().top + p.offsetHeight / 2"
            " - innerHeight / 4)"
        )
        switch("Español", "es/long/?a=1#wins")
        is_halfway_through(spanish)
        expect(notes).to_contain_text("un modelo de lenguaje")
        expect(page.locator("article[lang]")).to_have_count(0)
        switch("English", "long/?a=1#wins")
        is_halfway_through(english)

    page.goto(server.url + "es/plain/")
    expect(notes).to_contain_text("no está traducida")
    expect(page.locator("article > :first-child:lang(es)")).to_be_in_viewport()
    expect(page.locator("h1:lang(en)")).to_be_visible()


def test_the_switcher_keeps_the_page_in_a_subfolder(host, visit):
    server = with_our_theme(host)
    page = visit(server.url)
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "/es/" in path or "lunr" in path]
    page.evaluate("window.stayed = true")
    page.locator("nav").get_by_role("link", name="One").click()
    Board(page).click(11, 16)
    Board(page).says("Solved!")
    assert page.evaluate("window.stayed")

    page.get_by_role("link", name="Español").click()
    expect(page).to_have_url(server.url + "es/one/")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("nav a.ck-done")).to_have_text("Uno")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.stayed = true")
    page.locator("nav").get_by_role("link", name="Inicio").click()
    expect(page.locator("checkers-progress")).to_contain_text("1 de 1")
    assert page.evaluate("window.stayed")
    page.get_by_role("textbox", name="Búsqueda").press_sequentially("coronación")
    expect(page.locator(".md-search-result a")).to_have_attribute("href", server.url + "es/one/")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(server.url)
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_course_follows_an_instant_change_of_language(host, visit):
    page = visit(two_languages(host).url)
    expect(page.locator("checkers-progress")).to_contain_text("Start: One")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.stayed = true")
    page.get_by_role("link", name="Hola").click()
    expect(page.locator("checkers-progress")).to_contain_text("Empezar: Uno")
    assert page.evaluate("window.stayed")
