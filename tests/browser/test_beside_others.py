"""Boards beside the plugins and theme features that Material's users run."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

from playwright.sync_api import expect

from boards import START, Board
from checkers_rules import Position
from samples import LESSON, OPENING, QUESTION, quiz
from sites import EXTENSIONS, MATERIAL, fence, serve, write_site

AFTER = Position.start().play("11-15")
NESTED = textwrap.indent(OPENING + "Try `11-15`.\n\n", "    ")


def material(*features):
    return MATERIAL | {"features": list(features)}


def is_drawn(board):
    box = board.element.get_by_role("grid").bounding_box()
    return abs(box["width"] - box["height"]) < 2


def answer(page):
    page.get_by_label("Black", exact=True).first.check()
    page.get_by_role("button", name="Check").first.click()
    expect(page.locator("fieldset").first).to_have_attribute("data-result", "right")


def test_the_page_for_printing(host, visit):
    pages = {"index.md": "# Home", "a/b/c.md": LESSON + fence("1. 9-13 *", "pdn")}
    page = visit(host(pages, plugins=["search", "checkers", "print-site"]).url + "print_page/")
    page.get_by_role("button", name="11-15").click()
    Board(page).shows(AFTER)
    assert is_drawn(Board(page))
    assert page.get_by_role("link", name="Download").get_attribute("href").startswith("data:")
    answer(page)


def test_an_encrypted_page(host, visit):
    locked = {
        "encryptcontent": {"kdf_pow": 2, "webcrypto": True, "threshold_warning_min_entropy": 0}
    }
    pages = {"index.md": "---\npassword: two kings\n---\n\n" + LESSON}
    server = host(pages, plugins=["search", locked, "checkers"])
    published = [*server.site.folder.rglob("*.json"), server.site.folder / "index.html"]
    assert not [path for path in published if "Who else" in path.read_text()]
    page = visit(server.url)
    page.locator("[type=password]").fill("two kings")
    page.keyboard.press("Enter")
    Board(page).click(11, 15)
    Board(page).shows(AFTER)
    answer(page)


def test_a_board_in_an_annotation(host, visit):
    text = f"See this. (1)\n{{ .annotate }}\n\n1.  Here:\n\n{NESTED}Outside.\n\n{OPENING}"
    page = visit(host(text, markdown_extensions=[*EXTENSIONS, "attr_list"]).url)
    page.wait_for_timeout(1200)
    outside = Board(page, within=page.locator("article > figure"))
    outside.click(11, 15)
    outside.shows(AFTER)
    page.locator(".md-annotation__index").click(force=True)  # It pulses, so it is never still.
    inside = Board(page, within=page.locator(".md-tooltip"))
    inside.click(11, 15)
    inside.shows(AFTER)


def test_a_footnotes_tooltip_has_its_own_board(host, visit):
    theme = material("content.footnote.tooltips")
    text = f"A note.[^1]\n\n[^1]: Here:\n\n{NESTED}"
    page = visit(host(text, theme=theme, markdown_extensions=[*EXTENSIONS, "footnotes"]).url)
    Board(page).click(9, 13)
    page.locator(".footnote-ref").hover()
    tooltip = page.locator(".md-tooltip2")
    expect(tooltip.get_by_role("toolbar")).to_have_count(1)
    Board(page, within=tooltip).shows(START)
    tooltip.locator("checkers-move").dispatch_event("click")
    Board(page, within=tooltip).shows(AFTER)


def test_a_preview_is_a_picture(host, visit):
    pages = {"index.md": "# Home\n\n[Look](lesson.md)", "lesson.md": f"# Lesson\n\n{OPENING}"}
    page = visit(
        host(pages, theme=material("navigation.instant", "navigation.instant.preview")).url
    )
    page.wait_for_load_state("networkidle")
    page.get_by_role("link", name="Look").hover()
    expect(Board(page).square(1)).to_be_visible()
    assert is_drawn(Board(page))


def test_an_excerpt_has_no_dead_button(host, visit):
    post = f"---\ndate: 2026-01-01\n---\n\n# Post\n\n{quiz(QUESTION)}`11-15`\n\n"
    post += f"<!-- more -->\n\n{OPENING}"
    pages = {"index.md": "# Home", "blog/index.md": "# Blog", "blog/posts/a.md": post}
    page = visit(host(pages, plugins=["blog", "checkers"]).url + "blog/")
    answer(page)
    page.get_by_text("11-15").click()
    expect(page.get_by_role("button", name="11-15")).to_have_count(0)


def test_progress_follows_the_reader_between_versions(tmp_path, visit):
    def run(*command):
        scripts = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        subprocess.run(command, cwd=tmp_path, check=True, env=os.environ | {"PATH": scripts})

    other = QUESTION | {"q": "Who starts?"}
    write_site(tmp_path, quiz(other, QUESTION) + fence("", "checkers-progress"))
    run("git", "init", "-q")
    run("git", "config", "user.name", "test")
    run("git", "config", "user.email", "test@example.invalid")
    run("git", "commit", "-q", "--no-gpg-sign", "--allow-empty", "-m", "Start")
    for version in ("2.0", "3.0"):
        run("mike", "deploy", version, "--deploy-prefix", "guide")
    run("git", "--work-tree", ".", "checkout", "gh-pages", "--", "guide")
    released = json.dumps(
        {"result": "right", "missed": False, "chosen": "Black", "at": 1, "version": 1}
    )
    with serve(tmp_path) as server:
        page = visit(server.url + "guide/2.0/")
        answer(page)
        old = "mkdocs-checkers:/guide/1.0/:mark:45efaf477c56"
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [old, released])
        page.goto(server.url + "guide/3.0/")
        expect(page.locator("[data-result=right]")).to_have_count(2)
        page.get_by_role("button", name="Reset").click()
        page.get_by_role("button", name="Yes, erase it").click()
        page.reload()
        expect(page.locator(".ck-chapters span")).to_have_text("0 of 2")
        assert page.evaluate("key => localStorage.getItem(key)", old) == released
