"""Nothing that a page needs is newer than the browsers that the manual names."""

import json
import re
import subprocess

from mkdocs_checkers.publish.assets import STATIC
from sites import ROOT

# What each of these adds, a page does well enough without.
OPTIONAL = {
    "-webkit-tap-highlight-color": "only touch screens have the highlight",
    "cursor": "a phone has no pointer",
    "resize": "nor a handle to drag",
    "forced-color-adjust": "Safari forces no colours",
    "font-family: ui-monospace": "the next font is taken",
    "d": "the key's arrows start a hair sooner",
    "@media scripting": "what follows the progress list moves once",
    "@page": "a worksheet has the printer's own margins",
    "break-after": "a printed page may end on a heading",
    ":details-content": "a closed block is printed closed",
    "content-visibility": "the same",
    "Navigator.share": "asked for before it is used",
    "Navigator.canShare": "the same",
}


def newer_features(*files):
    manual = (ROOT / "docs/manual/publishing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (Chrome|Firefox|Safari)\D* ([\d.]+) \|", manual, re.M)
    oldest = {name.lower(): version for name, version in rows}
    assert len(oldest) == 3
    versions = json.dumps(oldest | {"safari_ios": oldest["safari"]})
    command = ["node", "tests/support/newer_features.mjs", versions, *files]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)


def test_styles_scripts_and_markup_suit_the_oldest_browsers():
    plugin = STATIC.parent
    found = newer_features(
        *STATIC.glob("*.css"),
        *plugin.glob("web/**/*.js"),
        *plugin.glob("html/*.py"),
        *plugin.glob("blocks/**/*.py"),
        *plugin.glob("page/*.py"),
    )
    assert {
        name: where
        for name, where in found.items()
        if OPTIONAL.keys().isdisjoint([name, name.split(": ")[0]])
    } == {}


def test_newer_features_are_noticed(tmp_path):
    sheet, script = tmp_path / "a.css", tmp_path / "a.js"
    sheet.write_text('a{content:"x" / "";color:light-dark(red,tan);top:0;top:1lh;&:state(b){}}')
    script.write_text('Promise.withResolvers(); new Set().union(new Set()); "<p popover>";')
    assert newer_features(sheet, script).keys() == {
        *("content: alternative text", "light-dark()", ":state", "nesting"),
        *("Promise.withResolvers", "Set.union", "<p popover>"),
    }
