"""`checkers html`: a lesson as one file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

import click

from ...faults import BlockError, Fault
from ...publish.assets import STATIC
from ...publish.portable import KIT, Kit
from ...publish.single import EXTENSIONS, single_file
from ..markdown import page_url
from ..proving import CachingProver
from .pages import PAGES, check_output, page_source, write_to
from .project import Project, project_of
from .variant import GAMES

_EXTENSIONS = [name for name in EXTENSIONS if name != "fenced_code"]
_EXTENSIONS += [f"pymdownx.{name}" for name in ("superfences", "details", "tabbed", "tasklist")]


def _web_address(_context: object, _option: object, address: str | None) -> str | None:
    if address and not re.match(r"https?://[^\s/]\S*$", address, re.IGNORECASE):
        raise click.BadParameter("give a whole address, such as https://example.org/lesson/")
    return address


@click.command()
@click.argument("lesson", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The file to write. Without it, the HTML is printed.",
)
@click.option(
    "--site",
    metavar="URL",
    callback=_web_address,
    help="Where the lesson is published, if not at its site's site_url.",
)
@click.option("--language", metavar="CODE", help="The lesson's language, if not the site's own.")
@click.option("--variant", type=GAMES, metavar="GAME", help="The game, if not the site's own.")
def html(
    lesson: Path, output: Path | None, site: str | None, language: str | None, variant: str | None
) -> None:
    """Write a lesson as one file, which works with no site and no network.

    Prints every fault as file:line: cause. If there are any, it writes nothing and exits with 1.

    \b
    Example:
      checkers html lesson.md -o lesson.html
    """
    if lesson.suffix.lower() not in PAGES:
        raise click.UsageError(f"{lesson} is not a lesson in Markdown, whose name ends in .md")
    ending = ".htm" if output and output.suffix.lower() == ".htm" else ".html"
    check_output(str(output or "-"), ending, str(lesson))
    project = project_of(lesson.parent) or Project(lesson.parent, lesson.parent)
    try:
        source = page_source(lesson)
    except BlockError as error:
        _report(error.faults, lesson)
        raise
    if not source.strip():
        raise click.ClickException(f"{lesson} is empty, so nothing was written")
    meta, prover = project.meta(lesson, source), CachingProver()
    if meta.get("password") or project.is_locked(lesson):
        click.echo(f"{lesson}: this page has a password, but the file will have none", err=True)
    published = partial(_published, project, lesson)
    with (
        project.reading(lesson, language or "") as (settings, folder),
        prover.showing("Proving", bar=False),
    ):
        made = single_file(
            "\n".join(project.body(source)),
            folder,
            replace(settings, variant=variant or settings.variant),
            Kit.read((STATIC / KIT).read_bytes()),
            prover,
            meta=meta,
            source=source,
            name=lesson.stem,
            site=published(quote(lesson.name)) if site is None else site,
            links=published,
            extensions=[*_EXTENSIONS, *project.inline_extensions()],
        )
    _report([*made.faults, *project.wording_faults(settings)], lesson)
    write_to(output, made.html.encode(errors="replace"))


def _report(faults: Iterable[Fault], lesson: Path) -> None:
    """Ends the command if any fault is more than advice."""
    stops = False
    for fault in faults:
        stop = not (fault.advice or fault.skipped)
        click.echo(fault.report(str(lesson)), err=not stop)
        if fault.example:
            click.echo(fault.shown_example, err=True)
        stops |= stop
    if stops:
        raise click.ClickException("nothing was written, because of the faults above")


def _published(project: Project, lesson: Path, link: str) -> str:
    """The address of what a link in the lesson names, if its site has one."""
    if not (top := project.given.get("site_url")):
        return ""
    path, mark, anchor = link.partition("#")
    folder = project.docs if path.startswith("/") else lesson.parent
    target = Path(os.path.relpath(folder / unquote(path).lstrip("/"), project.docs))
    url = target.as_posix()
    if target.suffix.lower() in PAGES:
        languages = project.languages
        language, plain = languages.of(url), languages.split(url)[1]
        url = page_url(plain, project.given.get("use_directory_urls", True))
        url = url if language == languages.default else f"{language}/{url}"
    return f"{str(top).rstrip('/')}/{quote(url)}{mark}{anchor}"
