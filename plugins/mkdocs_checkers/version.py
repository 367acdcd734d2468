"""The code on which a cached result depends, without its comments, docstrings or layout."""

from __future__ import annotations

import ast
import re
import sys
from functools import cache
from pathlib import Path

import checkers_rules
from checkers_rules.endgames import CHECKSUMS
from checkers_rules.engine.evaluation import WEIGHTS
from checkers_rules.openings.book import BOOK

from .cache import fingerprint, remembered, sha256

_RELATIVE_IMPORT = re.compile(r"^ *from (\.+)(\S*) import (.+)", re.MULTILINE)
_RECIPE = f"{sys.version_info[:2]} {sha256(Path(__file__).read_bytes())}"


def files_of_rules() -> dict[str, bytes]:
    """The rules' modules and the American weights. The other data is fetched file by file."""
    package = Path(checkers_rules.__file__).parent
    paths = [*package.rglob("*.py"), *package.rglob("*.xz")]
    files = {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}

    def bare() -> dict[str, bytes]:
        modules = (name for name in files if name.endswith(".py"))
        return files | {name: _code(package.parent / name).encode() for name in modules}

    return remembered(f"rules {_RECIPE} {fingerprint(files)}", bare)


@cache
def version_of(module: Path) -> str:
    """Changes with `module` and with all that it imports of its own package."""
    found = enumerate(modules_of(module))
    return fingerprint({str(number): _code(path).encode() for number, path in found})


def modules_of(module: Path) -> list[Path]:
    """`module`, and all that it imports of its own package."""
    found = [module]
    for path in found:
        for dots, parent, names in _RELATIVE_IMPORT.findall(_code(path)):
            base = path.parents[len(dots) - 1].joinpath(*parent.split("."))
            for each in (base, *(base / name.split()[0] for name in names.split(","))):
                files = each.with_suffix(".py"), each / "__init__.py"
                found += [file for file in files if file.is_file() and file not in found]
    return found


def engine_data() -> list[Path]:
    """The opening book and the other games' weights, which a browser fetches as it does a table."""
    return sorted(path for folder in (BOOK, WEIGHTS) for path in Path(folder).glob("*.bin"))


@cache
def version_of_data() -> str:
    return fingerprint({path.name: path.read_bytes() for path in (Path(CHECKSUMS), *engine_data())})


@cache
def version_of_rules() -> str:
    return fingerprint(files_of_rules() | {"data": version_of_data().encode()})


@cache
def _code(path: Path) -> str:
    source = path.read_bytes()
    return remembered(f"code {_RECIPE} {sha256(source)}", lambda: _bare(source))


def _bare(source: bytes) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [each for each in body if not _is_docstring(each)] or [ast.Pass()]
    return ast.unparse(tree)


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
