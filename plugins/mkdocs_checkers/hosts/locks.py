"""The files that pages with a password name, found before any page is converted.

A library on an open page must pass over them, and that page may be the first.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from mkdocs.utils import is_markdown_file
from mkdocs.utils.meta import get_data

from ..page.read import files_in
from ..publish.sources import will_have_password
from .folder import Folder

OptionsOf = Callable[[str], Mapping[str, Any] | None]


def secret_files(lines: Sequence[str], folder: Folder) -> Iterable[Path]:
    """Those that a page's fences name, in every language."""
    for language in folder.languages.known or [folder.languages.current]:
        spoken = replace(folder, languages=replace(folder.languages, current=language))
        yield from (path for file in files_in(lines, spoken) for path in spoken.translations(file))


def locked_pages(
    folder: Folder,
    options_of: OptionsOf,
    expand: Callable[[str], list[str]],
) -> dict[Path, set[Path]]:
    """Each one's `secret_files`, given the options of each plugin and a way to include snippets."""
    if (options := options_of("encryptcontent")) is None:
        return {}
    pages = {}
    for page in folder.docs.rglob("*"):
        path = page.relative_to(folder.docs)
        if is_markdown_file(page.name) and page.is_file() and not folder.left_out(path.as_posix()):
            text, meta = get_data(page.read_text("utf-8-sig", "replace"))
            if will_have_password(inherited_meta(folder.docs, path, options_of) | meta, options):
                named = secret_files(expand(text), replace(folder, here=page.parent))
                pages[page.resolve()] = set(named)
    return pages


def inherited_meta(docs: Path, page: Path, options_of: OptionsOf) -> dict[str, Any]:
    """What Material's meta plugin, if the site has it, adds to the front matter of a page."""
    shared = [each for each in map(options_of, ("meta", "material/meta")) if each is not None]
    meta: dict[str, Any] = {}
    for above in page.parents if shared else ():
        meta = _meta(docs / above / shared[0].get("meta_file", ".meta.yml")) | meta
    return meta


def _meta(file: Path) -> dict[str, Any]:
    """The front matter that Material's meta plugin gives to a folder. It reports a faulty file."""
    with suppress(OSError, yaml.YAMLError):
        if isinstance(meta := yaml.safe_load(file.read_bytes()), dict):
            return meta
    return {}
