"""`checkers assets`: what the plugin would publish, for a host that runs only the extension."""

from __future__ import annotations

import logging
import re
import shutil
from pathlib import Path

import click

from ..assets import COURSE, FOLDER, Assets
from ..blocks.folder import Folder
from ..blocks.page import read_page
from ..course import Chapter, course_json, items_of
from ..extension import page_url
from ..runtime import RuntimeFault, prepare
from .project import Project, project_of

_OURS = re.compile(r"(?:pyodide-|endgames-)?[0-9a-f]{16}")


@click.command()
@click.argument(
    "docs", default="docs", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--runtime", metavar="FOLDER_OR_URL", help="Where to take Pyodide from.")
def assets(docs: Path, runtime: str | None) -> None:
    """Copy the scripts, rules and Pyodide into DOCS/assets/checkers.

    This is for Zensical, which runs the Markdown extension but not the plugin. Run it before each
    build. DOCS is the docs folder, "docs" by default.
    """
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    project = project_of(docs / "index.md", docs)
    pages = sorted(docs.rglob("*.md"), key=lambda page: (page.parent, page.stem != "index", page))
    try:
        course = course_json(_chapter(page, docs, project) for page in pages)
        python = prepare(runtime)
        for earlier in (docs / FOLDER).glob("*"):
            if _OURS.fullmatch(earlier.name):
                shutil.rmtree(earlier)
        Assets().publish(docs, python, {COURSE: course.encode()})
    except (RuntimeFault, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {docs / FOLDER}")


def _chapter(page: Path, docs: Path, project: Project) -> Chapter:
    text = page.read_text(encoding="utf-8-sig", errors="replace")
    blocks = read_page(project.expand(text.split("\n")), Folder(docs, page.parent)).blocks
    items = [item for _, block in blocks for item in items_of(block, project.settings)]
    source, heading = page.relative_to(docs).as_posix(), re.search(r"^# +(.*)", text, re.MULTILINE)
    url = page_url(source, project.directory_urls)
    return Chapter(heading[1] if heading else page.stem, url, source, items)
