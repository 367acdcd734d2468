from sites import fence

GAMES = '[Black "Ann"]\n1. 11-15 *\n\n[Black "Bo"]\n1. 9-13 *\n'
SMALL = """fields => fields
    .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map(field => field.outerHTML)"""


def test_no_field_is_small_enough_to_make_an_iphone_zoom(host, visit):
    tools = ("play", "analysis", "drill", "progress", "review")
    pages = {f"{name}.md": fence("", f"checkers-{name}") for name in tools} | {
        "lesson.md": fence(GAMES, "pdn") + fence('[{"q": "Men?", "answer": "12"}]', "quiz"),
        "games.md": fence("file: games.pdn", "checkers-games"),
        "puzzles.md": fence("file: p.csv", "checkers-puzzles"),
    }
    files = {"games.pdn": GAMES, "p.csv": "fen;goal\nB:W14,15,22:B10;play 10x17x26\n"}
    url = host(pages | files).url
    page, kinds = visit(url, viewport={"width": 375, "height": 667}, has_touch=True), set()
    for name in pages:
        page.goto(url + name.replace(".md", "/"))
        fields = page.locator(".checkers :is(input, select, textarea)")
        assert fields.evaluate_all(SMALL) == [], name
        kinds.update(fields.evaluate_all("fields => fields.map(field => field.localName)"))
    assert kinds == {"input", "select", "textarea"}
