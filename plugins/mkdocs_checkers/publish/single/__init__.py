"""A lesson as one HTML file: a pure function of its text, its files, its settings and a `Kit`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from html import escape, unescape
from typing import NamedTuple

from markdown import Extension, Markdown

from ...blocks.files import Files
from ...faults import Fault
from ...html.needs import Need, needs_of
from ...page.compile import Compiler
from ...page.front_matter import cut_front_matter, read_front_matter
from ...page.source import locate
from ...page.write import Widget
from ...prover import Prover
from ...settings import Settings
from ..course import ATTACHMENTS, Chapter, attach, course_json
from ..holder import ON_DEMAND, Place, entries_of, grids_json, holder_html, sheets_of
from ..portable import Kit, files_script
from .references import Links, References

EXTENSIONS = (
    *("abbr", "admonition", "attr_list", "def_list", "fenced_code", "footnotes", "md_in_html"),
    *("tables", "toc"),
)
"""Those that come with Python-Markdown, and so are at hand in a browser too."""
# With this the browser itself sees to it that the file asks the network for nothing.
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline';"
    " img-src data: blob:; media-src data:; base-uri 'none'"
)


class SingleFile(NamedTuple):
    html: str
    faults: Sequence[Fault]
    """Their lines count from the top of the `source`."""


def single_file(
    text: str,
    files: Files,
    settings: Settings,
    kit: Kit,
    prover: Prover | None = None,
    *,
    meta: Mapping[str, object] | None = None,
    source: str | None = None,
    name: str = "",
    site: str = "",
    links: Links | None = None,
    extensions: Sequence[str | Extension] = EXTENSIONS,
) -> SingleFile:
    """A host that has read the front matter of `source` gives its `meta`, and the rest as `text`.

    `name` is the title of a lesson that has none. `site` is where the lesson is published, and
    `links` finds the other pages there.
    """
    source = text if source is None else source
    if meta is None:
        meta, text = cut_front_matter(text)
    front = read_front_matter(meta, source, settings.game)
    lesson = _Lesson(settings, prover or Prover(), files)
    lesson.variant, lesson.test, lesson.has_files = front.variant, front.test, True
    references = References(files, links, source)
    body = references.inlined(Markdown(extensions=[*extensions, lesson]).convert(text))
    title = str(meta.get("title") or _heading(body) or name)
    located = locate(lesson.faults, lesson.lines, source) if lesson.faults else ()
    faults = [*front.faults, *located, *references.faults]
    return SingleFile(_document(body, title, lesson, kit, site), faults)


class _Lesson(Compiler):
    """Keeps the widgets of the page, and the files that they will ask for."""

    def __init__(self, settings: Settings, prover: Prover, files: Files) -> None:
        super().__init__(settings, prover, files)
        self.widgets: Sequence[Widget] = ()
        self.lines: Sequence[str] = ()
        self.attachments: dict[str, bytes] = {}

    def report(self, faults: Sequence[Fault], lines: Sequence[str]) -> None:
        self.faults, self.lines = faults, lines

    def attach(self, path: str, content: bytes) -> str:
        self.attachments[f"{ATTACHMENTS}/{path}"] = content
        return f"../{ATTACHMENTS}/{path}"

    def finish(self, html: str, widgets: Sequence[Widget]) -> str:
        self.widgets = widgets
        return html


def _heading(body: str) -> str:
    found = re.search(r"<h1\b[^>]*>(.*?)</h1>", body, re.DOTALL)
    return unescape(re.sub("<[^>]*>", "", found[1])).strip() if found else ""


def _document(body: str, title: str, lesson: _Lesson, kit: Kit, site: str) -> str:
    words, kinds = lesson.settings.words, {widget.kind for widget in lesson.widgets}
    sheets = ["single.css", *sheets_of(kinds, kit.sheets)]
    holder, files = _equipment(title, lesson, kit, site)
    language = escape(str(words.locale).replace("_", "-"))
    home = f'<p><a href="{escape(site)}" target="_blank">{words("html.single.site")}</a></p>'
    return (
        f'<!doctype html>\n<html lang="{language}" dir="{words.locale.text_direction}"><head>'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f'<title>{escape(title)}</title><link rel="icon" href="data:,">\n'
        f"<style>{''.join(kit.sheets[name] for name in sheets)}</style>\n"
        f"<script>{files_script(files)}checkersPortable.single=true;\n"
        f"{kit.scripts['single.js']}</script></head>\n<body>{holder}<main>"
        f"<noscript><p>{words('html.single.unscripted') * bool(kinds)}</p></noscript>"
        f"<article>\n{body}\n</article></main><footer>"
        f'<p class="ck-forgetful" hidden>{words("html.single.forgetful")}</p>'
        f"{home * bool(site)}</footer></body></html>\n"
    )


def _equipment(title: str, lesson: _Lesson, kit: Kit, site: str) -> tuple[str, dict[str, bytes]]:
    """The element that holds the page's settings, and all that a site would have served."""
    kinds, attached = {widget.kind for widget in lesson.widgets}, lesson.attachments
    needs, chapter = needs_of(kinds), Chapter(title, "", "", lesson.widgets, locked=False)
    course = attach(course_json([chapter], needs, attached), attached)
    scripted = {name.removesuffix(".js") for name in kit.modules}
    names, later = entries_of(kinds, lesson.settings)
    entries = [f"{name}.js" for name in ("core", *sorted(names - later)) if name in scripted]
    files = {name.removeprefix(f"{ATTACHMENTS}/"): each for name, each in attached.items()}
    files |= {f"{name}.css": kit.sheets[f"{name}.css"].encode() for name in ON_DEMAND}
    files["portable.js"] = kit.script([*entries, *(f"{name}.js" for name in later)]).encode()
    if needs & (Need.ANY_GAME | Need.VARIANTS):
        files["grids.json"] = grids_json()
    place = Place({"site": site} if site else {}, course, single=True)
    return holder_html(kinds, lesson.settings, place, scripted, entries), files
