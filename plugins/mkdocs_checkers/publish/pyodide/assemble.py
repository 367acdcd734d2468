"""Put together the files that a site publishes."""

import logging
from dataclasses import dataclass
from pathlib import Path

from ...cache import fingerprint, keep, kept
from ...version import files_of_rules, version_of
from .archive import pack, unpack
from .bytecode import compile_all
from .detector import DETECTOR, detector
from .fault import RuntimeFault
from .fetch import fetch
from .release import LIBRARY, VERSION
from .trim import trim

log = logging.getLogger("mkdocs.plugins.checkers")

NOTICES = Path(__file__).with_name("notices")
_CLASSROOM = "checkers_rules/classroom/"


@dataclass(frozen=True)
class Runtime:
    """Everything the browser needs to run the rules."""

    files: dict[str, bytes]
    rules: bytes
    """A zip of `checkers_rules` to put on `sys.path`."""
    classroom: bytes
    """A zip of the part of them that only a teacher's page fetches."""
    stock: dict[str, bytes]
    """Pyodide's files as they were released."""


def prepare(source: str | None = None, project: Path | None = None) -> Runtime:
    """Return the runtime, doing only the work that the cache does not already hold.

    `source` is a folder or URL with Pyodide's files, and `project` the folder whose `.npmrc`
    applies. Raises `RuntimeFault`.
    """
    stock = fetch(source, project)
    sources = files_of_rules()
    classroom = {name: code for name, code in sources.items() if name.startswith(_CLASSROOM)}
    library, rules = _archives(stock, {n: sources[n] for n in sources if n not in classroom})
    # Pyodide's package has no licence file, so the site supplies the notices.
    notices = {
        path.name: path.read_bytes().replace(b"{version}", VERSION.encode())
        for path in NOTICES.glob("*.txt")
    }
    files = stock | notices | {LIBRARY: library, DETECTOR: detector(stock[LIBRARY])}
    return Runtime(files, rules, pack(classroom), stock)


def _archives(stock: dict[str, bytes], rules: dict[str, bytes]) -> tuple[bytes, bytes]:
    """The standard library and the rules: bytecode if it can be had, else source."""
    here = Path(__file__)
    recipe = version_of(here) + fingerprint({"": here.with_name("compile.mjs").read_bytes()})
    library_key, rules_key = f"library {recipe}", f"rules {recipe} {fingerprint(rules)}"
    found = {key: kept(key) for key in (library_key, rules_key)}
    missing = {} if found[rules_key] else {rules_key: rules}
    missing |= {} if found[library_key] else {library_key: trim(unpack(stock[LIBRARY]))}
    # One run compiles both, because starting the compiler is most of the cost.
    sources = {name: files[name] for files in missing.values() for name in files if _is_code(name)}
    try:
        compiled = compile_all(sources, stock) if sources else {}
    except RuntimeFault as fault:
        log.info("Serving Python as source, which starts more slowly: %s", fault)
        return found[library_key] or stock[LIBRARY], found[rules_key] or pack(rules)
    for key, files in missing.items():
        code = {f"{name}c": compiled[f"{name}c"] for name in files if _is_code(name)}
        found[key] = pack(code | {name: files[name] for name in files if not _is_code(name)})
        keep(key, found[key])
    return found[library_key], found[rules_key]


def _is_code(name: str) -> bool:
    return name.endswith(".py")
