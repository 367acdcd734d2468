"""`checkers assets`: what the plugin would publish, for a host that runs only the extension."""

from __future__ import annotations

import logging
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
from mkdocs.structure.nav import get_navigation

from checkers_rules import CheckersError

from ...blocks.library.read import Library
from ...blocks.library.write import library_files
from ...html.tags import Attach
from ...page.read import Page
from ...page.verify import answered_page, verified_page
from ...publish.assets import ATTACHMENTS, COURSE, FOLDER, Assets, attachment_name, may_reach_five
from ...publish.course import Chapter, course_json, items_of
from ...publish.pyodide import RuntimeFault, located, prepare
from .pages import content_of, site_files, source_of
from .project import Project, project_in, project_of

_OURS = re.compile(rf"(?:pyodide-|endgames-)?[0-9a-f]{{16}}|{ATTACHMENTS}")


@click.command()
@click.argument(
    "docs", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--runtime", metavar="FOLDER_OR_URL", help="Where to take Pyodide from.")
def assets(docs: Path | None, runtime: str | None) -> None:
    """Copy the scripts, rules and Pyodide into DOCS/assets/checkers.

    This is for Zensical, which runs the Markdown extension but not the plugin. Run it before each
    build. DOCS is the docs folder, by default that of the site in this folder.
    """
    logging.getLogger("mkdocs.structure").setLevel(logging.ERROR)  # Links are the build's affair.
    project = (project_of(docs) if docs else None) or project_in(docs or Path())
    project = project or Project(Path(), docs or Path("docs"))
    docs = project.docs
    if not docs.is_dir():
        raise click.UsageError(f"there is no folder {docs}")
    source = runtime or located(project.options.get("runtime"), project.folder)
    files: dict[str, bytes] = {}

    def attach(text: str) -> str:
        files[name := attachment_name(text.encode())] = text.encode()
        return f"../{name}"

    try:
        chapters = list(_chapters(project, attach))
        files[COURSE] = course_json(chapter for chapter, *_ in chapters).encode()
        for block in (b for _, page, locked in chapters if not locked for _, b in page.blocks):
            if isinstance(block, Library):
                own = library_files(block, project.settings())
                files |= {f"{ATTACHMENTS}/{path}": content for path, content in own.items()}
        python = prepare(source, project.folder)
        for earlier in (docs / FOLDER).glob("*"):
            if _OURS.fullmatch(earlier.name):
                shutil.rmtree(earlier)
        five = any(may_reach_five(block) for _, page, _ in chapters for _, block in page.blocks)
        Assets().publish(docs, python, files, five)
    except (RuntimeFault, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {docs / FOLDER}")


def _chapters(project: Project, attach: Attach) -> Iterator[tuple[Chapter, Page, bool]]:
    """Each page, and whether it may have a password. A file would give away what that holds."""
    config, settings = project.config(), project.settings()
    files = site_files(config)
    listed = [page.file for page in get_navigation(files, config).pages]
    for file in {file.src_uri: file for file in [*listed, *files.documentation_pages()]}.values():
        path, page = project.docs / file.src_uri, file.page
        assert page
        try:
            file.content_string = source_of(content_of(path))
        except (CheckersError, UnicodeDecodeError) as error:
            raise click.ClickException(f"{path}: {error}") from error
        page.read_source(config)
        lines = project.expand(page.markdown or "")
        with project.reading(path) as (_, folder):
            proved = verified_page(lines, folder, False)
        locked = project.may_lock(dict(page.meta))
        proved, keep = (proved, lambda _: "") if locked else (answered_page(proved), attach)
        if items := [
            item for _, block in proved.blocks for item in items_of(block, settings, keep)
        ]:
            page.markdown = "\n".join(lines)
            page.render(config, files)  # The title may come from the first heading.
        if locked:
            items = [replace(item, text=str(page.title), locked=True) for item in items]
        yield Chapter(str(page.title), page.url, file.src_uri, items), proved, locked
