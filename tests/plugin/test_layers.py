"""Imports run one way."""

import ast
import sys
from graphlib import TopologicalSorter

import pytest

from mkdocs_checkers.blocks.block import Block
from mkdocs_checkers.page.registry import FENCES
from sites import ROOT

RULES = ROOT / "rules_py/checkers_rules"
PLUGIN = ROOT / "plugins/mkdocs_checkers"
# A module may import only from its own layer or those after it. Every module is in a layer.
LAYERS = {
    RULES: """__init__ protocol classroom puzzles exercise teaching proof engine reading pdn diagram
        openings fetched endgames game position picture illegal notation variants draw_rules
        board moves squares grid sides text errors phrases memo heartbeat""",
    PLUGIN: """__init__+hosts publish+version+progress+cache page blocks html+pictures
        settings+locales+languages+board+prover+faults""",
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


def test_the_rules_need_only_the_standard_library_and_chardet():
    used = {name[0] for path in RULES.rglob("*.py") for name in imports(path, RULES)}
    assert used - sys.stdlib_module_names == {"checkers_rules", "chardet"}


@pytest.mark.parametrize("package", LAYERS, ids=lambda package: package.name)
def test_every_module_imports_downward_and_in_no_circle(package):
    modules = graph(package)
    rank = {name: n for n, names in enumerate(LAYERS[package].split()) for name in names.split("+")}
    assert set(map(layer, modules)) <= set(rank)
    for module, used in modules.items():
        assert [name for name in used if rank[layer(name)] < rank[layer(module)]] == [], module
    TopologicalSorter(modules).prepare()  # raises CycleError, which names the circle


def test_compiling_a_page_imports_nothing_that_reaches_the_machine():
    modules, reached = graph(PLUGIN), [("mkdocs_checkers", "page", "compile")]
    for module in reached:
        reached += modules[module].difference(reached)
    paths = [PLUGIN.parent.joinpath(*module) for module in reached]
    files = [path / "__init__.py" if path.is_dir() else path.with_suffix(".py") for path in paths]
    used = {name[0] for file in files for name in imports(file, PLUGIN)}
    assert used - sys.stdlib_module_names == {"babel", "markdown", RULES.name, PLUGIN.name}
    assert not used & {"os", "glob", "shutil", "subprocess", "threading", "concurrent", "logging"}


def test_only_its_own_folder_tests_the_type_or_kind_of_a_block():
    owners, waiting = {}, Block.__subclasses__()
    for each in waiting:
        waiting += each.__subclasses__()
        if hasattr(each, "kind"):
            folder = PLUGIN / "blocks" / each.__module__.split(".")[2]
            owners |= dict.fromkeys((each.__name__, each.kind), folder)
    assert len(set(owners.values())) == len(FENCES)
    found = [
        f"{path}:{node.lineno}: {name}"
        for path in PLUGIN.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        for name in compared_in(node)
        if name in owners and not path.is_relative_to(owners[name])
    ]
    assert found == []


def compared_in(node):
    """The classes or texts against which a node tests a value."""
    match node:
        case ast.Call(func=ast.Name("isinstance"), args=[_, tested]) | ast.MatchClass(cls=tested):
            return [each.id for each in ast.walk(tested) if isinstance(each, ast.Name)]
        case ast.Compare(comparators=[ast.Attribute(attr="values")]):  # a fence's options
            return []
        case ast.Compare() | ast.MatchValue():
            keys = {each.slice for each in ast.walk(node) if isinstance(each, ast.Subscript)}
            calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
            keys |= {each.args[0] for each in calls if ast.unparse(each.func).endswith(".get")}
            return [n.value for n in set(ast.walk(node)) - keys if isinstance(n, ast.Constant)]
    return []


def test_only_the_hosts_know_mkdocs_and_click():
    for path in PLUGIN.rglob("*.py"):
        if any(name[0] in ("mkdocs", "click") for name in imports(path, PLUGIN)):
            assert path.is_relative_to(PLUGIN / "hosts"), path
