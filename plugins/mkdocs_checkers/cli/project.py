"""What `checkers check` needs from a site's `mkdocs.yml`, read without starting MkDocs."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import click
import yaml
from markdown import Markdown


@dataclass(frozen=True)
class Project:
    docs: Path
    check_prose: bool = False
    snippet_folders: tuple[str, ...] = ()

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
    names = (folder / "mkdocs.yml", folder / "mkdocs.yaml")
    path = next((name for name in names if name.is_file()), None)
    if path is None:
        return None
    try:
        # This loader keeps every value as text, and so passes over tags such as !ENV.
        config = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except (OSError, yaml.YAMLError) as error:
        raise click.ClickException(f"{path} cannot be read: {error}") from error
    if not isinstance(config, dict):
        return None
    plugin = _entry(config.get("plugins"), "checkers") or {}
    snippets = _entry(config.get("markdown_extensions"), "pymdownx.snippets")
    bases = [] if snippets is None else snippets.get("base_path") or "."
    return Project(
        folder / str(config.get("docs_dir", "docs")),
        str(plugin.get("check_prose")).lower() in ("true", "yes", "on"),
        tuple(str(folder / base) for base in ([bases] if isinstance(bases, str) else bases)),
    )


def _entry(entries: object, name: str) -> dict[str, Any] | None:
    """The options of a plugin or extension, which may be listed by name, or with options."""
    for entry in entries if isinstance(entries, list) else [entries]:
        if entry == name:
            return {}
        if isinstance(entry, dict) and name in entry:
            return entry[name] if isinstance(entry[name], dict) else {}
    return None
