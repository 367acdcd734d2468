"""Imports run one way."""

import ast
import sys

from sites import ROOT

# A module may import only from its own layer or those after it.
LAYERS = [
    "cli",
    "plugin",
    "config",
    "extension",
    "assets",
    "course",
    "render",
    "verify",
    "blocks",
    "diagnostics",
]
PLUGIN = ROOT / "plugins/mkdocs_checkers"


def imports(path, package):
    """The absolute names that a file imports."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = path.relative_to(package.parent).parts[: -node.level] if node.level else ()
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def test_the_rules_need_only_the_standard_library():
    package = ROOT / "rules_py/checkers_rules"
    used = {name[0] for path in package.rglob("*.py") for name in imports(path, package)}
    assert used - sys.stdlib_module_names == {"checkers_rules"}


def test_layers_import_downward_and_only_the_plugin_knows_mkdocs():
    for path in PLUGIN.rglob("*.py"):
        layer = path.relative_to(PLUGIN).parts[0].removesuffix(".py")
        for name in imports(path, PLUGIN):
            if name[0] == "mkdocs":
                assert layer in ("plugin", "config"), path
            if name[0] == "mkdocs_checkers" and name[1] in LAYERS and layer in LAYERS:
                assert LAYERS.index(name[1]) >= LAYERS.index(layer), (path, name)


def test_the_board_knows_nothing_of_the_rules_client():
    reached, waiting = set(), ["board.js"]
    while waiting:
        reached.add(name := waiting.pop())
        lines = (PLUGIN / "web" / name).read_text(encoding="utf-8").splitlines()
        found = {line.split('"./')[1][:-2] for line in lines if line.endswith('.js";')}
        waiting += found - reached
    assert "squares.js" in reached
    assert "client.js" not in reached
