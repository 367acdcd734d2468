"""`checkers assets`: what the plugin would publish, for a host that runs only the extension."""

from __future__ import annotations

import logging
import re
import shutil
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path

import click
from mkdocs.structure.nav import get_navigation

from checkers_rules import CheckersError

from ...html.needs import Need, needs_of
from ...page.write import Widget
from ...publish.assets import COURSE, FOLDER, Assets
from ...publish.course import ATTACHMENTS, Chapter, course_json
from ...publish.pyodide import RuntimeFault, located, prepare
from ..markdown.host import Host
from ..proving import CachingProver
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
    try:
        with (prover := CachingProver()).showing("Reading the pages"):
            collector = _Collector(project.settings(), prover)
            chapters = list(_chapters(project, collector))
        needs = needs_of(widget.kind for chapter in chapters for widget in chapter.widgets)
        files = collector.attachments
        files[COURSE] = course_json(chapters, needs, files)
        python = prepare(source, project.folder)
        for earlier in (docs / FOLDER).glob("*"):
            if _OURS.fullmatch(earlier.name):
                shutil.rmtree(earlier)
        assets = Assets()
        if Need.COMPILER in needs:
            files |= assets.compiler_files(project.settings(), python, hurried=False)
        assets.publish(docs, python, files, Need.FIVE_PIECES in needs)
    except (RuntimeFault, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {docs / FOLDER}")


class _Collector(Host):
    """Converts pages as the extension will, and keeps their files and the last one's widgets."""

    widgets: Sequence[Widget] = ()

    def finish(self, html: str, widgets: Sequence[Widget]) -> str:
        self.widgets = widgets
        return html


def _chapters(project: Project, collector: _Collector) -> Iterator[Chapter]:
    config = project.config(converting=True)
    config["markdown_extensions"].append(collector)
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
        page.markdown = "\n".join(project.expand(page.markdown or ""))
        locked = project.may_lock(dict(page.meta))  # A file would give away what such a page holds.
        with project.reading(path) as (_, folder):
            collector.files, collector.has_files, collector.widgets = folder, not locked, []
            collector.variant, _, collector.test = project.front_matter(path, file.content_string)
            page.render(config, files)
        title = unescape(str(page.title))
        yield Chapter(title, page.url, file.src_uri, collector.widgets, locked)
