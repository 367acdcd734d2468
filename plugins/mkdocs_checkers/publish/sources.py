"""The one place that decides which files of the docs folder are published.

MkDocs copies every file that is not excluded, and a library reads whatever its folders hold.
Neither may give away what the author has left out of the site or put behind a password.
"""

from __future__ import annotations

import logging
import os
import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pathspec import GitIgnoreSpec

log = logging.getLogger("mkdocs.plugins.checkers")

_ALWAYS_EXCLUDED = GitIgnoreSpec.from_lines([".*", "/templates/"])  # as by MkDocs
_LINK = re.compile(r"""href=(?<=\shref=)(["'])([^"'#?]+)[^"']*\1""")  # A literal start is fast.


def left_out(config: Mapping[str, Any], draft: bool = False) -> Callable[[str], bool]:
    """Tells whether a site leaves out a path. The preview of a `draft` may show other drafts."""
    excluded = cache(lambda: _ALWAYS_EXCLUDED + _patterns(config.get("exclude_docs")))
    drafts = cache(lambda: _patterns(None if draft else config.get("draft_docs")))
    return lambda path: excluded().match_file(path) or drafts().match_file(path)


def _patterns(option: object) -> GitIgnoreSpec:
    """An option as MkDocs has loaded it, or as it is written."""
    if isinstance(option, GitIgnoreSpec):
        return option
    return GitIgnoreSpec.from_lines(str(option or "").splitlines())


def has_password(page: object) -> bool:
    """Whether mkdocs-encryptcontent-plugin will encrypt a page of MkDocs'."""
    return hasattr(page, "encryptcontent")


def will_have_password(meta: Mapping[str, Any], options: Mapping[str, Any]) -> bool:
    """As `has_password` in advance, from a page's front matter and that plugin's options."""
    level = "_global" if "_global" in (options.get("password_inventory") or ()) else ""
    locks = {"password": options.get("global_password") or "", "level": level, **meta}
    return any(str(locks.get(lock, "")) for lock in ("password", "level", "obfuscate"))


def may_have_password(meta: Mapping[str, Any], options: Mapping[str, Any]) -> bool:
    """The same outside a build, which may be given passwords that are not to be had here."""
    return bool({"global_password", "password_file"} & options.keys()) or will_have_password(
        meta, options
    )


class Sources:
    """Keeps a file that a page with a password names out of a build of MkDocs'.

    An open page overrules that by giving the file's own name, in a library or in a link.
    """

    def __init__(self, secret: Iterable[Path]) -> None:
        self.secret = set(secret)
        self.swept: set[Path] = set()
        """What the folders and patterns of open pages have matched."""
        self.offered: set[Path] = set()
        self.linked: set[str] = set()
        """From the top of the site."""
        self.builds: list[Iterable[Any]] = []
        """The files of each language. Those of earlier ones are written already."""
        self.withheld: dict[Any, Any] = {}
        """Each file's inclusion before it was withheld."""
        self.real = cache(lambda path: Path(os.path.realpath(path)))

    @staticmethod
    def of(config: object, foresee: Callable[[], Iterable[Path]] = tuple) -> Sources:
        """Only the configuration lasts for a whole build: an extension is made for each page."""
        kept: dict[str, Sources] = vars(config)
        if "_checkers_sources" not in kept:
            kept["_checkers_sources"] = Sources(foresee())
        return kept["_checkers_sources"]

    def open_page(self, html: str, page: Any, files: Any, archives: Iterable[Path]) -> None:
        self.offered.update(archives)
        self.linked.update(_target(link, page) for link in _LINK.finditer(html))
        self._settle(files)

    def locked_page(self, html: str, page: Any, files: Any, named: Iterable[Path]) -> str:
        """The page, whose links to secret files now carry them, to be encrypted with the rest."""
        self.secret.update(named)
        self._settle(files)
        secrets = {file.dest_uri: file for file in files if self._is_secret(file)}

        def carried(link: re.Match[str]) -> str:
            if not (file := secrets.get(_target(link, page))):
                return link[0]
            name, content = posixpath.basename(file.dest_uri), b64encode(file.content_bytes)
            url = f"data:application/octet-stream;base64,{content.decode()}"
            return f'download="{escape(name)}" href="{url}"'

        return _LINK.sub(carried, html)

    def _is_secret(self, file: Any) -> bool:
        source = file.abs_src_path
        return (
            bool(source) and not file.is_documentation_page() and self.real(source) in self.secret
        )

    def _settle(self, files: Iterable[Any]) -> None:
        """Done after every page, as an extension is not told which is the last."""
        if files not in self.builds:
            self.builds.append(files)
        for file in (file for build in self.builds if self.secret for file in build):
            if not self._is_secret(file):
                continue
            if self.real(file.abs_src_path) in self.offered or file.dest_uri in self.linked:
                file.inclusion = self.withheld.pop(file, file.inclusion)
            elif file not in self.withheld:
                self.withheld[file] = file.inclusion
                file.inclusion = type(file.inclusion).EXCLUDED
                Path(file.abs_dest_path).unlink(missing_ok=True)  # an earlier build's
                log.info(f"checkers: {file.src_uri} is named on a page with a password")


def _target(link: re.Match[str], page: Any) -> str:
    """The path from the top of the site to which a relative link leads."""
    folder = posixpath.dirname(page.dest_uri)
    return posixpath.normpath(posixpath.join(folder, unquote(unescape(link[2])))).lstrip("/")
