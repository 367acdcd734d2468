"""The review block serves each kind of item, and nothing that it should not."""

import re
from textwrap import indent

from click.testing import CliRunner
from playwright.sync_api import expect

from boards import Board, axe_faults
from mkdocs_checkers.hosts.cli import main
from reviews import Review, store, stored
from samples import quiz
from sites import build_site, fence, serve, write_site

REVIEW = fence("", "checkers-review")
EXCHANGE, SWAPPED = "W:W19,24,28,30:B5,7,10", "B:W23,26,28:B3,5,9,14"
CHOICE = {"q": "Who starts?", "choices": ["Black", "White"], "answer": 0, "explain": "[Why](a.md)"}
TYPED = {"q": "How many men?", "answer": "12", "explain": "Three rows."}
PICK = {"q": "Which can move?", "board": "B:W32:B1", "squares": [1], "explain": "The only one."}


def miss(page, key, day="2020-01-01"):
    attempt = {"item": key, "at": int(day[-2:]), "day": day, "grade": "missed", "solved": False}
    store(page, f"attempt:{key}:{day}", attempt)


def keys_in(server, path):
    return re.findall(r'data-key="(\w+)"', server.site.html(path))


def test_questions_of_each_kind_come_back_but_not_lost_or_locked_ones(host, visit):
    secret = quiz(CHOICE | {"q": "A secret?"})
    pages = {"index.md": REVIEW, "a.md": "# Rules\n\n" + quiz(CHOICE, TYPED, PICK)}
    pages["locked.md"] = f"---\npassword: Seven kings, and 12 men on the board!\n---\n{secret}"
    plugins = ["search", "checkers", {"encryptcontent": {"threshold_warning_min_entropy": 0}}]
    server = host(pages, plugins=plugins)
    [course] = (
        f for f in server.site.folder.glob("assets/checkers/data/*") if '"cards"' in f.read_text()
    )
    cards = re.search(r'"cards": "\.\.(.+?)"', course.read_text())[1]
    review = Review(page := visit(server.url))
    review.says("Nothing to review yet")
    for day, key in enumerate(re.findall(r'"key": "(\w+)"', course.read_text()), 1):
        miss(page, key, f"2020-01-0{day}")
    miss(page, "0123456789ab")

    server.intercept = lambda request: request.path.endswith(cards) and not request.send_error(503)
    page.reload()
    review.says("could not be loaded")
    server.intercept = lambda request: False
    review.press("Retry")
    review.says("3 left today")
    page.get_by_label("Black").check()
    assert axe_faults(page) == []
    review.press("Check")
    review.says("2 left today")
    assert page.get_by_role("link", name="Why").get_attribute("href") == f"{server.url}a/"
    review.press("Next")
    review.says("How many men?")
    review.press("Skip")
    review.board.click(1)
    review.press("Check")
    review.press("Next")
    review.says("1 item that you skipped is still due")
    review.press("Go back to what I skipped")
    page.locator("[data-replies]").fill("11")
    review.press("Check")
    review.press("Next")
    review.says("That is all for today")
    made = [each["grade"] for each in stored(page, "attempt:") if each.get("mode") == "review"]
    assert sorted(made) == ["clean", "clean", "missed"]
    assert not [path for path in server.requests if "locked" in path or path == "/a/"]


def test_colours_are_swapped_every_other_time_unless_the_caption_is_the_task(host, visit):
    plain = fence(f"{EXCHANGE}\ngoal: play 19-15\nexplain: Black jumps.", "exercise")
    named = fence("W:W19,24,28,31:B5,7,10\ngoal: play 19-15\ncaption: Offer 19.", "exercise")
    server = host({"index.md": REVIEW, "a.md": plain + named})
    review = Review(page := visit(server.url))
    seen = []
    for day in ("2020-01-01", "2020-01-02"):
        page.evaluate("localStorage.clear()")
        for key in keys_in(server, "a/index.html"):
            miss(page, key)
            miss(page, key, day)
        page.reload()
        for _ in range(2):
            expect(review.element.locator(".ck-origin a")).to_be_visible()
            seen.append(review.board.fen)
            swapped = seen[-1] == SWAPPED
            review.says("Black to" if swapped else "White to")
            assert ("Colours swapped" in review.element.inner_text()) == swapped
            review.board.click(*((14, 18) if swapped else (19, 15)))
            review.judged("right")
            assert ("Black jumps." in review.element.text_content()) == (seen[-1] == EXCHANGE)
            review.press("Next")
            expect(review.element.locator("[data-result]")).to_have_count(0)
        review.says("That is all for today")
    assert sorted(seen) == [SWAPPED, EXCHANGE, *["W:W19,24,28,31:B5,7,10"] * 2]


def test_a_finished_game_gives_its_turning_point_unasked(host, visit):
    server = host({"index.md": REVIEW, "play.md": fence("", "checkers-play")})
    review = Review(page := visit(server.url))
    fen = "B:W22,29,30,31,32:B1,2,3,4,14"
    game = {"fen": fen, "moves": ["14-18", "22x15"], "human": "black", "level": 2, "coach": False}
    game |= {"tags": {"Date": "2020.01.31"}, "result": "0-1"}
    game["ending"] = {"reason": "resignation", "side": "black"}
    store(page, f"game:{fen}", game)
    store(page, f"shelf:{fen}:1", game | {"human": "both"})
    page.reload()
    review.says("Your game of 31 January 2020")
    review.says("The engine's estimate")
    [record] = stored(page, "turn:")
    [point] = record["points"]
    assert (point["fen"], point["played"]) == (fen, "14-18")
    assert axe_faults(page) == []

    def play(move):
        swapped = Board(page).element.get_attribute("data-flipped") is None
        review.board.click(*(33 - square if swapped else square for square in move))

    play((14, 17))
    review.judged("wrong")
    review.press("Try again")
    play((2, 7) if point["best"] == "1-6" else (1, 6))
    review.says("about as good as its own choice")
    page.reload()
    review.says("1 item is due tomorrow")
    assert stored(page, "turn:") == [record]


def test_a_clock_that_is_set_back_puts_no_missed_item_out_of_reach(host, visit):
    server = host(quiz(CHOICE | {"explain": "Always."}) + REVIEW)
    review = Review(page := visit(server.url))
    miss(page, keys_in(server, "index.html")[0], "2999-01-01")
    page.reload()
    review.element.get_by_label("Black").check()
    review.press("Check")
    review.press("Next")
    review.says("1 item is due in 3 days")


def test_without_the_plugin_a_question_comes_back_as_its_lesson_shows_it(tmp_path, visit):
    asked = CHOICE | {"q": "Who ==starts==?", "explain": "[Why](../b.md)"}
    pages = {
        "index.md": REVIEW,
        "deep/a.md": "!!! note\n\n" + indent(quiz(asked), "    "),
        "b.md": "# B",
    }
    config = {"plugins": [], "markdown_extensions": ["checkers", "admonition", "pymdownx.mark"]}
    docs = write_site(tmp_path, pages, **config).with_name("docs")
    assert CliRunner().invoke(main, ["assets", str(docs)]).exit_code == 0
    site = build_site(tmp_path, pages, **config)
    with serve(site.folder) as server:
        review = Review(page := visit(server.url))
        miss(page, re.findall(r'data-key="(\w+)"', site.html("deep/a/index.html"))[0])
        page.reload()
        expect(review.element.locator("legend mark")).to_have_text("starts")
        page.get_by_label("Black").check()
        review.press("Check")
        assert page.get_by_role("link", name="Why").get_attribute("href") == f"{server.url}b/"
