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
    RULES: """__init__ protocol puzzles exercise teaching proof engine endgames reading pdn diagram
        openings game position notation board moves squares text errors phrases memo heartbeat""",
    PLUGIN: """__init__ hosts publish+page+blocks+html pictures settings locales
        languages prover faults version progress cache""",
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
    modules = graph(package)
    rank = {name: n for n, names in enumerate(LAYERS[package].split()) for name in names.split("+")}
    assert set(map(layer, modules)) <= set(rank)
    for module, used in modules.items():
        assert [name for name in used if rank[layer(name)] < rank[layer(module)]] == [], module
    TopologicalSorter(modules).prepare()  # raises CycleError, which names the circle


def test_rendering_never_proves():
    for module, used in graph(PLUGIN).items():
        if layer(module) == "html" or module[-1] == "write":
            assert not {"verify", "solving", "proofs"} & {name[-1] for name in used}, module


def test_only_the_hosts_know_mkdocs_and_click():
    for path in PLUGIN.rglob("*.py"):
        if any(name[0] in ("mkdocs", "click") for name in imports(path, PLUGIN)):
            assert path.is_relative_to(PLUGIN / "hosts"), path
