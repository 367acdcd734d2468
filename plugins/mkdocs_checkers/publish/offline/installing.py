"""The page from which a reader installs the site with their progress, or restores a backup.

It is none of the theme's: its address carries the progress, which no analytics script may see.
"""

from __future__ import annotations

from html import escape

from ...blocks.progress import Progress
from ...html.needs import Kind, Need
from ...html.writer import Writer
from ...page.write import write_block
from ...prover import Prover
from ...settings import Settings
from .manifest import App

KINDS = [Kind("app", Need.PANEL), Kind(Progress.kind, Progress.page_needs)]


def page_html(app: App, settings: Settings) -> str:
    words, name = settings.words, escape(app.name)
    steps = {
        "phone": (words("html.app.share"), words("html.app.home")),
        "mac": (words("html.app.dock"),),
    }
    sections = "".join(
        f'<section class="ck-on-{device}" hidden><ol>'
        f"{''.join(f'<li>{step}</li>' for step in (*own, words('html.app.open')))}"
        f"</ol><p>{words('html.app.apart')}</p></section>"
        for device, own in steps.items()
    )
    writer = Writer(settings, escape, lambda *_: "", Prover(), "progress", 1)
    progress = write_block(Progress(""), writer)
    return (
        f'<!doctype html><html lang="{escape(app.language)}" dir="{words.locale.text_direction}">'
        '<head><meta charset="utf-8"><meta name="robots" content="noindex">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        '<meta name="apple-mobile-web-app-capable" content="yes">'
        f'<link rel="manifest" href="{escape(app.carrier)}"><title>{name}</title></head>'
        f'<body><main><checkers-app><a href="./{escape(app.start)}">'
        f"{words('html.app.back', site=app.name)}</a><h1>{words('keep.title')}</h1>"
        f'{sections}<p role="alert"></p></checkers-app>{progress.html}</main></body></html>'
    )
