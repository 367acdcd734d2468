"""What a set offers, in what order, and where it starts a new reader."""

import html
import json
import re
import subprocess

import pytest

from sites import ROOT, build_site, fence

WEB = (ROOT / "plugins/mkdocs_checkers/web").as_uri()
SOLVE_SEVEN = f"""
import {{ readFileSync }} from "node:fs";
import {{ PuzzleSet }} from "{WEB}/learner/puzzle-set.js";
import {{ nearest }} from "{WEB}/widgets/puzzles/choosing.js";
const entries = await new PuzzleSet(JSON.parse(readFileSync(0, "utf8"))).entries();
const attempts = [];
while (attempts.length < 7) {{
  const {{ key, rating }} = nearest(entries, attempts);
  attempts.push({{ item: key, rating, solved: true, grade: "clean" }});
}}
console.log(JSON.stringify(attempts.map(({{ rating }}) => rating)));
"""


def table(cells, column):
    """Every other puzzle has a king, beginning with the first."""
    rows = [
        f"B:W{17 + at // 2}:B{'' if at % 2 else 'K'}1;play 1-5;{cell}\n"
        for at, cell in enumerate(cells)
    ]
    return f"fen;goal;{column}\n{''.join(rows)}"


def built(folder, text, name="p.csv"):
    pages = {"index.md": fence(f"file: {name}", "checkers-puzzles"), name: text}
    site = build_site(folder, pages, search=False)
    assert not site.warnings
    return site


def data(site, name):
    return json.loads(html.unescape(re.search(f"data-{name}='(.*?)'", site.html("index.html"))[1]))


@pytest.mark.parametrize(
    ("cells", "listed"),
    [
        (["medium;900", "Hard;800", "easy;1000"], ["easy", "medium", "Hard"]),
        (["10;900", "2;1000", "1;1100"], ["1", "2", "10"]),
        (["club;1400", "master;2000", "novice;800"], ["novice", "club", "master"]),
    ],
)
def test_difficulties_are_listed_from_the_easiest(tmp_path, cells, listed):
    page = built(tmp_path, table(cells, "difficulty;rating")).html("index.html")
    options = re.search('name="difficulty".*?</select>', page)[0]
    assert re.findall('value="([^"]+)"', options) == listed
    assert '"ck-modes" hidden' in page


def test_a_large_table_starts_with_its_easiest_men(tmp_path):
    ratings = range(600, 2100, 50)
    site = built(tmp_path, table(ratings, "rating"))
    assert '"ck-modes">' in site.html("index.html")
    assert data(site, "first")["rating"] == 650
    index = (site.folder / "assets/checkers" / data(site, "index").removeprefix("../")).read_bytes()
    command = ["node", "--input-type=module", "-e", SOLVE_SEVEN]
    given = json.loads(subprocess.check_output(command, input=index))
    assert given[:2] == [650, 750]
    assert given == sorted(given)
    assert set(given[:5]) < set(ratings[1::2])
    assert given[5] > 1200
