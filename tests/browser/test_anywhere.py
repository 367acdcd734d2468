"""A lesson outside its site: in one file, on a disk, in a frame, and as a picture."""

import io
import re
from html import escape

import pytest
from click.testing import CliRunner
from PIL import Image
from playwright.sync_api import expect

from boards import PHONE, QUICK_REPLIES, START, Board, axe_faults
from mkdocs_checkers.hosts.cli import main
from samples import quiz
from sites import build_site, fence, serve, write_site
from tour import GAME, LINES, SHOT

QUIZ = quiz({"q": "Who starts?", "choices": ["Black", "White"], "answer": 0, "explain": "So."})
LESSON = (
    f"# Shots & traps\n\n{fence(START)}{QUIZ}"
    + fence(f"{SHOT}\ngoal: win a piece", "exercise")
    + fence(GAME, "pdn")
    + fence(f"side: black\n{LINES}", "checkers-openings")
    + fence(f"guess: black\n{GAME}", "pdn")
    + fence("file: shots.csv", "checkers-puzzles")
    + fence("variant: russian\nstart")
    + fence("", "checkers-play")
    + fence("", "checkers-analysis")
)
FILES = {"index.md": LESSON, "shots.csv": "fen;goal\nB:W14,15,22,32:B10;play 10x17x26\n"}


def board_of(page, kind):
    return Board(page, within=page.locator(f"checkers-{kind}").first)


def click(board, *squares):
    """As `Board.click`, in a frame too."""
    for square in squares:
        board.square(square).click()


def use_lesson(page, why):
    """All that was prepared works, and the diagram then says `why` it stops."""
    page.get_by_label("Black", exact=True).first.check()
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator("checkers-quiz fieldset")).to_have_attribute("data-result", "right")

    exercise = board_of(page, "exercise")
    click(exercise, 7, 11)
    expect(exercise.square(11)).not_to_have_attribute("data-piece", "b")
    click(exercise, 4, 11, 20)
    expect(page.locator("checkers-exercise").first).to_have_attribute("data-result", "right")

    page.locator("checkers-game").get_by_role("button", name="Last move").click()
    expect(board_of(page, "game").square(25)).to_have_attribute("data-piece", "w")

    for kind in ("openings", "guess"):
        page.locator(f"checkers-{kind}").scroll_into_view_if_needed()
        expect(page.locator(f"checkers-{kind}:defined")).to_be_attached()
        click(board := board_of(page, kind), 11, 15)
        expect(board.square(11)).not_to_have_attribute("data-piece", "b")

    diagram = board_of(page, "diagram")
    click(diagram, 11, 15)
    expect(diagram.status).not_to_contain_text(why)
    click(diagram, 23, 19, 8, 11)
    diagram.says(why)
    return diagram


@pytest.fixture(scope="module")
def single(tmp_path_factory):
    return written(tmp_path_factory.mktemp("single"), FILES)


def written(folder, pages):
    write_site(folder, pages, site_url="https://club.example/")
    file = folder / "out/lesson.html"
    file.parent.mkdir()
    result = CliRunner().invoke(main, ["html", str(folder / "docs/index.md"), "-o", str(file)])
    assert result.exit_code == 0, result.output
    return file


def test_one_file_works_from_a_disk_and_asks_for_nothing(single, visit):
    assert single.stat().st_size < 400_000
    page = visit(single.as_uri(), QUICK_REPLIES, color_scheme="dark")
    asked, complaints = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.reload()
    diagram = use_lesson(page, "This file holds only the prepared moves")
    link = diagram.status.get_by_role("link", name="published site")
    expect(link).to_have_attribute("href", re.compile(r"https://club\.example/#checkers-"))
    diagram.use("flip")
    expect(diagram.element).to_have_attribute("data-flipped", "")
    diagram.tool("Reset").click()
    expect(link).to_have_count(0)
    click(play := board_of(page, "play"), 11, 15)
    expect(page.locator("checkers-play")).to_contain_text("only the prepared moves")
    expect(play.square(15)).to_have_attribute("data-piece", "b")
    click(board_of(page, "puzzles"), 10, 17, 26)
    expect(page.locator("checkers-puzzles")).to_contain_text("You have solved 1 of 1")
    expect(page.get_by_role("button", name="Share")).to_have_count(0)
    assert (asked, complaints) == ([single.as_uri()], [])
    expect(page.locator("body")).to_have_css("background-color", "rgb(30, 33, 41)")
    assert axe_faults(page) == []
    page.reload()
    expect(page.locator("checkers-exercise").first).to_have_attribute("data-solved", "")
    expect(page.get_by_text("Nothing can be stored here")).to_be_hidden()


@pytest.mark.parametrize("given", ["src", "srcdoc"])
def test_one_file_fits_a_frame_that_may_store_nothing(single, visit, given):
    content = single.name if given == "src" else escape(single.read_text(encoding="utf-8"))
    tag = f'<iframe sandbox="allow-scripts" width="320" height="560" {given}="{content}"></iframe>'
    (single.parent / "index.html").write_text(f'<meta charset="utf-8">{tag}', encoding="utf-8")
    with serve(single.parent) as server:
        frame = visit(server.url, QUICK_REPLIES).frames[1]
        expect(frame.get_by_text("Nothing can be stored here")).to_be_visible()
        use_lesson(frame, "This file holds only the prepared moves")
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_test_is_sat_in_one_file(tmp_path, visit):
    shot = fence("W:W26,28,29,31:B3,12,17,18\ngoal: win a man", "exercise")
    file = written(tmp_path, f"---\ncheckers:\n  test: true\n---\n# Shots\n\n{QUIZ}{shot}")
    page = visit(file.as_uri())
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Black", exact=True).check()
    click(board := board_of(page, "exercise"), 29, 25)
    board.says("Play move 2 of 2.")
    page.reload()
    click(board, 25, 22)
    page.get_by_role("button", name="Hand in", exact=True).click()
    expect(page.locator("checkers-test")).to_contain_text("1 of 2 right")


@pytest.mark.parametrize("plugins", [["offline", "checkers"], ["checkers"]], ids=["offline", "any"])
def test_a_site_on_a_disk_works_as_far_as_it_can(tmp_path, visit, plugins):
    pages = FILES | {"more/index.md": fence("", "checkers-progress")}
    site = build_site(tmp_path, pages, plugins=plugins)
    for path in site.folder.rglob("*.html"):  # Material's plugin adds this script of another host.
        path.write_text(re.sub(r'<script src="https://unpkg.*?</script>', "", site.html(path)))
    page = visit((site.folder / "index.html").as_uri(), QUICK_REPLIES)
    expect(page.locator("checkers-quiz:defined")).to_be_attached()
    use_lesson(page, "will not load from a disk")
    page.goto((site.folder / "more/index.html").as_uri())
    told = "Shots & traps" if "offline" in plugins else "will not load from a disk"
    expect(page.locator("checkers-progress")).to_contain_text(told)
    if "offline" in plugins:
        with serve(site.folder) as server:
            click(diagram := Board(visit(server.url)), 11, 15)
            expect(diagram.element).to_have_attribute("data-rules", "ready")


def test_a_widget_goes_elsewhere_as_a_frame_and_as_a_picture(host, visit):
    drawn = fence("B:W30:BK10\narrows: 10-15\ntop: white\ncaption: A <b> king")
    server = host(f"# Kings\n\nSome words.\n\n{QUIZ}{drawn}More words.")
    page = visit(server.url, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    expect(page.get_by_role("button", name="Embed or picture")).to_have_count(1)  # the quiz's
    assert not [path for path in server.requests if "share." in path]
    Board(page, -1).choose("Embed or picture")
    page.get_by_role("button", name="Copy as an iframe").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    assert axe_faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a picture").click()
    picture = Image.open(io.BytesIO(download.value.path().read_bytes())).convert("RGB")
    # With White at the top, the king is in the sixth row, and its arrow leads up and to the left.
    at = {"crown": (4.5, 5.5), "arrow": (4, 5), "man": (5.5, 0.5)}
    found = {name: picture.getpixel((12 + x * 120, 12 + y * 120)) for name, (x, y) in at.items()}
    assert found == {"crown": (255, 211, 78), "arrow": (255, 159, 26), "man": (250, 245, 232)}

    # The frame outlasts an edit of its page.
    code = page.evaluate("navigator.clipboard.readText()")
    edited = f"# Kings\n\n{fence(START)}!!! note\n\n" + re.sub("(?m)^", "    ", drawn)
    folder = build_site(server.site.folder.parent, edited, search=False).folder
    gone = re.sub("embed=\\w+", "embed=0", code)
    (folder / "blog.html").write_text(code + gone.replace("lazy", "eager"))
    page = visit(server.url)
    page.route("**/alone.js", lambda _: None)  # It waits until this route is taken away.
    page.goto(f"{server.url}blog.html")
    frame, other = page.frame_locator("iframe").first, page.frame_locator("iframe").last
    expect(frame.locator("body")).to_have_css("opacity", "0")  # The header does not flash.
    page.unroute("**/alone.js")
    expect(frame.locator("checkers-board:visible")).to_have_count(1)
    expect(frame.locator("header:visible, h1:visible, .admonition-title:visible")).to_have_count(0)
    assert frame.locator("body").evaluate("body => getComputedStyle(body).opacity") == "1"
    click(board := Board(frame, 1), 10, 14)
    expect(board.square(14)).to_have_attribute("data-piece", "B")
    assert page.frames[1].evaluate("document.documentElement.scrollHeight <= innerHeight")
    expect(other.get_by_text("has been changed or removed")).to_be_visible()
