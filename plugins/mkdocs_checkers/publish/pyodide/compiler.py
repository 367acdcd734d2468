"""This package and its libraries, for a page that compiles lessons. No other page fetches them."""

from __future__ import annotations

import json
import logging
import pickle
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.metadata import files, version
from pathlib import Path

import babel

from ...cache import fingerprint, keep, kept
from ...locales.files import FOLDER, locale_of, shipped
from ...settings import Settings
from ...version import version_of
from .archive import pack, unpack
from .assemble import Runtime
from .bytecode import compile_all
from .fault import RuntimeFault
from .imports import imports_in, needed
from .release import LIBRARY, VERSION
from .trim import FROZEN, KEPT, is_listed

log = logging.getLogger("mkdocs.plugins.checkers")

_PACKAGE = Path(__file__).parents[2]
_HOST = "mkdocs_checkers.hosts.browser"
_LIBRARIES = "babel", "markdown", "pymdown-extensions"
# What no `import` line leads to. The worker unpacks with zipfile, Babel reads a catalogue's date
# and the time zone, and Markdown looks up one of PyMdown's extensions by its name.
_CALLED_FOR = """
    zipfile _strptime _sysconfigdata__emscripten_wasm32-emscripten importlib.metadata
    pymdownx._bypassnorm
"""
# PyMdown imports these names and does not call them here. Their module would bring all of HTTP.
_EMPTIED = {"urllib/request.py": b"pathname2url = url2pathname = ..."}
# Of Babel's data on a language, we use only its plurals, lists, decimal mark and direction.
_OF_A_LOCALE: tuple[str, ...] = "plural_form", "list_patterns", "number_symbols", "character_order"
_OF_ALL = "aliases", "likely_subtags", "parent_exceptions"


def names(settings: Settings) -> list[str]:
    """The archives' names: the libraries, this package, and the language. None needs Pyodide."""
    own = {source.name: source.content for source in settings.own}
    recipe = VERSION, version_of(Path(__file__)), *map(version, _LIBRARIES), *_imported()
    libraries = {"recipe": " ".join(recipe).encode()}
    language = libraries | _catalogues(settings) | own | {"": f"{settings.language}".encode()}
    parts = {"libraries": libraries, "compiler": _own_files(), "language": language}
    return [f"{name}-{fingerprint(content)}.zip" for name, content in parts.items()]


def archives(settings: Settings, runtime: Runtime, hurried: bool = False) -> dict[str, bytes]:
    """A `hurried` build compiles nothing, as that takes seconds and source works too."""
    libraries, compiler, language = names(settings)
    return {
        libraries: _compiled(libraries, lambda: _libraries(runtime), runtime, hurried),
        compiler: _compiled(compiler, _own_files, runtime, hurried),
        language: pack(_language(settings)),
    }


@cache
def _own_files() -> dict[str, bytes]:
    """The host, all that it imports of this package, and the data beside those modules."""
    sources = {_inside(path): path.read_bytes() for path in _PACKAGE.rglob("*.py")}
    modules = needed([_HOST], sources)
    folders = {(_PACKAGE.parent / path).parent for path in modules}
    data = (path for folder in folders for path in folder.glob("*.json"))
    return modules | {_inside(path): path.read_bytes() for path in data}


@cache
def _imported() -> list[str]:
    """What this package's files ask of the libraries."""
    own = (imports_in(path, code.decode()) for path, code in _own_files().items())
    named = set(_CALLED_FOR.split()).union(*own)
    return sorted(name for name in named if not name.startswith(("mkdocs_checkers", "checkers_")))


def _libraries(runtime: Runtime) -> dict[str, bytes]:
    standard = unpack(runtime.stock[LIBRARY])
    sources = {path: code for path, code in standard.items() if not is_listed(path, KEPT | FROZEN)}
    # An author may name any encoding for a file of games.
    found = {path: code for path, code in sources.items() if path.startswith("encodings/")}
    for library in _LIBRARIES:
        for file in files(library) or ():
            if file.suffix == ".py":
                sources[str(file)] = file.read_binary()
            elif file.name.startswith("LICENSE"):
                found[f"licences/{library}/{file.name}"] = file.read_binary()
    return found | needed(_imported(), sources | _EMPTIED)


def _compiled(
    name: str, read: Callable[[], Mapping[str, bytes]], runtime: Runtime, hurried: bool
) -> bytes:
    """Bytecode if it can be had, else source."""
    zipped: bytes | None = kept(key := f"{name} {VERSION}")
    if zipped:
        return zipped
    given = read()
    if hurried:
        return pack(given, level=1)
    sources = {path: content for path, content in given.items() if path.endswith(".py")}
    try:
        code = compile_all(sources, runtime.stock)
    except RuntimeFault as fault:
        log.info("Serving the editor's Python as source, which starts more slowly: %s", fault)
        return pack(given)
    keep(key, zipped := pack(code | {path: given[path] for path in given.keys() - sources.keys()}))
    return zipped


def _language(settings: Settings) -> dict[str, bytes]:
    own = [(source.name, source.content.decode("latin-1")) for source in settings.own]
    wanted = {f"babel/locale-data/{name}.dat": _OF_A_LOCALE for name in _locales(settings)}
    wanted["babel/global.dat"] = _OF_ALL
    data = {path: _cut_down(path, endings) for path, endings in wanted.items()}
    return data | _catalogues(settings) | {"catalogues.json": json.dumps(own).encode()}


def _cut_down(path: str, endings: tuple[str, ...]) -> bytes:
    """Read from the file, as Babel's own loader would keep the part for the whole from then on."""
    whole = pickle.loads((Path(babel.__file__).parents[1] / path).read_bytes())
    return pickle.dumps({key: each for key, each in whole.items() if key.endswith(endings)}, 4)


def _locales(settings: Settings) -> Iterator[str]:
    """English and the site's language, with all that they may inherit from."""
    yield from ("root", "en", "en_001", "en_GB")
    name = str(locale_of(settings.language or "en") or "root")
    while name != "root":
        yield name
        name = (
            babel.core.get_global("parent_exceptions").get(name)
            or name.rpartition("_")[0]
            or "root"
        )


def _catalogues(settings: Settings) -> dict[str, bytes]:
    paths = [FOLDER / "en.po", *(Path(each.name) for each in shipped(settings.language or "en"))]
    return {_inside(path): path.read_bytes() for path in paths}


def _inside(path: Path) -> str:
    return path.relative_to(_PACKAGE.parent).as_posix()
