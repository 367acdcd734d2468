"""Which files a module needs, found by following its `import` lines.

They are read as text, because the browser's Python may be too new for this one to parse. A line in
a docstring may pass for an import, which costs only a file too many.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

_IMPORT = re.compile(r"^ *(?:from (\.*)([\w.]*) import (\([^)]*\)|.+)|import (\w.*))", re.MULTILINE)
_NOT_ON_LOADING = re.compile(
    r"^(?:def|async def|class|if __name__|if TYPE_CHECKING)\b.*?(?=^[^\s)#]|\Z)",
    re.MULTILINE | re.DOTALL,
)


def needed(names: Iterable[str], sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those `sources` that the modules of these `names` use."""
    found: dict[str, bytes] = {}
    while paths := {path for name in names for path in _paths(name)} & sources.keys() - {*found}:
        found |= {path: sources[path] for path in paths}
        names = [name for path in paths for name in _used(path, sources[path].decode())]
    return found


def imports_in(path: str, code: str) -> Iterator[str]:
    """All that may be a module's name."""
    for dots, module, members, modules in _IMPORT.findall(code):
        yield from re.findall(r"(?:^|, *)([\w.]+)", modules)
        parents = path.split("/")[: -len(dots)] if dots else []
        for member in re.findall(r"\w+|\*", members):
            yield ".".join(filter(None, (*parents, module, member)))


def _used(path: str, code: str) -> Iterator[str]:
    """A function's imports count only within its package, as they lead to the whole library."""
    yield from imports_in(path, _NOT_ON_LOADING.sub("", code))
    package = path.partition("/")[0]
    yield from (name for name in imports_in(path, code) if name.partition(".")[0] == package)


def _paths(name: str) -> Iterator[str]:
    for stem in accumulate(name.split("."), "{}/{}".format):
        yield from (f"{stem}.py", f"{stem}/__init__.py")
