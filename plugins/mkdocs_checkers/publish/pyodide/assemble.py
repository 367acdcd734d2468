"""Put together the files that a site publishes."""

import logging
from dataclasses import dataclass
from pathlib import Path

import checkers_rules

from ... import cache
from .archive import pack, unpack
from .bytecode import compile_all
from .fault import RuntimeFault
from .fetch import LOCK_FILE, fetch
from .release import LIBRARY, SHA256, VERSION
from .trim import KEPT, trim

log = logging.getLogger("mkdocs.plugins.checkers")

RECIPE = 2  # raise this when the same sources should compile to a different archive
NOTICES = Path(__file__).with_name("notices")


@dataclass(frozen=True)
class Runtime:
    """Everything the browser needs to run the rules."""

    files: dict[str, Path]
    """Each published name, with the cached file to copy there."""
    rules: Path
    """A zip of `checkers_rules` to put on `sys.path`."""


def prepare(source: str | None = None, project: Path | None = None) -> Runtime:
    """Return the runtime, doing only the work that the cache does not already hold.

    `source` is a folder or URL with Pyodide's files, and `project` the folder whose `.npmrc`
    applies. Raises `RuntimeFault`.
    """
    try:
        stock = fetch(source, project)
        library, rules = _archives(stock)
        files = {name: stock / name for name in [*SHA256, LOCK_FILE]}
        files |= {LIBRARY: library, **_notices()}
        return Runtime(files, rules)
    except OSError as error:
        raise RuntimeFault(
            f"Cannot prepare Pyodide in {cache.root()}: {error}. "
            f"Set {cache.VARIABLE} to a folder that can be written."
        ) from error


def _archives(stock: Path) -> tuple[Path, Path]:
    """The standard library and the rules: bytecode if it can be had, else source."""
    rules_files = files_of_rules()
    rules_sources = {path: text for path, text in rules_files.items() if path.endswith(".py")}
    kept = dict.fromkeys(KEPT, b"")
    library_recipe = f"library-{RECIPE}-{cache.fingerprint(kept)}"
    rules_recipe = f"rules-{RECIPE}-{cache.fingerprint(rules_files)}"
    library, rules = cache.recall(library_recipe), cache.recall(rules_recipe)
    if library and rules:
        return library, rules

    # One run compiles both, because starting the compiler is most of the cost.
    library_sources = {} if library else trim(unpack(stock / LIBRARY))
    try:
        compiled = compile_all(library_sources | rules_sources, stock)
    except RuntimeFault as fault:
        log.info("Serving Python as source, which starts more slowly: %s", fault)
        return library or stock / LIBRARY, rules or cache.store("rules", pack(rules_files))

    def keep(recipe: str, files: dict[str, bytes]) -> Path:
        names = [f"{path}c" if path.endswith(".py") else path for path in files]
        return cache.store(
            recipe, pack({name: files.get(name) or compiled[name] for name in names})
        )

    return library or keep(library_recipe, library_sources), keep(rules_recipe, rules_files)


def files_of_rules() -> dict[str, bytes]:
    """The rules' modules and the engine's weights. The endgame tables are fetched one by one."""
    package = Path(checkers_rules.__file__).parent
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for pattern in ("*.py", "*.xz")
        for path in package.rglob(pattern)
    }


def _notices() -> dict[str, Path]:
    """Pyodide's package has no licence file, so the site supplies the notices."""
    return {
        path.name: cache.write(
            cache.root() / f"pyodide-{VERSION}" / "notices" / path.name,
            path.read_bytes().replace(b"{version}", VERSION.encode()),
        )
        for path in sorted(NOTICES.glob("*.txt"))
    }
