"""What the commands need from a site's configuration, read without starting MkDocs."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import click
import yaml
from markdown import Markdown

from ..settings import Settings


@dataclass(frozen=True)
class Project:
    docs: Path
    settings: Settings = field(default_factory=Settings)
    snippet_folders: tuple[str, ...] = ()
    directory_urls: bool = True

    def expand(self, lines: list[str]) -> list[str]:
        """The lines with their snippets included, as the build would see them."""
        if not self.snippet_folders or not any("8<-" in line for line in lines):
            return lines
        configs = {"pymdownx.snippets": {"base_path": list(self.snippet_folders)}}
        markdown = Markdown(extensions=list(configs), extension_configs=configs)
        return markdown.preprocessors["snippet"].run(list(lines))


def project_of(page: Path, named: Path) -> Project:
    """The site that holds `page`. Without one, the folder that was `named` is the docs folder."""
    page = page.absolute()
    for folder in page.parents:
        project = _project_in(folder)
        if project and page.resolve().is_relative_to(project.docs.resolve()):
            return project
    return Project(named if named.is_dir() else named.parent)


@cache
def _project_in(folder: Path) -> Project | None:
    names = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "zensical.toml")
    path = next((folder / name for name in names if (folder / name).is_file()), None)
    if path is None:
        return None
    try:
        text = path.read_text(encoding="utf-8-sig")
        # This loader keeps every value as text, and so passes over tags such as !ENV.
        config = (
            tomllib.loads(text).get("project")
            if path.suffix == ".toml"
            else yaml.load(text, yaml.BaseLoader)
        )
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise click.ClickException(f"{path} cannot be read: {error}") from error
    if not isinstance(config, dict):
        return None
    extensions = config.get("markdown_extensions")
    ours = _entry(config.get("plugins"), "checkers") or _entry(extensions, "checkers") or {}
    snippets = _entry(extensions, "pymdownx.snippets")
    bases = [] if snippets is None else snippets.get("base_path") or "."
    style = "tournament" if ours.get("style") == "tournament" else "classic"
    docs = str(config.get("docs_dir", "docs"))
    # The values of MkDocs' !relative tag.
    bases = [
        str(base).replace("$docs_dir", docs).replace("$config_dir", ".")
        for base in ([bases] if isinstance(bases, str) else bases)
    ]
    return Project(
        folder / docs,
        Settings(style=style, check_prose=_is_true(ours.get("check_prose"))),
        tuple(str(folder / base) for base in bases),
        _is_true(config.get("use_directory_urls", True)),
    )


def _is_true(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on")


def _entry(entries: object, name: str) -> dict[str, Any] | None:
    """The options of a plugin or extension, which may be listed by name, or with options."""
    for entry in entries if isinstance(entries, list) else [entries]:
        if entry == name:
            return {}
        if isinstance(entry, dict) and name in entry:
            return entry[name] if isinstance(entry[name], dict) else {}
    return None
