"""A site's configuration, read by MkDocs' own loader but with no theme or plugin started."""

from __future__ import annotations

import os
import pkgutil
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import click
import yaml
from markdown import Extension, Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.meta import get_data
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from checkers_rules import Variant
from checkers_rules.diagram import captions_in

from ...faults import Fault
from ...languages import Languages, languages_of
from ...page.front_matter import FrontMatter, read_front_matter
from ...publish.sources import left_out, may_have_password
from ...settings import OPTIONS, Settings
from ..folder import Folder
from ..locks import inherited_meta, locked_pages

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml", "zensical.toml")
_ABOUT_PAGES = ("nav", "exclude_docs", "draft_docs", "not_in_nav", "use_directory_urls")
# The extensions that change the words of a heading, a question or a caption.
_PYMDOWNX = "arithmatex betterem caret critic emoji inlinehilite keys magiclink mark smartsymbols"
_INLINE = ["abbr", "attr_list", "footnotes", "smarty", "pymdownx.tilde"]
_INLINE += [f"pymdownx.{name}" for name in _PYMDOWNX.split()]


@dataclass(frozen=True)
class Project:
    folder: Path
    docs: Path
    given: dict[str, Any] = field(default_factory=dict)
    """The configuration as written, with what it inherits."""

    @property
    def options(self) -> dict[str, Any]:
        """Those of our plugin or, without any, of our extension."""
        extension = self._extension("checkers") or self._extension("mkdocs_checkers.hosts.markdown")
        return _entry(self.given.get("plugins"), "checkers") or extension or {}

    @property
    def languages(self) -> Languages:
        return languages_of(self.given.get("theme"), _entry(self.given.get("plugins"), "i18n"))

    def settings(self, language: str = "") -> Settings:
        """For a page in `language`, or in the site's default one."""
        chosen = {name: each for name in OPTIONS if (each := self.options.get(name)) is not None}
        try:
            return Settings(**chosen).speaking(language or self.languages.default, self.folder)
        except (ValueError, TypeError) as error:
            raise click.ClickException(f"the site in {self.folder}: {error}") from error

    @contextmanager
    def reading(self, file: Path, language: str = "") -> Iterator[tuple[Settings, Folder]]:
        """Within this, captions are read as the build reads those of `file`."""
        languages = self.languages.at(Path(os.path.relpath(file, self.docs)).as_posix())
        settings = self.settings(language or languages.current)
        default = {languages.default: self.settings(language).words.glossary}
        folder = Folder(self.docs, file.parent, Path(), languages, default, left_out(self.given))
        if self._locked and file.resolve() not in self._locked:
            folder = replace(folder, secret=set[Path]().union(*self._locked.values()))
        with captions_in(settings.words.glossary):
            yield settings, folder

    @cached_property
    def _locked(self) -> dict[Path, set[Path]]:
        passed = left_out(self.given, draft=True)
        top = Folder(self.docs, self.docs, languages=self.languages, left_out=passed)
        return locked_pages(top, partial(_entry, self.given.get("plugins")), self.expand)

    def is_locked(self, file: Path) -> bool:
        return file.resolve() in self._locked

    def wording_faults(self, settings: Settings) -> list[Fault]:
        """Those of the site's own catalogues."""
        return [
            replace(fault, file=os.path.relpath(self.folder / str(fault.file)))
            for fault in settings.words.faults
            if not fault.advice
        ]

    def inline_extensions(self) -> list[Extension]:
        """Those of the site that change the words of a page."""
        config = self.config(converting=True)
        options, build = config.mdx_configs, Markdown().build_extension
        named = (name for name in config.markdown_extensions if name in _INLINE)
        return [build(name, options.get(name, {})) for name in named]

    def may_lock(self, meta: dict[str, Any]) -> bool:
        """Whether a page with this front matter may get a password."""
        plugins = self.given.get("plugins")
        if (options := _entry(plugins, "encryptcontent")) is None:
            return False
        inherits = any(_entry(plugins, name) is not None for name in ("meta", "material/meta"))
        return inherits or may_have_password(meta, options)

    def config(self, converting: bool = False) -> MkDocsConfig:
        """Enough of the configuration for MkDocs to choose and order pages, or convert them."""
        config, docs = MkDocsConfig(), os.path.realpath(self.docs)
        config.load_dict({name: self.given[name] for name in _ABOUT_PAGES if name in self.given})
        config.load_dict({"site_name": "", "docs_dir": docs, "site_dir": f"{docs}-site"})
        extensions = [
            {name: _without_functions(name, options)}
            for name in _INLINE
            if converting and (options := self._extension(name)) is not None
        ]
        config.load_dict({"plugins": [], "markdown_extensions": extensions})
        for name, error in config.validate()[0]:
            raise click.ClickException(f"the site in {self.folder}: {name}: {error}")
        return config

    def front_matter(self, file: Path, source: str, default: Variant | None = None) -> FrontMatter:
        """That of a page, whose game is otherwise the `default` or the site's."""
        return read_front_matter(self.meta(file, source), source, default or self.settings().game)

    def meta(self, file: Path, source: str) -> dict[str, Any]:
        """What a page's front matter says, with what it inherits."""
        page, options_of = (
            Path(os.path.relpath(file, self.docs)),
            partial(_entry, self.given.get("plugins")),
        )
        return inherited_meta(self.docs, page, options_of) | get_data(source)[1]

    def body(self, source: str) -> list[str]:
        """The lines of a page below its front matter, with their snippets included."""
        return self.expand(get_data(source)[0])

    def expand(self, markdown: str) -> list[str]:
        """The lines with their snippets included, as the build would see them."""
        lines, snippets = markdown.split("\n"), self._extension("pymdownx.snippets")
        if snippets is None or "8<-" not in markdown:
            return lines
        bases = snippets.get("base_path") or "."
        folders = [self._path(base) for base in (bases if isinstance(bases, list) else [bases])]
        configs = {"pymdownx.snippets": {"base_path": folders}}
        md = Markdown(extensions=list(configs), extension_configs=configs)
        return md.preprocessors["snippet"].run(lines)

    def _path(self, written: object) -> str:
        """A path in the configuration, which may be a value of the !relative tag."""
        path = str(written).replace("$docs_dir", str(self.docs.absolute()))
        return str(self.folder / path.replace("$config_dir", "."))

    def _extension(self, name: str) -> dict[str, Any] | None:
        return _entry(self.given.get("markdown_extensions"), name)


def project_of(folder: Path) -> Project | None:
    """The site whose docs folder is `folder` or holds it."""
    spelt = Path(os.path.abspath(folder))  # noqa: PTH100 (a link may lead out of the docs folder)
    real = {os.path.realpath(each) for each in (spelt, *spelt.parents)}
    for candidate in (spelt, *spelt.parents, Path()):
        project = project_in(candidate)
        if project and os.path.realpath(project.docs) in real:
            return project
    return None


def project_in(folder: Path) -> Project | None:
    """The site whose configuration lies in `folder`."""
    paths = (folder / name for name in CONFIG_NAMES)
    return next((read_project(path) for path in paths if os.path.isfile(path)), None)  # noqa: PTH113


def read_project(path: Path) -> Project:
    loader = get_yaml_loader(yaml.SafeLoader)  # type: ignore[no-untyped-call, unused-ignore]
    # Tags such as !!python/name would import other packages, so they stay text.
    loader.add_multi_constructor("", lambda _loader, _tag, node: str(node.value))
    try:
        if path.suffix == ".toml":
            document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            given = document.get("project", document)
        else:
            with path.open("rb") as file:
                given = yaml_load(file, loader)
    except RecursionError:
        raise click.ClickException(f"{path} cannot be read: INHERIT leads in a circle") from None
    except (OSError, ValueError, TypeError, AttributeError, ConfigurationError) as error:
        raise click.ClickException(f"{path} cannot be read: {error}") from error
    if not isinstance(given, dict):
        raise click.ClickException(f"{path} cannot be read: it holds no settings")
    return Project(path.parent, path.parent / str(given.get("docs_dir") or "docs"), given)


def _without_functions(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """An extension's options. Functions that a site names are not imported, so emoji are text."""
    if name == "pymdownx.emoji":
        return {"emoji_generator": pkgutil.resolve_name("pymdownx.emoji:to_alt")}
    return {option: value for option, value in options.items() if option != "custom_inline"}


def _entry(entries: object, name: str) -> dict[str, Any] | None:
    """The options of a plugin or extension, which may be listed by name, or with options."""
    package, _, module = name.partition(".")
    for entry in entries if isinstance(entries, list) else [entries]:
        if entry == name:
            return {}
        if isinstance(entry, dict) and name in entry:
            return entry[name] if isinstance(entry[name], dict) else {}
        if isinstance(entry, dict) and module and package in entry:  # TOML nests dotted names.
            return _entry(entry[package], module)
    return None
