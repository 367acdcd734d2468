"""Imports run one way."""

import ast
import sys
from graphlib import TopologicalSorter

import pytest

from sites import ROOT

RULES = ROOT / "rules_py/checkers_rules"
PLUGIN = ROOT / "plugins/mkdocs_checkers"
# A module may import only from its own layer or those after it. Every module is in a layer.
LAYERS = {
    RULES: """__init__ protocol puzzles exercise explain teaching proof engine endgames paste
        reading pdn diagram openings game position counting notation bitboards moves squares
        text errors phrases memo pulse""",
    PLUGIN: """__init__ cli plugin config links extension offline assets search twins pairing
        course render verify solving guesses proofs blocks publish library source settings
        locales languages diagnostics runtime""",
}


def imports(path, package):
    """The absolute names that a file imports."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = path.relative_to(package.parent).parts[: -node.level] if node.level else ()
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def graph(package):
    """The modules that each module of a package imports from it, wherever the import stands."""
    paths = {}
    for path in package.rglob("*.py"):
        parts = path.relative_to(package.parent).with_suffix("").parts
        paths[parts[:-1] if parts[-1] == "__init__" else parts] = path
    return {
        module: {
            name if name in paths else name[:-1]
            for name in map(tuple, imports(path, package))
            if name[0] == package.name
        }
        for module, path in paths.items()
    }


def layer(module):
    return (*module, "__init__")[1]


def test_the_rules_need_only_the_standard_library():
    used = {name[0] for path in RULES.rglob("*.py") for name in imports(path, RULES)}
    assert used - sys.stdlib_module_names == {"checkers_rules"}


@pytest.mark.parametrize("package", LAYERS, ids=lambda package: package.name)
def test_every_module_imports_downward_and_in_no_circle(package):
    layers, modules = LAYERS[package].split(), graph(package)
    assert set(map(layer, modules)) <= set(layers)
    for module, used in modules.items():
        allowed = layers[layers.index(layer(module)) :]
        assert [name for name in used if layer(name) not in allowed] == [], module
    TopologicalSorter(modules).prepare()  # raises CycleError, which names the circle


def test_rendering_never_proves():
    for module, used in graph(PLUGIN).items():
        if layer(module) == "render":
            assert not {"verify", "solving", "proofs"} & set(map(layer, used)), module


def test_only_the_plugin_and_the_commands_know_mkdocs():
    for path in PLUGIN.rglob("*.py"):
        if any(name[0] == "mkdocs" for name in imports(path, PLUGIN)):
            assert path.relative_to(PLUGIN).parts[0] in (
                "plugin.py",
                "config.py",
                "links.py",
                "cli",
            )
