"""`checkers catalogue`: a file to translate or reword."""

from __future__ import annotations

from io import BytesIO

import click
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from ...locales.files import is_language, locale_of, shipped
from ...locales.reading import originals


@click.command()
@click.argument("language")
def catalogue(language: str) -> None:
    """Print every sentence that a reader sees, with our translation if there is one.

    \b
    Example:
      checkers catalogue it > locales/it.po
    """
    if not is_language(language):
        raise click.BadParameter("give its code, such as it or pt-BR", param_hint="LANGUAGE")
    ours = [read_po(BytesIO(source.content)) for source in shipped(language)]
    written = Catalog(
        locale_of(language) or language.replace("-", "_").partition("_")[0],
        header_comment="# Write your own sentence in each msgstr, and leave each msgid as it is.",
        project="mkdocs-checkers",
        fuzzy=False,
    )
    for each in filter(lambda message: message.context, originals()):
        known = next((found.string for c in ours if (found := c.get(each.id, each.context))), None)
        written.add(each.id, known, auto_comments=each.auto_comments, context=each.context)
    file = BytesIO()
    write_po(file, written, width=0)
    click.echo(file.getvalue(), nl=False)
