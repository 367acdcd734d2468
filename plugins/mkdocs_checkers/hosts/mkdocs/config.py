"""The plugin's options in `mkdocs.yml`, and the Markdown extension that is made from them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from ...languages import languages_of
from ...settings import OPTIONS, PALETTES, STYLES, Settings
from ..markdown.host import Host, log_wording
from ..markdown.site import SiteExtension
from ..proving import CachingProver

# A config that is shared with Zensical lists the extension too. The plugin takes its place.
_EXTENSION_NAMES = ("checkers", "mkdocs_checkers.hosts.markdown")


class CheckersConfig(Config):  # type: ignore[no-untyped-call]
    palette = option.Choice(PALETTES, default="green")
    style = option.Choice(STYLES, default="classic")
    numbers = option.Type(bool, default=False)
    check_prose = option.Type(bool, default=False)
    language = option.Optional(option.Type(str))
    locales = option.Optional(option.Type(str))
    variant = option.Type(str, default="american")
    links = option.DictOfItems(option.Type(str), default={})
    themes = option.DictOfItems(option.Type(str), default={})
    offline = option.Optional(option.Type(bool))
    offline_exclude = option.Optional(option.PathSpec())
    runtime = option.Optional(option.Type(str))


def project_of(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").absolute().parent


def add_extension(
    config: MkDocsConfig, options: CheckersConfig, offline: bool, prover: CachingProver
) -> SiteExtension:
    with _refusing():
        given = Settings(**{name: options[name] for name in OPTIONS}, offline=offline)
    extension = SiteExtension(given, prover, Path(config.docs_dir), project_of(config))
    if given.locales and (folder := extension.project / given.locales).is_dir():
        config.watch.append(str(folder))
    others = [
        each
        for each in config.markdown_extensions
        if each not in _EXTENSION_NAMES and not isinstance(each, Host)
    ]
    config["markdown_extensions"][:] = [*others, extension]
    return extension


def speak(extension: SiteExtension, config: MkDocsConfig) -> None:
    """The language is known only once every plugin has seen the configuration."""
    i18n: Any = config.plugins.get("i18n")
    options, current = (i18n.config, i18n.current_language) if i18n else (None, "")
    languages = languages_of(config.theme, options, current)
    with _refusing():
        extension.speak(languages)
    log_wording(extension.settings)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise PluginError(str(error)) from error
