"""Lessons compiled in the page: one that comes in a link, and the editor's preview."""

import re

import pytest
from playwright.sync_api import expect

from lessons import ELSEWHERE, GAME, HOSTILE, QUESTION, SHOT, fragment
from sites import INSTANT, fence, serve

PAGES = {
    "index.md": "# Home\n\n" + fence(QUESTION, "quiz"),
    "write.md": "---\nhide: [navigation, toc]\n---\n# Write\n\nWords for authors.\n\n"
    + fence("", "checkers-editor"),
}
NOTE_STATES = """window.states = [];
new MutationObserver((all) => states.push(...all.map(({target}) => target.dataset.state)))
  .observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


@pytest.fixture
def site(host):
    return host(PAGES, {"language": "es"}, theme=INSTANT)


def test_a_pupil_works_through_anyones_lesson_and_nothing_of_it_runs(site, visit, tmp_path):
    with serve(tmp_path) as other:
        hostile = HOSTILE.replace(ELSEWHERE, other.url.split("/")[2])
        text = fence(QUESTION, "quiz") + fence("file: a.pdn", "pdn") + hostile
        page = visit(f"{site.url}write/{fragment(text, {'a.pdn': GAME.encode()})}")
        expect(page.locator("[data-state=ready] checkers-game")).to_have_count(2, timeout=90_000)
        expect(page.get_by_role("note")).to_contain_text("No es de este sitio")
        expect(page.get_by_text("Words for authors.")).to_be_hidden()
        expect(page.get_by_text("<script>ran=1</script>")).to_be_visible()
        address = page.url
        for link in page.locator(".ck-lesson a:not([href*=stolen]):visible").all():
            link.click()
        assert (page.url, page.evaluate("'ran' in window"), other.requests) == (address, False, [])

    question = page.locator("fieldset").first
    question.get_by_label("Black").check()
    question.get_by_role("button", name="Comprobar").click()
    page.reload()
    expect(question).to_have_attribute("data-result", "right", timeout=90_000)

    test = "---\ncheckers:\n  test: true\n---\n" + fence(QUESTION, "quiz")
    test += fence("B:W15,16,30:B2,4,7\ngoal: win a man", "exercise")
    page.evaluate("(held) => (location.hash = held)", fragment(test))
    page.locator("[name=pupil]").fill("Ana")
    page.get_by_label("Black").check()
    expect(page.locator("checkers-exercise .ck-basis")).to_have_text("Demostrado")
    page.add_init_script(NOTE_STATES)
    page.reload()
    expect(page.get_by_label("Black")).to_be_checked(timeout=90_000)
    assert {"ready", "proving"} & set(page.evaluate("states")) == {"ready"}
    page.get_by_role("button", name="Entregar").click()
    page.locator("dialog").get_by_role("button", name="Entregar").click()
    page.get_by_role("button", name="Copiar").click()
    expect(link := page.locator("checkers-test [readonly]")).to_be_visible()
    teacher = visit(link.input_value())
    expect(teacher.locator("checkers-test")).to_contain_text(re.compile("Ana.*1 de 2"))
    expect(teacher.get_by_role("textbox", name="Lección")).to_have_count(0)

    for held, said in [
        (fragment("a" * 20_000_000), "demasiado larga"),
        (fragment(QUESTION)[:-9], "cortado"),
        (fragment("", version=2), "más reciente"),
    ]:
        page.goto("about:blank")
        page.goto(f"{site.url}write/{held}")
        expect(page.get_by_role("alert")).to_contain_text(said)

    site.requests.clear()
    page.goto(site.url, wait_until="networkidle")
    assert question.get_attribute("data-result") is None  # The site asks the same question.
    assert not [path for path in site.requests if ".zip" in path or "editor" in path]


def test_typing_leaves_the_other_blocks_as_they_are_and_proofs_follow(host, visit):
    page = visit(host(PAGES).url + "write/")
    box, lesson = page.get_by_role("textbox", name="Lesson"), page.locator(".ck-lesson")
    text = fence("start") + "Try `11-15`.\n\n" + fence(SHOT, "exercise")
    box.fill(text)
    expect(lesson.locator(".ck-basis")).to_contain_text("Proved", ignore_case=True, timeout=90_000)
    lesson.locator("checkers-move").click()
    board = lesson.locator("checkers-board").first
    expect(board).to_have_attribute("data-fen", re.compile("^W:"))
    played = board.get_attribute("data-fen")
    box.fill("New words.\n\n" + text.replace("a man", "3 men"))
    expect(lesson.get_by_text("New words.")).to_be_visible()
    expect(lesson.locator("checkers-exercise")).to_have_count(0, timeout=90_000)
    assert board.get_attribute("data-fen") == played
