"""A library of games, as a reader uses it."""

from collections import Counter

from playwright.sync_api import expect

from archives import club_archive
from boards import PHONE, START, Board, axe_faults
from checkers_rules import Position
from checkers_rules.pdn import read_games, write_game
from sites import INSTANT, fence

KINGS = "B:WK32:BK1"
OWN = f"""[Black "Møller, Zoë"] [White "<i>Hay</i>"] [Date "1841.??.??"]
1. 11-15 23-19 2. 8-11 {{A *quiet* move. [#]}} (2. 9-14 27-23) 22-17 3. 4-8 1-0

[Black "Hay"] [White "Møller, Zoë"] [Date "1850.??.??"]
1. 11-15 22-17 2. 8-11 23-19 3. 4-8 {{By another road.}} 17-13 1/2-1/2

[Event "Shuffle"] [FEN "{KINGS}"]
1. 1-5 32-28 2. 5-1 28-32 3. 1-6 1/2-1/2
"""
CLUB = club_archive(120)
PAGES = {
    "index.md": "# Home\n",
    "club/games.md": "# Games\n\n" + fence("file: own.pdn, club.pdn", "checkers-games"),
    "own.pdn": OWN,
    "club.pdn": CLUB,
}


def after(moves):
    position = Position.start()
    for move in moves.split():
        position = position.play(move)
    return position


def tab(page, name):
    page.locator(".ck-views").get_by_role("button", name=name).click()


def test_a_reader_searches_opens_reloads_and_goes_back_without_python(host, visit):
    server = host(PAGES, path="sub/", theme=INSTANT, search=True)
    page = visit(f"{server.url}club/games/")
    board, found = Board(page), page.locator("[data-pane=list] a")
    search = page.locator("checkers-games [name=search]")
    expect(found).to_have_count(30)
    assert not [path for path in server.requests if path.endswith(".bin")]
    assert not axe_faults(page)
    page.get_by_role("button", name="Show more games").first.click()
    expect(found).to_have_count(60)
    for text, count in (
        ("ZOE moller", 2),
        ("hay v møller ½", 1),
        ('"hay"', 1),
        ("zoe 1841 0-1", 0),
    ):
        search.fill(text)
        expect(found).to_have_count(count)
    search.fill("fourteenth hay")
    page.get_by_label("Sort").select_option("year")
    page.get_by_title("Reverse the order").click()
    expect(found.locator("strong")).to_have_text(["Hay v Møller, Zoë", "Møller, Zoë v <i>Hay</i>"])
    found.last.click()
    expect(page.locator(".ck-comment em")).to_have_text("quiet")
    page.get_by_role("button", name="27-23").click()
    assert page.url.endswith("&ply=2&line=9-14_27-23")
    page.reload()
    board.shows(after("11-15 23-19 9-14 27-23"))
    assert not axe_faults(page)
    page.go_back()
    expect(found.first).to_be_visible()
    expect(found).to_have_count(2)
    expect(search).to_have_value("fourteenth hay")
    found.first.click()
    expect(page.locator("[data-id='5'] + .ck-comment")).to_have_text("By another road.")
    tab(page, "Games")
    search.fill("")
    page.get_by_label("Sort").select_option("archive")
    expect(found.first).to_contain_text(read_games(CLUB)[-1].tags["Black"])
    found.first.click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDN").click()
    (saved,) = read_games(download.value.path().read_bytes())
    assert write_game(saved) == write_game(read_games(CLUB)[-1])
    assert not [path for path in server.requests if "pyodide" in path]

    for url in (server.url, page.url):  # from another page, and from the library's own
        page.goto(url)
        page.locator(".md-search__input").press_sequentially("moller", delay=30)
        page.locator(".md-search-result a[href*=player]").click()
        expect(search).to_have_value('"Møller, Zoë"')
        expect(found).to_have_count(2)
        expect(found.first).to_be_visible()


def test_the_explorer_counts_each_game_once_at_any_depth(host, visit):
    server = host(PAGES, use_directory_urls=False)
    url = f"{server.url}club/games.html"
    page = visit(url, **PHONE)
    page.context.route("**/worker.js*", lambda _: None)  # Python never comes.
    board, pane = Board(page), page.locator("[data-pane=explorer]")

    def shows(played, games):
        expect(pane.locator("tbody th")).to_have_text(list(played))
        expect(pane.locator("tbody td:nth-child(2)")).to_contain_text(
            list(map(str, played.values()))
        )
        expect(pane.locator(".ck-count")).to_contain_text(f"{games} game")

    server.intercept = lambda request: ".bin" in request.path and not request.send_error(503)
    tab(page, "Explorer")
    expect(page.locator(".ck-alert")).to_contain_text("could not be downloaded")
    server.intercept = lambda _: False
    page.locator(".ck-alert button").click()
    board.shows(START)
    first = Counter(str(game.mainline()[0]) for game in read_games(OWN)[:2] + read_games(CLUB))
    expect(pane.locator("tbody tr")).to_have_count(len(first))
    for move, count in first.items():
        expect(pane.locator("tbody tr", has_text=move)).to_contain_text(f"{move}{count} ")
    assert not axe_faults(page)

    deep = read_games(CLUB)[7].mainline()
    page.goto(f"{url}?line={'_'.join(map(str, deep[:25]))}")
    shows({str(deep[25]): 1}, 1)
    pane.locator("a").click()
    page.wait_for_url("**ply=25")

    page.goto(f"{url}?line=11-15_22-17_8-11_23-19_4-8")
    expect(pane.locator("a", has_text="Hay")).to_have_count(2)
    expect(page.locator(".ck-opening")).to_have_text("Old Fourteenth")

    page.goto(f"{url}?find=shuffle")
    page.get_by_role("link", name="Shuffle").click()
    board.shows(KINGS)
    tab(page, "Explorer")
    shows({"1-5": 1}, 1)
    expect(pane.get_by_role("img")).to_have_accessible_name("Black won 0, drawn 1, White won 0")

    page.goto(f"{url}?game=nothing")
    expect(page.locator(".ck-alert")).to_contain_text("no game at this address")


def test_the_explorers_shares_are_of_all_the_games(host, visit):
    results = {"11-15": ["1-0", "*", "*", "*"], "9-13": ["0-1"] * 299 + ["*"], "12-16": ["*"]}
    games = [f"1. {move} {result}" for move, each in results.items() for result in each]
    archive = "".join(f'[Round "{n}"]\n{game}\n\n' for n, game in enumerate(games))
    server = host({"index.md": fence("file: a.pdn", "checkers-games"), "a.pdn": archive})
    rows = visit(server.url + "?view=explorer").locator(".ck-played tbody tr")
    expect(rows.locator("td:nth-child(2)")).to_have_text(["300 98%", "4 1%", "1 <1%"])
    expect(rows.nth(0).locator("span")).to_have_text(["", "", ">99%", ""])
    expect(rows.nth(1).locator("span")).to_have_text(["25%", "", "", "No result"])
    expect(rows.nth(1).get_by_role("img")).to_have_accessible_name(
        "Black won 1, drawn 0, White won 0, no result 3"
    )


def test_play_and_analysis_name_the_opening(show):
    page = show(fence("", "checkers-play") + fence("", "checkers-analysis"))
    for index, (squares, name) in enumerate((((9, 13), "Edinburgh"), ((10, 15), "Kelso"))):
        Board(page, index).click(*squares)
        expect(page.locator(".ck-opening").nth(index)).to_contain_text(name)


def test_a_page_with_a_password_carries_its_games(host, visit):
    password = "Seven kings, and 12 men on the board!"
    locked = f"---\npassword: {password}\n---\n" + fence("file: own.pdn", "checkers-games")
    # That plugin warns of the weakest password that it has met in any build of this process.
    plugins = ["search", "checkers", {"encryptcontent": {"threshold_warning_min_entropy": 0}}]
    page = visit(host({"index.md": locked, "own.pdn": OWN}, plugins=plugins).url)
    page.locator("#mkdocs-content-password").fill(password)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Shuffle").click()
    Board(page).shows(KINGS)
