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
from babel import localedata

from ...cache import fingerprint, keep, kept
from ...locales.files import FOLDER, locale_of, shipped
from ...settings import Settings
from ...version import modules_of
from .archive import pack, unpack
from .assemble import Runtime
from .bytecode import compile_all
from .fault import RuntimeFault
from .release import LIBRARY, VERSION
from .trim import KEPT, is_listed

log = logging.getLogger("mkdocs.plugins.checkers")

_PACKAGE = Path(__file__).parents[2]
_LIBRARIES = {
    "babel": """babel babel.core babel.dates babel.lists babel.localedata babel.localtime.*
        babel.messages babel.messages.catalog babel.messages.plurals babel.messages.pofile
        babel.numbers babel.plural babel.util""",
    "markdown": "markdown.* markdown.extensions.*",
    "pymdown-extensions": """pymdownx pymdownx.__meta__ pymdownx._bypassnorm pymdownx.details
        pymdownx.highlight pymdownx.quotes pymdownx.saneheaders pymdownx.superfences
        pymdownx.tabbed pymdownx.util""",
}
# What all those import, beyond the modules that every reader downloads, and the code pages in
# which old files of games come.
_MODULES = """
    _compat_pickle _markupbase _strptime _sysconfigdata__emscripten_wasm32-emscripten calendar csv
    datetime decimal email.* fnmatch fractions gettext glob hashlib html.* importlib.metadata.*
    ipaddress locale logging numbers pathlib.* pickle quopri shutil statistics string.* sysconfig
    threading urllib urllib.parse xml xml.etree xml.etree.ElementPath xml.etree.ElementTree
    zipfile.* zipfile._path.* zoneinfo.*
    encodings.cp850 encodings.cp866 encodings.cp1250 encodings.cp1251 encodings.iso8859_2
    encodings.iso8859_15 encodings.koi8_r encodings.mac_roman
"""
# PyMdown imports these names and does not call them here. Their module would bring all of HTTP.
_EMPTIED = {"urllib/request.py": b"pathname2url = url2pathname = ..."}
# Of Babel's data on a language, we use only its plurals, lists, decimal mark and direction.
_OF_A_LOCALE = "plural_form", "list_patterns", "number_symbols", "character_order"
_OF_ALL = "aliases", "likely_subtags", "parent_exceptions"


def names(settings: Settings) -> list[str]:
    """The archives' names: the libraries, this package, and the language. None needs Pyodide."""
    own = {source.name: source.content for source in settings.own}
    versions = " ".join([VERSION, *map(version, _LIBRARIES), *sorted(KEPT)]).encode()
    libraries = {"versions": versions, "recipe": Path(__file__).read_bytes()}
    language = libraries | _catalogues(settings) | own | {"": f"{settings.language}".encode()}
    parts = {"libraries": libraries, "compiler": _own_files(), "language": language}
    return [f"{name}-{fingerprint(content)}.zip" for name, content in parts.items()]


def archives(settings: Settings, runtime: Runtime) -> dict[str, bytes]:
    libraries, compiler, language = names(settings)
    return {
        libraries: _compiled(libraries, lambda: _libraries(runtime), runtime),
        compiler: _compiled(compiler, _own_files, runtime),
        language: pack(_language(settings)),
    }


@cache
def _own_files() -> dict[str, bytes]:
    modules = modules_of(_PACKAGE / "hosts/browser/__init__.py")
    folders = {each for path in modules for each in path.parents if each.is_relative_to(_PACKAGE)}
    beside = (
        path for each in folders for name in ("__init__.py", "*.json") for path in each.glob(name)
    )
    return {_inside(path): path.read_bytes() for path in (*modules, *beside)}


def _libraries(runtime: Runtime) -> dict[str, bytes]:
    standard = unpack(runtime.stock[LIBRARY])
    wanted = (path for path in standard if is_listed(path, _MODULES.split()))
    found = {path: standard[path] for path in wanted if not is_listed(path, KEPT)}
    for library, modules in _LIBRARIES.items():
        for file in files(library) or ():
            if is_listed(str(file), modules.split()):
                found[str(file)] = file.read_binary()
            elif file.name.startswith("LICENSE"):
                found[f"licences/{library}/{file.name}"] = file.read_binary()
    return found | _EMPTIED


def _compiled(name: str, read: Callable[[], Mapping[str, bytes]], runtime: Runtime) -> bytes:
    """Bytecode if it can be had, else source."""
    zipped: bytes | None = kept(key := f"{name} {VERSION}")
    if zipped:
        return zipped
    given = read()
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
    everywhere = pickle.loads(Path(babel.__file__).with_name("global.dat").read_bytes())
    data = {"global": {key: value for key, value in everywhere.items() if key.endswith(_OF_ALL)}}
    for name in _locales(settings):
        whole = localedata.load(name, merge_inherited=False)
        data[f"locale-data/{name}"] = {key: whole[key] for key in _OF_A_LOCALE if key in whole}
    pickled = {f"babel/{name}.dat": pickle.dumps(each, 4) for name, each in data.items()}
    return pickled | _catalogues(settings) | {"catalogues.json": json.dumps(own).encode()}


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
