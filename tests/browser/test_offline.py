"""Saving a site, using it with the server stopped, and upgrading it."""

import gzip
import re
import shutil

import pytest
from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from samples import QUESTION, quiz
from sites import INSTANT, build_site, fence

ON = {"offline": True}
PROGRESS = fence("", "checkers-progress")
PLAY = fence("B:WK14,K19,K23:B1,4", "checkers-play")  # The engine needs the tables of five.
CACHED = """async () => {
    const names = await caches.keys();
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return Object.fromEntries(names.map((name, n) => [name, keys[n].length]));
}"""
SCOPES = """async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({scope}) => new URL(scope).pathname)"""


def edition(name):
    """A light site, with no Python, whose pages and files all say which edition they are."""
    return {
        "index.md": f"# Home {name}\n\n{quiz(QUESTION)}",
        "día uno.md": f"# Lesson {name}\n\nZugzwang",
        "progress.md": PROGRESS,
        "note.txt": name,
    }


def deploy(server, pages, options=ON, **config):
    project = next(p for p in server.site.folder.parents if (p / "mkdocs.yml").exists())
    shutil.rmtree(project / "docs")
    place = {"site_url": server.url, "site_dir": str(server.site.folder)}
    assert not build_site(project, pages, options, **place, **config).warnings
    server.requests.clear()


def stop(server):
    server.shutdown()
    server.server_close()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator("checkers-offline").get_by_role("status")).to_contain_text(text)


def save(page):
    press(page, "Save for offline")
    says(page, "Saved")


def note(page):
    return page.evaluate("async () => (await fetch('note.txt')).text()")


def shows(page, url, name):
    page.goto(url)
    expect(page.locator("h1")).to_contain_text(f"Home {name}")
    assert note(page) == name


def answering(ending, body=b"", status=200, kind="text/plain"):
    def intercept(handler):
        if handler.path.partition("?")[0].endswith(ending):
            handler.send_response(status)
            handler.send_header("Content-Type", kind)
            handler.end_headers()
            handler.wfile.write(body)
            return True
        return False

    return intercept


def test_a_game_outlives_an_upgrade_and_ends_with_the_server_stopped(host, visit):
    server = host(edition("one") | {"play.md": PLAY}, ON, "club/", theme=INSTANT, search=True)
    page = visit(server.url + "progress/", **PHONE)
    says(page, "It takes")
    size = re.search(r"[\d.]+ MB", page.locator("checkers-offline").inner_text())[0]
    assert axe_faults(page) == []
    save(page)
    says(page, size)
    page.goto(server.url + "play/")
    board = Board(page)
    press(page, "New game")
    page.get_by_role("radio", name="Master").check()
    press(page, "Start the game")

    # The new edition has no boards, so only the earlier copy still has Python and the tables.
    deploy(server, edition("two"), theme=INSTANT)
    shows(page.context.new_page(), server.url, "two")
    stop(server)
    page.bring_to_front()
    fetched = []
    page.on("response", lambda response: response.ok and fetched.append(response.url))
    while moves := Position.from_fen(board.fen).legal_moves():
        board.click(*moves[-1].path)
        expect(board.element.locator(".ck-turn")).not_to_have_text("White to move")
    board.says("White wins")
    assert [url for url in fetched if re.search(r"3K0m.*\.bin", url)]


@pytest.mark.parametrize("folders", [True, False])
def test_every_address_and_the_search_work_with_the_server_stopped(host, visit, folders):
    theme = INSTANT | {"language": "de"}
    server = host(
        edition("one"),
        ON | {"language": "en"},
        theme=theme,
        use_directory_urls=folders,
        search=True,
    )
    page = visit(server.url)
    expect(page.locator("checkers-quiz:defined")).to_be_visible()
    assert not [path for path in server.requests if re.search("offline|manifest", path)]
    assert page.locator("link[rel=manifest]").count() == 0
    page.goto(server.url + ("progress/" if folders else "progress.html"))
    says(page, "It takes")
    assert page.evaluate(SCOPES) == []
    save(page)
    stop(server)
    for ending in ("/", "", "/index.html?a=1#b") if folders else (".html?a=1", ""):
        page.goto(f"{server.url}día uno{ending}")
        expect(page.locator("h1")).to_contain_text("Lesson one")
    page.goto(server.url + "?from=phone")
    expect(page.locator("link[rel=manifest]")).to_have_count(1)
    page.evaluate("window.stayed = true")
    page.locator("[name=query]").press_sequentially("Zugzwang")
    page.locator(".md-search-result__link").click()
    expect(page.locator(".md-content h1")).to_contain_text("Lesson one")
    assert page.evaluate("window.stayed")


def test_an_upgrade_fetches_what_changed_and_is_never_mixed(host, visit):
    server = host(edition("one"), ON, search=True)
    page = visit(server.url + "progress/")
    save(page)
    shows(page, server.url, "one")

    deploy(server, edition("two"))
    server.intercept = answering("note.txt", b"one")  # a stale CDN
    other = page.context.new_page()
    shows(other, server.url, "one")
    other.goto(server.url + "progress/")
    says(other, "note.txt")
    says(other, "saved earlier still works")

    server.intercept = lambda handler: False
    shows(other, server.url, "two")
    assert not [path for path in server.requests if re.search(r"\.(css|png)|bundle", path)]
    assert note(page) == "one"
    stop(server)
    shows(page, server.url, "two")


def test_an_interrupted_save_resumes_across_a_deployment_on_a_host_that_rewrites_pages(host, visit):
    server = host(edition("one"), ON, search=True)
    page = visit(server.url + "progress/")
    server.intercept = answering("note.txt", status=503)
    press(page, "Save for offline")
    says(page, "interrupted")
    assert 0 < page.locator(".ck-meter progress").evaluate("bar => bar.value") < 1

    deploy(server, edition("two"))
    rewritten = server.site.html().replace("</body>", "<!-- host --></body>").encode()
    server.intercept = answering("/index.html", rewritten, kind="text/html")
    press(page, "Save for offline")
    says(page, "files that the site does not supply")  # Every page came as the home page.
    rewrite = server.intercept
    server.intercept = lambda handler: handler.path.startswith("/index.html") and rewrite(handler)
    page.reload()
    says(page, "The site now works")
    assert not [path for path in server.requests if "lunr" in path]  # saved before the break
    stop(server)
    shows(page, server.url, "two")


def test_a_host_that_lowercases_recodes_and_drops_files(host, visit):
    packed = gzip.compress(b"1. 11-15 *")
    odd = {
        "Lessons.md": "# Kings",
        "a.pdn.gz": packed,
        "functions/a.txt": "a",
        "functions/b.txt": "one",
    }
    server = host(edition("one") | odd, ON, search=True)

    def intercept(handler):
        path = handler.path.partition("?")[0]
        if path.endswith(".pdn.gz"):
            handler.send_response(200)
            handler.send_header("Content-Encoding", "gzip")
            handler.end_headers()
            handler.wfile.write(packed)
            return True
        return path.startswith("/functions/") and answering("", status=404)(handler)

    server.intercept = intercept
    page = visit(server.url + "progress/", **PHONE)
    save(page)
    says(page, "except for a file that the site does not supply: functions/a.txt")
    deploy(server, edition("two") | odd | {"functions/a.txt": "changed", "functions/b.txt": "two"})
    shows(page, server.url, "two")
    stop(server)
    shows(page, server.url, "two")
    assert page.evaluate("async () => (await fetch('a.pdn.gz')).text()") == "1. 11-15 *"
    for address in "lessons/", "lessons", "Lessons/":
        page.goto(server.url + address)
        expect(page.locator("h1")).to_contain_text("Kings")
    page.goto(server.url + "progress/")
    says(page, "Saved")


def test_full_storage_is_reported_and_an_authors_own_worker_stays(host, visit):
    server = host(edition("one") | {"own.js": ""}, ON, search=True)
    page = visit(server.url + "progress/")
    quota = {"origin": server.url.rstrip("/"), "quotaSize": 200_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    press(page, "Save for offline")
    says(page, "not enough storage")
    press(page, "Remove the offline copy")
    says(page, "removed")
    assert (page.evaluate(SCOPES), page.evaluate(CACHED)) == ([], {})

    page = visit(page.url)
    page.evaluate("navigator.serviceWorker.register('../own.js').then(() => {})")
    page.reload()
    says(page, "its own way")
    expect(page.get_by_role("button", name="Save for offline")).to_be_hidden()


def test_two_sites_on_a_host_and_turning_one_off(host, visit, tmp_path):
    server = host(edition("outer"), ON, search=True)
    inner = build_site(tmp_path, edition("inner"), ON).folder
    shutil.copytree(inner, server.site.folder / "inner")
    page = visit(server.url + "progress/")
    save(page)
    page.goto(server.url + "inner/progress/")
    save(page)
    page.evaluate("localStorage.setItem('mkdocs-checkers:/:reader', 'kept')")

    server.intercept = answering("", status=404)  # in the middle of a deployment
    shows(page, server.url, "outer")
    server.intercept = lambda handler: False
    deploy(server, edition("plain"), {})
    shows(page, server.url, "plain")
    assert page.evaluate(SCOPES) == ["/inner/"]
    assert list(page.evaluate(CACHED)) == ["mkdocs-checkers:/inner/"]
    assert page.evaluate("localStorage.getItem('mkdocs-checkers:/:reader')") == "kept"
    stop(server)
    shows(page, server.url + "inner/", "inner")
