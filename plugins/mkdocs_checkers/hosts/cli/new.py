"""`checkers new`: a small site to start from."""

from __future__ import annotations

import re
import shlex
import sys
from pathlib import Path

import click

_STARTER = Path(__file__).with_name("starter")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Start a guide site in DIR. No existing file is overwritten."""
    files = {
        folder / source.relative_to(_STARTER): source
        for source in sorted(_STARTER.rglob("*"))
        if source.is_file()
    }
    if taken := [str(target) for target in files if target.exists() or target.is_symlink()]:
        raise click.ClickException(f"nothing was written, because {taken[0]} already exists")
    try:
        for target, source in files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
    except OSError as error:
        raise click.ClickException(f"cannot write {error.filename}: {error.strerror}") from error
    click.echo(f"Started a guide. To see it:\n\n  cd {_quoted(str(folder))}\n  mkdocs serve")


def _quoted(path: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(path)
    # Only double quotes are read by both the Command Prompt and PowerShell.
    return path if re.fullmatch(r"[\w.:\\/-]+", path) else f'"{path}"'
