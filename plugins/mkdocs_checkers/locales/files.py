"""Which catalogues a language has: ours, and a site's own."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from checkers_rules import CheckersError

from ..faults import cited

FOLDER = Path(__file__).parent
_TAG = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8})*")


class Source(NamedTuple):
    name: str
    content: bytes


def is_language(code: str) -> bool:
    return bool(_TAG.fullmatch(_tags(code)[-1]))


def is_english(language: str) -> bool:
    return _tags(language)[0] == "en"


def locale_of(language: str) -> Locale | None:
    """The rules for plurals, lists and numbers, if Babel has them under this code or a newer."""
    for tag in reversed(_tags(language)):
        for name in tag, get_global("language_aliases").get(tag, tag):
            with suppress(UnknownLocaleError, ValueError):
                return Locale.parse(name.replace("-", "_"))
    return None


def shipped(language: str) -> list[Source]:
    """Our translation, if there is one. English is what it is translated from."""
    base = _tags(language)[0]
    path = FOLDER / f"{base}.po"
    found = base != "en" and is_language(base) and path.is_file()
    return [Source(str(path), path.read_bytes())] if found else []


def own_catalogues(project: Path, folder: str, language: str) -> tuple[Source, ...]:
    """A site's files for a language, such as pt.po and then pt-BR.po."""
    try:
        paths = [path for path in (project / folder).iterdir() if path.suffix.lower() == ".po"]
        for path in paths:
            if not is_language(path.stem):
                raise CheckersError(f"{cited(path.name)} must be named for its language, as it.po")
        by_tag = {_tags(path.stem)[-1]: path for path in paths}
        found = [by_tag[tag] for tag in _tags(language) if tag in by_tag]
        return tuple(Source(Path(folder, p.name).as_posix(), p.read_bytes()) for p in found)
    except OSError as error:
        raise CheckersError(
            f"the folder {cited(folder)} cannot be read: {error.strerror}"
        ) from error


def _tags(language: str) -> list[str]:
    """From the widest to the narrowest, as pt and pt-br."""
    parts = re.split("[-_]", language.lower())
    return ["-".join(parts[:end]) for end in range(1, len(parts) + 1)]
