"""The plugin's options in `mkdocs.yml`."""

from __future__ import annotations

from mkdocs.config import config_options as option
from mkdocs.config.base import Config

from ...settings import PALETTES, STYLES


class CheckersConfig(Config):  # type: ignore[no-untyped-call]
    palette = option.Choice(PALETTES, default="green")
    style = option.Choice(STYLES, default="classic")
    numbers = option.Type(bool, default=False)
    check_prose = option.Type(bool, default=False)
    language = option.Optional(option.Type(str))
    locales = option.Optional(option.Type(str))
    links = option.DictOfItems(option.Type(str), default={})
    themes = option.DictOfItems(option.Type(str), default={})
    offline = option.Optional(option.Type(bool))
    offline_exclude = option.Optional(option.PathSpec())
    runtime = option.Optional(option.Type(str))
