"""The browser's side: what is generated is fresh, and imports run one way."""

import re
import subprocess
from graphlib import TopologicalSorter

from checkers_rules import Side
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.publish.assets import STATIC
from sites import ROOT
from tools.declare_protocol import declarations

WEB = STATIC.with_name("web")
# A module may import only from its own folder or those after it.
LAYERS = ["core.js", "widgets", "learner", "storage", "rules", "portable", "board", "page"]
LAYERS += ["service-worker"]


def test_javascript_is_checked_against_the_types_that_python_has_now():
    assert (WEB / "rules/protocol.d.ts").read_text() == f"{declarations()}\n", "run `make web`"


def test_the_committed_scripts_are_built_from_the_sources(tmp_path):
    subprocess.run(["node", "build-web.mjs", tmp_path], cwd=ROOT, check=True)
    fresh, kept = (
        {path.name: path.read_bytes() for path in at.iterdir()} for at in (tmp_path, STATIC)
    )
    assert fresh == kept, "run `make web`"


def imports():
    return {
        path: {
            (path.parent / name).resolve()
            for name in re.findall(
                r'^(?:import|export|\}) .*"(\..*\.js)";$', path.read_text(), re.M
            )
        }
        for path in WEB.rglob("*.js")
    }


def test_imports_run_one_way_and_the_board_knows_nothing_of_python():
    def layer(path):
        return LAYERS.index(path.relative_to(WEB).parts[0])

    graph = imports()
    assert WEB / "board/squares.js" in graph[WEB / "board/board.js"]
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)
    assert [(a, b) for a in graph for b in graph[a] if layer(b) < layer(a)] == []


def test_no_widget_imports_another():
    def folder(path):
        return path.parent.name if WEB / "widgets" in path.parents else None

    # Types count too, and so do imports that wait until they are needed.
    pairs = {
        (folder(path), folder((path.parent / name).resolve()))
        for path in WEB.glob("widgets/*/*.js")
        for name in re.findall(r'"(\.\.?/[^"]*\.js)"', path.read_text())
    }
    assert ("play", "shared") in pairs
    assert [(one, other) for one, other in pairs if other not in (one, "shared", None)] == []


def test_plurals_and_the_first_players_name_come_from_the_catalogue():
    assert catalogue()("goal.material", count=1) == "win a piece"
    assert catalogue()("goal.material", count=2) == "gain 2 pieces"
    assert catalogue(red=True)("board.turn", side=Side.BLACK) == "Red to move"
    assert catalogue(red=True)("game.players", black="Black", white="<i>") == "Black v &lt;i&gt;"
