"""Finding games in the site's own library: by player, by position, and by a link that was kept."""

from playwright.sync_api import expect

from boards import PHONE, Board, axe_faults
from checkers_rules import Position
from checkers_rules.diagram.write import write_diagram
from checkers_rules.openings.book import book_moves, book_positions
from checkers_rules.pdn import read_games
from sites import INSTANT, ROOT, fence

FILES = {
    name: (ROOT / "docs/assets/games" / name).read_text(encoding="utf-8")
    for name in ("classics.pdn", "tinsley.pdn")
}
GAMES = [game for text in FILES.values() for game in read_games(text)]
CROSS = Position.start().play("11-15").play("23-18")
PAGES = {
    "index.md": fence(CROSS.fen(), "checkers"),
    "games.md": fence(f"file: {', '.join(FILES)}", "checkers-games"),
    **FILES,
}
RELEASED = """860ae4c9659a 58a6fa23e81a 6e330ac361fd c63c0f891656 4f096757d6b8
    e87d79c7eca7 739a87d93900 c3558e2379ca 1d0f487249e4"""
"""The classics' addresses in the first release."""
DROPPED = "22b88cf550e6"


def count(player, **results):
    """His games with each colour that ended as given."""
    return sum(
        player in game.tags.get(side.title(), "") and game.result == result
        for game in GAMES
        for side, result in results.items()
    )


def reaching(position):
    return sum(position in (node.position for node in game.root.onward()) for game in GAMES)


def test_players_links_and_the_way_back(host, visit):
    server = host(PAGES, theme=INSTANT)
    url = f"{server.url}games/"
    page = visit(url, **PHONE)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    search, pane = page.locator("checkers-games [name=search]"), page.locator("[data-pane=list]")
    won, lost = (count("Tinsley", black=a, white=a[::-1]) for a in ("1-0", "0-1"))
    for text, games in {
        "tinsley 1-0": won,
        "tinsley 0-1": lost,
        "Tinsley's wins as White": count("Tinsley", white="0-1"),
        "chinook lost to tinsley": count("Chinook", black="0-1", white="1-0"),
        "tinsley black losses": count("Tinsley", black="0-1"),
        "long draw": count("Long", black="1/2-1/2", white="1/2-1/2"),
        "white wins": sum(game.result == "0-1" for game in GAMES),
        "1-0": sum(game.result == "1-0" for game in GAMES),
    }.items():
        search.fill(text)
        expect(pane.locator(".ck-count")).to_have_text(f"{games} games")
    search.fill("tinsley 0-1")
    expect(pane.get_by_role("button", name=f"Lost {lost}", pressed=True)).to_be_visible()
    pane.get_by_role("button", name=f"Won {won}").click()
    expect(search).to_have_value("tinsley wins")
    expect(pane.locator("a em")).to_have_text(["MF Tinsley won"] * 30)
    assert not axe_faults(page)

    pane.get_by_role("button", name="Show more games").click()
    row = pane.locator("a").nth(44)
    row.scroll_into_view_if_needed()
    top = row.bounding_box()["y"]
    row.click()
    page.get_by_role("button", name="Share").click()
    expect(page.locator(".ck-alert")).to_contain_text("copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared == f"{url}?game={row.get_attribute('data-game')}"
    page.go_back()
    expect(row).to_be_focused()
    near = "top => Math.abs(document.activeElement.getBoundingClientRect().top - top) < 2"
    page.wait_for_function(near, arg=top)
    row.click()
    page.wait_for_url("**game=*")
    page.reload()
    expect(page.locator(".ck-heading")).to_be_visible()
    page.go_back()
    expect(row).to_be_in_viewport()

    for address, game in zip(RELEASED.split(), GAMES, strict=False):
        page.goto(f"{url}?game={address}&ply=200")
        Board(page).shows(game.root.onward()[-1].position.fen())
    page.goto(f"{url}?game={DROPPED}")
    expect(page.locator(".ck-alert")).to_contain_text("It may have been removed.")
    expect(page.locator(".ck-heading")).to_be_empty()


def test_a_position_finds_its_games_and_the_books_values(host, visit):
    server = host(PAGES)
    page = visit(server.url)
    board, pane = Board(page), page.locator("[data-pane=explorer]")
    search = page.locator("checkers-games [name=search]")

    def shows(position):
        board.shows(position.fen())
        expect(pane.locator(".ck-count")).to_contain_text(f"{reaching(position)} game")

    Board(page).use("games")
    shows(CROSS)
    page.goto(f"{server.url}games/?fen=?{CROSS.fen()[1:]}")
    expect(pane.locator(".ck-count")).to_contain_text(f"{reaching(CROSS)} game")
    pane.locator("a").first.click()
    board.shows(CROSS.fen())

    page.goto(f"{server.url}games/")
    server.requests.clear()
    first = Position.start().play("11-15")
    search.fill(first.fen())
    shows(first)
    assert book_moves(first)
    for move, score, _ in book_moves(first):
        valued = pane.locator("tbody tr, .ck-unplayed button").filter(has_text=str(move))
        expect(valued).to_contain_text(f"{score / 100:+.2f}" if score else "0.00")
    expect(pane.get_by_role("columnheader", name="Computed")).to_be_visible()
    assert not [path for path in server.requests if "pyodide" in path]
    assert not axe_faults(page)

    page.go_back()
    search.press_sequentially("11-15 23-18")
    expect(page.get_by_text("Press Enter")).to_be_visible()
    search.press("Enter")
    shows(CROSS)
    page.go_back()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(
        "text => navigator.clipboard.writeText(text)", f"{write_diagram(CROSS)}\nBlack to move."
    )
    search.press("Control+v")
    shows(CROSS)
    page.reload()
    shows(CROSS)
    valued = next(each for each in book_positions() if not reaching(each))
    page.goto(f"{server.url}games/?fen={valued}")
    pane.locator(".ck-unplayed button").first.click()
    board.shows(valued.play(book_moves(valued)[0].move))
    page.goto(f"{server.url}games/?fen=B:W21:B21")
    expect(page.locator(".ck-alert")).to_contain_text("21")
    page.goto(f"{server.url}games/?fen=W:W31:B1:international")
    expect(page.locator(".ck-alert")).to_contain_text("does not have")


def test_a_name_is_not_taken_for_a_colour_nor_an_opening_for_a_name(host, visit):
    games = """[Black "Ann Lee"] [White "J White"] 1. 11-15 0-1
        [Black "Oldbury"] [White "Ann Lee"] 1. 11-15 23-19 2. 8-11 22-17 3. 4-8 1-0
        [Black "Oldbury"] [White "Ann Lee"] [Event "Black Country"] 1. 9-13 0-1"""
    page = visit(host({"index.md": fence("file: a.pdn", "checkers-games"), "a.pdn": games}).url)
    rows = page.locator("[data-pane=list] a")
    expect(rows.first.get_by_role("img", name="Black").locator("..")).to_have_text("Ann Lee")
    for text, winners in {
        "lee white": ["J White"],
        "lee as white": ["Oldbury", "Ann Lee"],
        "old fourteenth lee 0-1": ["Oldbury"],
        "lee black country": ["Ann Lee"],
        'lee "Oldbury" 0-1': ["Oldbury"],
    }.items():
        page.locator("checkers-games [name=search]").fill(text)
        expect(rows.locator("em")).to_have_text([f"{name} won" for name in winners])
